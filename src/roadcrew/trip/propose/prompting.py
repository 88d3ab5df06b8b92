"""What the local expert is told: the traveller, each day's free hours, and each city's candidates."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import cos, radians

from roadcrew.trip.brief import Request, brief_of
from roadcrew.trip.brief.labels import label_of
from roadcrew.trip.briefing import Briefing
from roadcrew.trip.clock import DAY, Clock
from roadcrew.trip.propose.agenda import Agenda
from roadcrew.trip.propose.sketcher import Sketcher
from roadcrew.trip.schedule.rhythm import BAG_MINUTES, tidy
from roadcrew.trip.schedule.sketch import SketchStop
from roadcrew.trip.words import Words
from roadcrew.world.calendar import occasions
from roadcrew.world.categories import visit_minutes
from roadcrew.world.geo import KM_A_DEGREE, Located, Point
from roadcrew.world.hours import dusk
from roadcrew.world.place import City

LONGEST_MESSAGE = 1200
SHOWN, SHOWN_A_DAY, MOST_SHOWN = 16, 5, 60  # sights: for each city, for each of its days, and in all
MOST_EATERIES = 14


class Prompter:
    def __init__(self, request: Request, sketchers: Sequence[Sketcher]) -> None:
        self._request, self._sketchers = request, sketchers
        self.say, self._words = Briefing("roadcrew.trip.propose", request), Words(request.language)
        self._message = " ".join(request.text.split())[:LONGEST_MESSAGE]
        self._agendas = {agenda.frame.date: agenda for one in sketchers for agenda in one.agendas}

    def sketch(self) -> str:
        request = self._request
        ages = Counter(
            f"{one.group} {one.age or ''} {' '.join(one.needs)}".strip()
            for one in brief_of(request).travellers
        )
        return self.say(
            "sketch",
            message=self._message,
            party=", ".join(f"{count} {who}" for who, count in ages.items()),
            wishes="; ".join(label_of(wish, "en") for wish in brief_of(request).wishes)[:LONGEST_MESSAGE]
            or "none",
            days="\n".join(map(self.day, self._agendas)),
            cities="\n\n".join("\n".join(self._city(one)) for one in self._sketchers),
            length=self.say("length"),
        )

    def again(self, faults: dict[dt.date, tuple[list[str], list[str]]]) -> str:
        """`faults` has, for each date, the stops that were proposed and what is wrong with them."""
        days = (
            self.say("day_again", day=self.day(date), stops="; ".join(stops), reasons="; ".join(reasons))
            for date, (stops, reasons) in sorted(faults.items())
        )
        concerned = [one for one in self._sketchers if any(a.frame.date in faults for a in one.agendas)]
        spare = (
            line for one in concerned for line in self._sights(one, one.left()[: SHOWN // len(concerned)])
        )
        return self.say("again", message=self._message, days="\n".join(days), spare="\n".join(spare))

    def day(self, date: dt.date) -> str:
        agenda = self._agendas[date]
        number, city = (date - self._request.start).days + 1, self._words.name(agenda.frame.city)
        heading = f"Day {number}, {date:%a %d %b}, {city}"
        return f"{heading}: {'; '.join(self._circumstances(agenda))}"

    def _circumstances(self, agenda: Agenda) -> Iterator[str]:
        frame, rhythm = agenda.frame, agenda.rhythm
        to_town = agenda.moves.between(frame.start, frame.hotel) if frame.arrival and frame.hotel else None
        begin = frame.free_from + (to_town.minutes + BAG_MINUTES if to_town else 0)
        end = frame.free_until - frame.way_back_minutes(frame.hotel, agenda.moves)
        if end - begin < 60:
            yield "no free time"
            return
        yield f"free {Clock.at(tidy(begin, 15))}-{Clock.at(min(DAY, end // 15 * 15))}"
        yield from ["arriving"] * frame.arrival + ["leaving"] * (not frame.stays_the_night)
        for item in frame.fixed:
            where = (
                f" at {_offset(item.place, frame.city)}" if item.place and frame.is_appointment(item) else ""
            )
            yield f"{item.start}-{item.end} {item.title}{where}"
        yield f"at most {rhythm.most_stops} stops and {rhythm.stamina / 60:.0f} hours of sights"
        yield f"dark {Clock.at(tidy(dusk(frame.date, frame.city), 15))}"
        if weather := frame.weather:
            yield f"{weather.high:.0f}°C{', rain' * frame.is_wet}"
        yield from (
            f"{one.name}, crowded" for one in occasions(frame.city, [frame.date], "en") if one.crowded
        )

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
        if eateries:
            lines = (
                f"{name(p)} {_offset(p, shortlist.city)}"
                for p in eateries[: max(5, round(MOST_EATERIES * share))]
            )
            yield self.say("food", food="; ".join(lines))
        beds = [name(hotel) for hotel in shortlist.hotels[:4]]
        if notes:
            named = {stop.place.note.id: name(stop.place) for stop in shown if stop.place.note}
            outings = ([named[id] for id in outing.stops if id in named] for outing in notes.outings)
            yield self.say("outings", outings="; ".join(" > ".join(one) for one in outings if len(one) > 1))
            yield self.say("dishes", dishes=", ".join(dish.text(language) for dish in notes.dishes))
            beds = [
                f"{area.text(language)} {_offset(Point(*area.at), shortlist.city)}" for area in notes.stay
            ] or beds
        if beds:
            yield self.say("stay", stay="; ".join(beds))

    def _sights(self, sketcher: Sketcher, stops: Iterable[SketchStop]) -> Iterator[str]:
        for stop in stops:
            place, note = stop.place, stop.place.note
            visits = [(agenda.frame.date, agenda.visit(stop)) for agenda in sketcher.agendas]
            hours = next((visit.windows for _, visit in visits if visit), None)
            if hours is None:
                continue
            shut = " ".join(dict.fromkeys(f"{date:%a}" for date, visit in visits if visit is None))
            opens, closes = hours[0][0], hours[-1][1]
            facts = (
                "asked for" if stop.wish else "",
                "" if note and note.rank < 3 else " ".join(place.categories[:1]),
                f"from {Clock.at(opens)}" if opens > 9 * 60 + 30 else "",
                f"to {Clock.at(closes)}" if closes <= 18 * 60 else "",
                f"shut {shut}" if shut else "",
                f"best {note.when}" if note and note.when else "",
                f"{place.ride.minutes} min ride" if place.ride else "",
                "strenuous" if note and note.strenuous else "",
                "in season" if note and visits[0][0].month in note.peak else "",
            )
            line = f"{self._words.short_name(place)}{' *' * bool(note and note.rank == 1)}"
            yield "; ".join(
                filter(
                    None,
                    (line, str(visit_minutes(place)[1]), _offset(place, sketcher.shortlist.city), *facts),
                )
            )


def _offset(place: Located, city: City) -> str:
    east = (place.lon - city.lon) * KM_A_DEGREE * cos(radians(city.lat))
    return f"{round(east)},{round((place.lat - city.lat) * KM_A_DEGREE)}"
