"""Reads one page's annotations, as PDF readers write them, into marks."""

import ctypes
from collections.abc import Callable, Iterator
from typing import Any, Literal

import pypdfium2.raw as raw  # type: ignore[import-untyped]

from roadcrew.errors import InputError
from roadcrew.render.marks.colours import colour_of
from roadcrew.render.marks.geometry import MAX_POINTS, Mark
from roadcrew.render.marks.layout import Box
from roadcrew.render.marks.outline import Spot, bounds, corners, gap, hull

MAX_MARKS = 100  # on a page
MAX_STROKES = 500  # in one ink annotation
NOTE_REACH = 30.0

Shape = Literal["click", "box", "highlight", "circle"]
SHAPES: dict[int, Shape] = {
    raw.FPDF_ANNOT_TEXT: "click",
    raw.FPDF_ANNOT_FREETEXT: "click",
    raw.FPDF_ANNOT_CARET: "click",
    raw.FPDF_ANNOT_SQUARE: "box",
    raw.FPDF_ANNOT_STAMP: "box",  # Apple's readers save pencil strokes as stamps
    raw.FPDF_ANNOT_CIRCLE: "circle",
    raw.FPDF_ANNOT_INK: "circle",
    raw.FPDF_ANNOT_POLYGON: "circle",
    raw.FPDF_ANNOT_POLYLINE: "circle",
    raw.FPDF_ANNOT_LINE: "circle",
    raw.FPDF_ANNOT_HIGHLIGHT: "highlight",
    raw.FPDF_ANNOT_UNDERLINE: "highlight",
    raw.FPDF_ANNOT_SQUIGGLY: "highlight",
    raw.FPDF_ANNOT_STRIKEOUT: "highlight",
}
# An ellipse, as points on the unit circle.
ROUND = [1j ** (step / 6) for step in range(24)]


def page_marks(page: Any, number: int, to_layout: Callable[[Spot], Spot]) -> list[Mark]:
    marks: list[Mark] = []
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        try:
            marks += _marks(annotation, number, to_layout)
        finally:
            raw.FPDFPage_CloseAnnot(annotation)
        if len(marks) > MAX_MARKS:
            raise InputError(f"Page {number} has over {MAX_MARKS} marks. Send fewer at a time.")
    return _with_notes(marks)


def _marks(annotation: Any, page: int, to_layout: Callable[[Spot], Spot]) -> Iterator[Mark]:
    subtype = raw.FPDFAnnot_GetSubtype(annotation)
    if subtype not in SHAPES or raw.FPDFAnnot_GetFlags(annotation) & raw.FPDF_ANNOT_FLAG_HIDDEN:
        return
    comment, colour = _comment(annotation), _colour(annotation)
    for figure in _figures(annotation, subtype):
        points = tuple(map(to_layout, figure if len(figure) <= MAX_POINTS else hull(figure)[:MAX_POINTS]))
        yield Mark(shape=SHAPES[subtype], page=page, points=points, colour=colour, comment=comment)


def _figures(annotation: Any, subtype: int) -> list[list[Spot]]:
    rect = raw.FS_RECTF()
    raw.FPDFAnnot_GetRect(annotation, rect)
    frame = corners((rect.left, rect.top, rect.right, rect.bottom))
    figures: list[list[Spot]] = []
    if subtype == raw.FPDF_ANNOT_INK:
        if (count := raw.FPDFAnnot_GetInkListCount(annotation)) > MAX_STROKES:
            raise InputError(
                f"A drawing has over {MAX_STROKES} strokes. Circle what to change, and type the comment."
            )
        figures = _joined([_points(raw.FPDFAnnot_GetInkListPath, annotation, n) for n in range(count)])
    elif subtype == raw.FPDF_ANNOT_CIRCLE:
        x, y = (rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2
        figures = [[(x + (rect.right - x) * at.real, y + (rect.top - y) * at.imag) for at in ROUND]]
    elif subtype in (raw.FPDF_ANNOT_POLYGON, raw.FPDF_ANNOT_POLYLINE):
        figures = [_points(raw.FPDFAnnot_GetVertices, annotation)]
    elif SHAPES[subtype] == "highlight":
        figures = [list(_quads(annotation))]
    return [figure for figure in figures if figure] or [frame]


def _points(read: Callable[..., int], *source: Any) -> list[Spot]:
    points = (raw.FS_POINTF * read(*source, None, 0))()
    read(*source, points, len(points))
    return [(point.x, point.y) for point in points]


def _quads(annotation: Any) -> Iterator[Spot]:
    for index in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
        quad = raw.FS_QUADPOINTSF()
        raw.FPDFAnnot_GetAttachmentPoints(annotation, index, quad)
        yield from ((quad.x1, quad.y1), (quad.x2, quad.y2), (quad.x3, quad.y3), (quad.x4, quad.y4))


def _joined(strokes: list[list[Spot]]) -> list[list[Spot]]:
    """Some readers put all the ink on a page in one annotation. Strokes that meet are one figure."""
    figures: list[tuple[Box, list[Spot]]] = []
    for stroke in filter(None, strokes):
        box = bounds(stroke)
        apart = [(other, points) for other, points in figures if gap(other, box) > 3]
        points = [point for other, points in figures if gap(other, box) <= 3 for point in points] + stroke
        figures = [*apart, (bounds(points), points)]
    return [points for _, points in figures]


def _comment(annotation: Any) -> str:
    size = raw.FPDFAnnot_GetStringValue(annotation, b"Contents", None, 0)
    text = ctypes.create_string_buffer(size)
    raw.FPDFAnnot_GetStringValue(
        annotation, b"Contents", ctypes.cast(text, ctypes.POINTER(raw.FPDF_WCHAR)), size
    )
    return " ".join(text.raw[:-2].decode("utf-16-le", "replace").split())


def _colour(annotation: Any) -> str:
    channels = [ctypes.c_uint() for _ in "rgba"]
    if raw.FPDFAnnot_HasKey(annotation, b"C"):
        # The library gives no colour for an annotation with a drawn appearance, so drop that from this copy.
        raw.FPDFAnnot_SetAP(annotation, raw.FPDF_ANNOT_APPEARANCEMODE_NORMAL, None)
        found = raw.FPDFAnnot_GetColor(annotation, raw.FPDFANNOT_COLORTYPE_Color, *channels)
    else:
        found = _drawn_colour(raw.FPDFAnnot_GetObject(annotation, 0), channels)
    return colour_of(*(channel.value for channel in channels[:3])) if found else ""


def _drawn_colour(drawing: Any, channels: list[ctypes.c_uint]) -> bool:
    fills, strokes = ctypes.c_int(), ctypes.c_int()
    if not drawing or not raw.FPDFPath_GetDrawMode(drawing, fills, strokes):
        return False
    return bool(
        (raw.FPDFPageObj_GetStrokeColor if strokes.value else raw.FPDFPageObj_GetFillColor)(
            drawing, *channels
        )
    )


def _with_notes(marks: list[Mark]) -> list[Mark]:
    """Attaches each note beside a drawn mark to that mark, as its comment."""
    drawn = [mark for mark in marks if mark.shape != "click"]
    boxes = [bounds(mark.points) for mark in drawn]
    alone = []
    for note in (mark for mark in marks if mark.shape == "click" and mark.comment):
        left, top, right, bottom = box = bounds(note.points)
        level = [n for n, other in enumerate(boxes) if other[1] <= (top + bottom) / 2 <= other[3]]
        near = level or [
            n for n, other in enumerate(boxes) if gap(other, box) <= NOTE_REACH and not drawn[n].comment
        ]
        if near:
            n = min(near, key=lambda n: gap(boxes[n], box))
            drawn[n] = drawn[n].but(comment=f"{drawn[n].comment} {note.comment}".strip())
        else:
            alone.append(note.but(points=(((left + right) / 2, (top + bottom) / 2),)))
    return sorted([*drawn, *alone], key=lambda mark: bounds(mark.points)[1])
