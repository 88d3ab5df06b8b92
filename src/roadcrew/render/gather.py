"""Asks the atlas for what a plan's pages would show."""

import asyncio
from collections.abc import Iterable
from typing import Protocol

from roadcrew.render.artwork import Artwork
from roadcrew.render.maps.drawing import cover_frame, day_frame
from roadcrew.trip.plan import Plan
from roadcrew.world.survey import Shape

WIDEST_DEGREES = 0.4  # of latitude; beyond it, streets are too small to draw and too many to ask for

Bounds = tuple[float, float, float, float]  # south, west, north, east


class ArtworkSource(Protocol):
    async def photo(self, url: str) -> bytes | None: ...

    async def shapes(self, south: float, west: float, north: float, east: float) -> list[Shape]: ...


async def gather_artwork(plan: Plan, atlas: ArtworkSource) -> Artwork:
    """Whatever the sources have. Neighbouring days share one request for streets."""
    urls = list(
        dict.fromkeys(item.place.photo.url for _, item in plan.walk() if item.place and item.place.photo)
    )
    areas = _merged(frame.bounds for frame in (*map(day_frame, plan.days), cover_frame(plan)))

    async def shapes() -> list[Shape]:
        # One at a time, as Overpass asks. A street that two areas share is kept once.
        found = [shape for area in areas for shape in await atlas.shapes(*area)]
        return list({shape.points: shape for shape in found}.values()) if len(areas) > 1 else found

    streets, images = await asyncio.gather(shapes(), asyncio.gather(*map(atlas.photo, urls)))
    return Artwork({url: image for url, image in zip(urls, images, strict=True) if image}, streets)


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
