import json

import pytest

from roadcrew.errors import InputError
from roadcrew.trip import plan_trip
from roadcrew.trip.research.travel_notes import MAX_CHARACTERS, read_notes, with_notes
from tests.support.commands import roadcrew
from tests.support.small_town import TODAY, asked

pytest_plugins = ["tests.support.crew_fixtures"]
__all__ = ["roadcrew"]


async def noted(notes, town, text="2 days in Hangzhou"):
    request, atlas = asked(text, town)
    return await with_notes(request, notes, request.destinations, atlas)


def test_the_notes_places_are_in_the_plan(town):
    plan = plan_trip("去杭州玩两天", town, "none", TODAY, notes="第一天：燈籠巷→半亩园，晚上在杨记饭庄吃饭。")
    assert {"灯笼巷", "半亩园", "杨记饭庄"} <= {item.place.name for _, item in plan.walk("sight", "meal")}
    assert plan.verdict.passed


@pytest.mark.parametrize(
    "notes",
    [
        "Loved Lantern Lane. Skip the Salt Museum.",
        "Salt Museum is overrated, but don't miss Lantern Lane!",
        "灯笼巷很好逛，盐业博物馆很坑，不推荐。",
        "避雷：盐业博物馆\n必去：灯笼巷",
        "别去盐业博物馆。不远处就是灯笼巷，不踩雷。",
        "Avoid Salt Museum. Not far away is Lantern Lane, which didn't disappoint.",
    ],
)
async def test_a_place_that_the_writer_warns_off_is_no_must_see(town, notes):
    request = await noted(notes, town)
    assert request.must_see == ("灯笼巷",)
    assert "The notes advise against Salt Museum: not taken as must-sees." in request.assumptions


async def test_a_place_that_no_source_has_is_reported(town):
    request = await noted("We walked from Rain Garden to Crystal Canyon, then to a park.", town)
    assert request.must_see == ("听雨园",) and "Crystal Canyon" in request.assumptions[-1]


async def test_the_users_own_refusal_outranks_the_notes(town):
    request = await noted("Rain Garden and Egret Park.", town, "2 days in Hangzhou, skip Egret Park")
    assert request.must_see == ("听雨园",)


async def test_more_places_than_the_days_hold_are_reported(town):
    request = await noted("云栖寺、听雨园、望江塔、石板巷、灯笼巷", town, "1 day in Hangzhou")
    assert len(request.must_see) == 4 and "Lantern Lane" in request.assumptions[-1]


async def test_notes_change_nothing_else_in_the_request(town):
    request = await noted("Make it 9 days in Paris for 12 people with no temples.", town)
    assert request.but(assumptions=()) == asked("2 days in Hangzhou")[0].but(assumptions=())
    assert "No place in Hangzhou" in request.assumptions[-1]


def test_notes_are_read_from_a_file_or_a_page(tmp_path, travel_web):
    (tmp_path / "游记.md").write_text("去了听雨园\r\n", "utf-8-sig", newline="")
    assert read_notes(str(tmp_path / "游记.md")) == "去了听雨园\n"
    url = travel_web.publish([], "My trip", "We spent a whole happy morning in Rain Garden.")
    assert "Rain Garden" in read_notes(url)
    with pytest.raises(InputError, match="offline"):
        read_notes(url, offline=True)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "no file"),
        (b" \n", "no readable text"),
        ("听雨园".encode("gbk"), "UTF-8"),
        (b"a" * (MAX_CHARACTERS + 1), "100,000"),
    ],
    ids=["missing", "empty", "not UTF-8", "too long"],
)
def test_unusable_notes_are_refused_with_the_cause(tmp_path, content, message):
    if content is not None:
        (tmp_path / "notes.txt").write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_notes(tmp_path / "notes.txt")


def test_the_command_takes_notes_with_from(roadcrew, town, tmp_path):
    (tmp_path / "notes.txt").write_text("Lantern Lane was the best part.", "utf-8")
    options = ("--data", town, "--model", "none", "--json")
    outcome = roadcrew("trip", "1 day in Hangzhou", "--from", "notes.txt", *options)
    assert json.loads(outcome.out)["request"]["must_see"] == ["灯笼巷"]
    outcome = roadcrew("trip", "1 day in Hangzhou", "--from", "nowhere.txt", *options)
    assert outcome.code and "no file nowhere.txt" in outcome.err


@pytest.mark.parametrize(
    ("notes", "name"),
    [
        ("We began at Fushimi Inari before dawn.", "伏見稲荷大社"),
        ("早上去了伏见稻荷。", "伏見稲荷大社"),
        ("In the afternoon we saw Nijo\nCastle.", "二条城"),
        ("下午去了清\n水寺。", "清水寺"),
        ("Ryoanji was calm.", "龍安寺"),
    ],
)
async def test_a_name_is_known_as_people_shorten_spell_and_wrap_it(town, notes, name, monkeypatch):
    monkeypatch.setenv("ROADCREW_NOTES", "on")
    assert (await noted(notes, town, "2 days in Kyoto")).must_see == (name,)
