import datetime as dt

import pytest

from roadcrew.trip import plan_trip, read_request

TODAY = dt.date(2027, 3, 1)


@pytest.mark.parametrize(("doubt", "is_seen"), [("惦记着牡丹", True), ("不惦记牡丹", False)])
def test_words_that_were_not_understood_favour_the_sight_that_they_name_unless_negated(doubt, is_seen):
    request = read_request("4月13日去洛阳玩2天", today=TODAY, model="none").but(doubts=(doubt,))
    plan = plan_trip(request, model="none", today=TODAY, fresh=True)
    assert any("flowers" in item.place.categories for _, item in plan.walk("sight")) == is_seen
    assert plan.request.doubts == (doubt,)
