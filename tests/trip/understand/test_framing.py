import datetime as dt

import pytest

from roadcrew.trip.brief import Brief
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.understand.framing import framed
from roadcrew.world.cities import find_city

TODAY = dt.date(2027, 3, 1)


def april(day):
    return dt.date(2027, 4, day)


def flight(origin, destination, day, departs, arrives=None):
    ends = {"origin": origin, "destination": destination}
    return w.BookedJourney(mode="flight", date=april(day), departs=departs, arrives=arrives, **ends)


def frame(*wishes, origin=None, to=(), **outline):
    cities = {"origin": origin and find_city(origin), "destinations": tuple(map(find_city, to))}
    brief = framed(Brief(language="en", wishes=wishes, **cities, **outline), TODAY)
    assert framed(brief, TODAY) == brief
    return brief


def outline(brief):
    return brief.origin.name, [city.name for city in brief.destinations], brief.start, brief.days


def test_an_open_jaw_gives_both_cities():
    brief = frame(flight("LHR", "PVG", 9, "12:25", "07:55"), flight("PEK", "LHR", 17, "11:00"))
    assert outline(brief) == ("London", ["Shanghai", "Beijing"], april(9), 9)


def test_the_town_of_the_hotel_counts_before_the_town_of_the_airport():
    stay = w.BookedStay(hotel="Ace Hotel", city="Kyoto", date=april(9), nights=3)
    brief = frame(flight("ICN", "KIX", 9, "09:00", "10:50"), stay, flight("KIX", "ICN", 12, "18:00"))
    assert outline(brief) == ("Seoul", ["Kyoto"], april(9), 4)


def test_a_flight_home_in_the_small_hours_belongs_to_the_day_before():
    brief = frame(flight("BKK", "LHR", 14, "01:30"), to=["Bangkok"], days=4)
    assert outline(brief) == ("London", ["Bangkok"], april(10), 4)


def test_a_ticket_overrules_a_stated_date_and_says_so():
    brief = frame(flight("ICN", "KIX", 20, "09:00"), to=["Kyoto"], start=april(9), days=3)
    assert outline(brief) == ("Seoul", ["Kyoto"], april(20), 3)
    assert "20 April" in brief.assumptions["start"]


@pytest.mark.parametrize(
    "landing", [w.TimeWish(moment="arrival", at="07:55"), w.BookedJourney(arrives="07:55", date=april(10))]
)
def test_landing_in_the_morning_means_leaving_the_day_before(landing):
    visit = w.VisitWish(place="Yu Garden", day=2)
    brief = frame(landing, visit, origin="London", to=["Shanghai"], start=april(10), days=5)
    assert (brief.start, brief.days, brief.wishes[1].falls_on(brief.start)) == (april(9), 6, april(11))
