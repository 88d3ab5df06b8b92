"""Writes a plan's guide to a folder."""

from collections.abc import Callable, Iterable
from pathlib import Path
from secrets import token_hex

from roadcrew import render
from roadcrew.errors import InputError
from roadcrew.render.artwork import Artwork
from roadcrew.trip.plan import Plan

# Through the package, so that a format's libraries load only if it is asked for.
WRITERS: dict[str, Callable[[Plan, Artwork], bytes]] = {
    "json": lambda plan, _: f"{plan.model_dump_json(indent=2)}\n".encode(),
    "md": lambda plan, _: render.to_markdown(plan).encode(),
    "html": lambda plan, artwork: render.to_html(plan, artwork).encode(),
    "pdf": lambda plan, artwork: render.to_pdf(plan, artwork),
    "ics": lambda plan, _: render.to_ics(plan).encode(),
    "gpx": lambda plan, _: render.to_gpx(plan).encode(),
}
FORMATS = tuple(WRITERS)


def write_guide(
    plan: Plan, out_dir: str | Path, artwork: Artwork | None = None, formats: Iterable[str] = FORMATS
) -> dict[str, Path]:
    """Writes plan.json, plan.pdf and so on, each whole or not at all. Returns their paths by format."""
    paths = {name: Path(out_dir) / f"plan.{name}" for name in formats}
    if unknown := paths.keys() - WRITERS.keys():
        raise InputError(f"There is no format {min(unknown)!r}. Choose from {', '.join(FORMATS)}.")
    artwork = artwork or Artwork()
    for name, path in paths.items():
        content = WRITERS[name](plan, artwork)
        try:
            _replace(path, content)
        except OSError as error:
            remedy = "Close it if it is open, or choose" if path.is_file() else "Choose"
            raise InputError(f"Cannot write {path}: {error.strerror}. {remedy} another folder.") from error
    return paths


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{token_hex(4)}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
