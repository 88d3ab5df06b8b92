import asyncio
import datetime as dt

import pytest
from sqlalchemy import insert, update

from roadcrew import ScriptedModel
from roadcrew.store import Database
from roadcrew.store.tables.plans import plan_versions, plans
from roadcrew.trip import plan_trip
from roadcrew.trip.api import carry_out, order_for
from roadcrew.trip.plan.store import PlanStore
from tests.support.able_model import answer
from tests.support.small_town import SIGHTS, TODAY, write_table

pytest_plugins = ["tests.support.crew_fixtures"]

TEXT = "2 days in Hangzhou from Shanghai on {}, we love temples and sleepy corners"
FRIDAY, NEXT_FRIDAY = "5 March", "12 March"


@pytest.fixture
def database():
    with Database.open() as opened:
        yield opened


@pytest.fixture
def planned(town, database):
    def plan(text, model=None, user="ann", **fields):
        order = order_for(text, town, model, TODAY, True).but(**fields)
        return asyncio.run(carry_out(order, model, PlanStore(database, user)))

    return plan


def able():
    return ScriptedModel(respond=lambda request: answer(request.text))


def is_reused(plan):
    return "store" in plan.answered_by.values()


def stops(plan):
    return [(item.start, item.place.name, item.why) for _, item in plan.walk("sight", "meal")]


def revise(database, plan, title, confirmed):
    body = plan.but(version=2, title=title).model_dump_json()
    with database.transaction() as connection:
        connection.execute(
            insert(plan_versions).values(
                plan_id=plan.id, version=2, body=body, created=dt.datetime.now(dt.UTC)
            )
        )
        connection.execute(
            update(plans).where(plans.c.id == plan.id).values(current=2, confirmed=2 if confirmed else None)
        )


def test_the_same_request_on_new_dates_costs_no_model_call(planned, database):
    first = planned(TEXT.format(FRIDAY), able())
    again = planned(TEXT.format(NEXT_FRIDAY), ScriptedModel())
    assert first.usage.calls > 2 and again.usage.calls == 0
    assert stops(again) == stops(first) and again.verdict.passed
    assert [str(day.date) for day in again.days] == ["2027-03-12", "2027-03-13"]
    assert "2027-03-05" not in again.model_dump_json() and "5 March" not in again.model_dump_json()
    assert first.id in again.assumptions[0] and PlanStore(database, "ann").load(again.id) == again


def test_a_plan_that_no_longer_passes_is_scheduled_again(planned, town):
    write_table(town, sights=SIGHTS[:4], hours="Tu-Su 08:00-18:00")
    write_table(town.with_name("more.csv"), lat=30.253, sights=SIGHTS[4:])
    town.write_text(
        town.read_text("utf-8")
        + "".join(town.with_name("more.csv").read_text("utf-8").splitlines(True)[1:11]),
        "utf-8",
    )
    planned(TEXT.format(FRIDAY), able())
    again = planned(TEXT.format("15 March"), ScriptedModel())
    assert again.verdict.passed and "scheduled again" in again.assumptions[0]
    assert "云栖寺" in [item.place.name for item in again.days[1].items if item.place]


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        (TEXT.replace("2 days", "3 days"), {}),
        (TEXT.replace("temples", "gardens"), {}),
        (TEXT.replace("sleepy", "noisy"), {}),
        (TEXT, {"notes": "Lantern Lane"}),
        (TEXT, {"fresh": True}),
        (TEXT, {"model": able()}),
    ],
    ids=["length", "interest", "unread wish", "notes", "fresh", "model"],
)
def test_another_request_is_planned_anew(planned, text, fields):
    planned(TEXT.format(FRIDAY))
    assert not is_reused(planned(text.format(FRIDAY), **fields))


def test_changed_sources_are_planned_anew(planned, town):
    planned(TEXT.format(FRIDAY))
    write_table(town, sights=SIGHTS[::-1])
    assert not is_reused(planned(TEXT.format(FRIDAY)))


def test_a_confirmed_plan_is_preferred_to_a_newer_one_and_is_its_users_alone(planned, database):
    revise(database, planned(TEXT.format(FRIDAY)), "Our secret anniversary", confirmed=True)
    planned(TEXT.format(FRIDAY), fresh=True)
    assert planned(TEXT.format(NEXT_FRIDAY), ScriptedModel()).title == "Our secret anniversary"
    other = planned(TEXT.format(NEXT_FRIDAY), user="bob")
    assert not is_reused(other) and "secret" not in other.model_dump_json()


def test_edits_that_were_never_confirmed_are_not_reused(planned, database):
    first = planned(TEXT.format(FRIDAY))
    revise(database, first, "A passing whim", confirmed=False)
    again = planned(TEXT.format(FRIDAY))
    assert is_reused(again) and again.title == first.title


def test_a_choice_of_city_is_weighed_again_for_the_new_dates(planned):
    text = "2 days from Shanghai on {}: Hangzhou or Anqing? Pick one."
    planned(text.format(FRIDAY))
    again = planned(text.format("2 October"))
    assert is_reused(again) and "National Day" in again.choice.candidates[0].season


def test_a_list_of_places_is_not_lost_to_an_earlier_plan(tmp_path):
    (wanted := tmp_path / "wanted.txt").write_text("Nijo Castle\nKyoto Railway Museum\n", "utf-8")
    plan_trip("2 days in Kyoto", model="none", today=TODAY)
    plan = plan_trip("2 days in Kyoto", [wanted], "none", TODAY)
    assert "Nijo Castle" in [wish.quote.removeprefix("See ") for wish in plan.wishes]
