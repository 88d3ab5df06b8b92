import pytest

from roadcrew.world.atlas import Atlas
from roadcrew.world.geo import Point
from roadcrew.world.survey import Shape
from roadcrew.world.waters import Waters

pytest_plugins = ["tests.support.services"]


def at(north, east):
    """In metres, on the equator."""
    return Point(north / 111_200, east / 111_200)


def shape(kind, *corners):
    return Shape(kind=kind, points=tuple(at(*corner) for corner in corners))


def water(south, west, north, east):
    return shape("water", (south, west), (north, west), (north, east), (south, east), (south, west))


RIVER = water(-5000, 400, 5000, 600)


@pytest.mark.parametrize(
    ("shapes", "is_blocked"),
    [
        ([], False),
        ([RIVER], True),
        ([RIVER, shape("bridge", (200, 395), (200, 605))], False),
        ([RIVER, shape("bridge", (2000, 395), (2000, 605))], True),
        ([RIVER, shape("bridge", (0, 395), (0, 500))], True),
        ([water(-100, 400, 100, 600)], False),
        ([shape("river", (-5000, 500), (5000, 500))], True),
        ([shape("coast", (-5000, 500), (5000, 500))], True),
        ([water(-5000, 900, 5000, 3000)], False),
    ],
    ids=[
        "dry",
        "river",
        "bridge",
        "far bridge",
        "half a bridge",
        "pond",
        "stream",
        "coast",
        "ends in a lake",
    ],
)
def test_a_walk_is_blocked_by_water_with_no_way_across_or_round(shapes, is_blocked):
    assert Waters(shapes).block(at(0, 0), at(0, 1000)) is is_blocked


@pytest.mark.parametrize("slant", range(0, 1000, 70))
def test_a_slanting_river_blocks_a_walk_too(slant):
    river = shape("river", (-5000, 500 - slant), (0, 500), (5000, 500 + 2 * slant))
    assert Waters([river]).block(at(0, 0), at(-130, 1000))


def test_a_walk_of_no_length_is_not_blocked():
    assert not Waters([RIVER]).block(at(0, 500), at(0, 500))


async def test_an_extract_knows_the_bridges_of_andorra(shared):
    banks = Point(42.49392, 1.50078), Point(42.49408, 1.50052)
    atlas = Atlas([shared / "osm/andorra.osm.pbf"])
    shapes = await atlas.shapes(42.48, 1.48, 42.52, 1.55)
    assert Waters(one for one in shapes if one.kind != "bridge").block(*banks)
    assert not Waters(await atlas.waters(banks)).block(*banks)


async def test_the_tiles_are_asked_when_there_is_no_extract(services, tilemaker):
    await Atlas().waters([Point(60.17, 24.945)])
    assert any(request.size for request in services.asked("tiles"))
