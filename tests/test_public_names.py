"""These names are promised. Adding one is a decision, and removing one breaks somebody's program."""

from importlib import import_module

import pytest

from roadcrew.compat.imports import crewai_names
from roadcrew.tables import table

PROMISED = {
    "roadcrew": """Agent AgentStep BaseTool Crew CrewOutput Dissent Event LimitReached Limits LLM Process Run
        RunCancelled ScriptedModel Task TaskContext TaskError TaskOutput tool""",
    "roadcrew.models": """ContextOverflow LLM Message Model Reply Request ScriptedModel TextSink ToolCall
        ToolSpec UnexpectedCall Usage WeightsUnavailable resolve_model""",
    "roadcrew.tools": """CalculatorTool Folder ImageResult MCPServer Page PrivateAddressError ReadFileTool
        ReadPageTool SearchResult SearchTool WebSearch WriteFileTool best_passages calculate read_image
        read_page""",
}


@pytest.mark.parametrize("package", PROMISED)
def test_a_package_exports_what_is_promised_and_no_more(package):
    module = import_module(package)
    assert set(module.__all__) == set(PROMISED[package].split())
    assert all(getattr(module, name) for name in module.__all__)


def test_compat_holds_every_name_that_an_unchanged_program_can_import():
    compat = import_module("roadcrew.compat")
    with crewai_names():
        importable = {
            name for path in table("roadcrew.compat", "modules") for name in vars(import_module(path))
        }
    assert set(compat.__all__) - importable == {"UnsupportedError"}
    assert {name for name in importable if name[0].isupper()} - set(compat.__all__) == {"BaseAgent"}
