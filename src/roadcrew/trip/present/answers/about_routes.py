"""How to get from one place to another."""

from collections.abc import Iterator, Sequence

from roadcrew.trip.plan import Item
from roadcrew.trip.present.answers.about_stops import days_near, ride, span
from roadcrew.trip.present.answers.query import Query
from roadcrew.world.geo import distance_km
from roadcrew.world.leg import LocalMode
from roadcrew.world.place import Place
from roadcrew.world.travel import local_move

WALKABLE_KM = 1.2


def route(query: Query) -> Iterator[str]:
    """Describes the way between two places or to one, or all rides of a day or of a kind."""
    ends = [*(item.place for item in query.items if item.place), *query.others]
    rides = [item for _, day in query.numbered_days() for item in day.items if item.leg]
    if query.kind == "hotel" and len(ends) < 2:
        ends[:0] = [
            item.place for _, item in query.plan.walk("hotel") if item.place and item.place not in ends
        ][:1]
    if len(ends) > 1:
        yield _between(query, ends[0], ends[1], rides)
    elif ends:
        there = [one for one in rides if one.leg and distance_km(one.leg.end, ends[0]) < 0.01]
        beds = [item.place for _, item in query.plan.walk("hotel") if item.place]
        if there:
            yield ride(query, there[0])
        elif beds:
            yield _between(query, min(beds, key=lambda bed: distance_km(bed, ends[0])), ends[0], ())
    elif query.items or query.days or query.kind != "transfer":
        chosen = query.items or [
            one for one in rides if one.kind == query.kind or (query.days and not query.kind)
        ]
        yield from (ride(query, item) for item in chosen or rides if chosen or item.kind == "journey")


def _between(query: Query, start: Place, end: Place, rides: Sequence[Item]) -> str:
    for item in rides:
        if item.leg and any(
            distance_km(item.leg.start, a) + distance_km(item.leg.end, b) < 0.01
            for a, b in ((start, end), (end, start))
        ):
            return ride(query, item)
    if end.ride and not start.ride:
        how, name = end.ride.text(query.words.language), query.words.short_name(end)
        return query.say("day_trip", name=name, how=how, length=span(query, end.ride.minutes))
    km, city = distance_km(start, end), days_near(query, end)[0].city
    modes: tuple[LocalMode, ...] = ("walk",) if km <= WALKABLE_KM else ("transit", "taxi")
    ways = (
        query.say("way", mode=query.say(mode), length=span(query, local_move(mode, km, city)[0]))
        for mode in modes
    )
    one, other = map(query.words.short_name, (start, end))
    return query.say("apart", one=one, other=other, km=f"{km:.1f}", ways=query.words.listing(ways, "or"))
