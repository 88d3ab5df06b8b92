from decimal import Decimal

import pytest

from roadcrew.errors import InputError
from roadcrew.world import exchange, gazetteer
from roadcrew.world.money import Money


def test_yen_convert_to_yuan_at_a_dated_rate():
    rate = exchange.rate("JPY", "CNY")
    assert rate.source == exchange.ECB and rate.dated.year >= 2024
    assert 60 < exchange.convert(Money.of(2000, "JPY"), "CNY").amount < 160


def test_yen_have_no_decimals():
    assert exchange.convert(Money.of(Decimal("10.37"), "USD"), "JPY").amount.as_tuple().exponent == 0


def test_a_pegged_currency_keeps_its_peg():
    assert exchange.rate("USD", "AED").rate == Decimal("3.6725")


@pytest.mark.parametrize("pair", [("TWD", "CNY"), ("CNY", "VND")])
def test_a_rough_figure_is_labelled_either_way_round(pair):
    assert exchange.rate(*pair).source == exchange.ROUGH


def test_every_country_has_a_rate():
    currencies = {country["currency"] for country in gazetteer.countries().values()}
    assert [code for code in currencies if code and not exchange.is_known(code)] == []


def test_an_unknown_currency_is_named():
    with pytest.raises(InputError, match="ZZZ"):
        exchange.rate("ZZZ", "USD")
