import csv

import pytest

from roadcrew.lunch import LunchOrder, plan_lunches
from tests.lunch.street import LAT, LON, MONDAY, STREET


@pytest.fixture
def order(tmp_path):
    def ordered(rows=STREET, **fields):
        path = tmp_path / f"office{len(list(tmp_path.glob('*.csv')))}.csv"
        header = [
            "name",
            "kind",
            "lat",
            "lon",
            "opening_hours",
            "price",
            "currency",
            "rating",
            "tags",
            "note",
        ]
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *rows])
        return LunchOrder(**{"near": f"{LAT},{LON}", "start": MONDAY, "data": (str(path),), **fields})

    return ordered


@pytest.fixture
def plan(order):
    def planned(rows=STREET, model="none", **fields):
        week = plan_lunches(order(rows, **fields), model)
        assert week.verdict.passed
        return week

    return planned
