"""What the local expert is told: the traveller, each day's free hours, and each city's candidates."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from roadcrew.trip.brief import brief_of
from roadcrew.trip.brief.labels import label_of
from roadcrew.trip.plan import Day, Plan
from roadcrew.trip.prompts import Prompts
from roadcrew.trip.propose.agenda import Agenda
from roadcrew.trip.propose.answer import Proposal
from roadcrew.trip.propose.sketcher import Sketcher
from roadcrew.trip.schedule import Solver
from roadcrew.trip.schedule.pricing import price_of
from roadcrew.trip.schedule.rhythm import meals_in, tidy
from roadcrew.trip.schedule.sketch import SketchStop
from roadcrew.trip.words import Words
from roadcrew.world.calendar import occasions
from roadcrew.world.categories import visit_minutes
from roadcrew.world.clock import DAY, Clock
from roadcrew.world.geo import Located, Point
from roadcrew.world.hours import TWILIGHT, dusk, usual_intervals
from roadcrew.world.leg import LocalMode
from roadcrew.world.place import City, Place
from roadcrew.world.travel import journeys

LONGEST_MESSAGE = 1200
SHOWN, SHOWN_A_DAY, MOST_SHOWN = 16, 5, 60  # sights: for each city, for each of its days, and in all
MOST_EATERIES, MOST_SPARE = 14, 10
RIVALS = ("train", "flight", "coach")
UNKNOWN_HOURS = (10 * 60, 17 * 60)
COMMON_KINDS = (
    *("museum", "art", "temple", "church", "garden", "park", "nature", "mountain", "coast", "viewpoint"),
    *(
        "old_street",
        "market",
        "food_street",
        "shopping",
        "show",
        "nightlife",
        "local",
        "snacks",
        "teahouse",
        "bar",
    ),
)


class Prompter:
    def __init__(self, solver: Solver, sketchers: Sequence[Sketcher]) -> None:
        request = self._request = solver.request
        self._solver, self._sketchers = solver, sketchers
        self.say, self._words = Prompts("roadcrew.trip.propose", request), Words(request.language)
        self._message = " ".join(request.text.split())[:LONGEST_MESSAGE]
        self._agendas = {agenda.frame.date: agenda for one in sketchers for agenda in one.agendas}
        meals = meals_in(sketchers[0].shortlist.city.country)
        self._mealtimes = {m.name: f"{Clock.at(m.early + 30)}-{Clock.at(m.latest + 30)}" for m in meals}

    def sketch(self) -> str:
        request, brief = self._request, brief_of(self._request)
        ages = Counter(
            f"{one.group} {one.age or ''} {' '.join(one.needs)}".strip() for one in brief.travellers
        )
        wishes = "; ".join(f"{wish.id} {label_of(wish, 'en')}" for wish in brief.wishes)
        ways, left = list(self._journeys()), self._solver.left_after_fares()
        wished = (*request.interests, *request.cuisines, *request.diets)
        return self.say(
            "sketch",
            message=self._message,
            party=", ".join(f"{count} {who}" for who, count in ages.items()),
            wishes=wishes[:LONGEST_MESSAGE] or "none",
            journeys=self.say("journeys", ways="\n".join(ways)) if ways else "",
            budget=self.say("budget", left=f"{left.amount:.0f} {left.currency}") if left else "",
            days="\n".join(map(self.day, self._agendas)),
            cities="\n\n".join("\n".join(self._city(one)) for one in self._sketchers),
            diets=self.say("diets", diets=", ".join(request.diets)) if request.diets else "",
            currency="/".join(dict.fromkeys(one.shortlist.city.currency for one in self._sketchers)),
            rooms=f"{request.rooms_needed} room(s)",
            kinds=" ".join(dict.fromkeys((*wished, *COMMON_KINDS))),
            length=self.say("length"),
            **self._mealtimes,
        )

    def again(
        self, proposal: Proposal, plan: Plan, faults: Mapping[dt.date | None, Sequence[str]], in_full: bool
    ) -> str:
        """The prompt for a second try. `faults` is keyed by date, and by None for the whole trip."""
        given = {
            day.day: day.model_dump_json(include={"stops"}, exclude_defaults=True) for day in proposal.days
        }
        days = (
            self.say(
                "day_again" if in_full or day.date in faults else "day_kept",
                day=self.day(day.date),
                stops=given.get(number, ""),
                timed="; ".join(self._timetable(day, in_full or day.date in faults)),
                reasons=self.say("wrong", reasons="; ".join(faults[day.date])) if day.date in faults else "",
            )
            for number, day in enumerate(plan.days, 1)
            if day.date in self._agendas
        )
        unexplained = [one.name for one in plan.left_out if one.cause == "no_time"]
        spare = (line for one in self._sketchers for line in self._sights(one, one.left()[:MOST_SPARE]))
        return self.say(
            "again",
            message=self._message,
            days="\n".join(days),
            faults=self.say("faults", reasons="; ".join(faults[None])) if None in faults else "",
            spare="\n".join(spare),
            total=f"{plan.total.amount:.0f} {plan.total.currency}",
            task=self.say("review" if in_full else "mend"),
            unexplained=self.say("unexplained", names="; ".join(unexplained)) if unexplained else "",
            **self._mealtimes,
        )

    def _timetable(self, day: Day, with_rides: bool) -> Iterator[str]:
        for item in day.items:
            if item.place:
                yield f"{item.start}-{item.end} {self._words.short_name(item.place)}"
            elif item.leg and item.kind == "journey":
                yield f"{item.start}-{item.end} {item.leg.mode} {item.leg.start.name} > {item.leg.end.name}"
            elif item.leg and with_rides:
                yield f"{item.leg.mode} {item.leg.km:g} km {item.leg.minutes} min"

    def _journeys(self) -> Iterator[str]:
        wished = self._request.transport
        for number, way in self._solver.open_journeys().items():
            journey, allowed = way.journey, (wished,) if wished and len(self._sketchers) == 1 else RIVALS
            options = journeys(way.origin, way.destination, way.date, self._request.language)
            others = [
                one for one in options if (way.is_slow or one.mode != journey.mode) and one.mode in allowed
            ]
            ways = (
                f"{'slow ' * (way.is_slow and one is journey)}{one.mode} {one.minutes} min "
                f"{one.fare.amount:.0f} {one.fare.currency}"
                for one in (journey, *others)
            )
            ends = f"{self._words.short_name(way.start)} > {self._words.short_name(way.end)}"
            yield f"Journey {number}, {way.date:%a %d %b}, {ends}: {', or '.join(ways)}"

    def day(self, date: dt.date) -> str:
        agenda = self._agendas[date]
        number, city = (date - self._request.start).days + 1, self._words.name(agenda.frame.city)
        heading = f"Day {number}, {date:%a %d %b}, {city}"
        return f"{heading}: {'; '.join(self._circumstances(agenda))}"

    def _circumstances(self, agenda: Agenda) -> Iterator[str]:
        frame, rhythm = agenda.frame, agenda.rhythm
        if frame.free_minutes < 60:
            yield "no free time"
            return
        if frame.arrival and frame.start:
            way = self._ways(agenda, frame.start)
            yield from (f"leaves {item.start}" for item in frame.before if item.kind == "journey")
            yield f"out of {self._words.short_name(frame.start)} at {Clock.at(frame.free_from)} ({way})"
        elif self._request.not_before or frame.rested_by:
            yield f"free from {Clock.at(frame.free_from)}"
        if frame.departure:
            way = self._ways(agenda, frame.way_back[-1])
            leaves = f"leaves {frame.after[0].start}, " if frame.after else ""
            terminal = self._words.short_name(frame.way_back[-1])
            yield f"{leaves}be at {terminal} by {Clock.at(frame.free_until)} ({way})"
        for item in frame.fixed:
            where = (
                f" at {self._whereabouts(item.place)}" if item.place and frame.is_appointment(item) else ""
            )
            yield f"{item.start}-{item.end} {item.title}{where}"
        yield f"never over {rhythm.most_stops} sights, {rhythm.most_sights} of them over an hour"
        yield f"sunset {Clock.at(tidy(dusk(frame.date, frame.city) - TWILIGHT))}"
        if weather := frame.weather:
            yield f"{weather.high:.0f}°C{', rain' * frame.is_wet}"
        yield from (
            f"{one.name}, crowded" for one in occasions(frame.city, [frame.date], "en") if one.crowded
        )

    def _whereabouts(self, place: Place) -> str:
        return (
            self.say("unlocated", name=place.name)
            if place.source == "request"
            else f"{place.name} {_position(place)}"
        )

    def _ways(self, agenda: Agenda, terminal: Place) -> str:
        modes: tuple[LocalMode, ...] = ("taxi", "transit")
        moves = (agenda.moves.as_advised(terminal, agenda.frame.somewhere, mode) for mode in modes)
        return "centre: " + ", ".join(dict.fromkeys(f"{one.mode} {one.minutes} min" for one in moves if one))

    def _city(self, sketcher: Sketcher) -> Iterator[str]:
        shortlist, name = sketcher.shortlist, self._words.short_name
        share = len(sketcher.agendas) / len(self._agendas)
        most = min(SHOWN + SHOWN_A_DAY * len(sketcher.agendas), max(SHOWN // 2, round(MOST_SHOWN * share)))
        shown = list({stop.place.key: stop for stop in sketcher.stops}.values())[:most]
        yield self.say(
            "city", name=self._words.name(shortlist.city), sights="\n".join(self._sights(sketcher, shown))
        )
        notes, language = shortlist.survey.notes, self._request.language
        eateries = [p for p in shortlist.treats if p.food_note] or shortlist.restaurants
        eateries = [*(one.place for one in shortlist.cravings if one.place), *eateries]
        if eateries:
            lines = (f"{name(p)} {_position(p)}" for p in eateries[: max(5, round(MOST_EATERIES * share))])
            yield self.say("food", food="; ".join(lines))
        if notes:
            named = {stop.place.note.id: name(stop.place) for stop in shown if stop.place.note}
            outings = ([named[id] for id in outing.stops if id in named] for outing in notes.outings)
            yield self.say("outings", outings="; ".join(" > ".join(one) for one in outings if len(one) > 1))
        beds = dict.fromkeys(
            f"booked: {self._whereabouts(a.frame.bed.place)}" for a in sketcher.agendas if a.frame.bed
        )
        areas = [f"{one.text(language)} {_position(Point(*one.at))}" for one in (notes.stay if notes else ())]
        if beds or areas:
            yield self.say("stay", stay="; ".join(beds or areas))

    def _sights(self, sketcher: Sketcher, stops: Iterable[SketchStop]) -> Iterator[str]:
        for stop in stops:
            place, note = stop.place, stop.place.note
            open_on = [agenda for agenda in sketcher.agendas if agenda.visit(stop)]
            if not open_on:
                continue
            shut = dict.fromkeys(f"{a.frame.date:%a}" for a in sketcher.agendas if a not in open_on)
            price, _ = price_of(place, sketcher.shortlist.city, open_on[0].spending)
            facts = (
                f"{self._words.short_name(place)}{' *' * bool(note and note.rank == 1)}",
                str(visit_minutes(place)[1]),
                _position(place),
                hours_of(place, open_on[0].frame.date, sketcher.shortlist.city),
                f"{price.amount:.0f}" if price.amount else "",
                "asked for" if stop.wish else "",
                "" if note and note.rank < 3 else " ".join(place.categories[:1]),
                f"shut {' '.join(shut)}" if shut else "",
                f"best {note.when}" if note and note.when else "",
                f"{place.ride.minutes} min ride" if place.ride else "",
                "strenuous" if note and note.strenuous else "",
                "in season" if note and open_on[0].frame.date.month in note.peak else "",
            )
            yield "; ".join(filter(None, facts))


def hours_of(place: Place, date: dt.date, city: City) -> str:
    """A place's hours as text, or "" if it never shuts."""
    intervals = usual_intervals(place, date, city)
    spans = (UNKNOWN_HOURS,) if intervals is None else intervals
    return " ".join(
        f"{Clock.at(opens)}-{Clock.at(closes)}" for opens, closes in spans if closes - opens < DAY - 1
    )


def _position(place: Located) -> str:
    return f"{place.lat:.3f},{place.lon:.3f}"
