import asyncio
import os
import subprocess
import sys
from pathlib import Path
from typing import Literal

import httpx2
import pytest
from pydantic import BaseModel

from roadcrew import LLM, Agent, Crew, Limits, Task, tool
from roadcrew.errors import InputError
from roadcrew.models import ContextOverflow, Message, Request, WeightsUnavailable
from roadcrew.models.engine import engine_for, thread_count
from tests.support.random_gguf import write_random_qwen3

TINY = "local/HuggingFaceTB/SmolLM2-135M-Instruct"


class Pick(BaseModel):
    city: Literal["Kyoto", "杭州"]


@pytest.fixture(scope="module")
def random_model(tmp_path_factory):
    return f"local/{write_random_qwen3(tmp_path_factory.mktemp('weights') / 'random.gguf')}"


def task(description, **settings):
    return Task(description=description, agent=Agent(role="a guide"), **settings)


@pytest.mark.hub
def test_a_tiny_model_is_held_to_the_schema():
    output = Crew(tasks=[task("Pick a city", output_pydantic=Pick, max_retries=0)], llm=TINY).kickoff()
    assert isinstance(output.pydantic, Pick)
    assert output.token_usage.completion_tokens > 0


@pytest.mark.hub
def test_converted_weights_still_know_what_the_model_knew():
    assert "Paris" in LLM(TINY, temperature=0, max_tokens=60).call("What is the capital of France?")


@pytest.mark.parametrize(("level", "is_logged"), [("", False), ("info", True)])
def test_the_engine_logs_only_when_asked_and_never_to_stdout(random_model, level, is_logged):
    command = [sys.executable, "-c", f"import roadcrew; roadcrew.LLM({random_model!r}).load()"]
    variables = {**os.environ, "ROADCREW_ENGINE_LOG": level}
    loaded = subprocess.run(command, env=variables, capture_output=True, check=True)
    assert (loaded.stdout, bool(loaded.stderr)) == (b"", is_logged)


@pytest.mark.hub
def test_a_tiny_model_cannot_write_a_malformed_call():
    @tool(result_as_answer=True)
    def visit(pick: Pick):
        """Visit a city."""
        return pick.city

    assert Crew(tasks=[task("Go", tools=[visit], max_retries=0)], llm=TINY).kickoff().raw in {"Kyoto", "杭州"}


@pytest.mark.hub
def test_the_engine_drops_an_abandoned_call_and_serves_the_next():
    endless = task("Count to a million", fallback=lambda _: "gave up")
    assert Crew(tasks=[endless], llm=TINY).kickoff(limits=Limits(model_seconds=0.01)).raw == "gave up"
    assert Crew(tasks=[task("Pick", output_pydantic=Pick)], llm=TINY).kickoff().pydantic


async def test_a_prompt_is_read_once_though_another_comes_between(random_model):
    async def ask(text):
        request = Request((Message("user", text),), max_tokens=1)
        return (await LLM(random_model).complete(request, lambda _: None)).usage

    await ask("x" * 500 + "one")
    await ask("y" * 500)
    assert (await ask("x" * 500 + "two")).cached_prompt_tokens >= 500


def test_a_prompt_past_the_context_is_refused(random_model):
    with pytest.raises(ContextOverflow):
        LLM(random_model).call("x" * 9000)


def test_an_engine_that_died_is_started_again_and_no_proxy_is_asked(random_model, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", "http://127.0.0.1:1")
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("NO_PROXY", "")
    model = LLM(random_model)
    model.load()
    engine_for(Path(random_model.removeprefix("local/"))).stop()
    crew = Crew(tasks=[task("Pick a city", output_pydantic=Pick)], llm=model)
    assert asyncio.run(crew.kickoff_async()).pydantic


def test_the_engine_answers_nobody_without_its_key(random_model):
    url = engine_for(Path(random_model.removeprefix("local/"))).endpoint.url
    assert httpx2.post(f"{url}/chat/completions", json={}, trust_env=False).status_code == 401


def test_a_gguf_file_like_the_default_model_stops_where_its_schema_ends(random_model):
    model = LLM(random_model, max_tokens=60)
    output = Crew(tasks=[task("Pick a city", output_pydantic=Pick, max_retries=0)], llm=model).kickoff()
    assert isinstance(output.pydantic, Pick)
    assert output.token_usage.completion_tokens < 30


def test_weights_that_are_damaged_cannot_be_had(tmp_path):
    (tmp_path / "m.gguf").write_text("not a model")
    with pytest.raises(WeightsUnavailable, match="cannot run"):
        LLM(f"local/{tmp_path}/m.gguf").load()


def test_the_thread_count_can_be_set(monkeypatch):
    monkeypatch.setenv("ROADCREW_THREADS", "3")
    assert thread_count() == 3
    monkeypatch.setenv("ROADCREW_THREADS", "many")
    with pytest.raises(InputError, match="ROADCREW_THREADS"):
        thread_count()
