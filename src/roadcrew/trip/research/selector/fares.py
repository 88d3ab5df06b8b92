"""Reads a fare off web pages, and believes it only near the estimate."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from roadcrew.trip.research.expert.web import Excerpt, is_named_in
from roadcrew.world.lexicon import fold
from roadcrew.world.money import Money
from roadcrew.world.place import City
from roadcrew.world.prices import read_price

BELIEVABLE = 1.6  # times the estimate, either way
_SIGN = r"[¥￥$€£]|[A-Z]{3} ?"
_NUMBER = r"\d[\d,]{0,9}(?:\.\d+)?"
_AMOUNT = re.compile(
    rf"(?:{_SIGN}){_NUMBER}|{_NUMBER} ?(?:[元円€]|日元|[A-Z]{{3}}\b|yuan|yen|euros?|dollars?)"
)


class Quote(NamedTuple):
    fare: Money
    excerpt: Excerpt
    is_believed: bool


def best_quote(
    excerpts: Sequence[Excerpt], ends: tuple[City, City], mode_words: Sequence[str], estimate: Money
) -> Quote | None:
    """The median of the plausible fares. If none is plausible, an implausible one to report."""
    quotes = sorted(_quotes(excerpts, ends, mode_words, estimate), key=lambda quote: quote.fare.amount)
    usable = [quote for quote in quotes if quote.is_believed] or quotes
    return usable[(len(usable) - 1) // 2] if usable else None


def _quotes(
    excerpts: Sequence[Excerpt], ends: tuple[City, City], mode_words: Sequence[str], estimate: Money
) -> Iterator[Quote]:
    for excerpt in excerpts:
        is_the_route = all(is_named_in(city, f"{excerpt.title} {excerpt.text}") for city in ends)
        if is_the_route and any(word in fold(excerpt.text) for word in mode_words):
            for amount in _AMOUNT.findall(excerpt.text):
                fare = read_price(amount, estimate.currency)
                if fare and fare.amount and fare.currency == estimate.currency and estimate.amount:
                    yield Quote(
                        fare, excerpt, 1 / BELIEVABLE <= float(fare.amount / estimate.amount) <= BELIEVABLE
                    )
