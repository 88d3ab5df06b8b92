from pathlib import Path

import pytest

from tests.cli.test_run import write
from tests.support.commands import roadcrew, server
from tests.support.model_server import calls, prompt_of

__all__ = ["roadcrew", "server"]

CREW = """{
  // Comments and a trailing comma, as people leave them.
  "agents": ["guide", "clerk"],
  "tasks": [
    {"name": "plan", "description": "Plan {city} from https://a.test/", "agent": "guide"},
    {"name": "price", "description": "Price it for {people}", "agent": "clerk", "context": ["plan"],
     "output_json": {"python": "shapes.Price"}, "output_file": "out/price.json"},
  ],
  "inputs": {"city": "杭州", "people": 2}
}"""
PROJECT = {
    "crew.jsonc": CREW,
    "agents/guide.jsonc": '{"role": "Guide \\ud83d\\ude84", "tools": ["custom:fare", "SerperDevTool"]}',
    "agents/clerk.json": '{"role": "Clerk", "llm": {"model": "small"}, "settings": {"verbose": true}}',
    "shapes.py": "from pydantic import BaseModel\nclass Price(BaseModel):\n    yuan: int",
    "tools/fare.py": """
        from crewai.tools import BaseTool
        class Fare(BaseTool):
            name: str = "fare"
            description: str = "The fare."
            def _run(self, city: str) -> str:
                return f"73 yuan to {city}"
    """,
}


@pytest.mark.parametrize("path", ["tour", "tour/crew.jsonc"])
def test_a_project_runs_with_its_own_tools_classes_and_models(roadcrew, server, path):
    write("tour", PROJECT)
    Path("tour/crew.jsonc").write_text(CREW, encoding="utf-8-sig", newline="\r\n")
    server.replies.extend([calls("fare", city="杭州"), "By train.", {"yuan": 292}])
    outcome = roadcrew("run", path, "-i", "people=4")
    assert outcome.out == Path("tour/out/price.json").read_text() + "\n" == '{"yuan": 292}\n'
    assert "Plan 杭州 from https://a.test/\n\n73 yuan to 杭州" in prompt_of(server.requests[1])
    assert prompt_of(server.requests[0]).startswith("You are Guide 🚄")
    assert "By train.\n\nPrice it for 4" in prompt_of(server.requests[2])
    assert [request["model"] for request in server.requests] == ["test", "test", "small"]
    assert "[Clerk] finished" in outcome.err and "[Guide" not in outcome.err


def test_a_manager_needs_only_a_file_and_pyproject_may_name_the_crew(roadcrew, server):
    crew = """{"agents": ["guide"], "tasks": [{"description": "Go"}],
               "process": "hierarchical", "manager_agent": "clerk"}"""
    write(
        "tour", PROJECT | {"team.jsonc": crew, "pyproject.toml": '[tool.crewai]\ndefinition = "team.jsonc"'}
    )
    server.replies.extend(["Gone.", {"approved": True}])
    assert roadcrew("run", "tour").out == "Gone.\n"
    assert prompt_of(server.requests[1]).startswith("You are Clerk")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("crew.jsonc", CREW.replace('"clerk"],', '"clerk"]'), "crew.jsonc cannot be read: line 4"),
        ("crew.jsonc", CREW.replace('"price"', '"plan"'), "two tasks are named plan"),
        ("crew.jsonc", CREW.replace('"clerk"],', '"cook"],'), "cook.jsonc: No such file"),
        ("crew.jsonc", CREW.replace("shapes.Price", "shapes.Cost"), '"shapes.Cost" names nothing'),
        (
            "crew.jsonc",
            CREW.replace('"name": "price"', '"type": "ConditionalTask"'),
            "ConditionalTask is not",
        ),
        ("crew.jsonc", CREW.replace(', "people": 2', ""), "Missing input: people"),
        ("crew.jsonc", '{"agents": {}}', '"agents" must be a list of names'),
        ("crew.jsonc", "{}" + " " * 200_000, "larger than the limit"),
        ("agents/guide.jsonc", '{"role": "A", "role": "B"}', 'Duplicate key "role"'),
        ("agents/guide.jsonc", '{"role": "A", "settings": {"a2a": true}}', "Agent(a2a=...) is not"),
        ("agents/guide.jsonc", '{"role": "A", "tools": ["custom:map"]}', "needs a file tools/map.py"),
        ("tools/fare.py", "", "must hold one tool, and holds 0"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_project_that_cannot_run_says_why_before_any_call(roadcrew, server, name, text, message):
    write("tour", PROJECT | {name: text})
    outcome = roadcrew("run", "tour")
    assert outcome.code == 2 and message in outcome.err and server.requests == []
