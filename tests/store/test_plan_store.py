from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from roadcrew.errors import ConflictError, InputError, NotFoundError
from roadcrew.trip.plan.store import PlanStore
from tests.support.sample_plan import sample_plan

PLAN = sample_plan(days=1).but(version=1)


@pytest.fixture
def store(database):
    plans = PlanStore(database, "ann")
    plans.add(PLAN)
    return plans


def test_every_version_is_kept_through_undo_and_a_repeated_add(store):
    second = store.add_version(PLAN.but(title="second"), "慢一点", ["slower"])
    store.add(PLAN)
    assert store.load(PLAN.id) == second
    assert store.undo(PLAN.id) == PLAN
    with pytest.raises(InputError, match="nothing to undo"):
        store.undo(PLAN.id)
    store.add_version(PLAN, "", [])
    history = [(one.version, one.parent, one.comment, one.changes) for one in store.versions(PLAN.id)]
    assert history == [(1, None, "", ()), (2, 1, "慢一点", ("slower",)), (3, 1, "", ())]
    assert store.confirm(PLAN.id, 2) == second
    summary = store.summary(PLAN.id)
    assert (summary.current, summary.confirmed) == (3, 2)
    assert summary.updated >= store.versions(PLAN.id)[-1].created


def test_of_revisions_at_once_one_wins_and_the_others_are_told(store):
    start = Barrier(6)

    def revise(title):
        start.wait()
        return store.add_version(PLAN.but(title=title), "", [])

    with ThreadPoolExecutor(6) as pool:
        tries = [pool.submit(revise, title) for title in "abcdef"]
    [winner] = [one.result() for one in tries if not isinstance(one.exception(), ConflictError)]
    assert all("another revision" in str(one.exception()) for one in tries if one.exception())
    assert (store.load(PLAN.id), len(store.versions(PLAN.id))) == (winner, 2)


def test_another_users_plan_does_not_exist(store, database):
    other = PlanStore(database, "bob")
    assert other.summaries() == []
    for action in (other.load, other.summary, other.versions, other.undo, other.confirm, other.delete):
        with pytest.raises(NotFoundError):
            action(PLAN.id)
    with pytest.raises(ConflictError):
        other.add_version(PLAN, "", [])
    assert len(store.versions(PLAN.id)) == 1


def test_a_search_ignores_case_and_has_no_wildcards(store):
    store.rename(PLAN.id, "100% Hangzhou 之旅")
    found = [len(store.summaries(words)) for words in ("hangZHOU", "0% ", "之旅", "1%H", "_")]
    assert found == [1, 1, 1, 0, 0]
