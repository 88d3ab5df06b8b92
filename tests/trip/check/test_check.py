import re
from pathlib import Path
from string import Formatter

import pytest

from roadcrew.tables import table
from roadcrew.trip import check as checker
from roadcrew.trip.check import check
from roadcrew.trip.plan import Verdict
from tests.support.valid_trip import MONDAY, SURVEY, changed, valid_trip
from tests.support.verdicts import trip


@pytest.mark.parametrize("language", ["zh", "en"])
@pytest.mark.parametrize("people", [1, 2, 9])
def test_a_good_plan_passes(language, people):
    plan, survey = valid_trip(language, people=people)
    assert check(plan, [survey]) == Verdict()


@pytest.mark.parametrize(
    ("language", "message"),
    [("zh", "丝路博物馆当天不开放。"), ("en", "Silk Road Museum is shut that day.")],
)
def test_a_finding_names_its_place_and_day_in_the_plans_language(language, message):
    plan = trip(("museum 09", "zoo 09"), ("temple", "museum"), language=language)
    [finding] = check(plan, [SURVEY]).problems
    assert (finding.message, finding.date, finding.item) == (message, MONDAY, "museum")


def test_a_locked_visit_obeys_the_rules_too():
    plan = changed(trip(("museum 09", "zoo 09"), ("temple", "museum")), "museum", locked=True)
    assert not check(plan, [SURVEY]).passed


def test_a_plan_with_no_days_or_empty_days_fails_without_raising():
    plan = trip()
    assert not check(plan.but(days=()), [SURVEY]).passed
    assert not check(plan.but(days=tuple(day.but(items=()) for day in plan.days)), []).passed


def test_both_languages_fill_the_same_fields():
    for key, texts in table("roadcrew.trip.check", "findings").items():
        zh, en = (
            {field for _, field, _, _ in Formatter().parse(texts[code]) if field} for code in ("zh", "en")
        )
        assert zh == en, key


def test_the_checker_imports_nothing_of_the_planner():
    source = "".join(path.read_text("utf-8") for path in Path(checker.__file__).parent.glob("*.py"))
    imported = set(re.findall(r"from roadcrew\.(trip\.\w+|world\.travel)", source))
    assert imported == {"trip.check", "trip.plan", "trip.brief"}
