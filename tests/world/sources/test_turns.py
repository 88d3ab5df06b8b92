import time
from concurrent.futures import ThreadPoolExecutor

from roadcrew.world.sources.access.cache import Cache
from roadcrew.world.sources.access.services import configured
from roadcrew.world.sources.access.turns import Rest, StoredTurns
from tests.support.databases import database, database_url, postgres_server

__all__ = ["database", "database_url", "postgres_server"]


def test_of_many_claims_at_once_exactly_one_wins(database):
    with ThreadPoolExecutor(8) as pool:
        won = pool.map(lambda _: StoredTurns(database).claim("overpass", time.time() + 60), range(8))
    assert sum(won) == 1


def test_the_claim_of_a_process_that_died_lapses(database):
    turns = StoredTurns(database)
    assert turns.claim("overpass", until=time.time() - 1)
    assert turns.claim("overpass", until=time.time() + 60)
    assert not turns.claim("overpass", until=time.time() + 60)


def test_a_rest_ends_by_itself(database):
    turns = StoredTurns(database)
    turns.rest("photon", rest := Rest(time.time() + 60, "status", "500"))
    assert turns.resting("osrm", "photon") == rest
    turns.rest("photon", rest._replace(until=time.time() - 1))
    assert turns.resting("photon") is None


def test_a_saved_reply_replaces_the_one_before(database):
    cache, photon = Cache(database), configured("photon")
    cache.save(photon, {"西湖": b"old"})
    cache.save(photon, {"西湖": b"new"})
    assert {key: saved.body for key, saved in cache.load(photon, ["西湖", "other"]).items()} == {
        "西湖": b"new"
    }
