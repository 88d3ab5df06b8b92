"""Asks the atlas for what a plan's pages would show."""

import asyncio
from collections.abc import Iterable
from typing import Protocol

from roadcrew.errors import RoadcrewError
from roadcrew.render.artwork import Artwork, Bounds
from roadcrew.render.maps.cover import cover_frame
from roadcrew.render.maps.drawing import day_frame
from roadcrew.tables import table
from roadcrew.trip.plan import Plan
from roadcrew.world.place import Photo
from roadcrew.world.survey import Credit, Shape

WIDEST_DEGREES = 0.4  # of latitude; beyond it, streets are too small to draw and too many to ask for


class ArtworkSource(Protocol):
    offline: bool

    async def photo(self, url: str) -> bytes | None: ...

    async def shapes(self, south: float, west: float, north: float, east: float) -> list[Shape]: ...

    async def tile_shapes(self, south: float, west: float, north: float, east: float) -> list[Shape]: ...


async def gather_artwork(plan: Plan, atlas: ArtworkSource) -> Artwork:
    """Whatever the sources have. A map's streets come from the tiles, or else from the user's extracts."""
    of_places = (item.place.photo for _, item in plan.walk() if item.place and item.place.photo)
    of_dishes = (photo for guide in plan.guides for photo in guide.dish_photos.values())
    photos = {photo.url: photo for photo in (*of_places, *of_dishes)}
    frames = [frame.bounds for frame in (*map(day_frame, plan.days), cover_frame(plan))]

    async def from_tiles() -> dict[Bounds, list[Shape]]:
        return {bounds: shapes for bounds in frames if (shapes := await atlas.tile_shapes(*bounds))}

    tiled, images = await asyncio.gather(
        from_tiles(), asyncio.gather(*(_image(photo, atlas) for photo in photos.values()))
    )
    # Each look through an extract reads all of it, so neighbouring days share one.
    areas = _merged(bounds for bounds in frames if bounds not in tiled)
    own = {(shape.kind, shape.points): shape for area in areas for shape in await atlas.shapes(*area)}
    return Artwork(
        {url: image for url, image in zip(photos, images, strict=True) if image},
        list(own.values()),
        tiled,
        [Credit(**table("roadcrew.world", "services")["tiles"]["credit"])] if tiled else [],
    )


async def _image(photo: Photo, atlas: ArtworkSource) -> bytes | None:
    """A photo's bytes, from the atlas or, for an image search's result, from its own host."""
    if (image := await atlas.photo(photo.url)) or photo.licence or atlas.offline:
        return image
    from roadcrew.tools import read_image

    try:
        return await asyncio.to_thread(read_image, photo.url)
    except RoadcrewError:
        return None


def _merged(areas: Iterable[Bounds]) -> list[Bounds]:
    merged: list[Bounds] = []
    for area in filter(_is_small, areas):
        for n, other in enumerate(merged):
            both = (
                min(area[0], other[0]),
                min(area[1], other[1]),
                max(area[2], other[2]),
                max(area[3], other[3]),
            )
            if _is_small(both):
                merged[n] = both
                break
        else:
            merged.append(area)
    return merged


def _is_small(area: Bounds) -> bool:
    return area[2] - area[0] <= WIDEST_DEGREES and area[3] - area[1] <= 2 * WIDEST_DEGREES
