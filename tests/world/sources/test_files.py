import gzip

import pytest

from roadcrew.errors import InputError
from roadcrew.world.cities import find_city
from roadcrew.world.geo import Point
from roadcrew.world.sources import formats
from roadcrew.world.sources.files import read_files

TABLE = "name,kind,lat,lon,price\nOld Fort,sight,60.17,24.95,12\nFar Cafe,food,60.25,24.95,\n"


def test_a_folder_gives_its_data_files_packed_or_not(tmp_path):
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner" / "mine.csv.gz").write_bytes(gzip.compress(TABLE.encode()))
    for other in ("README.md", ".hidden.csv", "~$open.xlsx"):
        (tmp_path / other).write_text("no data")
    [fort] = read_files([tmp_path]).around(Point(60.17, 24.95), 1)
    assert (fort.name, fort.price.currency) == ("Old Fort", "EUR")


def test_a_file_is_read_again_only_when_it_has_changed(tmp_path):
    table = tmp_path / "mine.csv"
    table.write_text(TABLE)
    assert read_files([tmp_path]) is read_files([tmp_path])
    table.write_text(TABLE.replace("Old Fort", "New Castle"))
    assert [place.name for place in read_files([tmp_path]).around(Point(60.17, 24.95), 1)] == ["New Castle"]
    table.unlink()
    with pytest.raises(InputError, match="no file"):
        read_files([table])


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("cut.csv.gz", gzip.compress(TABLE.encode())[:-12], "cannot be read"),
        ("city.osm.pbf", b"<html>Not found</html>", "not a readable OpenStreetMap"),
        ("cut.osm.pbf", b"\0\0\0\x0d\x0a\x09OSMHeader\x18\x7f", "not a readable OpenStreetMap extract"),
        ("book.xlsx", b"text", "not a readable XLSX"),
        ("map.json", b'{"elements": [', "not valid JSON"),
        ("map.json", b'{"elements": [1]}', "neither an Overpass"),
        ("map.json", b"[" * 100_000, "neither an Overpass"),
        ("map.json", b'{"elements": [], "remark": "runtime error: timed out"}', "unfinished"),
        ("page.wiki", b"}}" * 500 + b"{{see|" * 500, "brackets open"),
        ("page.wiki", b"{{a|" * 5000 + b"}}" * 5000, "3,000 templates"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_is_refused_with_its_cause(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=message):
        read_files([tmp_path / name])


def test_a_missing_file_and_an_empty_folder_are_named(tmp_path):
    with pytest.raises(InputError, match="no file or folder"):
        read_files([tmp_path / "gone.csv"])
    with pytest.raises(InputError, match="holds no data file"):
        read_files([tmp_path])


def test_a_file_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(formats, "MAX_TEXT_BYTES", formats.MEGABYTE)
    (tmp_path / "large.csv.gz").write_bytes(gzip.compress(bytes(formats.MEGABYTE)) * 500)
    with pytest.raises(InputError, match="more than 1 MB"):
        read_files([tmp_path / "large.csv.gz"])


def test_a_city_keeps_its_day_trips_and_leaves_its_neighbours_places(shared):
    files = read_files([shared / f"china/places/{city}.csv" for city in ("shanghai", "suzhou", "hangzhou")])
    for city in ("Suzhou", "Hangzhou"):
        survey = files.survey(find_city(city))
        assert {place.source.partition(":")[0] for place in survey.places} == {f"{city.lower()}.csv"}
    assert any(place.lon < 119.2 for place in survey.places)
    assert files.survey(find_city("Wuhan")).places == ()
