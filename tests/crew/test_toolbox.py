"""A tool runs on what the model plainly meant, once for each call, or else the model is told why not."""

import pytest
from pydantic import BaseModel

from roadcrew import Agent, BaseTool, Crew, ScriptedModel, Task, tool
from roadcrew.models import Reply, ToolCall


class Room(BaseModel):
    beds: int


def run(*replies, tool_mode="native", **settings):
    ran, events = [], []

    @tool
    def book(city: str, guests: list[str] | None = None, room: Room | None = None):
        """Book a room."""
        ran.append((city, guests, room) if guests or room else city)
        return "booked"

    model = ScriptedModel(*replies, respond=lambda _: "Done.", tool_mode=tool_mode)
    task = Task(description="Go", agent=Agent(role="Clerk", tools=[book], llm=model), **settings)
    Crew(tasks=[task]).kickoff(on_event=events.append)
    return ran, model.requests, [event.text for event in events if event.kind in {"note", "retry"}]


BROKEN = [
    '{"city": "San Fr',
    '{"city": "San Fr}',
    '{"city": }',
    '{"city": "Oslo", "room": {"beds": 2}',
    '{"city": "Oslo"}{"city": "Rome"}',
    '{"city": "Oslo"}, "guests": ["Ann"]',
    '{"city": "Oslo", "city": "Rome"}',
    '"{\\"city\\": \\"San Fr"',
    '"San Fr',
    '["San Fr',
    "{" * 5000,
]
FORMS = {
    "native": lambda text: ToolCall("book", text),
    "react": lambda text: f"Action: book\nAction Input: {text}",
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("arguments", BROKEN, ids=lambda text: text[:40])
def test_a_tool_never_runs_on_broken_arguments_and_the_model_may_try_again(arguments, form):
    ran, requests, notes = run(FORMS[form](arguments), FORMS[form]('{"city": "Bergen"}'), tool_mode=form)
    assert ran == ["Bergen"]
    assert "book was not run" in requests[1].messages[-1].content and "book was not run" in notes[0]


@pytest.mark.parametrize(
    ("reply", "mode"),
    [
        ('<tool_call>{"name": "book", "arguments": {"city": "San Fr}}</tool_call>', "native"),
        ('{"tool": "book", "arguments": {"city": "San Fr', "schema"),
    ],
)
def test_a_broken_call_written_as_text_is_neither_run_nor_the_answer(reply, mode):
    ran, requests, notes = run(reply, tool_mode=mode)
    assert (ran, len(requests), len(notes)) == ([], 2, 1)


@pytest.mark.parametrize(
    ("arguments", "meant"),
    [
        ('{"city": "Oslo", "guests": "[\\"Ann\\"]"}', ("Oslo", ["Ann"], None)),
        ('{"city": "Oslo", "room": "{\\"beds\\": 2}"}', ("Oslo", None, Room(beds=2))),
        ('{"city": "[1, 2]"}', "[1, 2]"),
        ("{'city': 'Oslo', 'room': None}", "Oslo"),
        ('{city: "Oslo",}', "Oslo"),
        ('{"city": "Os\nlo"}', "Os\nlo"),
        ('"old town" Oslo', '"old town" Oslo'),
    ],
)
def test_untidy_arguments_are_taken_for_what_they_mean(arguments, meant):
    assert run(ToolCall("book", arguments))[0] == [meant]


def test_a_tool_with_a_plain_schema_does_not_run_without_what_it_requires():
    class Send(BaseTool):
        def _run(self, **given):
            pytest.fail(f"It ran with {given}")

    schema = {"properties": {"to": {}, "text": {}}, "required": ["to", "text"]}
    send = Send(name="send", description="Send.", args_schema=schema)
    _, requests, _ = run(ScriptedModel.calls("send", to="Ann"), tools=[send])
    assert "text: Field required" in requests[1].messages[-1].content


@pytest.mark.parametrize(
    ("calls", "cities"),
    [
        ([("Oslo", "c1"), ("Oslo", "c1")], ["Oslo"]),
        ([("Oslo", "c1"), ("Rome", "c1")], ["Oslo", "Rome"]),
        ([("Oslo", "c1"), ("Oslo", "c2")], ["Oslo", "Oslo"]),
        ([("Oslo", ""), ("Rome", "")], ["Oslo", "Rome"]),
    ],
)
def test_each_call_runs_once_and_goes_back_under_an_id_of_its_own(calls, cities):
    reply = Reply(tool_calls=tuple(ToolCall("book", f'{{"city": "{city}"}}', id) for city, id in calls))
    ran, requests, notes = run(reply)
    assert ran == cities
    assert len({message.call_id for message in requests[1].messages if message.role == "tool"}) == len(cities)
    assert len(notes) == len(calls) - len(cities)


def test_actions_written_one_after_another_all_run():
    both = 'Action: book\nAction Input: {"city": "Oslo"}\nAction: book\nAction Input: {"city": "Rome"}'
    assert run(both, tool_mode="react")[0] == ["Oslo", "Rome"]


@pytest.mark.parametrize("mode", ["native", "react"])
def test_prose_in_place_of_a_typed_answer_is_asked_again_under_the_schema(mode):
    ran, requests, _ = run(
        FORMS[mode]("Oslo"), "Two beds.", {"beds": 2}, tool_mode=mode, output_pydantic=Room
    )
    assert [bool(request.schema) for request in requests] == [False, False, True]
    assert ran == ["Oslo"] and "booked" in requests[2].text and not requests[2].tools
