"""Convex outlines, and how much of a box they cover."""

from collections.abc import Iterable, Sequence

from roadcrew.render.marks.layout import Box

Spot = tuple[float, float]


def hull(points: Iterable[Spot]) -> list[Spot]:
    """The convex hull. It closes an open circle and smooths a wobbly one."""
    ordered = sorted(set(points))
    outline: list[Spot] = []
    for sweep in (ordered, ordered[::-1]):
        half: list[Spot] = []
        for point in sweep:
            while len(half) > 1 and _turn(half[-2], half[-1], point) <= 0:
                half.pop()
            half.append(point)
        outline += half[:-1]
    return outline or ordered


def area(outline: Sequence[Spot]) -> float:
    return abs(sum(_turn((0, 0), outline[n - 1], point) for n, point in enumerate(outline))) / 2


def bounds(points: Sequence[Spot]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def corners(box: Box) -> list[Spot]:
    left, top, right, bottom = box
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def gap(a: Box, b: Box) -> float:
    """Zero if they touch."""
    return abs(complex(max(a[0] - b[2], b[0] - a[2], 0), max(a[1] - b[3], b[1] - a[3], 0)))


def clip(outline: Sequence[Spot], box: Box) -> list[Spot]:
    """The part of a convex outline that lies in the box."""
    inside = list(outline)
    for axis, edge, sign in ((0, box[0], 1), (1, box[1], 1), (0, box[2], -1), (1, box[3], -1)):
        points, inside = inside, []
        for n, b in enumerate(points):
            a = points[n - 1]
            a_in, b_in = sign * (a[axis] - edge) >= 0, sign * (b[axis] - edge) >= 0
            if a_in != b_in:
                t = (edge - a[axis]) / (b[axis] - a[axis])
                inside.append((a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1])))
            if b_in:
                inside.append(b)
    return inside


def _turn(origin: Spot, a: Spot, b: Spot) -> float:
    return (a[0] - origin[0]) * (b[1] - origin[1]) - (a[1] - origin[1]) * (b[0] - origin[0])
