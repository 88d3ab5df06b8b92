"""The cache, the turns and the failures, seen through the smallest client."""

import asyncio
import gzip
import logging
import socket
import time
from itertools import pairwise

import pytest
from sqlalchemy import update

from roadcrew.errors import InputError
from roadcrew.store import Database
from roadcrew.store.tables.cache import source_replies
from roadcrew.tables import table
from roadcrew.world.sources.access.fetcher import Fetcher
from roadcrew.world.sources.access.services import NotAsked, Unavailable, configured
from roadcrew.world.sources.access.turns import StoredTurns
from roadcrew.world.sources.amap import Amap
from roadcrew.world.sources.commons import Commons
from roadcrew.world.sources.frankfurter import Frankfurter
from roadcrew.world.sources.probe import probe_sources
from roadcrew.world.sources.wikidata import Wikidata
from tests.support.services import AMAP_KEY, FAILURES

pytest_plugins = ["tests.support.services"]


@pytest.fixture
def database(services):
    with Database.open() as opened:
        yield opened


def rate(database, **options):
    return Frankfurter(Fetcher(database, **options)).rate("USD", "JPY")


def age(database, hours):
    with database.transaction() as connection:
        connection.execute(update(source_replies).values(fetched_at=time.time() - hours * 3600))


async def test_a_reply_is_reused_for_its_lifetime_and_no_longer(services, database):
    assert (await rate(database)).rate == (await rate(database)).rate
    assert len(services.requests) == 1
    age(database, 13)
    await rate(database)
    await rate(database, refresh=True)
    assert len(services.requests) == 3


async def test_an_old_reply_serves_offline_and_when_the_source_fails(services, database):
    fresh = await rate(database)
    age(database, 100)
    services.fail("frankfurter", "500")
    assert await rate(database, offline=True) == fresh and len(services.requests) == 1
    assert await rate(database) == fresh and services.requests[-1].status == 500


async def test_nothing_is_asked_offline_or_of_a_source_turned_off(services, database, monkeypatch):
    with pytest.raises(NotAsked):
        await rate(database, offline=True)
    monkeypatch.setenv("ROADCREW_FRANKFURTER_URL", "off")
    with pytest.raises(NotAsked):
        await rate(database)
    assert services.requests == []


@pytest.mark.parametrize("how", FAILURES)
async def test_a_failure_is_not_paid_for_again_by_later_plans(services, database, monkeypatch, how):
    monkeypatch.setenv("ROADCREW_SOURCE_TIMEOUT", "0.5")
    services.fail("frankfurter", how)
    for _ in range(3):
        with pytest.raises(Unavailable):
            await rate(database)
    assert len(services.requests) == (3 if how == "500" else 1)


async def test_a_refused_connection_is_a_failure_like_any_other(database, monkeypatch):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        monkeypatch.setenv("ROADCREW_FRANKFURTER_URL", f"http://127.0.0.1:{unheard.getsockname()[1]}")
        with pytest.raises(Unavailable, match="could not be reached"):
            await rate(database)


async def test_a_user_may_retry_after_an_error_but_not_after_a_429(services, database):
    services.fail("frankfurter", "500")
    with pytest.raises(Unavailable):
        await rate(database)
    services.fail("frankfurter", "429")
    for _ in range(2):
        with pytest.raises(Unavailable, match="slow down"):
            await rate(database, retry=True)
    assert [request.status for request in services.requests] == [500, 500, 500, 429]


@pytest.mark.parametrize(("header", "seconds"), [("45", 45), ("600", 600), ("soon", 30)])
async def test_a_429_from_one_wikimedia_project_rests_them_all(services, database, header, seconds):
    services.play("wikidata", b"", 429, {"Retry-After": header})
    for source in (Wikidata, Commons):
        with pytest.raises(Unavailable, match="slow down"):
            await source(Fetcher(database)).probe()
    assert len(services.requests) == 1
    assert StoredTurns(database).resting("wikimedia").until == pytest.approx(time.time() + seconds, abs=10)


async def test_separate_plans_take_turns_at_one_host(services, database, monkeypatch):
    services.delay = 0.05
    await asyncio.gather(*(Frankfurter(Fetcher(database)).probe() for _ in range(3)))
    assert all(first.ended <= second.started for first, second in pairwise(services.requests))

    monkeypatch.setitem(table("roadcrew.world", "services")["frankfurter"], "interval", 60)
    await Frankfurter(Fetcher(database)).probe()
    assert not StoredTurns(database).claim("frankfurter", time.time() + 1)


async def test_plans_take_no_turns_at_a_server_of_ones_own(services, database, monkeypatch):
    StoredTurns(database).claim("frankfurter", time.time() + 3600)
    monkeypatch.setenv("ROADCREW_OWN_SOURCES", "Frankfurter, osrm")
    await Frankfurter(Fetcher(database)).probe()
    assert len(services.requests) == 1

    monkeypatch.delenv("ROADCREW_OSRM_URL")
    with pytest.raises(InputError, match="ROADCREW_OSRM_URL must be your own"):
        await rate(database)


async def test_the_size_cap_counts_unpacked_bytes(services, database):
    services.play("frankfurter", gzip.compress(b" " * 20_000_000), headers={"Content-Encoding": "gzip"})
    with pytest.raises(Unavailable, match="larger than 6 MB"):
        await rate(database)


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"null", b"[" * 100_000, b'{"base": "EUR", "rates": 7}'], ids=len
)
async def test_json_of_the_wrong_shape_is_garbage(services, database, body):
    services.play("frankfurter", body)
    with pytest.raises(Unavailable, match="could not be read"):
        await rate(database)


async def test_the_contact_is_sent_and_cannot_add_a_header(services, database, monkeypatch):
    monkeypatch.setenv("ROADCREW_CONTACT", "me@example.org\r\nX-Extra: 一")
    await rate(database)
    headers = services.requests[0].headers
    assert "me@example.org" in headers["User-Agent"] and "X-Extra" not in headers


async def test_the_amap_key_stays_out_of_logs(services, database, monkeypatch, caplog):
    monkeypatch.setenv("AMAP_API_KEY", AMAP_KEY)
    with caplog.at_level(logging.INFO):
        await Amap(Fetcher(database)).probe()
    assert "place/text" in caplog.text and AMAP_KEY not in caplog.text


@pytest.mark.parametrize(
    ("name", "value"), [("ROADCREW_PHOTON_URL", "photon.example"), ("ROADCREW_SOURCE_TIMEOUT", "soon")]
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(InputError, match=name):
        configured("photon")


async def test_the_probe_reports_on_each_source(services, database):
    services.fail("photon", "500")
    statuses = {probe.name: probe.status for probe in await probe_sources(database)}
    assert (statuses.pop("Photon"), statuses.pop("Amap")) == ("failed", "skipped")
    assert list(statuses.values()) == ["ok"] * 10

    services.requests.clear()
    assert {probe.status for probe in await probe_sources(database, offline=True)} == {"skipped"}
    assert services.requests == []
