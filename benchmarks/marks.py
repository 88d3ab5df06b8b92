"""How often a generated mark resolves to exactly the item that it was aimed at.

Marks are aimed by the text on the page, not by the layout record, and go through a real annotated PDF.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import cos, sin, tau
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium

from benchmarks.marks_pen import Spot, Stroke, annotate
from benchmarks.pdf_plans import DATA, real_plan, with_test_cards
from roadcrew.render import to_pdf
from roadcrew.render.artwork import Artwork
from roadcrew.render.fonts import printable
from roadcrew.render.marks.geometry import resolve
from roadcrew.render.marks.reading import layout_of, read_marked
from roadcrew.render.view import view_of
from roadcrew.trip.plan import Plan

Box = tuple[float, float, float, float]


class Stop(NamedTuple):
    id: str
    page: int
    name: Box  # the first line of its name
    words: Box  # from its time to the end of its facts


class Case(NamedTuple):
    kind: str
    strokes: list[Stroke]
    meant: set[str]


def stops_on_the_page(pdf: bytes, plan: Plan, artwork: Artwork) -> list[Stop]:
    """Finds each stop as a reader would: its time, then its name, then the link that ends it."""
    document = pdfium.PdfDocument(pdf)
    letters = [
        (char, number, (left, height - top, right, height - bottom))
        for number, page in enumerate(document, 1)
        for height, text in [(page.get_height(), page.get_textpage())]
        for index in range(text.count_chars())
        for char in text.get_text_range(index, 1).strip()
        for left, bottom, right, top in [text.get_charbox(index)]
    ]
    document.close()
    everything, cursor, stops = "".join(char for char, _, _ in letters), 0, []

    def box(found: Sequence[tuple[str, int, Box]]) -> Box:
        lefts, tops, rights, bottoms = zip(*(where for _, _, where in found), strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)

    for row in (row for day in view_of(plan, artwork).days for row in day.rows if row.number):
        lead, name = (
            "".join(printable(text).split()) for text in (row.time + row.until + row.number, row.name)
        )
        start = everything.index(lead + name, cursor)
        cursor = everything.index("↗", start) + 1
        title = letters[start + len(lead) :][: len(name)]
        first_line = [letter for letter in title if letter[2][1] < title[0][2][3]]
        stops.append(Stop(row.id, letters[start][1], box(first_line), box(letters[start:cursor])))
    return stops


def loop(rng: random.Random, box: Box, turns: float = 1.08) -> list[Spot]:
    """A hand's ellipse in that box: off-centre, tilted and wobbly."""
    left, top, right, bottom = box
    wide, high = (right - left) / 2, (bottom - top) / 2
    x, y = left + wide * rng.uniform(0.88, 1.12), top + high * rng.uniform(0.88, 1.12)
    start, phase, tilt = rng.uniform(0, tau), rng.uniform(0, tau), rng.uniform(-0.04, 0.04)
    points = []
    for step in range(int(60 * turns)):
        angle = start + tau * step / 60
        wobble = 1 + 0.07 * sin(3 * angle + phase) + rng.gauss(0, 0.02)
        across = wide * wobble * cos(angle)
        points.append((x + across, y + high * wobble * sin(angle) + across * tilt))
    return points


def cases(rng: random.Random, stops: Sequence[Stop]) -> Iterator[Case]:
    """Every kind in turn, for ever."""

    def grown(box: Box, least: float, most: float) -> Box:
        left, top, right, bottom = (rng.uniform(least, most) for _ in range(4))
        return box[0] - 2 * left, box[1] - top, box[2] + 2 * right, box[3] + bottom

    def touching(stop: Stop) -> Box:
        """Over the transfers on either side, and up to 6 points into the next stops."""
        others = [other.words for other in stops if other.page == stop.page]
        left, top, right, bottom = grown(stop.words, 6, 14)
        above = [box[3] for box in others if 0 < stop.words[1] - box[3] < 60]
        below = [box[1] for box in others if 0 < box[1] - stop.words[3] < 60]
        top = max(above) - rng.uniform(0, 6) if above else top
        return left, top, right, min(below) + rng.uniform(0, 6) if below else bottom

    def inside(box: Box) -> list[Spot]:
        x, y = rng.uniform(box[0], box[2]), rng.uniform(box[1], box[3])
        return [(x - 9, y - 9), (x + 9, y + 9)]

    def underline(box: Box) -> list[Spot]:
        return [(box[0] + (box[2] - box[0]) * n / 12, box[3] + 2 + rng.gauss(0, 0.8)) for n in range(13)]

    def ends(box: Box) -> list[Spot]:
        return [box[:2], box[2:]]

    drawings: dict[str, tuple[str, Callable[[Stop], list[Spot]]]] = {
        "wobbly circle": ("Ink", lambda stop: loop(rng, grown(stop.words, 0, 14))),
        "circle round the name": ("Ink", lambda stop: loop(rng, grown(stop.name, 4, 18))),
        "open circle": ("Ink", lambda stop: loop(rng, grown(stop.words, 0, 14), rng.uniform(0.6, 0.9))),
        "touching neighbours": ("Ink", lambda stop: loop(rng, touching(stop))),
        "box": ("Square", lambda stop: ends(grown(stop.words, -4, 16))),
        "ellipse": ("Circle", lambda stop: ends(grown(rng.choice([stop.words, stop.name]), 3, 16))),
        "highlight": ("Highlight", lambda stop: ends(grown(stop.name, 0, 3))),
        "underline": ("Ink", lambda stop: underline(stop.name)),
        "note": ("Text", lambda stop: inside(stop.words)),
    }
    breaks = [(a, b) for a, b in pairwise(stops) if a.page < b.page]
    within_a_day = [(a, b) for a, b in breaks if b.words[1] < 120]
    while True:
        for kind, (subtype, draw) in drawings.items():
            stop = rng.choice(stops)
            yield Case(kind, [Stroke(subtype, stop.page, draw(stop), text="change this")], {stop.id})
        if breaks:
            yield across_a_break(rng, *rng.choice(within_a_day or breaks))


def across_a_break(rng: random.Random, last: Stop, first: Stop) -> Case:
    """One loop that runs off the foot of a page. Where the day goes on, it takes in the next stop too."""
    height, goes_on = 841.89, first.words[1] < 120
    foot = height + (first.words[3] + rng.uniform(6, 16) if goes_on else rng.uniform(0, 30))
    top = last.words[1] - rng.uniform(8, 20)
    left, right = last.words[0] - rng.uniform(5, 25), max(last.words[2], first.words[2]) + rng.uniform(5, 25)
    # So tall a loop is drawn as two caps and straight sides, not as an ellipse.
    upper = [p for p in loop(rng, (left, top, right, top + 90)) if p[1] < top + 45]
    lower = [
        (x, y - height) for x, y in loop(rng, (left, foot - 90, right, foot)) if y > max(foot - 45, height)
    ]
    strokes = [Stroke("Ink", last.page, [(left, height), *sorted(upper), (right, height)])]
    strokes.append(Stroke("Ink", last.page + 1, [(left, 0), *sorted(lower), (right, 0)]))
    if goes_on:
        return Case("across a page break", strokes, {last.id, first.id})
    return Case("off the foot of a page", strokes, {last.id})


def trial(plan: Plan, artwork: Artwork, count: int, seed: int) -> Iterator[tuple[Case, set[str]]]:
    """Each case with the items that it caught. A case's marks are told from the rest by their text."""
    pdf = to_pdf(plan, artwork)
    layout = layout_of(pdf)
    drawn = cases(random.Random(seed), stops_on_the_page(pdf, plan, artwork))
    chosen = [next(drawn) for _ in range(count)]
    # Notes go on a copy of their own, or they would rightly be read as comments on the other marks.
    for notes in (True, False):
        batch = {str(n): case for n, case in enumerate(chosen) if (case.kind == "note") == notes}
        strokes = [stroke._replace(text=n) for n, case in batch.items() for stroke in case.strokes]
        marks = read_marked(annotate(pdf, strokes)).marks
        for n, case in batch.items():
            caught = [resolve(mark, layout) for mark in marks if mark.comment == n]
            yield case, {target.id for one in caught for target in one.targets}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    guides = [
        ("beijing", "zh", 7),
        ("hangzhou", "en", 7),
        ("shanghai", "zh", 3),
        ("beijing", "en", 4),
        ("hangzhou", "zh", 14),
    ]
    tried, right = Counter[str](), Counter[str]()
    for n, (city, language, days) in enumerate(guides):
        plan = real_plan(options.data, city, language, days, packed=n > 1)
        plan, artwork = with_test_cards(plan) if n % 2 else (plan, Artwork())
        for case, caught in trial(plan, artwork, 100, options.seed * len(guides) + n):
            tried[case.kind] += 1
            right[case.kind] += caught == case.meant
    for kind in tried:
        print(f"{kind:24}{right[kind]:4} / {tried[kind]}")
    print(f"{'all':24}{right.total():4} / {tried.total()}  {right.total() / tried.total():.1%}")


if __name__ == "__main__":
    main()
