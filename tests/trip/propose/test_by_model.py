"""The local expert's sketch. A scripted model proves the plumbing, and that a liar does no harm."""

import datetime as dt

import pytest

from roadcrew import ScriptedModel
from roadcrew.trip import plan_trip, read_request, revise_plan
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


def stop(at, place, minutes, **more):
    return {"at": at, "place": place, "minutes": minutes, **more}


def timetable(day):
    return [(i.start, i.place.names.get("en")) for i in day.items if i.kind in ("sight", "meal")]


BAR = {"lat": 39.94, "lon": 116.40, "kinds": ["bar"], "hours": "19:00-02:00"}
LANE = {"lat": 39.945, "lon": 116.41, "kinds": ["old_street"], "local": "五道营胡同"}
TIMED_GARDENS = [
    stop("08:00", "Temple of Heaven", 150, by="transit", line="Line 5 to Tiantan Dongmen"),
    stop("11:30", "", 60, meal="lunch", dishes=["Zhajiang noodles"], price=35),
    stop("13:45", "Summer Palace", 180, by="taxi", note="Take the boat back. It costs ¥40."),
    stop("19:00", "Quanjude", 90, meal="dinner", book="By phone, the day before"),
]
TIMED_PALACE = [
    stop("08:00", "Tiananmen Square", 50),
    stop("09:15", "Forbidden City", 200),
    stop("13:15", "", 60, meal="lunch"),
    stop("14:30", "Jingshan Park", 60),
    stop("18:00", "", 60, meal="dinner"),
    stop("19:30", "Shichahai", 90),
]


def test_the_times_the_rides_the_meals_the_bed_and_the_veto_are_the_experts():
    supper = stop("22:30", "Lantern Bar", 75, meal="snack", price=90, new=BAR)
    sketch = days(
        [*TIMED_GARDENS, supper], TIMED_PALACE,
        skip=[{"place": "Mutianyu", "why": "It would take one of your two days."}],
        stay=[{"area": "Qianmen", "lat": 39.897, "lon": 116.392, "price": 520}],
    )  # fmt: skip
    sketch["days"][0]["title"] = "Two imperial parks"
    model = expert(sketch)
    plan = trip(model)
    first = plan.days[0]
    assert [start for start, _ in timetable(first)] == ["08:00", "11:30", "13:45", "19:00", "22:30"]
    assert (
        sights(plan) == [GARDEN_DAY, [*PALACE_DAY, "Shichahai Lakes and Hutongs"]]
        and first.title == "Two imperial parks"
    )
    assert (first.items[0].leg.mode, first.items[0].leg.via) == ("transit", ("Line 5 to Tiantan Dongmen",))
    assert first.visits[1].tips == ("Take the boat back.",)
    lunch, dinner, bar = (item for item in first.items if item.kind == "meal")
    assert (lunch.cost.each, lunch.place.dishes) == (
        35,
        ("Zhajiang noodles",),
    ) and "全聚德" in dinner.place.name
    assert any(line.endswith("By phone, the day before") for line in plan.book_ahead)
    assert (bar.place.standing, bar.cost.basis, bar.cost.each) == ("unverified", "estimate", 90)
    assert (first.items[-1].place.name, first.items[-1].cost.each) == ("A hotel in Qianmen", 520)
    assert [(one.cause, one.reason) for one in plan.left_out] == [
        ("vetoed", "It would take one of your two days.")
    ]
    assert plan.verdict.passed and plan.is_designed
    (prompt,) = asked(model, "Design each day")
    assert BEIJING in prompt


def test_a_revision_leaves_the_experts_other_day_as_it_was():
    supper = stop("22:30", "Lantern Bar", 75, meal="snack", new=BAR)
    plan = trip(expert(days([*TIMED_GARDENS, supper], TIMED_PALACE)))
    for comment in ("remove Jingshan Park", "we are 3 people", "add a day"):
        revised = revise_plan(plan.id, comment, model="none").plan
        assert timetable(revised.days[0]) == timetable(plan.days[0]) and revised.verdict.passed
    assert (revised.request.people, len(revised.days)) == (3, 3) and "Jingshan Park" not in sights(revised)[1]


def test_a_time_that_the_rides_do_not_allow_goes_back_and_is_never_shown():
    hasty = [*TIMED_GARDENS[:2], stop("12:35", "Summer Palace", 180, by="transit"), TIMED_GARDENS[3]]
    model = expert(days(hasty, TIMED_PALACE))
    plan = trip(model)
    assert "Summer Palace is not reached until" in asked(model, "cannot be kept")[0]
    assert plan.days[0].visits[1].start > "13:05" and plan.verdict.passed


def test_a_day_that_still_fails_is_timed_by_code_and_the_others_stand():
    hungry = [one for one in TIMED_PALACE if "meal" not in one]
    plan = trip(expert(days(TIMED_GARDENS, [*hungry[:1], stop("09:15", "Forbidden City", 150), *hungry[2:]])))
    assert [start for start, _ in timetable(plan.days[0])] == ["08:00", "11:30", "13:45", "19:00"]
    assert [item.meal for item in plan.days[1].items if item.meal] == [
        "lunch",
        "dinner",
    ] and plan.verdict.passed


@pytest.mark.parametrize(
    ("said", "new", "is_taken"),
    [
        (". We love old streets", LANE, True),
        ("", LANE, False),
        (". We love old streets", LANE | {"lat": 31.2}, False),
    ],
)
def test_a_sight_of_its_own_needs_a_wish_and_a_position_in_reach_and_is_labelled(said, new, is_taken):
    day = [*TIMED_PALACE[:4], stop("16:00", "Wudaoying Lane", 60, new=new), *TIMED_PALACE[4:]]
    plan = trip(expert(days(TIMED_GARDENS, day)), BEIJING + said)
    own = [item.place for _, item in plan.walk("sight") if item.place.source == "guide"]
    assert [(place.name, place.standing) for place in own] == [("五道营胡同", "unverified")] * is_taken


def test_a_look_from_outside_takes_no_ticket_and_is_no_omission():
    day = [stop("09:00", "Temple of Heaven", 45, outside=True), *TIMED_GARDENS[1:]]
    plan = trip(expert(days(day, TIMED_PALACE)), f"{BEIJING}. We like parks")
    look = plan.days[0].visits[0]
    assert (look.place.name, look.cost.amount) == ("Temple of Heaven, from outside", 0)
    assert plan.verdict.passed and not any("Heaven" in line for line in plan.assumptions)


def test_it_chooses_the_journeys_that_nothing_settles():
    station = {"name": "Beijing Fengtai", "lat": 39.85, "lon": 116.29}
    out = {"number": 0, "by": "train", "leaves": "12:00", "minutes": 230, "fare": 500, "end": station}
    home = {"number": 1, "by": "train", "minutes": 10, "fare": 1, "start": station | {"lat": 20}}
    late = [stop("19:00", "Quanjude", 60, meal="dinner"), stop("20:30", "Shichahai", 80)]
    sketch = days(late, TIMED_PALACE[:4], TIMED_GARDENS[:3], journeys=[out, home])
    plan = trip(expert(sketch), "3 days in Beijing from Nanjing from 9 March 2027. We like parks")
    (_, there), (_, back) = plan.walk("journey")
    assert (there.start, there.end, there.leg.end.name, there.cost.each) == (
        "12:00",
        "15:50",
        "Beijing Fengtai",
        500,
    )
    assert there.leg.basis == there.cost.basis == "estimate"
    assert back.leg.minutes > 180 and back.cost.each > 300 and back.leg.start.lat > 39
    longer = revise_plan(plan.id, "add a day", model="none").plan
    assert longer.days[0].items[0].leg == there.leg


def test_it_reads_its_days_as_timed_and_may_mend_them():
    later = [stop("09:00", "Temple of Heaven", 120), *TIMED_GARDENS[1:]]
    model = expert(days(TIMED_GARDENS, TIMED_PALACE), days(later))
    plan = trip(model)
    (review,) = asked(model, "cannot be kept")
    assert "08:00-" in review and "Wrong:" not in review
    assert [day.visits[0].start for day in plan.days] == ["09:00", "08:00"]


def test_a_sight_that_is_shut_goes_back_with_its_reason_and_only_that_day_changes():
    monday = BEIJING.replace("9 March", "8 March")
    first = days(["Temple of Heaven", "National Museum of China"], PALACE_DAY)
    model = expert(first, days(GARDEN_DAY))
    plan = trip(model, monday)
    (again,) = asked(model, "cannot be kept")
    assert "National Museum of China is shut that day" in again and again.count("Wrong:") == 1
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


def test_no_taxi_goes_to_an_island_whatever_it_says():
    day = [stop("09:30", "Gulangyu", 180, by="taxi"), stop("13:00", "", 60, meal="lunch")]
    plan = trip(
        expert(days([*day, stop("18:30", "", 60, meal="dinner")], day)), "2 days in Xiamen. We like old towns"
    )
    assert plan.days[0].items[0].leg.mode != "taxi" and "Gulang" in sights(plan)[0][0]


def test_it_locates_a_meeting_and_a_booked_hotel_that_no_source_has_and_a_revision_keeps_them():
    text = f"{BEIJING}. We have booked the Corner Hotel. A meeting at Acme Tower on 9 March from 2pm to 5pm"
    points = [
        {"name": "Acme Tower", "lat": 40.05, "lon": 116.3},
        {"name": "Corner Hotel", "lat": 39.86, "lon": 116.46},
    ]
    first = [*TIMED_GARDENS[:2], TIMED_GARDENS[3]]
    plan = trip(expert(days(first, TIMED_PALACE, located=points)), text)
    for one in (plan, revise_plan(plan.id, "we are 3 people", model="none").plan):
        places = [item.place for _, item in one.walk("fixed", "hotel")]
        assert [(place.lat, place.standing) for place in places] == [
            (40.05, "unverified"),
            (39.86, "unverified"),
        ]
        assert one.verdict.passed


def test_the_train_between_two_cities_does_not_bind_the_way_there():
    text = "4 days in Beijing then Xi'an from Guangzhou from 9 March 2027, by train. We like parks"
    flights = [{"number": number, "by": "flight"} for number in (0, 2)]
    plan = trip(expert(days(GARDEN_DAY, PALACE_DAY, journeys=flights)), text)
    assert [item.leg.mode for _, item in plan.walk("journey")] == ["flight", "train", "flight"]
    assert plan.verdict.passed and not any(unmet.wish == "transport" for unmet in plan.unmet)
