import pytest

from roadcrew import ScriptedModel
from roadcrew.store import Database
from roadcrew.trip import ask_plan, plan_trip
from roadcrew.trip.plan.store import PlanStore
from roadcrew.world.money import Money, format_money
from tests.support.made_up_town import SIGHTS, TODAY, item_named, names, trip_to_town


@pytest.fixture
def plan(tmp_path):
    return trip_to_town(tmp_path, "Budget 4000 yuan.")


def yuan(amount):
    return format_money(Money.of(amount, "CNY"), "en")


def test_sums_are_those_of_the_plan(plan):
    def spent(items):
        return yuan(sum(item.cost.amount for item in items))

    assert yuan(plan.total.amount) in ask_plan(plan.id, "how much is it all?")
    assert f"Day 2 comes to {spent(plan.days[1].items)}" in ask_plan(
        plan.id, "what does the second day cost?"
    )
    assert spent(item for _, item in plan.walk("meal")) in ask_plan(plan.id, "how much do we spend on food?")
    assert f"leaves {yuan(4000 - plan.total.amount)}" in ask_plan(plan.id, "are we within budget?")
    with Database.open() as database:
        assert len(PlanStore(database).versions(plan.id)) == 1


def test_a_stop_is_meant_by_its_name_or_by_being_selected(plan):
    name = names(plan, "sight")[0]
    _, item = item_named(plan, name)
    assert f"{item.start}–{item.end}" in ask_plan(plan.id, f"how long do we stay at {name}?")
    closing = ask_plan(plan.id, "when does it close?", [item.id])
    assert closing.startswith(name)
    assert item.place.hours[-5:] in closing


def test_two_questions_in_one_get_two_answers(plan):
    lines = ask_plan(plan.id, f"when does {names(plan, 'sight')[0]} open and how much is it?").splitlines()
    assert ["is open" in lines[0], "a person" in lines[1] or "free" in lines[1]] == [True, True]


def test_a_day_is_listed_and_one_past_the_end_is_not_made_up(plan):
    told = ask_plan(plan.id, "what's on day 2?")
    assert all(item.place.name in told for item in plan.days[1].items if item.kind == "sight")
    assert "not one of them" in ask_plan(plan.id, "what's on day 5?")
    assert plan.days[1].visits[0].place.name not in ask_plan(plan.id, "what's on in the evening of day 2?")


def test_hours_are_those_of_the_weekday_asked_about_though_the_trip_lacks_it(tmp_path):
    plan = trip_to_town(tmp_path, start="2027-03-02")
    assert "shut on Monday 8 March" in ask_plan(plan.id, "is the Silk Museum open on Monday?")


def test_a_place_that_was_ruled_out_is_said_to_be(tmp_path):
    plan = trip_to_town(tmp_path, "No temples.")
    name = next(name for name in SIGHTS if "Temple" in name)
    assert "you ruled it" in ask_plan(plan.id, f"why isn't {name} in the plan?")


def test_the_notes_answer_in_the_plans_language(monkeypatch):
    monkeypatch.setenv("ROADCREW_NOTES", "on")
    plan = plan_trip("4月13日去北京玩3天", [], "none", TODAY)
    assert "提前 7 天" in ask_plan(plan.id, "故宫要提前几天预约？")
    assert "烤鸭" in ask_plan(plan.id, "what should we eat?")
    assert "室内" in ask_plan(plan.id, "要是下雨怎么办")


def test_with_no_model_any_other_question_is_told_what_can_be_asked(plan):
    assert "You can ask about" in ask_plan(plan.id, "are dogs allowed?")


def test_a_model_is_asked_once_and_only_what_the_topics_do_not_cover(plan):
    model = ScriptedModel({"answer": "Dogs pay 987 yuan.", "from_facts": True})
    ask_plan(plan.id, "why this hotel?", model=model)
    assert not model.requests
    told = ask_plan(plan.id, "how much for a dog?", model=model)
    assert names(plan, "hotel")[0] in model.requests[0].messages[-1].content
    assert told.startswith("Dogs pay 987 yuan.")
    assert "not all of it is in the sources" in told
