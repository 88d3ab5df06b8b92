"""What has a time of its own: arrivals and departures, and hours kept free."""

from roadcrew.trip.brief import wishes as w
from roadcrew.trip.understand.rules.appointments import day_tokens, days_of, span_of
from roadcrew.trip.understand.rules.message import Clause, Parse
from roadcrew.trip.understand.rules.tokens import Tokens
from roadcrew.world.clock import DAY, Clock

LIE_IN = Clock("10:00")
SMALL_HOURS = 4 * 60  # a departure before this is in the night after the last day


def read_fixed(message: Parse, clause: Clause) -> None:
    if not clause.has("negation"):
        for read in (_free_hours, _mornings, _journey):
            read(message, clause)


def _free_hours(message: Parse, clause: Clause) -> None:
    is_back = bool(clause.first("home _ lodging"))
    if is_back and not clause.has(
        "clock|hours|part"
    ):  # "she naps from 1 to 3, so we'll be back at the hotel"
        naps = [one for one in message.clauses if one.sentence == clause.sentence and one.gave(w.FreeHours)]
        for nap in naps[-1:]:
            nap.wishes = [
                one.but(at_hotel=True) if isinstance(one, w.FreeHours) else one for one in nap.wishes
            ]
            return
    if not (clause.has("free|resting") or is_back) or clause.has("place|category|length|mode"):
        return
    if clause.has("date free $") and not clause.has("keep|leaving|want|clock|hours|part"):
        return  # "got Monday off" is time for the trip
    if clause.first("before _ clock | clock before") and not is_back:
        return  # a morning's rule
    if clause.has("clock") and (is_back or clause.has("after")):
        span: tuple[int, int] | None = (_evening(clause.take("clock")), DAY)
    else:
        is_daily_nap = clause.has("resting") and not clause.has("day|date")
        span = span_of(clause) or ((13 * 60, 15 * 60) if is_daily_nap and clause.has("daily") else None)
    is_dated = clause.has("day|date|daily|nightly|resting") or is_back or clause.first("after")
    if not is_dated or not (span or (clause.has("day|date") and clause.has("free"))):
        return
    start, end = span or (0, DAY)
    at_hotel = is_back or bool(clause.has("resting") and clause.has("lodging"))
    named = day_tokens(clause) or [token for token in clause.tokens if token["date"]][:1] * (
        not clause.has("daily")
    )
    days = Tokens(named, clause.source).read().tokens
    for when in days_of(message, days) or [{}]:
        clause.wish(w.FreeHours, start=Clock.at(start), end=Clock.at(end), at_hotel=at_hotel, **when)
    clause.take_all(
        "meal (?= after)|free|resting|daily|nightly|keep|meeting|before|after|leaving|(any|each) (unit|part)"
    )


def _evening(time: Tokens) -> int:
    """Of a return, eight o'clock is in the evening."""
    minutes: int = time.value("clock")
    return minutes + 12 * 60 * bool(time.values("unsettled") and minutes < 12 * 60)


def _mornings(message: Parse, clause: Clause) -> None:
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


def _journey(message: Parse, clause: Clause) -> None:
    """The times of arriving and leaving. A journey that is told as on a ticket has been taken already."""
    parts = clause.find(
        "!clock* clock (!clock* $ | before? (of? mode)? (arriving&han|home&han|leaving&han)?)"
    )
    for part in parts if not clause.first("place&!terminal|meal|meeting|category") else ():
        is_leaving = part.has("leaving") and (part.value("day") == -1 or _has_arrived(message))
        is_back = part.has("arriving") and part.value("day") == -1  # on the last day
        if is_back or part.has("at_home", "home _ before _ clock | clock before _ home"):
            moment, at = "home_by", _evening(part)
        elif part.has("home") or is_leaving:
            moment, at = "departure", part.value("clock") + DAY * (part.value("clock") < SMALL_HOURS)
        elif part.has("arriving"):
            moment, at = "arrival", part.value("clock")
        else:
            continue
        terminal = part.take("terminal | arriving (at|in) it:(name|town)")
        name = (terminal["it"] or terminal).text[:200] if terminal.values("place") or terminal["it"] else ""
        clause.wish(w.TimeWish, moment=moment, at=Clock.at(at), terminal=name)
        part.take_all(
            "clock|day|before|at_home|booked|ticket" + "|mode" * bool(message.plan and moment == "arrival")
        )
    if not clause.has("clock") and (landing := clause.first("arriving _ (at|in) it:(name|town|terminal)")):
        clause.wish(w.OtherWish)
        landing.read()


def _has_arrived(message: Parse) -> bool:
    return any(clause.has("arriving") or clause.wishes for clause in message.clauses)
