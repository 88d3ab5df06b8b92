"""The examples and the manual's code, run against a loopback model. This proves that they run, no more."""

import json
import re
import shutil
from pathlib import Path

import pytest

from tests.support.commands import roadcrew, server
from tests.support.model_server import calls, prompt_of
from tests.support.services import services
from tests.support.storyteller import Storyteller
from tests.tools.conftest import site

__all__ = ["roadcrew", "server", "services", "site"]

ROOT = Path(__file__).resolve().parents[1]
ARGUMENTS = {"calculator": {"expression": "1860 / 31 + 45"}, "web_search": {"query": "tea"}}


def sample(schema, definitions):
    """The simplest value that a JSON schema allows."""
    if "$ref" in schema:
        return sample(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return sample(schema["anyOf"][0], definitions)
    if "enum" in schema or "const" in schema:
        return schema.get("const") or schema["enum"][0]
    if schema["type"] == "object":
        return {name: sample(field, definitions) for name, field in schema.get("properties", {}).items()}
    if schema["type"] == "array":
        return [sample(schema["items"], definitions)] * schema.get("minItems", 1)
    return {"string": "Sample", "boolean": True, "integer": 1, "number": 1}[schema["type"]]


def obliging(body):
    """Tries search and the calculator once each, then answers in the shape asked for, quoting the results."""
    results = [message["content"] for message in body["messages"] if message["role"] == "tool"]
    offered = [
        tool["function"]["name"] for tool in body.get("tools", ()) if tool["function"]["name"] in ARGUMENTS
    ]
    if untried := offered[len(results) :]:
        return calls(untried[0], **ARGUMENTS[untried[0]])
    if schema := body.get("response_format", {}).get("json_schema", {}).get("schema"):
        return json.dumps(sample(schema, schema.get("$defs")))
    return " ".join([prompt_of(body).partition(".")[0] + ".", *results])


@pytest.fixture(autouse=True)
def surroundings(server, site, monkeypatch):
    server.respond = obliging
    monkeypatch.setenv("SEARXNG_URL", site.url)
    site.serve("/search", {"results": [{"title": "Tea", "url": "https://tea.test/", "content": "Longjing"}]})


EXPECTED = {
    "sequential.py": "Sample\nSample\n",
    "hierarchical.py": "Treasurer: You are Treasurer. 105\n",
    "consensus.py": "You are ",
    "autonomous.py": ": You are ",
    "trip_crew.py": "You are Concierge. Tea\nhttps://tea.test/\nLongjing 105\n",
    "yaml_crew": "You are Treasurer. 105\n",
}


@pytest.mark.parametrize("example", sorted(path.name for path in ROOT.glob("examples/[a-z]*")))
def test_an_example_runs_to_its_answer(roadcrew, example):
    outcome = roadcrew("run", ROOT / "examples" / example)
    assert outcome.code == 0, outcome.err
    assert EXPECTED[example] in outcome.out


@pytest.mark.parametrize("page", ["crews.md", "flows.md", "models.md", "tools.md", "crewai.md"])
def test_the_code_on_a_page_runs_from_top_to_bottom(roadcrew, page):
    blocks = re.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / "docs" / page).read_text(encoding="utf-8"))
    Path("page.py").write_text("\n".join(blocks), encoding="utf-8")
    shutil.copy(ROOT / "tests/tools/mcp_server.py", "server.py")
    outcome = roadcrew("run", "page.py")
    assert outcome.code == 0, outcome.err
    assert blocks


FIRST_MANUAL = dict(
    re.findall(
        r"(?ms)^## (\S+)\s+```python\n(.*?)^```", (ROOT / "tests/first_release.txt").read_text("utf-8")
    )
)


@pytest.mark.parametrize("page", FIRST_MANUAL)
def test_the_code_in_the_first_releases_manual_still_runs(roadcrew, server, request, page):
    if page == "docs/story.md":
        teller = Storyteller()
        server.respond = lambda body: teller.reply_to(prompt_of(body))
    if page == "docs/lunch.md":  # It asks the live sources.
        request.getfixturevalue("services")
    Path("page.py").write_text(FIRST_MANUAL[page], encoding="utf-8")
    shutil.copy(ROOT / "tests/tools/mcp_server.py", "server.py")
    outcome = roadcrew("run", "page.py")
    assert outcome.code == 0, outcome.err
