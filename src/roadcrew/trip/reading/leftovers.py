"""What no rule has read is either filler or a wish that no field can hold."""

import re
from functools import cache

from roadcrew.trip.reading.draft import Draft
from roadcrew.trip.reading.sheet import HAN, READ, Sheet, Span, entries, pattern, words
from roadcrew.trip.reading.stance import refusal
from roadcrew.world.lexicon import Lexicon

LONGEST_WISH = 160  # characters
_CONTENT = re.compile(rf"[^\W\d_{HAN}]{{2,}}|[{HAN}]{{2,}}|\d{{2,}}")
_INFLECTION = re.compile("(?:'s|'d|'ll|'re|'ve|'m|s|es|ed|d|ing|ly)$")


@cache
def _filler() -> tuple[frozenset[str], Lexicon[bool]]:
    listed = " ".join(entries(words("filler"))).split()
    english = frozenset(word for word in listed if word.isascii())
    return english, Lexicon((word, True) for word in listed if not word.isascii())


def is_filler_word(word: str) -> bool:
    stem = _INFLECTION.sub("", word)
    forms = {word, word.removesuffix("s"), word.removesuffix("d"), stem, f"{stem}e"}
    return not _filler()[0].isdisjoint(forms | ({stem[:-1]} if stem[-2:-1] == stem[-1:] else set()))


def without_filler(folded: str) -> str:
    """Position for position, with a space for each character of filler."""
    text = re.sub("[a-z]+(?:'[a-z]+)?", lambda word: " " * len(word[0]) if is_filler_word(word[0]) else word[0], folded)
    letters = list(text)
    for start, end, _ in _filler()[1].find(text):
        letters[start:end] = " " * (end - start)
    return "".join(letters)


def has_content(folded: str) -> bool:
    return _CONTENT.search(without_filler(folded)) is not None


def read_leftovers(sheet: Sheet, draft: Draft) -> None:
    for clause in sheet.clauses():
        rest = sheet.rest[clause.start : clause.end]
        if pattern("{chatter}").search(sheet.folded, *clause) and not pattern("{wanting}").search(rest):
            continue
        if aside := pattern("{explanation}").search(rest):
            rest = rest[: aside.start()]
        for stretch in re.finditer(f"[^{READ}]+", rest):
            if has_content(stretch[0]):
                span = Span(clause.start + stretch.start(), clause.start + stretch.end())
                draft.add("other_wishes", _in_own_words(sheet, _widened(sheet, span, clause, rest)))


def _widened(sheet: Sheet, span: Span, clause: Span, rest: str) -> Span:
    """A short clause is quoted whole, since "near the" says nothing without what follows it."""
    said = sheet.folded[clause.start : clause.start + len(rest)]
    is_short = len(re.findall(f"[a-z']+|[{HAN}]{{1,2}}", said)) <= 9 and len(re.findall(f"{READ}+", rest)) <= 1
    return Span(clause.start, clause.start + len(rest)) if is_short and not re.search(r"\d", said) else span


def _in_own_words(sheet: Sheet, span: Span) -> str:
    start, end = span
    if lead := pattern(r"(?:[\W_]*{wish_lead})*[^\w'\"$€£¥]*").match(sheet.folded, start, end):
        start = lead.end()
    while tail := pattern(r"(?:{wish_tail}|[^\w'\")%])\Z").search(sheet.folded, max(start, end - 20), end):
        end = tail.start()
    wish = sheet[Span(start, end)] or sheet[span].strip()
    negation = refusal(sheet, Span(start, end))
    if negation and negation.end() <= start and not pattern("{negation}").search(sheet.folded, start, end):
        wish = f"{sheet[Span(*negation.span())].strip()}{' ' if sheet.language == 'en' else ''}{wish}"
    return wish if len(wish) <= LONGEST_WISH else f"{wish[: LONGEST_WISH - 1]}…"
