import re

import pytest

from roadcrew import Agent, Crew, LimitReached, Limits, Process, ScriptedModel, Task
from tests.support.model_server import ModelServer, Says, calls, prompt_of

DELEGATE = "delegate_work_to_coworker"


def speaker(body):
    return re.match(r"You are (.*?)\.", body["messages"][0]["content"])[1]


def delegating_crew(server, guide_delegates=False):
    planner = Agent(role="Planner", allow_delegation=True)
    guide = Agent(role="Guide", allow_delegation=guide_delegates)
    return Crew(agents=[planner, guide], tasks=[Task(description="Plan", agent=planner)], llm=server.llm())


def with_raw_arguments(text):
    return Says(
        tool_calls=[{"id": "1", "function": {"name": DELEGATE, "arguments": text}}], finish="tool_calls"
    )


@pytest.mark.parametrize(
    "delegation",
    [
        calls(DELEGATE, coworker=" guide\n", task="Find tea", context="Hangzhou"),
        calls(
            DELEGATE, coworker={"description": "Guide"}, task={"description": "Find tea"}, context="Hangzhou"
        ),
        calls("ask_question_to_coworker", coworker='"Guide"', question="Find tea", context="Hangzhou"),
        with_raw_arguments("Guide|Find tea|Hangzhou"),
        "Action: Delegate work to co-worker\nAction Input: Guide|Find tea|Hangzhou",
    ],
)
def test_delegation_reaches_the_coworker_however_it_is_written(delegation):
    with ModelServer(delegation, "Longjing", "Go to Longjing") as server:
        output = delegating_crew(server).kickoff()
    assert speaker(server.requests[1]) == "Guide"
    assert server.requests[1]["messages"][1]["content"] == "Find tea\n\nContext: Hangzhou"
    assert server.requests[2]["messages"][-1]["content"] == "Longjing"
    assert output.token_usage.calls == 3


@pytest.mark.parametrize(
    "arguments",
    [
        {"coworker": "Chef", "task": "Cook"},
        {"coworker": "", "task": "Cook"},
        {"task": "Cook"},
        {"coworker": None, "task": "Cook"},
    ],
)
def test_delegating_to_nobody_gets_the_list_of_roles(arguments):
    with ModelServer(calls(DELEGATE, **arguments), "Done") as server:
        delegating_crew(server).kickoff()
    assert "Choose one of: Guide" in server.requests[1]["messages"][-1]["content"]


def test_work_cannot_be_delegated_back_and_one_budget_covers_everyone():
    script = [
        calls(DELEGATE, coworker="Guide", task="x"),
        calls(DELEGATE, coworker="Planner", task="x"),
        "a",
        "b",
    ]
    with ModelServer(*script, *script) as server:
        assert delegating_crew(server, guide_delegates=True).kickoff().raw == "b"
        assert [speaker(body) for body in server.requests] == ["Planner", "Guide", "Guide", "Planner"]
        with pytest.raises(LimitReached):
            delegating_crew(server, guide_delegates=True).kickoff(limits=Limits(calls=2))
    assert len(server.requests) == 6


def team(process, llm, **settings):
    agents = [
        Agent(role="Cook", goal="Write menus"),
        Agent(role="Guide", goal="Plan walks"),
        Agent(role="Clerk"),
    ]
    return Crew(
        agents=agents, tasks=[Task(description="Plan two walks")], process=process, llm=llm, **settings
    )


def test_a_manager_assigns_reviews_and_sends_back():
    choice, no, yes = (
        {"coworker": "clerk ", "instructions": "Be brief"},
        {"approved": False, "feedback": "Two!"},
        {"approved": True},
    )
    with ModelServer(choice, "one walk", no, "two walks", yes) as server:
        (output,) = team(Process.hierarchical, server.llm()).kickoff().tasks_output
    assert (output.raw, output.agent, output.reason) == ("two walks", "Clerk", None)
    assert all(words in prompt_of(server.requests[3]) for words in ("Be brief", "one walk", "Two!"))


def test_a_manager_that_answers_by_itself_is_overruled():
    with ModelServer(respond=lambda body: f"by {speaker(body)}") as server:
        (output,) = team(Process.hierarchical, server.llm()).kickoff().tasks_output
    assert (output.raw, output.reason) == ("by Guide", "not_approved")


def test_work_that_is_never_approved_is_delivered_with_the_objection():
    no = {"approved": False, "feedback": "Dull"}
    model = ScriptedModel({"coworker": "Guide"}, "first", no, "second", no)
    output = team(Process.hierarchical, model, max_rounds=1).kickoff()
    assert (output.raw, output.tasks_output[0].reason, output.dissent[0].reason) == (
        "second",
        "not_approved",
        "Dull",
    )


def voting_model(preferences):
    """Each agent drafts its own animal, and votes for the one that `preferences` gives it in that round."""
    animals = {"Cook": "cat", "Guide": "dog", "Clerk": "eel"}

    def respond(request):
        role = re.match(r"You are (\w+)", request.text)[1]
        if "Vote for" not in request.text:
            return animals[role]
        wanted = preferences[role].pop(0)
        return {
            "draft": re.search(rf"Draft (\d):\n{wanted}", request.text)[1],
            "reason": f"{wanted}s are best",
        }

    return ScriptedModel(respond=respond)


def test_drafts_are_independent_and_unnamed_and_dissent_is_kept():
    model = voting_model({"Cook": ["cat", "dog"], "Guide": ["dog", "dog"], "Clerk": ["eel", "eel"]})
    output = team(Process.consensus, model).kickoff()
    (dissent,) = output.dissent
    assert (output.raw, dissent.agent, dissent.reason, dissent.preferred) == (
        "dog",
        "Clerk",
        "eels are best",
        "eel",
    )
    assert {request.messages[1].content for request in model.requests[:3]} == {"Plan two walks"}
    assert not any(re.search("Cook|Guide|Clerk", request.messages[1].content) for request in model.requests)


def test_a_consensus_that_never_comes_is_bounded_and_says_so():
    model = voting_model({"Cook": ["cat"] * 2, "Guide": ["dog"] * 2, "Clerk": ["eel"] * 2})
    output = team(Process.consensus, model, max_rounds=1).kickoff()
    assert (output.tasks_output[0].reason, len(output.dissent), output.token_usage.calls) == (
        "no_majority",
        2,
        12,
    )


def eager_model():
    """The clerk bids highest, and adds a follow-up to every task."""

    def respond(request):
        if "Rate from" in request.text:
            return {"fit": 9 if "You are Clerk" in request.text else 2}
        if request.messages[-1].role == "user":
            return ScriptedModel.calls("add_follow_up_task", description="Check it")
        return "done"

    return ScriptedModel(respond=respond)


def test_the_highest_bidder_claims_a_task_and_follow_ups_are_bounded():
    output = team(Process.autonomous, eager_model(), max_follow_ups=2).kickoff()
    done = [(each.name, each.agent) for each in output.tasks_output]
    assert done == [("Plan two walks", "Clerk"), ("Check it", "Clerk"), ("Check it", "Clerk")]


def test_a_follow_up_that_the_budget_cannot_cover_is_reported():
    output = team(Process.autonomous, eager_model()).kickoff(limits=Limits(calls=5))
    assert (output.raw, output.unfinished) == ("done", ("Check it",))
