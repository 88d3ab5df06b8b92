import datetime as dt
import unicodedata
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from roadcrew.errors import InputError
from roadcrew.tables import table
from roadcrew.trip.brief import Request
from roadcrew.trip.understand.rules import MAX_CHARACTERS, add_answer, read_rules, with_named_places
from roadcrew.trip.understand.rules.sheet import Sheet, pattern
from roadcrew.world.cities import UnknownCity, find_city
from roadcrew.world.place import Place
from tests.trip.reading.summary import TODAY, summary

CASES = yaml.safe_load((Path(__file__).parent / "requests.yaml").read_bytes())
LISTS = [
    name
    for name, listed in table("roadcrew.trip.understand.rules", "words").items()
    if isinstance(listed, str) and name != "filler"
]


def read(text, **options):
    return read_rules(text, TODAY, **options)


@pytest.mark.parametrize("text", CASES)
def test_a_request_as_people_type_it_is_read_whole(text):
    assert summary(read(text)) == CASES[text]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Vienna 0 days", "1 to 30 days, not 0"),
        ("Vienna 400 days", "not 400"),
        ("Paris -3 days", "not -3"),
        ("杭州玩400天", "不能是400天"),
        ("Vienna on 2020-01-01 for 3 days", "2020-01-01, is in the past"),
        ("昨天去杭州3天", "已经过去"),
        ("Sydney on 31 February for 2 days", "no such date as “31 February”"),
        ("Rome from May 9 2027 to May 3 2027", "before it starts"),
        ("Rome on 2127-05-01 for 3 days", "check the year"),
        ("Paris for 3 days with 100 people", "not 100"),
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
        read(text)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("I want to go to Xyzzyville for 3 days", "Xyzzyville"),
        ("去瓦坎达玩三天", "瓦坎达"),
        ("Paris then Xyzzyville, 5 days", "Xyzzyville"),
        ("from Upper Qwertia to Paris for 3 days", "Upper Qwertia"),
    ],
)
def test_an_unknown_city_is_named_and_can_be_supplied(text, name):
    with pytest.raises(UnknownCity) as unknown:
        read(text)
    assert unknown.value.name == name
    found = find_city("Lyon").but(name=name, id="photon:1")
    request = read(text, known={name: found})
    assert found in (request.origin, *request.destinations)


def test_today_is_the_travellers_own_date_even_where_the_destination_is_a_day_ahead():
    evening_in_new_york = dt.date(2027, 2, 28)
    assert read_rules("Tokyo today for 3 days", evening_in_new_york).start == evening_in_new_york


def test_questions_follow_one_another_until_nothing_is_missing():
    text = "我想出去玩"
    assert read(text).question == "你想去哪个城市，玩几天？"
    text = add_answer(text, "北京")
    assert read(text).question == "你打算在北京玩几天？"
    request = read(add_answer(text, "4"))
    assert (request.question, request.days, request.other_wishes) == (None, 4, ())


@pytest.mark.parametrize(
    ("answer", "region"), [("UK", "England"), ("in Massachusetts", "Massachusetts"), ("MA", "Massachusetts")]
)
def test_a_tie_between_namesakes_is_a_question_that_an_area_answers(answer, region):
    assert "Which Cambridge" in read("Cambridge 2 days").question
    assert read(add_answer("Cambridge 2 days", answer)).destinations[0].region == region


def test_each_default_is_an_assumption_and_nothing_stated_is():
    assert len(read("Helsinki 3 days").assumptions) == 3
    assert read("Tallinn to Helsinki on 2027-04-01, 3 days, 2 people").assumptions == ()


def test_a_home_city_and_currency_stand_in_only_where_the_text_is_silent():
    home = find_city("Toronto")
    request = read("Boston 2 days, budget 900", home=home, currency="EUR")
    assert (request.origin, request.budget.currency) == (home, "EUR")
    assert read("Chicago to Boston 2 days", home=home).origin.name == "Chicago"


def test_a_corrected_field_overrules_the_text_and_what_followed_from_it():
    request = read("Japan 400 days, $100 each", corrections={"days": 7, "people": 3, "origin": "Seoul"})
    assert (request.days, len(request.destinations), request.budget.amount) == (7, 3, 300)
    assert not any("one adult" in said or "No starting city" in said for said in request.assumptions)
    assert read("Xyzzyville 2 days", corrections={"destinations": ["Kyoto"]}).question is None


@pytest.mark.parametrize(
    "corrections",
    [
        {"days": "many"},
        {"days": 0},
        {"colour": "red"},
        {"interests": ["dragons"]},
        {"budget": {"amount": -1, "currency": "USD"}},
        {"destinations": ["Xyzzyville"]},
    ],
)
def test_a_bad_correction_is_refused(corrections):
    with pytest.raises(InputError):
        read("Rome 3 days", corrections=corrections)


def test_a_wish_that_names_one_of_the_citys_places_becomes_a_must_or_is_ruled_out():
    kinds = {"虎丘": "sight", "拙政园": "sight", "寒山寺": "sight", "松鹤楼": "food"}
    places = [Place(name=name, kind=kind, lat=31.3, lon=120.6, source="t") for name, kind in kinds.items()]
    request = with_named_places(read("苏州2天 拙政园 松鹤楼，不要虎丘，能带狗"), places)
    assert (request.must_see, request.must_eat, request.avoid_places) == (("拙政园",), ("松鹤楼",), ("虎丘",))
    assert request.other_wishes == ("能带狗",)


@pytest.mark.parametrize(
    "typed",
    [
        str.upper,
        str.lower,
        lambda text: "\ufeff" + text.replace(" ", "\u00a0") + "\r\n",
        lambda text: text.replace(", ", " ,\t"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: "".join(chr(ord(c) + 0xFEE0) if c.isdigit() else c for c in text),
    ],
)
def test_case_spacing_and_width_change_nothing(typed):
    text = "From Málaga to Zürich, 12 days, 2 adults, 3000 euros, no museums"
    assert summary(read(typed(text))) == summary(read(text))


CITIES = [
    "Lyon",
    "Porto",
    "Osaka",
    "Denver",
    "Krakow",
    "Chiang Mai",
    "Qingdao",
    "Kunming",
    "Luoyang",
    "Dalian",
]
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
    request = read(text.format(origin=origin.name, to=to.name, days=days, people=people, sum=total))
    assert (request.origin.id, [city.id for city in request.destinations]) == (origin.id, [to.id])
    assert (request.days, request.people, request.budget.amount) == (days, people, total)


@given(st.lists(st.sampled_from(sorted(CASES)) | st.text(max_size=12), max_size=4).map("".join))
def test_any_text_gives_a_storable_request_or_a_clear_error(text):
    try:
        request = read(text)
    except InputError:
        return
    assert Request.model_validate_json(request.model_dump_json()) == request
    assert bool(request.question) or (request.destinations and request.days)


@pytest.mark.parametrize(
    ("text", "country"),
    [
        ("from St. Petersburg to Rockford for 3 days, $1,700", "US"),
        ("from St. Petersburg to Rockford for 3 days, 200,000 roubles", "RU"),
        ("from St. Petersburg to Rockford for 3 days\nFlorida", "US"),
        ("from St. Petersburg to Rockford for 12 days", "RU"),
    ],
)
def test_a_short_trip_crosses_an_ocean_only_if_something_says_so(text, country):
    assert read(text).origin.country == country


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a weekend in Rome", "“weekend” was taken as 2 days from Saturday 6 March 2027"),
        ("Rome 3 days, $1000 not including the hotel", "“not including the hotel”, but the plan counts"),
        ("首尔四天，机酒除外预算5000", "机酒除外"),
        ("想去三亚 7天 沈阳 3万", "“沈阳”按出发地"),
        ("Rome 3 days from Oslo. Naples tempts me too", "Naples is named, but is not on the route"),
    ],
)
def test_a_reading_that_may_be_wrong_is_said_once(text, words):
    assumptions = read(text).assumptions
    assert sum(words in said for said in assumptions) == 1
    assert sum("weekend" in said for said in assumptions) <= 1


def test_children_set_by_hand_must_leave_room_for_an_adult():
    with pytest.raises(InputError, match="5 children"):
        read("Rome 3 days", corrections={"children": 5})
    assert read("Rome 3 days", corrections={"children": 5, "people": 6}).children == 5


@pytest.mark.parametrize("text", list(CASES)[::8])
def test_leaving_out_the_words_of_an_absent_script_changes_no_match(text):
    sheet = Sheet(text)
    for name in LISTS:
        everything = pattern(f"{{{name}}}").finditer(sheet.folded)
        assert [one.span() for one in sheet.every(f"{{{name}}}")] == [one.span() for one in everything], name


@pytest.mark.parametrize("letters", range(1, 45))
def test_a_word_at_the_edge_of_a_rules_reach_is_read_whole(letters):
    text = f"We are flying from Chengdu to Hangzhou for 4 days {'x' * letters} in November"
    request = read_rules(text, TODAY)
    assert (request.transport, request.avoid_transport) == ("flight", ())
