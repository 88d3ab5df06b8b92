"""Decides what a mark caught, by geometry alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field, FiniteFloat

from roadcrew.render.marks.layout import Box, Layout, Region, Target
from roadcrew.render.marks.outline import Spot, area, bounds, clip, corners, gap, hull
from roadcrew.world.value import Value

MAX_POINTS = 10_000
CLICK_REACH = 46.0  # a little over the page's margin, where notes are left
INNER_PARTS = ("name", "why", "photo")


class Mark(Value):
    """`points` holds a box's two corners, or the pointer's path. Below a page, y runs on to the next."""

    shape: Literal["click", "box", "highlight", "circle"]
    page: int = Field(ge=1)
    points: tuple[tuple[FiniteFloat, FiniteFloat], ...] = Field(min_length=1, max_length=MAX_POINTS)
    colour: str = ""  # a key of data/colours.yaml, such as "red"
    comment: str = ""


class Caught(Value):
    """What a mark means, in reading order. It is empty if the mark lies on blank paper."""

    mark: Mark
    targets: tuple[Target, ...]
    regions: tuple[Region, ...]  # to light up

    @property
    def item_ids(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(target.id for target in self.targets if target.kind == "item"))


@dataclass(frozen=True)
class Touch:
    """How a mark overlaps one region."""

    region: Region
    area: float
    share: float  # of the region's area
    span: float  # of its height
    width: float


def resolve(mark: Mark, layout: Layout) -> Caught:
    left, top, right, bottom = extent = bounds(mark.points)
    # Pages lie one under another, measured from the top of the mark's own.
    placed = [
        (region, _moved(region.box, (region.page - mark.page) * layout.height)) for region in layout.regions
    ]
    if mark.shape == "click" or max(right - left, bottom - top) < 4:
        regions = _clicked(((left + right) / 2, (top + bottom) / 2), placed)
    else:
        outline = _outline(mark)
        reach = bounds(outline)
        touches = [
            t for region, box in placed if gap(box, reach) == 0 and (t := _touch(outline, region, box))
        ]
        if touches:
            regions = _caught(touches, mark.shape == "highlight")
        else:  # A tick in the margin points at something; a loop round blank paper does not.
            regions = _nearest(extent, placed) if right - left <= CLICK_REACH else []
    chosen = tuple(region for region in layout.regions if any(region is one for one in regions))
    return Caught(mark=mark, targets=tuple(dict.fromkeys(region.target for region in chosen)), regions=chosen)


def _outline(mark: Mark) -> list[Spot]:
    outline = hull(corners(bounds(mark.points)) if mark.shape == "box" else mark.points)
    left, top, right, bottom = bounds(outline)
    if area(outline) >= 4 * max(right - left, bottom - top):
        return outline
    # A mere line. A highlighter's lies on the words; a pen's lies on or under them.
    above, below = (3, 3) if mark.shape == "highlight" else (7, 1)
    return hull(corner for x, y in outline for corner in corners((x - 1, y - above, x + 1, y + below)))


def _touch(outline: Sequence[Spot], region: Region, box: Box) -> Touch | None:
    inside = clip(outline, box)
    if not (covered := area(inside)) > 0.01:
        return None
    left, top, right, bottom = bounds(inside)
    return Touch(region, covered, covered / _size(box), (bottom - top) / (box[3] - box[1]), right - left)


def _caught(touches: list[Touch], is_highlight: bool) -> list[Region]:
    pins = [t.region for t in touches if t.region.target.part == "pin" and t.share >= 0.5]
    blocks = [t for t in touches if t.region.target.part != "pin" and not _is_inner(t.region)]
    if not blocks:
        return [max(touches, key=lambda t: t.area).region]
    inner = {(t.region.target.id, t.region.target.part): t for t in touches if _is_inner(t.region)}

    def named(block: Touch) -> bool:
        name = inner.get((block.region.target.id, "name"))
        return name is not None and (name.share >= 0.6 or (is_highlight and name.span >= 0.5))

    # A stop is likelier meant than the transfer beside it, and likelier still if its name is taken in.
    main = max(blocks, key=lambda t: t.area * (0.45 if t.region.minor else 1.6 if named(t) else 1))
    if main.region.target.part == "map" and pins and main.share < 0.6:
        return pins

    def also(block: Touch) -> bool:
        if block.region.minor and not main.region.minor:
            return False
        if block.region.target.kind != main.region.target.kind:
            return block.share >= 0.7
        alongside = block.span >= 0.7 and block.area >= 0.22 * main.area and block.width >= 0.55 * main.width
        return (
            alongside
            or block.share >= 0.7
            or (named(block) and (is_highlight or block.area >= 0.6 * main.area))
        )

    meant = [block for block in blocks if block is main or also(block)]
    if len(meant) == 1 and main.region.target.kind == "item" and not named(main):
        for part in ("photo", "why"):
            touch = inner.get((main.region.target.id, part))
            if touch and touch.area >= 0.5 * main.area and main.share < 0.75:
                return [touch.region]
    return [block.region for block in meant]


def _clicked(spot: Spot, placed: Sequence[tuple[Region, Box]]) -> list[Region]:
    point = (*spot, *spot)
    under = [region for region, box in placed if gap(box, point) == 0 and region.target.part != "name"]
    return [min(under, key=lambda region: _size(region.box))] if under else _nearest(point, placed)


def _nearest(extent: Box, placed: Sequence[tuple[Region, Box]]) -> list[Region]:
    middle = (extent[1] + extent[3]) / 2

    def near() -> Iterator[tuple[float, Region]]:
        for region, box in placed:
            if not _is_inner(region) and region.target.part != "pin" and gap(box, extent) <= CLICK_REACH:
                # In the margin, being level with something says more than being close to it.
                off_level = max(box[1] - middle, middle - box[3], 0)
                yield gap(box, extent) + 2 * off_level + 8 * region.minor, region

    return [region for _, region in sorted(near(), key=lambda pair: pair[0])[:1]]


def _is_inner(region: Region) -> bool:
    return region.target.kind == "item" and region.target.part in INNER_PARTS


def _moved(box: Box, down: float) -> Box:
    return box[0], box[1] + down, box[2], box[3] + down


def _size(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])
