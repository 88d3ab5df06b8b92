from roadcrew import ScriptedModel
from roadcrew.trip import read_request
from tests.trip.reading.summary import TODAY


def test_no_call_is_made_when_the_rules_read_everything():
    model = ScriptedModel()
    assert read_request("Rome 3 days, museums", TODAY, model).read_by == "code"
    assert model.requests == []


def test_a_capable_model_puts_an_unread_wish_into_a_category_and_the_user_is_told():
    request = read_request("Lisbon 3 days, we are bookworms", TODAY, ScriptedModel({"p1": "library"}))
    assert (request.interests, request.other_wishes, request.read_by) == (("library",), (), "agent")
    assert "“bookworms” was taken to mean: library." in request.assumptions


def test_a_small_model_is_believed_only_where_its_keyword_resembles_the_text():
    model = ScriptedModel({"p1": "museums", "p2": "zoo"}, small=True)
    request = read_request("Paris 3 days, musuems, wheelchair", TODAY, model)
    assert (request.interests, request.other_wishes) == (("museum",), ("wheelchair",))


def test_a_refusal_never_becomes_a_liking():
    request = read_request("Paris 3 days, no musuems", TODAY, ScriptedModel({"p1": "museums"}))
    assert (request.interests, request.read_by) == ((), "fallback")


def test_a_city_or_a_number_that_the_text_lacks_is_not_taken():
    model = ScriptedModel({"p1": "", "destination": "Paris", "days": 3, "people": 2})
    request = read_request("somewhere sunny, 25 degrees", TODAY, model)
    assert (request.destinations, request.days, request.people) == ((), None, 1)


def test_a_town_that_the_rules_passed_over_is_taken_from_the_model():
    text = "3 days, skiing near grindelwald sounds lovely"
    assert read_request(text, TODAY).destinations == ()
    request = read_request(text, TODAY, ScriptedModel({"p1": "", "destination": "Grindelwald"}))
    assert [city.name for city in request.destinations] == ["Grindelwald"]


def test_an_unusable_reply_costs_one_call_and_leaves_the_rules_reading():
    model, text = ScriptedModel("Sorry?"), "Paris 3 days, wheelchair"
    assert read_request(text, TODAY, model) == read_request(text, TODAY).but(read_by="fallback")
    assert len(model.requests) == 1
