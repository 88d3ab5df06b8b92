import datetime as dt
import unicodedata
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from roadcrew.errors import InputError
from roadcrew.trip import read_request
from roadcrew.trip.brief import Brief, Change, party
from roadcrew.trip.understand.reading import Reading
from roadcrew.trip.understand.rules.reader import read_literally
from roadcrew.trip.understand.rules.scanning import MAX_CHARACTERS, language_of
from roadcrew.world.cities import AmbiguousCity, UnknownCity, find_city
from roadcrew.world.place import Place
from tests.trip.understand.rules.summary import TODAY, summary

CASES = yaml.safe_load((Path(__file__).parent / "requests.yaml").read_bytes())


def read(text, brief=None, **options):
    return read_literally(text, brief or Brief(language=language_of(text)), TODAY, **options)


@pytest.mark.parametrize("text", CASES)
def test_a_request_is_read_as_far_as_it_is_plain(text):
    assert summary(read(text)) == CASES[text]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Vienna 0 days", "1 to 30 days, not 0"),
        ("Paris -3 days", "not -3"),
        ("杭州玩400天", "不能是400天"),
        ("Vienna on 2020-01-01 for 3 days", "2020-01-01, is in the past"),
        ("昨天去杭州3天", "已经过去"),
        ("Sydney on 31 February for 2 days", "no such date as “31 February”"),
        ("Rome from May 9 2027 to May 3 2027", "before it starts"),
        ("Rome on 2127-05-01 for 3 days", "check the year"),
        ("Paris for 3 days with 100 people", "not 100"),
        ("Paris for 3 days, 0 people", "0 people"),
        ("Hangzhou 3 days budget 0", "cannot be a budget"),
        ("Tokyo, Kyoto and Osaka in 2 days", "3 cities need at least 3 days"),
        ("Barcelnoa 3 days", "Did you mean Barcelona"),
        ("a weekend away\nKyotto", "Did you mean Kyoto"),
        ("x" * (MAX_CHARACTERS + 1), "the limit is 5,000"),
    ],
    ids=lambda value: value[:40],
)
def test_what_cannot_be_planned_gets_a_message_that_names_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_request(text, TODAY)


@pytest.mark.parametrize(
    ("text", "name", "error"),
    [
        ("I want to go to Xyzzyville for 3 days", "Xyzzyville", UnknownCity),
        ("去瓦坎达玩三天", "瓦坎达", UnknownCity),
        ("Paris then Xyzzyville, 5 days", "Xyzzyville", UnknownCity),
        ("from Upper Qwertia to Paris for 3 days", "Upper Qwertia", UnknownCity),
        ("Springfield 2 days", "Springfield", AmbiguousCity),
        ("2 days in Santiago from Porto", "Santiago", AmbiguousCity),
        ("from St. Petersburg to Rockford for 3 days", "St. Petersburg", AmbiguousCity),
    ],
)
def test_a_name_that_is_no_city_or_several_is_raised_and_can_be_supplied(text, name, error):
    with pytest.raises(error) as raised:
        read(text)
    assert raised.value.name == name
    found = find_city("Lyon").but(name=name, id="photon:1")
    change = read(text, known={name: found}).change
    assert found in (change.origin, *change.destinations)


@pytest.mark.parametrize(
    ("ending", "country"), [("3 days, $1,700", "US"), ("3 days, 200,000 roubles", "RU"), ("12 days", "RU")]
)
def test_a_short_trip_crosses_an_ocean_only_if_something_says_so(ending, country):
    assert read(f"from St. Petersburg to Rockford for {ending}").change.origin.country == country


def test_today_is_the_travellers_own_date_even_where_the_destination_is_a_day_ahead():
    evening_in_new_york = dt.date(2027, 2, 28)
    assert read_request("Tokyo today for 3 days", evening_in_new_york).start == evening_in_new_york


def test_the_settings_currency_stands_in_only_where_the_text_names_none():
    assert "cap(900 EUR)" in summary(read("Boston 2 days, budget 900", currency="EUR"))
    assert "cap(900 GBP)" in summary(read("Boston 2 days, budget £900", currency="EUR"))


def test_the_citys_places_tell_a_name_from_other_words():
    kinds = {"山塘": "sight", "耦园": "sight", "松鹤楼": "food"}
    places = [Place(name=name, kind=kind, lat=31.3, lon=120.6, source="t") for name, kind in kinds.items()]
    reading = read("苏州2天 耦园 松鹤楼，不要山塘，能带狗", places=places)
    assert summary(reading) == "to=苏州; days=2; visit(耦园); eat(松鹤楼); avoid(山塘); other(能带狗)"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("we're vegetarian", "diet(vegetarian)"),
        ("my wife loves gardens", "interest(garden)"),
        ("we are 3 people", "party=3 adult"),
        ("actually make it 5 days", "days=5"),
        ("from Osaka", "from=Osaka"),
        ("Nara instead", "to=Nara"),
    ],
)
def test_a_later_message_gives_only_what_it_says(text, expected):
    known = Change(destinations=(find_city("Kyoto"),), days=3, travellers=party(2))
    assert summary(read(text, Brief(language="en").changed(known))) == expected


def test_travellers_keep_their_ages_and_needs():
    text = "Kyoto 3 days with my 7-year-old son and my dad. My dad is 78 and uses a wheelchair"
    travellers = [(one.group, one.age, one.needs) for one in read(text).change.travellers]
    assert travellers == [("adult", None, ()), ("senior", 78, ("step_free",)), ("child", 7, ())]


@pytest.mark.parametrize(
    ("text", "about", "words"),
    [
        ("a weekend in Rome", "start", "“weekend” was taken as starting on Saturday 6 March 2027"),
        ("想去三亚 7天 沈阳 3万", "origin", "“沈阳”按出发地"),
        ("Rome 3 days with the kids", "travellers", "3 people"),
    ],
)
def test_a_guess_is_said_under_the_field_that_it_is_about(text, about, words):
    assert words in read(text).change.assumptions[about]


@pytest.mark.parametrize(
    "typed",
    [
        str.upper,
        str.lower,
        str.title,
        lambda text: "\ufeff" + text.replace(" ", "\u00a0") + "\r\n",
        lambda text: text.replace(", ", " ,\t"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: "".join(chr(ord(c) + 0xFEE0) if c.isdigit() else c for c in text),
    ],
)
def test_case_spacing_and_width_change_nothing(typed):
    text = "From Málaga to Zürich, 12 days, 2 adults, 3000 euros, no museums"
    assert summary(read(typed(text))) == summary(read(text))


CITIES = ["Lyon", "Porto", "Osaka", "Denver", "Krakow", "Chiang Mai", "Qingdao", "Kunming", "Dalian"]
WORDINGS = {
    "en": (
        ["from {origin} to {to}", "{origin} to {to}", "visiting {to}, leaving from {origin}"],
        ["{days} days", "for {days} days", "a {days}-day trip"],
        ["{people} people", "{people} adults", "{people} of us", "party of {people}"],
        ["budget {sum} yuan", "{sum:,} RMB in total", "up to CNY {sum}"],
    ),
    "zh": (
        ["从{origin}去{to}", "{origin}到{to}", "{origin}出发去{to}"],
        ["{days}天", "玩{days}天", "{days}日游"],
        ["{people}人", "{people}个大人", "我们{people}个人"],
        ["预算{sum}元", "总共{sum}块", "预算{sum}元以内"],
    ),
}


@given(st.data())
def test_the_plain_fields_are_read_in_any_order_and_wording(data):
    language = data.draw(st.sampled_from(["en", "zh"]))
    origin, to = (find_city(name, language) for name in data.draw(st.permutations(CITIES))[:2])
    days, people, total = data.draw(
        st.tuples(st.integers(1, 30), st.integers(2, 50), st.integers(100, 99_999))
    )
    parts = data.draw(st.permutations([data.draw(st.sampled_from(forms)) for forms in WORDINGS[language]]))
    text = data.draw(st.sampled_from([", ", " ", "\n", "，"])).join(parts)
    reading = read(text.format(origin=origin.name, to=to.name, days=days, people=people, sum=total))
    expected = f"from={origin.name}; to={to.name}; days={days}; party={people} adult; cap({total} CNY)"
    assert summary(reading) == expected


@given(st.lists(st.sampled_from(sorted(CASES)) | st.text(max_size=12), max_size=4).map("".join))
def test_any_text_gives_a_storable_reading_or_a_clear_error(text):
    try:
        reading = read(text)
    except InputError:
        return
    assert Reading.model_validate_json(reading.model_dump_json()) == reading
