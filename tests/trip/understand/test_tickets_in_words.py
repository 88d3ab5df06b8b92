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


@pytest.mark.parametrize(
    ("text", "appointments"),
    [
        (
            "杭州3月26号到28号。27号下午要去参加朋友的婚礼，3点到晚上9点，在西子宾馆",
            [("2027-03-27", "15:00", "21:00", "西子宾馆", "")],
        ),
        (
            "上海4月12日到14日，13号上午9点半到12点在陆家嘴开会，晚上6点半和客户在外滩吃饭",
            [
                ("2027-04-13", "09:30", "12:00", "陆家嘴", ""),
                ("2027-04-13", "18:30", "20:00", "外滩", "dinner"),
            ],
        ),
        (
            "Shanghai 17-20 March. Meetings on Thursday and Friday until 5pm in Lujiazui.",
            [
                ("2027-03-18", "09:00", "17:00", "Lujiazui", ""),
                ("2027-03-19", "09:00", "17:00", "Lujiazui", ""),
            ],
        ),
        (
            "Paris for 4 days from May 6. Louvre tickets on May 7 at 10:30"
            " and dinner at Le Train Bleu on May 8 at 8.",
            [
                ("2027-05-07", "10:30", "12:30", "Louvre", ""),
                ("2027-05-08", "20:00", "21:30", "Le Train Bleu", "dinner"),
            ],
        ),
    ],
)
def test_an_appointment_may_be_told_over_several_clauses_or_share_one(text, appointments):
    assert read(text, w.Appointment, "date", "start", "end", "place", "meal")[1] == appointments


def test_a_stay_is_dated_by_a_range_or_by_its_check_out():
    text = "5 days in Kyoto from April 5. Hotel Kanra April 5-7,"
    text += " then the Ace Hotel, check in April 7, check out April 9"
    stays = read(text, w.BookedStay, "hotel", "date", "nights")[1]
    assert stays == [("Hotel Kanra", "2027-04-05", "2"), ("Ace Hotel", "2027-04-07", "2")]
