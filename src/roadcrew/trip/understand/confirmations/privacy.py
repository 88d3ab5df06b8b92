"""Takes references, numbers and people's names out of a confirmation's text."""

import re
from collections.abc import Iterable
from functools import cache

from roadcrew.trip.understand.confirmations.entries import pattern

MASK = "…"
# A flight or a train has at most two letters, or a digit and a letter, before at most four digits.
_NOT_A_SERVICE = r"(?!(?:[A-Z]{1,3}|\d[A-Z]|[A-Z]\d)\d{1,4}(?![A-Za-z\d]))"
_CODE = re.compile(
    rf"(?<![A-Za-z\d])(?:{_NOT_A_SERVICE}(?=[A-Z]*\d)(?=\d*[A-Z])[A-Z\d]{{6,}}|\d{{9,}}|\d{{3}}-\d{{10}})(?![A-Za-z\d])"
)
_ADDRESS = re.compile(r"https?://\S+|(?<![\w.+-])[\w.+-]+@[\w.-]+|\b[A-Z]{2,}/[A-Z]{2,} (?:MRS?|MS|MISS)\b")


@cache
def _references() -> re.Pattern[str]:
    value = r"(?-i:(?=[A-Z.-]*\d)[A-Z\d][A-Z\d/.-]{2,}[A-Z\d]|[A-Z]{6}\b)"
    return re.compile(
        rf"(?:{pattern('reference').pattern})(?: is)?[\s:：#*.是为]{{0,12}}({value})", re.IGNORECASE
    )


@cache
def _people() -> re.Pattern[str]:
    name = r"(?-i:[A-Z][A-Za-zÀ-ÿ'/-]+(?: [A-Z][A-Za-zÀ-ÿ'/-]+){0,3})"
    name += r"|[\u4e00-\u9fff]{2,4}(?:、[\u4e00-\u9fff]{2,4})*"
    return re.compile(
        rf"(?:{pattern('person').pattern})[\s*]{{0,12}}(?:mrs?\.? |ms\.? )?({name})", re.IGNORECASE
    )


def has_reference(text: str) -> bool:
    return bool(_references().search(text))


def secrets_in(text: str) -> list[str]:
    """The references and the names that have a label."""
    return [match[1] for found in (_references(), _people()) for match in found.finditer(text)]


def masked(text: str, secrets: Iterable[str] = ()) -> str:
    """Without `secrets`, what has a label, and what is shaped like a reference or an address."""
    known = {one for one in (*secrets, *secrets_in(text)) if len(one) > 1}
    for secret in sorted(known, key=len, reverse=True)[:200]:
        text = re.sub(rf"(?<![A-Za-z\d]){re.escape(secret)}(?![A-Za-z\d])", MASK, text, flags=re.IGNORECASE)
    return _CODE.sub(MASK, _ADDRESS.sub(MASK, text))
