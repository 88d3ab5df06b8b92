import pytest
from hypothesis import given
from hypothesis import strategies as st

from roadcrew.world.money import Money
from roadcrew.world.prices import read_price


@pytest.mark.parametrize(
    ("text", "local", "amount", "currency"),
    [
        ("门票45元", "CNY", 45, "CNY"),
        ("2,000円", "CNY", 2000, "JPY"),
        ("￥800", "JPY", 800, "JPY"),
        ("¥80", "CNY", 80, "CNY"),
        ("12,50 €", "EUR", 12.5, "EUR"),
        ("US$15", "CAD", 15, "USD"),
        ("$15", "CAD", 15, "CAD"),
        ("CHF 9", "EUR", 9, "CHF"),
        ("Children $5, adults $12", "USD", 12, "USD"),
        ("学生20元，成人40元", "CNY", 40, "CNY"),
        ("£10-20", "GBP", 15, "GBP"),
        ("免费开放", "CNY", 0, "CNY"),
        ("Free (audio guide €4)", "EUR", 0, "EUR"),
        ("€8, free on Sundays", "EUR", 8, "EUR"),
        ("1.2万日元", "JPY", 12000, "JPY"),
        ("35", "THB", 35, "THB"),
    ],
)
def test_the_adults_price_is_read_in_its_currency(text, local, amount, currency):
    assert read_price(text, local) == Money.of(amount, currency)


@pytest.mark.parametrize(
    "text", ["", "$$", "yes", "varies", "free for children", "all 20 rooms", "Students €3", "9:00-17:00"]
)
def test_text_with_no_sure_price_is_unknown(text):
    assert read_price(text, "EUR") is None


@given(
    amount=st.integers(1, 9_999_999),
    form=st.sampled_from(
        ["¥{}", "¥{:,}", "{}元", "RMB {:,}", "成人票：{}元；儿童免费", "From ¥{:,} per night.", "{} CNY"]
    ),
)
def test_any_amount_in_any_wording_reads_back(amount, form):
    assert read_price(form.format(amount), "CNY") == Money.of(amount, "CNY")


@given(st.text() | st.text("0123456789.,-¥$€元万 free;()"))
def test_any_text_gives_an_amount_or_unknown(text):
    price = read_price(text, "CNY")
    assert price is None or price.amount >= 0
