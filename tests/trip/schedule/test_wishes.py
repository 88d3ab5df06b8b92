"""A brief's wishes about visits, meals and hours, on the notes of real cities."""

import datetime as dt

import pytest

from roadcrew.trip import plan_trip
from roadcrew.trip.brief import Brief, Traveller, party, request_of
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.schedule.weights import Weights
from roadcrew.world.categories import is_outdoor
from roadcrew.world.cities import find_city
from roadcrew.world.clock import Clock
from roadcrew.world.hours import dusk

TODAY, TUESDAY = dt.date(2027, 1, 1), dt.date(2027, 3, 9)


def trip(city, days, *wishes, start=TUESDAY, travellers=None, passes=True):
    brief = Brief(
        language="en",
        destinations=(find_city(city),),
        start=start,
        days=days,
        travellers=travellers or party(2),
        wishes=wishes,
    )
    plan = plan_trip(request_of(brief), model="none", today=TODAY, fresh=True)
    assert [finding.message for finding in plan.verdict.problems] == [] or not passes
    return plan


def visits(plan, name):
    return [(day, item) for day in plan.days for item in day.visits if name in item.place.names["en"]]


def statuses(plan):
    return {wish.status for wish in plan.wishes}


def test_a_first_visit_has_the_essentials_in_a_locals_order_and_the_wall_by_its_ride():
    plan = trip("Beijing", 4)
    ((day, _),) = visits(plan, "Forbidden City")
    assert [i.place.note.id for i in day.visits[:3]] == ["tiananmen", "forbidden_city", "jingshan"]
    ((day, wall),) = visits(plan, "Mutianyu")
    assert day.visits[0] == wall and wall.start < "11:00"
    assert day.items[0].leg.via[0] == wall.place.ride.en
    assert not plan.left_out and not visits(plan, "Badaling")


def test_what_shuts_on_mondays_is_not_planned_then_and_the_plan_says_so():
    plan = trip("Beijing", 1, w.VisitWish(place="National Museum"), start=dt.date(2027, 3, 8))
    assert not visits(plan, "National Museum") and "shut" in plan.unmet[0].reason
    assert ("Forbidden City", "shut") in [(one.name, one.cause) for one in plan.left_out]


def test_a_place_keeps_its_day_its_hour_and_its_turn():
    plan = trip(
        "Kyoto",
        3,
        w.VisitWish(place="Kinkaku-ji", day=3, at=Clock("15:00")),
        w.VisitWish(place="Nijo Castle", before="Kiyomizu-dera"),
    )
    ((day, pavilion),) = visits(plan, "Kinkaku-ji")
    assert (day.date, pavilion.start) == (TUESDAY + dt.timedelta(2), "15:00")
    castle, temple = (visits(plan, name)[0] for name in ("Nijo", "Kiyomizu-dera"))
    assert (castle[0].date, castle[1].start) < (temple[0].date, temple[1].start)
    assert statuses(plan) == {"met"}


def test_a_sight_is_seen_twice_at_dawn_and_at_night():
    wishes = (
        w.VisitWish(place="Fushimi Inari", part="dawn"),
        w.VisitWish(place="Fushimi Inari", part="night", again=True),
    )
    early, late = sorted(visits(trip("Kyoto", 3, *wishes), "Fushimi Inari"), key=lambda visit: visit[1].start)
    assert early[1].start < "07:00" and late[1].start.minutes >= dusk(late[0].date, late[0].city)


def test_a_theme_park_that_was_asked_for_runs_from_opening_to_the_fireworks():
    plan = trip("Shanghai", 3, w.VisitWish(place="Disneyland"), travellers=party(4, children=2))
    ((day, park),) = visits(plan, "Disney")
    assert park.start <= "09:15" and park.end >= "21:00"
    assert [item.place.name[:10] for item in day.items if item.meal] == ["Eat inside"] * 2
    assert sum(bool(item.cost.amount) for item in day.items if item.kind == "sight") == 1


def test_those_who_come_to_eat_get_breakfasts_snacks_both_dishes_and_one_show():
    dishes = w.EatWish(dish="火锅"), w.EatWish(dish="串串", meal="dinner", day=2)
    shows = w.VisitWish(category="show"), w.AvoidWish(category="show", at_most=1)
    plan = trip("Chengdu", 3, w.InterestWish(category="food_street"), *dishes, *shows)
    meals = [(day.date, item) for day, item in plan.walk("meal")]
    assert {"breakfast", "snack"} <= {item.meal for _, item in meals}
    assert any(item.wish == dishes[0].id for _, item in meals)
    assert [(date, i.meal) for date, i in meals if i.wish == dishes[1].id] == [
        (TUESDAY + dt.timedelta(1), "dinner")
    ]
    assert sum("show" in item.place.categories for _, item in plan.walk("sight")) == 1


def test_appointments_are_kept_with_the_way_there_and_no_sight_during_them():
    meeting = w.Appointment(
        day=1, start=Clock("09:00"), end=Clock("18:00"), title="Fair", place="Nijo Castle"
    )
    friend = w.Appointment(
        day=2, start=Clock("19:00"), end=Clock("21:00"), title="Friend", place="Kyoto Station"
    )
    plan = trip("Kyoto", 3, meeting, friend)
    fixed = [(day, item) for day, item in plan.walk("fixed")]
    assert [(item.title, item.start, item.end) for _, item in fixed] == [
        ("Fair · Nijo Castle", "09:00", "18:00"),
        ("Friend · Kyoto Station", "19:00", "21:00"),
    ]
    for day, item in fixed:
        way = day.items[day.items.index(item) - 1]
        assert way.leg.end.lat == item.place.lat and way.end < item.start
    assert all(item.start >= "18:00" for item in plan.days[0].visits)
    assert statuses(plan) == {"met"}


def test_an_appointment_that_no_source_locates_says_that_its_way_is_not_timed():
    plan = trip("Kyoto", 1, w.Appointment(start=Clock("10:00"), end=Clock("11:00"), place="Qzx Ltd"))
    ((_, item),) = plan.walk("fixed")
    assert "are not real" in item.tips[0] and item.place.standing == "unverified"


def test_a_nap_is_at_the_hotel_every_day_and_a_day_kept_free_has_no_sight():
    nap = w.FreeHours(start=Clock("13:00"), end=Clock("15:00"), at_hotel=True)
    plan = trip("Hangzhou", 3, nap)
    assert [(i.start, i.end, i.place.kind) for _, i in plan.walk("fixed")] == [
        ("13:00", "15:00", "hotel")
    ] * 3
    plan = trip("Hangzhou", 3, w.FreeHours(day=2, start=Clock("08:00"), end=Clock("18:00")))
    assert all(item.start >= "18:00" for item in plan.days[1].visits) and statuses(plan) == {"met"}


def test_those_who_walk_little_get_shorter_days_and_no_minor_climb():
    elders = (Traveller(group="senior", needs=("little_walking",)),) * 2
    gentle, usual = trip("Hangzhou", 4, travellers=elders), trip("Hangzhou", 4)
    assert len(list(gentle.walk("sight"))) < len(list(usual.walk("sight")))
    assert not any(item.place.note.strenuous for _, item in gentle.walk("sight"))
    assert max(item.leg.km for _, item in gentle.walk("transfer") if item.leg.mode == "walk") <= 1.5


def test_a_blossom_park_is_for_its_season_alone():
    flowers = w.InterestWish(category="flowers")
    assert visits(trip("Hangzhou", 4, flowers, start=dt.date(2027, 3, 23)), "Prince Bay")
    assert not visits(trip("Hangzhou", 4, flowers, start=dt.date(2027, 1, 12)), "Prince Bay")


def test_an_outdoor_day_has_an_indoor_sight_for_rain_that_the_plan_lacks():
    plan = trip("Hangzhou", 2)
    planned = {item.place.key for _, item in plan.walk("sight")}
    assert set(plan.if_wet) == {day.date for day in plan.days}
    assert not any(is_outdoor(place) or place.key in planned for place in plan.if_wet.values())


@pytest.mark.parametrize("weights", [{"ride": -1}, {"in_the_rain": 2}, {"flaw": 1}])
def test_weights_that_make_no_sense_are_refused(weights):
    with pytest.raises(ValueError, match=r"negative|share|rise"):
        Weights(**weights)
