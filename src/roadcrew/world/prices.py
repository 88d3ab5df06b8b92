"""Reads a price as people write it: what one adult pays, or a room costs for a night."""

import re
from decimal import Decimal
from functools import cache, lru_cache
from typing import get_args

from roadcrew.tables import table
from roadcrew.world.exchange import is_known
from roadcrew.world.lexicon import fold
from roadcrew.world.money import Money
from roadcrew.world.notes import Concession

__all__ = ["LOCAL", "currency_of", "read_concessions", "read_price"]

LOCAL = "XXX"  # ISO 4217's "no currency": the city's own, once the city is known
LONGEST = 400  # characters; more is prose
_NUMBER = r"\d{1,3}(?:[,. ]\d{3})+(?:[.,]\d{1,2})?(?!\d)|\d{1,9}(?:[.,]\d{1,2})?(?!\d)"
_CLAUSE = re.compile(r"[;、。/]|,(?!\d)|(?<!\d),|\.\s")
_ASIDE = re.compile(r"\([^()]*\)")


def _any_of(words: list[str]) -> str:
    return "(?<![a-z])(?:{})(?![a-z])".format(
        "|".join(map(re.escape, sorted(map(fold, words), key=len, reverse=True)))
    )


@cache
def _words(name: str) -> re.Pattern[str]:
    return re.compile(_any_of(table("roadcrew.world", "prices")[name]))


@cache
def _signs() -> dict[str, list[str]]:
    entries = table("roadcrew.world", "prices")["signs"]
    return {fold(sign): codes.split() for codes, signs in entries.items() for sign in signs}


@cache
def _amount() -> re.Pattern[str]:
    sign = f"{_any_of(list(_signs()))}|(?<![a-z])[a-z]{{3}}(?![a-z])"
    return re.compile(
        rf"(?:(?P<before>{sign})\.? ?)?(?<![\d.])(?<!\d:)(?P<low>{_NUMBER})"
        rf"(?: ?(?:{sign})? ?(?:[-–—~〜至到]|to) ?(?:{sign})? ?(?P<high>{_NUMBER}))?"
        rf"(?P<myriad>万)?(?![\d:])(?:\+* ?(?P<after>{sign}))?"
    )


def currency_of(word: str, local: str) -> str | None:
    """The currency that a code, a sign or a word stands for, where `local` is the money in use."""
    if codes := _signs().get(fold(word)):
        if local == LOCAL and len(codes) > 1:
            return LOCAL
        return local if local in codes else codes[0]
    code = fold(word).upper()
    return code if is_known(code) else None


@lru_cache(maxsize=4096)
def read_price(text: str, default_currency: str) -> Money | None:
    """The middle of a range; the adult's price among several. None where the text gives no sure amount."""
    if len(text) > LONGEST:
        return None
    # Only capitals make a code of three letters: "all 20" is not Albanian lek.
    codes = {code.lower() for code in re.findall(r"(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])", text)}
    folded = " ".join(fold(text).split())
    for wording in (_ASIDE.sub(" ", folded), folded):
        offers = [
            (clause, price)
            for clause in _CLAUSE.split(wording)
            if (price := _price_in(clause.strip(), codes, default_currency, alone=clause == wording))
        ]
        if _words("consumed").search(folded):
            offers = [(clause, price) for clause, price in offers if price.amount]
        if offers:
            return _adults_price(offers)
    return None


def read_concessions(text: str, full: Decimal) -> dict[Concession, Decimal]:
    """As in "adults £20, students £12" and 成人80 儿童半价. None that depends on an age or a height."""
    found: dict[Concession, Decimal] = {}
    folded = fold(text[:LONGEST])
    for who in get_args(Concession):
        price = rf"[\s:]*(?:(?P<half>{_words('half').pattern})|{_words('free').pattern}|{_amount().pattern})"
        match = re.search(rf"{_words(who).pattern}票?{price}(?! ?(?:{_words('limit').pattern}))", folded)
        if match and not (
            match["high"] or _words("limit").search(_CLAUSE.split(folded[: match.start()])[-1])
        ):
            found[who] = full / 2 if match["half"] else _decimal(match["low"] or "0")
    return {who: amount for who, amount in found.items() if amount < full}


def _adults_price(offers: list[tuple[str, Money]]) -> Money | None:
    for clause, price in offers:
        if _words("adult").search(clause):
            return price
    open_to_all = [(clause, price) for clause, price in offers if not _words("others").search(clause)]
    if not open_to_all:
        return None
    first = open_to_all[0][1]
    combined = next((price for clause, price in open_to_all if _words("combined").search(clause)), None)
    if first.amount and not combined and len(open_to_all) > 2:
        return None  # a tariff of many things, none of them the ticket
    return (combined or first) if first.amount else first


def _price_in(clause: str, codes: set[str], local: str, alone: bool) -> Money | None:
    if _words("sometimes").search(clause):
        return None
    free = _words("free").search(clause)
    for match in _amount().finditer(clause):
        if free and free.start() < match.start():
            break
        signs = [sign for sign in (match["after"], match["before"]) if sign in _signs() or sign in codes]
        currencies = [currency for sign in signs if (currency := currency_of(sign, local))]
        if not currencies and not (alone and match[0] == clause and not (match["before"] or match["after"])):
            continue
        low, high = _decimal(match["low"]), _decimal(match["high"] or match["low"])
        amount = (low + max(low, high)) / 2 * (10_000 if match["myriad"] else 1)
        return Money.of(amount, currencies[0] if currencies else local)
    # "Free on Sundays" and "free for children" leave the usual price unsaid.
    if free and not (_words("not_all_free").search(clause) or re.search(r"\d", clause)):
        return Money.of(0, local)
    return None


def _decimal(number: str) -> Decimal:
    whole, cents = match.groups() if (match := re.fullmatch(r"(.*)[.,](\d{1,2})", number)) else (number, "0")
    return Decimal(f"{re.sub('[,. ]', '', whole)}.{cents}")
