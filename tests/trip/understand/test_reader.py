"""A scripted model proves that code checks, counts and remembers. It says nothing of how well models read."""

import datetime as dt

import pytest

from roadcrew import ScriptedModel
from roadcrew.errors import InputError, ModelError
from roadcrew.trip import read_request
from roadcrew.trip.brief import request_of
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.order import Order
from roadcrew.trip.plan import Settings
from roadcrew.trip.understand.intake import take_in
from roadcrew.trip.understand.reading import Unanswered
from roadcrew.world.money import Money

TODAY = dt.date(2027, 3, 1)
KYOTO = {"destinations": [{"quote": "Kyoto", "name": "Kyoto"}], "length": {"quote": "3 days", "days": 3}}


def by_model(text, **form):
    return read_request(f"3 days in Kyoto. {text}", TODAY, ScriptedModel(KYOTO | form))


async def conversation(*messages, corrections=None):
    order = Order(plan_id="p", text=messages[0], settings=Settings(today=TODAY))
    for answer in messages[1:]:
        with pytest.raises(Unanswered) as asked:
            await take_in(order, None, None)
        order = Order.model_validate_json(order.answering(asked.value, answer).model_dump_json())
    return request_of((await take_in(order.but(corrections=corrections or {}), None, None)).brief)


def test_a_capable_model_reads_the_whole_text_in_one_call():
    model = ScriptedModel(
        KYOTO
        | {
            "party": {"quote": "two dropped out", "adults": 1, "children": 1, "ages": [7]},
            "wishes": [{"type": "avoid", "quote": "Inari is out", "place": "Fushimi Inari"}],
        }
    )
    request = read_request("3 days in Kyoto. Four of us, but two dropped out. Inari is out!", TODAY, model)
    assert (request.people, request.children, request.avoid_places) == (2, 1, ("Fushimi Inari",))
    assert (request.read_by, request.travellers[1].age, len(model.requests)) == ("agent", 7, 1)


def test_what_the_text_does_not_say_is_dropped():
    request = by_model(
        "We like gardens.",
        origin={"quote": "from Osaka", "name": "Osaka"},
        wishes=[{"type": "visit", "quote": "must see Gion", "place": "Gion"}],
    )
    assert (request.origin, request.must_see, request.doubts) == (None, (), ())


def test_code_does_the_sums():
    request = by_model(
        "Three of us, 200 dollars each a day, 10 to 13 April.",
        party={"quote": "Three of us", "adults": 3},
        start={"quote": "10 to 13 April", "date": "2027-04-10"},
        length={"quote": "10 to 13 April", "until": "2027-04-13"},
        wishes=[
            {"type": "cap", "quote": "200 dollars each a day", "amount": "200 USD", "each": ["person", "day"]}
        ],
    )
    assert (request.days, request.budget) == (4, Money.of(2400, "USD"))


@pytest.mark.parametrize(
    "entry",
    [
        {"type": "cap", "amount": "900 USD"},
        {"type": "appointment", "start": "noon"},
        {"type": "wizardry"},
    ],
)
def test_an_entry_that_is_quoted_but_unsound_is_a_doubt(entry):
    request = by_model("Say 500 or so.", wishes=[entry | {"quote": "Say 500 or so"}])
    assert (request.wishes, request.doubts) == ((), ("Say 500 or so",))


def test_a_meeting_is_kept_with_its_words():
    entry = {"type": "appointment", "quote": "a meeting at 9", "day": 2, "start": "9:00", "end": "10:00"}
    assert by_model("I have a meeting at 9 on day 2", wishes=[entry]).wishes == (
        w.Appointment(quote="a meeting at 9", day=2, start="09:00", end="10:00"),
    )


@pytest.mark.parametrize("reply", ["Sorry, no.", {}, ModelError("down")])
def test_a_model_that_fails_leaves_it_to_the_rules(reply):
    request = read_request("3 days in Kyoto for two", TODAY, ScriptedModel(reply, reply))
    assert (request.days, request.people, request.read_by) == (3, 2, "fallback")


def test_a_small_model_neither_invents_nor_overrules():
    form = {"from_city": "Kyoto", "to_city": "Paris", "days": 9, "people": 5, "children": 0}
    model = ScriptedModel(form | {"Louvre": "wanted"}, small=True)
    request = read_request("3 days in Kyoto for two, something wibbly", TODAY, model)
    assert len(model.requests) == 1
    assert request.but(read_by="code") == read_request(request.text, TODAY)


def test_a_small_model_settles_what_the_rules_doubted_and_the_plan_says_so():
    form = {"from_city": "", "to_city": "Kyoto", "days": 3, "people": 2, "children": 0, "museum": "unwanted"}
    text = "3 days in Kyoto for two. The kids would riot if we set foot in a museum"
    request = read_request(text, TODAY, ScriptedModel(form, small=True))
    assert (request.avoid, request.doubts) == (("museum",), ())
    assert any("set foot in a museum" in note for note in request.assumptions)


def test_a_model_may_add_days_for_the_journey_and_the_plan_says_so():
    request = by_model(
        "Full days, from Sydney, from 12 April, Gion on day 1",
        origin={"quote": "from Sydney", "name": "Sydney"},
        start={"quote": "12 April", "date": "2027-04-12"},
        length={"quote": "3 days", "days": 3, "travel_before": 1, "travel_after": 1},
        wishes=[{"type": "visit", "quote": "Gion on day 1", "place": "Gion", "day": 1}],
    )
    assert (request.start, request.days, request.wishes[0].day) == (dt.date(2027, 4, 11), 5, 2)
    assert any("leave out the journeys" in note for note in request.assumptions)


@pytest.mark.parametrize(("advised", "shares"), [((2, 1), (2, 1)), ((4, 2), ())])
def test_a_model_may_share_the_days_out_but_not_add_to_them(advised, shares):
    towns = [
        {"quote": name, "name": name, "days": n} for name, n in zip(("Kyoto", "Osaka"), advised, strict=True)
    ]
    request = by_model("And Osaka", destinations=towns)
    assert (request.days, request.stay_days) == (3, shares)


def test_small_children_share_their_parents_room():
    assert read_request("Kyoto 3 days, 2 adults and 2 kids aged 3 and 5", TODAY).rooms_needed == 1
    assert read_request("Kyoto 3 days, 2 adults and 2 kids aged 9 and 12", TODAY).rooms_needed == 2


def test_nulls_and_bare_values_do_not_cost_a_capable_models_reading():
    cap = {"type": "cap", "quote": "900 each", "amount": 900, "each": "person", "per": None}
    request = by_model(
        "Two of us, 900 each", origin=None, party={"quote": "Two of us", "adults": 2}, wishes=[cap]
    )
    assert (request.read_by, request.budget.amount) == ("agent", 1800)


def test_a_models_sum_may_follow_from_the_travellers_numbers():
    cap = {"type": "cap", "quote": "$3000, but 800 of it is gone", "amount": "2200 USD"}
    assert by_model("$3000, but 800 of it is gone", wishes=[cap]).budget == Money.of(2200, "USD")


def test_a_model_that_refuses_one_place_does_not_ban_its_kind():
    ban = {"type": "avoid", "quote": "no Kinkaku-ji", "place": "Kinkaku-ji", "category": "temple"}
    [wish] = by_model("no Kinkaku-ji", wishes=[ban]).wishes
    assert (wish.place, wish.category) == ("Kinkaku-ji", "")


async def test_yes_takes_the_suggested_city_and_the_rest_is_remembered():
    request = await conversation("3 days in Hangzou for two, 5000 yuan", "yes")
    assert (request.destinations[0].name, request.days, request.people) == ("Hangzhou", 3, 2)
    assert request.budget == Money.of(5000, "CNY")


@pytest.mark.parametrize("answer", ["3", "three", "3 days"])
async def test_a_number_answers_the_question_about_days(answer):
    assert (await conversation("Kyoto for two", answer)).days == 3


async def test_a_number_with_another_unit_does_not_answer_the_question():
    request = await conversation("想去杭州", "三位", "2")
    assert (request.people, request.days) == (3, 2)


@pytest.mark.parametrize(("answer", "index"), [("the second one", 1), ("1", 0), ("2", 1)])
async def test_a_namesake_is_chosen_by_its_position(answer, index):
    with pytest.raises(Unanswered) as asked:
        await conversation("2 days in Springfield")
    chosen = (await conversation("2 days in Springfield", answer)).destinations
    assert chosen == asked.value.question.options[index].change.destinations


async def test_a_past_date_loses_nothing_else():
    request = await conversation("3 days in Kyoto for two from 2020-01-05, we love temples", "12 April")
    assert (request.start, request.people, request.interests) == (dt.date(2027, 4, 12), 2, ("temple",))


def test_an_answer_may_be_a_line_added_to_the_text():
    assert read_request("Kyoto for two\n3", TODAY).days == 3
    assert read_request("3 days in Hangzou\nyes", TODAY).destinations[0].name == "Hangzhou"


async def test_a_form_changes_only_its_own_fields():
    request = await conversation("Kyoto for 3 people, we're vegetarian", "2", corrections={"origin": "Osaka"})
    assert (request.origin.name, request.people, request.diets) == ("Osaka", 3, ("vegetarian",))


@pytest.mark.parametrize(
    "fields",
    [
        {"text": "x"},
        {"days": "many"},
        {"interests": ["nonsense"]},
        {"people": 60},
        {"children": 5},
        {"rooms": 0},
    ],
)
async def test_a_bad_field_is_refused_in_a_sentence(fields):
    with pytest.raises(InputError) as refusal:
        await conversation("Rome 3 days", corrections=fields)
    assert "Input should" not in str(refusal.value)


@pytest.mark.parametrize(("at", "kind"), [("10:00", "time"), ("18:00", "other")])
def test_an_evening_departure_is_no_rule_for_every_morning(at, kind):
    late = {"type": "time", "quote": f"leaving after {at}", "moment": "not_before", "at": at}
    assert [wish.type for wish in by_model(f"leaving after {at}", wishes=[late]).wishes] == [kind]


@pytest.mark.parametrize(
    ("text", "place", "start"),
    [
        ("Kyoto 5-8 April. Table at Kikunoi on the 6th at 7", "Kikunoi", "19:00"),
        ("Kyoto 5-8 April. Breakfast table at Hyotei on the 6th at 8", "Hyotei", "08:00"),
        ("4月12号去上海出差3天，13号下午2点到5点在张江开会", "张江", "14:00"),
    ],
)
def test_an_appointment_has_its_whole_place_and_its_likely_hour(text, place, start):
    (wish,) = (
        one for one in read_request(text, today=TODAY, model="none").wishes if one.type == "appointment"
    )
    assert (wish.place, wish.start) == (place, start)


@pytest.mark.parametrize("mode", ["flight", "train"])
def test_a_budget_does_not_swallow_the_way_to_travel(mode):
    text = f"Chongqing to Shenzhen by {mode} for 6 days with a budget of 3600 RMB"
    request = read_request(text, today=TODAY, model="none")
    assert (request.transport, request.budget.amount) == (mode, 3600)


@pytest.mark.parametrize(("name", "is_a_town"), [("Fukuoka", True), ("Hiroshima", True), ("Yunnan", False)])
def test_a_town_that_names_its_province_is_the_town(name, is_a_town):
    form = {"destinations": [{"quote": name, "name": name}], "length": {"quote": "6 days", "days": 6}}
    request = read_request(f"{name}, 6 days", today=TODAY, model=ScriptedModel(form))
    assert ([city.name for city in request.destinations] == [name]) == is_a_town
