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
    assert all(day.summary for day in written.days) and any(item.tips for _, item in written.walk("sight"))
    assert without_words(written) == without_words(plan) and written.total == plan.total
    assert check(written, [survey]).passed
    assert written.answered_by["write"] == "agent"


async def test_a_flawed_sentence_costs_its_own_line_and_no_other():
    plan, _ = trip()
    written = await write(plan, able(temple="Cloud Temple was founded in 967 by monks."))
    assert [id for id, why in whys(written).items() if why == whys(plan)[id]] == ["temple"]


async def test_a_model_caught_in_most_of_its_lines_is_not_trusted_with_the_rest():
    plan, _ = trip()

    def weak(request):
        return dict.fromkeys(answer(request.text), "It has 967 rooms.") | {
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
    assert sum(bool(day.summary) for day in written.days) == 1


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
    assert len(model.requests) == 4
    asked = [key for request in model.requests for key in request.schema["properties"]]
    assert "day30" in asked and len(asked) < 30 * 3


@pytest.mark.parametrize(
    ("sentence", "is_kept"),
    [
        ("Start at {0}, then explore {1} in the afternoon.", True),
        ("Start at {1}, then explore {0}.", False),
        ("Spend the whole day at {0}.", False),
        ("Start at {0}, then explore {1} in the evening.", False),
        ("Start at {0}, then watch the sunset from {1}.", False),
    ],
)
async def test_a_small_model_may_only_string_the_days_stops_together(sentence, is_kept):
    plan, _ = trip()
    day = plan.days[0]
    stops = [item for _, item in plan.walk("sight")][:2]
    timed = [item.but(start=item.start.at(hour * 60)) for item, hour in zip(stops, (9, 14), strict=True)]
    text = sentence.format(*(item.place.names["en"] for item in stops))
    written = await write(
        plan.but(days=(day.but(items=tuple(timed)),)), ScriptedModel({"text": text}, small=True)
    )
    assert written.days[0].summary == (text if is_kept else "")


async def test_also_see_leaves_out_what_the_timetable_has():
    plan, survey = trip()
    guide = Guide(city=survey.city, also_see=("Cloud Temple", "South Hill Zoo"))
    assert (await write(plan.but(guides=(guide,)), None)).guides[0].also_see == ("South Hill Zoo",)
