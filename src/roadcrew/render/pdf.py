"""The guide as a PDF, set by Typst. All text reaches the template as JSON, so none of it is ever markup."""

import json
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typst

from roadcrew.render.artwork import Artwork
from roadcrew.render.fonts import fonts, printable
from roadcrew.render.maps import DayMap, cover_map, day_map, map_svg
from roadcrew.render.maps.cover import cover_height
from roadcrew.render.theme import theme
from roadcrew.render.view import view_of
from roadcrew.trip.plan import Plan

TEMPLATES = ("guide.typ", "parts.typ", "day.typ", "sections.typ")
CROWDED_LINES, LOW_MAP = 18, 140


def to_pdf(plan: Plan, artwork: Artwork | None = None) -> bytes:
    """The same plan and artwork give the same bytes. The file carries its own layout: see `layout_of`."""
    artwork = artwork or Artwork()
    view = view_of(plan, artwork)
    pictures = [row.photo for day in view.days for row in day.rows]
    pictures += [entry.photo for section in view.guides for entry in section.entries]
    shown = dict.fromkeys(picture.url for picture in pictures if picture)
    photos = {url: f"photo-{n}.jpg" for n, url in enumerate(shown)}
    sources = {name: (files("roadcrew.render") / "templates" / name).read_bytes() for name in TEMPLATES}
    sources |= {name: artwork.usable_photos[url] for url, name in photos.items()}

    def add_map(name: str, drawn: DayMap) -> dict[str, Any]:
        sources[name] = map_svg(drawn, lettered=False).encode()
        return {"file": name, **drawn.model_dump(include={"width", "height", "title", "pins", "labels"})}

    if view.photo:
        sources["cover.jpg"] = artwork.cover(view.photo.url)
    drawings = {
        "cover": None if view.photo else add_map("cover.svg", cover_map(plan, artwork)),
        "cover_height": cover_height(plan),
        "maps": [add_map(f"day-{n}.svg", _fitted_map(plan, n, artwork)) for n in range(len(plan.days))],
    }
    data = _printable({"view": view.model_dump(), **drawings}) | {"photos": photos, "theme": theme(plan.tone)}
    sources["guide.json"] = json.dumps(data).encode()
    with TemporaryDirectory(prefix="roadcrew-") as folder:
        for name, content in sources.items():
            Path(folder, name).write_bytes(content)
        return typst.compile(Path(folder, TEMPLATES[0]), root=Path(folder), font_paths=fonts())


def _printable(value: Any) -> Any:
    match value:
        case str():
            return printable(value)
        case dict():
            return {key: part if key == "url" else _printable(part) for key, part in value.items()}
        case list() | tuple():
            return [_printable(part) for part in value]
    return value


def _fitted_map(plan: Plan, index: int, artwork: Artwork) -> DayMap:
    """Lowers a day's map where that saves a page."""
    items = plan.days[index].items
    lines = sum(1 + len(item.tips) + bool(item.pause) + (item.kind == "journey") for item in items)
    if lines < CROWDED_LINES and any(item.kind in ("sight", "meal") for item in items):
        return day_map(plan, index, artwork)
    return day_map(plan, index, artwork, height=LOW_MAP)
