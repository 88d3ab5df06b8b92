"""Tools for agents, and the plain functions under them. Each loads when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from roadcrew.tools.addresses import PrivateAddressError
    from roadcrew.tools.arithmetic import calculate
    from roadcrew.tools.folder import Folder
    from roadcrew.tools.pages import Page, read_page
    from roadcrew.tools.passages import best_passages
    from roadcrew.tools.search import ImageResult, SearchResult, WebSearch

__all__ = [
    "Folder",
    "ImageResult",
    "Page",
    "PrivateAddressError",
    "SearchResult",
    "WebSearch",
    "best_passages",
    "calculate",
    "read_page",
]

_MODULES = {
    "addresses": ["PrivateAddressError"],
    "arithmetic": ["calculate"],
    "folder": ["Folder"],
    "pages": ["Page", "read_page"],
    "passages": ["best_passages"],
    "search": ["ImageResult", "SearchResult", "WebSearch"],
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
