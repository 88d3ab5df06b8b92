"""As in CrewAI, a program's blocking code runs on the thread that called kickoff."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from roadcrew import LimitReached, Limits, ScriptedModel
from roadcrew.compat import Agent, Crew, Task, tool
from roadcrew.crew.journal import load_run
from roadcrew.store import Database


def crew_with(function, **settings):
    model = ScriptedModel(
        respond=lambda r: (
            r.messages[-1].content if r.messages[-1].role == "tool" else ScriptedModel.calls("use")
        )
    )
    agent = Agent(role="Clerk", llm=model, tools=[tool("use")(function)])
    return Crew(tasks=[Task(description="Go", agent=agent, **settings)])


def test_tools_guardrails_and_callbacks_may_use_the_callers_sqlite_connection():
    with closing(sqlite3.connect(":memory:")) as database:

        def one():
            return database.execute("select 1").fetchone()[0]

        crew = crew_with(one, guardrail=lambda out: (one() == 1, out), callback=lambda _: one())
        assert crew.kickoff() == "1"
        assert crew.kickoff_for_each([{}, {}]) == ["1", "1"]


def test_a_tool_may_start_a_loop_or_a_crew_of_its_own():
    async def from_async():
        return crew_with(lambda: "deep").kickoff()

    assert crew_with(lambda: asyncio.run(asyncio.sleep(0, "slept"))).kickoff() == "slept"
    assert crew_with(lambda: crew_with(lambda: threading.get_ident()).kickoff()).kickoff() == str(
        threading.get_ident()
    )
    assert crew_with(from_async).kickoff() == "deep"


def test_a_time_limit_does_not_wait_for_a_blocked_tool():
    freed = threading.Event()
    with pytest.raises(LimitReached):
        crew_with(lambda: freed.wait(30)).kickoff(limits=Limits(seconds=0.1))
    freed.set()


def test_ctrl_c_in_a_tool_cancels_the_run():
    def interrupted():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        crew_with(interrupted).kickoff(run_id="r")
    with Database.open() as database:
        assert load_run(database, "r").status == "cancelled"


def test_agents_tasks_and_crews_have_ids_and_a_copy_has_another():
    crew = crew_with(lambda: 1)
    for thing in (crew, crew.tasks[0], crew.tasks[0].agent):
        assert thing.id == thing.id != thing.copy().id
