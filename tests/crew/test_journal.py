import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from roadcrew import Agent, Crew, LimitReached, Limits, Process, Run, ScriptedModel, Task, tool
from roadcrew.crew.journal import list_runs, load_run
from roadcrew.errors import ConflictError, InputError, ModelError, NotFoundError
from tests.support.model_server import Fails, ModelServer, calls, prompt_of

BOOKING = """
import os, signal
from roadcrew import Agent, Crew, Task, tool

@tool
def book(what: str):
    "Book something."
    print(what, file=open("booked", "a"), flush=True)
    if what == "hotel":
        os.kill(os.getpid(), signal.SIGKILL)
    return "booked"

agent = Agent(role="Clerk", tools=[book], llm="openai/test")
tasks = [Task(description=f"Book the {what}", agent=agent) for what in ("train", "hotel")]
output = Crew(tasks=tasks).kickoff(run_id="trip")
print(output, output.token_usage.calls, output.uncertain)
"""


def task(description="Go", **settings):
    return Task(description=description, agent=Agent(role="Clerk"), **settings)


def test_a_killed_run_resumes_without_paying_twice_and_reports_the_tool_it_died_in(tmp_path):
    with ModelServer(
        calls("book", what="train"), "Train ok", calls("book", what="hotel"), "Unsure"
    ) as server:
        variables = {**os.environ, "OPENAI_BASE_URL": server.url}
        killed, resumed = (
            subprocess.run(
                [sys.executable, "-c", BOOKING], env=variables, cwd=tmp_path, capture_output=True, text=True
            )
            for _ in range(2)
        )
    assert killed.returncode == -signal.SIGKILL
    assert resumed.stdout == """Unsure 4 ('book {"what": "hotel"}',)\n"""
    assert (tmp_path / "booked").read_text() == "train\nhotel\n"
    assert len(server.requests) == 4 and "may or may not" in prompt_of(server.requests[3])


def test_a_run_lists_with_its_steps_tokens_and_status(database):
    ran = []
    look = tool("look")(lambda: ran.append(1) or "北京\0")
    with ModelServer(calls("look"), "one", Fails(400), "two") as server:
        crew = Crew(tasks=[task(tools=[look], callback=ran.append), task()], llm=server.llm())
        with pytest.raises(ModelError), Run("r", database=database, spec={"script": "a.py"}):
            crew.kickoff()
        assert [(run.status, run.usage.calls) for run in list_runs(database)] == [("failed", 2)]
        with Run("r", database=database):
            assert crew.kickoff().raw == "two"
    record = load_run(database, "r")
    assert (record.status, record.spec, record.usage.total_tokens) == ("finished", {"script": "a.py"}, 45)
    assert [s.kind for s in record.steps if s.kind != "value"] == [
        "model",
        "tool",
        "model",
        "task",
        "model",
        "task",
    ]
    assert len(ran) == 2
    with pytest.raises(NotFoundError):
        load_run(database, "other")


@pytest.mark.parametrize("process", [Process.hierarchical, Process.consensus, Process.autonomous])
def test_a_finished_run_of_any_process_replays_with_no_call(process):
    def respond(request):
        opinion = {"coworker": "B", "approved": True, "draft": "1", "reason": "good", "fit": 5}
        return opinion if request.schema else f"answer {len(model.requests)}"

    model = ScriptedModel(respond=respond)
    tasks = [
        Task(description="Go", context=[]),
        Task(description="Go", context=[]),
        Task(description="Sum up"),
    ]
    crew = Crew(
        agents=[Agent(role=role) for role in "ABC"], tasks=tasks, process=process, llm=model, memory=True
    )
    first = crew.kickoff(run_id="r")
    crew.llm = ScriptedModel()
    assert crew.kickoff(run_id="r").tasks_output == first.tasks_output


def test_nested_crews_replay_in_whatever_order_they_finished():
    def nested(_):
        return [each.raw for each in Crew(tasks=[task("{n}")]).kickoff_for_each({"n": n} for n in "aab")]

    assert Crew(tasks=[Task(code=nested)], llm=ScriptedModel("1", "2", "3")).kickoff(
        run_id="r"
    ).value == list("123")
    assert Crew(tasks=[Task(code=nested)], llm=ScriptedModel()).kickoff(run_id="r").value == list("123")


def test_a_changed_question_is_asked_again_unless_the_run_is_being_resumed():
    crew = Crew(tasks=[task("It is {time}")], llm=ScriptedModel("early", "late"))
    crew.kickoff({"time": 9.0}, run_id="r")
    with Run("r", resume=True):
        assert crew.kickoff({"time": 9.1}).raw == "early"
    assert crew.kickoff({"time": "23:00"}, run_id="r").raw == "late"


def test_a_call_abandoned_for_time_is_not_made_on_replay():
    crew = Crew(tasks=[task(fallback=lambda _: "plain")], limits=Limits(model_seconds=0.01))
    for crew.llm in (ScriptedModel("slow", delay=600), ScriptedModel()):
        assert crew.kickoff(run_id="r").raw == "plain"


def test_a_call_abandoned_for_time_that_ended_the_run_is_made_on_resume():
    crew = Crew(tasks=[task()], llm=ScriptedModel("slow", delay=600), limits=Limits(model_seconds=0.2))
    with pytest.raises(LimitReached):
        crew.kickoff(run_id="r")
    crew.llm = ScriptedModel("quick")
    assert crew.kickoff(run_id="r").raw == "quick"


def test_a_run_that_is_still_going_on_cannot_be_started_again(database):
    with Run("r", database=database):
        for _ in range(2):
            with pytest.raises(ConflictError, match="still running"), Run("r", database=database):
                pytest.fail("It began")
        assert load_run(database, "r").status == "running"
        with Run("other", database=database):
            pass
    with Run("r", database=database):
        pass


def test_a_run_id_does_not_open_another_users_journal():
    crew = Crew(tasks=[task()], llm=ScriptedModel("private"))
    crew.kickoff(run_id="r", user="ann")
    with pytest.raises(InputError, match="another user"):
        crew.kickoff(run_id="r", user="bob")


def test_no_key_and_no_unjournaled_result_is_stored_and_the_run_still_replays(monkeypatch):
    monkeypatch.setenv("MAPS_API_KEY", "maps-key-9876543210")
    leak = tool("leak")(lambda: "url?key=maps-key-9876543210")
    licensed = tool("licensed", journaled=False, repeatable=True)(lambda: "not-to-be-stored")
    with ModelServer(calls("leak"), calls("licensed"), "Your key is test-key-0123456789") as server:
        crew = Crew(tasks=[task("Use {key}", tools=[leak, licensed])], llm=server.llm(), memory=True)
        for _ in range(2):
            crew.kickoff({"key": "test-key-0123456789"}, run_id="r")
    stored = b"".join(path.read_bytes() for path in Path(os.environ["ROADCREW_HOME"]).iterdir())
    assert b"url?key=[secret]" in stored
    assert not any(secret in stored for secret in (b"9876543210", b"0123456789", b"not-to-be-stored"))
    assert len(server.requests) == 3
