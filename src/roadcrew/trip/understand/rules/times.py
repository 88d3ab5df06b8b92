"""Times of day: arriving, leaving, being home again, and how early a day may start."""

import re

from roadcrew.trip.clock import Clock
from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.numbers import whole
from roadcrew.trip.understand.rules.sheet import Sheet, Span, meaning_of
from roadcrew.trip.understand.rules.stance import is_denied

DAWN, LIE_IN, NOON = Clock.at(4 * 60), Clock.at(10 * 60), Clock.at(12 * 60)
_TIME = (
    r"(?:(?P<part>{day_part}) ?)?(?:(?P<hour>(?<![\d.:])[012]?\d|[一二两三四五六七八九十]{1,3})"
    r"(?::(?P<minute>[0-5]\d)|(?:\.(?P<dotted>[0-5]\d))?(?= ?[ap]\.?m\b)"
    r"| o'?clock|(?:(?<=before \d)|(?<=before \d\d))(?= ?(?:[,.;!\n]|$|please|in the morning))"
    r"| ?点钟?(?!点)(?P<zh>半|[0-5]\d|[二三四五]?十五?)?分?)"
    r"(?: ?(?P<half>[ap])\.?m\b)?|\bnoon\b)"
)


def read_times(sheet: Sheet, draft: Draft) -> list[Span]:
    """Returns the times that no field holds, which are left as wishes but are not counts."""
    others = []
    for match in sheet.find(_TIME):
        span, clock = Span(*match.span()), _clock(match)
        if match["hour"] == "一" and not match["part"]:
            continue  # 一点 is "a little"
        sheet.strike(span)
        if clock and clock <= NOON and _starts_each_day(sheet, span):
            draft.fields["not_before"] = clock
            _strike_cues(sheet, span, "{nothing_before}|{setting_out}|{each_day}|[之以]?[前后]|{no_earlier}")
        elif clock and _is_a_deadline(sheet, span):
            draft.fields["home_by"] = clock
            _strike_cues(sheet, span, "{at_home}|{back_by}|{no_later}|[之以]?前")
        elif clock and (name := _event_at(sheet, span)) and name not in draft.fields:
            if name == "departure" and clock < DAWN:
                draft.assume("departure", "leaves_at_night", words=sheet[span].strip())
                clock = Clock.at(clock.minutes + 24 * 60)
            draft.fields[name] = clock
        else:
            others.append(span)
    return others


def _clock(match: re.Match[str]) -> Clock | None:
    hour = whole(match["hour"]) if match["hour"] else 12
    written = match["minute"] or match["dotted"] or match["zh"] or "0"
    minute = 30 if written == "半" else whole(written)
    if hour is None or minute is None or hour > 23:
        return None
    part = meaning_of("day_part", match["part"]) if match["part"] else None
    if match["half"]:
        hour = hour % 12 + 12 * (match["half"] == "p")
    elif hour < 12 and (part == "late" or (part == "midday" and hour < 4)):
        hour += 12
    return Clock.at(hour * 60 + minute)


def _event_at(sheet: Sheet, span: Span) -> str | None:
    if (
        sheet.earlier(span.start, r"\bbetween\b|{each_day}")
        or sheet.later(span.end, "回到?{lodging}")
        or sheet.later(span.end, "之间")
        or sheet.after(span.end, r"{until} ?\d")
    ):
        return None  # a window is a preference, not a booking
    events = "(?P<departure>{going_home})|(?P<arrival>{arriving})|(?P<leaving>{leaving})"
    following = sheet.after(span.end, f"(?:左右|前|的|{{transport}}| )*(?:{events})")
    preceding = sheet.earlier(span.start, events)
    # In "arriving 8pm leaving Monday", the verb that follows opens the next thought.
    is_next = preceding and following and following["leaving"] and sheet.language == "en"
    event = preceding if is_next else following or preceding or sheet.later(span.end, events)
    if not event:
        return None
    is_homeward = sheet.earlier(span.start, "{going_home}|{last_day}")
    if event["arrival"]:
        return None if is_homeward else "arrival"
    has_arrived = sheet.has_said(span.start, "{arriving}")
    return "departure" if event["departure"] or is_homeward or has_arrived else None


def _is_a_deadline(sheet: Sheet, span: Span) -> bool:
    """For being home, which is later than leaving by the length of the journey."""
    clause = sheet.surroundings(span.start)
    if sheet.within(clause, "{lodging}|{each_day}"):
        return False
    is_a_limit = sheet.earlier(span.start, "{no_later}") or sheet.after(span.end, "[之以]?前")
    return bool(sheet.within(clause, "{at_home}|{back_by}" if is_a_limit else "{at_home}"))


def _starts_each_day(sheet: Sheet, span: Span) -> bool:
    is_daily = sheet.beside(span.start, "{each_day}")
    is_a_limit = sheet.before(span.start, "{no_earlier}") or sheet.after(span.end, "{no_earlier_tail}")
    verb = "{setting_out}|{leaving}" if is_daily else "{setting_out}"
    if sheet.earlier(span.start, "{arriving}|{transport}|{last_day}|{first_day}") or sheet.later(
        span.end, "{transport}"
    ):
        return False
    return bool(
        sheet.before(span.start, "{nothing_before}")
        or ((is_daily or is_a_limit) and (sheet.earlier(span.start, verb) or sheet.later(span.end, verb)))
    )


def _strike_cues(sheet: Sheet, span: Span, template: str) -> None:
    for cue in sheet.pattern(template).finditer(sheet.folded, *sheet.surroundings(span.start)):
        sheet.strike(cue.span())


def read_lie_in(sheet: Sheet, draft: Draft) -> None:
    """A late start that is asked for with no hour."""
    for match in sheet.every("{lie_in}"):
        if not is_denied(sheet, match.start()):
            sheet.strike(match.span())
            if "not_before" not in draft.fields:
                draft.fields["not_before"] = LIE_IN
                draft.assume("not_before", "lie_in", words=sheet[Span(*match.span())], time=LIE_IN)


def keep_deadline_in_view(sheet: Sheet, draft: Draft) -> None:
    """With no origin there is no journey to time, so the deadline can only be a wish."""
    if "home_by" in draft.fields and not draft.origin:
        del draft.fields["home_by"]
        for time in sheet.every(_TIME):
            if _is_a_deadline(sheet, Span(*time.span())):
                draft.add("other_wishes", sheet[sheet.surroundings(time.start())].strip())
