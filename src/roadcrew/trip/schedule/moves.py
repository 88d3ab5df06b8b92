"""Chooses how to get from one place in a city to another."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import ceil

from roadcrew.trip.brief import Request
from roadcrew.trip.brief.wishes import TransportWish
from roadcrew.trip.research.party import Party
from roadcrew.trip.schedule.rhythm import tidy
from roadcrew.trip.schedule.spending import LAVISH, STYLES, Spending
from roadcrew.trip.schedule.weights import WEIGHTS
from roadcrew.world.categories import serves
from roadcrew.world.geo import Point, distance_km
from roadcrew.world.leg import Leg, LocalMode
from roadcrew.world.lines import Stretch
from roadcrew.world.notes import DayTripRide
from roadcrew.world.place import Place
from roadcrew.world.survey import Survey
from roadcrew.world.transit import ServiceHours, Shuttle, is_ridden, service_hours
from roadcrew.world.travel import TAXI_SEATS, local_move
from roadcrew.world.travel.in_town import walk_minutes
from roadcrew.world.travel.networks import joined_by_road
from roadcrew.world.travel.town import TERMINAL_WALK, Town

LONGEST_HIKE_KM, SHORTEST_RIDE_KM = 4, 0.6
ADVISED_WALK = 1.6  # times the longest walk
DAY_TRIP_KM = 8  # between nearer places, a day trip's ride is not what is taken
FAR_AIRPORT_KM = 40
TOWN_KM = 20  # as far as a large city's metro is taken to reach
SIGHT_TO_SIGHT = 1.35  # times the longest walk
TO_A_STATION = 1.25  # likewise
MOST_FOR_RIDES = 1.5  # a larger budget is for better beds and meals, not for longer taxi rides
ROUND_WATER_KM = 3  # more, by a tunnel or a far bridge
MOSTLY_ON_FOOT = 0.8  # of the direct walk: the most to walk to and from the stations
RUINOUS_MEALS = 3  # a taxi that costs more meals a head than this is taken only if asked for
# The metro is taken if it needs at most so many times the taxi's minutes, and so many more.
NOT_MUCH_SLOWER, WHEN_ASKED_FOR = (1.5, 8), (2.5, 20)
SEATS = {"taxi": TAXI_SEATS, "car": TAXI_SEATS + 1}
RIDES: tuple[LocalMode, ...] = ("transit", "taxi")

# Legs that a routing service has timed, by their two ends.
Routed = Mapping[tuple[Point, Point], Leg]


@dataclass(slots=True)
class Transfer:
    start: Place
    end: Place
    mode: LocalMode
    km: float
    minutes: int
    fare: float  # a person, or a vehicle for a taxi
    fares: int  # how many are paid
    fare_penalty: float
    routed: Leg | None = None
    via: str = ""  # the line or the stations of a day trip
    stretches: Callable[[], Sequence[Stretch]] = tuple  # traced only for the few moves that are taken
    walks: tuple[int, int] | None = None  # minutes to the first station, and from the last
    tip: str = ""  # a key of data/phrases.yaml
    after_hours: "tuple[ServiceHours, Transfer] | None" = None  # the taxi to take when nothing else runs

    def leaving_at(self, departs: int) -> "Transfer":
        if self.mode != "transit" or not self.after_hours or self.after_hours[0].cover(departs):
            return self
        is_far_airport = self.km > FAR_AIRPORT_KM and "airport" in (self.start.kind, self.end.kind)
        return replace(self.after_hours[1], tip="after_hours_airport" if is_far_airport else "after_hours")


class Moves:
    def __init__(
        self, request: Request, survey: Survey, spending: Spending, routed: Routed, is_hurried: bool = False
    ) -> None:
        self._thrift = 0.0 if is_hurried else 3.0  # the weight of a fare against the time that it saves
        self._request, self._survey, self._spending, self._routed = request, survey, spending, routed
        self._city, self._hours = survey.city, service_hours(survey.city)
        allowed = [mode for mode in RIDES if mode not in request.avoid_transport] or list(RIDES)
        liked = {w.mode for w in request.wishes if isinstance(w, TransportWish) and w.in_town and not w.avoid}
        self._rides = [mode for mode in allowed if mode in liked] or allowed
        self._takes_taxis = "taxi" in allowed
        if request.transport == "car" and request.origin and joined_by_road(request.origin, self._city):
            self._rides = ["car"]
        tires = Party.of(request).tires_easily
        self._prefers_metro = not (is_hurried or tires or request.style == "luxury")
        self._is_thrifty = self._prefers_metro and spending.level <= STYLES["thrifty"]
        self._longest_walk = 0.8 if tires else 1.0 if request.children else 1.2
        if "walk" in request.avoid_transport:
            self._longest_walk = 0.3
        self._town = Town(survey, max(0.5, TO_A_STATION * self._longest_walk))
        self._is_ridden = is_ridden(self._city) and not self._town.has_lines
        # Each move holds both its places, so their ids stay theirs.
        self._known: dict[tuple[int, int], Transfer] = {}

    @cached_property
    def hurried(self) -> "Moves":
        """A copy that takes the quickest mode, for a day that cannot be done otherwise."""
        return Moves(
            self._request, self._survey, replace(self._spending, level=LAVISH), self._routed, is_hurried=True
        )

    def between(self, start: Place | None, end: Place) -> Transfer | None:
        """The transfer between two places, or None if there is no start or they are the same."""
        if start is None or start is end:
            return None
        key = (id(start), id(end))
        move = self._known.get(key)
        if move is None:
            move = self._known[key] = self._choose(start, end)
        return move

    def as_advised(self, start: Place, end: Place, mode: LocalMode, line: str = "") -> Transfer | None:
        """The transfer by the expert's mode, if it is possible and allowed. Sourced lines come first."""
        usual, km = self.between(start, end), distance_km(start, end)
        is_over_water = self._town.is_cut_off(start, end) or self._by_shuttle(
            start, end, km, self._town.ferry
        )
        if usual is None or mode in self._request.avoid_transport or is_over_water:
            return usual
        if mode == "walk":
            is_a_hike = any(
                serves(place, kind) for place in (start, end) for kind in ("nature", "mountain", "lake")
            )
            longest = LONGEST_HIKE_KM if is_a_hike else ADVISED_WALK * self._longest_walk
            return self._by("walk", start, end, km) if km <= longest else usual
        if mode not in self._rides or km < SHORTEST_RIDE_KM:
            return usual
        taxi = self._by("taxi", start, end, km)
        if mode == "taxi":
            return taxi
        move = replace(self._by_transit(start, end, km, taxi), after_hours=(self._hours, taxi))
        return replace(move, via=line, tip="") if line and move.stretches is tuple else move

    def _choose(self, start: Place, end: Place) -> Transfer:
        km = distance_km(start, end)
        if ferry := self._by_shuttle(start, end, km, self._town.ferry):
            return ferry
        # A map pins a large sight at its middle, so the walk between two is shorter than it looks.
        longest_walk = self._longest_walk * (SIGHT_TO_SIGHT if start.note and end.note else 1)
        if km > max(longest_walk, 1.25 * self._longest_walk):
            return self._ride(start, end, km)
        if self._town.is_cut_off(start, end):
            return self._across_water(start, end, km)
        walk = self._by("walk", start, end, km)
        return walk if km <= longest_walk else min(walk, self._ride(start, end, km), key=self._cost)

    def _cost(self, move: Transfer) -> float:
        return WEIGHTS.minute_moving * move.minutes + self._thrift * move.fare_penalty

    def _ride(self, start: Place, end: Place, km: float) -> Transfer:
        if "transit" not in self._rides:
            return self._by(self._rides[0], start, end, km)
        taxi = self._by("taxi", start, end, km)
        ride = _day_trip(start, end, km)
        if ride and ride.mode == "car" and "taxi" in self._rides:  # a seat in a hired car, or on a tour
            seat = self._as_noted(start, end, km, ride)
            fare = min(taxi.fare, ride.fare * min(self._request.people, TAXI_SEATS))
            return replace(seat, mode="taxi", fare=fare, fares=taxi.fares)
        transit = self._by_transit(start, end, km, taxi)
        if self._takes_taxis:
            transit.after_hours = self._hours, taxi
        is_ruinous = (
            taxi.fare * taxi.fares / self._request.people > RUINOUS_MEALS * self._spending.usual.meal.usual
        )
        if "taxi" not in self._rides or (is_ruinous and self._request.style != "luxury"):
            return transit
        if transit.via and (self._thrift or transit.minutes < 1.6 * taxi.minutes):
            return transit
        if self._is_thrifty and _keeps_up(transit.minutes, taxi, WHEN_ASKED_FOR):
            return transit
        is_usual = transit.stretches is not tuple or (self._is_ridden and self._is_in_town(start, end))
        if is_usual and self._prefers_metro and _keeps_up(transit.minutes, taxi, NOT_MUCH_SLOWER):
            return transit
        return min(transit, taxi, key=self._cost)

    def _is_in_town(self, *places: Place) -> bool:
        return all(distance_km(self._city, place) <= TOWN_KM or place.kind == "airport" for place in places)

    def _across_water(self, start: Place, end: Place, km: float) -> Transfer:
        taxi = self._by("car" if self._rides == ["car"] else "taxi", start, end, km + ROUND_WATER_KM)
        if "transit" not in self._rides:
            return taxi
        move = self._on_lines(start, end, km)
        if move is None or not _keeps_up(move.minutes, taxi, NOT_MUCH_SLOWER):
            move = replace(self._by("transit", start, end, km + ROUND_WATER_KM), km=km, tip="across_water")
        move.after_hours = (self._hours, taxi) if self._takes_taxis else None
        return move

    def _by_transit(self, start: Place, end: Place, km: float, taxi: Transfer) -> Transfer:
        """By the city's lines, else an airport's train, else a day trip's ride, else whatever runs."""
        ride = _day_trip(start, end, km)
        noted = self._as_noted(start, end, km, ride) if ride and ride.mode != "car" else None
        move = self._on_lines(start, end, km)
        if move and sum(move.walks or ()) >= MOSTLY_ON_FOOT * walk_minutes(km):
            move = None
        if move and _keeps_up(move.minutes, noted or taxi, NOT_MUCH_SLOWER if noted else WHEN_ASKED_FOR):
            return move
        if move := self._by_shuttle(start, end, km, self._town.airport_train) or noted:
            return move
        move = self._by("transit", start, end, km)
        move.tip = "off_the_lines" if self._town.has_lines and not move.routed else ""
        return move

    def _on_lines(self, start: Place, end: Place, km: float) -> Transfer | None:
        if (way := self._town.way(start, end)) is None:
            return None
        move = self._by("transit", start, end, km, way.minutes)
        move.stretches = partial(self._town.stretches, way)
        move.walks = way.board.minutes, way.alight.minutes
        return move

    def _by_shuttle(
        self, start: Place, end: Place, km: float, leaving: Callable[[Place, Place], Shuttle | None]
    ) -> Transfer | None:
        inward = leaving(start, end)
        if (train := inward or leaving(end, start)) is None:
            return None
        line, board, alight = train.stretch
        station = Place(name=alight.name, lat=alight.lat, lon=alight.lon, source="", kind="metro")
        ends = (station, end) if inward else (start, station)
        rest = distance_km(*ends)
        onward = self._by("walk", *ends, rest) if rest <= self._longest_walk else self._on_lines(*ends, rest)
        onward = onward or replace(self._by("transit", *ends, rest), tip="last_stretch")

        def stretches() -> list[Stretch]:
            rest = list(onward.stretches())
            return [train.stretch, *rest] if inward else [*rest, Stretch(line, alight, board)]

        move = self._by("transit", start, end, km, TERMINAL_WALK + train.minutes + onward.minutes)
        fare = train.fare + onward.fare
        return replace(
            move,
            fare=fare,
            fare_penalty=self._spending.price_penalty(fare),
            stretches=stretches,
            tip=onward.tip,
        )

    def _as_noted(self, start: Place, end: Place, km: float, ride: DayTripRide) -> Transfer:
        """A day trip's ride is timed from the centre, so the rest of a longer way is added."""
        further = max(0.0, km - distance_km(self._city, end if end.ride is ride else start) - 3)
        minutes = tidy(max(ride.minutes + 2 * further, 20 + km * (0.5 if ride.mode == "train" else 1)))
        fare = ride.fare or local_move("transit", km, self._city)[1]
        via, fare_penalty = ride.text(self._request.language), self._spending.price_penalty(fare)
        return Transfer(start, end, "transit", km, minutes, fare, self._request.people, fare_penalty, via=via)

    def _by(self, mode: LocalMode, start: Place, end: Place, km: float, minutes: float = 0) -> Transfer:
        estimate, fare = local_move(mode, km, self._city)
        routed = None
        if self._routed:
            routed = self._routed.get((Point(start.lat, start.lon), Point(end.lat, end.lon)))
            routed = routed if routed and routed.mode == mode else None
        people = self._request.people
        fares = ceil(people / SEATS.get(mode, 1))
        fare_penalty = self._spending.price_penalty(fare * fares / people) * max(
            1.0, self._spending.level / MOST_FOR_RIDES
        )
        slot = tidy(max(1, routed.minutes if routed else minutes or estimate))
        return Transfer(start, end, mode, km, slot, fare, fares, fare_penalty, routed)


def _day_trip(start: Place, end: Place, km: float) -> DayTripRide | None:
    return (end.ride or start.ride) if start.ride != end.ride and km > DAY_TRIP_KM else None


def _keeps_up(minutes: int, other: Transfer, allowance: tuple[float, int]) -> bool:
    return minutes <= allowance[0] * other.minutes + allowance[1]
