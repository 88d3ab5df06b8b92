import datetime as dt

import pytest

from roadcrew import ScriptedModel
from roadcrew.revising import comment_on
from roadcrew.store import Database
from roadcrew.trip import plan_trip, revise_plan
from roadcrew.trip.brief import Change
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.plan.store import PlanStore
from roadcrew.trip.revise import Refusal
from roadcrew.trip.revise import edits as ed
from roadcrew.trip.revise.conversation import Answer, open_question
from roadcrew.trip.understand.reading import Unanswered
from roadcrew.world.categories import is_outdoor, serves
from roadcrew.world.cities import find_city
from tests.support.made_up_town import COOKS, TODAY, item_named, names, spot, trip_to_town


@pytest.fixture
def plan(tmp_path):
    return trip_to_town(tmp_path, start="2027-03-02")


@pytest.fixture
def kyoto(monkeypatch):
    monkeypatch.setenv("ROADCREW_NOTES", "on")
    return plan_trip("3 days in Kyoto from Tokyo starting 12 April for two", [], "none", TODAY)


@pytest.fixture
def store():
    with Database.open() as database:
        yield PlanStore(database)


def wishing(plan, *wishes, **fields):
    return comment_on(plan.id, change=Change(add=wishes, **fields)).plan


def question_for(plan, **what):
    with pytest.raises(Unanswered) as asked:
        comment_on(plan.id, **what)
    return asked.value.question


def status_of(plan, wish):
    return next(one.status for one in plan.wishes if one.id == wish.id)


def test_a_question_is_answered_and_makes_no_version(plan, store):
    assert "comes to" in comment_on(plan.id, "how much is it all?").text
    assert store.load(plan.id) == plan


def test_our_question_waits_for_its_answer_and_traps_no_other_comment(plan, store):
    assert "own entry" in question_for(plan, edits=[ed.Add(place="Ann's flat")]).text
    assert isinstance(comment_on(plan.id, "where are we staying?"), Answer)
    assert "Ann's flat" in names(comment_on(plan.id, "yes").plan)
    question_for(plan, edits=[ed.Add(place="Bob's flat")])
    assert "Bob's flat" not in names(comment_on(plan.id, "make it lively").plan)
    assert open_question(store, plan.id) is None


def test_what_was_said_beside_our_question_is_done_with_its_answer(plan):
    item, said = plan.days[1].visits[0], "keep that one, and some friends may join"
    model = ScriptedModel(
        {"edits": [{"op": "lock", "item": item.id, "quote": "keep that one"}], "question": "How many?"}
    )
    question_for(plan, comment=said, model=model)
    new = comment_on(plan.id, "we are 4 people").plan
    assert (new.request.people, item_named(new, item.place.name)[1].locked) == (4, True)


def test_a_limit_on_a_kind_keeps_the_best_known_of_it(kyoto):
    temples = [item.place for _, item in kyoto.walk("sight") if serves(item.place, "temple")]
    new = wishing(kyoto, w.AvoidWish(category="temple", at_most=2))
    kept = [item.place.fame for _, item in new.walk("sight") if serves(item.place, "temple")]
    assert sorted(kept) == sorted(place.fame for place in temples)[-2:]


def test_no_drops_our_question(plan, store):
    question_for(plan, edits=[ed.Add(place="Ann's flat")])
    assert "stays as it is" in comment_on(plan.id, "no").text
    assert (open_question(store, plan.id), store.load(plan.id)) == (None, plan)


def test_a_comment_that_is_not_understood_gets_examples_from_the_plan(plan):
    text = question_for(plan, comment="the flamingo disagrees").text
    assert names(plan, "sight")[0] in text
    assert "roadcrew" not in text


@pytest.mark.slow
def test_a_move_to_a_full_day_offers_swaps_and_deletes_nothing(kyoto):
    fullest = max((1, 2), key=lambda n: len(kyoto.days[n].visits))
    item = max(kyoto.days[3 - fullest].visits, key=lambda one: one.end.minutes - one.start.minutes)
    try:
        new = revise_plan(kyoto.id, edits=[ed.Move(item=item.id, day=fullest + 1)]).plan
    except Unanswered as full:
        assert isinstance(full, Refusal)
        swap = next(one for one in full.question.options if one.label.startswith("Move"))
        new = revise_plan(kyoto.id, swap.label[:40]).plan
    assert item.id in [one.id for one in new.days[fullest].items]
    assert set(names(new, "sight")) >= set(names(kyoto, "sight"))
    assert new.days[0] == kyoto.days[0]


def test_two_moves_make_room_for_each_other(plan):
    one, other = plan.days[1].visits[0], plan.days[2].visits[0]
    new = revise_plan(plan.id, edits=[ed.Move(item=one.id, day=3), ed.Move(item=other.id, day=2)]).plan
    assert [item_named(new, i.place.name)[0] for i in (other, one)] == list(new.days[1:])
    assert sorted(names(new, "sight")) == sorted(names(plan, "sight"))


def test_what_was_rejected_stays_out_until_the_wish_is_dropped(plan):
    gone = [next(item for _, item in plan.walk(kind)) for kind in ("sight", "meal", "hotel")]
    revise_plan(plan.id, edits=[ed.Replace(item=item.id) for item in gone])
    new = revise_plan(plan.id, edits=[ed.Reframe(days=5, pace="packed")]).plan
    assert not {item.place.name for item in gone} & set(names(new))
    bans = new.brief.of(w.AvoidWish)
    assert len(bans) == 3
    lifted = wishing(new, drop=tuple(ban.id for ban in bans))
    assert (lifted.brief.of(w.AvoidWish), lifted.days) == ([], new.days)


def test_a_moved_stop_and_free_hours_hold_in_later_versions(plan):
    item = plan.days[1].visits[0]
    nap = ed.KeepFree(day=1, start="14:00", end="16:00")
    revise_plan(plan.id, edits=[nap, ed.Move(item=item.id, at="14:30")])
    new = revise_plan(plan.id, edits=[ed.Reframe(days=4, people=3)]).plan
    day, moved = item_named(new, item.place.name)
    assert (day, moved.start) == (new.days[1], "14:30")
    assert all(one.end <= "14:00" or one.start >= "16:00" for one in new.days[0].visits)


def test_an_appointment_changes_its_own_day_and_goes_with_its_wish(plan):
    meeting = w.Appointment(title="Meeting", day=2, start="14:00", end="16:00")
    new = wishing(plan, meeting)
    assert status_of(new, meeting) == "met"
    assert (new.days[0], new.days[2]) == (plan.days[0], plan.days[2])
    assert not list(wishing(new, drop=(meeting.id,)).walk("fixed"))


def test_new_dates_name_the_bookings_that_they_would_break(plan, store):
    stay = w.BookedStay(hotel=names(plan, "hotel")[0], date=plan.request.start, nights=2, paid=True)
    booked, start = wishing(plan, stay), dt.date(2027, 3, 9)
    assert stay.hotel in question_for(plan, change=Change(start=start)).text
    assert store.load(plan.id) == booked
    new = comment_on(plan.id, "the first one").plan
    assert new.days[0].date == start
    assert [(one.date, one.paid) for one in new.brief.of(w.BookedStay)] == [(start, False)]


def test_a_new_origin_changes_only_the_days_of_travel(plan):
    new = wishing(plan, origin=find_city("Nanjing", "en"))
    assert "Nanjing" in new.days[0].items[0].leg.start.name
    assert new.days[1] == plan.days[1]


def test_a_new_destination_keeps_the_party_and_its_wishes_and_can_be_undone(kyoto, store):
    wishing(kyoto, w.DietWish(category="vegetarian"))
    new = wishing(kyoto, destinations=(find_city("Osaka", "en"),))
    assert {day.city.name for day in new.days} == {"Osaka"}
    assert (new.request.people, new.request.diets) == (2, ("vegetarian",))
    assert "Osaka" in store.summary(new.id).title
    undone = comment_on(new.id, "put it back", model=ScriptedModel({"command": "undo"})).plan
    assert (undone.version, store.summary(new.id).title) == (2, kyoto.title)


def test_a_dish_at_one_meal_changes_that_day_alone(kyoto):
    wish = w.EatWish(dish="kaiseki", day=2, meal="dinner")
    new = wishing(kyoto, wish)
    assert status_of(new, wish) == "met"
    assert (new.days[0], new.days[2]) == (kyoto.days[0], kyoto.days[2])


def test_a_doubt_is_shown_and_can_be_set_aside(plan):
    revision = comment_on(plan.id, change=Change(add=(w.RoomWish(bed="twin"),), doubts=("hmm",)))
    assert revision.plan.days == plan.days
    assert "“hmm”" in revision.changes[-1]
    assert wishing(plan, drop=("hmm",)).request.doubts == ()


def test_on_the_road_the_past_stays_and_the_rest_goes_indoors(kyoto):
    day = kyoto.days[1]
    here, said = day.visits[1], "it's 2 pm on day 2, we're still here and it's raining"
    now = {"quote": said, "day": 2, "at": "14:00", "place": here.id, "raining": True}
    new = comment_on(kyoto.id, said, model=ScriptedModel({"now": now}, respond=lambda _: {})).plan
    n = day.items.index(here)
    assert [(i.id, i.start, i.end) for i in new.days[1].items[:n]] == [
        (i.id, i.start, i.end) for i in day.items[:n]
    ]
    assert new.days[1].items[n].end == "14:00"
    ahead = [item for item in new.days[1].visits if item.start >= "14:00"]
    assert ahead and not any(is_outdoor(item.place) for item in ahead)
    assert (new.days[0], new.days[2]) == (kyoto.days[0], kyoto.days[2])
    assert new.verdict.passed


def test_a_city_that_is_added_joins_the_route_once_it_has_days(kyoto):
    assert "4 days" in question_for(kyoto, comment="Let's go to Osaka too").text
    longer = comment_on(kyoto.id, "yes").plan
    assert [day.city.name for day in longer.days] == ["Kyoto"] * 3 + ["Osaka"]


def test_a_morning_that_is_kept_free_costs_a_day_its_lesser_sights(kyoto):
    day = kyoto.days[1]
    greatest = max(day.visits, key=lambda item: item.place.fame).place
    after = wishing(kyoto, w.FreeHours(day=2, start="00:00", end="12:00"))
    assert greatest in [item.place for _, item in after.walk("sight")]


def test_a_food_street_can_be_replaced_as_a_dinner_and_stay_as_a_sight(monkeypatch):
    monkeypatch.setenv("ROADCREW_NOTES", "on")
    osaka = plan_trip("2 days in Osaka starting 10 March", [], "none", TODAY)
    streets = {item.place.name for _, item in osaka.walk("sight")}
    meals = [item for _, item in osaka.walk("meal") if item.place.name in streets]
    assert meals
    for meal in meals[:1]:
        after = revise_plan(osaka.id, edits=[ed.Replace(item=meal.id)]).plan
        assert {i.id for _, i in osaka.walk("sight")} <= {i.id for _, i in after.walk("sight")}


def test_a_model_that_names_every_night_replaces_the_hotel_once(kyoto):
    nights = [item for _, item in kyoto.walk("hotel")]
    edits = [{"op": "replace", "quote": "cheaper", "item": one.id, "price": "cheaper"} for one in nights]
    changes = comment_on(kyoto.id, "cheaper", model=ScriptedModel({"edits": edits})).changes
    assert sum("a night" in line for line in changes) == 1


def test_the_rules_read_a_comment_that_the_model_made_nothing_of(plan):
    assert len(comment_on(plan.id, "one more day", model=ScriptedModel({}, *[{}] * 9)).plan.days) > len(
        plan.days
    )
    assert isinstance(comment_on(plan.id, "wibbly, can't wait", model=ScriptedModel({})), Answer)


def test_a_free_afternoon_moves_the_great_wall_to_another_day(monkeypatch):
    monkeypatch.setenv("ROADCREW_NOTES", "on")
    beijing = plan_trip("4月7日去北京玩4天", [], "none", TODAY)
    day, wall = next((day, item) for day, item in beijing.walk("sight") if "长城" in item.place.name)
    after = comment_on(beijing.id, f"第{beijing.days.index(day) + 1}天下午不要安排").plan
    assert wall.place in [item.place for _, item in after.walk("sight")]
    assert all(wish.status == "met" for wish in after.wishes)


def test_a_question_about_a_kind_names_its_stops_and_its_other_places(kyoto):
    answer = comment_on(kyoto.id, "Are there any gardens?").text
    gardens = [item for _, item in kyoto.walk("sight") if serves(item.place, "garden")]
    assert gardens[0].start in answer and "not in the plan" in answer


def test_a_day_given_to_one_sight_costs_no_must_see(kyoto):
    must = kyoto.days[1].visits[0].place.name
    wishing(kyoto, w.VisitWish(place=must))
    new = wishing(kyoto, w.VisitWish(place="Nara Park", day=2, part="all_day"))
    assert "Nara Park" in [item.place.names["en"] for item in new.days[1].visits]
    assert must in names(new, "sight")


def test_a_day_out_is_not_offered_at_the_cost_of_a_must_see(monkeypatch):
    monkeypatch.setenv("ROADCREW_NOTES", "on")
    plan = plan_trip("3 days in Paris from London on 22 April, must see the Louvre", [], "none", TODAY)
    options = question_for(plan, comment="add versailles").options
    assert not any("Louvre" in option.label for option in options)
    new = comment_on(plan.id, "the first one").plan
    assert len(new.days) == 3
    assert [wish.status for wish in new.wishes] == ["met", "met"]


def test_a_lower_price_for_a_room_in_no_named_hotel_is_said(kyoto):
    cap = w.Cap(amount=kyoto.total.but(amount=kyoto.total.amount * 85 // 100))
    assert "look in that area for a room" in " ".join(comment_on(kyoto.id, change=Change(add=(cap,))).changes)


def test_a_cheaper_hotel_is_found_though_its_landmark_is_not(plan):
    _, night = next(plan.walk("hotel"))
    new = revise_plan(plan.id, edits=[ed.Replace(item=night.id, price="cheaper", near="the metro")]).plan
    assert next(new.walk("hotel"))[1].cost.each < night.cost.each


def test_a_special_dinner_is_a_dearer_one_where_no_source_marks_any(plan):
    meal = min((i for _, i in plan.walk("meal") if i.meal == "dinner"), key=lambda item: item.cost.each)
    new = revise_plan(plan.id, edits=[ed.Replace(item=meal.id, category="fine_dining")]).plan
    assert next(item for _, item in new.walk("meal") if item.id == meal.id).cost.each > meal.cost.each


def test_a_dinner_given_up_for_an_appointment_is_not_replaced(plan):
    dinner = next(item for item in plan.days[1].items if item.meal == "dinner")
    friends = w.Appointment(title="Friends", day=2, start=dinner.start, end=dinner.end)
    new = comment_on(plan.id, change=Change(add=(friends,)), edits=[ed.Remove(item=dinner.id)]).plan
    assert [item.title for item in new.days[1].items if item.meal == "dinner"] == ["Friends"]
    assert not new.brief.of(w.AvoidWish)


def test_sights_that_go_to_save_money_are_said_to(tmp_path):
    dear = [
        [f"{name} Hall", "sight", *spot(n), "08:00-18:00", 400, "CNY", "history"]
        for n, name in enumerate(COOKS)
    ]
    plan = trip_to_town(tmp_path, start="2027-03-02", sights=0, extra=dear)
    cap = w.Cap(amount=plan.total.but(amount=plan.total.amount * 8 // 10))
    assert "To keep to the budget" in " ".join(comment_on(plan.id, change=Change(add=(cap,))).changes)


def test_those_who_shun_spice_get_no_hotpot_where_the_cooking_is_hot(monkeypatch):
    monkeypatch.setenv("ROADCREW_NOTES", "on")
    plan = plan_trip("4月15日去成都玩3天", [], "none", TODAY)
    new = wishing(plan, w.AvoidWish(category="spicy"))
    assert not any(serves(item.place, "hotpot") for _, item in new.walk("meal"))
