"""Hooks, plans, conditions, an agent's guardrail, and what is said of a slow model."""

import pytest

from roadcrew import Agent, Blocked, Crew, Hook, Run, ScriptedModel, Task, tool
from roadcrew.crew import calls
from roadcrew.crew.limits import command_limits
from roadcrew.errors import InputError, ModelError
from roadcrew.models import Reply


def task(description="Go", **settings):
    return Task(description=description, **{"agent": Agent(role="Clerk"), **settings})


class Watch(Hook):
    def __init__(self):
        self.seen = []

    async def after(self, operation):
        self.seen.append((operation.kind, operation.parent and operation.parent.kind, bool(operation.error)))


def test_hooks_see_each_operation_inside_its_parent_and_no_other_runs():
    look, watch = tool("look")(lambda: 1 / 0), Watch()
    crew = Crew(tasks=[task(tools=[look])], llm=ScriptedModel(ScriptedModel.calls("look"), "a", "b"))
    crew.kickoff(hooks=[watch])
    crew.kickoff()
    assert watch.seen == [
        ("model", "agent", False),
        ("tool", "agent", True),
        ("model", "agent", False),
        ("agent", "task", False),
        ("task", "crew", False),
        ("crew", None, False),
    ]


def test_a_hook_changes_or_blocks_a_call_and_is_not_asked_again_on_replay():
    class Guard(Hook):
        async def before(self, operation):
            if operation.kind == "tool":
                asked.append(operation.input["sum"])
                if operation.input["sum"] > 100:
                    raise Blocked("Too much.")
                operation.input["sum"] += 1

        async def after(self, operation):
            if operation.kind == "model" and operation.output.text:
                operation.output = Reply(operation.output.text.upper())

    @tool
    def pay(sum: int):
        paid.append(sum)

    asked, paid = [], []
    model = ScriptedModel(ScriptedModel.calls("pay", sum=500), ScriptedModel.calls("pay", sum=5), "done")
    for _ in range(2):
        with Run("r", hooks=[Guard()]):
            assert Crew(tasks=[task(tools=[pay])], llm=model).kickoff().raw == "DONE"
    assert (asked, paid) == ([500, 5], [6])
    assert model.requests[1].messages[-1].content == "pay was not run: Too much."


def test_planning_costs_one_call_and_each_task_sees_only_its_own_plan():
    planner, model = ScriptedModel({"task_1": "Ask Ann", "task_2": "Ask Bob"}), ScriptedModel("a", "b")
    tasks = [task("Find {what}"), task("Sum up")]
    output = Crew(tasks=tasks, llm=model, planning=True, planning_llm=planner).kickoff({"what": "tea"})
    assert "Find tea" in planner.requests[0].text and output.token_usage.calls == 3
    assert [("Ann" in r.text, "Bob" in r.text) for r in model.requests] == [(True, False), (False, True)]


def test_a_crew_whose_planner_gives_no_plan_goes_on_without():
    planner = ScriptedModel("No.", "No!")
    assert (
        Crew(tasks=[task()], llm=ScriptedModel("a"), planning=True, planning_llm=planner).kickoff().raw == "a"
    )


def test_an_agent_that_reasons_follows_its_own_plan_and_its_guardrail_comes_first():
    model = ScriptedModel("1. Look", "bad", "good")
    agent = Agent(role="Clerk", llm=model, reasoning=True, guardrail=lambda out: (out.raw == "good", out.raw))
    assert (
        Crew(tasks=[task(agent=agent, guardrail=lambda out: (True, out.raw + "!"))]).kickoff().raw == "good!"
    )
    assert "1. Look" in model.requests[1].text


@pytest.mark.parametrize(("first", "answers"), [("few", ["few", "more"]), ("plenty", ["plenty", ""])])
def test_a_task_whose_condition_fails_is_skipped_and_the_crews_answer_is_the_last_given(first, answers):
    tasks = [task(), task(condition=lambda before: before.raw == "few", context=[])]
    output = Crew(tasks=tasks, llm=ScriptedModel(first, "more")).kickoff()
    assert [one.raw for one in output.tasks_output] == answers
    assert (output.raw, output.tasks_output[1].answered_by) == (
        answers[1] or first,
        "agent" if answers[1] else "skipped",
    )
    with pytest.raises(InputError, match="must come before"):
        Crew(tasks=tasks[1:], llm=None).kickoff()


@pytest.mark.parametrize(("language", "words"), [("en", "Still waiting for scripted"), ("zh", "仍在等待")])
def test_a_slow_model_is_remarked_on_and_a_quick_one_is_not(monkeypatch, caplog, language, words):
    Crew(tasks=[task()], llm=ScriptedModel("a")).kickoff()
    assert not caplog.messages
    monkeypatch.setattr(calls, "SILENT_SECONDS", 0.02)
    events = []
    with Run(language=language, on_event=events.append):
        Crew(tasks=[task()], llm=ScriptedModel("a", delay=0.1)).kickoff()
    assert words in caplog.messages[0]
    lines = [event.text for event in events if event.kind == "waiting"]
    assert (lines[0], lines[-1]) == (caplog.messages[0], "")


def test_a_resumed_run_keeps_the_answer_that_its_fallback_gave_for_a_failed_model():
    crew = Crew(tasks=[task(fallback=lambda _: "plain")])
    for crew.llm in (ScriptedModel(ModelError("down")), ScriptedModel()):
        assert crew.kickoff(run_id="r").tasks_output[0].cause == "down"


def test_a_commands_cap_on_model_time_is_a_setting(monkeypatch):
    assert command_limits().model_seconds == 3600
    monkeypatch.setenv("ROADCREW_MODEL_SECONDS", "90")
    assert (command_limits().model_seconds, command_limits(5).model_seconds) == (90, 5)
    monkeypatch.setenv("ROADCREW_MODEL_SECONDS", "soon")
    with pytest.raises(InputError, match="'soon'"):
        command_limits()
