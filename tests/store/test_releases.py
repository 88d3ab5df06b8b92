"""What users stored with a release must open in every later one."""

import json
import sqlite3
from contextlib import closing
from typing import Literal

import pytest
from pydantic import Field, create_model

from roadcrew import ScriptedModel
from roadcrew.crew.journal import list_runs, load_run
from roadcrew.crew.memory import Memory
from roadcrew.lunch.store import LunchStore
from roadcrew.store import Database
from roadcrew.story.store import StoryStore
from roadcrew.trip.brief.edits import Remark
from roadcrew.trip.plan.store import PlanStore
from roadcrew.trip.revise.conversation import open_question, respond
from roadcrew.web.accounts import users
from roadcrew.web.configuration import preferences
from roadcrew.web.conversations import Conversations
from roadcrew.web.guides import GUIDE, rendition
from roadcrew.web.jobs import JobStore, Lookout, carry_out_job
from roadcrew.web.uploads import Uploads
from tests.store.keep import BOOKED_TRIP, NOTES, TRIP, buy_tea
from tests.store.restoring import kept, restore
from tests.store.shapes import narrowings, schema_of
from tests.support.able_model import answer
from tests.support.model_server import ModelServer, prompt_of


@pytest.fixture(params=[1, 2])
def release(request):
    return request.param


@pytest.fixture
def database(old_url):
    with Database.open(old_url) as opened:
        yield opened


@pytest.fixture
def as_written(tmp_path, release):
    restore(tmp_path / "as_written.db", release)
    with closing(sqlite3.connect(tmp_path / "as_written.db")) as connection:
        yield lambda query: connection.execute(query).fetchall()


@pytest.fixture
def plan_id(as_written):
    return as_written(f"SELECT conversation FROM jobs WHERE said = '{TRIP}'")[0][0]


def is_within(old, new):
    """A later release may add fields, but must lose and change none."""
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


def is_read_whole(body, document):
    return is_within(json.loads(body), document.model_dump(mode="json"))


def test_a_trip_keeps_its_versions_and_is_laid_out_anew(database, as_written, plan_id):
    plans = PlanStore(database, "ann")
    assert [(one.version, one.parent) for one in plans.versions(plan_id)] == [(1, None), (2, 1)]
    assert plans.summary(plan_id).confirmed == Conversations(database, "ann").head(plan_id).current == 2
    for id, version, body in as_written("SELECT plan_id, version, body FROM plan_versions"):
        assert is_read_whole(body, plans.load(id, version))
    assert "灵隐寺" in rendition(plans, plan_id, 1, GUIDE).decode()
    assert JobStore(database).turns(plan_id)[0].said == TRIP
    assert Uploads(database, plan_id).notes() == NOTES


async def test_a_trip_can_be_revised_and_asked_about(database, plan_id):
    plans = PlanStore(database, "ann")
    assert "合计" in (await respond(plans, plan_id, None, remarks=[Remark(comment="一共多少钱？")])).text
    new = (await respond(plans, plan_id, None, remarks=[Remark(comment="多玩一天，变成3个人")])).plan
    assert (new.version, len(new.days), new.request.people, new.verdict.passed) == (3, 2, 3, True)
    assert any("灵隐" in item.place.name for _, item in new.walk("sight"))


async def test_lunches_stories_turns_users_and_memories_are_read_whole(database, as_written):
    for shelf in (StoryStore(database, "ann"), LunchStore(database, "ann")):
        rows = as_written(f"SELECT id, body FROM {shelf.table.name}")
        assert rows and all(is_read_whole(body, shelf.load(id)) for id, body in rows)
    ended = as_written("SELECT id, outcome FROM jobs WHERE status = 'ended'")
    assert ended and all(is_read_whole(body, JobStore(database).get(id, "ann").outcome) for id, body in ended)
    assert [user.name for user in users(database)] == ["ann"]
    assert preferences(database, "ann").language == "zh"
    assert await Memory(database, "tea", "ann").search("龙井") == ["Name a tea: 龙井"]
    steps = [step for run in list_runs(database) for step in load_run(database, run.id).steps]
    assert [(len(steps),)] == as_written("SELECT count(*) FROM run_steps")


@pytest.mark.parametrize("release", [2])
async def test_an_open_question_a_booking_and_an_allergy_are_kept(database, as_written):
    [(id,)] = as_written(f"SELECT conversation FROM jobs WHERE said = '{BOOKED_TRIP}'")
    plans = PlanStore(database, "ann")
    assert len(open_question(plans, id).options) == 2
    new = (await respond(plans, id, None, remarks=[Remark(comment="we are 3 people")])).plan
    assert (new.version, new.verdict.passed) == (2, True)
    assert [item.start for _, item in new.walk("fixed")] == ["14:00"]
    assert LunchStore(database, "ann").allergies() == ["peanut"]


async def test_a_journal_is_replayed_so_that_no_tool_runs_again(database):
    bought = []
    assert await buy_tea(database, bought, greeter=ScriptedModel()) == ("Hello.", "龙井")
    assert bought == []


async def test_a_job_that_was_left_unfinished_is_finished(database, monkeypatch):
    [job] = JobStore(database).unfinished()
    with ModelServer(respond=lambda body: answer(prompt_of(body))) as model:
        monkeypatch.setenv("OPENAI_BASE_URL", model.url)
        await carry_out_job(database, Lookout(database), job.id)
    outcome = JobStore(database).get(job.id, "ann").outcome
    assert (outcome.kind, outcome.version) == ("done", 1), outcome.text


def test_no_stored_shape_has_lost_a_field_or_a_value_or_demands_a_new_one(release):
    """This covers the fields that the kept database happens not to use."""
    assert narrowings(json.loads(kept(release, ".json")), schema_of()) == []


@pytest.mark.parametrize(
    ("change", "found"),
    [
        ({"note": (str, ""), "mode": (Literal["bus", "taxi", "tram"] | None, None)}, []),
        ({"title": (str, Field(max_length=20))}, []),
        ({"note": (str, ...)}, [".Trip.legs[].note: required"]),
        ({"mode": None}, [".Trip.legs[].mode: gone"]),
        ({"mode": (Literal["bus"] | None, None)}, [".Trip.legs[].mode: const was 'taxi'"]),
        ({"mode": (Literal["bus", "taxi"], "bus")}, [".Trip.legs[].mode: type was 'null'"]),
        ({"title": (str, Field(max_length=5))}, [".Trip.legs[].title: maxLength was 10"]),
    ],
)
def test_a_narrowed_shape_is_noticed(change, found):
    def trip(fields):
        leg = create_model("Leg", **{name: field for name, field in fields.items() if field})
        return schema_of([create_model("Trip", legs=(list[leg], ...))])

    fields = {"title": (str, Field(max_length=10)), "mode": (Literal["bus", "taxi"] | None, None)}
    assert narrowings(trip(fields), trip(fields | change)) == found
