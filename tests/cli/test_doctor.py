import os
import re

import pytest

from roadcrew.models.presets import presets
from tests.support.commands import roadcrew, server
from tests.support.model_server import Fails
from tests.tools.conftest import site

__all__ = ["roadcrew", "server", "site"]


@pytest.fixture(autouse=True)
def no_providers(monkeypatch):
    for preset in presets().values():
        for name in {*preset.key_variables, *preset.url_variables} & os.environ.keys():
            monkeypatch.delenv(name)


def statuses(outcome):
    rows = (re.split("  +", line) for line in outcome.out.splitlines())
    return {(area, name): status for area, name, status, _ in rows}


def test_the_chosen_model_is_asked_and_offline_sources_are_not(roadcrew, server):
    server.replies.append("OK")
    outcome = roadcrew("doctor", "--offline")
    found = statuses(outcome)
    assert (outcome.code, found["model", "openai/test"], found["store", "SQLite"]) == (0, "ok", "ok")
    assert found["search", "duckduckgo"] == "skipped"
    assert {status for (area, name), status in found.items() if area == "source" and name != "contact"} == {
        "skipped"
    }
    assert "deepseek (DEEPSEEK_API_KEY)" in outcome.out


def test_a_refused_key_fails_the_check_and_is_not_printed(roadcrew, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "a-wrong-key-123")
    server.replies.append(Fails(401, "a-wrong-key-123 is wrong"))
    outcome = roadcrew("doctor")
    assert (outcome.code, statuses(outcome)["model", "openai/test"]) == (1, "failed")
    assert "OPENAI_API_KEY" in outcome.out and "a-wrong-key-123" not in outcome.out


@pytest.mark.parametrize(("code", "status"), [(200, "ok"), (401, "failed"), (404, "unknown")])
def test_each_provider_with_a_key_is_asked_for_its_models(roadcrew, site, monkeypatch, code, status):
    monkeypatch.setenv("DEEPSEEK_API_KEY", "k")
    monkeypatch.setenv("DEEPSEEK_BASE_URL", site.url)
    site.serve("/models", {"data": []}, status=code)
    assert statuses(roadcrew("doctor", "--offline", "--model", "none"))["provider", "deepseek"] == status
    assert [seen.headers["authorization"] for seen in site.seen] == ["Bearer k"]


def test_an_embedded_model_is_looked_for_but_not_downloaded(roadcrew):
    assert "downloaded when first used" in roadcrew("doctor", "--model", "local/nobody/nothing").out
    assert roadcrew("doctor", "--model", "local/./missing.gguf").code == 1
