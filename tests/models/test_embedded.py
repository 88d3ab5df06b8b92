import os
import subprocess
import sys
from typing import Literal
from unittest.mock import Mock

import pytest
from pydantic import BaseModel

from roadcrew import LLM, Agent, Crew, Limits, Task, tool
from roadcrew.errors import InputError
from roadcrew.models import WeightsUnavailable, embedded
from roadcrew.models.embedded import thread_count
from tests.support.random_gguf import write_random_qwen3

pytest.importorskip("mistralrs", reason="the engine has no build for this machine")
TINY = "local/HuggingFaceTB/SmolLM2-135M-Instruct"


class Pick(BaseModel):
    city: Literal["Kyoto", "杭州"]


def task(description, **settings):
    return Task(description=description, agent=Agent(role="a guide"), **settings)


@pytest.mark.hub
def test_a_tiny_model_is_held_to_the_schema():
    output = Crew(tasks=[task("Pick a city", output_pydantic=Pick, max_retries=0)], llm=TINY).kickoff()
    assert isinstance(output.pydantic, Pick)
    assert output.token_usage.completion_tokens > 0


@pytest.mark.hub
@pytest.mark.parametrize(("variable", "is_logged"), [("RUST_LOG", False), ("ROADCREW_ENGINE_LOG", True)])
def test_the_engine_writes_to_stdout_only_when_roadcrew_is_told_to_let_it(variable, is_logged):
    # In a process of its own, because the engine sets up its log once.
    command = [sys.executable, "-c", f"import roadcrew; roadcrew.LLM({TINY!r}).load()"]
    loaded = subprocess.run(command, env={**os.environ, variable: "info"}, capture_output=True, check=True)
    assert bool(loaded.stdout) == is_logged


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


@pytest.mark.hub
def test_the_engine_is_started_anew_before_its_cache_fills_the_memory(monkeypatch):
    LLM(TINY).load()
    monkeypatch.setattr(embedded, "MOST_TOKENS_KEPT", embedded.CACHE_BLOCK)
    monkeypatch.setattr(embedded, "_start_runner", starts := Mock(wraps=embedded._start_runner))
    for _ in range(2):
        assert Crew(tasks=[task("Pick a city", output_pydantic=Pick)], llm=TINY).kickoff().pydantic
    assert starts.called


def test_a_gguf_file_like_the_default_model_stops_where_its_schema_ends(tmp_path):
    model = LLM(f"local/{write_random_qwen3(tmp_path / 'random.gguf')}", max_tokens=60)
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
