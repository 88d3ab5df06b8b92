import asyncio
from dataclasses import replace

import pytest

from roadcrew.errors import ModelError
from roadcrew.models import ContextOverflow, Message, Request, ToolSpec
from tests.support.model_server import Fails, ModelServer

HELLO = Request((Message("user", "Hello"),))
WITH_TOOL = replace(HELLO, tools=(ToolSpec("look", "Look.", {"type": "object"}),))
NO_EFFORT = (
    "Function tools with reasoning_effort are not supported for gpt-5.6 in /v1/chat/completions. "
    "To use function tools, use /v1/responses or set reasoning_effort to 'none'."
)


def refusing(is_refused, message):
    return ModelServer(respond=lambda body: Fails(400, message) if is_refused(body) else "Hi")


async def ask(llm, request=HELLO):
    return (await llm.complete(request, lambda _: None)).text


async def test_reasoning_is_turned_off_for_calls_with_tools_and_for_no_others():
    with refusing(
        lambda body: "tools" in body and body.get("reasoning_effort") != "none", NO_EFFORT
    ) as server:
        llm = server.llm()
        assert [await ask(llm, request) for request in (WITH_TOOL, WITH_TOOL, HELLO)] == ["Hi"] * 3
    assert [body.get("reasoning_effort") for body in server.requests] == [None, "none", "none", None]


@pytest.mark.parametrize(
    ("asked", "field", "message", "instead"),
    [
        ({"temperature": 0.2}, "temperature", "invalid temperature: only 1 is allowed", {}),
        ({"temperature": 0.2}, "temperature", "temperature参数非法", {}),
        ({"max_tokens": 9}, "max_tokens", "Use 'max_completion_tokens'", {"max_completion_tokens": 9}),
        ({}, "stream_options", "Unknown parameter: 'stream_options'", {"stream": True}),
        ({}, "stream", "You must be verified to stream this model.", {"stream": False}),
    ],
)
async def test_a_refused_field_costs_one_request_once(asked, field, message, instead):
    with refusing(lambda body: body.get(field), message) as server:
        llm = server.llm()
        assert [await ask(llm, replace(HELLO, **asked)) for _ in range(2)] == ["Hi", "Hi"]
    assert len(server.requests) == 3
    assert instead.items() <= server.requests[-1].items()


async def test_a_schema_gives_way_to_json_mode_and_then_to_the_prompt():
    with refusing(lambda body: "response_format" in body, "response_format is unavailable") as server:
        await ask(server.llm(), replace(HELLO, schema={"type": "object"}))
    kinds = [body.get("response_format", {}).get("type") for body in server.requests]
    assert kinds == ["json_schema", "json_object", None]


async def test_calls_that_are_refused_at_the_same_time_all_go_through():
    with refusing(lambda body: "temperature" in body, "No temperature") as server:
        llm = server.llm(temperature=0.2)
        assert await asyncio.gather(*(ask(llm) for _ in range(5))) == ["Hi"] * 5


async def test_a_concession_that_did_not_help_is_forgotten():
    with ModelServer(*[Fails(400, "max_tokens is too large")] * 2, "Hi") as server:
        llm = server.llm(max_tokens=9)
        with pytest.raises(ModelError, match="too large"):
            await ask(llm)
        await ask(llm)
    assert server.requests[-1]["max_tokens"] == 9


async def test_an_overflow_that_names_a_field_is_an_overflow():
    with refusing(bool, "max_tokens is past the context length") as server, pytest.raises(ContextOverflow):
        await ask(server.llm(max_tokens=9))
    assert len(server.requests) == 1


async def test_the_users_own_field_is_dropped_only_with_leave():
    with refusing(lambda body: "stop" in body, "Unsupported parameter: 'stop'") as server:
        with pytest.raises(ModelError, match="'stop'"):
            await ask(server.llm(stop=["END"]))
        assert await ask(server.llm(stop=["END"], seed=1, drop_params=True)) == "Hi"
        assert server.requests[-1]["seed"] == 1
        server.requests.clear()
        await ask(server.llm(stop=["END"], max_tokens=9, additional_drop_params=["stop", "max_tokens"]))
        assert ["max_tokens" in body for body in server.requests] == [False]


async def test_a_call_that_the_server_could_not_parse_is_asked_for_again():
    with ModelServer(Fails(400, "tool_use_failed"), "Hi") as server:
        assert await ask(server.llm(), WITH_TOOL) == "Hi"
