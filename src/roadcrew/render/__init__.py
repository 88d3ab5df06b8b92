"""One view of a plan in every format, and the way back from a mark on a page to the plan's items."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from roadcrew.render.artwork import Artwork
    from roadcrew.render.files import FORMATS, write_guide
    from roadcrew.render.gather import gather_artwork
    from roadcrew.render.gpx import to_gpx
    from roadcrew.render.html import to_html
    from roadcrew.render.ics import to_ics
    from roadcrew.render.maps import DayMap, day_map, map_svg
    from roadcrew.render.markdown import to_markdown
    from roadcrew.render.marks.colours import colour_name, colours_named
    from roadcrew.render.marks.geometry import Caught, Mark, resolve
    from roadcrew.render.marks.layout import Layout, Region, Target
    from roadcrew.render.marks.pages import marked_images, page_image
    from roadcrew.render.marks.reading import Marked, layout_of, read_marked
    from roadcrew.render.pdf import to_pdf
    from roadcrew.render.terminal import to_terminal
    from roadcrew.render.view import GuideView, view_of

__all__ = [
    "FORMATS",
    "Artwork",
    "Caught",
    "DayMap",
    "GuideView",
    "Layout",
    "Mark",
    "Marked",
    "Region",
    "Target",
    "colour_name",
    "colours_named",
    "day_map",
    "gather_artwork",
    "layout_of",
    "map_svg",
    "marked_images",
    "page_image",
    "read_marked",
    "resolve",
    "to_gpx",
    "to_html",
    "to_ics",
    "to_markdown",
    "to_pdf",
    "to_terminal",
    "view_of",
    "write_guide",
]

_MODULES = {
    "artwork": ("Artwork",),
    "files": ("FORMATS", "write_guide"),
    "gather": ("gather_artwork",),
    "gpx": ("to_gpx",),
    "html": ("to_html",),
    "ics": ("to_ics",),
    "maps": ("DayMap", "day_map", "map_svg"),
    "markdown": ("to_markdown",),
    "marks.colours": ("colour_name", "colours_named"),
    "marks.geometry": ("Caught", "Mark", "resolve"),
    "marks.layout": ("Layout", "Region", "Target"),
    "marks.pages": ("marked_images", "page_image"),
    "marks.reading": ("Marked", "layout_of", "read_marked"),
    "pdf": ("to_pdf",),
    "terminal": ("to_terminal",),
    "view": ("GuideView", "view_of"),
}


def __getattr__(name: str) -> Any:
    """Each format's libraries load when it is first used."""
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
