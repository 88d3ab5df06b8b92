from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roadcrew.world.gcj02 import shift, unshift
from roadcrew.world.geo import Point, distance_km
from roadcrew.world.leg import Stop
from roadcrew.world.links import map_link, source_link

SHANGHAI = Stop(name="A&B #1", lat=31.1774276, lon=121.5272106)


def test_a_link_in_china_is_shifted_once_and_its_name_stays_text():
    fields = parse_qs(urlsplit(map_link(SHANGHAI, "CN")).query)
    assert (fields["position"], fields["name"]) == (["121.531542,31.175304"], ["A&B #1"])


def test_a_link_outside_the_mainland_is_not_shifted():
    assert "mlat=31.17743&mlon=121.52721" in map_link(SHANGHAI, "HK")


@given(st.floats(18, 53), st.floats(74, 134))
def test_unshifting_undoes_shifting(lat, lon):
    assert distance_km(unshift(shift(Point(lat, lon))), Point(lat, lon)) < 1e-5


@pytest.mark.parametrize(
    ("source", "link"),
    [
        ("osm:way/42", "https://www.openstreetmap.org/way/42"),
        ("wikivoyage:en:Boston/North End", "https://en.wikivoyage.org/wiki/Boston/North_End"),
        ("wikivoyage:en:Boston#Old State House", "https://en.wikivoyage.org/wiki/Boston"),
        ("hangzhou.csv:12", None),
        ("javascript:alert(1)", None),
    ],
)
def test_a_source_links_to_its_page_if_it_has_one(source, link):
    assert source_link(source) == link
