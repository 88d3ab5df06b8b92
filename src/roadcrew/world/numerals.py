"""Numbers written out in English."""

import re
from collections.abc import Iterator

_NTHS = "fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth"
ORDINALS = {"first": "1st", "second": "2nd", "third": "3rd"}
ORDINALS |= {word: f"{n}th" for n, word in enumerate(_NTHS.split(), 4)}

_UNITS = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate(f"{_UNITS} {_TEENS}".split(), 1)} | {"a": 1}
_VALUES |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_UNIT, _TEEN, _TEN = (f"(?:{words.replace(' ', '|')})\\b" for words in (_UNITS, _TEENS, _TENS))
_SMALL = rf"(?:{_TEN}(?:[ -]{_UNIT})?|{_TEEN}|{_UNIT})"
_LARGE = rf"(?:(?:{_SMALL}|a)[ -]hundred\b(?: (?:and )?{_SMALL})?|{_SMALL})"
_NUMBER = re.compile(rf"\b(?:(?:{_LARGE}|a)[ -](?:thousand|grand)\b(?: (?:and )?{_LARGE})?|{_LARGE})")


def spelled_numbers(lowered: str) -> Iterator[tuple[int, int, int]]:
    """The start, the end and the value of each, such as "two thousand five hundred"."""
    for match in _NUMBER.finditer(lowered):
        total = part = 0
        for word in re.split("[ -]", match[0]):
            if word in ("thousand", "grand"):
                total, part = 1000 * part, 0
            else:
                part = 100 * part if word == "hundred" else part + _VALUES.get(word, 0)
        yield match.start(), match.end(), total + part
