"""Works out the cover's map from the plan alone."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from math import ceil
from statistics import median

from roadcrew.render.artwork import Artwork
from roadcrew.render.maps.drawing import DayMap, Label, Pin, curve, pulled_in, spread_pins
from roadcrew.render.maps.placing import PIN_RADIUS, around, label_box, shortened, text_width
from roadcrew.render.maps.projection import Box, Projection
from roadcrew.render.view.days import place_name, stop_numbers
from roadcrew.render.view.sections import pressing_warnings
from roadcrew.render.view.words import ViewWords, one_line
from roadcrew.trip.plan import Plan
from roadcrew.world.geo import Located, Point, distance_km

COVER_WIDTH = 595.3


def cover_height(plan: Plan) -> float:
    """What the cover's words leave for its picture, going by how many lines they take."""
    warnings = pressing_warnings(plan)
    notes = [*warnings, *(wish.reason + wish.remedy for wish in plan.unmet), plan.summary]
    lines = sum(ceil(text_width(note) / 400) for note in notes) + len(plan.days)
    headings = 1 + bool(warnings) + bool(plan.unmet)
    room = 565 - 17 * lines - 48 * headings
    return min(room, 470) if room >= 190 else max(230, min(440 - 17 * len(plan.days), 380))


def cover_frame(plan: Plan) -> Projection:
    """The cover map's projection. In one city, a far day trip is drawn at the edge."""
    width, height = COVER_WIDTH, cover_height(plan)
    places: list[Located] = [item.place for _, item in plan.walk("sight") if item.place]
    if len({day.city.name for day in plan.days}) > 1:
        places = []
    elif places:
        centre = Point(median(place.lat for place in places), median(place.lon for place in places))
        reach = max(3.0, 4 * median(distance_km(centre, place) for place in places))
        places = [place for place in places if distance_km(centre, place) <= reach]
    points = places or [day.city for day in plan.days]
    return Projection.fit(points, (100, 76, width - 100, height - 36), width, height)


def cover_map(plan: Plan, artwork: Artwork | None = None) -> DayMap:
    """The whole trip: a thread through each day's sights, with the day's number on the best known.

    A trip to several cities shows the cities alone, since at that scale each one's sights are a blot.
    """
    frame, words = cover_frame(plan), ViewWords(plan)
    within = (50, 58, frame.width - 50, frame.height - 22)
    tours_cities = len({day.city.name for day in plan.days}) > 1
    pins = list(_city_pins(plan, frame, within, words)) if tours_cities else []
    route, lesser = [], []
    for number, day in enumerate(() if tours_cities else plan.days, 1):
        numbers = stop_numbers(day)
        sights = {numbers[item.id]: item.place for item in day.items if item.place and item.kind == "sight"}
        spots = [pulled_in(frame, place, within) for place in sights.values()]
        route += [curve(a, b, False) for a, b in pairwise(spots)]
        best = max(sights.values(), key=lambda place: place.fame, default=None)
        for (stop, place), (x, y) in zip(sights.items(), spots, strict=True):
            name = shortened(place_name(place, words))
            if (x, y) != frame.project(place):
                name += f" · {words.distance(distance_km(frame, place))}"
            if place is best or len(plan.days) == 1:
                mark = stop if len(plan.days) == 1 else str(number)
                pins.append(Pin(id="", number=mark, kind="sight", name=name, x=x, y=y, spot=(x, y)))
            else:
                lesser.append((place.fame, name, (x, y)))
    moves = [(a.city, b.city) for a, b in pairwise(plan.days) if a.city.name != b.city.name]
    route += [curve(pulled_in(frame, a, within), pulled_in(frame, b, within), True) for a, b in moves]
    pins = spread_pins(pins, within)
    dots = [spot for _, _, spot in lesser]
    key = (frame.width - 120, frame.height - 14, frame.width - 44, frame.height - 4)
    labels = [Label(text=words("pins_are_days"), box=key, faint=True)] if len(plan.days) > 1 and pins else []
    taken = [key, (0, 0, frame.width, 40), *(around((pin.x, pin.y), PIN_RADIUS) for pin in pins)]
    line = [stretch.at(step / 8) for stretch in route for step in range(9)]
    wanted = [(pin.name, (pin.x, pin.y), False) for pin in pins]
    wanted += [(name, spot, True) for _, name, spot in sorted(lesser, reverse=True)[:14]]
    for name, spot, faint in wanted:
        gap, avoided = (4, [around(dot, 2) for dot in dots]) if faint else (PIN_RADIUS + 2, [])
        if box := label_box(name, spot, gap, [*taken, *avoided], line, (frame.width, frame.height)):
            taken.append(box)
            labels.append(Label(text=name, box=box, faint=faint))
    return DayMap(
        width=frame.width,
        height=frame.height,
        tone=plan.tone,
        is_cover=True,
        title=words("map"),
        scenery=artwork.scenery(frame.bounds).paths(frame) if artwork and artwork.has_streets else {},
        route=tuple(route),
        pins=tuple(pins),
        dots=tuple(dots),
        labels=tuple(labels),
        scale_bar=0,
    )


def _city_pins(plan: Plan, frame: Projection, within: Box, words: ViewWords) -> Iterator[Pin]:
    for city, stay in groupby(enumerate(plan.days, 1), lambda numbered: numbered[1].city):
        numbers, days = zip(*stay, strict=True)
        sights = [item.place for day in days for item in day.items if item.place and item.kind == "sight"]
        best = sorted(sights, key=lambda place: -place.fame)[:1]
        name = " · ".join([shortened(one_line(city.name)), *(shortened(place_name(p, words)) for p in best)])
        x, y = spot = pulled_in(frame, city, within)
        yield Pin(id="", number=str(numbers[0]), kind="sight", name=name, x=x, y=y, spot=spot)
