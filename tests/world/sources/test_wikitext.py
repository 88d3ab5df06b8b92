import pytest

from benchmarks.wikivoyage import score
from roadcrew.world.cities import find_city
from roadcrew.world.money import Money
from roadcrew.world.sources.files import read_files
from roadcrew.world.sources.wikitext import parse

ARTICLE = """{{pagebanner}}
'''Lakeside''' is a town {{km|40}} from the [[Sea coast|sea]], known for its ''old'' bridges and \
quiet tea gardens.<ref>x</ref>
It has two districts: [[Lakeside/North|North]] and [[Lakeside/South]].
==Get in==
* {{go|name=Lakeside Station|lat=30.24|long=120.18}}
* {{go|name=Lakeside Bus Station|lat=30.24|long=120.18}}
==See==
* {{see|name=[[Bell Temple]]|alt=鐘寺 Zhong Si|lat=30.25|long=120.15|hours=Tu-Su 9AM-5PM
|price=¥30|image=Bell.jpg|lastedit=2025-04-01|content=A World Heritage temple.}}
* {{see|name=Slipped Tower|lat=30.25|long=20.16}}
* {{see|name=Lost Garden|wikidata=Q42|price=Free}}
* {{see|name=General Hospital|lat=30.25|long=120.15}}
* {{do|name=Lantern Festival|lat=30.25|long=120.15}}
* {{do|name=Star Cinemas|lat=30.25|long=120.15}}
==Eat==
* {{listing|name=Noodle Stop|lat=30.26|long=120.16}}
==Cope==
* {{listing|type=see|name=Visa Office|lat=30.26|long=120.16}}
{{geo|30.25|120.16}}
"""


@pytest.fixture(scope="module")
def article():
    return parse(ARTICLE, "Lakeside", "en", "CNY")


def test_listings_become_places_of_their_kind(article):
    kinds = {place.name: place.kind for place in article.places}
    assert kinds == {"Lakeside Station": "station", "Bell Temple": "sight", "Noodle Stop": "food"}
    temple = article.places[1]
    assert (temple.hours, temple.price, temple.names) == (
        "Tu-Su 09:00-17:00",
        Money.of(30, "CNY"),
        {"zh": "钟寺"},
    )
    assert (temple.source, str(temple.dated)) == ("wikivoyage:en:Lakeside", "2025-04-01")
    assert article.images == {temple.key: "Bell.jpg"}


def test_a_listing_without_sound_coordinates_waits_to_be_located(article):
    slipped, lost = article.unlocated
    assert (slipped.name, lost.wikidata) == ("Slipped Tower", "Q42")
    assert lost.at(30.2, 120.1).price == Money.of(0, "CNY")


def test_prose_is_plain_and_district_pages_are_named(article):
    assert [passage.text for passage in article.passages] == [
        "Lakeside is a town 40 km from the sea, known for its old bridges and quiet tea gardens."
    ]
    assert article.districts == ["Lakeside/North", "Lakeside/South"]


@pytest.fixture(scope="module")
def files(shared):
    return read_files([shared / "wikivoyage"])


@pytest.mark.parametrize(
    ("city", "file", "top"), [("湖州", "huzhou", "南浔"), ("合肥", "hefei", "李鸿章故居")]
)
def test_a_small_city_gets_its_own_article_with_its_best_sights_first(files, city, file, top):
    places = files.survey(find_city(city, "zh"), "zh").places
    assert all(file in place.source for place in places)
    assert top in [place.name for place in places if place.kind == "sight"][:3]


def test_an_article_whose_listings_are_elsewhere_says_so(files):
    survey = files.survey(find_city("Boston"))
    assert "Boston/Downtown" in survey.gaps[0].reason
    assert {"food", "getting_around"} <= {passage.topic for passage in survey.passages}
    assert not any(mark in passage.text for passage in survey.passages for mark in ("{{", "[[", "''"))


def test_real_hours_and_prices_are_right_or_unknown(shared):
    for counts in score(shared / "wikivoyage").values():
        assert counts["right"] >= 0.9 * counts.total()
        assert counts["wrong"] == 0


def listed(*listings):
    text = "==See==\n" + "\n".join(f"* {{{{see|lat=30|long=120|name={one}}}}}" for one in listings)
    return parse(text, "Lakeside", "en", "CNY").places


def test_a_memorial_ranks_below_a_temple_of_which_as_much_is_said():
    memorial, temple = listed("Pig Memorial|hours=24 hours|price=Free", "Bell Temple")
    assert memorial.fame < temple.fame


def test_a_chinese_name_in_brackets_is_the_chinese_name():
    assert listed("Bell Temple (鐘寺)")[0].names == {"en": "Bell Temple", "zh": "钟寺"}


def test_a_stray_nul_does_not_end_the_article():
    assert [place.name for place in listed("Bell Temple\0", "Tea Museum")] == ["Bell Temple", "Tea Museum"]
