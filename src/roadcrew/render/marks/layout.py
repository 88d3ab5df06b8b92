"""Where everything lies in a guide's PDF. Positions are points from a page's top left; pages count from 1."""

from typing import Literal

from pydantic import Field, FiniteFloat

from roadcrew.world.value import Value

Box = tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat]  # left, top, right, bottom


class Target(Value):
    """A part of a plan.

    item: `id` is the item's; the part is "" (all of it), "why", "photo" or "pin".
    day: `id` is its ISO date; the part is "title", "summary" or "map".
    plan: the part is "title", "summary", "photo" or "map".
    passage: "1.2" is `plan.guides[1].passages[2]`.
    section: "budget", "packing", "choice" and so on.
    """

    kind: Literal["item", "day", "plan", "passage", "section"]
    id: str = ""
    part: str = ""


class Region(Value):
    """An item's heading line also has a region, with the part "name". A mark on it means the whole item."""

    target: Target
    page: int
    box: Box
    minor: bool = False  # a transfer's thin row, which a mark round its neighbour often takes in


class Layout(Value):
    plan_id: str
    version: int
    width: FiniteFloat = Field(gt=0)
    height: FiniteFloat = Field(gt=0)
    pages: int
    regions: tuple[Region, ...]  # in reading order
