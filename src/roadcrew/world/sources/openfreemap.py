"""OpenFreeMap's vector tiles: streets and water, and places (with no hours) when Overpass fails."""

import asyncio
from collections.abc import Iterable, Sequence
from itertools import chain, islice

from roadcrew.world.geo import Box, Located, Point, distance_km
from roadcrew.world.place import City, Place
from roadcrew.world.sources.access.fetcher import Blob, Fetcher, Shortfall
from roadcrew.world.sources.access.services import NotAsked, Unavailable
from roadcrew.world.sources.openmaptiles import places_in, shapes_in
from roadcrew.world.sources.protocol import Part
from roadcrew.world.sources.vector_tile import Tile, covering, read_layers
from roadcrew.world.survey import Shape

DEEPEST_ZOOM = 14  # the only one with sights and restaurants
WIDEST_ZOOM = 6
MOST_BYTES = 50e6  # what OpenFreeMap allows to be saved at one action of a user
CENTRE_TILES, CENTRE_KM = 25, 4
TILES_A_MAP, TILES_A_SEARCH, TILES_OF_WATER = 12, 16, 40
# The kinds of place in each part of a survey, and the most of each that a tile gives.
PARTS: dict[Part, tuple[set[str], int]] = {
    "sights": ({"sight"}, 60),
    "food": ({"food"}, 60),
    "hotels": ({"hotel"}, 15),
    "stations": ({"station", "airport"}, 15),
}


class OpenFreeMap:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self.service = fetcher.service("tiles")
        self._downloaded = 0
        self._shapes: dict[Tile, list[Shape]] = {}

    async def places(self, city: City, part: Part, anchors: Sequence[Located], km: float) -> list[Place]:
        if part not in PARTS:
            return []
        if part in ("food", "hotels"):
            tiles = _around(anchors, 0.4, TILES_A_SEARCH)
        else:
            tiles = _around([city], CENTRE_KM, CENTRE_TILES)
        return await self._places(tiles, *PARTS[part], city.currency)

    async def food_near(self, point: Located, km: float, currency: str) -> list[Place]:
        return await self._places(_around([point], km, TILES_A_SEARCH), {"food"}, 500, currency)

    async def shapes(self, box: Box) -> list[Shape]:
        """In as much detail as a few tiles give."""
        for zoom in range(DEEPEST_ZOOM, WIDEST_ZOOM - 1, -1):
            if len(tiles := list(islice(covering(box, zoom), TILES_A_MAP + 1))) <= TILES_A_MAP:
                return await self._shapes_of(tiles)
        return []

    async def shapes_around(self, points: Sequence[Located], km: float) -> list[Shape]:
        """In full detail, footbridges included. The first points matter most."""
        return await self._shapes_of(_around(points, km, TILES_OF_WATER))

    async def probe(self) -> object:
        return await self._download(Tile.at(Point(60.17, 24.94), 10))

    async def _places(self, tiles: list[Tile], kinds: set[str], most: int, currency: str) -> list[Place]:
        bodies = await self._bodies(tiles)
        found = (places_in(tile, body, kinds, most, currency) for tile, body in bodies.items())
        return await asyncio.to_thread(list, chain.from_iterable(found))

    async def _shapes_of(self, tiles: list[Tile]) -> list[Shape]:
        bodies = await self._bodies([tile for tile in tiles if tile not in self._shapes])
        self._shapes |= await asyncio.to_thread(lambda: {t: shapes_in(t, body) for t, body in bodies.items()})
        return [shape for tile in tiles for shape in self._shapes.get(tile, ())]

    async def _bodies(self, tiles: list[Tile]) -> dict[Tile, bytes]:
        """Each tile that can be had. Raises Unavailable only if none can."""
        failures: list[Unavailable] = []
        bodies: dict[Tile, bytes] = {}
        waiting = iter(tiles)

        async def take_tiles() -> None:
            for tile in waiting:
                try:
                    bodies[tile] = await self._body(tile)
                except Unavailable as failure:
                    failures.append(failure)
                except NotAsked:
                    pass

        await asyncio.gather(*(take_tiles() for _ in range(self.service.lanes)))
        if failures and not bodies:
            raise failures[0]
        if failures:
            self._fetcher.shortfalls[self.service.id] = Shortfall(failures[0], None)
        return {tile: bodies[tile] for tile in tiles if tile in bodies}

    async def _body(self, tile: Tile) -> bytes:
        key = f"{tile.zoom}/{tile.x}/{tile.y}"
        return (await self._fetcher.remember(self.service, key, Blob, lambda: self._download(tile))).root

    async def _download(self, tile: Tile) -> Blob:
        def read(body: bytes) -> Blob:
            self._downloaded += len(body)
            try:
                read_layers(body)
            except ValueError:
                raise Unavailable(self.service, "garbage") from None
            return Blob(body)

        if self._downloaded > MOST_BYTES:
            raise Unavailable(self.service, "oversized", f"{MOST_BYTES / 1e6:g}")
        url = self.service.url
        for axis, number in zip("zxy", (tile.zoom, tile.x % 2**tile.zoom, tile.y), strict=True):
            url = url.replace(f"{{{axis}}}", str(number))
        return await self._fetcher.ask(self.service, read, url)


def _around(points: Iterable[Located], km: float, most: int) -> list[Tile]:
    """The tiles within `km` of each point in turn, the nearest first."""

    def nearest(point: Located) -> list[Tile]:
        return sorted(
            covering(Box.around(point, km), DEEPEST_ZOOM), key=lambda t: distance_km(t.point(), point)
        )

    return list(dict.fromkeys(chain.from_iterable(map(nearest, points))))[:most]
