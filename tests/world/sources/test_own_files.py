"""Tables as people type them, and places as map apps save them."""

import datetime as dt
import io
import json
import zipfile

import pytest

from roadcrew.errors import InputError
from roadcrew.lunch import LunchOrder, plan_lunches
from roadcrew.trip import plan_trip
from roadcrew.world.cities import find_city
from roadcrew.world.hours import open_intervals
from roadcrew.world.money import Money
from roadcrew.world.sources.files import read_files
from roadcrew.world.sources.formats import with_encoding

HANGZHOU, MONDAY = find_city("Hangzhou"), dt.date(2027, 3, 1)
KML = """<kml xmlns="http://www.opengis.net/kml/2.2"><Document>
<Placemark><name>Liuhe Pagoda</name><Point><coordinates> 120.127,30.198,0 </coordinates></Point></Placemark>
<Placemark><name>My walk</name><LineString><coordinates>120,30 120.1,30</coordinates></LineString></Placemark>
</Document></kml>"""


def zipped(text):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("doc.kml", text)
    return packed.getvalue()


def feature(properties):
    point = {"type": "Point", "coordinates": [120.127, 30.198]}
    return json.dumps({"features": [{"type": "Feature", "geometry": point, "properties": properties}]})


@pytest.fixture
def saved(tmp_path):
    def write(name, content):
        (path := tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def read(saved):
    def one_row(titles, cells):
        path = saved("t.csv", f"名称,类型,纬度,经度,{titles}\n六和塔,景点,30.198,120.127,{cells}\n")
        survey = read_files([path]).survey(HANGZHOU)
        return survey.places[0], " ".join(gap.reason for gap in survey.gaps)

    return one_row


@pytest.mark.parametrize(
    ("titles", "cells", "field", "value"),
    [
        ("门票", "300", "price", Money.of(300, "CNY")),
        ("Price (USD)", "45", "price", Money.of(45, "USD")),
        ("价格", "人均50", "price", Money.of(50, "CNY")),
        ("价格", "儿童40 成人80", "price", Money.of(80, "CNY")),
        ("票价,人均", ",60", "price", Money.of(60, "CNY")),
        ("游玩时长(小时)", "1.5", "minutes", 90),
        ("评分", "4.2分", "rating", 4.2),
    ],
)
def test_a_column_is_read_in_its_own_words_and_unit(read, titles, cells, field, value):
    place, said = read(titles, cells)
    assert (getattr(place, field), said) == (value, "")


def test_a_closing_day_joins_the_hours(read):
    place, _ = read("开门时间,闭馆日", "9:00-17:00,周一")
    assert [open_intervals(place.hours, MONDAY + dt.timedelta(n), HANGZHOU) for n in (0, 1)] == [
        (),
        ((540, 1020),),
    ]


@pytest.mark.parametrize(
    ("titles", "cells", "named"),
    [
        ("地点", "西湖区", "地点"),
        ("停车", "有", "停车"),
        ("价格", "-5", "-5"),
        ("Duration", "3", "minutes “3”"),
    ],
)
def test_a_column_or_a_cell_that_is_not_read_is_named(read, titles, cells, named):
    place, said = read(titles, cells)
    assert place.name == "六和塔" and named in said


def test_an_open_quote_is_an_error_with_its_line(saved):
    path = saved("t.csv", 'name,kind,lat,lon,note\nA,sight,30.2,120.1,"Best\nB,sight,30.3,120.1,"Fine\n')
    with pytest.raises(InputError, match=r"line 2.*quotation"):
        read_files([path])


def test_another_encoding_is_named_and_never_guessed(saved):
    path = saved("t.csv", "名称,类型,纬度,经度\n六和塔,景点,30.198,120.127\n".encode("gbk"))
    with pytest.raises(InputError, match="--encoding"):
        read_files([path])
    assert read_files(with_encoding([path], "GBK")).survey(HANGZHOU).places[0].name == "六和塔"
    with pytest.raises(InputError, match="no text encoding"):
        with_encoding([path], "zip")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("map.kml", KML),
        ("map.kmz", zipped(KML)),
        ("pins.gpx", '<gpx><wpt lat="30.198" lon="120.127"><name>Liuhe Pagoda</name></wpt></gpx>'),
        ("plain.geojson", feature({"name": "Liuhe Pagoda"})),
        ("takeout.json", feature({"location": {"name": "Liuhe Pagoda", "address": "16 Zhijiang Road"}})),
        ("old.json", feature({"Title": "Pin", "Location": {"Business Name": "Liuhe Pagoda"}})),
        ("want.csv", "Title,Note,URL\n,,\nLiuhe Pagoda,,https://example.com/\n"),
        ("list.txt", "- Liuhe Pagoda\n\n"),
    ],
)
def test_saved_places_are_wanted(saved, name, content):
    assert read_files([saved(name, content)]).wanted(HANGZHOU) == ["Liuhe Pagoda"]


def test_plain_geojson_loses_no_feature_or_fact_in_silence(saved):
    def one(geometry, coordinates, **properties):
        return {"geometry": {"type": geometry, "coordinates": coordinates}, "properties": properties}

    features = [
        one("Point", [120.127, 30.198], name="Liuhe Pagoda", price=20),
        one("Point", [120.13, 30.2], name="Tea Garden", amenity="cafe"),
        one("LineString", [[120.1, 30.2], [120.2, 30.2]], name="My walk"),
    ]
    files = read_files([saved("mine.geojson", json.dumps({"features": features}))])
    said = " ".join(gap.reason for gap in files.survey(HANGZHOU).gaps)
    assert files.wanted(HANGZHOU) == ["Liuhe Pagoda", "Tea Garden"]
    assert "My walk" in said and "price" in said
    with pytest.raises(InputError, match='"type": "point"'):
        read_files([saved("odd.geojson", json.dumps({"features": [one("point", [120, 30], name="A")]}))])


def test_a_small_table_joins_the_notes(saved):
    table = saved(
        "two.csv", "name,kind,lat,lon\nAnn's Garden,sight,35.0,135.778\nBo's Diner,food,35.0,135.77"
    )
    plan = plan_trip("3 days in Kyoto, we love temples and gardens", [table], "none", MONDAY)
    assert "Ann's Garden" in [item.place.name for _, item in plan.walk("sight")]
    assert all(sum(item.kind == "sight" for item in day.items) >= 2 for day in plan.days)


def test_a_plan_visits_saved_places_and_names_all_that_it_could_not_use(saved):
    data = [
        saved("map.kml", KML),
        saved("list.txt", "Xqzzy Hall"),
        saved("rome.csv", "name,kind,lat,lon\nA,sight,42,12"),
    ]
    plan = plan_trip("2 days in Hangzhou", data, "none", MONDAY)
    assert [(wish.label, wish.status) for wish in plan.wishes] == [("See Liuhe Pagoda", "met")]
    said = " ".join((*plan.warnings, *plan.assumptions))
    assert all(name in said for name in ("My walk", "Xqzzy Hall", "rome.csv"))


def test_addresses_are_located_by_the_building_that_they_name(saved):
    rows = [
        "店名,均价,类型,地址",
        "老王面馆,￥30,面馆,某某路1号星河广场B1",
        "小李饺子(星河广场店),￥25,其他中餐,某某路1号",
        "晨光咖啡,￥22,咖啡厅,某某路1号星河广场1楼",
        "上海远方饭店,￥40,本帮菜,别处路9号",
    ]
    order = LunchOrder(
        near="星河广场", budget="20-50", data=(str(saved("t.csv", "\n".join(rows))),), today=MONDAY
    )
    week = plan_lunches(order, "none")
    assert {day.items[0].place.name for day in week.days} == {"老王面馆", "小李饺子(星河广场店)"}
    assert "上海远方饭店" in " ".join(week.warnings)
