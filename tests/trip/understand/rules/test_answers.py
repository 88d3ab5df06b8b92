import pytest

from roadcrew.trip.understand.rules import answers, scanning
from roadcrew.world.money import Money
from tests.trip.understand.rules.summary import TODAY


@pytest.mark.parametrize(
    ("words", "date"),
    [
        ("next Friday", "2027-03-12"),
        ("Friday", "2027-03-05"),
        ("the twenty-first of May", "2027-05-21"),
        ("12 January", "2028-01-12"),
        ("13/4", "2027-04-13"),
        ("in two weeks", "2027-03-15"),
        ("Easter", "2027-03-26"),
        ("后天", "2027-03-03"),
        ("下个月15号", "2027-04-15"),
        ("中秋", "2027-09-15"),
        ("除夕", "2028-01-25"),
        ("31 February", "None"),
        ("3 days", "None"),
    ],
)
def test_a_date(words, date):
    assert str(answers.date_in(words, TODAY)) == date


@pytest.mark.parametrize(
    ("words", "numbers"),
    [
        ("两千五，或者1.5w", [2500, 15000]),
        ("4千5", [4500]),
        ("六七千", [7000]),
        ("千万别一起去", []),
        ("1,400 or 5k", [1400, 5000]),
        ("twenty-one", [21]),
        ("two thousand five hundred and ten", [2510]),
        ("a hundred", [100]),
        ("two three-star hotels", [2, 3]),
    ],
)
def test_every_number(words, numbers):
    assert answers.numbers_in(words) == numbers


@pytest.mark.parametrize(
    ("read", "answers"),
    [
        (answers.number_in, {"3": 3, "about three": 3, "we are four people": None, "3 days in Kyoto": None}),
        (answers.ordinal_in, {"the second one": 2, "第三个": 3, "the last": -1, "第二天": None}),
        (answers.is_yes, {"Yes, please!": True, "是的": True, "yes but cheaper": False, "no": False}),
        (answers.is_no, {"no thanks": True, "never mind": True, "算了": True, "no museums": False}),
        (scanning.language_of, {"去Helsinki玩2天": "zh", "3 days near 西湖 for two": "en"}),
    ],
)
def test_a_short_answer(read, answers):
    assert {words: read(words) for words in answers} == answers


@pytest.mark.parametrize(
    ("words", "amount", "currency"),
    [("2000 CNY", 2000, "CNY"), ("$15", 15, "CAD"), ("10万日元", 100_000, "JPY"), ("about 30", 30, "CAD")],
)
def test_a_sum_is_in_the_default_currency_where_its_sign_allows(words, amount, currency):
    assert answers.money_in(words, "CAD") == Money.of(amount, currency)
