"""Reads from an idea or a comment what code can be sure of: the length, and the parts that it names."""

import re
from typing import NamedTuple

from roadcrew.story.prose import count
from roadcrew.story.story import Story
from roadcrew.story.words import pattern
from roadcrew.world.numerals import ORDINALS, spelled_numbers

USUAL_LENGTH, SHORTEST, LONGEST = 1200, 100, 20_000
SHORTER, LONGER = 0.7, 1.4
LEAST_STATED = 20  # "in two words" and "十字路口" are no lengths
CLAUSE_END = re.compile(r"[,.;!?](?!\d)|[，。；！？]|\b(?:and|but)\b")
AMOUNT = re.compile(
    r"(?:(\d+) ?(?:[-–~到至]|to) ?)?(\d+)[\s-]*(?:more |fewer |extra )?(?:words?\b|[多来个]{0,2}字)"
)
CHINESE_NUMBER = re.compile(
    r"\d{1,9}(?:\.\d{1,9})?[千万]|(?<![几数好])[一二两三四五六七八九十][零一二两三四五六七八九十百千万]{0,12}"
)


class Length(NamedTuple):
    total: int
    is_addition: bool = False
    """Whether the reader asks for new text, with the old left as it is."""


def length_of_idea(idea: str) -> int:
    stated = (amount for clause in _clauses(idea) if (amount := _amount(clause)))
    return next(stated, USUAL_LENGTH)


def length_after(comment: str, story: Story) -> Length:
    """A change of length is to the parts that its clause names, else to the whole."""
    for clause in _clauses(comment):
        if pattern("keep").search(clause) and not _amount(clause):
            continue
        parts = _parts_in(clause, story)
        size = sum(count(story.sections[at].text, story.language) for at in parts) if parts else story.length
        whole = story.counted if parts else story.length
        if amount := _amount(clause):
            if not pattern("in_all").search(clause):
                if pattern("less").search(clause):
                    return Length(story.counted - amount)
                if pattern("more").search(clause):
                    return Length(story.counted + amount, is_addition=True)
            return Length(whole - size + amount)
        # With the part's name gone, "make the ending shorter" reads as "make it shorter" does.
        plain = pattern("part").sub("it" if clause.isascii() else "", clause).strip()
        for name, factor in (("shorter", SHORTER), ("longer", LONGER)):
            if pattern(name).search(plain):
                return Length(min(LONGEST, max(SHORTEST, round(whole + size * (factor - 1)))))
    return Length(story.length)


def named_parts(comment: str, story: Story) -> set[int]:
    """The sections that a comment names by their place or heading, but for those that it asks to keep."""
    clauses = (clause for clause in _clauses(comment) if not pattern("keep").search(clause))
    return {at for clause in clauses for at in _parts_in(clause, story)}


def kept_parts(comment: str, story: Story) -> set[int]:
    clauses = (clause for clause in _clauses(comment) if pattern("keep").search(clause))
    return {at for clause in clauses for at in _parts_in(clause, story)} - named_parts(comment, story)


def _parts_in(clause: str, story: Story) -> set[int]:
    everything = range(len(story.sections))
    places = {"first": everything[:1], "middle": everything[1:-1], "last": everything[-1:]}
    found = {at for at in everything if _is_quoted(story.sections[at].heading, clause)}
    for match in pattern("part").finditer(clause):
        numbers = [int(number) - 1 for number in re.findall(r"\d+", match[0])]
        found.update(places.get(match.lastgroup or "") or (at for at in numbers if at in everything))
    return found


def _is_quoted(heading: str, clause: str) -> bool:
    return bool(heading and re.search(f"[\"'“‘《「]{re.escape(_in_digits(heading))}[\"'”’》」]", clause))


def _amount(clause: str) -> int:
    """The first number of words or characters, or the middle of a range. Zero if there is none."""
    for match in AMOUNT.finditer(clause):
        low, high = int((match[1] or match[2])[:9]), int(match[2][:9])
        if (amount := (low + high) // 2 if high / 2 <= low < high else high) >= LEAST_STATED:
            return amount
    return 0


def _clauses(text: str) -> list[str]:
    return CLAUSE_END.split(_in_digits(text))


def _in_digits(text: str) -> str:
    """In lower case, with "five hundred", "1,200" and "两千" as digits."""
    import cn2an  # type: ignore[import-untyped]

    def digits(match: re.Match[str]) -> str:
        try:
            return str(round(cn2an.cn2an(match[0], "smart")))
        except (ValueError, KeyError):  # as for 十千十一
            return match[0]

    text = re.sub(r"(?<=\d),(?=\d{3})", "", text.lower())
    for start, end, value in reversed(list(spelled_numbers(text))):
        text = f"{text[:start]}{value}{text[end:]}"
    text = re.sub(r"[a-z]+", lambda word: ORDINALS.get(word[0], word[0]), text)
    return CHINESE_NUMBER.sub(digits, text)
