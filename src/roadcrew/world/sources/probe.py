"""Asks each live source one small question, for `roadcrew doctor`."""

import asyncio
import time
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from roadcrew import settings
from roadcrew.store import Database
from roadcrew.world.sources.access.fetcher import Fetcher
from roadcrew.world.sources.access.services import Unavailable
from roadcrew.world.sources.live import Live
from roadcrew.world.sources.protocol import Source

__all__ = ["Probe", "probe_sources"]


class Probe(NamedTuple):
    name: str
    host: str
    status: Literal["ok", "failed", "skipped"]
    detail: str  # the time taken, the failure, or why it was not asked


async def probe_sources(database: Database, *, offline: bool = False) -> list[Probe]:
    """Tries each source. One that answers has its earlier failure cleared, but a 429 is waited out."""
    offline = offline or settings.is_offline()
    live = Live(Fetcher(database, offline=offline, retry=True), "en")
    sources: list[Source] = [
        live.overpass,
        live.tiles,
        live.guides[0],
        live.wikidata,
        live.commons,
        live.amap,
        live.photon,
    ]
    sources += [live.osrm, live.transitous, live.forecast, live.climate, live.frankfurter]

    async def probe(source: Source) -> Probe:
        name = source.service.name
        host = urlsplit(source.service.url.replace("{language}", "en")).netloc.rpartition("@")[2]
        if not source.service.is_on:
            return Probe(name, host, "skipped", "turned off")
        if source is live.amap and not live.amap.is_configured:
            return Probe(name, host, "skipped", "AMAP_API_KEY is not set")
        if offline:
            return Probe(name, host, "skipped", "offline")
        started = time.monotonic()
        try:
            await source.probe()
        except Unavailable as failure:
            return Probe(name, host, "failed", failure.why("en"))
        return Probe(name, host, "ok", f"{time.monotonic() - started:.1f} s")

    return list(await asyncio.gather(*map(probe, sources)))
