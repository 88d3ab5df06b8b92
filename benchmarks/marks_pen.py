"""Draws on a PDF as readers do. It writes with pypdf, which shares no code with what reads the marks."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    NumberObject,
    TextStringObject,
)

Spot = tuple[float, float]


class Stroke(NamedTuple):
    subtype: str  # Ink, Circle, Square, Highlight, Text...
    page: int
    points: Sequence[Spot]  # from the page's top left
    colour: tuple[float, ...] = (1, 0, 0)
    text: str = ""


def numbers(values: Sequence[float]) -> ArrayObject:
    return ArrayObject(FloatObject(value) for value in values)


def annotation(stroke: Stroke, height: float) -> DictionaryObject:
    xs, ys = [x for x, _ in stroke.points], [height - y for _, y in stroke.points]
    left, bottom, right, top = min(xs), min(ys), max(xs), max(ys)
    fields = {
        "/Type": NameObject("/Annot"),
        "/Subtype": NameObject(f"/{stroke.subtype}"),
        "/Rect": numbers([left, bottom, right, top]),
        "/F": NumberObject(4),  # shown in print
        "/C": numbers(stroke.colour),
        "/Contents": TextStringObject(stroke.text),
    }
    if stroke.subtype == "Ink":
        fields["/InkList"] = ArrayObject([numbers([n for point in zip(xs, ys, strict=True) for n in point])])
    if stroke.subtype in ("Highlight", "Underline", "StrikeOut"):
        fields["/QuadPoints"] = numbers([left, top, right, top, left, bottom, right, bottom])
    return DictionaryObject({NameObject(key): value for key, value in fields.items()})


def annotate(pdf: bytes, strokes: Sequence[Stroke]) -> bytes:
    writer = PdfWriter(clone_from=BytesIO(pdf))
    for stroke in strokes:
        height = float(writer.pages[stroke.page - 1].mediabox.height)
        writer.add_annotation(stroke.page - 1, annotation(stroke, height))
    return saved(writer)


def saved(writer: PdfWriter) -> bytes:
    writer.write(file := BytesIO())
    return file.getvalue()
