"""Timetables to look at while the live sources are slow, made from the notes and whatever has arrived."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from contextvars import Context

from roadcrew.crew.events import Event, Listener
from roadcrew.errors import RoadcrewError
from roadcrew.trip.crew import trip_crew
from roadcrew.trip.order import Order
from roadcrew.world.atlas import Atlas

PREVIEW = "preview"  # the text of a "timetable" event that a later one will replace
POLL_SECONDS = 0.1
SECONDS_APART = 10


@asynccontextmanager
async def previews(order: Order, atlas: Atlas, on_event: Listener | None) -> AsyncIterator[Listener | None]:
    """Gives the listener for the real crew. Until that has a timetable, `on_event` also gets previews."""
    if on_event is None or atlas.offline:
        yield on_event
        return
    understood, is_superseded = order, False

    def listen(event: Event) -> None:
        nonlocal understood, is_superseded
        if event.kind == "request":
            understood = order.but(request=event.data)
        elif event.kind == "timetable":
            loop.call_soon_threadsafe(previewing.cancel)
            is_superseded = True
        on_event(event)

    def show(event: Event) -> None:
        if event.kind == "timetable" and not is_superseded:
            on_event(Event("timetable", text=PREVIEW, data=event.data))

    async def preview() -> None:
        pieces_shown = None
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if atlas.is_waiting_for_places and atlas.pieces_saved != pieces_shown:
                pieces_shown = atlas.pieces_saved
                with suppress(
                    RoadcrewError
                ):  # Too little has arrived. The real crew reports any other error.
                    await trip_crew(understood, atlas.as_saved(), None).kickoff_async(on_event=show)
                    await asyncio.sleep(SECONDS_APART)

    loop = asyncio.get_running_loop()
    # In a context of its own, so that it stays out of the run's journal.
    previewing = loop.create_task(preview(), context=Context())
    try:
        yield listen
    finally:
        previewing.cancel()
        await asyncio.wait([previewing])
