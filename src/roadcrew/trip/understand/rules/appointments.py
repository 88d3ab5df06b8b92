"""Meetings, tables and timed tickets. With the day and the time taken out, the rest is what and where."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from roadcrew.trip.brief import MAX_DAYS
from roadcrew.trip.brief.wishes import Appointment, FreeHours
from roadcrew.trip.understand.rules.message import Clause, Parse
from roadcrew.trip.understand.rules.scanning import meaning
from roadcrew.trip.understand.rules.tokens import Token, Tokens
from roadcrew.world.clock import DAY, Clock

NOON, LAST_DINNER = 12 * 60, 22 * 60
USUAL_MINUTES, MEAL_MINUTES, SHOW_MINUTES = 120, 90, 150
WORKING_DAY = (9 * 60, 18 * 60)

_TIME, _DAY = "clock|hours", "date|day|daily"
_EVENT = "meeting&!arranged|performance|meal|eat"
_CUE = "meeting|table|performance|booked|ticket|slot|acquaintance"
_OTHER_BUSINESS = "negation|free|resting|lie_in|fare|carrier|mode|service|check_in|stay|nights|at_home|money"
_TITLE = "!read&!at&!in&!date&!day&!daily&!city&!length&!ticket&!booked&!slot&!arranged"
_PROPER = "(place|name&capital|town|centre|capital&!opening&!me&!date&!clock&!day&!hours&!meeting)"
_JOINT = "(of|the|be&!opens_question|dash|name&!han)"
_HAN_NAME = "(place|name|town|centre|ending|in_names|category|hotel_name|rank|capital)"
_HAN_NAMES = f"({_HAN_NAME}+ (and&han name&shaped)?)"
# From the plainest sign to the faintest.
_PLACES = (
    f"(at&han|destination_label (be|colon|at)?) it:(counter? ({_HAN_NAME}*? place|{_HAN_NAMES})) near_tail?",
    *(f"{word}&!han the? it:({_PROPER} ({_JOINT}* ({_PROPER}|ending))*)" for word in ("at", "near", "in")),
    "it:place",
    f"it:(({_PROPER}) ({_PROPER})*) (?! meeting) | at&!han the? it:(name ending?)",
    f"go&han it:{_HAN_NAMES} | it:{_HAN_NAMES} of? (ticket|booked|day_sign|arranged|slot)",
)


@dataclass
class Told:
    """One appointment's words, which may be part of a clause or run over several."""

    clauses: list[Clause]
    run: Tokens

    def goes_on_with(self, part: "Told") -> bool:
        this, more = self.run, part.run
        if this.has("clock") and more.has("clock") and more.has("home|until&!to|(until|about) clock"):
            return not more.has("lodging|city|(to|at) place")  # when it ends
        is_new = self.clauses[-1].sentence != part.clauses[0].sentence
        if any(this.has(slot) and more.has(slot) for slot in (_TIME, _DAY, _EVENT, "place")):
            return False
        if is_new and (this.has(_TIME) or more.has("place|name&capital|meeting")):
            return False
        if more.has(_TIME):
            is_outline = this.has("length|party|people|budget") or (
                this.has("city") and not this.has("at&!han the? (place|name|city capital)")
            )
            return this.has("meeting|performance") or (this.has(_CUE, _DAY, "^ at") and not is_outline)
        is_a_name = this.has("meeting") and more.has("^ (place|name&han|hotel_name|in_names|town&!city)+ $")
        is_where = is_a_name or more.has("(at|in|destination_label) _ (place|name|town&!city)")
        is_where = is_where and not this.has("place")
        return not more.has("length|party|people|budget|city|want") and (
            more.has(_CUE, "minutes")
            or (not more.has("see|go") and (is_where or more.has("^ glue* (date|day) $")))
        )


@dataclass
class FoundAppointment:
    told: Told
    days: list[Token]
    fields: dict[str, Any]
    is_daily: bool


def mark_appointments(message: Parse) -> list[FoundAppointment]:
    """Takes their words before the route is read, since a venue may bear a town's name."""
    told: list[Told] = []
    is_joinable = False
    for part in (Told([clause], run) for clause in message.clauses for run in _parts(clause)):
        is_free = not part.run.has(_OTHER_BUSINESS, "(held)", "against", "^ !meeting* terminal !meeting* $")
        if is_free and is_joinable and (last := told[-1]).goes_on_with(part):
            tokens = [*last.run.tokens, *part.run.tokens]
            told[-1] = Told([*last.clauses, *part.clauses], Tokens(tokens, part.run.source))
        elif is_free:
            told.append(part)
        is_joinable = is_free
    found: list[FoundAppointment] = []
    for one in told:
        follows = bool(found) and found[-1].told.clauses[-1].sentence == one.clauses[0].sentence
        if _is_one(message, one.run, follows):
            found.append(_taken(message, one))
    return found


def read_appointments(message: Parse, found: list[FoundAppointment]) -> None:
    """Once the trip's dates are known, so that "the 15th" is one of them."""
    for one in found:
        clause, fields = one.told.clauses[0], one.fields | {"quote": one.told.run.text}
        if one.is_daily and not one.days and not fields["place"]:
            hours = {name: fields[name] for name in ("quote", "start", "end")}
            clause.wishes.append(FreeHours(**hours, at_hotel=one.told.run.had("lodging")))
            continue
        every = [{"day": n + 1} for n in range(min(message.current("days") or 1, MAX_DAYS))]
        days = days_of(message, one.days)
        if all(days):
            Tokens(one.days, "").read()
            clause.wishes += [
                Appointment(**fields, **when) for when in days or (every if one.is_daily else [{}])
            ]


def read_changes(message: Parse, clause: Clause) -> None:
    """As in "move the meeting to 10" and "cancel Friday's meeting", where only one can be meant."""
    if not (message.plan and clause.has("meeting&!arranged") and clause.has("move|replace|remove")):
        return
    word, start = clause.first("meeting").text.lower().rstrip("s"), message.brief.start or message.today
    own = [one for one in message.brief.of(Appointment) if not (one.ticket or one.meal)]
    own = [one for one in own if word in one.title.lower()] or own
    if which := clause.first("it:(day|date) _ meeting | meeting at it:(day|date)")["it"]:
        day = message.take_day(which).get("day", 0)
        own = [one for one in own if one.falls_on(start) == start + dt.timedelta(day - 1)]
    if len(own) != 1 or not clause.has("remove|clock|hours|day|date"):
        return
    [old] = own
    if not clause.has("remove"):
        length = old.end.minutes - old.start.minutes
        at = clause.take("clock").value("clock", old.start.minutes)
        first, last = clause.take("hours").value("hours", (at, min(at + length, DAY)))
        when = {"date": None} | day_now if (day_now := message.take_day(clause)) else {}
        clause.wishes.append(old.but(start=Clock.at(first), end=Clock.at(last), **when))
    message.said["drop"] = (*message.said.get("drop", ()), old.id)
    clause.take_all("meeting|move|replace|remove|rather")


def day_tokens(run: Tokens) -> list[Token]:
    """The days that are named nearest to the time, with the "to" of a range."""
    time = next((token.start for token in run.tagged("clock", "hours")), 0)
    lists = run.find("(date|day) (part? (until|and)? the? (date|day))*")
    nearest = min(lists, key=lambda one: abs(one.tokens[-1].end - time), default=None)
    return nearest.tagged("date", "day", "until") if nearest else []


def days_of(message: Parse, tokens: list[Token]) -> list[dict[str, Any]]:
    """The `day` or `date` of each day that is listed, or lies in a range. Empty for one outside a plan."""
    days: list[dict[str, Any]] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        if not (token["date"] or token["day"]):
            continue
        state, token.state = token.state, "open"
        when = message.take_day(Tokens([token], ""))
        token.state = state if when else "open"
        if before and before["until"] and days and when and when.keys() == days[-1].keys():
            ((key, last),), first = when.items(), next(iter(days[-1].values()))
            step = dt.timedelta(1) if key == "date" else 1
            days += [{key: first + n * step} for n in range(1, min((last - first) // step, MAX_DAYS))]
        days.append(when)
    return days


def span_of(run: Tokens) -> tuple[int, int] | None:
    """The hours that are named, or those of a part of the day."""
    if hours := run.take("hours"):
        run.take_all("part&!day")
        return (hours.value("hours")[0], hours.value("hours")[1])
    parts = [meaning("parts")[part] for part in run.values("part")]
    if not parts or run.has("clock"):
        return None
    run.take_all("part&!day")
    return Clock(parts[0][0]).minutes, Clock(parts[-1][1]).minutes


def _parts(clause: Clause) -> Iterator[Tokens]:
    """ "Tickets at 10 and dinner at 8" is two."""
    start = 0
    joint = f"({_TIME}) (!and+ it:and | it:and (?= !clock&!hours&!date)) (?= .* ({_TIME}))"
    for match in clause.find(joint):
        at = clause.tokens.index(match["it"].tokens[0])
        yield Tokens(clause.tokens[start:at], clause.source)
        start = at
    yield Tokens(clause.tokens[start:], clause.source)


def _is_one(message: Parse, run: Tokens, follows: bool) -> bool:
    """With no word for an event, a name that has a day and an hour is one, unless it is a plain visit."""
    if not run.has(_TIME):
        is_dated = run.has("part") or (run.has(_DAY) and run.has("whole"))
        is_at_work = message.all.had("business") and run.has("part all? at (place|name) $")
        return is_dated and (is_at_work or run.has("meeting&!arranged")) and not run.has("before|after")
    if run.has("(before|after) _ (meeting|clock) | (meeting|clock) (before&han|after&han)"):
        return False
    if run.has("lodging|home") and not run.has("place|name") and not run.has(_EVENT):
        return False
    if run.has("meeting|table|booked|slot|acquaintance|meal (with&!han|at&!han the? (name|place))") or (
        run.has("ticket") and run.has("place|name|town|category")
    ):
        return not (message.plan and run.has("move|remove|replace"))
    if not message.plan and run.has(_DAY) and len(run.tagged("clock")) == 2 and run.has("place|name"):
        return not run.has("arriving&!until|setting_out|city")
    if message.plan or run.has(
        "lodging&!place|arriving&!go|setting_out&!han|leaving|home (?! $)|arriving city|want (?! at&han)"
    ):
        return False
    is_named = run.has("name|city capital|town&!city|performance|city at the? place") or (
        run.has("place") and run.has("hours|meal|eat")
    )
    return (run.has(_DAY) and is_named) or (follows and run.has("hours|place|name|with"))


def _taken(message: Parse, told: Told) -> FoundAppointment:
    run = told.run
    days, is_daily = day_tokens(run), run.has("daily")
    if not (days or is_daily):
        sentence = message.sentence_of(told.clauses[0])
        earlier = [t for t in sentence.tokens if (t["date"] or t["day"]) and t.start < run.tokens[0].start]
        days = earlier[-1:]
    is_an_event = run.has(_EVENT, "home|hours|acquaintance|member|relative|day_sign") or not run.has(_TIME)
    is_ticket = run.has("ticket|slot") or not is_an_event
    is_paid, is_meal = run.has("ticket|paid"), run.has("meal|eat|table|booked counter|dish")
    start, end = _hours(message, run, is_meal)
    meal = "breakfast" if start < 10 * 60 + 30 else "lunch" if start < 16 * 60 else "dinner"
    where = next(filter(_is_a_venue, (m["it"] for pattern in _PLACES for m in run.find(pattern))), None)
    place = where.read().text[:200] if where else ""
    clause = next((one for one in told.clauses if one.has(_EVENT, "category")), told.clauses[0])
    own = Tokens((token for token in run.tokens if token in clause.tokens), run.source)
    what = own.first(f"{_TITLE}*? ({_EVENT}|category) ({_TITLE}&!be&!for&!of&!from&!near&!home&!about)*")
    what = what.first("(!glue|eat) (.* (!glue|eat))?") or own.first("(name&capital|town&capital)+ (?= at)")
    fields = {"title": what.text[:200] or place, "place": place, "ticket": is_ticket and not is_meal}
    fields |= {
        "paid": is_paid,
        "meal": meal if is_meal else None,
        "start": Clock.at(start),
        "end": Clock.at(end),
    }
    # The trip's own outline may be told in the same breath.
    opening = message.all.first("date (until the? date)?").tokens, message.all.tagged("length")[:1]
    outline = [] if message.plan else [token for tokens in opening for token in tokens]
    if len([one for one in message.clauses if one.has("date") and not one.has(_TIME)]) > 1:
        outline = [token for token in outline if token not in days]
    kept = [*(days if days and days[0] in outline else ()), *outline, *run.tagged("party", "people", "we")]
    kept += [
        match["it"].tokens[0]
        for match in run.find("(in|to|from|go|at&han) it:city | it:city (date|length|trip)")
    ]
    Tokens((token for token in run.tokens if token not in kept), run.source).read()
    return FoundAppointment(told, days, fields, is_daily)


def _is_a_venue(name: Tokens) -> bool:
    return not name.has("^ (city+|(lodging&!place|category|in_names)+) $")


def _hours(message: Parse, run: Tokens, is_meal: bool) -> tuple[int, int]:
    is_late = run.has("performance") or "dinner" in run.values("meal") or "night" in run.values("part")
    if not run.has("clock"):
        start, end = span_of(run) or WORKING_DAY
        return (start, end) if run.had("hours") else (start or WORKING_DAY[0], min(end, DAY - 120))
    first, *rest = run.tagged("clock")
    is_early = "breakfast" in run.values("meal") or "morning" in run.values("part")
    is_late |= is_meal and not is_early and first["clock"] < LAST_DINNER - NOON
    start = first["clock"] + NOON * bool(is_late and first["unsettled"] and first["clock"] < NOON)
    if not rest and run.has("until&!han&!dash clock"):
        start, end = min(WORKING_DAY[0], start - USUAL_MINUTES), start
    elif rest:
        end = rest[-1]["clock"] + NOON * (rest[-1]["clock"] <= start)
    else:
        usual = MEAL_MINUTES if is_meal else SHOW_MINUTES if run.has("performance") else USUAL_MINUTES
        end = start + run.value("minutes", usual)
        if not run.has("minutes|ticket|slot") and not is_meal:
            message.assume(f"end of {first.start}", "ends_at", words=run.text, time=Clock.at(min(end, DAY)))
    run.take_all("clock|minutes|part&!day")
    return max(start, 0), min(max(end, start + 5), DAY + 120)
