"""The checker. It judges every plan and revision, and shares no logic with the scheduler."""

from collections.abc import Sequence

from roadcrew.tables import Phrases
from roadcrew.trip.check import bookings, costs, days, places, rides, route, season, sense, wishes
from roadcrew.trip.check.case import Case
from roadcrew.trip.plan import Finding, Plan, Verdict
from roadcrew.world.survey import Survey

__all__ = ["check"]

# Numbered as in docs/checker.md.
RULES = {
    1: route.dates_and_ends,
    2: places.are_real,
    3: places.are_open,
    4: rides.are_possible,
    5: route.nights_have_a_bed,
    6: days.are_filled,
    7: days.are_well_paced,
    8: places.are_not_repeated,
    9: wishes.are_honoured,
    10: costs.add_up_and_fit,
    11: season.is_respected,
    12: sense.is_kept,
    13: bookings.are_kept,
}


def check(plan: Plan, surveys: Sequence[Survey]) -> Verdict:
    """Judge a plan against what the sources know of its cities. Findings are in the plan's language."""
    case = Case(plan, surveys)
    say = Phrases(__name__, "findings", plan.request.language)
    problems: list[Finding] = []
    notices: list[Finding] = []
    for number, rule in RULES.items():
        for remark in rule(case):
            name = case.name_of(remark.item) if remark.item else ""
            finding = Finding(
                rule=number,
                message=say(remark.key, **{"name": name, **remark.fields}),
                date=remark.day.date if remark.day else None,
                item=remark.item.id if remark.item else None,
            )
            (problems if remark.fails else notices).append(finding)
    return Verdict(problems=tuple(problems), notices=tuple(notices))
