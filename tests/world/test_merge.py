import datetime as dt

from roadcrew.world.merge import merge
from roadcrew.world.money import Money
from roadcrew.world.place import City, Place

HANGZHOU = City(name="杭州", lat=30.29, lon=120.16, country="CN", zone="Asia/Shanghai", currency="CNY")


def place(name, source="a.csv:1", kind="sight", north_km=0.0, **facts):
    return Place(name=name, source=source, kind=kind, lat=30.24 + north_km / 111.2, lon=120.1, **facts)


def test_records_in_other_scripts_become_one_that_cites_each_fact():
    listed = place("靈隱寺", "wikivoyage:zh:杭州", fame=0.8, price=Money.of(75, "CNY"))
    mapped = place("Lingyin Temple", "osm:way/1", north_km=0.3, names={"zh": "灵隐寺"}, hours="07:00-18:00")
    [merged] = merge([mapped, listed])
    assert (merged.source, merged.price, merged.hours) == (listed.source, listed.price, mapped.hours)
    assert merged.field_sources["hours"] == "osm:way/1"
    assert merged.fame > listed.fame


def test_the_fresher_record_gives_the_fact():
    old = place("雷峰塔", "old:1", fame=0.9, hours="08:00-17:00", dated=dt.date(2015, 1, 1))
    new = place("雷峰塔景区", "new:1", hours="08:00-20:00", dated=dt.date(2026, 1, 1))
    assert [merged.hours for merged in merge([old, new])] == ["08:00-20:00"]


def test_a_wikidata_id_joins_records_of_different_names():
    assert len(merge([place("Golden Pavilion", wikidata="Q1"), place("鹿苑寺", wikidata="Q1")])) == 1


def test_the_citys_name_in_front_makes_no_second_place():
    assert len(merge([place("杭州宋城"), place("宋城", north_km=0.2)], HANGZHOU)) == 1


def test_branches_namesakes_and_other_kinds_stay_apart():
    places = [
        place("外婆家(东店)", kind="food"),
        place("外婆家(西店)", kind="food", north_km=0.5),
        place("城隍庙"),
        place("城隍庙", north_km=20),
        place("城隍庙", kind="metro"),
        place("杭州博物馆"),
        place("杭州公园"),
    ]
    assert len(merge(places, HANGZHOU)) == len(places)
