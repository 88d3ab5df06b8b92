from decimal import Decimal

import pytest

from roadcrew.trip.plan import Unmet
from roadcrew.world.money import Cost, Money
from tests.support.valid_trip import changed, item_of, yuan
from tests.support.verdicts import broken, noticed, survey_with, trip


def short(plan, by=None):
    over = plan.total.amount - plan.request.budget.amount
    return plan.but(unmet=(Unmet(wish="budget", reason="Too little.", shortfall=yuan(by or over)),))


@pytest.mark.parametrize(
    ("item", "cost"),
    [
        ("temple", Cost.times(yuan(40), 1, "person", "sourced")),
        ("temple", Cost.times(yuan(40), 5, "person", "sourced").but(amount=Decimal(40))),
        ("temple", Cost.times(yuan(10), 5, "person", "sourced")),
        ("temple", Cost.times(yuan(10), 5, "person", "estimate")),
        ("out", Cost.times(yuan(90), 1, "person", "estimate")),
        ("out", Cost.times(yuan(0), 5, "person", "estimate")),
        ("to_museum", Cost.times(yuan(15), 1, "vehicle", "estimate")),
    ],
)
def test_each_cost_is_the_sources_price_for_the_whole_party(item, cost):
    assert broken(changed(trip(people=5), item, cost=cost)) == {(10, item)}


def test_an_estimate_may_not_pass_for_sourced():
    assert broken(trip(), survey_with("temple", price=None)) == {(10, "temple")}


def test_the_total_is_the_sum():
    plan = trip()
    assert broken(plan.but(total=yuan(plan.total.amount - 1))) == {(10, None)}


def test_a_budget_in_another_currency_needs_a_believable_rate():
    plan = trip(budget=Money.of(900, "USD"))
    assert not broken(plan)
    assert broken(plan.but(rates=())) == {(10, None)}
    [rate] = plan.rates
    halved = plan.but(rates=(rate.but(rate=rate.rate / 2),), total=Money.of(plan.total.amount / 2, "USD"))
    assert broken(halved) == {(10, None)}


def test_the_total_fits_the_budget_to_the_yuan():
    total = trip().total.amount
    assert not broken(trip(budget=yuan(total)))
    assert broken(trip(budget=yuan(total - 1))) == {(10, None)}


def test_a_thrifty_plan_with_its_true_shortfall_passes():
    plan = trip(budget=yuan(500))
    assert not broken(short(plan))
    assert noticed(short(plan)) == {(10, None)}
    assert broken(short(plan, by=10)) == {(10, None)}


def test_a_shortfall_does_not_excuse_a_grand_hotel():
    assert broken(short(trip(("inn", "grand"), budget=yuan(500)))) == {(10, None)}


def test_a_shortfall_does_not_pass_where_cheaper_choices_would_fit():
    plan = trip(budget=yuan(trip().total.amount - 10))
    assert broken(short(plan)) == {(10, None)}


def test_a_bed_at_a_tenth_of_the_usual_price_is_not_what_makes_a_budget_fit():
    total = trip(("inn", "bunk")).total.amount
    assert broken(trip(("inn", "bunk"), budget=yuan(total + 20))) == {(10, "bunk1")}
    assert not broken(trip(("inn", "bunk"), budget=yuan(total + 500)))


def test_a_paid_sight_listed_as_free_may_carry_an_estimate():
    cost = Cost.times(yuan(30), item_of(trip(), "museum").cost.quantity, "person", "estimate")
    assert not broken(changed(trip(), "museum", cost=cost))
