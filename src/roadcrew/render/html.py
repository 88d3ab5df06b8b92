"""The guide as one web page that needs no other file and no network. Only its own script may run."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from roadcrew.render.artwork import Artwork
from roadcrew.render.maps import cover_map, day_map, map_svg
from roadcrew.render.theme import theme
from roadcrew.render.view import view_of
from roadcrew.trip.plan import Plan


def to_html(plan: Plan, artwork: Artwork | None = None) -> str:
    artwork = artwork or Artwork()
    view = view_of(plan, artwork)
    page = _templates().get_template("guide.html")
    script = (files(__package__) / "templates" / "today.js").read_text("utf-8")
    return page.render(
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        view=view,
        theme=theme(plan.tone),
        cover=_inline(artwork.cover(view.photo.url)) if view.photo else map_svg(cover_map(plan, artwork)),
        maps=[map_svg(day_map(plan, index, artwork)) for index in range(len(plan.days))],
        photos={url: _inline(jpeg) for url, jpeg in artwork.usable_photos.items()},
    )


@cache
def _templates() -> Environment:
    loader = PackageLoader("roadcrew.render")
    return Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )


def _inline(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
