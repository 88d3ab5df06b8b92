import json

import pytest

from roadcrew.models import Message, Request
from tests.support.model_server import ModelServer, Sends

OSLO, ROME = '{"city": "Oslo"}', '{"city": "Rome"}'


async def read(*deltas, end="data: [DONE]\n\n"):
    events = "".join(f"data: {json.dumps({'choices': [{'delta': delta}]})}\n\n" for delta in deltas)
    with ModelServer(Sends(events + end)) as server:
        return await server.llm().complete(Request((Message("user", "Hello"),)), lambda _: None)


def piece(arguments, id="", name="book", index=0):
    return {"tool_calls": [{"index": index, "id": id, "function": {"name": name, "arguments": arguments}}]}


@pytest.mark.parametrize(
    ("pieces", "calls"),
    [
        ([piece(OSLO, "a"), piece({"city": "Rome"}, "b")], [("a", OSLO), ("b", ROME)]),
        ([piece(OSLO), piece(ROME)], [("", OSLO), ("", ROME)]),
        ([piece(OSLO), piece(""), piece(ROME, name="")], [("", OSLO), ("", ROME)]),
        ([piece(OSLO), piece(OSLO, index=1)], [("", OSLO), ("", OSLO)]),
        ([piece(OSLO, "a"), piece(OSLO, "a", index=1)], [("a", OSLO)]),
        ([piece(OSLO, "a"), piece(OSLO, "a")], [("a", OSLO)]),
        ([piece(OSLO, "a"), piece(ROME, "a", index=1)], [("a", OSLO), ("", ROME)]),
        ([piece(OSLO[:5], "a"), piece(OSLO[5:], "a"), piece("")], [("a", OSLO)]),
        ([piece(OSLO[:5], index=None), piece(OSLO[5:], index=None)], [("", OSLO)]),
        ([piece("", name="list"), piece(OSLO)], [("", ""), ("", OSLO)]),
    ],
)
async def test_no_call_is_lost_or_doubled_however_it_is_streamed(pieces, calls):
    assert [(call.id, call.arguments) for call in (await read(*pieces)).tool_calls] == calls


async def test_a_stream_with_no_finish_reason_is_whole_only_if_it_says_that_it_is_done():
    assert (await read({"content": "Hi"})).finish == "stop"
    assert (await read({"content": "Hi"}, end="")).finish == "interrupted"


async def test_fragments_of_reasoning_are_joined_block_by_block():
    text = {"type": "reasoning.text", "format": "claude", "index": 0}
    sealed = [{"type": "reasoning.encrypted", "data": data, "index": 0} for data in "xy"]
    fragments = [text | {"text": "Let"}, text | {"text": " me"}, text | {"signature": "s"}, *sealed]
    reply = await read(*({"reasoning_details": [fragment]} for fragment in fragments))
    assert reply.extra == {"reasoning_details": [text | {"text": "Let me", "signature": "s"}, *sealed]}
