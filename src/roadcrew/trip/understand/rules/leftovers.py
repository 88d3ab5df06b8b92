"""What no rule has read is either filler or a wish that no field can hold."""

import re
from functools import cache

from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.sheet import HAN, READ, Sheet, Span, pattern, words
from roadcrew.trip.understand.rules.stance import refusal
from roadcrew.world.lexicon import Lexicon

LONGEST_WISH = 160  # characters
PROSE_WORDS = 80
_CONTENT = re.compile(rf"[^\W\d_{HAN}]{{2,}}|[{HAN}]{{2,}}|\d{{2,}}|\dk")
_INFLECTION = re.compile("(?:'s|'d|'ll|'re|'ve|'m|s|es|ed|d|ing|ly)$")


@cache
def _filler() -> frozenset[str]:
    return frozenset(words("filler").split())


@cache
def _chinese_filler() -> Lexicon[bool]:
    return Lexicon((word, True) for word in _filler() if not word.isascii())


def is_filler_word(word: str) -> bool:
    stem = _INFLECTION.sub("", word)
    forms = {word, word.removesuffix("s"), word.removesuffix("d"), stem, f"{stem}e"}
    return not _filler().isdisjoint(forms | ({stem[:-1]} if stem[-2:-1] == stem[-1:] else set()))


def without_filler(folded: str) -> str:
    """Position for position, with a space for each character of filler."""
    text = re.sub(
        "[a-z]+(?:'[a-z]+)?", lambda word: " " * len(word[0]) if is_filler_word(word[0]) else word[0], folded
    )
    letters = list(text)
    for start, end, _ in () if text.isascii() else _chinese_filler().find(text):
        letters[start:end] = " " * (end - start)
    return "".join(letters)


def has_content(folded: str) -> bool:
    return _CONTENT.search(without_filler(folded)) is not None


def strike_asides(sheet: Sheet) -> None:
    """In "a pool, so that I can relax", the reason is no wish for a relaxed pace. Nor is "no wait" a wish."""
    sheet.take("{correction}|{stopover}")
    for match in sheet.find("{purpose}"):
        sheet.strike((match.start(), sheet.clause_at(match.start()).end))


def read_leftovers(sheet: Sheet, draft: Draft, wording: str) -> None:
    """`wording` is the text less its figures and cities only, so that a wish is quoted as a whole phrase."""
    is_prose = len(re.findall(f"[a-z']+|[{HAN}]{{1,2}}", sheet.folded)) > PROSE_WORDS
    for clause in sheet.clauses():
        if sheet.pattern(r" ?{explanation}").match(sheet.folded, *clause) and is_prose:
            continue
        if sheet.within(clause, "{chatter}") and not sheet.within(clause, "{insisting}"):
            continue
        if is_prose and not sheet.within(clause, "{wanting}"):
            continue  # in prose, a clause that asks for nothing is commentary
        aside = sheet.pattern("{explanation}").search(sheet.folded, clause.start + 4, clause.end)
        for phrase in sheet.pieces(
            Span(clause.start, aside.start() if aside else clause.end), f"{{wish_joint}}|{READ}+", wording
        ):
            rest = sheet.rest[phrase.start : phrase.end]
            is_terse = (
                2 < len(rest) <= 6 and READ not in rest and re.search(f"[{HAN}]", without_filler(rest))
            )  # 能带狗
            if sheet.within(phrase, "{always_a_wish}"):
                draft.add("other_wishes", _in_own_words(sheet, phrase))
            elif has_content(rest) or is_terse:
                draft.add("other_wishes", _in_own_words(sheet, _unread_items(sheet, phrase)))


def _unread_items(sheet: Sheet, phrase: Span) -> Span:
    """Of "museums and design", the design."""
    items = list(sheet.pieces(phrase, "{wish_list_joint}", sheet.folded))
    unread = [
        item for item in items if READ not in (rest := sheet.rest[item.start : item.end]) or has_content(rest)
    ]
    return Span(unread[0].start, unread[-1].end) if unread else phrase


def _in_own_words(sheet: Sheet, span: Span) -> str:
    start, end = span
    if lead := pattern(r"(?:[\W_]*{wish_lead})*[^\w'\"$€£¥]*").match(sheet.folded, start, end):
        start = lead.end()
    while tail := pattern(r"(?:{wish_tail}|[^\w'\"%])\Z").search(sheet.folded, max(start, end - 20), end):
        end = tail.start()
    if sheet.pattern("{station_tail}").match(sheet.folded, start) and (
        city := sheet.before(start, f"(?![到在从去])[{HAN}]{{2}}")
    ):
        start = city.start()  # 杭州东站, not 东站
    wish = sheet[Span(start, end)] or sheet[span].strip()
    negation = refusal(sheet, Span(start, end))
    if (
        negation
        and negation.end() <= start <= negation.end() + 30
        and not sheet.pattern("{negation}").search(sheet.folded, start, end)
    ):
        wish = f"{sheet[Span(*negation.span())].strip()}{' ' if sheet.language == 'en' else ''}{wish}"
    return wish if len(wish) <= LONGEST_WISH else f"{wish[: LONGEST_WISH - 1]}…"
