import datetime as dt

import pytest

from roadcrew import ScriptedModel
from roadcrew.trip import read_request
from roadcrew.trip.research.selector import choose
from roadcrew.world.atlas import Atlas
from roadcrew.world.survey import Weather
from tests.support.small_town import SIGHTS, asked, write_table

pytest_plugins = ["tests.support.crew_fixtures"]

TEXT = "3 days from Shanghai on 5 March: Hangzhou, Huzhou or Anqing? Pick one."


@pytest.fixture
def towns(town, tmp_path):
    """Hangzhou, and Huzhou with nearly as much."""
    return town, write_table(
        tmp_path / "huzhou.csv", 30.87, 120.09, [row for row in SIGHTS if row[2] != "museum"]
    )


async def chosen(model, *data, text=TEXT, offline=True):
    request, atlas = asked(text, *data, offline=offline)
    choice = await choose(request, atlas, model)
    return choice, {row.city.name: row for row in choice.candidates}


def winner(choice):
    (name,) = (row.city.name for row in choice.candidates if row.chosen)
    return name


async def test_every_candidate_has_a_row_and_a_mention_even_with_no_data(town):
    choice, rows = await chosen(None, town, text="下周从上海出发玩7天，安庆合肥杭州惠州湖州选一个")
    assert list(rows) == ["安庆", "合肥", "杭州", "惠州", "湖州"] and winner(choice) == "杭州"
    assert all(
        row.fare and row.travel and row.daily_cost and name in choice.reason for name, row in rows.items()
    )
    assert rows["安庆"].sights is None and "没有" in rows["安庆"].note
    assert rows["惠州"].fare.amount > 3 * rows["杭州"].fare.amount


async def test_interests_decide_between_cities_alike(towns):
    choice, rows = await chosen(None, *towns, text=f"{TEXT} We love museums.")
    assert winner(choice) == "Hangzhou" and "your interests" in choice.reason
    assert rows["Hangzhou"].suited > rows["Huzhou"].suited


@pytest.mark.parametrize(("wet", "dry"), [("Hangzhou", "Huzhou"), ("Huzhou", "Hangzhou")])
async def test_rain_decides_between_cities_alike(towns, wet, dry):
    request, atlas = asked(TEXT, *towns)

    async def weather(city, dates):
        fields = {
            "low": 15,
            "high": 24,
            "rain_mm": 20 * (city.name == wet),
            "basis": "past_years",
            "source": "test",
        }
        return {date: Weather(date=date, **fields) for date in dates}

    atlas.weather = weather
    choice = await choose(request, atlas, None)
    assert winner(choice) == dry and "weather" in choice.reason
    assert "15 to 24 °C, 3 wet day(s) (past years)" in [row.weather for row in choice.candidates]


@pytest.mark.parametrize("city", ["Hangzhou", "Huzhou"])
async def test_the_agent_decides_a_close_call(towns, city):
    reason = "It is an easy ride away, with plenty to see."
    choice, _ = await chosen(ScriptedModel({"city": city, "reason": f"{reason} It has 900 bridges."}), *towns)
    assert (winner(choice), choice.answered_by) == (city, "agent")
    assert reason in choice.reason and "900" not in choice.reason


async def test_the_agent_cannot_choose_a_city_that_the_table_rules_out(towns):
    choice, _ = await chosen(ScriptedModel({"city": "Anqing", "reason": ""}), *towns)
    assert (winner(choice), choice.answered_by) == (winner((await chosen(None, *towns))[0]), "fallback")


async def test_a_fare_from_the_web_is_believed_only_near_the_estimate(town, travel_web):
    url = travel_web.publish(
        ["Hangzhou", "fare"], "Shanghai to Hangzhou", "The fast train costs ¥73 in second class."
    )
    travel_web.publish(["Huzhou", "fare"], "Shanghai to Huzhou", "A seat on the train costs ¥1,763 each way.")
    _, estimated = await chosen(None, town)
    _, rows = await chosen(ScriptedModel(), town, offline=False)
    assert rows["Hangzhou"].fare.amount == 73 and url in rows["Hangzhou"].note
    assert rows["Huzhou"].fare == estimated["Huzhou"].fare and "1,763" in rows["Huzhou"].note


async def test_an_event_enters_its_own_citys_row_with_its_link(town, travel_web):
    day = dt.date(2027, 3, 6)
    url = travel_web.publish(
        ["Huzhou", "events"], "Huzhou diary", f"The Silk Fair opens by the lake on {day}."
    )
    model = ScriptedModel(
        {"events": [{"name": "Silk Fair", "passage": 1}, {"name": "Moon Gala", "passage": 1}]}
    )
    _, rows = await chosen(model, town, offline=False)
    assert (rows["Huzhou"].season, rows["Hangzhou"].season) == ("Silk Fair", "")
    assert url in rows["Huzhou"].note


async def test_large_cities_are_counted_to_the_end_of_their_lists(tmp_path, monkeypatch):
    monkeypatch.setenv("ROADCREW_NOTES", "off")
    for name, count, (lat, lon) in (("a", 200, (30.25, 120.15)), ("b", 300, (30.87, 120.09))):
        rows = (f"Garden {n},sight,{lat + n / 5000},{lon},09:00-17:00" for n in range(count))
        (tmp_path / f"{name}.csv").write_text("\n".join(("name,kind,lat,lon,opening_hours", *rows)))
    _, rows = await chosen(None, tmp_path / "a.csv", tmp_path / "b.csv")
    assert (rows["Hangzhou"].sights, rows["Huzhou"].sights) == (200, 300)


async def test_a_capable_model_may_choose_a_city_whose_notes_it_has_yet_to_write():
    today = dt.date(2027, 3, 1)
    request = read_request(
        "4 days from Chengdu on 20 April: Osaka or Phuket? Pick one.", today=today, model="none"
    )
    model = ScriptedModel({"city": "Phuket", "reason": "It has the beaches that you are after."})
    with Atlas((), True, today, "en") as atlas:
        choice = await choose(request, atlas, model)
    assert [row.city.name for row in choice.candidates if row.chosen] == ["Phuket"]
