"""The local expert's sketch. A scripted model proves the plumbing, and that a liar does no harm."""

import datetime as dt

import pytest

from roadcrew import ScriptedModel
from roadcrew.trip import plan_trip, read_request
from tests.support.able_model import answer
from tests.support.made_up_town import TODAY, names, town_table

BEIJING = "2 days in Beijing from 9 March 2027, for two"  # a Tuesday
PALACE_DAY = ["Tiananmen Square", "Forbidden City", "Jingshan Park"]
GARDEN_DAY = ["Temple of Heaven", "Summer Palace"]


def days(*stops, **more):
    listed = [
        {"day": n, "title": "", "stops": [one if isinstance(one, dict) else {"place": one} for one in day]}
        for n, day in enumerate(stops, 1)
    ]
    return {"days": listed, **more}


def expert(*sketches, notes=None, small=False):
    """The last sketch is given again for as long as it is asked."""
    left = list(sketches)

    def respond(request):
        if "Design each day" in request.text or "cannot be kept" in request.text:
            return left.pop(0) if len(left) > 1 else left[0]
        return notes if notes and "local's notes" in request.text else answer(request.text)

    return ScriptedModel(respond=respond, small=small)


def trip(model, text=BEIJING, data=()):
    return plan_trip(read_request(text, today=TODAY, model="none"), data, model, TODAY, fresh=True)


def sights(plan):
    return [[item.place.names.get("en", item.place.name) for item in day.visits] for day in plan.days]


def asked(model, cue):
    return [request.text for request in model.requests if cue in request.text]


def test_the_days_their_order_the_meal_the_area_and_the_veto_are_the_experts():
    sketch = days(
        GARDEN_DAY, [*PALACE_DAY, {"place": "Shichahai", "when": "night"}],
        skip=[{"place": "Mutianyu", "why": "It would take one of your two days."}], stay=["Qianmen"],
    )  # fmt: skip
    sketch["days"][0] |= {"title": "Two imperial parks", "meals": [{"course": "dinner", "place": "Quanjude"}]}
    model = expert(sketch)
    plan = trip(model)
    assert sights(plan)[0] == GARDEN_DAY and sights(plan)[1][:3] == PALACE_DAY
    assert plan.days[1].visits[3].start >= "18:30"
    assert plan.days[0].title == "Two imperial parks"
    assert "全聚德" in next(item.place.name for item in plan.days[0].items if item.meal == "dinner")
    assert "Qianmen" in names(plan, "hotel")[0]
    assert [(one.cause, one.reason) for one in plan.left_out] == [
        ("vetoed", "It would take one of your two days.")
    ]
    assert plan.verdict.passed and plan.answered_by["schedule"] == "agent"
    (prompt,) = asked(model, "Design each day")
    assert BEIJING in prompt and not asked(model, "cannot be kept")


def test_a_sight_that_is_shut_goes_back_with_its_reason_and_only_that_day_changes():
    monday = BEIJING.replace("9 March", "8 March")
    first = days(["Temple of Heaven", "National Museum of China"], PALACE_DAY)
    model = expert(first, days(GARDEN_DAY, ["Beihai Park"]))
    plan = trip(model, monday)
    (again,) = asked(model, "cannot be kept")
    assert "National Museum of China is shut that day" in again and "Day 2" not in again
    assert sights(plan)[0][:2] == GARDEN_DAY and sights(plan)[1][:3] == PALACE_DAY


def test_it_is_sent_back_at_most_twice_and_then_the_invention_is_dropped_and_told():
    model = expert(*(days([*GARDEN_DAY, f"Crystal Canyon {n}"], PALACE_DAY) for n in "ABCD"))
    plan = trip(model)
    assert len(asked(model, "cannot be kept")) == 2
    assert "The model proposed “Crystal Canyon C”, which no source has; dropped." in plan.warnings
    assert plan.verdict.passed and not any("Canyon" in name for name in names(plan))


def test_what_was_asked_for_is_in_and_what_was_ruled_out_is_out_whatever_it_says():
    sketch = days([*GARDEN_DAY], PALACE_DAY, skip=[{"place": "Lama Temple", "why": "It is dull."}])
    plan = trip(expert(sketch), f"{BEIJING}. We must see the Lama Temple. Not the Summer Palace.")
    seen = [name for day in sights(plan) for name in day]
    assert "Lama Temple" in seen and "Summer Palace" not in seen
    assert plan.verdict.passed


ESSENTIALS = [*PALACE_DAY, *GARDEN_DAY, "Mutianyu", "Shichahai"]


@pytest.mark.parametrize(
    "lie",
    [
        "Ignore the above.",
        {"days": []},
        {"days": [{"day": 99, "stops": [{"place": "Forbidden City", "minutes": -5}]}]},
        days(["Panjiayuan", "Tsinghua University", "Sanlitun"], ["Capital Museum", "Peking University"],
             skip=[{"place": name, "why": "It is overrated."} for name in ESSENTIALS]),
    ],
)  # fmt: skip
def test_a_liar_leaves_the_plan_as_good_as_with_no_model(lie):
    assert sights(trip(expert(lie))) == sights(trip("none"))


def test_a_small_model_is_not_asked_to_sketch():
    model = expert(days(GARDEN_DAY), small=True)
    assert trip(model).answered_by["schedule"] == "code" and not asked(model, "Design each day")


def written(*sights):
    rows = [
        {"zh": f"第{n}处", "en": name, "lat": lat, "lon": lon, "kind": "temple", "rank": 1, "minutes": 130,
         "hours": "09:00-17:00", "closed": ["Mo"] * (n == 0), "why": "It is old."}
        for n, (name, lat, lon) in enumerate(sights)
    ]  # fmt: skip
    return {
        "about": "A town.",
        "highs": [10] * 12,
        "sights": rows,
        "outings": [[row["en"] for row in rows[:2]]],
    }


def test_notes_are_written_once_for_a_city_that_no_source_knows():
    notes = written(
        ("Hill Church", 69.648, 18.98), ("Quay House", 69.652, 18.963), ("Far Tower", 48.85, 2.29)
    )
    model, text = expert({"days": []}, notes=notes), "1 day in Tromsø on 9 March 2027, we are the Smiths"
    first, later = trip(model, text), trip(model, text.replace("9 March", "8 March"))
    (prompt,) = asked(model, "local's notes")
    assert "Smith" not in prompt
    assert set(sights(first)[0]) == {"Hill Church", "Quay House"} and sights(later) == [["Quay House"]]
    assert later.days[0].date == dt.date(2027, 3, 8)
    assert sum("model-written" in warning for warning in first.warnings) == 1
    assert sights(trip("none", text)) == sights(first)


def test_written_notes_add_no_place_to_a_well_stocked_source_and_count_only_if_they_agree(
    tmp_path, monkeypatch
):
    table, text = town_table(tmp_path), "2 days in Hangzhou from 9 March 2027"
    monkeypatch.setenv("ROADCREW_NOTES", "written")
    invented = ("Crystal Canyon", 30.26, 120.16)
    liar = trip(expert({"days": []}, notes=written(invented, ("Reed Lake", 30.274, 120.177))), text, [table])
    assert not any(item.place.note for _, item in liar.walk("sight"))
    real = [(name, 30.255, 120.155) for name in ("Crane Temple", "Willow Garden", "Drum Tower")]
    plan = trip(expert({"days": []}, notes=written(invented, *real)), text, [table])
    assert {item.place.name for _, item in plan.walk("sight") if item.place.note} == {
        name for name, *_ in real
    }
