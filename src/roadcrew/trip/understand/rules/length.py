"""When the trip starts, and how long it lasts."""

import datetime as dt

from roadcrew.errors import InputError
from roadcrew.trip.understand.phrases import long_date
from roadcrew.trip.understand.reading import Question
from roadcrew.trip.understand.rules.message import Clause, Parse
from roadcrew.trip.understand.rules.numbers import count_in
from roadcrew.trip.understand.rules.tokens import Token, Tokens

_HOMEWARD = (
    "home (!date&!break&!setting_out&!arriving|comma (?= in|at)){0,10} it:date"
    " | (until&!dash&!to|(stay|trip) to&han) (the|about)? it:date"
    " | it:date (clock|part|of|mode|by|then|small|only|before|want){0,5} home"
)
_BESIDE_A_DATE = (
    "(unit|length) (before|after) date | date (before|after) (length|next|unit) | date or the? date"
)
_OWN_BUSINESS = "category .* clock | clock .* category | place|meeting|hours|free|resting|meal|stop"


def read_length(message: Parse, stops: list[Token]) -> None:
    if message.plan and not (stops and message.all.has("length") and not message.all.has("more|less|add")):
        for clause in message.clauses:
            _read_change(message, clause)
        return
    days = _shared_out(message, stops) or _stated(message)
    is_a_window = message.all.first("between the? date (and|until)")
    spanned = _read_dates(message, days)  # outranks a length, unless the trip is to fit between the dates
    if spanned and not (days and spanned > days and is_a_window):
        days = spanned
    elif days is None and message.all.has("day_trip") and not message.brief.days:
        days = 1
    if days is not None:
        message.said["days"] = days
        for token in message.all.tagged("length", "nights", "day_trip"):
            if _days(token) == days or (token.has("nights") and token["nights"] == days):
                token.state = "read"


def _days(token: Token) -> int:
    return int(token["nights"] + 1 if token.has("nights") else token["length"] if token.has("length") else 1)


def _shared_out(message: Parse, stops: list[Token]) -> int | None:
    """As in "3 days in Kyoto, 2 in Osaka", 京都3天大阪2天 and "3 days each"."""
    run = message.all
    if len(stops) < 2 or message.said.get("choose"):
        return None
    if each := run.take("(length|nights) each&!han | each&han _ (length|nights)"):
        shares = [each.value("length") or each.value("nights")] * len(stops)
    else:
        for stop in stops:
            stop.state = "open"
        link = "(in|at|for|colon|bracket|stay|trip|go){0,2}"
        for pattern in (f"(length|nights|number) {link} town", f"town {link} (length|nights)"):
            found = [match for match in run.find(pattern) if set(match.tokens) & set(stops)]
            if len(found) == len(stops):
                break
        Tokens(stops, run.source).read()
        if len(found) != len(stops):
            return None
        shares = [match.read().value("length") or match.value("nights") or count_in(match) for match in found]
        each = found[0]
    shares[-1] += bool(each.values("nights"))
    message.said["stay_days"] = tuple(shares)
    return int(sum(shares))


def _stated(message: Parse) -> int | None:
    """A corrected length, else a total, else the first that is not of one place."""
    run = message.all
    for match in run.find("(length_label&han|(length_label|unit) (colon|dash|bracket)+) it:number"):
        match.read()["it"].tokens[0].state = "open"
        match["it"].tokens[0].meanings = {
            "nights" if match.value("unit") == "nights" else "length": count_in(match)
        }
    if run.has("length|nights") and (again := run.first("correction (comma|be)* it:number (?= break|$)")):
        again["it"].tokens[0].meanings = {"length": count_in(again)}
    rates = {
        token
        for match in run.find("money length&single | length&single (money|number)")
        for token in match.tokens
    }
    totals = {match.tokens[-1] for match in run.find("total _ (length|nights)")}
    ranked = []
    for clause in message.clauses:
        for token in clause.tagged("length", "nights"):
            is_partial = clause.has("place|booked|free|resting|day") or token in rates or token.has("more")
            if not clause.first("negation _ (length|nights)") and not (
                token.has("nights") and token.has("single") and clause.has("money|number")
            ):
                ranked.append((token not in totals, is_partial, token.has("nights"), token.start, token))
    corrected = [match["it"].tokens[0] for match in run.find("correction comma? _ it:(length|nights)")]
    if not ranked or (message.brief.days and min(ranked)[1]):
        return None
    chosen = corrected[-1] if corrected else min(ranked)[-1]
    days, chosen.state = _days(chosen), "read"
    if corrected:
        run.take_all("length|nights")
    return -days if run.source[max(0, chosen.start - 2) : chosen.start] == " -" else days


def _read_dates(message: Parse, days: int | None) -> int | None:
    """Sets the start, and gives the days from there to the end, if an end is named."""
    for match in message.all.find(_BESIDE_A_DATE):
        match.hold()
    clause_of = {token: clause for clause in message.clauses for token in clause.tagged("date")}
    dates = [token for token, clause in clause_of.items() if not clause.has("negation")]
    ranges = {m.tokens[0]: m.tokens[-1] for m in message.all.find("date (clock|part)? (until|and) the? date")}
    own = [
        t
        for t in dates
        if t in ranges
        or not clause_of[t].has(_OWN_BUSINESS)
        or _is_journey(clause_of[t])
        or clause_of[t].has("length")
    ]
    homeward = {m["it"].tokens[0] for m in message.all.find(_HOMEWARD)}
    starts = [token for token in own or dates * (not message.brief.start) if token not in homeward]
    if not starts and not homeward:
        return None
    corrected = [m["it"].tokens[0] for m in message.all.find("correction comma? _ it:date")]
    first = (
        corrected[-1]
        if corrected
        else min(starts, key=lambda t: (t["date"].is_rough, t not in ranges), default=None)
    )
    # In "a meeting on 8 April, so the 7th to the 9th", the month is told elsewhere.
    told = next((message.date_of(t, None) for t in message.all.tokens if t["date"] and t["date"].month), None)
    near = told and max(message.today, told - dt.timedelta(15 if first and first["date"].day else 6))
    start = message.date_of(first, near) if first else message.brief.start or message.today
    message.said["start"] = start
    later = [t for t in own if (not first or t.start > first.start) and not t["date"].is_rough]
    leaving = [token for token in later if first and clause_of[token].has("leaving")]
    last = (ranges.get(first) if first else None) or next(
        (t for t in (*later, *leaving) if t in homeward or t in leaving), None
    )
    end = _end(message, start, last) if last else None
    _check_weekdays(message, own, start, last)
    last_day = end or start + dt.timedelta(min(max(days or 1, 1), 366) - 1)
    for token in own or starts[:1]:
        if (
            token in (first, last, *(starts if corrected else ()))
            or token["date"].is_rough
            or start <= message.date_of(token, start) <= last_day
        ):
            token.state = "read"
    if first and first["date"].is_rough:
        message.assume(
            "start", "date_read_as", words=first.text, date=long_date(start, message.brief.language)
        )
    for token in filter(None, (first, last)):  # the hour of "back on Monday night" is left to the planner
        if _is_journey(clause := clause_of[token]) and not clause.has("place|category"):
            clause.take_all("part&!day")
    weekend = next((token["weekend"] for token in dates if token["weekend"]), None)
    return (end - start).days + 1 if end else None if days or message.brief.days else weekend


def _is_journey(clause: Clause) -> bool:
    return clause.has("arriving|setting_out|home|from") and not clause.has("meeting|hours")


def _end(message: Parse, start: dt.date, last: Token) -> dt.date:
    end = message.date_of(last, start)
    if end < start and not last["date"].year:
        end = last["date"].on_or_after(start) or end
    if end < start:
        raise InputError(message.say("ends_before_start", start=start, end=end))
    return end


def _check_weekdays(message: Parse, dates: list[Token], start: dt.date, last: Token | None) -> None:
    """ "15-17 January, land Friday" is asked about if the 15th is no Friday."""
    arrivals = [match["it"].tokens[0] for match in message.all.find("arriving _ it:date")]
    for token in dates:
        when = token["date"]
        is_the_start = token in arrivals and token != last
        date = message.date_of(token, start) if when.day else start if is_the_start else None
        if date and when.weekday not in (None, date.weekday()):
            text = message.say(
                "weekday_clash", words=token.text, date=long_date(date, message.brief.language)
            )
            message.question, token.state = Question(text=text, about="start"), "read"


def _read_change(message: Parse, clause: Clause) -> None:
    """As in "one more night", "postpone it by a week" and 改到12号出发."""
    days, start = message.brief.days or 0, message.brief.start or message.today
    if clause.first("^ _ remove _ day _ $").value("day") in (-1, days):
        message.said["days"] = days - 1
        clause.take_all("remove|day")
    if clause.has("place&!city|day|stop|meal") or clause.first("lodging (?! length|nights)"):
        return
    if span := clause.first("another? (length|nights) | another unit"):
        count, rather = (
            span.value("length") or span.value("nights", 1),
            clause.value("rather") or clause.value("quality"),
        )
        is_target = clause.first("(to|correction|only|total|replace) _ (length|nights)") and not clause.has(
            "more|less"
        )
        if span.value("unit", "days") not in ("days", "nights"):
            return
        if rather in ("early", "late") and not clause.has("home"):
            message.said["start"] = start + dt.timedelta(min(count, 3660) * (1 if rather == "late" else -1))
        elif is_target and not (clause.has("add") and clause.has("town")):
            message.said["days"] = count + span.has("nights")
        elif rather in ("long", "late") or clause.has("more|add|another"):
            message.said["days"] = days + count
        elif rather in ("short", "early") or clause.has("less|lowering"):
            message.said["days"] = days - count
        else:
            return
        span.read()
        clause.take_all("rather|quality|more|less|lowering|replace|move" + "|add" * (not clause.has("town")))
    elif clause.has("date") and not clause.has("clock|part|hours|category|meeting|mode|free"):
        first, *others = clause.tagged("date")
        if not others and clause.first("leaving&!han"):
            return  # leave home, or leave for home?
        if not others and clause.has("home"):
            message.said["days"] = (_end(message, start, first) - start).days + 1
        elif others or clause.has("setting_out|replace|move|correction|arriving|rather"):
            message.said["start"] = start = message.date_of(
                first, None if first["date"].day is None else start.replace(day=1)
            )
            if others and clause.first("date until date"):
                message.said["days"] = (_end(message, start, others[0]) - start).days + 1
                others[0].state = "read"
        else:
            return
        first.state = "read"
        clause.take_all("replace|move|rather")
