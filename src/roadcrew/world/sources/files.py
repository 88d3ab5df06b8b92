"""The files given as `--data`: read once, then asked about a city, a point or a map's frame."""

from collections.abc import Iterable
from pathlib import Path

from roadcrew.world.geo import Located, distance_km
from roadcrew.world.merge import merge
from roadcrew.world.place import City, Place
from roadcrew.world.sources.contents import Contents
from roadcrew.world.sources.table import read_csv
from roadcrew.world.survey import Shape, Survey


class Files:
    def __init__(self, contents: dict[str, Contents]) -> None:
        self._contents = contents

    def survey(self, city: City) -> Survey:
        return Survey(city=city, places=tuple(merge(self._near(city, 160), city)))

    def around(self, point: Located, km: float) -> list[Place]:
        return merge(self._near(point, km))

    def shapes(self, south: float, west: float, north: float, east: float) -> list[Shape]:
        return []

    def _near(self, point: Located, km: float) -> list[Place]:
        return [p for c in self._contents.values() for p in c.places if distance_km(p, point) <= km]


def read_files(paths: Iterable[str | Path]) -> Files:
    return Files({str(p): read_csv(Path(p).read_text("utf-8-sig"), Path(p).name) for p in paths})
