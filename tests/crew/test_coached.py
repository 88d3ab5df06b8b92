import pytest

from roadcrew import Agent, Crew, ScriptedModel, Task, tool
from roadcrew.crew.loop.numbers import overlooked_number, unsupported_number


def step(name, **arguments):
    return {"thought": "I need it.", "tool": name, "arguments": arguments}


def offered(request):
    return [choice["properties"]["tool"]["const"] for choice in request.schema["anyOf"]]


def run(*replies):
    ran = []

    @tool
    def height(peak: str):
        """A peak's height."""
        ran.append(peak)
        return {"Fuji": "3776 m", "Tai": "1545 m"}[peak]

    @tool
    def search(query: str):
        """Search."""

    model = ScriptedModel(*replies, tool_mode="schema", small=True)
    task = Task(
        description="How much higher is Fuji than Tai?", agent=Agent(role="A", tools=[height, search])
    )
    return Crew(tasks=[task], llm=model).kickoff().raw, ran, model.requests


def test_only_the_first_step_must_be_a_call():
    _, _, requests = run(step("height", peak="Fuji"), "Fuji is 3776 m.")
    assert [(offered(request), request.or_prose) for request in requests] == [
        (["height", "search"], False),
        (["height", "search"], True),
    ]


def test_a_number_that_no_tool_gave_is_queried_and_a_right_sum_is_not():
    guess, worked_out = "Tai is 1500 m, so 2276 m.", "It is 2,231 m higher."
    answer, _, requests = run(step("height", peak="Fuji"), guess, step("height", peak="Tai"), worked_out)
    assert answer == worked_out
    assert "No tool gave you 1500" in requests[2].messages[-1].content


def test_a_repeated_call_is_not_run_and_the_tools_are_closed():
    answer, ran, requests = run(step("height", peak="Fuji"), step("height", peak="Fuji"), "3776 m")
    assert (answer, ran, requests[2].schema) == ("3776 m", ["Fuji"], None)


def test_a_tool_whose_failing_call_is_repeated_is_withdrawn():
    _, ran, requests = run(step("height", peak="K9"), step("height", peak="K9"), "Unknown")
    assert (ran, offered(requests[2])) == (["K9"], ["search"])


@pytest.mark.parametrize(
    ("answer", "number"),
    [("7 * 30 = 210", None), ("7 * 30 = 201", "201"), ("About 4.3 each", None), ("1. Go\n2. Pay 37元", None)],
)
def test_sums_are_checked_to_the_digits_shown(answer, number):
    assert unsupported_number(answer, ["7 people", "30 euros"]) == number


@pytest.mark.parametrize(
    ("answer", "arguments", "number"),
    [
        ("7 tickets cost 30.", "{}", "7"),
        ("They cost 210.", "{}", None),
        ("They cost 30.", '{"count": 7}', None),
    ],
)
def test_a_quantity_that_was_never_used_is_noticed(answer, arguments, number):
    assert (
        overlooked_number(answer, "On train G42, what do 7 tickets cost?", [arguments], ["30 euros"])
        == number
    )
