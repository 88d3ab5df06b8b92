"""The benchmark's judge must be able to fail a plan."""

import copy

import pytest

from benchmarks.china import planned
from benchmarks.china_judge import Judge, of_kind

LABELS = {
    "zh": "两个人从上海去杭州玩3天，预算5000元",
    "origin": "上海",
    "destination": "杭州",
    "days": 3,
    "people": 2,
    "adults": 2,
    "budget": 5000,
    "wishes": {},
}


@pytest.fixture(scope="module")
def good(shared):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROADCREW_HOME", "")  # `planned` sets it
        patch.setenv("ROADCREW_NOTES", "off")  # so that every stop is a row to spoil
        return planned(LABELS, "zh", shared)


def failed(plan, shared, **labels):
    return {rule for rule, _ in Judge(plan, LABELS | labels, shared).judgement().faults}


def first(kind, items):
    return next(
        item for item in of_kind(items, kind) if not item["place"] or item["place"]["standing"] == "sourced"
    )


def test_an_ordinary_plan_passes(good, shared):
    assert failed(good, shared) == set()


@pytest.mark.parametrize(
    ("rule", "spoil"),
    [
        ("records", lambda items: first("sight", items)["place"].update(name="不存在的峡谷")),
        ("hours", lambda items: first("meal", items).update(start="03:00", end="03:00")),
        ("moves", lambda items: first("sight", items).update(end="23:00")),
        ("hotel", lambda items: items.pop()),
        ("days", lambda items: items.remove(of_kind(items, "meal")[0])),
        ("pace", lambda items: first("sight", items).update(end=first("sight", items)["start"])),
        ("repeats", lambda items: items.insert(0, first("sight", items))),
        ("costs", lambda items: first("meal", items)["cost"].update(amount="1")),
    ],
)
def test_a_spoilt_day_fails_its_rule(good, shared, rule, spoil):
    plan = copy.deepcopy(good)
    spoil(plan["days"][1]["items"])
    assert rule in failed(plan, shared)


@pytest.mark.parametrize(
    ("rule", "labels"),
    [
        ("reading", {"people": 3}),
        ("dates", {"days": 4}),
        ("wishes", {"wishes": {"transportation": {"constraints": ["高铁"]}}}),
    ],
)
def test_a_plan_for_another_request_fails(good, shared, rule, labels):
    assert rule in failed(good, shared, **labels)


def test_a_reported_shortfall_fails_where_a_thrifty_plan_would_fit(good, shared):
    plan = good | {"unmet": [{"wish": "budget"}]}
    assert "budget" in failed(plan, shared, budget=float(good["total"]["amount"]) - 100)
