"""The hotels of a stay: those that are booked, or one near the sights, at the right price, as wished."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from heapq import nsmallest
from math import log
from statistics import median

from roadcrew.trip.brief import Request
from roadcrew.trip.brief.journeys import LAST_BEDTIME
from roadcrew.trip.brief.wishes import BookedStay
from roadcrew.trip.research.shortlist import Pick, Shortlist
from roadcrew.trip.schedule.frame import Bed
from roadcrew.trip.schedule.pricing import is_a_dormitory, night_cost, price_of
from roadcrew.trip.schedule.spending import THRIFTY, USUAL, Spending
from roadcrew.trip.schedule.stays import Stay
from roadcrew.trip.words import Words
from roadcrew.world.annotating import place_of
from roadcrew.world.categories import serves
from roadcrew.world.clock import DAY
from roadcrew.world.geo import distance_km
from roadcrew.world.names import find_named
from roadcrew.world.place import Place

IN_TOWN_KM = 20
REACH_KM = 8  # from the heart of the sights; with no hotel this close, the stay is an area
MOST_CONSIDERED = 400
TOO_LATE, FAR_KM = 23 * 60 + 30, 35  # to leave the airport then, for a hotel that far
AIRPORT_KM = 6


class Hotels:
    def __init__(self, request: Request, shortlist: Shortlist, days: int, liked: Place | None = None) -> None:
        self._liked = liked
        self._request, self._shortlist = request, shortlist
        in_town = [p for p in shortlist.sights if distance_km(p.place, shortlist.city) <= IN_TOWN_KM]
        sights = (in_town or shortlist.sights)[: 2 + 3 * days]
        self.heart = min((pick.place for pick in sights), key=lambda p: _mean_km(p, sights), default=None)
        self._quarter = None
        notes = shortlist.survey.notes
        if notes and notes.stay and not shortlist.stay_near:
            self._quarter = notes.stay[0]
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
        self._named: dict[str, Place] = {}
        self._near = [(h, _mean_km(h, sights)) for h in near if distance_km(h, centre) <= REACH_KM]

    def decent(self, spending: Spending) -> list[tuple[Place, float]]:
        """Nearby hotels and their mean distances from the sights, without implausibly cheap ones."""
        city, may_bunk = self._shortlist.city, "hostel" in self._request.hotel_wishes
        prices = [spending.local(price_of(hotel, city, spending)[0]) for hotel, _ in self._near]
        least = max(0.5 * spending.usual.room.thrifty, 0.22 * median(prices or [0]))
        return [
            offer
            for offer, price in zip(self._near, prices, strict=True)
            if (may_bunk if is_a_dormitory(offer[0], spending) else price >= least)
        ]

    def beds(
        self, stay: Stay, usual: Place, landing: tuple[Place, int] | None, spending: Spending
    ) -> dict[dt.date, Bed]:
        """The nights that are booked, and the first if the party lands too late to go on to `usual`."""
        counts = Counter(wish for _, wish in stay.booked)
        beds = {
            night: Bed(self._booked(wish), wish, wish.nights or counts[wish]) for night, wish in stay.booked
        }
        if landing and stay.nights:
            (terminal, time), first = landing, beds.get(stay.nights[0])
            wish = first.booking if first else None
            may_move = not wish or (wish.check_in_by and not (wish.paid or wish.date or wish.nights))
            is_late = (time - LAST_BEDTIME) % DAY + LAST_BEDTIME >= TOO_LATE
            if terminal.kind == "airport" and is_late and may_move and distance_km(terminal, usual) > FAR_KM:
                beds[stay.nights[0]] = Bed(self._by_the_airport(terminal, spending))
        return beds

    def _booked(self, wish: BookedStay) -> Place:
        """The booked hotel's record, or else an unverified place at the centre of the sights."""
        if wish.hotel not in self._named:
            known = find_named(wish.hotel, (p for p in self._shortlist.survey.places if p.kind == "hotel"))
            at = self.heart or self._shortlist.city
            own = {"name": wish.hotel, "address": wish.address, "source": "request", "standing": "unverified"}
            self._named[wish.hotel] = known or Place(lat=at.lat, lon=at.lon, kind="hotel", **own)
        return self._named[wish.hotel]

    def _by_the_airport(self, airport: Place, spending: Spending) -> Place:
        def misfit(hotel: Place) -> float:
            price = spending.local(price_of(hotel, self._shortlist.city, spending)[0])
            return abs(log(price / spending.room)) + distance_km(hotel, airport) / AIRPORT_KM

        near = (hotel for hotel in self._shortlist.hotels if distance_km(hotel, airport) <= AIRPORT_KM)
        words = Words(self._request.language)
        area = words.area("hotel", airport).but(descriptions={words.language: words("hotel_by_airport")})
        return min(near, key=misfit, default=None) or self._named.setdefault(area.name, area)

    def choose(self, spending: Spending) -> Place:
        request, city = self._request, self._shortlist.city
        if self._shortlist.booked_hotel:
            return self._shortlist.booked_hotel
        words = Words(request.language)
        area = words.area("hotel", self.heart or city)
        if self._quarter:
            name, why = (
                words("hotel_in", place=area.address.removesuffix("一带")),
                self._quarter.why.text(words.language),
            )
            area = area.but(name=name, names={words.language: name}, descriptions={words.language: why})
        area = self._area = self._area or area  # the same object, for which rides are remembered
        offers = [
            (
                hotel,
                km,
                spending.local(night_cost(hotel, None, city, request, spending)) / request.rooms_needed,
            )
            for hotel, km in self.decent(spending)
        ]
        if within := [offer for offer in offers if offer[2] <= spending.night_cap]:
            offers = within
        elif spending.guess(spending.usual.room) <= spending.night_cap:
            return area
        if spending.level < USUAL and "hostel" in request.hotel_wishes:
            offers = [offer for offer in offers if serves(offer[0], "hostel")] or offers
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
