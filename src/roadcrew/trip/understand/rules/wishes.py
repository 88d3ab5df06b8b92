"""Transport, pace, style, and the wishes that have a category."""

import re

from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.sheet import Sheet, Span, meaning_of, words
from roadcrew.trip.understand.rules.stance import has_cue, refusal
from roadcrew.world.categories import category, mentions

LOCAL_MODES = ("walk", "transit", "taxi")
_CUISINE_LIST = (
    r"\b(?:[a-z]{3,15}(?:, and |, or |, | and | or |/)){0,5}[a-z]{3,15}(?= (?:cuisine|food|dishe)s?\b)"
    r"|(?:cuisines?|food),? (?:including|such as|like) [a-z, ]{3,80}"
)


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
    for match in sheet.take("{too_much}"):
        if not sheet.earlier(match.start(), "{not_minding}"):
            draft.fields.setdefault("pace", "relaxed")
    if sheet.take("{meatless}"):
        draft.add("diets", "vegetarian")


def read_transport(sheet: Sheet, draft: Draft) -> None:
    for match in sheet.find("{cycling}"):
        if refusal(sheet, Span(*match.span())):
            sheet.strike(match.span())  # no plan has a bicycle in it
    for match in sheet.find("{transport}"):
        mode = meaning_of("transport", match[0])
        is_a_hobby = match[0].endswith("s") and _is_a_hobby(sheet, match.start())
        is_about_money = sheet.before(
            match.start(), "{not_counted}(?:往返|来回| ?return)?"
        )  # it stays a wish
        if is_a_hobby or is_about_money or sheet.after(match.end(), "站|station|场"):
            continue
        if refusal(sheet, Span(*match.span())):
            draft.add("avoid_transport", mode)
        elif mode in LOCAL_MODES or draft.fields.setdefault("transport", mode) != mode:
            continue  # no field holds it, so it stays a wish in the user's words
        sheet.strike(match.span())
    if draft.fields.get("transport") in draft.fields.get("avoid_transport", ()):
        del draft.fields["transport"]


def _is_a_hobby(sheet: Sheet, at: int) -> bool:
    return sheet.before(at, r"(?:loves?|likes?|into)(?: \w+(?:,| and))?") is not None


def read_categories(sheet: Sheet, draft: Draft) -> None:
    sheet.take("{not_a_wish}")
    liked: dict[str, str] = {}  # the word for each category that is wanted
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
        id = _of_the_hotel(sheet, span, id)
        word = sheet.folded[start:end]
        if (
            kind == "hotel"
            and word.endswith("s")
            and _is_a_hobby(sheet, start)
            and not sheet.beside(start, "{lodging}")
        ):
            continue  # "we like saunas" asks nothing of the hotel
        if is_refused and liked.get(id, word) != word:
            continue  # 喜欢火锅不喜欢串串 is finer than the category, so the dislike stays a wish
        if not is_refused:
            liked[id] = word
        sheet.strike(span)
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
