"""Writes a plan's guide to a folder."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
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
    """Writes plan.json, plan.pdf and so on, each whole or not at all. Returns their paths by format.

    Where the folder holds another plan's files, they go into a folder inside it, named by the plan's id.
    A marked PDF of this plan is kept, as plan.marked-1.pdf.
    """
    if _holds_another(plan, Path(out_dir)):
        out_dir = Path(out_dir, plan.id)
    paths = {name: Path(out_dir) / f"plan.{name}" for name in formats}
    if unknown := paths.keys() - WRITERS.keys():
        raise InputError(f"There is no format {min(unknown)!r}. Choose from {', '.join(FORMATS)}.")
    artwork = artwork or Artwork()
    for name, path in paths.items():
        content = WRITERS[name](plan, artwork)
        try:
            if name == "pdf":
                _keep_if_marked(path)
            _replace(path, content)
        except OSError as error:
            remedy = "Close it if it is open, or choose" if path.is_file() else "Choose"
            raise InputError(f"Cannot write {path}: {error.strerror}. {remedy} another folder.") from error
    return paths


def _holds_another(plan: Plan, folder: Path) -> bool:
    """Whether the folder has another plan's files. Every format but GPX bears its plan's id."""
    for name in ("json", "md", "html", "ics", "pdf"):
        if (path := folder / f"plan.{name}").is_file():
            text = _pdf_text(path) if name == "pdf" else path.read_text("utf-8", "replace")
            return (f'"id": "{plan.id}"' if name == "json" else plan.id) not in text
    return False


def _pdf_text(path: Path) -> str:
    from roadcrew.render.marks.document import opened

    try:
        with opened(path.read_bytes()) as document:
            return " ".join(page.get_textpage().get_text_range() for page in document)
    except InputError:
        return ""


def _keep_if_marked(path: Path) -> None:
    if not path.is_file():
        return
    from roadcrew.render.marks.annotations import page_marks
    from roadcrew.render.marks.document import opened

    with suppress(InputError), opened(path.read_bytes()) as document:
        if not any(page_marks(page, number, lambda spot: spot) for number, page in enumerate(document, 1)):
            return
    path.rename(next(kept for n in count(1) if not (kept := path.with_suffix(f".marked-{n}.pdf")).exists()))


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{token_hex(4)}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
