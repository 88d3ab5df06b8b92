import pytest

from roadcrew.errors import InputError
from roadcrew.trip.research.gather import survey_for, without_empty_cities
from tests.support.small_town import asked

pytest_plugins = ["tests.support.crew_fixtures"]


async def test_a_tour_goes_on_without_a_city_that_has_no_sights(town):
    request = await without_empty_cities(*asked("2 days in Ningbo then 2 days in Hangzhou", town))
    assert ([city.name for city in request.destinations], request.days) == (["Hangzhou"], 4)
    assert "No source locates a sight in Ningbo" in request.assumptions[0]


@pytest.mark.parametrize(
    "text",
    ["4 days, Hangzhou then Kyoto", "4 days, Ningbo then Wenzhou", "4 days: Ningbo or Hangzhou? Pick one."],
)
async def test_any_other_request_keeps_its_cities(town, text, monkeypatch):
    if "Kyoto" in text:
        monkeypatch.setenv("ROADCREW_NOTES", "on")
    request, atlas = asked(text, town)
    assert len(request.destinations) == 2 and await without_empty_cities(request, atlas) == request


async def test_a_city_with_nothing_to_see_says_why_and_offers_cities_that_can_be_planned():
    request, atlas = asked("3 days in Boston")
    with pytest.raises(InputError, match=r"Boston.*--data.*New York"):
        await survey_for(request, request.destinations[0], atlas)
