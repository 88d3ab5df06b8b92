"""Transport, pace, style, times already fixed, and the wishes that have a category."""

import re

from roadcrew.trip.clock import Clock
from roadcrew.trip.reading.draft import Draft
from roadcrew.trip.reading.numbers import whole
from roadcrew.trip.reading.sheet import Sheet, Span, meaning_of, words
from roadcrew.trip.reading.stance import has_cue, refusal
from roadcrew.world.categories import category, mentions

LOCAL_MODES = ("walk", "transit", "taxi")
_CUISINE_LIST = (
    r"\b(?:[a-z]{3,15}(?:, and |, or |, | and | or |/)){0,5}[a-z]{3,15}(?= (?:cuisine|food|dishe)s?\b)"
    r"|(?:cuisines?|food),? (?:including|such as|like) [a-z, ]{3,80}"
)
_TIME = (
    r"(?:(?P<part>{day_part}) ?)?(?:(?P<hour>(?<![\d.:])[012]?\d|[一二两三四五六七八九十]{1,3})"
    r"(?::(?P<minute>[0-5]\d)|(?:\.(?P<dotted>[0-5]\d))?(?= ?[ap]\.?m\b)"
    r"| ?点钟?(?!点)(?P<zh>半|[0-5]\d|[二三四五]?十五?)?分?)"
    r"(?: ?(?P<half>[ap])\.?m\b)?|\bnoon\b)"
)


def read_times(sheet: Sheet, draft: Draft) -> list[Span]:
    """Arrival and departure. Returns the other times, which are left as wishes but are not counts."""
    others = []
    for match in sheet.find(_TIME):
        span, clock = Span(*match.span()), _clock(match)
        if match["hour"] == "一" and not match["part"]:
            continue  # 一点 is "a little"
        sheet.strike(span)
        name = _event_at(sheet, span)
        if clock and name and name not in draft.fields:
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
        sheet.earlier(span.start, r"\bbetween\b")
        or sheet.later(span.end, "之间")
        or sheet.after(span.end, r"{until} ?\d")
    ):
        return None  # a window is a preference, not a booking
    events = "(?P<departure>{going_home})|(?P<arrival>{arriving})|(?P<leaving>{leaving})"
    following = sheet.after(span.end, f"(?:左右|前|的|{{transport}}| )*(?:{events})")
    event = following or sheet.earlier(span.start, events) or sheet.later(span.end, events)
    if not event:
        return None
    is_homeward = sheet.earlier(span.start, "{going_home}|{last_day}")
    if event["arrival"]:
        return None if is_homeward else "arrival"
    has_arrived = any(arrival.start() < span.start for arrival in sheet.find("{arriving}"))
    return "departure" if event["departure"] or is_homeward or has_arrived else None


def read_manner(sheet: Sheet, draft: Draft) -> None:
    """How to travel: by what, how fast and how dearly."""
    for match in sheet.find("{style}"):
        style = meaning_of("style", match[0])
        if not refusal(sheet, Span(*match.span())):
            draft.fields.setdefault("style", style)
            sheet.strike(match.span())
    for match in sheet.take("{pace}"):
        pace = meaning_of("pace", match[0])
        if refusal(sheet, Span(*match.span())) and sheet.before(
            match.start(), "{negation}(?: ?{negation_glue}){0,6}"
        ):
            pace = "relaxed" if pace == "packed" else "normal"
        draft.fields.setdefault("pace", pace)
    if sheet.take("{meatless}"):
        draft.add("diets", "vegetarian")


def read_transport(sheet: Sheet, draft: Draft) -> None:
    for match in sheet.find("{cycling}"):
        if refusal(sheet, Span(*match.span())):
            sheet.strike(match.span())  # no plan has a bicycle in it
    for match in sheet.find("{transport}"):
        mode = meaning_of("transport", match[0])
        is_a_hobby = match[0].endswith("s") and sheet.before(
            match.start(), r"(?:loves?|likes?|into)(?: \w+ and)?"
        )
        if is_a_hobby or sheet.after(match.end(), "站|station|场"):
            continue
        if refusal(sheet, Span(*match.span())):
            draft.add("avoid_transport", mode)
        elif mode in LOCAL_MODES or draft.fields.setdefault("transport", mode) != mode:
            continue  # no field holds it, so it stays a wish in the user's words
        sheet.strike(match.span())
    if draft.fields.get("transport") in draft.fields.get("avoid_transport", ()):
        del draft.fields["transport"]


def read_categories(sheet: Sheet, draft: Draft) -> None:
    sheet.take("{not_a_wish}")
    previous: tuple[Span, str, bool] | None = None
    for start, end, id in sorted(_mentions(sheet)):
        span, kind = Span(start, end), category(id).kind
        is_refused = refusal(sheet, span) is not None
        if previous and previous[1:] == (kind, True) and not has_cue(sheet, start):
            # "no hot springs, spa or sauna": the list runs on over its commas.
            is_refused |= (
                bool(
                    re.fullmatch(
                        r"[, ]+(?:(?:and|or|nor) )?|,? ?(?:and|or) ", sheet.folded[previous[0].end : start]
                    )
                )
                and sheet.language == "en"
            )
        previous = span, kind, is_refused
        sheet.strike(span)
        id = _of_the_hotel(sheet, span, id)
        draft.add("avoid" if is_refused else field_for(id), id)
    for name in ("interests", "cuisines", "hotel_wishes"):
        if wanted := draft.fields.get(name):
            draft.fields[name] = tuple(id for id in wanted if id not in draft.fields.get("avoid", ()))


def _mentions(sheet: Sheet) -> list[tuple[int, int, str]]:
    """The vocabulary's words, and the adjectives that share one noun: "Thai, Greek and Indian food"."""
    found = mentions(sheet.rest)
    covered = {at for start, end, _ in found for at in range(start, end)}
    for listed in sheet.find(_CUISINE_LIST):
        for word in re.compile("[a-z]+").finditer(sheet.rest, *listed.span()):
            whole_phrases = [
                id
                for noun in ("food", "cuisine")
                for start, end, id in mentions(f"{word[0]} {noun}")
                if start == 0 and end > len(word[0])
            ]
            if whole_phrases and word.start() not in covered:
                found.append((*word.span(), whole_phrases[0]))
    return found


def field_for(id: str) -> str:
    """The field of a request that holds a wanted category."""
    if id in words("diets"):
        return "diets"
    return {"sight": "interests", "food": "cuisines", "hotel": "hotel_wishes"}[category(id).kind]


def _of_the_hotel(sheet: Sheet, span: Span, id: str) -> str:
    """A sea view is a sight, but the sea view of a room is the hotel's."""
    counterpart = words("hotel_counterparts").get(id)
    is_of_room = sheet.after(span.end, "的?{lodging}") or sheet.before(
        span.start, "{lodging}(?: ?(?:with|an?|that|has|preferably|最好|要|有|带|能看)){1,4}"
    )
    return str(counterpart) if counterpart and is_of_room else id
