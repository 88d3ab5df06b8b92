"""Chooses how to get from one place in a city to another."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from roadcrew.trip.brief import Request
from roadcrew.trip.research.party import Party
from roadcrew.trip.schedule.rhythm import tidy
from roadcrew.trip.schedule.spending import LAVISH, Spending
from roadcrew.trip.schedule.weights import WEIGHTS
from roadcrew.world.geo import Point, distance_km
from roadcrew.world.leg import Leg, LocalMode
from roadcrew.world.notes import DayTripRide
from roadcrew.world.place import City, Place
from roadcrew.world.travel import TAXI_SEATS, local_move
from roadcrew.world.travel.networks import joined_by_road

DAY_TRIP_KM = 8  # between nearer places, a day trip's ride is not what is taken
SIGHT_TO_SIGHT = 1.35  # times the longest walk
MOST_FOR_RIDES = 1.5  # a larger budget is for better beds and meals, not for longer taxi rides
SEATS = {"taxi": TAXI_SEATS, "car": TAXI_SEATS + 1}
RIDES: tuple[LocalMode, ...] = ("transit", "taxi")

# Legs that a routing service has timed, by their two ends.
Routed = Mapping[tuple[Point, Point], Leg]


@dataclass(frozen=True, slots=True)
class Move:
    start: Place
    end: Place
    mode: LocalMode
    km: float
    minutes: int
    fare: float  # a person, or a vehicle for a taxi
    fares: int  # how many are paid
    bother: float
    routed: Leg | None = None
    via: str = ""  # the line or the stations of a day trip


class Moves:
    def __init__(
        self, request: Request, city: City, spending: Spending, routed: Routed, is_hurried: bool = False
    ) -> None:
        self._thrift = 0.0 if is_hurried else 3.0  # the weight of a fare against the time that it saves
        self._request, self._city, self._spending, self._routed = request, city, spending, routed
        self._rides = [mode for mode in RIDES if mode not in request.avoid_transport] or list(RIDES)
        liked = [
            one.mode for one in request.wishes if one.type == "transport" and one.in_town and not one.avoid
        ]
        self._rides = [mode for mode in self._rides if mode in liked] or self._rides
        if request.transport == "car" and request.origin and joined_by_road(request.origin, city):
            self._rides = ["car"]
        self._longest_walk = 0.8 if Party.of(request).tires_easily else 1.0 if request.children else 1.2
        if "walk" in request.avoid_transport:
            self._longest_walk = 0.3
        # Each move holds both its places, so their ids stay theirs.
        self._known: dict[tuple[int, int], Move] = {}

    @cached_property
    def hurried(self) -> "Moves":
        """By whatever is quickest, for a day that cannot be done otherwise."""
        return Moves(
            self._request, self._city, replace(self._spending, level=LAVISH), self._routed, is_hurried=True
        )

    def between(self, start: Place | None, end: Place) -> Move | None:
        """None when there is nowhere to come from, or nowhere to go."""
        if start is None or start is end:
            return None
        key = (id(start), id(end))
        move = self._known.get(key)
        if move is None:
            move = self._known[key] = self._choose(start, end)
        return move

    def _choose(self, start: Place, end: Place) -> Move:
        km = distance_km(start, end)
        # A map pins a large sight at its middle, so the walk between two is shorter than it looks.
        longest_walk = self._longest_walk * (SIGHT_TO_SIGHT if start.note and end.note else 1)
        modes: list[LocalMode] = ["walk"] if km <= longest_walk else self._rides
        if longest_walk < km <= 1.25 * self._longest_walk:
            modes = ["walk", *modes]
        options = [self._by(mode, start, end, km) for mode in modes]
        ride = end.ride or start.ride
        if ride and start.ride != end.ride and km > DAY_TRIP_KM and ride.mode != "car" and "transit" in modes:
            outing = self._as_noted(options[modes.index("transit")], ride)
            if outing.minutes < 1.6 * options[-1].minutes or self._thrift:
                return outing
        return min(
            options, key=lambda move: WEIGHTS.minute_moving * move.minutes + self._thrift * move.bother
        )

    def _as_noted(self, estimate: Move, ride: DayTripRide) -> Move:
        """A day trip's ride is timed from the centre, so the rest of a longer way is added."""
        trip = estimate.end if estimate.end.ride is ride else estimate.start
        further = max(0.0, estimate.km - distance_km(self._city, trip) - 3)
        minutes = tidy(
            max(ride.minutes + 2 * further, 20 + estimate.km * (0.5 if ride.mode == "train" else 1))
        )
        fare, via = ride.fare or estimate.fare, ride.text(self._request.language)
        return replace(
            estimate, minutes=minutes, fare=fare, bother=self._spending.bother(fare), routed=None, via=via
        )

    def _by(self, mode: LocalMode, start: Place, end: Place, km: float) -> Move:
        minutes, fare = local_move(mode, km, self._city)
        routed = None
        if self._routed:
            routed = self._routed.get((Point(start.lat, start.lon), Point(end.lat, end.lon)))
            routed = routed if routed and routed.mode == mode else None
        people = self._request.people
        fares = ceil(people / SEATS.get(mode, 1))
        bother = self._spending.bother(fare * fares / people) * max(
            1.0, self._spending.level / MOST_FOR_RIDES
        )
        slot = tidy(max(1, routed.minutes if routed else minutes))
        return Move(start, end, mode, km, slot, fare, fares, bother, routed)
