"""No single service can cost the plan. These run with the real pauses and limits, on a clock that jumps."""

import asyncio
import time

import pytest

from roadcrew.errors import InputError
from roadcrew.world.atlas import Atlas
from roadcrew.world.cities import find_city
from roadcrew.world.place import Place
from roadcrew.world.sources.access.contact import save_contact, was_asked
from tests.support.services.public import WIKIMEDIA, BadDay, broken_rules, has_contact

pytest_plugins = ["tests.support.services"]

OSLO = find_city("Oslo")
TOWN = [
    {"type": "node", "id": n, "lat": OSLO.lat + n / 1000, "lon": OSLO.lon, "tags": {"name": name, **tags}}
    for n, (name, tags) in enumerate(
        {
            "Fram Museum": {"tourism": "museum", "wikidata": "Q1"},
            "Grill": {"amenity": "restaurant"},
            "Bristol": {"tourism": "hotel"},
        }.items()
    )
]


def refusing(service, *statuses, headers=None, after=0):
    """Answers the service's first `after` requests, and then refuses with each status in turn."""
    left = [None] * after + list(statuses)

    async def conduct(request):
        if request.service == service and left and (status := left.pop(0)):
            return status, b"", headers or {}

    return conduct


async def surveyed(services, conduct=None, **options):
    services.elements, services.conduct = TOWN, conduct
    with Atlas(**options) as atlas:
        return await atlas.survey(OSLO)


def kinds(survey):
    return {place.kind for place in survey.places}


def pictured(count):
    return [
        Place(name=f"Fort {n}", lat=0, lon=0, source="osm:way/1", kind="sight", wikidata=f"Q{n}")
        for n in range(1, count + 1)
    ]


def test_overpass_is_waited_for_in_its_queue_and_the_user_is_told(simulate):
    async def queue(request):
        await asyncio.sleep(20 * (request.service == "overpass"))

    lines = []
    survey = simulate(lambda services: surveyed(services, queue, on_wait=lines.append))
    assert kinds(survey) == {"sight", "food", "hotel"} and survey.gaps == ()
    assert "Waiting for OpenStreetMap (Overpass), up to 45 s" in lines and lines[-1] == ""


@pytest.mark.parametrize(
    "statuses", [(504, 504, 504), (429,), (504, 429, 504), (504,) * 7, (429, *[504] * 6), (0, 0, *[504] * 7)]
)
def test_a_refusal_by_overpass_is_tried_again_within_its_rules(simulate, statuses):
    async def scene(services):
        survey = await surveyed(services, refusing("overpass", *statuses), on_wait=lines.append)
        assert kinds(survey) == {"sight", "food", "hotel"} and broken_rules(services) == []

    lines = []
    simulate(scene)
    assert any("Trying again in" in line for line in lines)


def test_a_service_that_never_stops_saying_429_is_waited_for_only_so_long(simulate):
    async def scene(services):
        started = time.time()
        assert "slow down" in (await surveyed(services, refusing("overpass", *[429] * 99))).gaps[0].reason
        assert time.time() - started < 120 and broken_rules(services) == []

    simulate(scene)


def test_a_hung_overpass_is_given_up_long_before_its_timeout(simulate):
    async def scene(services):
        services.fail("overpass", "timeout")
        started = time.time()
        assert "within 10 s" in (await surveyed(services)).gaps[0].reason
        assert time.time() - started < 15 and len(services.asked("overpass")) == 1

    simulate(scene)


def test_the_pieces_that_came_are_kept_and_the_next_plan_asks_only_for_the_rest(simulate):
    async def scene(services):
        first = await surveyed(services, refusing("overpass", *[504] * 99, after=3))
        assert kinds(first) == {"sight", "food"} and "HTTP 504" in first.gaps[0].reason
        services.requests.clear()
        await asyncio.sleep(61)
        assert (await surveyed(services, revising=True)).places == first.places and services.requests == []
        assert kinds(await surveyed(services)) == {"sight", "food", "hotel"}
        assert len(services.asked("overpass")) == 2

    simulate(scene)


def test_the_citys_own_page_outlives_a_failure_of_its_districts(simulate):
    async def scene(services):
        services.pages["en", "Oslo"] = "[[Oslo/West]]\n==See==\n* {{see|name=Fort|lat=59.9|long=10.73}}"

        async def conduct(request):
            await asyncio.sleep(99 * ("Oslo/West" in request.fields.get("titles", "")))

        survey = await surveyed(services, conduct)
        assert "Fort" in {place.name for place in survey.places} and survey.gaps[0].source == "Wikivoyage"

    simulate(scene)


def test_the_first_batches_from_wikidata_outlive_a_later_failure(simulate):
    async def scene(services):
        services.items = {f"Q{n}": {"image": f"{n}.jpg"} for n in range(1, 61)}
        services.conduct = refusing("wikidata", *[503] * 9, after=1)
        with Atlas() as atlas:
            assert sum(bool(place.photo) for place in await atlas.illustrate(pictured(60))) == 50
            assert [gap.source for gap in atlas.gaps] == ["Wikidata"]

    simulate(scene)


@pytest.mark.parametrize(("contact", "photos"), [("me@example.org", 12), ("", 7)])
def test_photos_go_on_after_a_429_as_far_as_the_quota_allows(simulate, monkeypatch, contact, photos):
    async def scene(services):
        monkeypatch.setenv("ROADCREW_CONTACT", contact)
        services.items = {f"Q{n}": {"image": f"{n}.jpg"} for n in range(1, 13)}
        services.conduct = refusing("commons", 429, headers={"Retry-After": 10}, after=3)
        with Atlas() as atlas:
            places = await atlas.illustrate(pictured(12))
            images = await asyncio.gather(*(atlas.photo(place.photo.url) for place in places))
            assert sum(map(bool, images)) == photos and broken_rules(services) == []
            assert ["ROADCREW_CONTACT" in gap.reason for gap in atlas.gaps] == [True] * (not contact)

    simulate(scene)


def test_a_403_names_the_contact_and_giving_one_mends_it_at_once(simulate, monkeypatch):
    async def conduct(request):
        if request.service in WIKIMEDIA and not has_contact(request):
            return 403, b"", {}

    async def scene(services):
        monkeypatch.delenv("ROADCREW_CONTACT")
        gaps = (await surveyed(services, conduct)).gaps
        assert gaps and all("ROADCREW_CONTACT" in gap.reason and "403" in gap.reason for gap in gaps)
        save_contact(" me@example.org ")
        assert (await surveyed(services, conduct)).gaps == ()

    simulate(scene)


def test_a_contact_is_an_email_or_a_website_and_declining_is_remembered(monkeypatch):
    monkeypatch.delenv("ROADCREW_CONTACT", raising=False)
    with pytest.raises(InputError, match="email"):
        save_contact("yes")
    assert not was_asked()
    save_contact("")
    assert was_asked()


@pytest.mark.parametrize("seed", range(3))
def test_a_bad_day_breaks_no_usage_rule(simulate, seed):
    async def scene(services):
        assert "sight" in kinds(await surveyed(services, BadDay(seed)))
        assert broken_rules(services) == []

    simulate(scene)


def test_the_judge_of_usage_rules_sees_a_retry_that_comes_too_soon(simulate, monkeypatch):
    monkeypatch.setattr("roadcrew.world.sources.access.http.LONGEST_REST", 5)

    async def scene(services):
        await surveyed(services, refusing("overpass", 429))
        assert broken_rules(services) == ["overpass was asked too soon after a 429"]

    simulate(scene)
