"""How far the notes' sights lie from independent records of the same name."""

import argparse
import csv
import gzip
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles
from xml.etree import ElementTree

from roadcrew.world.geo import Point, distance_km
from roadcrew.world.names import name_key
from roadcrew.world.sources.files import read_files
from roadcrew.world.sources.shipped_notes import FOLDER, read_notes

NAMESAKE_KM = 30  # a record further than this from the note is another place of that name
AIM_METRES = 300

Record = tuple[str, Point]


def tables(paths: Iterable[Path]) -> Iterator[Record]:
    for path in paths:
        for row in csv.DictReader(path.read_text("utf-8-sig").splitlines()):
            if row.get("kind", "sight") == "sight" and row["lat"]:
                yield row["name"], Point(float(row["lat"]), float(row["lon"]))


def waypoints(path: Path) -> Iterator[Record]:
    for point in ElementTree.fromstring(gzip.decompress(path.read_bytes())).iterfind("{*}wpt"):
        with suppress(ValueError):  # a few are in degrees and minutes
            yield point.findtext("{*}name", ""), Point(float(point.attrib["lat"]), float(point.attrib["lon"]))


def extract(path: Path) -> Iterator[Record]:
    for place in read_files([path]).around(Point(0, 0), 20_100):
        if place.kind == "sight":
            yield from ((name, Point(place.lat, place.lon)) for name in (place.name, *place.names.values()))


def errors(records: Iterable[Record]) -> list[tuple[float, str, str]]:
    """Metres, city and sight. Of several records the first listed counts, and not the nearest."""
    named = defaultdict(list)
    for name, point in records:
        named[name_key(name)].append(point)
    found = []
    for notes in map(read_notes, sorted(FOLDER.glob("*.yaml"))):
        for sight in notes.sights:
            keys = [name_key(name) for name in (sight.local, sight.zh, sight.en) if name]
            apart = (distance_km(Point(*sight.at), point) for key in keys for point in named.get(key, ()))
            if (km := next((km for km in apart if km <= NAMESAKE_KM), None)) is not None:
                found.append((1000 * km, notes.name.en, sight.en))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    data = parser.parse_args().data
    sources = {
        "TravelEval's tables": tables(sorted((data / "china/places").glob("*.csv"))),
        "China's protected sites": tables([data / "china/heritage-sites.csv"]),
        "German Wikivoyage": waypoints(data / "world/wikivoyage-de-2016.gpx.gz"),
        "OpenStreetMap, Helsinki": extract(data / "osm/helsinki.osm.pbf"),
    }
    results = {name: errors(records) for name, records in sources.items()}
    results["All"] = [error for found in results.values() for error in found]
    files = [read_notes(path) for path in FOLDER.glob("*.yaml")]
    print(f"{len(files)} destinations, {sum(len(notes.sights) for notes in files)} sights\n")
    print(f"| Records | Cities | Matches | Median | 90th percentile | Under {AIM_METRES} m |")
    print("|---" * 6 + "|")
    for name, found in results.items():
        metres, cities = [error for error, *_ in found], len({city for _, city, _ in found})
        figures = f"{median(metres):.0f} m | {quantiles(metres, n=10)[-1]:,.0f} m"
        close = sum(error < AIM_METRES for error in metres) / len(found)
        print(f"| {name} | {cities} | {len(found)} | {figures} | {close:.0%} |")


if __name__ == "__main__":
    main()
