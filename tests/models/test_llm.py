import asyncio
import json
import socket
import threading
from dataclasses import replace

import pytest
from pydantic import BaseModel

from roadcrew import LLM, Agent, Crew, Run, ScriptedModel, Task, tool
from roadcrew.errors import InputError, ModelError
from roadcrew.models import Message, Request, resolve_model
from roadcrew.models.llm import connect
from roadcrew.models.presets import presets
from tests.support.model_server import Fails, ModelServer, Says, Sends, calls


class Count(BaseModel):
    n: int


@tool
def look(city: str):
    """Look."""
    return f"rain in {city}"


def run(llm, **settings):
    return Crew(tasks=[Task(description="Go", agent=Agent(role="A"), **settings)], llm=llm).kickoff()


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for preset in presets().values():
        for name in (*preset.url_variables, *preset.key_variables):
            monkeypatch.delenv(name, raising=False)


def test_every_way_of_choosing_a_model(monkeypatch):
    scripted = ScriptedModel()
    assert resolve_model(scripted) is scripted
    assert resolve_model("none") is None
    assert (resolve_model().name, resolve_model().small) == ("local", True)
    monkeypatch.setenv("ROADCREW_MODEL", "ollama/qwen3:4b")
    assert (resolve_model().small, resolve_model().context_window) == (False, 4096)


@pytest.mark.parametrize(
    ("name", "error", "words"),
    [
        ("opnai/gpt", InputError, "Unknown model provider"),
        ("openai/", InputError, "Name a model"),
        ("deepseek/chat", ModelError, "DEEPSEEK_API_KEY"),
        ("azure/mine", InputError, "AZURE_OPENAI_ENDPOINT"),
    ],
)
def test_a_model_that_cannot_work_says_what_to_set(name, error, words):
    with pytest.raises(error, match=words):
        resolve_model(name)


PLAIN, NEWER = {"max_tokens": 9}, {"max_completion_tokens": 9}
NO_THINKING = {"thinking": {"type": "disabled"}}
TYPED, FLAGGED = PLAIN | NO_THINKING, PLAIN | {"enable_thinking": False}
# Each provider's address, its key, its JSON mode, and how a reply is capped.
PROVIDERS = {
    "openai": ("https://api.openai.com/v1", "OPENAI_API_KEY", "json_schema", NEWER),
    "azure": ("https://mine.test/openai/v1", "AZURE_OPENAI_API_KEY", "json_schema", NEWER),
    "gemini": (
        "https://generativelanguage.googleapis.com/v1beta/openai",
        "GEMINI_API_KEY",
        "json_schema",
        PLAIN | {"reasoning_effort": "low"},
    ),
    "deepseek": ("https://api.deepseek.com", "DEEPSEEK_API_KEY", "json_object", TYPED),
    "qwen": (
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        "DASHSCOPE_API_KEY",
        "json_object",
        FLAGGED,
    ),
    "qwen-intl": (
        "https://dashscope-intl.aliyuncs.com/compatible-mode/v1",
        "DASHSCOPE_API_KEY",
        "json_object",
        FLAGGED,
    ),
    "modelscope": ("https://api-inference.modelscope.cn/v1", "MODELSCOPE_SDK_TOKEN", None, FLAGGED),
    "glm": ("https://open.bigmodel.cn/api/paas/v4", "ZHIPUAI_API_KEY", "json_object", TYPED),
    "kimi": ("https://api.moonshot.cn/v1", "MOONSHOT_API_KEY", "json_object", NEWER | NO_THINKING),
    "kimi-intl": ("https://api.moonshot.ai/v1", "MOONSHOT_API_KEY", "json_object", NEWER | NO_THINKING),
    "groq": ("https://api.groq.com/openai/v1", "GROQ_API_KEY", "json_object", PLAIN),
    "openrouter": ("https://openrouter.ai/api/v1", "OPENROUTER_API_KEY", "json_schema", PLAIN),
    "ollama": ("http://localhost:11434/v1", None, "json_schema", PLAIN),
    "llamacpp": ("http://localhost:8080/v1", "LLAMA_API_KEY", "json_schema", PLAIN),
    "vllm": ("http://localhost:8000/v1", "VLLM_API_KEY", "json_schema", PLAIN),
}


@pytest.mark.parametrize("provider", PROVIDERS)
def test_each_preset_has_its_address_and_sends_its_key_and_its_dialect(provider, monkeypatch):
    address, variable, json_mode, cap = PROVIDERS[provider]
    monkeypatch.setenv(variable or "OPENAI_API_KEY", "the-key")
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", "https://mine.test/")
    with ModelServer({"n": 1}) as server:

        def on_loopback(*arguments):
            preset, name, endpoint = connect(*arguments)
            assert endpoint.url == address
            return preset, name, replace(endpoint, url=server.url)

        monkeypatch.setattr("roadcrew.models.llm.connect", on_loopback)
        assert run(LLM(f"{provider}/Org/m"), output_pydantic=Count, max_tokens=9)["n"] == 1
    (body,) = server.requests
    assert server.headers[0].get("authorization") == (variable and "Bearer the-key")
    assert body.pop("response_format", {}).get("type") == json_mode
    assert 'JSON alone: {"n": integer}' in body.pop("messages")[1]["content"]
    assert body == {"model": "Org/m", "stream": True, "stream_options": {"include_usage": True}, **cap}


def test_a_key_in_a_header_is_a_secret_too():
    llm = LLM("vllm/m", extra_headers={"Authorization": "Bearer abc", "X-Api-Key": "def", "X-Title": "Mine"})
    assert llm.secrets() == ("abc", "def")


def test_keys_come_from_a_dotenv_file_as_windows_saves_it_and_the_environment_wins(tmp_path, monkeypatch):
    with ModelServer(respond="hi") as server:
        saved = f'OPENAI_API_KEY = "from-file"\r\n# 注释\r\nexport OPENAI_BASE_URL={server.url}/\r\n'
        saved += "ROADCREW_MODEL=Qwen3\r\n"
        (tmp_path / ".env").write_text(saved, encoding="utf-8-sig", newline="")
        resolve_model().call("Hello")
        monkeypatch.setenv("OPENAI_API_KEY", "from-shell")
        resolve_model().call("Hello")
    assert [headers["authorization"] for headers in server.headers] == [
        "Bearer from-file",
        "Bearer from-shell",
    ]


def test_azure_takes_a_resource_address_and_a_fresh_entra_token_each_call(monkeypatch):
    tokens = iter(["first", "second"])
    with ModelServer(respond="hi") as server:
        monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", server.url.removesuffix("v1"))
        llm = LLM("azure/my-deployment", api_key=lambda: next(tokens))
        assert [llm.call("Hello") for _ in range(2)] == ["hi", "hi"]
    assert server.paths[0] == "/openai/v1/chat/completions"
    assert [headers["authorization"] for headers in server.headers] == ["Bearer first", "Bearer second"]


def test_a_replys_unknown_fields_go_back_to_the_server():
    signed = [{**calls("look", city="Oslo").tool_calls[0], "extra_content": {"google": {"signature": "s"}}}]
    with ModelServer(Says(tool_calls=signed, extra={"reasoning_content": "hmm"}), "Wet") as server:
        run(server.llm(), tools=[look])
    assert server.requests[1]["messages"][2] == {
        "role": "assistant",
        "content": "",
        "reasoning_content": "hmm",
        "tool_calls": signed,
    }


def test_a_server_that_does_not_stream_is_understood():
    with ModelServer(calls("look", city="Oslo"), "Wet") as server:
        assert run(server.llm(stream=False), tools=[look]).token_usage.total_tokens == 30


@pytest.mark.parametrize(
    "answer", [Sends("<html>Log in</html>", "text/html"), Sends('{"ok": true}', "application/json")]
)
def test_an_address_that_is_no_model_server_is_said_to_be_one(answer):
    with ModelServer(answer) as server, pytest.raises(ModelError, match="/v1"):
        server.llm().call("Hello")


def test_an_unreachable_server_is_named():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{bound.getsockname()[1]}"
        with pytest.raises(ModelError, match=f"{host} cannot be reached"):
            LLM("openai/x", base_url=f"http://{host}/v1", max_retries=0).call("Hello")


def anthropic_stream(stop_reason, *blocks):
    usage = {"input_tokens": 7, "output_tokens": 0, "cache_read_input_tokens": 3}
    events = [
        {
            "type": "message_start",
            "message": {
                "id": "m",
                "type": "message",
                "role": "assistant",
                "model": "c",
                "content": [],
                "usage": usage,
            },
        }
    ]
    for index, (block, delta) in enumerate(blocks):
        events += [
            {"type": "content_block_start", "index": index, "content_block": block},
            {"type": "content_block_delta", "index": index, "delta": delta},
            {"type": "content_block_stop", "index": index},
        ]
    events += [
        {"type": "message_delta", "delta": {"stop_reason": stop_reason}, "usage": {"output_tokens": 5}},
        {"type": "message_stop"},
    ]
    return Sends("".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events))


def test_anthropic_gets_its_system_prompt_thinking_blocks_and_tool_results_in_its_own_form():
    pytest.importorskip("anthropic", reason="needs the anthropic extra")
    thinking = (
        {"type": "thinking", "thinking": "hmm", "signature": ""},
        {"type": "signature_delta", "signature": "s"},
    )
    use = (
        {"type": "tool_use", "id": "t", "name": "look", "input": {}},
        {"type": "input_json_delta", "partial_json": '{"city": "Oslo"}'},
    )
    text = ({"type": "text", "text": ""}, {"type": "text_delta", "text": "Wet"})
    script = [anthropic_stream("tool_use", thinking, use), anthropic_stream("end_turn", text), Fails(401)]
    with ModelServer(*script) as server:
        output = run(server.llm("anthropic/claude"), tools=[look])
        with pytest.raises(ModelError, match="ANTHROPIC_API_KEY"):
            server.llm("anthropic/claude").call("Hello")
    assert (output.raw, output.token_usage.total_tokens, server.paths[0]) == ("Wet", 30, "/v1/messages")
    body = server.requests[1]
    assert (body["system"], body["max_tokens"]) == ("You are A.", 8192)
    assert body["messages"][1]["content"][0] == {"type": "thinking", "thinking": "hmm", "signature": "s"}
    assert body["messages"][2]["content"] == [
        {"type": "tool_result", "tool_use_id": "t", "content": "rain in Oslo"}
    ]


def test_a_claude_that_refuses_temperature_is_sent_none_from_then_on():
    pytest.importorskip("anthropic", reason="needs the anthropic extra")
    text = ({"type": "text", "text": ""}, {"type": "text_delta", "text": "Hi"})
    refusal = Fails(400, "`temperature` is deprecated for this model.")
    with ModelServer(refusal, respond=anthropic_stream("end_turn", text)) as server:
        llm = server.llm("anthropic/claude")
        assert [run(llm, temperature=0.7).raw for _ in range(2)] == ["Hi", "Hi"]
    assert [body.get("temperature") for body in server.requests] == [0.7, None, None]


def test_a_response_format_is_both_sent_and_shown():
    with ModelServer({"n": 1}) as server:
        assert server.llm(response_format=Count).call("Count") == '{"n": 1}'
    (body,) = server.requests
    assert body["response_format"]["json_schema"]["strict"]
    assert '{"n": integer}' in body["messages"][0]["content"]


def test_images_go_to_the_server_and_another_image_is_another_question():
    with ModelServer("a cat", "a dog") as server:
        for image, seen in [(b"\x89PNG", "a cat"), (b"\xff\xd8", "a dog"), (b"\x89PNG", "a cat")]:
            with Run("r"):
                assert run(server.llm(), images=[image]).raw == seen
    urls = [body["messages"][1]["content"][0]["image_url"]["url"] for body in server.requests]
    assert urls == ["data:image/png;base64,iVBORw==", "data:image/jpeg;base64,/9g="]


async def test_the_embedded_model_says_that_it_cannot_see():
    with pytest.raises(ModelError, match="cannot see"):
        await LLM("local").complete(Request((Message("user", "What is it?", images=(b"\x89PNG",)),)), print)


async def test_many_runs_are_in_flight_at_once():
    everyone = threading.Barrier(30, timeout=20)
    with ModelServer(respond=lambda _: str(everyone.wait())) as server:
        crew = Crew(tasks=[Task(description="Go", agent=Agent(role="A"))], llm=server.llm())
        outputs = await asyncio.gather(*(crew.kickoff_async() for _ in range(30)))
    assert sorted(int(output.raw) for output in outputs) == list(range(30))
