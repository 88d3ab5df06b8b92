import asyncio
import threading
from enum import Enum
from xml.etree import ElementTree

import pytest
from pydantic import BaseModel

from roadcrew import (
    Agent,
    Crew,
    Flow,
    LimitReached,
    Limits,
    ScriptedModel,
    Task,
    and_,
    listen,
    or_,
    router,
    start,
)
from roadcrew.errors import InputError
from roadcrew.flow.plot import Arrow, arrows


class Draft(BaseModel):
    topic: str
    tries: int = 0


class Verdict(Enum):
    AGAIN = "again"
    DONE = "done"


class Writing(Flow[Draft]):
    @start("again")
    def write(self):
        self.state.tries += 1
        return f"{self.state.topic} {self.state.tries}"

    @router(write)
    async def judge(self, text):
        return Verdict.DONE if text.endswith("3") else "again"

    @listen("done")
    def done(self, label):
        return self.state.topic, self.state.tries


def test_a_router_loops_over_a_typed_state_that_takes_the_inputs():
    flow = Writing()
    assert flow.kickoff({"topic": "tea", "tries": "0"}) == ("tea", 3)
    assert isinstance(flow.state, Draft) and flow.state.id != Writing(topic="a").state.id
    assert flow.method_outputs[:3] == ["tea 1", "again", "tea 2"]


def test_inputs_that_do_not_fit_and_a_loop_with_no_end_are_refused(caplog):
    with pytest.raises(InputError, match="topic: Field required"):
        Writing().kickoff({"subject": "tea"})
    assert "no field subject" in caplog.text
    with pytest.raises(LimitReached, match="write has run 2 times"):
        Writing(max_method_calls=2).kickoff({"topic": "tea"})
    with pytest.raises(InputError, match="no step marked @start"):
        Flow().kickoff()


def test_steps_that_are_due_together_run_side_by_side_and_and_waits_for_all_in_every_round():
    meeting = threading.Barrier(2, timeout=30)

    class Fan(Flow):
        @start("again")
        def begin(self):
            self.state.setdefault("log", [])

        @listen(begin)
        def left(self):
            meeting.wait()

        @listen("begin")
        def right(self):
            meeting.wait()

        @listen(or_(left, right))
        def first(self):
            self.state["log"].append("first")

        @router(and_(left, right, first))
        def both(self):
            self.state["log"].append("both")
            return "again" if len(self.state["log"]) < 6 else None

    flow = Fan()
    flow.kickoff()
    assert flow.state["log"] == ["first", "both"] * 3


def test_or_runs_for_each_of_two_steps_that_follow_one_another():
    class Logged(Flow):
        @start
        def one(self):
            return 1

        @listen(one)
        async def two(self, number):
            return number + 1

        @listen(or_(one, two))
        async def log(self, number):
            seen.append(number)

    seen = []
    Logged().kickoff()
    assert seen == [1, 2]


def test_each_router_of_a_chain_is_given_the_first_steps_output():
    class Chain(Flow):
        @start()
        def count(self):
            return 7

        @router(count)
        def outer(self):
            return "odd"

        @router("odd")
        def inner(self, number):
            return f"prime {number}"

    assert Chain().kickoff() == "prime 7"


async def test_crews_in_steps_share_the_flows_usage_limits_and_events():
    crew = Crew(
        tasks=[Task(description="Go", agent=Agent(role="A"))], llm=ScriptedModel(respond=lambda _: "ok")
    )

    class Two(Flow):
        @start()
        def blocking(self):
            return crew.kickoff()

        @listen(blocking)
        async def many(self):
            return [each.raw for each in await asyncio.gather(crew.kickoff_async(), crew.kickoff_async())]

    flow = Two()
    events = [event async for event in flow.stream_events_async()]
    assert (events[-1].kind, events[-1].data, flow.usage_metrics.calls) == ("flow_finished", ["ok", "ok"], 3)
    with pytest.raises(LimitReached):
        await Two().kickoff_async(limits=Limits(calls=2))


@pytest.mark.parametrize("error", [KeyError("lost"), SystemExit(3)])
def test_a_step_that_fails_or_exits_stops_the_others_and_is_raised_as_it_is(error):
    class Failing(Flow):
        @start()
        async def slow(self):
            await asyncio.sleep(600)

        @start()
        def fail(self):
            raise error

    with pytest.raises(type(error)) as caught:
        Failing().kickoff()
    assert caught.value.args == error.args


def test_a_name_that_nothing_can_emit_is_pointed_out(caplog):
    class Typo(Flow):
        @listen("begni")
        def after(self): ...

    assert "Typo.after listens for 'begni'" in caplog.text


def test_the_plot_shows_every_step_and_label_and_fetches_nothing(tmp_path):
    assert set(arrows(Writing, Writing._flow_steps)) == {
        Arrow("write", "judge"),
        Arrow("judge", "write", "again", is_routed=True),
        Arrow("judge", "done", "done", is_routed=True),
    }
    picture = ElementTree.parse(Writing().plot(tmp_path / "flow.svg"))
    assert {"write", "judge", "done", "again"} <= {node.text for node in picture.iter()}
    assert Writing().plot(tmp_path / "my.flow") == str(tmp_path / "my.flow.html")
    page = (tmp_path / "my.flow.html").read_text("utf-8")
    assert "<script" not in page and page.count("http") == 1  # SVG's namespace
