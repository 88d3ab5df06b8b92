"""Finds room on a map for pins and their names, so that none hides another."""

from collections.abc import Iterator, Sequence
from math import cos, dist, sin, tau
from unicodedata import east_asian_width

from roadcrew.render.maps.projection import Box

PIN_RADIUS = 7.0
LABEL_SIZE = 6.8
LONGEST_LABEL = 92.0

Spot = tuple[float, float]


def spread(spots: Sequence[Spot], within: Box) -> list[Spot]:
    """Each spot, or the nearest free position to it."""
    placed: list[Spot] = []
    left, top, right, bottom = within
    for spot in spots:
        free = (
            (x, y)
            for x, y in _outwards(spot)
            if left <= x <= right
            and top <= y <= bottom
            and all(dist((x, y), other) >= 2 * PIN_RADIUS + 2 for other in placed)
        )
        placed.append(next(free, spot))
    return placed


def _outwards(spot: Spot) -> Iterator[Spot]:
    yield spot
    for radius in range(4, 160, 4):
        for step in range(16):
            yield spot[0] + radius * cos(tau * step / 16), spot[1] + radius * sin(tau * step / 16)


def text_width(text: str) -> float:
    """The width of a label in either script, slightly overestimated."""
    ems = (1.0 if east_asian_width(char) in "WFA" else 0.66 if char.isupper() else 0.53 for char in text)
    return LABEL_SIZE * sum(ems)


def shortened(name: str) -> str:
    name = name.replace("（", "(").split("(")[0].strip() or name
    if text_width(name) <= LONGEST_LABEL:
        return name
    name = name[:40]
    while text_width(f"{name}…") > LONGEST_LABEL:
        name = name[:-1]
    return f"{name.rstrip()}…"


def label_box(
    text: str, spot: Spot, gap: float, taken: Sequence[Box], route: Sequence[Spot], size: Spot
) -> Box | None:
    """The free side of a spot that covers least of the route, or None if every side is taken."""
    (x, y), wide, high = spot, text_width(text) + 3, LABEL_SIZE + 3
    slant = gap * 0.85
    corners = [
        (x + gap, y - high / 2),
        (x - gap - wide, y - high / 2),
        (x - wide / 2, y + gap),
        (x - wide / 2, y - gap - high),
        (x + slant, y + slant),
        (x + slant, y - slant - high),
        (x - slant - wide, y + slant),
        (x - slant - wide, y - slant - high),
        *((min(max(x - wide / 2, 3), size[0] - wide - 3), top) for top in (y + gap, y - gap - high)),
    ]
    free = [
        box
        for left, top in corners
        if 2 <= left <= size[0] - wide - 2 and 2 <= top <= size[1] - high - 2
        if not any(overlap(box := (left, top, left + wide, top + high), other) for other in taken)
    ]
    near = [(a, b) for a, b in route if abs(a - x) < gap + wide and abs(b - y) < gap + high]
    return min(
        free, key=lambda box: sum(box[0] < a < box[2] and box[1] < b < box[3] for a, b in near), default=None
    )


def around(spot: Spot, radius: float) -> Box:
    return spot[0] - radius, spot[1] - radius, spot[0] + radius, spot[1] + radius


def overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
