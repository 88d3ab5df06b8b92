"""Flows that outlive a process: on the journal, under @persist, and waiting for a person."""

import datetime as dt
import itertools
import os
import signal
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import pytest
from pydantic import BaseModel

from roadcrew import Agent, Crew, Flow, Run, ScriptedModel, Task, and_, listen, or_, start
from roadcrew.errors import NotFoundError
from roadcrew.flow import HumanFeedbackPending, human_feedback, persist
from roadcrew.flow.values import Unstorable, pack, unpack
from tests.support.model_server import ModelServer

KILLED = """
import os, random, signal
from roadcrew import Agent, Crew, Flow, Task, listen, start

def ask(text):
    return Crew(tasks=[Task(description=text, agent=Agent(role="A", llm="openai/test"))]).kickoff()

class Poem(Flow):
    @start()
    def first(self):
        print("first", file=open("steps", "a"), flush=True)
        self.state["lines"] = random.random()
        return ask(f"Outline {self.state['lines']}")

    @listen(first)
    def second(self, outline):
        poem = ask(f"Write {outline.raw} {self.state['lines']} {self.state['id']}")
        if not os.path.exists("killed"):
            open("killed", "w").close()
            os.kill(os.getpid(), signal.SIGKILL)
        return ask(f"Polish {poem}")

print(Poem().kickoff(run_id="poem"))
"""


def test_a_killed_flow_goes_on_with_its_state_and_pays_for_no_call_twice(tmp_path):
    with ModelServer("outline", "poem", "polished") as server:
        variables = {**os.environ, "OPENAI_BASE_URL": server.url}
        killed, resumed = (
            subprocess.run([sys.executable, "-c", KILLED], env=variables, cwd=tmp_path, capture_output=True)
            for _ in range(2)
        )
    assert (killed.returncode, resumed.stdout) == (-signal.SIGKILL, b"polished\n")
    assert len(server.requests) == 3 and (tmp_path / "steps").read_text() == "first\n"


class Basket(BaseModel):
    items: list = []


class Shopping(Flow[Basket]):
    def __init__(self, ran, model, fails_in="", extra=None):
        super().__init__()
        self.do = lambda step: ran.append(step) or 1 / (step != fails_in)
        self.crew = Crew(tasks=[Task(description="Name one", agent=Agent(role="A"))], llm=model)
        self.extra, self.seen = extra, []

    @start()
    def begin(self):
        self.do("begin")
        self.seen.append("begin")
        self.state.items.append(self.extra or "bag")

    @listen(begin)
    async def quick(self):
        self.do("quick")
        self.state.items.append("tea")

    @listen(begin)
    async def slow(self):
        self.state.items.append("cup")
        await self.crew.kickoff_async()
        self.do("slow")

    @listen(and_(quick, slow))
    def pay(self):
        self.do("pay")
        return self.state.items[1:], self.seen


@pytest.mark.parametrize(
    ("fails_in", "extra", "again"),
    [
        ("pay", None, ["pay"]),
        ("slow", None, ["quick", "slow", "pay"]),
        ("pay", object(), ["begin", "quick", "slow", "pay"]),
        ("pay", "sk-" + "a" * 30, ["begin", "quick", "slow", "pay"]),
    ],
    ids=["alone", "beside another", "a state that cannot be stored", "a state with a key"],
)
def test_a_resumed_flow_has_each_change_to_its_state_once(fails_in, extra, again):
    with pytest.raises(ZeroDivisionError):
        Shopping([], ScriptedModel("one"), fails_in, extra).kickoff(run_id="r")
    ran = []
    assert Shopping(ran, ScriptedModel(), "", extra).kickoff(run_id="r") == (["tea", "cup"], ["begin"])
    assert ran == again


def test_other_inputs_start_a_flow_anew_unless_it_is_being_resumed():
    class Echo(Flow):
        @start()
        def echo(self):
            return self.state["word"]

    assert Echo().kickoff({"word": "a"}, run_id="r") == "a"
    with Run("r", resume=True):
        assert Echo().kickoff({"word": "b"}) == "a"
    assert Echo().kickoff({"word": "b"}, run_id="r") == "b"


def test_values_come_back_as_they_were_or_are_refused():
    value = [
        Basket(items=[{1: (2, {3})}]),
        {"$type": dt.date(2027, 3, 1)},
        Decimal("1.10"),
        Path("a"),
        float("inf"),
    ]
    assert unpack(pack(value)) == value
    loop = []
    loop.append(loop)
    for unstorable in (itertools.count(), Agent(role="A"), loop):
        with pytest.raises(Unstorable):
            pack(unstorable)
    with pytest.raises(Unstorable):
        unpack({"$type": "os:system", "value": "echo", "fields": {}})


class Count(BaseModel):
    n: int = 0
    day: dt.date = dt.date(2027, 3, 1)


def test_a_persisted_state_is_found_again_by_its_id_and_by_its_user_alone(database):
    @persist
    class Counting(Flow[Count]):
        @start()
        def add(self):
            self.state.n += 1
            return self.state.n, self.state.day.year

    with Run(database=database, user="ann"):
        first = Counting()
        first.kickoff()
        assert Counting().kickoff({"id": first.state.id}) == (2, 2027)
        assert Counting().kickoff({"id": first.state.id, "n": 10}) == (11, 2027)
        assert Counting().kickoff() == (1, 2027)
    with Run(database=database, user="bob"):
        assert Counting().kickoff({"id": first.state.id}) == (1, 2027)


def reviewed(**settings):
    class Post(Flow[Count]):
        @start()
        def begin(self): ...

        @human_feedback("Publish it?", emit=["approved", "revise"], default_outcome="revise", **settings)
        @listen(or_(begin, "revise"))
        def draft(self):
            self.state.n += 1
            return Count(n=self.state.n)

        @listen("approved")
        def publish(self, result):
            return result.output, [one.outcome for one in self.human_feedback_history]

    return Post


def test_a_persons_words_choose_the_way_and_a_model_reads_only_those_that_need_it():
    answers, model = ["", "Revise", "looks fine to me"], ScriptedModel({"outcome": "approved"})
    with Run(ask_human=lambda shown: answers.pop(0)):
        assert reviewed(llm=model)().kickoff() == (Count(n=3), ["revise", "revise", "approved"])
    assert "looks fine to me" in model.requests[0].text


def test_a_flow_that_waits_for_feedback_is_taken_up_by_another_instance_once():
    class Later:
        def request_feedback(self, context, flow):
            raise HumanFeedbackPending(context, {"ticket": context.method_output.n})

    post = reviewed(provider=Later())
    waiting = post().kickoff()
    flow_id = waiting.context.flow_id
    assert post.from_pending(flow_id).pending_feedback.method_output == Count(n=1)
    assert post.from_pending(flow_id).resume("revise").callback_info == {"ticket": 2}
    assert post.from_pending(flow_id).resume("approved") == (Count(n=2), ["revise", "approved"])
    with pytest.raises(NotFoundError):
        post.from_pending(flow_id)
