"""What each sight is worth to one party, in one season. A city's leading ones are worth 1 or more."""

from collections import Counter
from collections.abc import Iterator, Sequence

from roadcrew.trip.brief import Request
from roadcrew.trip.research.hints import hinted_at
from roadcrew.trip.research.party import Party
from roadcrew.world.categories import classify, is_outdoor, serves
from roadcrew.world.joining import TABLE_ROW
from roadcrew.world.notes import SightNote
from roadcrew.world.place import Place
from roadcrew.world.survey import Survey

# The worth of the first sight of each of the notes' ranks, and the step down to the next.
BY_RANK = {1: (2.1, 0.13), 2: (0.38, 0.008), 3: (0.13, 0.002)}
HALF_WORTH_RANK = 12  # with no notes, the sight of this rank is worth half of the most famous
UNNOTED = 0.14  # the most for a sight that the notes pass over
HANDPICKED = 20  # a table of no more sights is the user's own choice
OBSCURE, EMBLEM = 0.22, 0.85  # fame
INTEREST_BOOST, PEAK_BOOST, CHILDREN_BOOST = 1.6, 1.4, 1.7
LIKED, NOT_LIKED = {1: 0.3, 2: 0.65, 3: 0.5}, 0.8  # added, by rank, for serving an interest; kept, for not
NICHE_LIFT = 0.16  # a minor sight in the notes may be there for children
OUT_OF_FLOWER = 0.35
SAME_KIND_AGAIN = 0.92
TOO_COLD_TO_SWIM, TOO_HOT_TO_WALK = 20, 33  # °C
MOST_WEIGHED = 400
FOR_CHILDREN = ("theme_park", "amusement", "zoo", "aquarium", "water_park")
DULL_FOR_CHILDREN = ("art", "residence", "revolutionary", "shopping", "nightlife")


class Tastes:
    def __init__(self, request: Request, survey: Survey, sights: Sequence[Place]) -> None:
        self._request, self._notes, self._party = request, survey.notes, Party.of(request)
        self._months = {date.month for date in request.dates} or {request.start.month}
        tea = ("tea",) if "teahouse" in request.cuisines else ()
        baths = () if {"sauna", "spa", "hot_spring"}.isdisjoint(request.interests) else ("baths",)
        has_no_hills = "mountain" in request.interests and not any(serves(p, "mountain") for p in sights)
        self._wished = tuple(dict.fromkeys((*request.interests, *tea, *baths, *["nature"] * has_no_hills)))
        liked = (p for p in sights[MOST_WEIGHED:] if any(serves(p, kind) for kind in self._wished))
        self._sights = [*sights[:MOST_WEIGHED], *liked]
        tagged = (
            sum(not set(self._wished).isdisjoint(_tagged(p)) for p in sights[:400]) if self._wished else 0
        )
        self._hinted = hinted_at(request, self._sights)
        self._trusts_tags = tagged >= max(8, 2 * (request.days or 0))

    def served_by(self, place: Place) -> tuple[str, ...]:
        """The wished interests that a place serves, by its tags alone if the source tags well."""
        if self._trusts_tags and not place.note:
            return tuple(interest for interest in self._wished if interest in _tagged(place))
        return tuple(interest for interest in self._wished if serves(place, interest))

    def ranked(self) -> Iterator[tuple[Place, float]]:
        rows = [place for place in self._sights if TABLE_ROW.fullmatch(place.source)] if self._notes else []
        handpicked = set(map(id, rows)) if len(rows) <= HANDPICKED else set()
        before: Counter[object] = Counter()  # of its rank, and of its kind
        for place in self._sights:
            rank, kind, interests = (
                place.note and place.note.rank,
                place.categories[:1],
                self.served_by(place),
            )
            if rank:
                first, step = BY_RANK[rank]
                worth = max(first - step * before[rank], 0.6 * first)
            else:
                # In a city with few sights, a plaque may rank high and still be no reason to go out.
                worth = min(1.0, (place.fame / OBSCURE) ** 2 + 0.05) / (1 + before[None] / HALF_WORTH_RANK)
                worth *= 1.0 if interests or place.fame >= EMBLEM else SAME_KIND_AGAIN ** min(5, before[kind])
                worth *= UNNOTED if self._notes else 1 + 0.8 / (1 + before[None] / 2) ** 2
            before.update((rank, kind))
            if id(place) in handpicked:
                worth = max(worth, 0.9)
            if interests or id(place) in self._hinted:
                worth = (
                    worth + LIKED[rank] if rank else worth * (2.2 if self._notes else INTEREST_BOOST) + 0.1
                )
            elif self._wished:
                worth *= NOT_LIKED
            yield place, self._for_the_party(place, worth) * self._in_season(place)

    def _for_the_party(self, place: Place, worth: float) -> float:
        request, note = self._request, place.note
        is_for_children = any(kind in place.categories for kind in FOR_CHILDREN)
        if request.children and note and serves(place, "family"):
            worth = CHILDREN_BOOST * worth + NICHE_LIFT
        elif request.children and not is_for_children:
            worth *= (
                0.2
                if "nightlife" in place.categories[:2]
                else 0.7
                if place.categories[:1] and place.categories[0] in DULL_FOR_CHILDREN
                else 1.0
            )
        elif request.children:
            worth *= 1.3
        elif is_for_children and {"family", *FOR_CHILDREN}.isdisjoint(request.interests):
            is_for_everyone = (
                note.rank == 1 if note else place.fame >= EMBLEM and place.categories[0] == "zoo"
            )
            worth *= (
                1.0
                if is_for_everyone and not (note is None and self._notes)
                else 0.15
                if request.seniors
                else 0.3
            )
        if note.strenuous if note else place.categories[:1] == ("mountain",):
            is_essential = bool(note and note.rank == 1)
            if self._party.walks_little:
                worth *= 0.6 if is_essential else 0.0
            elif self._party.tires_easily and not is_essential:
                worth *= 0.4
        return worth

    def _in_season(self, place: Place) -> float:
        note = place.note
        if note and note.months and self._months.isdisjoint(note.months):
            return 0.0
        share = PEAK_BOOST if note and not self._months.isdisjoint(_peak(note)) else 1.0
        if note and note.peak and note.rank > 1 and "flowers" in note.kinds[:2] and share == 1:
            return OUT_OF_FLOWER
        high = max(self._notes.highs[month - 1] for month in self._months) if self._notes else None
        is_cold = high < TOO_COLD_TO_SWIM if high is not None else self._is_winter(place)
        if is_cold and place.categories[:1] in (("coast",), ("water_park",), ("flowers",)) and share == 1:
            return 0.7 if note and note.rank == 1 else 0.4 if place.categories[0] != "water_park" else 0.05
        is_sweltering = high is not None and high >= TOO_HOT_TO_WALK and is_outdoor(place)
        return share * (0.85 if is_sweltering and not (note and note.when in ("dusk", "night")) else 1.0)

    def _is_winter(self, place: Place) -> bool:
        return abs(place.lat) > 27 and self._months <= (
            {11, 12, 1, 2, 3} if place.lat > 0 else {5, 6, 7, 8, 9}
        )


def _tagged(place: Place) -> tuple[str, ...]:
    return classify("sight", "", place.tags)


def _peak(note: SightNote) -> tuple[int, ...]:
    """The sight's best months: those noted, or its whole season if that is three months or less."""
    return note.peak or (note.months if len(note.months) <= 3 else ())
