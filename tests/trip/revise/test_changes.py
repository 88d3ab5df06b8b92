from roadcrew.trip.revise.changes import differences
from roadcrew.world.clock import Clock
from tests.support.valid_trip import changed, valid_trip


def test_small_shifts_are_summed_up_and_one_that_was_asked_for_is_named():
    old = new = valid_trip("en")[0]
    first, second, *rest = (item for _, item in old.walk("sight"))
    for item in (first, second, *rest):
        minutes = 40 if item is second else 5
        new = changed(new, item.id, end=Clock.at(item.end.minutes + minutes))
    lines, ids = differences(old, new, asked={first.id})
    assert [line.count("→") for line in lines] == [1, 1, 0]
    assert lines[-1] == f"{len(rest)} other stops shift by 15 minutes or less"
    assert len(ids) == 2 + len(rest)
