"""Work that waits for the database to come back."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from roadcrew.errors import StoreError

PAUSE_SECONDS = 1

log = logging.getLogger(__name__)


async def despite_outages(run_id: str, attempt: Callable[[], Awaitable[None]]) -> None:
    """An outage is no fault of the run's, so it is tried again for as long as that lasts."""
    while True:
        try:
            return await attempt()
        except StoreError as error:
            log.warning("Run %s waits for the database. %s", run_id, error)
            await asyncio.sleep(PAUSE_SECONDS)
