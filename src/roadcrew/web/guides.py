"""A version of a trip as the page shows it and as files, rendered once and then kept in the store."""

import asyncio
import json
from base64 import b64encode
from contextlib import suppress
from functools import cache
from zlib import crc32

from sqlalchemy import delete, insert, select

from roadcrew.errors import ConflictError
from roadcrew.render.artwork import Artwork, Bounds
from roadcrew.render.files import WRITERS
from roadcrew.render.gather import gather_artwork
from roadcrew.render.maps import DayMap, day_map
from roadcrew.render.maps.drawing import day_frame
from roadcrew.render.maps.scenery import STEPS
from roadcrew.render.view import GuideView, view_of
from roadcrew.store.tables.plans import plans
from roadcrew.store.tables.web import renditions
from roadcrew.trip.plan import Plan
from roadcrew.trip.plan.store import PlanStore
from roadcrew.web.sharing import for_guests
from roadcrew.world.atlas import Atlas
from roadcrew.world.leg import JourneyMode, LocalMode
from roadcrew.world.survey import Shape
from roadcrew.world.value import Value

GUIDE = "guide"
DRESSED = (GUIDE, "pdf", "html")  # the formats with photos and streets, which are slow enough to keep
KEPT_VERSIONS = 5
MAP_WIDTH, MAP_HEIGHT = 232.0, 270.0


class GuideMap(Value):
    drawing: DayMap
    bounds: tuple[float, float, float, float]  # south, west, north, east
    scenery_scale: float


class StopTiming(Value):
    start: str
    minutes: int
    locked: bool


class PageGuide(Value):
    view: GuideView
    maps: tuple[GuideMap, ...]  # one a day
    stops: dict[str, StopTiming]  # by item id
    modes: dict[str, LocalMode | JourneyMode]  # of transfers and journeys, by item id
    photos: dict[str, str]  # data URLs, by the address in the view
    lines: dict[str, tuple[str, ...]]  # that a transfer rides, by item id
    paid: tuple[str, ...]  # item ids


def guide_of(plan: Plan, artwork: Artwork | None = None) -> PageGuide:
    maps = (
        GuideMap(
            drawing=day_map(plan, index, artwork, width=MAP_WIDTH, height=MAP_HEIGHT),
            bounds=day_frame(day, MAP_WIDTH, MAP_HEIGHT).bounds,
            scenery_scale=1 / STEPS,
        )
        for index, day in enumerate(plan.days)
    )
    stops = {
        item.id: StopTiming(
            start=item.start, minutes=item.end.minutes - item.start.minutes, locked=item.locked
        )
        for _, item in plan.walk("sight", "meal", "hotel")
    }
    photos = artwork.usable_photos if artwork else {}
    return PageGuide(
        view=view_of(plan, artwork),
        maps=tuple(maps),
        stops=stops,
        modes={item.id: item.leg.mode for _, item in plan.walk() if item.leg},
        lines={item.id: tuple(ride.line for ride in item.leg.rides) for _, item in plan.walk() if item.leg},
        paid=tuple(item.id for _, item in plan.walk() if item.cost.paid),
        photos={url: f"data:image/jpeg;base64,{b64encode(jpeg).decode()}" for url, jpeg in photos.items()},
    )


def kept(store: PlanStore, plan_id: str, version: int, format: str, is_shared: bool = False) -> bytes | None:
    query = (
        select(renditions.c.content).join(plans).where(plans.c.id == plan_id, plans.c.owner == store.owner)
    )
    with store.database.reading() as connection:
        content: bytes | None = connection.scalar(
            query.where(renditions.c.version == version, renditions.c.format == _key(format, is_shared))
        )
    return content


def rendition(store: PlanStore, plan_id: str, version: int, format: str, is_shared: bool = False) -> bytes:
    """`format` is "guide", or one of render's. This blocks, perhaps on a source."""
    if content := kept(store, plan_id, version, format, is_shared):
        return content
    plan = store.load(plan_id, version)
    plan = for_guests(plan) if is_shared else plan
    if format not in DRESSED:
        return WRITERS[format](plan, Artwork())
    where = plan.settings
    atlas = Atlas(where.data, where.offline, where.today, plan.request.language, store.database)
    artwork = asyncio.run(gather_artwork(plan, _TallerMaps(atlas)))
    content = (
        guide_of(plan, artwork).model_dump_json().encode()
        if format == GUIDE
        else WRITERS[format](plan, artwork)
    )
    old = (renditions.c.plan_id == plan_id) & (renditions.c.version <= version - KEPT_VERSIONS)
    with suppress(ConflictError), store.database.transaction() as connection:
        connection.execute(delete(renditions).where(old))
        connection.execute(
            insert(renditions).values(
                plan_id=plan_id, version=version, format=_key(format, is_shared), content=content
            )
        )
    # If two were made at once, everyone must see the same pages, since marks are measured on them.
    return kept(store, plan_id, version, format, is_shared) or content


@cache
def _key(format: str, is_shared: bool) -> str:
    """A guide that an earlier release kept in another shape is made again."""
    if is_shared:
        return f"~{_key(format, False)}"
    if format != GUIDE:
        return format
    return f"{GUIDE} {crc32(json.dumps(PageGuide.model_json_schema()).encode()):08x}"


class _TallerMaps:
    """The page's maps reach further north and south than the PDF's."""

    def __init__(self, atlas: Atlas) -> None:
        self.offline, self.photo, self._atlas = atlas.offline, atlas.photo, atlas

    async def shapes(self, south: float, west: float, north: float, east: float) -> list[Shape]:
        return await self._atlas.shapes(*_taller(south, west, north, east))

    async def tile_shapes(self, south: float, west: float, north: float, east: float) -> list[Shape]:
        return await self._atlas.tile_shapes(*_taller(south, west, north, east))


def _taller(south: float, west: float, north: float, east: float) -> Bounds:
    tall, wide = min((north - south) / 2, 0.04), min((east - west) / 10, 0.02)
    return south - tall, west - wide, north + tall, east + wide
