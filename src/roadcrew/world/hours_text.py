"""Reads opening hours as people write them, in Chinese or English, into OSM's syntax.

Every word must be understood. Text with anything left over is unknown, since half-read hours would send a
traveller to a shut door.
"""

import re
from collections import defaultdict
from functools import lru_cache

from opening_hours import validate

from roadcrew.world.hours_tokens import DAY, DAYS, HOLIDAY, UNDATED, WEEK, HoursToken, Span, tokens

__all__ = ["read_hours"]

LONGEST = 500
Timetable = dict[int, list[Span]]  # by weekday, Monday as 0, or HOLIDAY


@lru_cache(maxsize=1 << 14)
def read_hours(text: str) -> str | None:
    """The hours in OSM's syntax, or None if they cannot be read for sure."""
    text = text.strip()
    if not text or len(text) > LONGEST:
        return None
    if _is_osm(text):
        return text
    read = tokens(text)
    seasons = _seasons(read) if read else None
    if not read or not seasons:
        return None
    shut = {day for token in read if token.kind == "shut" for day in token.value}
    holidays_apart = any(token.kind == "holidays_apart" for token in read)
    rules = [rule for season, week in seasons.items() for rule in _rules(season, week, shut, holidays_apart)]
    expression = "; ".join(rules)
    return expression if validate(expression) else None


def _is_osm(text: str) -> bool:
    """Valid, and meant so: to the parser a bare year, a weekday or a comment is open day and night."""
    has_times = re.search(r"\d:\d\d|24/7|sunrise|dawn", re.sub('"[^"]*"', "", text)) or text in (
        "off",
        "closed",
    )
    # "9:00-5:00" is valid too, but nobody who writes it means twenty hours.
    is_twelve_hour = re.search(r"(?<!\d)(?:[7-9]|1[01]):\d\d ?- ?[4-9]:\d\d", text)
    return bool(has_times) and not is_twelve_hour and validate(text)


def _seasons(read: list[HoursToken]) -> dict[str, Timetable] | None:
    """A timetable for each span of dates. Seasons that are named but not dated give the hours they share."""
    parts: list[tuple[str, list[HoursToken]]] = [("", [])]
    words = [token for token in read if token.kind in ("season", "days", "times")]
    if any(token.kind == "season" and token.value != UNDATED for token in words):
        words = [token for token in words if token != HoursToken("season", UNDATED)]
    if words and words[-1].kind == "season":  # each follows its hours: 08:00-18:00 (Apr-Oct)
        ends = [index for index, token in enumerate(words) if token.kind == "season"]
        parts = [
            (words[end].value, words[start + 1 : end]) for start, end in zip([-1, *ends], ends, strict=False)
        ]
    else:
        for token in words:
            if token.kind == "season":
                parts.append((token.value, []))
            else:
                parts[-1][1].append(token)
        parts = parts if parts[0][1] else parts[1:]
    seasons: dict[str, Timetable] = {}
    undated = []
    for season, part in parts:
        week = _timetable(part)
        if week is None or (season and season != UNDATED and _is_an_extra(week, seasons)):
            return None
        if season == UNDATED:
            undated.append(week)
        else:
            seasons[season] = week
    if undated:
        undated += seasons.values()
        shared = {day: _shared([week.get(day, []) for week in undated]) for day in WEEK}
        return {"": shared} if len(undated) > 1 and any(shared.values()) else None
    return seasons


def _is_an_extra(week: Timetable, seasons: dict[str, Timetable]) -> bool:
    """Whether a season covers fewer weekdays than an earlier one, which makes its meaning unclear."""
    return any(set(week) < set(earlier) for earlier in seasons.values())


def _timetable(part: list[HoursToken]) -> Timetable | None:
    if not part or not any(token.kind == "times" for token in part):
        return None
    if part[-1].kind == "days":
        if part[0].kind == "days":
            return None
        part = part[::-1]  # the days follow their hours: 10:00-18:00 Tu-Su
    week: Timetable = {}
    days: set[int] = set(WEEK)
    previous = ""
    for token in part:
        if token.kind == "days":
            days = days | token.value if previous == "days" else set(token.value)
        else:
            opens, closes = token.value
            for day in days:
                # Hours that overlap earlier ones replace them (daily 10-18, F 10-20); others add (dinner).
                apart = [span for span in week.get(day, []) if span[1] <= opens or span[0] >= closes]
                week[day] = sorted([*apart, token.value])
        previous = token.kind
    return week


def _shared(alternatives: list[list[Span]]) -> list[Span]:
    shared = alternatives[0]
    for spans in alternatives[1:]:
        overlaps = ((max(a[0], b[0]), min(a[1], b[1])) for a in shared for b in spans)
        shared = [(opens, closes) for opens, closes in overlaps if opens < closes]
    return shared


def _rules(season: str, week: Timetable, shut: set[int], holidays_apart: bool) -> list[str]:
    days_by_times: dict[str, list[int]] = defaultdict(list)
    for day in WEEK:
        if week.get(day) and day not in shut:
            days_by_times[_times(week[day])].append(day)
    rules = [f"{season} {_days(days)} {times}" for times, days in days_by_times.items()]
    if not rules:
        return []
    holiday = week.get(HOLIDAY) or (holidays_apart and (week.get(6) or max(week.values())))
    if HOLIDAY in shut or holiday:
        rules.append(f"{season} PH {'off' if HOLIDAY in shut or not holiday else _times(holiday)}")
    if holiday and not holidays_apart and (weekly := sorted(shut - {HOLIDAY})):
        rules.append(f"{season} {_days(weekly)} off")  # a closing day holds on a holiday too
    # A comma adds a rule, and so keeps the small hours that a semicolon would take from the night before.
    runs_late = any(closes > DAY for spans in week.values() for _, closes in spans)
    count = len(days_by_times)
    rules = [" ".join(rule.split()) for rule in rules]
    return [", ".join(rules[:count]), *rules[count:]] if runs_late else rules


def _days(days: list[int]) -> str:
    if len(days) == len(WEEK):
        return ""
    starts = [day for day in days if day - 1 not in days]
    ends = [day for day in days if day + 1 not in days]
    runs = zip(starts, ends, strict=True)
    return ",".join(DAYS[start] if start == end else f"{DAYS[start]}-{DAYS[end]}" for start, end in runs)


def _times(spans: list[Span]) -> str:
    def clock(minutes: int) -> str:
        return "{:02}:{:02}".format(*divmod(minutes if minutes <= DAY else minutes - DAY, 60))

    return ",".join(f"{clock(opens)}-{clock(closes)}" for opens, closes in spans)
