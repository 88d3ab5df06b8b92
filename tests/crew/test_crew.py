import asyncio
import threading
import time
from typing import Literal

import pytest
from pydantic import BaseModel, create_model

from roadcrew import (
    Agent,
    Crew,
    LimitReached,
    Limits,
    Run,
    RunCancelled,
    ScriptedModel,
    Task,
    TaskError,
    tool,
)
from roadcrew.errors import InputError, ModelError
from roadcrew.models import Reply, UnexpectedCall


class Count(BaseModel):
    n: int


def task(description="Count", **settings):
    return Task(description=description, agent=Agent(role="Counter"), **settings)


def run(model, *tasks, **options):
    return Crew(tasks=tasks, llm=model).kickoff(**options)


def test_a_typed_task_without_tools_is_one_call():
    model = ScriptedModel({"n": 3})
    output = run(model, task(output_pydantic=Count, max_tokens=40))
    assert (output.pydantic, output.json_dict, output["n"], str(output)) == (
        Count(n=3),
        {"n": 3},
        3,
        '{"n":3}',
    )
    assert output.token_usage.calls == 1
    assert model.requests[0].max_tokens == 40
    assert output.tasks_output[0].answered_by == "agent"


def test_a_task_reads_all_earlier_outputs_unless_it_names_its_context():
    model = ScriptedModel(when={"First": "apples", "Second": "pears", "Third": "x", "Fourth": "y"})
    first, second = task("First"), task("Second")
    run(model, first, second, task("Third"), task("Fourth", context=[second]))
    prompts = {request.messages[1].content.split()[-1]: request.text for request in model.requests}
    assert "apples" in prompts["Third"] and "pears" in prompts["Third"]
    assert "apples" not in prompts["Fourth"] and "pears" in prompts["Fourth"]


@pytest.mark.parametrize("independent", [{"context": []}, {"async_execution": True}])
def test_independent_blocking_tasks_run_side_by_side(independent):
    meeting = threading.Barrier(10, timeout=5)
    tasks = [Task(code=lambda _: meeting.wait(), **independent) for _ in range(10)]
    total = Task(code=lambda context: sum(context[each] for each in tasks))
    assert run(None, *tasks, total).value == sum(range(10))


def test_description_and_schema_can_be_made_from_earlier_values():
    cities = Task(name="cities", code=lambda _: ("Kyoto", "{Oslo}"))
    pick = task(
        lambda context: f"Pick from {context['cities']}",
        output_pydantic=lambda context: create_model("Pick", city=Literal[context[cities]]),
    )
    model = ScriptedModel({"city": "Paris"}, {"city": "Kyoto"})
    assert run(model, cities, pick)["city"] == "Kyoto"
    assert model.requests[0].schema["properties"]["city"]["enum"] == ["Kyoto", "{Oslo}"]
    assert "Earlier work" not in model.requests[0].text


def test_a_guardrail_refuses_then_repairs():
    def even(output, context):
        return (True, Count(n=output["n"] * context.inputs["by"])) if output["n"] % 2 == 0 else (False, "odd")

    model = ScriptedModel({"n": 1}, {"n": 2})
    assert run(model, task(output_pydantic=Count, guardrail=even), inputs={"by": 10})["n"] == 20
    assert "odd" in model.requests[1].messages[-1].content


def test_a_guardrail_in_words_is_judged_by_the_model():
    model = ScriptedModel("long", {"approved": False, "feedback": "be brief"}, "ok", {"approved": True})
    assert run(model, task(guardrail="Two letters")).raw == "ok"
    assert "be brief" in model.requests[2].text


@pytest.mark.parametrize(
    ("model", "settings", "limits", "reason"),
    [
        (None, {}, None, "no_model"),
        (ScriptedModel("a", "b"), {"guardrail": lambda _: (False, "no"), "max_retries": 1}, None, "refused"),
        (ScriptedModel("a"), {"output_pydantic": Count, "max_retries": 0}, None, "invalid"),
        (ScriptedModel(Reply("Once upon", finish="length")), {}, None, "cut_off"),
        (ScriptedModel(), {}, Limits(calls=0), "calls"),
        (ScriptedModel(), {}, Limits(tokens=10), "tokens"),
        (ScriptedModel("late", delay=600), {}, Limits(model_seconds=0.02), "model_seconds"),
        (ScriptedModel(context_window=100), {"description": "long " * 500}, None, "context"),
    ],
)
def test_the_fallback_answers_and_the_output_says_why(model, settings, limits, reason):
    output = run(model, task(fallback=lambda context: [context.failure.reason], **settings), limits=limits)
    (only,) = output.tasks_output
    assert (only.value, only.answered_by, only.reason) == ([reason], "fallback", reason)


def test_a_failed_model_leaves_it_to_the_fallback_which_says_why_and_a_dead_one_is_left_alone(caplog):
    model, events = ScriptedModel(respond=lambda _: ModelError("It is\ndown.")), []
    tasks = [task(fallback=lambda _: "plain") for _ in range(4)]
    output = Crew(tasks=tasks, llm=model).kickoff(on_event=events.append)
    assert {(one.raw, one.reason, one.cause) for one in output.tasks_output} == {
        ("plain", "model_error", "It is down.")
    }
    assert [(e.text, e.data) for e in events if e.kind == "fallback"] == [("It is down.", "model_error")] * 4
    assert len(model.requests) == 2
    assert caplog.messages == ["The model failed, so code answers in its place. It is down."]


def test_a_failed_model_ends_a_task_that_has_no_fallback():
    with pytest.raises(ModelError, match="down"):
        Crew(tasks=[task()], llm=ScriptedModel(ModelError("down"))).kickoff()


def test_tasks_side_by_side_cannot_overspend_together():
    model = ScriptedModel(respond=lambda _: "ok", delay=0.01)
    tasks = [task(context=[], fallback=lambda _: "spare") for _ in range(6)]
    output = run(model, *tasks, limits=Limits(calls=4))
    assert [each.raw for each in output.tasks_output] == ["ok"] * 4 + ["spare"] * 2


def test_the_last_call_is_capped_to_the_tokens_that_are_left():
    model = ScriptedModel(Reply("half", finish="length"))
    with pytest.raises(LimitReached, match="100 tokens"):
        run(model, task(), limits=Limits(tokens=100))
    assert model.requests[0].max_tokens + model.requests[0].estimate_tokens() == 100


def test_an_error_carries_the_work_done_before_it():
    with pytest.raises(LimitReached) as caught:
        run(ScriptedModel("one"), task(), task(), limits=Limits(calls=1))
    assert [output.raw for output in caught.value.tasks_output] == ["one"]
    assert caught.value.token_usage.calls == 1


def test_the_time_limit_stops_code_as_well():
    with pytest.raises(LimitReached) as caught:
        run(None, Task(code=lambda _: time.sleep(5)), limits=Limits(seconds=0.02))
    assert caught.value.reason == "seconds"


def test_a_crew_kicked_off_inside_a_task_shares_the_model_limits_usage_and_events():
    def nested(context):
        context.emit("timetable", {"days": 2})
        days = [task("Day {unfilled}", context=[], fallback=lambda _: "plain") for _ in range(3)]
        return [output.raw for output in Crew(tasks=days).kickoff().tasks_output]

    events = []
    output = run(ScriptedModel("a", "b"), Task(code=nested), limits=Limits(calls=2), on_event=events.append)
    assert (output.value, output.token_usage.calls) == (["a", "b", "plain"], 2)
    assert [event.data for event in events if event.kind == "timetable"] == [{"days": 2}]
    assert [event.text for event in events if event.kind == "text"] == ["a", "b"]


def test_cancelling_reaches_a_crew_running_on_another_thread():
    stopped = threading.Event()

    def nested(_):
        try:
            Crew(tasks=[task()]).kickoff()
        except RunCancelled:
            stopped.set()

    model = ScriptedModel("never", delay=600)
    with (
        Run(on_event=lambda event: event.task == "Count" and whole.cancel()) as whole,
        pytest.raises(RunCancelled),
    ):
        run(model, Task(code=nested))
    assert stopped.wait(5)


async def test_cancelling_the_asyncio_task_stops_the_run():
    model = ScriptedModel("one", "two", delay=600)
    running = asyncio.create_task(Crew(tasks=[task(), task()], llm=model).kickoff_async())
    while not model.requests:
        await asyncio.sleep(0)
    running.cancel()
    with pytest.raises(asyncio.CancelledError):
        await running
    assert model.unused == ["two"]


def test_a_crew_is_a_step_and_a_tool_of_another():
    facts = Crew(name="facts", tasks=[task("Find facts on {city}")])
    model = ScriptedModel(
        "intro", "step facts", ScriptedModel.calls("facts", city="Oslo"), "tool facts", "done"
    )
    output = run(model, task("Intro"), facts, task("Write", tools=[facts]), inputs={"city": "Kyoto"})
    assert [each.raw for each in output.tasks_output] == ["intro", "step facts", "done"]
    assert "intro" in model.requests[1].text and "Kyoto" in model.requests[1].text
    assert "Oslo" in model.requests[3].text
    assert output.token_usage.calls == 5


def test_kickoff_for_each_keeps_order_and_separate_usage():
    model = ScriptedModel(respond=lambda request: request.messages[-1].content.upper())
    outputs = Crew(tasks=[task("{city}")], llm=model).kickoff_for_each([{"city": c} for c in "abcdefghijk"])
    assert [(output.raw, output.token_usage.calls) for output in outputs] == [(c, 1) for c in "ABCDEFGHIJK"]


def test_a_stream_ends_with_the_output_and_raises_what_the_run_raises():
    events = list(Crew(tasks=[task()], llm=ScriptedModel("one")).stream())
    kinds = ["crew_started", "task_started", "text", "model_replied", "task_finished", "crew_finished"]
    assert [event.kind for event in events] == kinds
    assert events[-1].data.raw == "one"
    with pytest.raises(UnexpectedCall):
        list(Crew(tasks=[task()], llm=ScriptedModel()).stream())


def test_leaving_a_stream_stops_the_run():
    model = ScriptedModel("one", "two", delay=600)
    stream = Crew(tasks=[task(), task()], llm=model).stream()
    next(stream)
    stream.close()
    assert "two" in model.unused


def test_task_tools_replace_the_agents_and_callbacks_see_each_step():
    @tool
    def own():
        """The agent's."""

    @tool("Add up")
    def add(a: int, b: int):
        """Add."""
        return a + b

    steps, outputs = [], []
    model = ScriptedModel(ScriptedModel.calls("Add_up", a=1, b="2"), "3")
    agent = Agent(role="Adder", tools=[own], step_callback=steps.append)
    run(model, Task(description="Add", agent=agent, tools=[add], callback=outputs.append))
    assert [spec.name for spec in model.requests[0].tools] == ["Add_up"]
    assert [(step.result, step.output) for step in steps] == [("3", ""), ("", "3")]
    assert [output.agent for output in outputs] == ["Adder"]


def test_human_feedback_is_applied_until_it_is_empty():
    answers = iter(["shorter", ""])
    model = ScriptedModel("a long draft", "short")
    with Run(ask_human=lambda _: next(answers)):
        assert run(model, task(human_input=True)).raw == "short"
    assert "a long draft" in model.requests[1].text and "shorter" in model.requests[1].text


def test_max_rpm_goes_through_the_runs_rate_limiter():
    class Recorder(list):
        async def acquire(self, key, per_minute):
            self.append((key, per_minute))

    with Run(rate_limiter=(seen := Recorder())):
        slow = Task(description="Go", agent=Agent(role="Slow", max_rpm=5))
        Crew(name="c", tasks=[slow], llm=ScriptedModel("ok"), max_rpm=9).kickoff()
    assert seen == [("agent:Slow", 5), ("crew:c", 9)]


def test_max_rpm_holds_back_the_next_call():
    agent, model = Agent(role="Slow", max_rpm=1), ScriptedModel("one", "two")
    with pytest.raises(LimitReached):
        run(model, *(Task(description="Go", agent=agent) for _ in "ab"), limits=Limits(seconds=0.2))
    assert "two" in model.unused


def test_an_input_cannot_move_the_output_file_out_of_its_folder(tmp_path):
    run(ScriptedModel("ok"), task(output_file=f"{tmp_path}/{{name}}.md"), inputs={"name": "../a/b"})
    assert (tmp_path / ".._a_b.md").read_text() == "ok"
    with pytest.raises(InputError, match="lead out"):
        run(ScriptedModel(), task(output_file=f"{tmp_path}/{{name}}/x.md"), inputs={"name": ".."})


def test_definitions_that_cannot_run_are_refused_before_any_call():
    later = task("Later")
    for tasks, words in [
        ([], "at least one"),
        ([Task(description="x")], "no agent"),
        ([task(context=[later]), later], "before"),
    ]:
        with pytest.raises(InputError, match=words):
            run(ScriptedModel(), *tasks)
    with pytest.raises(TaskError, match="needs a model"):
        run(None, task())


def test_output_json_gives_plain_data_all_the_way_down():
    output = run(
        ScriptedModel({"counts": [{"n": 1}]}), task(output_json=create_model("All", counts=list[Count]))
    )
    assert (output["counts"], output.pydantic) == ([{"n": 1}], None)
