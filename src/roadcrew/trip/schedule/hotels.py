"""Chooses one hotel for a stay: near the sights, at the right price, as wished."""

from collections.abc import Sequence
from heapq import nsmallest
from math import log
from statistics import median

from roadcrew.trip.brief import Request
from roadcrew.trip.research.shortlist import Pick, Shortlist
from roadcrew.trip.schedule.pricing import price_of
from roadcrew.trip.schedule.spending import THRIFTY, Spending
from roadcrew.trip.words import Words
from roadcrew.world.annotating import place_of
from roadcrew.world.categories import serves
from roadcrew.world.geo import distance_km
from roadcrew.world.notes import Spot
from roadcrew.world.place import Place

IN_TOWN_KM = 20
REACH_KM = 8  # from the heart of the sights; with no hotel this close, the stay is an area
MOST_CONSIDERED = 400


class Hotels:
    def __init__(
        self, request: Request, shortlist: Shortlist, days: int, sketched: Place | Spot | None = None
    ) -> None:
        """`sketched` is a hotel or an area that the sketch would like."""
        self._liked = sketched if isinstance(sketched, Place) else None
        self._request, self._shortlist = request, shortlist
        in_town = [p for p in shortlist.sights if distance_km(p.place, shortlist.city) <= IN_TOWN_KM]
        sights = (in_town or shortlist.sights)[: 2 + 3 * days]
        self.heart = min((pick.place for pick in sights), key=lambda p: _mean_km(p, sights), default=None)
        self._quarter = None
        notes = shortlist.survey.notes
        if notes and notes.stay and not shortlist.stay_near:
            self._quarter = sketched if isinstance(sketched, Spot) else notes.stay[0]
            self.heart = place_of(self._quarter, "hotel", notes)
            sights = [*sights, Pick(self.heart, sum(pick.worth for pick in sights))]
        sights = [
            *sights,
            *(Pick(place, sum(p.worth for p in sights) / 2) for place in shortlist.venues.values()),
        ]
        if shortlist.stay_near:
            self.heart, sights = shortlist.stay_near, [Pick(shortlist.stay_near, 1.0)]
        self._pull = 3 if shortlist.stay_near else 1
        centre = self.heart or shortlist.city
        near = nsmallest(MOST_CONSIDERED, shortlist.hotels, key=lambda hotel: distance_km(hotel, centre))
        self._area: Place | None = None
        self._near = [(h, _mean_km(h, sights)) for h in near if distance_km(h, centre) <= REACH_KM]

    def decent(self, spending: Spending) -> list[tuple[Place, float]]:
        """With their mean distances from the sights. A price far below the rest is a bunk or a mistake."""
        prices = [
            spending.local(price_of(hotel, self._shortlist.city, spending)[0]) for hotel, _ in self._near
        ]
        least = max(0.5 * spending.usual.room.thrifty, 0.22 * median(prices or [0]))
        return [offer for offer, price in zip(self._near, prices, strict=True) if price >= least]

    def choose(self, spending: Spending) -> Place:
        request, city = self._request, self._shortlist.city
        if self._shortlist.booked_hotel:
            return self._shortlist.booked_hotel
        words = Words(request.language)
        area = words.area("hotel", self.heart or city)
        if self._quarter:
            name, why = words("hotel_in", place=area.address), self._quarter.why.text(words.language)
            area = area.but(name=name, names={words.language: name}, descriptions={words.language: why})
        area = self._area = self._area or area  # the same object, for which rides are remembered
        if request.booked_hotel:
            return area.but(name=request.booked_hotel, names={}, source="request", standing="unverified")
        offers = [(h, km, spending.local(price_of(h, city, spending)[0])) for h, km in self.decent(spending)]
        wanted = max(min((price for _, _, price in offers), default=0.0), spending.room)

        def appeal(offer: tuple[Place, float, float]) -> float:
            hotel, km, price = offer
            dearer = log(price / wanted)
            wishes = sum(serves(hotel, wish) for wish in request.hotel_wishes)
            dormitory = serves(hotel, "hostel") and bool(request.children or request.seniors)
            return (
                (-2.2 * dearer if dearer > 0 else 0.6 * dearer)
                - 0.3 * self._pull * km * min(1.0, 0.4 + spending.level)
                + 1.6 * wishes * min(1.0, 4 * spending.level)
                + 0.15 * hotel.fame
                + 1.5 * bool(self._liked and hotel.name == self._liked.name)
                - 0.3 * dormitory
            )

        best = max(offers, key=appeal, default=None)
        if best is None:
            return area
        # Guessing a low price for a named hotel would make the budget fit on paper only.
        is_beyond_means = (
            spending.level <= THRIFTY and not best[0].price and best[2] > 1.3 * spending.usual.room.thrifty
        )
        return area if is_beyond_means else best[0]


def _mean_km(place: Place, sights: Sequence[Pick]) -> float:
    weight = sum(pick.worth for pick in sights)
    return sum(pick.worth * distance_km(place, pick.place) for pick in sights) / weight if weight else 0.0
