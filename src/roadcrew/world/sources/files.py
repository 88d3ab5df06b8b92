"""The files given as `--data`: read once, then asked about a city, a point or a map's frame."""

import gc
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING

from roadcrew.tables import Phrases
from roadcrew.world.geo import Box, Located, Point, distance_km
from roadcrew.world.lexicon import fold
from roadcrew.world.merge import merge
from roadcrew.world.money import Money
from roadcrew.world.names import name_key
from roadcrew.world.place import City, Place
from roadcrew.world.prices import LOCAL
from roadcrew.world.sources.contents import Contents, Dropped
from roadcrew.world.sources.formats import DataFile, data_files, read_file
from roadcrew.world.survey import Credit, Gap, Shape, Survey

if TYPE_CHECKING:
    from roadcrew.world.sources.listing import Listing
    from roadcrew.world.sources.wikitext import Article

__all__ = ["Files", "read_files"]

CITY_KM = 30  # what a map holds within this is the city's
HOME_KM = 50  # a table or an article centred within this is about the city
DAY_TRIP_KM = 200  # and what it lists within this is meant for the city's visitors
AIRPORT_KM = 80
HUB_SHARE = 0.08  # of a file's places in one spot make a second city, rather than a day trip
STRAY_SHARE = 0.01  # fewer of them in a far city are slips in the coordinates
SAVED_KM = 80
EXAMPLES, MOST_NAMED = 3, 12
UPLOAD = "upload:"  # before an id, in place of a path: a file that is kept in the store


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Pauses garbage collection, which took a third of the time though records hold no cycles."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def read_files(paths: Iterable[str | Path]) -> "Files":
    """Reads each file, and each data file in each folder. One that cannot be read is an InputError."""
    found, others = data_files(paths)
    return _read(tuple((file, _stamp(file.path)) for file in found), tuple(others)) if found else Files([])


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()  # reading it says why
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@lru_cache(maxsize=1)
@_no_collecting()
def _read(stamped: tuple[tuple[DataFile, tuple[int, ...]], ...], others: tuple[str, ...]) -> "Files":
    """Reads the files. The last set is cached until one changes, since a server reuses the same files."""
    return Files([(file.path.name, read_file(*file)) for file, _ in stamped], others)


class Files:
    def __init__(self, contents: list[tuple[str, Contents]], others: tuple[str, ...] = ()) -> None:
        self._contents, self._others = contents, others

    @property
    def addressed(self) -> list[Place]:
        return [row for _, file in self._contents for row in file.addressed]

    def wanted(self, city: City) -> list[str]:
        """The names of the saved places near a city, and of those with no position."""
        saved = [place for _, file in self._contents if file.is_saved for place in _of_city(file, city)[0]]
        names = [name for _, file in self._contents for name in file.names]
        return [*(place.name for place in saved if place.kind in ("sight", "food")), *names]

    def passed_over(self, cities: Iterable[City], language: str) -> list[Gap]:
        """The files that hold nothing for any of these cities, and those of other types."""
        say, cities = Phrases("roadcrew.world", "dropped", language), list(cities)
        located = ((name, file) for name, file in self._contents if file.places and not file.article)
        unused = [name for name, file in located if not any(_reaches(file, city) for city in cities)]
        unused += [
            name
            for name, file in self._contents
            if file.article and not any(_is_about(file.article, city) for city in cities)
        ]
        lists = {"unused": unused, "no_data_files": self._others}
        return [
            Gap(source=say("files"), reason=say(key, names=", ".join(names[:MOST_NAMED])), is_minor=True)
            for key, names in lists.items()
            if names
        ]

    @_no_collecting()
    def survey(self, city: City, language: str = "en") -> Survey:
        """What the files know of a city. Records that could not be used are told in `gaps`."""
        places, credits, gaps = [], [], []
        for name, contents in self._contents:
            own, strays, is_home = _of_city(contents, city)
            places += own
            if contents.credit and (own or is_home):
                credits.append(contents.credit)
            if is_home or not contents.places:
                gaps += gaps_in(name, contents.dropped + strays, contents.unread, language)
        articles = self._articles(city)
        if (
            len(articles) == 1
            and articles[0].districts
            and not any(place.kind == "sight" for place in places)
        ):
            say = Phrases("roadcrew.world", "dropped", language)
            names = say("separator").join(articles[0].districts[: 2 * EXAMPLES])
            gaps.append(Gap(source=articles[0].source, reason=say("districts", names=names)))
        merged = merge(priced_in(city.currency, places), city)
        return Survey(
            city=city,
            places=tuple(merged),
            passages=tuple(passage for article in articles for passage in article.passages),
            unlocated=tuple(listing.name for listing in self.unlocated(city) if listing.kind == "sight"),
            credits=tuple(dict.fromkeys(credits)),
            gaps=tuple(gaps),
            lines=tuple(
                line
                for _, file in self._contents
                for line in file.lines
                if any(distance_km(station, city) <= HOME_KM for station in line.stations)
            ),
        )

    def unlocated(self, city: City) -> list["Listing"]:
        """The city's listings that have no usable coordinates, for a live source to locate."""
        return [listing.priced_in(city.currency) for one in self._articles(city) for listing in one.unlocated]

    def around(self, point: Located, km: float) -> list[Place]:
        near = [
            place for _, file in self._contents for place in file.places if distance_km(place, point) <= km
        ]
        if any(place.price and place.price.currency == LOCAL for place in near):
            from roadcrew.world.cities import city_at

            near = priced_in(city_at(point, "en").currency, near)
        return merge(near)

    def mentioning(self, text: str) -> list[Place]:
        wanted = fold(text)
        return [
            place
            for _, file in self._contents
            for place in file.places
            if wanted in fold(" | ".join((place.name, place.address, *place.names.values())))
        ]

    def credits_around(self, point: Located, km: float) -> list[Credit]:
        return [file.credit for _, file in self._reaching(point, km) if file.credit]

    def gaps_around(self, point: Located, km: float, language: str) -> list[Gap]:
        """The records that could not be used, of the files that have others there."""
        files = [
            *self._reaching(point, km),
            *((name, file) for name, file in self._contents if file.addressed),
        ]
        return [gap for name, file in files for gap in gaps_in(name, file.dropped, file.unread, language)]

    def shapes(self, south: float, west: float, north: float, east: float) -> list[Shape]:
        """The streets, water and parks in a frame. An extract is searched for them only now."""
        frame = Box(south, west, north, east)
        return [
            shape for _, contents in self._contents if contents.shapes for shape in contents.shapes(frame)
        ]

    def _reaching(self, point: Located, km: float) -> list[tuple[str, Contents]]:
        return [
            (name, file)
            for name, file in self._contents
            if any(distance_km(place, point) <= km for place in file.places)
        ]

    def _articles(self, city: City) -> list["Article"]:
        return [file.article for _, file in self._contents if file.article and _is_about(file.article, city)]


def _is_about(article: "Article", city: City) -> bool:
    titles = {name_key(part).removesuffix("市") for part in article.title.split("/")}
    is_namesake = any(
        name_key(name).removesuffix("市") in titles for name in (city.name, *city.names.values())
    )
    if article.centre is None:
        return is_namesake
    return distance_km(article.centre, city) <= (DAY_TRIP_KM if is_namesake else CITY_KM)


def _of_city(contents: Contents, city: City) -> tuple[list[Place], list[Dropped], bool]:
    """A file's places for this city, those too far off to be right, and whether the file is about it."""
    distances = [distance_km(place, city) for place in contents.places]
    if contents.is_saved:
        near = [place for place, km in zip(contents.places, distances, strict=True) if km <= SAVED_KM]
        elsewhere = (
            (place, km) for place, km in zip(contents.places, distances, strict=True) if km > SAVED_KM
        )
        return (
            near,
            [Dropped(one.source, one.name, "far", value=f"{km:,.0f}") for one, km in elsewhere],
            bool(near),
        )
    if contents.article:
        is_home = _is_about(contents.article, city)
    else:
        is_home = sum(km <= HOME_KM for km in distances) > HUB_SHARE * len(distances)
    is_visited = is_home or sum(km <= CITY_KM for km in distances) >= STRAY_SHARE * len(distances)
    if not (is_visited or contents.is_map):
        return [], [], False
    afar = [place for place, km in zip(contents.places, distances, strict=True) if is_home and km > CITY_KM]
    hubs = [hub for hub in _hubs(afar, len(distances)) if distance_km(hub, city) > HOME_KM]
    own, strays = [], []
    for place, km in zip(contents.places, distances, strict=True):
        if km <= CITY_KM or (place.kind == "airport" and km <= AIRPORT_KM):
            own.append(place)
        elif is_home and not contents.is_map and not _is_another_citys(place, km, hubs):
            if km <= (HOME_KM if place.kind == "station" else DAY_TRIP_KM):
                own.append(place)
            elif km > DAY_TRIP_KM:
                strays.append(Dropped(place.source, place.name, "far", value=f"{km:,.0f}"))
    return own, strays, is_home


def _reaches(contents: Contents, city: City) -> bool:
    return any(
        distance_km(place, city) <= (SAVED_KM if contents.is_saved else HOME_KM) for place in contents.places
    )


def _hubs(places: list[Place], total: int) -> list[Point]:
    """Where a file's places crowd, with somewhere to sleep or eat: the cities that it covers."""
    cells: dict[tuple[int, int], list[Place]] = defaultdict(list)
    for place in places:
        cells[round(place.lat * 2), round(place.lon * 2)].append(place)
    return [
        Point(fmean(place.lat for place in cell), fmean(place.lon for place in cell))
        for cell in cells.values()
        if len(cell) >= max(5, HUB_SHARE * total) and any(place.kind != "sight" for place in cell)
    ]


def _is_another_citys(place: Place, km: float, hubs: list[Point]) -> bool:
    return any(distance_km(place, hub) < min(km, HOME_KM) for hub in hubs)


def priced_in(currency: str, places: list[Place]) -> list[Place]:
    """A price given with no currency is in the local one."""
    return [
        place.but(price=Money.of(place.price.amount, currency))
        if place.price and place.price.currency == LOCAL
        else place
        for place in places
    ]


def gaps_in(name: str, dropped: list[Dropped], unread: list[Dropped], language: str) -> list[Gap]:
    """Reports every column that was not read, and the first few such rows and cells."""
    say = Phrases("roadcrew.world", "dropped", language)

    def examples(records: list[Dropped], most: int) -> str:
        more = [say("more", count=len(records) - most)] * (len(records) > most)
        return say("separator").join([*(record.told(language) for record in records[:most]), *more])

    columns = sum(one.why != "cell" for one in unread)
    reasons = [say("summary", count=len(dropped), examples=examples(dropped, EXAMPLES))] if dropped else []
    reasons += [say("unread", examples=examples(unread, min(columns, 40) + EXAMPLES))] if unread else []
    return [Gap(source=name, reason=reason, is_minor=True) for reason in reasons]
