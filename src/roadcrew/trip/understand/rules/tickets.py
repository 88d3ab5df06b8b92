"""Journeys that are told as on a ticket, over one clause or several: the number, the ends, the times."""

import re
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, get_args

from roadcrew.trip.brief.journeys import is_near
from roadcrew.trip.brief.wishes import BookedJourney
from roadcrew.trip.understand.rules.message import Clause, Parse
from roadcrew.trip.understand.rules.names import Toponym, town_in
from roadcrew.trip.understand.rules.tokens import Token, Tokens
from roadcrew.world.clock import DAY, Clock
from roadcrew.world.leg import JourneyMode
from roadcrew.world.travel.ticketed import is_an_airport, mode_at, town_served

_QUARTER = re.compile(".{2,4}(?:[东西南北]|虹桥)|.+ (?:North|South|East|West|Central|Hongqiao)")
_ELSE = (
    "negation|meeting|meal|lodging|hotel_name|category|daily|money|at_home|before|after|place&!terminal&!city"
)
_MOVING = "mode|fare|service|departing|setting_out|arriving|home"
_LEAVES = ("setting_out", "leaving", "from", "departing")
_NAMES = ("town", "name", "terminal")


@dataclass
class Ticket:
    clauses: list[Clause] = field(default_factory=list)
    times: dict[str, int] = field(default_factory=dict)  # "departs" and "arrives"
    ends: dict[str, Tokens] = field(default_factory=dict)  # "origin" and "destination"
    number: Tokens | None = None

    @property
    def run(self) -> Tokens:
        return Tokens((token for clause in self.clauses for token in clause.tokens), self.clauses[0].source)

    def goes_on_with(self, part: "Ticket") -> bool:
        is_repeated = self.times.keys() & part.times.keys() or (self.number and part.number)
        is_new = self.clauses[-1].sentence != part.clauses[0].sentence
        if is_new and not (self.number or self.run.had("mode", "fare")):
            return False
        is_the_way_back = part.run.had("home") and (self.times or self.ends)
        return not (is_repeated or is_the_way_back or ("arrives" in self.times and "departs" in part.times))


def mark_tickets(message: Parse) -> list[tuple[Ticket, dict[str, Any]]]:
    """Takes their words before the route is read, since "leaves Fiumicino" names no origin."""
    tickets: list[Ticket] = []
    is_told = message.all.has("mode|fare|booked|departing|service")
    moving = (clause for clause in message.clauses if clause.has(_MOVING) and not clause.has("meeting|meal"))
    for token in (token for clause in moving for token in clause.tagged("place", "name") if is_told):
        is_a_station = _QUARTER.fullmatch(token.text) and town_served(token.text, "train", "en")
        if is_a_station or is_an_airport(token.text):  # 成都东 and 虹桥 are no sights here.
            token.meanings["terminal"] = True
    for is_part, parts in groupby(map(_part, message.clauses), key=bool):
        first = len(tickets)
        for part in filter(None, parts if is_part else ()):
            if len(tickets) > first and (last := tickets[-1]).goes_on_with(part):
                # "To Shanghai, landing at Hongqiao": a terminal says more than its town.
                finer = {role: name for role, name in part.ends.items() if name.has("terminal")}
                ends, number = part.ends | last.ends | finer, last.number or part.number
                tickets[-1] = Ticket(last.clauses + part.clauses, last.times | part.times, ends, number)
            else:
                tickets.append(part)
    found: list[tuple[Ticket, dict[str, Any]]] = []
    named = [token for ticket in tickets for end in ticket.ends.values() for token in end.tokens]
    for ticket in (ticket for ticket in tickets if ticket.times):
        fields = _fields(ticket)
        if _is_one(message, ticket, fields, follows=bool(found)):
            fields["mode"] = fields["mode"] or (found[-1][1]["mode"] if found else None)
            found.append((ticket, _taken(message, ticket, fields, named)))
    return found


def read_tickets(message: Parse, tickets: list[tuple[Ticket, dict[str, Any]]]) -> None:
    """Once the trip's dates are known, so that "the 15th" is one of them."""
    start = message.current("start")
    for ticket, fields in tickets:
        dates = [message.date_of(token, start) for token in ticket.run.tokens if token["date"]]
        start, day = start or next(iter(dates), None), ticket.run.value("day")
        times, later = dict(ticket.times), (dates[-1] - dates[0]).days if dates else 0
        if "arrives" in times and (dates or "departs" in times):
            times["arrives"] += DAY * (later if 0 < later <= 2 else ticket.run.had("next_day"))
        when = {"date": dates[0]} if dates else {"day": day} if day and 0 < day <= 30 else {}
        clocks = {name: Clock.at(minutes) for name, minutes in times.items()}
        wish = BookedJourney.model_validate({"quote": ticket.run.text, **fields, **clocks, **when})
        for clause in ticket.clauses:
            clause.take_all("date")
            clause.wishes += [wish] * clause.had("clock", "hours")


def _part(clause: Clause) -> Ticket | None:
    """What the clause tells of a journey, if it is about nothing else."""
    if clause.has(_ELSE) or any(token.state == "held" for token in clause.tokens):
        return None
    part = Ticket([clause])
    part.number = clause.first("service") or None
    words = [t for t in clause.tokens if not (part.number and t in part.number.tokens)]
    names = [list(run) for is_name, run in groupby(words, key=lambda t: _is_name(t)) if is_name]
    for name in names:
        if role := _end(words[: words.index(name[0])], words[words.index(name[-1]) + 1 :]):
            part.ends.setdefault(role, Tokens(name, clause.source))
    if part.number and len(names) == 2 and len(part.ends) < 2:  # as a timetable prints it: A 09:00 - B 09:52
        part.ends = {
            "origin": Tokens(names[0], clause.source),
            "destination": Tokens(names[1], clause.source),
        }
    for at, token in enumerate(words):
        if token.has("hours") and (part.number or clause.has("mode|fare|^ hours $") or part.ends):
            part.times |= dict(zip(("departs", "arrives"), token["hours"], strict=False))
        elif token.has("clock"):
            role = _moment(words[:at], words[at + 1 :])
            part.times["arrives" if role in part.times else role] = token["clock"]
    is_travel = (
        part.number
        or "origin" in part.ends
        or clause.has("mode|fare|arriving|setting_out|departing|home|outbound|^ to&in town|^ hours $")
    )
    is_bare = not clause.has("length|people|party") and (
        part.number
        or clause.has("booked")
        or (clause.has("mode") and clause.has("home") and clause.has("date"))
        or len(part.ends) == 2
    )
    return part if (part.times and is_travel) or (is_bare and (is_travel or not names)) else None


def _is_name(token: Token) -> bool:
    return token.has(*_NAMES) and not token.has("departing", "mode")


def _near(tokens: list[Token], *passed: str) -> Token | None:
    return next((token for token in tokens if not token.has("at", "in", "the", "home", *passed)), None)


def _end(before: list[Token], after: list[Token]) -> str | None:
    last, following = _near(before[::-1]), _near(after, "clock")
    if (last and last.has("to", "arriving", "dash")) or (
        before and before[-1].has("home") and before[-1].has("han") and not following
    ):
        return "destination"
    if (last and last.has(*_LEAVES)) or (following and following.has(*_LEAVES) and following.has("han")):
        return "origin"
    if following and following.has("of") and following.has("han") and any(t.has("mode") for t in after):
        return "origin"  # 首都机场的飞机
    if following and following.has("to", "dash") and any(map(_is_name, after)):
        return "origin"
    return "destination" if following and following.has("arriving") and following.has("han") else None


def _moment(before: list[Token], after: list[Token]) -> str:
    """Chinese puts the verb after the time, and English before it."""
    cue = next((token for token in after if token.has(*_LEAVES, "arriving", "clock", "of")), None)
    if cue and cue.has("han") and not cue.has("clock"):
        is_a_route = (
            cue.has("to")
            and any(map(_is_name, after[: after.index(cue)]))
            and any(map(_is_name, after[after.index(cue) :]))
        )
        return "arrives" if cue.has("arriving") and not is_a_route else "departs"
    cue = next((token for token in before[::-1] if token.has(*_LEAVES, "arriving", "clock")), None)
    is_into = bool(before) and before[0].has("to") and before[0].has("in")
    return "arrives" if (cue.has("arriving") if cue else is_into) else "departs"


def _fields(ticket: Ticket) -> dict[str, Any]:
    run, number = ticket.run, ticket.number
    ends = {role: name.text[:200] for role, name in ticket.ends.items()}
    modes = [mode for mode in (*run.values("mode"), *run.values("carrier")) if mode in get_args(JourneyMode)]
    modes += number.values("service") if number else []
    return ends | {
        "mode": next(filter(None, (*modes, *map(mode_at, ends.values()))), None),
        "number": "".join(number.text.removesuffix("次").split()) if number else "",
        "direction": "home" if run.had("home") else "out" if run.had("outbound") else None,
        "paid": run.had("booked"),
    }


def _is_one(message: Parse, ticket: Ticket, fields: dict[str, Any], follows: bool) -> bool:
    """A bare "we arrive at 3" is only a time, and a change to a plan has to say that it is booked."""
    if fields["number"] or (fields["paid"] and fields["mode"]):
        return True
    is_the_way_out = "departs" in ticket.times and not (
        fields["direction"] == "home" or message.all.has("arriving")
    )
    is_detailed = (
        ticket.ends or len(ticket.times) == 2 or (is_the_way_out and ticket.run.has("setting_out|of"))
    )
    is_placed = len(ticket.ends) == 2 or any(len(name.tokens) > 1 for name in ticket.ends.values())
    is_told = is_detailed and (fields["mode"] or (fields["direction"] and is_placed))
    return not message.plan and bool(
        is_told
        or (follows and (is_detailed or fields["mode"] or fields["direction"] or ticket.run.had("leaving")))
    )


def _taken(message: Parse, ticket: Ticket, fields: dict[str, Any], ends: list[Token]) -> dict[str, Any]:
    """The way there leaves its date in the message, as the start, and its town if no other is near."""
    is_outward = fields["direction"] != "home" and not message.plan
    end, opening = ticket.ends.get("destination"), next(iter(message.all.tagged("date", "dates")), None)
    town = _new_town(message, end, fields["mode"], ends) if end and is_outward else None
    for run in filter(None, (ticket.number, *ticket.ends.values())):
        run.read()
    for clause in ticket.clauses:
        clause.take_all(
            "clock|hours|date|day|mode|fare|carrier|booked|ticket|departing|next_day|home|outbound|leaving"
        )
        clause.take_all("read it:(number&digits) (?= read|$)")  # as in Terminal 5
    if end and town:
        end.becomes(town=town, city=True)
    if opening and is_outward and opening in ticket.run.tokens:
        opening.state = "open"
    return fields


def _new_town(message: Parse, end: Tokens, mode: JourneyMode | None, ends: list[Token]) -> Toponym | None:
    town = end.value("town") if end.tokens[0].has("city") else town_in(end.text)
    if not (town and (served := town_served(end.text, mode, "en"))):
        return None
    others = (town_served(t["town"].name, None, "en") for t in message.all.tagged("city") if t not in ends)
    return (
        None if any(other and is_near(other, served, BookedJourney(mode=mode)) for other in others) else town
    )
