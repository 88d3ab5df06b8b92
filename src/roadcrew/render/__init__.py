"""One view of a plan in every format. docs/guide.md describes them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from roadcrew.render.files import write_guide
    from roadcrew.render.gpx import to_gpx
    from roadcrew.render.html import to_html
    from roadcrew.render.ics import to_ics
    from roadcrew.render.markdown import to_markdown
    from roadcrew.render.pdf import to_pdf
    from roadcrew.render.terminal import to_terminal

__all__ = ["to_gpx", "to_html", "to_ics", "to_markdown", "to_pdf", "to_terminal", "write_guide"]


def __getattr__(name: str) -> Any:
    """Each format's libraries load when it is first used."""
    if name in __all__:
        module = "files" if name == "write_guide" else name.removeprefix("to_")
        return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
