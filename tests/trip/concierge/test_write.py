import datetime as dt

import pytest

from roadcrew import Limits, Run, ScriptedModel
from roadcrew.trip.check import check
from roadcrew.trip.plan import Guide
from roadcrew.trip.present.concierge import write
from roadcrew.trip.present.prose import with_prose
from tests.support.able_model import answer
from tests.support.valid_trip import valid_trip


def trip(language="en"):
    plan, survey = valid_trip(language)
    return with_prose(plan), survey


def able(**changes):
    return ScriptedModel(respond=lambda request: answer(request.text) | changes)


def whys(plan):
    return {item.id: item.why for _, item in plan.walk("sight", "meal")}


def without_words(plan):
    return [item.but(why="", tips=()) for _, item in plan.walk()]


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_only_the_words_change(language):
    plan, survey = trip(language)
    written = await write(plan, able())
    assert all(why != whys(plan)[id] for id, why in whys(written).items())
    assert all(day.summary for day in written.days) and written.advice and written.summary != plan.summary
    assert without_words(written) == without_words(plan) and written.total == plan.total
    assert check(written, [survey]).passed
    assert written.answered_by["write"] == "agent"


@pytest.mark.parametrize(
    "sentence",
    [
        "It opens at 06:10 for the monks.",
        "Tickets are a mere ¥7 at the gate.",
        "It is only 300 metres from your hotel.",
        "Allow two hours for the halls.",
        "Entry is free, so take your time.",
        "Then stroll over to Crystal Canyon.",
    ],
)
async def test_hours_prices_distances_and_places_come_only_from_the_facts(sentence):
    plan, _ = trip()
    written = await write(plan, able(temple=sentence))
    assert [id for id, why in whys(written).items() if why == whys(plan)[id]] == ["temple"]


async def test_history_stands_as_the_guides_own_labelled_words():
    plan, _ = trip()
    history = "It was founded in 967 under Emperor Taizu."
    written = await write(plan, able(temple=f"It costs 7 yuan to go in. {history}"))
    assert whys(written)["temple"] == history
    assert any("model-written" in line for line in written.assumptions)


async def test_a_model_caught_in_most_of_its_lines_is_not_trusted_with_the_rest():
    plan, _ = trip()

    def weak(request):
        return dict.fromkeys(answer(request.text), "It costs 967 yuan to go in.") | {
            "temple": "Feed the swans at dawn."
        }

    assert (await write(plan, ScriptedModel(respond=weak))).days == plan.days
    assert (
        whys(await write(plan, able(temple="Feed the swans at dawn.")))["temple"] == "Feed the swans at dawn."
    )


async def test_a_line_about_another_stop_is_refused():
    plan, _ = trip()
    day = next(day for day, item in plan.walk() if item.id == "temple")
    other = next(item.place for item in day.items if item.kind == "meal")
    written = await write(plan, able(temple=f"{other.names['en']} is a fine place to sit down."))
    assert whys(written)["temple"] == whys(plan)["temple"]


@pytest.mark.parametrize(
    "model", [None, ScriptedModel(respond=lambda _: "I like trains"), ScriptedModel(respond=lambda _: {})]
)
async def test_with_no_usable_answer_the_built_prose_stands(model):
    plan, _ = trip()
    written = await write(plan, model)
    assert written.days == plan.days
    assert written.answered_by["write"] == "fallback"


async def test_past_the_runs_limit_the_remaining_days_keep_their_prose():
    plan, _ = trip()
    async with Run(limits=Limits(calls=1)):
        written = await write(plan, able())
    assert 0 < sum(bool(day.summary) for day in written.days) < len(plan.days)


async def test_a_revision_rewrites_only_what_it_names_as_it_asks():
    plan, _ = trip()
    model = able()
    written = await write(plan.but(tone="lively"), model, only=["temple"], instruction="for a {child}")
    assert [id for id, why in whys(written).items() if why != whys(plan)[id]] == ["temple"]
    assert not any(day.summary for day in written.days)
    (request,) = model.requests
    assert "for a {child}" in request.text and "blogger" in request.text


async def test_a_month_takes_no_more_calls_than_a_week():
    plan, _ = trip()
    model = able()
    days = tuple(plan.days[0].but(date=plan.days[0].date + dt.timedelta(n)) for n in range(30))
    await write(plan.but(days=days), model)
    assert len(model.requests) == 3
    asked = [key for request in model.requests for key in request.schema["properties"]]
    assert "day30" in asked and len(asked) < 30 * 3


async def test_a_small_model_is_not_asked():
    plan, _ = trip()
    assert (await write(plan, ScriptedModel(small=True))).days == plan.days


async def test_also_see_leaves_out_what_the_timetable_has():
    plan, survey = trip()
    guide = Guide(city=survey.city, also_see=("Cloud Temple", "South Hill Zoo"))
    assert (await write(plan.but(guides=(guide,)), None)).guides[0].also_see == ("South Hill Zoo",)
