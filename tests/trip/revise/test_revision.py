import datetime as dt
import random

import pytest

from benchmarks.revisions import chain
from roadcrew import ScriptedModel
from roadcrew.errors import ConflictError, InputError, NotFoundError, OpenQuestion
from roadcrew.store import Database
from roadcrew.trip import plan_trip, revise_plan
from roadcrew.trip.plan.store import PlanStore
from roadcrew.trip.revise import Refusal
from roadcrew.trip.revise import edits as ed
from roadcrew.trip.revise.conversation import alternatives, respond
from tests.support.made_up_town import SIGHTS, TODAY, item_named, names, spot, town_table, trip_to_town


@pytest.fixture
def plan(tmp_path):
    return trip_to_town(tmp_path, "Budget 4000 yuan.")


@pytest.fixture
def store():
    with Database.open() as database:
        yield PlanStore(database)


def first_on(plan, day, kind="sight"):
    return next(item for item in plan.days[day - 1].items if item.kind == kind)


def spare_sight(plan):
    return next(name for name in reversed(SIGHTS) if name not in names(plan))


def facts(plan):
    return [(i.id, i.start, i.end, i.place, i.cost) for _, i in plan.walk()]


def test_a_replaced_stop_keeps_its_id_and_the_other_days_stay_exactly(plan):
    old, name = first_on(plan, 2), spare_sight(plan)
    revision = revise_plan(plan.id, f"replace this with {name}", [old.id])
    day, new = item_named(revision.plan, name)
    assert (day.date, new.id) == (plan.days[1].date, old.id)
    assert new.cost.each == SIGHTS[name][1]
    assert old.place.name not in revision.plan.model_dump_json(include={"days", "summary"})
    assert (revision.plan.days[0], revision.plan.days[2]) == (plan.days[0], plan.days[2])
    assert any(f"{name} replaces {old.place.name}" in line for line in revision.changes)
    assert revision.plan.version == 2
    assert revision.plan.verdict.passed


def test_replacing_with_a_planned_stop_makes_the_two_change_places(plan):
    one, other = first_on(plan, 2), first_on(plan, 3)
    new = revise_plan(plan.id, edits=[ed.Replace(item=one.id, place=other.place.name)]).plan
    assert item_named(new, one.place.name)[0].date == plan.days[2].date
    assert item_named(new, other.place.name)[0].date == plan.days[1].date
    assert sorted(names(new, "sight")) == sorted(names(plan, "sight"))


def test_a_lively_tone_changes_the_words_and_nothing_else(plan):
    new = revise_plan(plan.id, "文案帮我调整成小红书风格").plan
    assert facts(new) == facts(plan)
    assert new.tone == "lively"
    assert all(a.why != b.why for (_, a), (_, b) in zip(plan.walk("sight"), new.walk("sight"), strict=True))


def test_the_users_own_words_outlive_a_change_of_tone(plan):
    item = first_on(plan, 1)
    revise_plan(plan.id, 'change the text to "Go early, <b>really</b>."', [item.id])
    assert first_on(revise_plan(plan.id, "make it lively").plan, 1).why == "Go early, <b>really</b>."


def test_removing_a_stop_leaves_the_others_at_their_times(plan):
    gone = first_on(plan, 2)
    new = revise_plan(plan.id, f"remove {gone.place.name}").plan
    starts = {item.id: item.start for _, item in new.walk("sight", "meal")}
    assert starts == {item.id: item.start for _, item in plan.walk("sight", "meal") if item is not gone}


def test_a_locked_stop_refuses_edits_and_stays_through_others(plan):
    item = first_on(plan, 2)
    revise_plan(plan.id, "lock it", [item.id])
    with pytest.raises(Refusal, match="is locked"):
        revise_plan(plan.id, "remove it", [item.id])
    for comment in ("a nicer hotel, budget 9000", "more relaxed", "budget 2200"):
        _, now = item_named(revise_plan(plan.id, comment).plan, item.place.name)
        assert (now.start, now.end, now.locked) == (item.start, item.end, True)


def test_a_day_when_it_is_shut_is_refused_with_the_days_when_it_is_open(plan, store):
    with pytest.raises(Refusal, match=r"shut on Monday 1 March\. It could go on Tuesday 2 March"):
        revise_plan(plan.id, "add Silk Museum on day 1")
    assert store.load(plan.id) == plan


def test_an_edit_past_the_budget_is_refused_with_the_budget_that_would_do(tmp_path, store):
    dear = ["Gold Tower", "sight", *spot(2, 0.003), "08:00-20:00", 3000, "CNY", "viewpoint"]
    plan = trip_to_town(tmp_path, "Budget 2500 yuan. No viewpoints.", extra=[dear])
    with pytest.raises(Refusal, match=r"would cost about .*budget is CN¥2,500"):
        revise_plan(plan.id, "add Gold Tower")
    assert len(store.versions(plan.id)) == 1
    assert "Gold Tower" in names(revise_plan(plan.id, "add Gold Tower, budget 9000").plan)


def test_one_edit_that_cannot_be_done_undoes_those_before_it(plan, store):
    with pytest.raises(Refusal, match="No source has “Dragonbone Canyon”"):
        revise_plan(plan.id, f"remove {first_on(plan, 1).place.name} and add Dragonbone Canyon")
    assert store.load(plan.id) == plan


def test_a_place_that_the_user_insists_on_is_their_own_unverified_entry(plan):
    new = revise_plan(plan.id, "add Ann's flat @30.26,120.16 on day 2, I insist").plan
    day, flat = item_named(new, "Ann's flat")
    assert (flat.place.standing, flat.place.source, flat.place.lat) == ("unverified", "user", 30.26)
    assert day.date == plan.days[1].date
    assert "Ann's flat" in names(revise_plan(plan.id, "a cheaper hotel").plan)


@pytest.mark.parametrize("comment", ["hmm", "change the lunch", "replace it"])
def test_an_unclear_comment_gets_a_question(plan, comment):
    with pytest.raises(OpenQuestion):
        revise_plan(plan.id, comment)


def test_a_longer_trip_leaves_its_first_days_alone(plan):
    new = revise_plan(plan.id, "one more day, budget 6000").plan
    assert len(new.days) == 4
    assert new.title == "4 days in Hangzhou"
    assert names(new, "sight")[:4] == names(plan, "sight")[:4]
    assert new.days[3].items[-1].id == plan.days[2].items[-1].id


def test_a_shorter_trip_leaves_its_first_day_alone(plan):
    new = revise_plan(plan.id, "make it 2 days").plan
    assert new.days[0] == plan.days[0]
    assert new.days[1].items[-1].kind == "journey"


def test_new_dates_drop_what_is_then_shut(tmp_path):
    plan = trip_to_town(tmp_path, start="2027-03-02", days=1)
    assert "Silk Museum" in names(plan)
    new = revise_plan(plan.id, "start on March 8").plan
    assert new.days[0].date == dt.date(2027, 3, 8)
    assert "Silk Museum" not in names(new)
    assert new.verdict.passed


def test_a_smaller_budget_is_met_or_refused_with_the_least_that_would_do(plan):
    assert revise_plan(plan.id, "budget 1700").plan.total.amount <= 1700
    with pytest.raises(Refusal, match="needs about"):
        revise_plan(plan.id, "budget 300")


def test_another_hotel_in_the_first_city_changes_the_way_to_the_station(tmp_path, monkeypatch):
    table = town_table(tmp_path)
    monkeypatch.setenv("ROADCREW_NOTES", "on")
    plan = plan_trip("6 days from Shanghai: Hangzhou then Kyoto, starting 2027-03-02", [table], "none", TODAY)
    new = revise_plan(plan.id, "a cheaper one", [first_on(plan, 1, "hotel").id]).plan
    assert (
        new.days[3].items[0].leg.start.lat
        == first_on(new, 1, "hotel").place.lat
        != first_on(plan, 1, "hotel").place.lat
    )
    assert new.days[4:] == plan.days[4:]


def test_a_photo_can_be_given_by_its_address(plan):
    item = first_on(plan, 1)
    new = revise_plan(plan.id, "change the photo to https://example.org/a.jpg", [item.id]).plan
    assert first_on(new, 1).place.photo.url == "https://example.org/a.jpg"
    with pytest.raises(Refusal, match="has to begin with"):
        revise_plan(plan.id, edits=[ed.Rephoto(item=item.id, url="file:///etc/hostname")])


def test_undo_goes_back_along_the_versions_that_were_built_on(plan, store):
    revise_plan(plan.id, "make it lively")
    assert store.undo(plan.id) == plan
    third = revise_plan(plan.id, "a cheaper hotel").plan
    assert (third.version, third.tone) == (3, "plain")
    assert store.confirm(plan.id) == third
    assert store.undo(plan.id) == plan
    assert store.summary(plan.id).confirmed == 3
    with pytest.raises(InputError, match="nothing to undo"):
        store.undo(plan.id)


async def test_a_revision_of_a_version_that_is_no_longer_current_is_told_so(plan, store):
    await respond(store, plan.id, None, edits=[ed.Retone(tone="lively")], version=1)
    with pytest.raises(ConflictError):
        await respond(store, plan.id, None, edits=[ed.Lock(item=first_on(plan, 1).id)], version=1)
    with pytest.raises(ConflictError):
        store.add_version(plan, "", [])


async def test_alternatives_are_not_in_the_plan_and_are_only_the_owners(plan, store):
    offered = [place.name for place in await alternatives(store, plan.id, first_on(plan, 2).id)]
    assert offered
    assert not set(offered) & set(names(plan))
    with pytest.raises(NotFoundError):
        await alternatives(PlanStore(store.database, "someone else"), plan.id, "s1")


def test_a_model_cannot_slip_in_a_place_that_no_source_has(plan, store):
    invented = {
        "edits": [{"op": "add", "quote": "surprise me", "place": "Dragonbone Canyon", "insist": True}]
    }
    with pytest.raises(OpenQuestion):
        revise_plan(plan.id, "surprise me", model=ScriptedModel(invented))
    assert store.load(plan.id) == plan


@pytest.mark.parametrize("seed", range(4))
def test_chains_of_random_edits_keep_every_promise(plan, seed):
    outcomes = [outcome for _, outcome in chain(random.Random(seed), plan) if isinstance(outcome, list)]
    assert outcomes == [[]] * 5


def test_a_tiring_day_loses_one_sight_and_the_others_stay_exactly(plan):
    new = revise_plan(plan.id, "day 2 is too tiring").plan
    assert len(names(new, "sight")) == len(names(plan, "sight")) - 1
    assert (new.days[0], new.days[2]) == (plan.days[0], plan.days[2])


def test_two_days_change_places_whole(tmp_path):
    plan = trip_to_town(tmp_path, days=4, start="2027-03-02")
    new = revise_plan(plan.id, "swap day 2 and day 3").plan

    def stops(day):
        return {item.id: item.place for item in day.items if item.kind in ("sight", "meal")}

    assert (stops(new.days[1]), stops(new.days[2])) == (stops(plan.days[2]), stops(plan.days[1]))
    assert (new.days[0], new.days[3]) == (plan.days[0], plan.days[3])


def test_a_larger_party_is_priced_again(plan):
    new = revise_plan(plan.id, "we are 5 people now, budget 12000").plan
    assert {item.cost.quantity for _, item in new.walk("hotel")} == {3}
    assert {item.cost.quantity for _, item in new.walk("sight", "meal", "journey")} == {5}


def test_late_mornings_hold_for_every_day_that_starts_at_the_hotel(plan):
    new = revise_plan(plan.id, "no early mornings").plan
    assert min(day.items[0].start for day in new.days[1:]) >= "10:00"


def test_the_change_that_was_asked_for_is_told_first(plan):
    last = [item for item in plan.days[1].items if item.kind == "sight" and item.start < "17:00"][-1]
    changes = revise_plan(plan.id, "move it to the morning", [last.id]).changes
    assert len(changes) > 1
    assert last.place.name in changes[0]


def test_one_stop_goes_before_another(plan):
    first, *_, last = (item for item in plan.days[1].items if item.kind == "sight" and item.start < "17:00")
    new = revise_plan(plan.id, f"put {last.place.name} before {first.place.name}").plan
    assert item_named(new, last.place.name)[1].start < item_named(new, first.place.name)[1].start


def test_an_afternoon_kept_free_has_no_sight_and_what_went_is_told(plan):
    revision = revise_plan(plan.id, "leave the afternoon of day 2 free")
    sights = [item for item in revision.plan.days[1].items if item.kind == "sight"]
    assert all(item.end <= "13:00" or item.start >= "17:30" for item in sights)
    gone = set(names(plan, "sight")) - set(names(revision.plan, "sight"))
    assert gone
    assert all(name in revision.changes[-1] for name in gone)
    assert (revision.plan.days[0], revision.plan.days[2]) == (plan.days[0], plan.days[2])


def test_a_hotel_keeps_to_a_price_limit(plan):
    assert {i.cost.each for _, i in revise_plan(plan.id, "a hotel under 150 yuan").plan.walk("hotel")} == {
        140
    }
    with pytest.raises(Refusal, match="that way already"):
        revise_plan(plan.id, "a hotel under 500 yuan")


def test_a_diet_holds_for_every_meal(tmp_path):
    green = ["Green Table", "food", *spot(5, 0.001), "11:00-22:00", 40, "CNY", "vegetarian"]
    new = revise_plan(trip_to_town(tmp_path, extra=[green]).id, "I'm vegetarian").plan
    assert {i.place.name for _, i in new.walk("meal") if i.place.standing != "area"} == {"Green Table"}


def test_a_friends_flat_can_be_visited_in_the_evening(plan):
    new = revise_plan(plan.id, "add Ann's flat @30.26,120.16 on day 2 at 8pm, I insist").plan
    assert item_named(new, "Ann's flat")[1].start == "20:00"


def test_of_namesakes_in_two_cities_the_famous_one_is_added_and_each_city_gets_its_hotel(shared):
    tables = [shared / f"china/places/{city}.csv" for city in ("beijing", "chengdu")]
    plan = plan_trip("3月2日去北京和成都玩4天，必去长城", tables, "none", TODAY)
    new = revise_plan(plan.id, "酒店好一点的").plan
    walls = [day.city for day, item in new.walk("sight") if "great_wall" in item.place.categories]
    assert walls and all(city == plan.days[0].city for city in walls)
    assert not set(names(new, "hotel")) & set(names(plan, "hotel"))
