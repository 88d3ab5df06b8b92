"""Works out a day's map from the plan alone."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import dist
from statistics import fmean
from typing import Literal

from roadcrew.render.artwork import Artwork
from roadcrew.render.maps.placing import (
    PIN_RADIUS,
    Spot,
    around,
    label_box,
    overlap,
    shortened,
    spread,
    text_width,
)
from roadcrew.render.maps.projection import Box, Projection
from roadcrew.render.view.days import place_name, stop_numbers
from roadcrew.render.view.words import ViewWords, one_line
from roadcrew.trip.plan import Day, Plan, Tone
from roadcrew.world.geo import Located, Point, distance_km
from roadcrew.world.leg import Leg
from roadcrew.world.value import Value

DAY_SIZE = (290.0, 196.0)
EDGE = PIN_RADIUS + 4
# A hotel or a station that would shrink the map by more than this is shown at its edge instead.
MOST_SHRINK = 2.2


class Pin(Value):
    id: str  # of the item; empty where the day only starts or ends, and on the cover
    number: str
    kind: Literal["sight", "meal", "hotel", "fixed"]
    name: str
    hollow: bool = False  # an area, or unverified
    x: float
    y: float
    spot: Spot  # where the place is: the pin may have stepped aside
    at: Point | None = None  # and where on the globe, on a day's map


class Label(Value):
    text: str
    box: Box
    faint: bool = False


class Curve(Value):
    """A curve from one stop to the next. It does not claim to follow the streets."""

    start: Spot
    bend: Spot
    end: Spot
    dotted: bool  # a walk; on the cover, the way to the next city
    ends: tuple[Point, Point] | None = None  # on the globe, on a day's map

    def at(self, t: float) -> Spot:
        spot = (
            (1 - t) ** 2 * complex(*self.start)
            + 2 * t * (1 - t) * complex(*self.bend)
            + t * t * complex(*self.end)
        )
        return spot.real, spot.imag


class DayMap(Value):
    width: float
    height: float
    tone: Tone
    is_cover: bool = False
    title: str
    scenery: dict[str, str]
    route: tuple[Curve, ...]
    pins: tuple[Pin, ...]
    dots: tuple[Spot, ...]  # other days' sights, to get one's bearings by
    labels: tuple[Label, ...]
    scale_bar: float


def day_frame(day: Day, width: float = DAY_SIZE[0], height: float = DAY_SIZE[1]) -> Projection:
    within = (36, 26, width - 36, height - 32)
    ends = [end for leg in _drawn_legs(day) for end in (leg.start, leg.end)]
    points: list[Located] = [item.place for item in day.items if item.place and item.kind != "hotel"]
    points = points or [*ends, *(item.place for item in day.items if item.place)] or [day.city]
    frame = closest = Projection.fit(points, within, width, height)
    for end in ends:
        wider = Projection.fit([*points, end], within, width, height)
        if wider.scale * MOST_SHRINK >= closest.scale:
            frame, points = wider, [*points, end]
    return frame


def day_map(
    plan: Plan,
    index: int,
    artwork: Artwork | None = None,
    *,
    width: float = DAY_SIZE[0],
    height: float = DAY_SIZE[1],
) -> DayMap:
    """The map of `plan.days[index]`, in drawing units that are points in the PDF."""
    day, words = plan.days[index], ViewWords(plan)
    frame = day_frame(day, width, height)
    within = (EDGE, EDGE, width - EDGE, height - EDGE - 14)
    pins = spread_pins(list(_pins(day, frame, within, words)), within)
    route = [
        curve(pulled_in(frame, leg.start, within), pulled_in(frame, leg.end, within), leg.mode == "walk").but(
            ends=(Point(leg.start.lat, leg.start.lon), Point(leg.end.lat, leg.end.lon))
        )
        for leg in _drawn_legs(day)
    ]
    km = frame.round_km(width / 4.5)
    key = f"{words.distance(km)}\u3000↑{words('north')}"
    labels = [
        Label(
            text=key,
            box=(km * frame.scale + 13, height - 15.5, km * frame.scale + 13 + text_width(key), height - 5.7),
            faint=True,
        )
    ]
    taken = [(0, height - 18, km * frame.scale + 70, height), *(around((p.x, p.y), PIN_RADIUS) for p in pins)]
    line = [stretch.at(step / 14) for stretch in route for step in range(15)]

    def name(text: str, spot: Spot, gap: float, faint: bool) -> bool:
        if box := label_box(text, spot, gap, taken, line, (width, height)):
            taken.append(box)
            labels.append(Label(text=text, box=box, faint=faint))
        return bool(box)

    for pin in sorted(pins, key=lambda pin: pin.kind != "sight"):
        name(pin.name, (pin.x, pin.y), PIN_RADIUS + 1.5, False)
    dots: list[Spot] = []
    others = [item.place for other, item in plan.walk("sight") if item.place and other is not day]
    for place in sorted(others, key=lambda place: -place.fame):
        x, y = spot = frame.project(place)
        clear = all(dist(spot, busy) > 18 for busy in (*line, *dots, *((pin.x, pin.y) for pin in pins)))
        clear = clear and not any(overlap(around(spot, 3), box) for box in taken)
        inside = within[0] < x < within[2] and within[1] < y < within[3]
        if len(dots) < 4 and inside and clear and name(shortened(place_name(place, words)), spot, 3, True):
            dots.append(spot)
            taken.append(around(spot, 2))
    return DayMap(
        width=width,
        height=height,
        tone=plan.tone,
        title=words("map_of", title=words("day", n=index + 1)),
        scenery=artwork.scenery(day_frame(day).bounds).paths(frame)
        if artwork and artwork.has_streets
        else {},
        route=tuple(route),
        pins=tuple(pins),
        dots=tuple(dots),
        labels=tuple(labels),
        scale_bar=km * frame.scale,
    )


def _drawn_legs(day: Day) -> list[Leg]:
    """The day's transfers, less those in a city where it only catches a train; or else its journey."""
    stages = [
        list(items) for aboard, items in groupby(day.items, lambda item: item.kind == "journey") if not aboard
    ]
    shown = [items for items in stages if any(item.place for item in items)] or stages[:1]
    transfers = [item.leg for items in shown for item in items if item.leg]
    return transfers or [item.leg for item in day.items if item.leg]


def _pins(day: Day, frame: Projection, within: Box, words: ViewWords) -> Iterator[Pin]:
    numbers = stop_numbers(day)
    visits = [item.place for item in day.items if item.place and item.kind != "hotel"]

    def pin(point: Located, name: str, **fields: object) -> Pin:
        x, y = spot = pulled_in(frame, point, within)
        name = shortened(name)
        if visits and spot != frame.project(point):
            name += f" · {words.distance(min(distance_km(point, place) for place in visits))}"
        return Pin.model_validate(
            {"name": name, "x": x, "y": y, "spot": spot, "at": (point.lat, point.lon), **fields}
        )

    pinned: list[Located] = []
    for item in day.items:
        if place := item.place:
            pinned.append(place)
            hollow = place.standing != "sourced"
            yield pin(
                place,
                place_name(place, words),
                id=item.id,
                number=numbers[item.id],
                kind=item.kind,
                hollow=hollow,
            )
    for leg in _drawn_legs(day):
        for end in (leg.start, leg.end):
            if all(distance_km(end, other) > 0.02 for other in pinned):
                pinned.append(end)
                yield pin(end, one_line(end.name), id="", number="•", kind="hotel", hollow=True)


def spread_pins(pins: Sequence[Pin], within: Box) -> list[Pin]:
    spots = spread([pin.spot for pin in pins], within)
    return [pin.but(x=x, y=y) for pin, (x, y) in zip(pins, spots, strict=True)]


def pulled_in(frame: Projection, point: Located, within: Box) -> Spot:
    """Where the point is drawn, or where the way to it leaves the map."""
    x, y = frame.project(point)
    left, top, right, bottom = within
    dx, dy = x - frame.x, y - frame.y
    beyond = max(dx / ((right if dx > 0 else left) - frame.x), dy / ((bottom if dy > 0 else top) - frame.y))
    return (x, y) if beyond <= 1 else (frame.x + dx / beyond, frame.y + dy / beyond)


def curve(start: Spot, end: Spot, dotted: bool) -> Curve:
    """Bent to one side, so that the way there and the way back stay apart."""
    x, y = fmean((start[0], end[0])), fmean((start[1], end[1]))
    bend = (x + (end[1] - start[1]) * 0.14, y - (end[0] - start[0]) * 0.14)
    return Curve(start=start, bend=bend, end=end, dotted=dotted)
