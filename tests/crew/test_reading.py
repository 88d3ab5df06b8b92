import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel

from roadcrew.crew.loop.arguments import read_arguments
from roadcrew.crew.loop.reading import read_step, read_typed
from roadcrew.models import Reply

PIECES = ["Thought:", "Action:", "Action Input:", "Observation:", "Final Answer:", "<think>", "</think>"]
PIECES += ["<tool_call>", "</tool_call>", "```", "{", "}", "[", '"a":', '"', "\n", " ", "|", "look"]
QUERY = {"properties": {"query": {"type": "string"}}, "required": ["query"]}

prose = st.text("abc XYZ 123 西湖é", max_size=30)
arguments = st.dictionaries(
    st.text(max_size=5), st.integers() | st.text() | st.sampled_from(PIECES), max_size=4
)
labels = st.sampled_from(["{}: ", "{}:", "**{}:** ", "**{}**: ", "{}：", "  {} 1: ", "### {}:\n"])
inventions = st.sampled_from(
    [(), ("Observation",), ("Final Answer",), ("Observation", "Action", "Final Answer")]
)


class Count(BaseModel):
    n: int


@given(
    prose,
    st.sampled_from(["look", "Search the web", "查天气"]),
    arguments,
    labels,
    inventions,
    st.sampled_from(["\n", "\r\n", "\n\n"]),
    st.sampled_from(["{}", "```json\n{}\n```"]),
    st.sampled_from([None, 2]),
)
def test_the_first_action_is_read_whole_and_what_follows_is_dropped(
    thought, name, values, label, invented, newline, fence, indent
):
    parts = [
        ("Thought", thought),
        ("Action", name),
        ("Action Input", fence.format(json.dumps(values, indent=indent))),
    ]
    parts += [(kind, "INVENTED") for kind in invented]
    step = read_step(Reply(newline.join(label.format(kind) + text for kind, text in parts)), has_tools=True)
    (call,) = step.calls
    assert (call.name, read_arguments(call.arguments, {})) == (name, values)
    assert "INVENTED" not in step.text + call.arguments


@given(prose, prose, labels)
def test_a_final_answer_comes_without_the_thought(thought, answer, label):
    text = f"{label.format('Thought')}{thought}\n{label.format('Final Answer')}{answer}"
    step = read_step(Reply(text), has_tools=True)
    assert (step.text, step.calls) == (answer.strip(), ())


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join), st.booleans())
def test_any_text_is_read_as_calls_or_as_part_of_itself(text, is_constrained):
    step = read_step(Reply(text), has_tools=True, is_constrained=is_constrained)
    assert step.text in text
    for call in step.calls:
        with suppress(ValueError):
            assert isinstance(read_arguments(call.arguments, QUERY), dict)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Minutes\nAction: Ann books the hall", "Minutes\nAction: Ann books the hall"),
        ("Final Answer: Minutes\nAction: Ann books", "Minutes\nAction: Ann books"),
        ("Thought: I know.\nAction: None\nFinal Answer: 4", "4"),
        ("Thought: I now know it. Final Answer: 4", "4"),
        ("let me see</think>4", "4"),
        ("<think>still going", ""),
        ("Thought: I should look it up.", ""),
    ],
)
def test_answers_are_told_from_actions_and_thoughts(text, answer):
    step = read_step(Reply(text), has_tools=True)
    assert (step.text, step.calls) == (answer, ())


@pytest.mark.parametrize(
    "text",
    [
        "a|b",
        '"a|b"',
        "{'query': 'a|b',}",
        '{"input": "a|b"}',
        '{"arguments": {"query": "a|b"}}',
        '{"query": "a|b"} Done.',
        json.dumps('{"query": "a|b"}'),
    ],
)
def test_a_tool_that_takes_one_string_gets_it_however_it_is_wrapped(text):
    assert read_arguments(text, QUERY) == {"query": "a|b"}


@pytest.mark.parametrize("text", ["{'n': 1}", '{"n": 1,}', 'Use {braces}: {"n": 1}. Done {ok}.'])
def test_untidy_json_is_read(text):
    assert read_typed(text, Count).n == 1


@pytest.mark.parametrize(
    "text", ['{"n": 1', '{"days": [{"n": 1}, {"n', '{"other": {"n": 1}}', "[" * 100_000, "one"]
)
def test_json_that_lost_its_end_or_has_another_shape_is_not_guessed_at(text):
    with pytest.raises(ValueError, match=r"no JSON|required"):
        read_typed(text, Count)
