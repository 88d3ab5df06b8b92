"""Ways to break the sample trip, and to read the checker's answer."""

from roadcrew.trip.check import check
from tests.support.valid_trip import PLACES, SURVEY, THREE_DAYS, valid_trip


def trip(*swaps, language="en", **asked):
    """The sample plan, with each (old, new) pair of texts replaced in its script."""
    script = "\n".join(THREE_DAYS)
    for old, new in swaps:
        assert old in script
        script = script.replace(old, new)
    return valid_trip(language, script.split("\n"), **asked)[0]


def survey_with(key, **fields):
    """The sample survey with one record changed, or without it if no fields are given."""
    others = tuple(place for place in SURVEY.places if place is not PLACES[key])
    return SURVEY.but(places=(*others, PLACES[key].but(**fields)) if fields else others)


def broken(plan, survey=SURVEY):
    """Each problem's rule and item."""
    return {(finding.rule, finding.item) for finding in check(plan, [survey]).problems}


def noticed(plan, survey=SURVEY):
    return {(finding.rule, finding.item) for finding in check(plan, [survey]).notices}
