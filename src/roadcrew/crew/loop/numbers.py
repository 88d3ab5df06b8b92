"""Whether the numbers in an answer come from what the model was told."""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import product

NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
QUANTITY = re.compile(rf"(?<![A-Za-z\d]){NUMBER.pattern}")
LIST_MARKER = re.compile(r"^\s*\d+[.)、]\s", re.M)
LONGEST_CHECKED_ANSWER = 400
MOST_FACTS = 60


def unsupported_number(answer: str, sources: Iterable[str]) -> str | None:
    """The first number in a short answer that is neither in the sources nor one sum away from them."""
    facts = [_value(number) for source in sources for number in NUMBER.findall(source)]
    if len(answer) > LONGEST_CHECKED_ANSWER or len(facts) > MOST_FACTS:
        return None
    for number in NUMBER.findall(LIST_MARKER.sub("", answer)):
        last_digit = 10.0 ** -len(number.partition(".")[2])
        if not any(
            math.isclose(_value(number), known, abs_tol=last_digit / 2) for known in _reachable(facts)
        ):
            return str(number)
        facts.append(_value(number))
    return None


def overlooked_number(answer: str, task: str, arguments: Sequence[str], results: Sequence[str]) -> str | None:
    """A quantity in the task that went into no tool, when a short answer only repeats a tool's figure."""
    given, found, said = _values(task), _values(*results), _values(answer)
    if len(answer) > LONGEST_CHECKED_ANSWER or not said & found or said - given - found:
        return None
    used = found | _values(*arguments) | {0, 1}
    return next((number for number in QUANTITY.findall(task) if _value(number) not in used), None)


def _values(*texts: str) -> set[float]:
    return {_value(number) for text in texts for number in NUMBER.findall(text)}


def _reachable(facts: Sequence[float]) -> Iterable[float]:
    yield from facts
    for a, b in product(facts, repeat=2):
        yield from (a + b, a - b, a * b, a / b if b else a)


def _value(number: str) -> float:
    return float(number.replace(",", ""))
