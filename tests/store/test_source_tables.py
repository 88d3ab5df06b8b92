"""What lets a whole fleet ask a public service as one client."""

import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from roadcrew.store import Database
from roadcrew.world.sources.access.cache import Cache
from roadcrew.world.sources.access.turns import StoredTurns


def test_of_many_machines_one_gets_the_turn_at_a_service(database, database_url):
    def claim(_):
        with Database.open(database_url) as own:
            return StoredTurns(own).claim("overpass", time.time() + 3600)

    with ThreadPoolExecutor(6) as pool:
        for _ in range(2):  # The first round makes the row, and the second changes it.
            assert sum(pool.map(claim, range(6))) == 1
            StoredTurns(database).release("overpass", time.time())


def test_a_reply_that_one_machine_fetched_serves_another(database, database_url):
    service = SimpleNamespace(id="overpass", keep=1)
    for body in (b"old", b"\0new"):
        Cache(database).save(service, {"杭州": body})
    with Database.open(database_url) as other:
        assert Cache(other).load(service, ["杭州", "京都"])["杭州"].body == b"\0new"
