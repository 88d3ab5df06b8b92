import datetime as dt

import pytest

from roadcrew.trip import read_request
from roadcrew.trip.brief import wishes as w

TODAY = dt.date(2027, 3, 1)


def read(text, kind, *fields):
    request = read_request(text, TODAY)
    assert not (request.doubts or request.other_wishes)
    found = (wish for wish in request.wishes if isinstance(wish, kind))
    return request, [tuple(str(getattr(wish, name) or "") for name in fields) for wish in found]


@pytest.mark.parametrize(
    ("text", "outline", "tickets"),
    [
        (
            "4月3日去杭州，已经买了G7611次，南京南站8:12开，9:40到杭州东；回程5号晚上19:05杭州东出发",
            ("南京", "杭州", 3, 3),
            [("G7611", "南京南站", "杭州东", "08:12", "09:40"), ("", "杭州东", "", "19:05", "")],
        ),
        (
            "Tokyo and Kyoto. Flight UA837 leaves SFO at 11:30 on 3 April and lands at Narita at 15:10 "
            "the next day. We fly home from Kansai on 11 April at 16:50. Keep the afternoon of 6 April free.",
            ("San Francisco", "Tokyo Kyoto", 3, 9),
            [("UA837", "SFO", "Narita", "11:30", "39:10"), ("", "Kansai", "", "16:50", "")],
        ),
        (
            "5 days in New York from 3 April, flight BA 117 Heathrow to JFK 08:25-11:05, booked",
            ("London", "New York", 3, 5),
            [("BA117", "Heathrow", "JFK", "08:25", "11:05")],
        ),
    ],
)
def test_a_ticket_is_read_across_its_clauses_and_frames_the_trip(text, outline, tickets):
    request, found = read(text, w.BookedJourney, "number", "origin", "destination", "departs", "arrives")
    route = " ".join(city.name for city in request.destinations)
    assert ((request.origin.name, route, request.start.day, request.days), found) == (outline, tickets)


@pytest.mark.parametrize(
    ("text", "stays"),
    [
        (
            "北京4天，前两晚住王府井希尔顿酒店，最后一晚住首都机场朗豪酒店",
            [("王府井希尔顿酒店", "", "2", "", ""), ("首都机场朗豪酒店", "3", "1", "", "")],
        ),
        (
            "5 days in New York. First two nights at the Ace Hotel, then the Plaza Hotel.",
            [("Ace Hotel", "", "2", "", ""), ("Plaza Hotel", "", "", "", "")],
        ),
        (
            "3 days in Rome. Staying at Hotel Artemide, already paid. Check-in closes at 10.30pm",
            [("Hotel Artemide", "", "", "True", "22:30")],
        ),
    ],
)
def test_stays_have_their_nights_and_their_details(text, stays):
    assert read(text, w.BookedStay, "hotel", "day", "nights", "paid", "check_in_by")[1] == stays
