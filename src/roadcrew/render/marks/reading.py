"""Reads a guide that has come back from a PDF reader: which plan it shows, and what was drawn on it."""

import ctypes
import re
from collections.abc import Callable
from contextlib import closing
from typing import Any, Literal

import pypdfium2.raw as raw  # type: ignore[import-untyped]
from pydantic import ValidationError

from roadcrew.errors import InputError
from roadcrew.render.marks.annotations import page_marks
from roadcrew.render.marks.document import is_pdf, opened
from roadcrew.render.marks.geometry import Mark
from roadcrew.render.marks.layout import Layout
from roadcrew.render.marks.outline import Spot
from roadcrew.render.marks.pages import screenshot
from roadcrew.world.value import Value

ATTACHMENT = "roadcrew-layout.json"
MAX_LAYOUT_BYTES = 2_000_000
KEYWORD = re.compile(r"roadcrew:(\S+):(\d{1,9})")

# The foot of every page, as templates/guide.typ sets it, and where its two parts begin.
STAMP = re.compile(r"Roadcrew (\S+) v(\d{1,9})")
FOLIO = re.compile(r"p\.([1-9]\d{0,3})/\d+")
STAMP_AT, FOLIO_AT = complex(44, 818), complex(526, 818)
PAGE_WIDTH = 595.28


class Marked(Value):
    # flat: a PDF with no annotations, though marks may have been flattened into it. image: a screenshot.
    kind: Literal["annotated", "flat", "image"]
    plan_id: str | None = None  # None if the file does not say
    version: int | None = None
    marks: tuple[Mark, ...] = ()
    layout: Layout | None = None  # None if the reader dropped it: render that version again


def layout_of(pdf: bytes) -> Layout:
    with opened(pdf) as document:
        if layout := _layout(document):
            return layout
    raise InputError("This PDF does not record where its items lie. Use the PDF that Roadcrew wrote.")


def read_marked(content: bytes) -> Marked:
    """Marks are given in the guide's own pages and positions, even if pages were turned, scaled or cut."""
    if not is_pdf(content):
        screenshot(content).close()
        return Marked(kind="image")
    with opened(content) as document:
        layout = _layout(document)
        named = KEYWORD.search(document.get_metadata_value("Keywords"))
        marks: list[Mark] = []
        for index in range(len(document)):
            with closing(document[index]) as page:
                stamp, number, to_layout = _bearings(page, index)
                found = page_marks(page, number, to_layout)
            if stamp and marks and found and named and stamp.groups() != named.groups():
                raise InputError(
                    "The PDF has marks on pages of different plans or versions. Send one at a time."
                )
            if stamp and (found or not named):
                named = stamp
            marks += found
    plan_id, version = (named[1], int(named[2])) if named else (None, None)
    return Marked(
        kind="annotated" if marks else "flat",
        plan_id=plan_id,
        version=version,
        marks=tuple(marks),
        layout=layout if layout and (layout.plan_id, layout.version) == (plan_id, version) else None,
    )


def _layout(document: Any) -> Layout | None:
    for index in range(document.count_attachments()):
        attachment = document.get_attachment(index)
        size = ctypes.c_ulong()
        if attachment.get_name() == ATTACHMENT and raw.FPDFAttachment_GetFile(attachment, None, 0, size):
            try:
                return (
                    Layout.model_validate_json(bytes(attachment.get_data()))
                    if 0 < size.value <= MAX_LAYOUT_BYTES
                    else None
                )
            except ValidationError:
                return None
    return None


def _bearings(page: Any, index: int) -> tuple[re.Match[str] | None, int, Callable[[Spot], Spot]]:
    """The page's stamp, its number in the guide, and the way from its coordinates to the layout's."""
    with closing(page.get_textpage()) as words:
        text = words.get_text_range()
        stamp, folio = (next(reversed(list(pattern.finditer(text))), None) for pattern in (STAMP, FOLIO))
        if stamp and folio and (origin := _origin(words, stamp)) != (end := _origin(words, folio)):
            number, corner, turn = int(folio[1]), STAMP_AT, (FOLIO_AT - STAMP_AT) / (end - origin)
        else:
            left, _, right, top = page.get_mediabox()
            number, corner, origin, turn = index + 1, 0j, complex(left, -top), PAGE_WIDTH / (right - left)

    def to_layout(spot: Spot) -> Spot:
        moved = corner + (complex(spot[0], -spot[1]) - origin) * turn
        return round(moved.real, 2), round(moved.imag, 2)

    return stamp, number, to_layout


def _origin(words: Any, found: re.Match[str]) -> complex:
    """Where the match's first letter stands, with y running down."""
    utf16_index = len(found.string[: found.start()].encode("utf-16-le")) // 2
    x, y = ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetCharOrigin(words, raw.FPDFText_GetCharIndexFromTextIndex(words, utf16_index), x, y)
    return complex(x.value, -y.value)
