"""The journeys between cities: by what, from where, and at what time."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from operator import attrgetter
from zoneinfo import ZoneInfo

from roadcrew.trip.brief import Request
from roadcrew.trip.brief.journeys import (
    FIRST_DEPARTURE,
    LAST_BEDTIME,
    SMALL_HOURS,
    TO_AN_APPOINTMENT,
    arrival_of,
    is_for_both_ways,
    minutes_between,
    mode_of,
    towns_of,
)
from roadcrew.trip.brief.wishes import Appointment, BookedJourney, TransportWish
from roadcrew.trip.plan import Item
from roadcrew.trip.schedule.pricing import booked_cost
from roadcrew.trip.schedule.rhythm import BAG_MINUTES, tidy
from roadcrew.trip.words import Words
from roadcrew.world.clock import DAY, Clock
from roadcrew.world.costs import Tariff
from roadcrew.world.geo import distance_km
from roadcrew.world.leg import Connection, Leg, Stop
from roadcrew.world.money import Cost, Money
from roadcrew.world.place import City, Place
from roadcrew.world.travel import CHECK_IN_MINUTES, TAXI_SEATS, Journey, journeys, terminal
from roadcrew.world.travel.networks import facts, railway
from roadcrew.world.travel.terminals import area_for
from roadcrew.world.travel.ticketed import terminal_named

HALF_HOURS = range(7 * 60 + 30, DAY, 30)
MORNING_START = {"flight": 8 * 60 + 30, "train": 8 * 60}
HOME_BY = 23 * 60
AFTER_DINNER, BEFORE_DINNER = 20 * 60, 17 * 60
EVENING, NIGHT_TRAIN = 17 * 60, 7 * 60  # a slow train that takes longer is taken overnight
BORDER_MINUTES = 45
ON_A_LAP = (0, 1)  # years of age
CHECKED_AT_THE_STATION = ("HK", "GB")  # passports, before a train that crosses their border
SAME_TOWN_KM = 25
BAGGAGE_CLAIM_MINUTES = 30


@dataclass(frozen=True)
class Hop:
    origin: City
    destination: City
    date: dt.date
    journey: Journey
    start: Place
    end: Place
    request: Request
    booking: BookedJourney | None = None
    departs: int | None = None  # if a ticket or a stated time fixes it
    is_slow: bool = False
    is_advised: bool = False  # `departs` is only the local expert's choice
    connection: Connection | None = None

    def by(self, connection: Connection) -> "Hop":
        """This hop at the times of a timetabled train or coach, without the walks at either end."""
        to, away = connection.walks
        leaves = (connection.departs + dt.timedelta(minutes=to)).astimezone(ZoneInfo(self.origin.zone))
        journey = self.journey.but(minutes=max(5, connection.minutes - to - away))
        return replace(self, journey=journey, departs=leaves.hour * 60 + leaves.minute, connection=connection)

    @property
    def first_night(self) -> dt.date:
        """The first night that is not spent aboard."""
        return self.date + dt.timedelta(max(0, self.arrives(self.earliest()) - LAST_BEDTIME) // DAY)

    @property
    def check_in(self) -> int:
        return CHECK_IN_MINUTES[self.journey.mode] + self._border

    @property
    def getting_out(self) -> int:
        """Minutes from arriving to standing in the street."""
        return BAGGAGE_CLAIM_MINUTES + self._border if self.journey.mode == "flight" else 5

    @property
    def _border(self) -> int:
        countries = {self.origin.country, self.destination.country}
        is_checked = self.journey.mode == "flight" or not countries.isdisjoint(CHECKED_AT_THE_STATION)
        return BORDER_MINUTES * (len(countries) > 1 and is_checked)

    @property
    def cost(self) -> Cost:
        people, booking = self.request.people, self.booking
        if booking and (booking.price or booking.paid):
            total = booking.price or Money.of(0, self.origin.currency)
            return booked_cost(
                total.but(amount=total.amount / (1 + is_for_both_ways(booking))),
                people,
                "person",
                booking.paid,
            )
        if self.journey.mode == "car":
            return Cost.times(self.journey.fare, ceil(people / (TAXI_SEATS + 1)), "vehicle", "estimate")
        fare, limits = self.journey.fare, facts()["child_fares"].get(self.origin.country)
        free, half = limits if limits and self.journey.mode == "train" else (0, 0)
        ages = (one.age for one in self.request.travellers if one.age is not None)
        reduced = [fare.amount / 2 * (age >= free) for age in ages if age < half]
        if self.journey.mode == "flight":
            reduced = [fare.amount / 10 for one in self.request.travellers if one.age in ON_A_LAP]
        return Cost.times(fare, people, "person", "estimate", reduced[: people - 1])

    def arrives(self, departs: int) -> int:
        """On the destination's clock, counted from the midnight that began this date there."""
        midnight = dt.datetime.combine(self.date, dt.time())
        leaves = (midnight + dt.timedelta(minutes=departs)).replace(tzinfo=ZoneInfo(self.origin.zone))
        lands = leaves.astimezone(dt.UTC) + dt.timedelta(minutes=self.journey.minutes)
        local = lands.astimezone(ZoneInfo(self.destination.zone)).replace(tzinfo=None)
        return int((local - midnight).total_seconds() // 60)

    def earliest(self, not_before: int = 0) -> int:
        """The departure that arrives soonest, but not in the small hours."""
        if self.departs is not None:
            return self.departs
        usual = MORNING_START.get(self.journey.mode, 8 * 60) - 30 * (self.journey.minutes > 4 * 60)
        usual = EVENING if self.is_slow and self.journey.minutes > NIGHT_TRAIN else usual
        if (due := self._appointments) and self.date == self.request.start:
            by = due[0].start.minutes - TO_AN_APPOINTMENT - self.getting_out
            in_time = [time for time in range(FIRST_DEPARTURE, usual + 1, 30) if self.arrives(time) <= by]
            if in_time and in_time[-1] >= not_before:
                return in_time[-1]
        times = [time for time in HALF_HOURS if time >= max(usual, not_before)] or [not_before]
        return next((time for time in times if self._is_bearable(time)), times[0])

    def latest(self) -> int:
        """The departure that leaves most of the day and is home that night, or else overnight."""
        if self.departs is not None:
            return self.departs
        free = (
            one.end.minutes + TO_AN_APPOINTMENT + BAG_MINUTES + self.check_in for one in self._appointments
        )
        return max([self._latest(), *(tidy(time, 15) for time in free if time < DAY)])

    @property
    def _appointments(self) -> list[Appointment]:
        due = (wish for wish in self.request.wishes if isinstance(wish, Appointment))
        return sorted(
            (one for one in due if one.falls_on(self.request.start) == self.date), key=attrgetter("start")
        )

    def _latest(self) -> int:
        if self.is_slow and self.journey.minutes > NIGHT_TRAIN and not self.request.home_by:
            return self.earliest(AFTER_DINNER)
        if deadline := self.request.home_by:
            in_time = [
                t for t in range(6 * 60, AFTER_DINNER + 1, 15) if 0 <= self.arrives(t) <= deadline.minutes
            ]
            if in_time:
                return in_time[-1]
        times = [time for time in HALF_HOURS if time <= BEFORE_DINNER or time >= AFTER_DINNER]
        first = 10 * 60 if self.journey.mode == "flight" else 0
        same_day = [t for t in times if first <= t <= AFTER_DINNER and 0 <= self.arrives(t) <= HOME_BY]
        return max(same_day or [t for t in times if t <= 22 * 60 and self._is_bearable(t)] or [BEFORE_DINNER])

    def _is_bearable(self, departs: int) -> bool:
        arrives = self.arrives(departs)
        return arrives >= 0 and 6 * 60 <= arrives % DAY <= 22 * 60

    def item(self, departs: int) -> Item:
        words, journey = Words(self.request.language), self.journey
        booking = self.booking
        is_timed = booking and booking.departs and booking.arrives
        tips = {
            "check_in": self.check_in,
            "book_a_real_one": self.check_in and not (booking or self.connection),
            "slow_train": self.is_slow,
            "departure_estimated": booking and booking.arrives and not booking.departs,
            "arrival_estimated": booking and booking.departs and not booking.arrives,
            "terminal_unknown": any(
                end.source == "request" for end in (self.start, self.end) if self._is_visited(end)
            ),
        }
        leg = Leg(
            mode=journey.mode,
            start=Stop.at(self.start, words.name(self.start), self.origin.zone),
            end=Stop.at(self.end, words.name(self.end), self.destination.zone),
            km=journey.km,
            minutes=journey.minutes,
            link="" if booking and booking.paid else journey.link,
            basis="sourced" if is_timed else "estimate",
            source=words("your_booking") if is_timed else "",
        )
        if found := self.connection:
            leg = leg.but(rides=found.rides, basis="sourced", source=found.source)
        return Item(
            id="",
            kind="journey",
            start=Clock.at(departs),
            end=Clock.at(self.arrives(departs)),
            leg=leg,
            cost=self.cost,
            tips=tuple(words(key, minutes=self.check_in) for key, holds in tips.items() if holds),
            title=" ".join(booking.number.split()) if booking else "",
            wish=booking.id if booking else "",
        )

    def _is_visited(self, terminal: Place) -> bool:
        return any(distance_km(terminal, city) < SAME_TOWN_KM for city in self.request.destinations)


def hop(
    request: Request,
    origin: City,
    destination: City,
    date: dt.date,
    places: Sequence[Place],
    least_saving: float,
    ticket: BookedJourney | None = None,
    booking: BookedJourney | None = None,
) -> Hop:
    """`places` are the stations and airports that the sources know, in any city.

    `ticket` is the `booking` with any stated time. One that is for another date is not used.
    """
    later = ((ticket.falls_on(request.start) or date) - date).days * DAY if ticket else 0
    if ticket and later and not (later == DAY and ticket.departs and ticket.departs.minutes < SMALL_HOURS):
        ticket = None
    said, language = ticket or BookedJourney(), request.language
    origin, destination = (
        town if town and distance_km(town, city) > SAME_TOWN_KM else city
        for town, city in zip(towns_of(said, language), (origin, destination), strict=True)
    )
    options = journeys(origin, destination, date, language)
    slow = None if ticket else _slow_train(request, origin, destination, options, least_saving)
    if mode := mode_of(said):
        journey = next((one for one in options if one.mode == mode), options[0].but(mode=mode, link=""))
    else:
        journey = slow or _choose(request, options, 1.0 if ticket else least_saving)

    def terminal_in(city: City, other: City, name: str) -> Place:
        if slow:  # It seldom calls at the high-speed station.
            return area_for(city, "train", other, language)
        near = _around(city, other, places)
        named = terminal_named(name, journey.mode, city, near, language)
        return named or terminal(city, journey.mode, near, other, language)

    start, end = (
        terminal_in(origin, destination, said.origin),
        terminal_in(destination, origin, said.destination),
    )
    way = Hop(origin, destination, date, journey, start, end, request, is_slow=bool(slow))
    return _as_ticketed(replace(way, booking=booking), ticket, later) if ticket else way


def _as_ticketed(way: Hop, ticket: BookedJourney, later: int) -> Hop:
    """The hop at the ticket's times. If the ticket gives only one, the other is estimated."""
    arrives = arrival_of(ticket, way.date, way.origin, way.destination)
    if ticket.departs is None:
        departs = None if arrives is None else arrives - way.arrives(0)
        return replace(way, departs=departs % DAY if departs and departs < 0 else departs)
    is_homeward = way.date == way.request.dates[-1] and way.date != way.request.start and way.booking
    if is_homeward and not ticket.falls_on(way.request.start) and ticket.departs.minutes < SMALL_HOURS:
        later = DAY
    departs = ticket.departs.minutes + later
    if arrives is not None:
        minutes = minutes_between(way.date, departs, way.origin, arrives + later, way.destination)
        way = replace(way, journey=way.journey.but(minutes=minutes))
    # Eastward across the date line, a flight in the small hours would land on the day before.
    return replace(way, departs=departs + DAY * (way.arrives(departs) < 0))


def _slow_train(
    request: Request, origin: City, destination: City, options: Sequence[Journey], least_saving: float
) -> Journey | None:
    """A cheaper slow train, if the traveller allows one, needs to save and has the time."""
    rates = facts()["slow_trains"].get(origin.country) if origin.country == destination.country else None
    is_allowed = any(isinstance(wish, TransportWish) and wish.slow for wish in request.wishes)
    must_save = least_saving < 1 or request.style == "thrifty" or request.budget is None
    if not (rates and is_allowed and must_save and railway(origin, destination)):
        return None
    quick = next((one for one in options if one.mode == "train"), None)
    if quick is None:
        return None
    minutes = tidy(rates["wait"] + 60 * quick.km / rates["kmh"])
    fare = Money.of(round(Tariff(*rates["fare"]).fare(quick.km)), origin.currency)
    return quick.but(minutes=minutes, fare=fare) if minutes <= min(24, 6 * (request.days or 1)) * 60 else None


def _choose(request: Request, options: Sequence[Journey], least_saving: float) -> Journey:
    if wished := [journey for journey in options if journey.mode == request.transport]:
        return wished[0]
    allowed = [journey for journey in options if journey.mode not in request.avoid_transport] or list(options)
    usual = allowed[0]
    # Saving money must not cost the trip itself.
    patience = {"train": min(13, 4 * (request.days or 1)) * 60, "coach": 1.5 * usual.minutes + 60}
    bearable = [journey for journey in allowed if journey.minutes <= patience.get(journey.mode, 0)]
    cheapest = min([usual, *bearable], key=lambda journey: journey.fare.amount)
    return cheapest if float(cheapest.fare.amount) < (1 - least_saving) * float(usual.fare.amount) else usual


def _around(city: City, other: City, places: Sequence[Place]) -> list[Place]:
    return [place for place in places if distance_km(place, city) < distance_km(place, other)]
