"""Coffee, tea and sweets are no meals, so a wish for them is met by a tip beside one sight a day."""

from collections.abc import Iterator, Sequence

from roadcrew.trip.plan import Day, Item
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.words import Words
from roadcrew.world.categories import serves
from roadcrew.world.geo import distance_km
from roadcrew.world.hours import open_intervals
from roadcrew.world.place import Place

DETOUR_KM = 0.4
BREAK_MINUTES = 20


def treat_on(day: Day, shortlists: Sequence[Shortlist]) -> tuple[Item, Place] | None:
    """The sight that has a wished-for café nearest to it, open when the visit ends; and that café."""

    def within_reach() -> Iterator[tuple[float, Item, Place]]:
        for place in (place for one in shortlists if one.city == day.city for place in one.treats):
            for item in day.items:
                if (
                    item.kind == "sight"
                    and item.place
                    and (km := distance_km(item.place, place)) <= DETOUR_KM
                ):
                    hours = open_intervals(place.hours, day.date, day.city)
                    if hours is None:
                        yield km + DETOUR_KM, item, place
                    elif any(opens <= item.end.minutes <= closes - BREAK_MINUTES for opens, closes in hours):
                        yield km, item, place

    best = min(within_reach(), key=lambda found: found[0], default=None)
    return best and best[1:]


def with_treat(day: Day, shortlists: Sequence[Shortlist], wishes: Sequence[str], words: Words) -> Day:
    """A tip from an earlier version goes, since its sight may have moved."""
    opening, found = words("treat_opening"), treat_on(day, shortlists)

    def tipped(item: Item) -> Item:
        tips = [tip for tip in item.tips if not tip.startswith(opening)]
        if found and found[0] is item and item.place:
            place = found[1]
            kind = next(words.label(wish) for wish in wishes if serves(place, wish))
            metres = max(50, int(round(1000 * distance_km(item.place, place), -1)))
            tips.append(opening + words("treat", name=words.name(place), kind=kind, metres=metres))
        return item.but(tips=tuple(tips))

    return day.but(items=tuple(map(tipped, day.items)))
