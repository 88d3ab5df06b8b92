"""Whole trips round bookings, on the shipped notes, judged by the checker and by the benchmark's judge."""

import datetime as dt
import json
from decimal import Decimal

import pytest

from benchmarks.fixed_things_judge import faults_of
from roadcrew.render.view.sections import budget_view
from roadcrew.render.view.words import ViewWords
from roadcrew.trip import plan_trip, revise_plan
from roadcrew.trip.brief import Brief, Traveller, party, request_of
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.check import check
from roadcrew.trip.plan.budget import over_budget
from roadcrew.world.cities import find_city
from roadcrew.world.clock import Clock
from roadcrew.world.money import Money

TODAY = dt.date(2027, 3, 1)
TABLE = """name,kind,lat,lon,price,tags
湖边青年旅舍,hotel,30.2600,120.1600,40,
湖滨饭店,hotel,30.2570,120.1620,520,
城站旅馆,hotel,30.2480,120.1780,180,
家常面馆,food,30.2560,120.1600,35,面馆
湖景大酒楼,food,30.2565,120.1590,160,杭帮菜
雷峰塔,sight,30.2338,120.1450,成人40元；学生20元；儿童免票,
"""


@pytest.fixture(autouse=True)
def notes(monkeypatch):
    monkeypatch.setenv("ROADCREW_NOTES", "on")


@pytest.fixture
def table(tmp_path):
    (tmp_path / "places.csv").write_text(TABLE, "utf-8")
    return [tmp_path / "places.csv"]


def april(day):
    return dt.date(2027, 4, day)


def planned(origin, cities, days, *wishes, language="en", travellers=(), data=()):
    brief = Brief(
        language=language,
        origin=origin and find_city(origin, language),
        destinations=tuple(find_city(name, language) for name in cities.split()),
        start=april(10),
        days=days,
        travellers=travellers or party(2),
        wishes=wishes,
    )
    plan = plan_trip(request_of(brief), data, "none", TODAY, offline=True)
    assert not plan.verdict.problems
    return plan


def is_kept(plan, kind, **labels):
    return faults_of(json.loads(plan.model_dump_json()), {"kind": kind, **labels}) == []


def train(number, origin, destination, day, departs, arrives=None, **more):
    ends = {"origin": origin, "destination": destination, "departs": departs, "arrives": arrives}
    return w.BookedJourney(mode="train", number=number, date=april(day), **ends, **more)


@pytest.mark.slow
def test_they_land_on_the_day_that_they_said_and_the_hotel_stays_in_its_city():
    plan = planned(
        "London",
        "Shanghai Suzhou Hangzhou",
        7,
        w.TimeWish(moment="arrival", at="07:55", terminal="Pudong Airport"),
        w.BookedStay(hotel="Fairmont Peace Hotel", city="Shanghai", nights=3),
        w.BookedJourney(mode="flight"),
        w.Cap(amount=Money.of(2000, "GBP")),
    )
    assert is_kept(plan, "journey", arrival_date="2027-04-10", arrives="07:55", to=["Pudong"])
    assert is_kept(plan, "stay", hotel=["Peace"], date="2027-04-10", nights=3)
    assert not is_kept(plan, "stay", hotel=["Peace"], date="2027-04-10", nights=2)
    assert [item.cost.paid for _, item in plan.walk("journey")] == [True, False, False, True]
    assert over_budget(plan) < 0


def test_two_hotels_in_one_city_are_the_travellers_own_entries():
    first, then = w.BookedStay(hotel="Hotel Granvia", nights=1), w.BookedStay(hotel="Ace Hotel")
    plan = planned(None, "Kyoto", 4, first, then)
    assert [item.place.name for _, item in plan.walk("hotel")] == ["Hotel Granvia", "Ace Hotel", "Ace Hotel"]
    assert plan.days[1].items[0].leg.end.name == "Ace Hotel"
    assert [wish.status for wish in plan.wishes] == ["met", "met"]
    assert [unmet.wish for unmet in plan.unmet if unmet.unverified] == ["Hotel Granvia", "Ace Hotel"]


@pytest.mark.parametrize(("departs", "arrives"), [("09:10", "10:05"), ("12:40", "13:35"), ("19:30", "20:25")])
def test_a_ticket_on_shares_its_day_between_the_two_cities(departs, arrives):
    ticket = train("G7311", "上海虹桥站", "杭州东站", 11, departs, arrives)
    plan = planned(None, "上海 杭州", 4, ticket, language="zh")
    labels = {
        "date": "2027-04-11",
        "departs": departs,
        "arrives": arrives,
        "from": ["虹桥"],
        "to": ["杭州东"],
    }
    assert is_kept(plan, "journey", **labels)
    assert not is_kept(plan, "journey", **labels | {"date": "2027-04-12"})
    kinds = [item.kind for item in plan.days[1].items]
    assert ("sight" in kinds[: kinds.index("journey")]) == (departs > "12:00")


def test_a_day_trip_by_ticket_keeps_its_hours_and_the_way_home():
    there = train("G7002", "上海站", "苏州站", 11, "08:30", "09:00")
    back = train("G7025", "苏州站", "上海站", 11, "18:00", "18:30")
    plan = planned("北京", "上海", 3, there, back, language="zh")
    assert [(i.start, i.end) for _, i in plan.walk("fixed")] == [("08:30", "18:00"), ("18:00", "18:30")]
    assert "北京" in plan.days[-1].items[-1].leg.end.name


def test_a_late_landing_sleeps_by_the_airport_unless_a_hotel_is_booked_which_then_is_warned_of():
    flight = w.BookedJourney(mode="flight", origin="ICN", destination="KIX", departs="21:20", arrives="23:10")
    plan = planned("Seoul", "Kyoto", 4, flight)
    assert ["Kansai" in item.place.name for _, item in plan.walk("hotel")] == [True, False, False]
    stay = w.BookedStay(hotel="Ryokan Sawaya", check_in_by="22:00", paid=True)
    plan = planned("Seoul", "Kyoto", 4, flight, stay)
    assert {item.place.name for _, item in plan.walk("hotel")} == {"Ryokan Sawaya"}
    assert any("check-in closes at 22:00" in warning for warning in plan.warnings)


def test_a_flight_home_in_the_small_hours_ends_the_last_day():
    home = w.BookedJourney(mode="flight", origin="BKK", destination="LHR", date=april(15), departs="01:30")
    plan = planned("London", "Bangkok", 5, home)
    assert is_kept(plan, "journey", date="2027-04-15", departs="01:30", to=["Heathrow"])


def test_a_trip_that_is_mostly_flying_says_so():
    (unmet,) = planned("Los Angeles", "Kyoto", 3).unmet
    assert "journeys take about" in unmet.reason


def test_the_checker_fails_a_plan_that_moves_a_ticket():
    plan = planned(
        "北京", "杭州", 3, train("G19", "北京南站", "杭州东站", 10, "08:00", "12:30"), language="zh"
    )
    first = plan.days[0]
    moved = first.but(items=(first.items[0].but(start=Clock("07:00"), end=Clock("11:30")), *first.items[1:]))
    assert 13 in {problem.rule for problem in check(plan.but(days=(moved, *plan.days[1:])), []).problems}


def test_what_is_paid_is_shown_apart_and_is_not_taken_from_the_budget():
    stay = w.BookedStay(hotel="Ace Hotel", paid=True, price=Money.of(90_000, "JPY"))
    plan = planned(None, "Kyoto", 3, stay, w.Cap(amount=Money.of(80_000, "JPY")))
    assert plan.paid == Money.of(90_000, "JPY")
    assert plan.total.amount > 90_000 and over_budget(plan) < 0
    assert "Already paid: JP¥90,000." in budget_view(plan, ViewWords(plan)).notes


def test_a_budget_may_leave_out_fares_and_hotels():
    cap = w.Cap(amount=Money.of(1200, "CNY"), excludes=("fares", "hotels"))
    plan = planned("北京", "杭州", 3, cap, language="zh")
    assert plan.total.amount > 3000
    assert (plan.wishes[0].status, plan.unmet) == ("met", ())


def test_a_night_and_a_meal_keep_to_their_caps_and_the_bed_is_in_the_advice(table):
    caps = [w.Cap(amount=Money.of(amount, "CNY"), per=per) for amount, per in ((300, "night"), (50, "meal"))]
    plan = planned(
        None,
        "杭州",
        2,
        *caps,
        w.RoomWish(bed="twin"),
        w.StyleWish(style="comfortable"),
        language="zh",
        data=table,
    )
    assert {item.place.name for _, item in plan.walk("hotel")} == {"城站旅馆"}
    assert max(item.cost.each for _, item in plan.walk("meal")) <= 50
    assert any("标间" in line for line in plan.book_ahead)


def test_children_and_students_pay_their_own_prices(table):
    family = (Traveller(), Traveller(student=True), Traveller.aged(4))
    plan = planned(None, "杭州", 1, w.VisitWish(place="雷峰塔"), language="zh", travellers=family, data=table)
    cost = next(item.cost for _, item in plan.walk("sight") if item.wish)
    assert (cost.amount, cost.reduced, cost.basis) == (60, (Decimal(20), Decimal(0)), "sourced")


def test_a_thrifty_student_gets_a_bunk_and_a_slow_train_only_if_allowed(table):
    budget, student = w.Cap(amount=Money.of(1000, "CNY")), (Traveller(student=True),)
    allowed = (w.RoomWish(category="hostel"), w.TransportWish(mode="train", slow=True))
    plan = planned("武汉", "杭州", 4, budget, *allowed, language="zh", travellers=student, data=table)
    assert {(i.place.name, i.cost.unit) for _, i in plan.walk("hotel")} == {("湖边青年旅舍", "person")}
    assert all(item.cost.amount < 130 for _, item in plan.walk("journey"))
    assert plan.total.amount <= 1000
    plan = planned("武汉", "杭州", 4, budget, language="zh", travellers=student, data=table)
    assert all(item.cost.unit == "room" for _, item in plan.walk("hotel"))
    assert all(item.cost.amount > 130 for _, item in plan.walk("journey"))


def test_a_ticket_for_an_hour_before_the_listed_opening_is_kept():
    ticket = w.Appointment(
        place="Shanghai Disneyland", date=april(11), start="07:30", end="09:30", ticket=True
    )
    plan = planned(None, "Shanghai", 3, ticket)
    assert is_kept(plan, "ticket", date="2027-04-11", start="07:30", place=["Disney"])


def test_a_ticket_for_a_closing_day_is_warned_of_and_not_used_on_another():
    ticket = w.Appointment(place="Yu Garden", date=april(12), start="14:00", end="16:00", ticket=True)
    plan = planned(None, "Shanghai", 4, ticket)
    [(day, item)] = [(day, i) for day, i in plan.walk("sight", "fixed") if i.place.name == "豫园"]
    assert (day.date, item.start) == (april(12), "14:00")
    assert "usually shut" in item.tips[0]


def test_a_booked_table_is_the_days_dinner_and_a_late_meeting_puts_off_the_train_home():
    table = w.Appointment(place="Lost Heaven", date=april(10), start="20:00", end="21:30", meal="dinner")
    meeting = w.Appointment(title="Board", date=april(11), start="16:00", end="19:30")
    plan = planned("Nanjing", "Shanghai", 2, table, meeting)
    assert [item.kind for item in plan.days[0].items if item.meal == "dinner"] == ["fixed"]
    assert is_kept(plan, "appointment", date="2027-04-11", start="16:00", end="19:30")


def test_they_come_the_day_before_a_meeting_that_no_morning_flight_reaches():
    plan = plan_trip(
        "4月15日到17日从北京去广州，15号9点到17点在琶洲开会", model="none", today=TODAY, offline=True
    )
    assert (plan.days[0].date, plan.days[-1].date) == (april(14), april(17))
    assert is_kept(plan, "appointment", date="2027-04-15", start="09:00", end="17:00")


def test_a_paid_stay_and_a_meeting_hold_through_revisions_and_the_meeting_can_be_moved():
    text = "Shanghai 10-13 April. Booked the Peace Hotel for 3 nights, paid ¥6000."
    text += " Meeting on the 11th 9am-12 in Lujiazui."
    plan = plan_trip(text, model="none", today=TODAY, offline=True)
    for comment in (
        "make day 3 more relaxed",
        "move the meeting to 10am",
        "It's 2 pm on day 2 and it's raining",
    ):
        plan = revise_plan(plan.id, comment, model="none").plan
        assert plan.verdict.passed
        assert [(item.cost.paid, item.cost.amount) for _, item in plan.walk("hotel")] == [(True, 2000)] * 3
    assert [(item.start, item.end) for _, item in plan.walk("fixed")] == [("10:00", "13:00")]


def test_a_small_child_rides_the_train_and_enters_free_and_an_older_one_rides_at_half_fare():
    family = (Traveller(), Traveller.aged(3), Traveller.aged(9))
    plan = planned("Shanghai", "Hangzhou", 2, travellers=family)
    fare = next(plan.walk("journey"))[1].cost
    assert fare.amount == fare.each * Decimal("1.5")
    assert all(0 in item.cost.reduced for _, item in plan.walk("sight") if item.cost.each)
    assert "Tickets go on sale on" in plan.book_ahead[0]
