import datetime as dt

import pytest

from roadcrew.world.atlas import Atlas
from roadcrew.world.categories import all_categories, visit_minutes
from roadcrew.world.cities import find_city
from roadcrew.world.hours import is_usually_shut, usual_intervals
from roadcrew.world.names import display_name, find_named
from roadcrew.world.sources.shipped_notes import FOLDER, read_notes, shipped_notes

MONDAY = dt.date(2027, 3, 1)
BEIJING = find_city("Beijing")


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_destination_with_notes_is_found_by_either_name(path):
    notes = read_notes(path)
    assert shipped_notes(find_city(notes.name.en, within=notes.country)) is notes
    assert shipped_notes(find_city(notes.name.zh, "zh")) is notes
    kinds = {kind for one in (*notes.sights, *notes.dishes, *notes.food) for kind in one.kinds}
    assert kinds | set(notes.known_for) <= set(all_categories())


def test_a_neighbouring_town_does_not_borrow_them():
    assert shipped_notes(find_city("Ōtsu")) is None


async def survey_with(tmp_path, *rows):
    path = tmp_path / "mine.csv"
    path.write_text("\n".join(["name,kind,lat,lon,opening_hours,price,currency,tags", *rows]), "utf-8")
    return await Atlas([path]).survey(BEIJING)


async def test_a_record_gets_its_note_and_keeps_its_own_facts(tmp_path):
    survey = await survey_with(tmp_path, "故宫博物院,sight,39.9163,116.3908,Mo-Su 10:00-15:00,7,CNY,")
    (palace,) = [place for place in survey.places if place.note and place.note.en == "Forbidden City"]
    assert (palace.source, palace.standing, palace.lon, palace.price.amount) == (
        "mine.csv:2",
        "sourced",
        116.3908,
        7,
    )
    assert display_name(palace, "en") == "Forbidden City"
    assert usual_intervals(palace, MONDAY, BEIJING) == ((600, 900),)
    assert not is_usually_shut(palace, MONDAY)


async def test_a_note_speaks_where_the_source_is_silent(tmp_path):
    survey = await survey_with(tmp_path, "故宫博物院,sight,39.9163,116.3908,,,,")
    palace = find_named("Forbidden City", survey.places)
    assert (palace.hours, palace.price) == (None, None)
    assert is_usually_shut(palace, MONDAY) and not is_usually_shut(palace, MONDAY + dt.timedelta(1))
    assert usual_intervals(palace, MONDAY, BEIJING)
    assert visit_minutes(palace)[1] == palace.note.minutes


async def test_a_namesake_far_away_or_of_another_kind_gets_no_note(tmp_path):
    survey = await survey_with(
        tmp_path, "天坛,sight,40.2,116.9,,,,", "颐和园游船,sight,39.9995,116.2695,,,,cruise"
    )
    assert not [place for place in survey.places if place.note and place.standing == "sourced"]
    assert [p.source for p in survey.places if p.names.get("en") == "Temple of Heaven"] == ["notes"]


async def test_they_can_be_switched_off(monkeypatch):
    monkeypatch.setenv("ROADCREW_NOTES", "off")
    survey = await Atlas().survey(BEIJING)
    assert (survey.notes, survey.places) == (None, ())
