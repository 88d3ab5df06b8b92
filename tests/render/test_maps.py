from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roadcrew.render import to_html
from roadcrew.render.gather import gather_artwork
from roadcrew.render.maps import cover_map, day_map, map_svg
from roadcrew.render.maps.placing import PIN_RADIUS, around, overlap
from roadcrew.render.maps.projection import Projection
from roadcrew.world.geo import Point, distance_km
from tests.support.sample_plan import sample_plan

CROWDED = sample_plan("en", days=1, stops=12)


def moved(plan, where):
    """`where(n, item)` gives each place's new position, or None."""
    items = tuple(
        item.but(place=item.place.but(lat=to[0], lon=to[1]))
        if item.place and (to := where(n, item))
        else item
        for n, item in enumerate(plan.days[0].items)
    )
    return plan.but(days=(plan.days[0].but(items=items),))


@given(st.lists(st.sampled_from([0, 1e-5, 1e-3, 0.01, 0.5]), min_size=2, max_size=7))
def test_no_pin_or_name_hides_another(steps):
    drawn = day_map(
        moved(CROWDED, lambda n, _: (39.9 + steps[n % len(steps)], 116.4 + steps[n // 3 % len(steps)])), 0
    )
    assert [pin.number for pin in drawn.pins if pin.id] == [*map(str, range(1, 13)), "H"]
    assert all(
        PIN_RADIUS < p.x < drawn.width - PIN_RADIUS and PIN_RADIUS < p.y < drawn.height for p in drawn.pins
    )
    assert all(dist((a.x, a.y), (b.x, b.y)) >= 2 * PIN_RADIUS for a, b in combinations(drawn.pins, 2))
    assert not any(overlap(a.box, b.box) for a, b in combinations(drawn.labels, 2))
    assert not any(overlap(a.box, around((p.x, p.y), PIN_RADIUS)) for a in drawn.labels for p in drawn.pins)


def test_the_scale_bar_is_true(plan):
    drawn = day_map(plan, 0)
    a, b = [item.place for item in plan.days[0].items if item.place][:2]
    number, unit = drawn.labels[0].text.split()[:2]
    km = float(number) / (1000 if unit == "米" else 1)
    measured = dist(drawn.pins[0].spot, drawn.pins[1].spot) / drawn.scale_bar * km
    assert measured == pytest.approx(distance_km(a, b), rel=0.01)


def test_a_far_hotel_waits_at_the_edge_with_its_distance():
    drawn = day_map(moved(CROWDED, lambda _, item: (39.2, 116.4) if item.kind == "hotel" else None), 0)
    assert drawn.scale_bar == day_map(CROWDED, 0).scale_bar
    assert next(pin for pin in drawn.pins if pin.number == "H").name.endswith(" km")


def test_a_day_across_the_date_line_stays_together():
    frame = Projection.fit([Point(-16.8, 179.99), Point(-16.8, -179.99)], (0, 0, 100, 100), 100, 100)
    assert frame.scale == pytest.approx(100 / 2.13, rel=0.01)


def test_streets_and_water_are_drawn_when_given(plan, artwork):
    drawn = day_map(plan, 0, artwork, width=600, height=400)
    assert {"street", "main_road"} <= drawn.scenery.keys()
    assert day_map(plan, 0).scenery == {}
    pins = [
        tag.get("data-item") for tag in ElementTree.fromstring(map_svg(drawn)).iter() if tag.get("data-item")
    ]
    assert pins == [item.id for item in plan.days[0].items if item.place]


async def test_days_in_one_city_share_one_look_through_an_extract(plan, artwork):
    asked = []

    class Atlas:
        async def photo(self, url):
            return None if url.endswith("0-0.jpg") else artwork.photos[url]

        async def tile_shapes(self, *bounds):
            return []

        async def shapes(self, *bounds):
            asked.append(bounds)
            return list(artwork.shapes)

    gathered = await gather_artwork(plan, Atlas())
    [(south, west, north, east)] = asked
    assert all(south < i.place.lat < north and west < i.place.lon < east for _, i in plan.walk("sight"))
    assert len(gathered.photos) == len(artwork.photos) - 1


def test_streets_are_credited_even_if_no_place_came_from_them(plan, artwork):
    uncredited = plan.but(credits=())
    assert "OpenStreetMap contributors" in to_html(uncredited, artwork)
    assert "OpenStreetMap contributors" not in to_html(uncredited)


def test_the_city_left_behind_is_not_on_the_days_map(plan):
    day = plan.days[0]
    journey, transfer = day.items[:2]
    to_the_station = transfer.but(
        id="t0", leg=transfer.leg.but(start=journey.leg.start, end=journey.leg.start)
    )
    with_it = plan.but(days=(day.but(items=(to_the_station, *day.items)), *plan.days[1:]))
    assert day_map(with_it, 0) == day_map(plan, 0)


def test_a_day_spent_aboard_has_a_map_of_its_journey():
    plan = sample_plan("en")
    journey = next(item for _, item in plan.walk("journey"))
    drawn = day_map(plan.but(days=(plan.days[0].but(items=(journey,)),)), 0)
    assert (len(drawn.pins), len(drawn.route)) == (2, 1)


def test_the_cover_of_a_tour_pins_each_city_with_its_first_day():
    plan = sample_plan("en")
    last = plan.days[2].but(city=plan.days[2].city.but(name="Xi'an", lat=34.26, lon=108.94))
    pins = cover_map(plan.but(days=(*plan.days[:2], last))).pins
    assert [(pin.number, pin.name.split(" · ")[0]) for pin in pins] == [
        ("1", plan.days[0].city.name),
        ("3", "Xi'an"),
    ]
