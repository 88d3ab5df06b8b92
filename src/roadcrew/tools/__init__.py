"""Tools for agents, and the plain functions under them. Each loads when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from roadcrew.tools.addresses import PrivateAddressError
    from roadcrew.tools.arithmetic import calculate
    from roadcrew.tools.builtin import CalculatorTool, ReadFileTool, ReadPageTool, SearchTool, WriteFileTool
    from roadcrew.tools.folder import Folder
    from roadcrew.tools.mcp import MCPServer
    from roadcrew.tools.pages import Page, read_image, read_page
    from roadcrew.tools.passages import best_passages
    from roadcrew.tools.search import ImageResult, SearchResult, WebSearch

__all__ = [
    "CalculatorTool",
    "Folder",
    "ImageResult",
    "MCPServer",
    "Page",
    "PrivateAddressError",
    "ReadFileTool",
    "ReadPageTool",
    "SearchResult",
    "SearchTool",
    "WebSearch",
    "WriteFileTool",
    "best_passages",
    "calculate",
    "read_image",
    "read_page",
]

_MODULES = {
    "addresses": ["PrivateAddressError"],
    "arithmetic": ["calculate"],
    "builtin": ["CalculatorTool", "ReadFileTool", "ReadPageTool", "SearchTool", "WriteFileTool"],
    "folder": ["Folder"],
    "mcp": ["MCPServer"],
    "pages": ["Page", "read_image", "read_page"],
    "passages": ["best_passages"],
    "search": ["ImageResult", "SearchResult", "WebSearch"],
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
