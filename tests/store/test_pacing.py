import asyncio

from sqlalchemy import select

from roadcrew.crew.pacing import StoredWindow
from roadcrew.store import Database
from roadcrew.store.tables.pacing import call_slots


def booked(database):
    with database.reading() as connection:
        return connection.scalars(select(call_slots.c.at).order_by(call_slots.c.at)).all()


async def test_callers_with_their_own_connections_share_one_window_and_give_back_unused_places(
    database, database_url
):
    with Database.open(database_url) as other:
        windows = [StoredWindow(each, seconds=3600) for each in (database, other)]
        calls = [asyncio.create_task(window.acquire("model:a", 3)) for window in windows * 4]
        while len(booked(database)) < 8 or sum(call.done() for call in calls) < 3:
            await asyncio.sleep(0.02)
        times = booked(database)
        assert [at + 3600 for at in times[:5]] == times[3:]
        await windows[0].acquire("model:b", 1)
        assert sum(call.cancel() for call in calls) == 5
        await asyncio.wait(calls)
    assert len(booked(database)) == 4
