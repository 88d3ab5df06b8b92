"""What has a time of its own: meetings, arrivals and departures, and hours kept free."""

import re
from typing import get_args

from roadcrew.trip.brief import wishes as w
from roadcrew.trip.clock import DAY, Clock
from roadcrew.trip.understand.rules.message import Clause, Message
from roadcrew.trip.understand.rules.scanning import meaning
from roadcrew.trip.understand.rules.stays import read_stays
from roadcrew.trip.understand.rules.tokens import Run
from roadcrew.world.leg import JourneyMode

LIE_IN = Clock("10:00")
MEETING_MINUTES = 120
SMALL_HOURS = 4 * 60  # a departure before this is in the night after the last day


def read_fixed(message: Message, clause: Clause) -> None:
    if not clause.has("negation"):
        for read in (read_stays, _appointment, _free_hours, _mornings, _journey):
            read(message, clause)


def _appointment(message: Message, clause: Clause) -> None:
    is_ticket = bool(clause.has("ticket") and clause.has("place|name"))
    follows = any(one.gave(w.Appointment) for one in message.clauses)
    has_time = clause.has("hours|clock") or (clause.has("meeting") and clause.has("part"))
    if not has_time or not (clause.has("meeting") or is_ticket or (follows and clause.first("hours at"))):
        return
    when = message.take_day(clause)
    start, end = _span(clause) or (0, 0)
    if not end:
        start = clause.take("clock").value("clock")
        end = min(start + clause.take("minutes").value("minutes", MEETING_MINUTES), DAY)
        message.assume(f"appointment {when} {start}", "ends_at", words=clause.text, time=Clock.at(end))
    where = clause.take("(at|near|in|for) the? it:(place|name|town|centre)+ near_tail? | it:place")["it"]
    title = clause.take("meeting (with? (one|my)? (acquaintance|name&capital))?").text or where.text
    clause.take_all("acquaintance|booked|part|meeting|ticket")
    fields = {"title": title[:200], "place": where.text[:200], "ticket": is_ticket, "paid": is_ticket}
    clause.wish(w.Appointment, start=Clock.at(start), end=Clock.at(end), **fields, **when)


def _span(clause: Clause) -> tuple[int, int] | None:
    """The hours that are named, or those of a part of the day."""
    if hours := clause.take("hours"):
        clause.take_all("part&!day")
        return (hours.value("hours")[0], hours.value("hours")[1])
    parts = [meaning("parts")[part] for part in clause.values("part")]
    if not parts or clause.has("clock"):
        return None
    clause.take_all("part&!day")
    return Clock(parts[0][0]).minutes, Clock(parts[-1][1]).minutes


def _free_hours(message: Message, clause: Clause) -> None:
    is_back = bool(clause.first("home _ lodging"))
    if not (clause.has("free|resting") or is_back) or clause.has("place|category|length|mode"):
        return
    if clause.first("before _ clock | clock before") and not is_back:
        return  # a morning's rule
    if clause.has("clock") and (is_back or clause.has("after")):
        span: tuple[int, int] | None = (_evening(clause.take("clock")), DAY)
    else:
        is_daily_nap = clause.has("resting") and not clause.has("day|date")
        span = _span(clause) or ((13 * 60, 15 * 60) if is_daily_nap and clause.has("daily") else None)
    is_dated = clause.has("day|date|daily|resting") or is_back or clause.first("after")
    if not is_dated or not (span or clause.has("day|date")):
        return
    start, end = span or (0, DAY)
    at_hotel = is_back or bool(clause.has("resting") and clause.has("lodging"))
    clause.wish(
        w.FreeHours, start=Clock.at(start), end=Clock.at(end), at_hotel=at_hotel, **message.take_day(clause)
    )
    clause.take_all("free|resting|daily|keep|before|after")


def _evening(time: Run) -> int:
    """Of a return, eight o'clock is in the evening."""
    minutes: int = time.value("clock")
    return minutes + 12 * 60 * bool(time.values("unsettled") and minutes < 12 * 60)


def _mornings(message: Message, clause: Clause) -> None:
    """As in "nothing before 10" and 每天睡到自然醒."""
    is_late = clause.has("lie_in") or (
        clause.has("setting_out") and clause.first("rather").value("rather") == "late"
    )
    is_timed = clause.has("clock") and (
        clause.first("(free|lie_in|stay) _ (before|until) _ clock | clock before _ free")
        or (
            clause.has("setting_out")
            and (clause.has("daily|after") or (message.plan and not clause.has("leaving")))
        )
    )
    if not (is_late or is_timed) or clause.has("mode|place|home|meal") or clause.had("length"):
        return
    at = Clock.at(clause.take("clock").value("clock")) if is_timed else LIE_IN
    if when := message.take_day(clause):
        clause.wish(w.FreeHours, start=Clock("00:00"), end=at, at_hotel=True, **when)
    else:
        clause.wish(w.TimeWish, moment="not_before", at=at)
    if not is_timed:
        message.assume("not_before", "lie_in", words=clause.text, time=at)
    clause.take_all("lie_in|rather|free|daily|before|after|part")


def _journey(message: Message, clause: Clause) -> None:
    """Arrivals and departures. With a ticket or a number, the journey is a booked one."""
    number = (
        re.search(r"(?<![A-Za-z\d])(?:[A-Z]{1,2}|\d[A-Z])\d{1,4}(?![\d:])", clause.text)
        if clause.has("mode|clock")
        else None
    )
    parts = clause.find(
        "!clock* clock (!clock* $ | before? (of? mode)? (arriving&han|home&han|leaving&han)?)"
    )
    for part in parts if not clause.first("place&!terminal|meal|meeting|category") else ():
        is_homeward = part.has("home") or (
            part.has("leaving") and (part.value("day") == -1 or _has_arrived(message))
        )
        if part.has("at_home") or part.first("home _ before _ clock | clock before _ home"):
            moment, at = "home_by", _evening(part)
        elif is_homeward:
            moment, at = "departure", part.value("clock") + DAY * (part.value("clock") < SMALL_HOURS)
        elif part.has("arriving"):
            moment, at = "arrival", part.value("clock")
        elif part.has("mode") and part.has("booked|setting_out|of"):
            moment, at = "out", part.value("clock")
        else:
            continue
        terminal = part.take("terminal | arriving (at|in) it:(name|town)")
        terminal_name = (
            (terminal["it"] or terminal).text[:200] if terminal.values("place") or terminal["it"] else ""
        )
        if (number or clause.has("booked") or moment == "out") and moment != "home_by":
            mode = part.take("mode").value("mode")
            time = {"arrives" if moment == "arrival" else "departs": Clock.at(at)}
            fields = {"direction": "home" if is_homeward else "out", "number": number[0] if number else ""}
            clause.wish(
                w.BookedJourney,
                mode=mode if mode in get_args(JourneyMode) else None,
                paid=bool(clause.values("booked")),
                **fields,
                **time,
            )
        else:
            clause.wish(w.TimeWish, moment=moment, at=Clock.at(at), terminal=terminal_name)
        part.take_all("clock|day|before|at_home|booked|ticket")
        for token in clause.tokens if number else ():
            if number and number.start() <= token.start - clause.tokens[0].start < number.end():
                token.state = "read"
    if not clause.has("clock") and (landing := clause.first("arriving _ (at|in) it:(name|town|terminal)")):
        clause.wish(w.OtherWish)
        landing.read()


def _has_arrived(message: Message) -> bool:
    return any(clause.has("arriving") or clause.wishes for clause in message.clauses)
