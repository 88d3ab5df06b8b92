"""Made-up confirmations in each format. The scripted model proves the checks, not how models read."""

import datetime as dt
import json
from email.message import EmailMessage

import pytest

from roadcrew import ScriptedModel
from roadcrew.errors import InputError
from roadcrew.trip import read_request
from roadcrew.trip.brief import Brief
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.understand.confirmations import LARGEST_BYTES, read_confirmations
from roadcrew.trip.understand.confirmations.pasted import split_pasted
from roadcrew.world.money import Money

TODAY = dt.date(2027, 3, 1)
SMS = "【铁路12306】订单EK48151623，李小明您已购3月16日G19次5车12A号,北京南站08:00开，杭州东站。检票口：8。"
FLIGHT = {
    "@type": "FlightReservation",
    "reservationNumber": "QW7Z2P",
    "underName": {"@type": "Person", "name": "Mira Okafor"},
    "totalPrice": "640.50",
    "priceCurrency": "GBP",
    "reservationFor": {
        "flightNumber": "169",
        "airline": {"iataCode": "BA"},
        "departureAirport": {"name": "Heathrow", "iataCode": "LHR"},
        "arrivalAirport": {"iataCode": "PVG"},
        "departureTime": "2027-04-09T12:25:00+01:00",
        "arrivalTime": "2027-04-09T23:55:00Z",
    },
}
LETTER = """Dear Mira Okafor,
Your booking reference: QW7Z2P
Hotel Granvia Kyoto
Arrival 12 April, departure 14 April. Total 48,000 JPY, paid.
Questions? mira@example.com"""


def page(*things):
    return f'<html><script type="application/ld+json">{json.dumps(things)}</script><p>Thanks</html>'


def calendar(*events):
    body = "".join(f"BEGIN:VEVENT\n{event}\nEND:VEVENT\n" for event in events)
    return f"BEGIN:VCALENDAR\nVERSION:2.0\n{body}END:VCALENDAR\n"


async def read(content, model=None, text=""):
    data = content.encode() if isinstance(content, str) else content
    return await read_confirmations([("file", data)], Brief(language="en"), TODAY, model, text)


def ticket(wish):
    return wish.number, str(wish.date), wish.departs, wish.arrives


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
async def test_a_railway_text_message_gives_the_train_and_nothing_private(encoding):
    confirmed = await read(SMS.encode(encoding))
    (train,) = confirmed.change.add
    assert ticket(train) == ("G19", "2027-03-16", "08:00", None)
    assert (train.origin, train.destination) == ("北京南站", "杭州东站")
    assert not any(secret in confirmed.model_dump_json() for secret in ("EK48151623", "李小明", "12A"))


async def test_a_railway_mail_adds_up_its_passengers_fares():
    line = "{}，2027年03月16日07:00开，北京西站-深圳北站，G71次列车，5车1{}号，二等座，票价944.5元。"
    (train,) = (await read("\n".join([line.format("张一", "A"), line.format("张二", "B")]))).change.add
    assert (train.destination, train.price) == ("深圳北站", Money.of(1889, "CNY"))


async def test_a_mail_gives_each_time_on_its_own_airports_clock():
    mail = EmailMessage()
    mail.set_content("See the other part.")
    mail.add_alternative(page(FLIGHT, FLIGHT), subtype="html", cte="base64")
    confirmed = await read(bytes(mail))
    (flight,) = confirmed.change.add
    assert ticket(flight) == ("BA169", "2027-04-09", "12:25", "31:55")
    assert flight.price == Money.of(640.5, "GBP")
    assert "07:55 (+1)" in confirmed.lines[0]
    assert not any(secret in confirmed.model_dump_json() for secret in ("QW7Z2P", "Okafor"))


async def test_microdata_gives_a_stay_by_night():
    (stay,) = (
        await read("""<div itemscope itemtype="https://schema.org/LodgingReservation">
        <div itemprop="reservationFor" itemscope><b itemprop="name">Hôtel du Nord</b>
        <span itemprop="address" itemscope><i itemprop="addressLocality">Paris</i></span></div>
        <meta itemprop="checkinDate" content="2027-05-01T15:00">
        <meta itemprop="checkoutDate" content="2027-05-04">""")
    ).change.add
    assert (stay.hotel, stay.city, stay.date, stay.nights) == (
        "Hôtel du Nord",
        "Paris",
        dt.date(2027, 5, 1),
        3,
    )


async def test_a_calendar_has_journeys_stays_and_meetings_and_a_change_of_planes_is_one_journey():
    confirmed = await read(
        calendar(
            "SUMMARY:Flight LH 901 LHR → FRA\nDTSTART:20270409T080000Z\nDTEND:20270409T093000Z",
            "SUMMARY:Flight LH 740 FRA → KIX\nDTSTART:20270409T120000Z\nDTEND:20270410T003000Z",
            "SUMMARY:Stay at Ace Hotel\nLOCATION:245 Kurumayacho\\, Kyoto\nDTSTART;VALUE=DATE:20270410\n"
            "DTEND;VALUE=DATE:20270413",
            "SUMMARY:Intro to Python with Mira Okafor\nATTENDEE;CN=Mira Okafor:mailto:m@example.com\n"
            "DTSTART:20270411T010000Z\nDTEND:20270411T030000Z",
            "SUMMARY:Dinner\nSTATUS:CANCELLED\nDTSTART:20270411T100000Z",
        ),
        text="4 days in Kyoto",
    )
    flight, stay, talk = confirmed.change.add
    assert ticket(flight) == ("LH901 + LH740", "2027-04-09", "09:00", "33:30")
    assert (stay.hotel, stay.city, stay.nights) == ("Ace Hotel", "Kyoto", 3)
    assert (talk.title, talk.start, talk.end) == ("Intro to Python with …", "10:00", "12:00")
    assert confirmed.lines[-1] == "Not used, since it is cancelled: Dinner."


async def test_the_printed_time_wins_over_a_senders_wrong_zone():
    event = "SUMMARY:Paris Nord -> London St Pancras\nDTSTART;TZID=Europe/Berlin:20270409T101000\n"
    event += "DTEND;TZID=Europe/Berlin:20270409T113000\nDESCRIPTION:Train: dep 10:10 arr 11:30"
    assert (await read(calendar(event))).change.add[0].arrives == "11:30"


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (SMS.replace("已购", "已退"), "cancelled"),
        (SMS.replace("3月16", "2月30"), "missing or unclear"),
        (page(FLIGHT | {"reservationStatus": "https://schema.org/ReservationCancelled"}), "cancelled"),
        (page({"@type": "FlightReservation", "reservationFor": 7}), "missing or unclear"),
        (calendar("SUMMARY:Talk\nDTSTART:20270411T010000Z"), "UTC"),
        (calendar("SUMMARY:Talk"), "missing or unclear"),
        (
            calendar("SUMMARY:Flight LHR → FRA\nDTSTART:20270409T080000Z\nDESCRIPTION:14:00 to 16:30"),
            "other times",
        ),
        (calendar("SUMMARY:Talk")[:-20], "damaged"),
        (calendar(*["SUMMARY:Talk"] * 61), "more than 60"),
        (LETTER, "without a capable model"),
        (b"", "no text"),
        (b"%PDF-1.7 and no more", "not a readable PDF"),
        pytest.param(b"x" * (LARGEST_BYTES + 1), "larger than 10 MB", id="large"),
    ],
    ids=lambda value: str(value)[-20:],
)
async def test_what_cannot_be_relied_on_is_refused_with_the_reason(content, why):
    with pytest.raises(InputError, match=why):
        await read(content)


async def test_a_model_is_sent_no_reference_or_name_and_what_it_makes_up_is_not_used():
    stay = {"hotel": "Hotel Granvia Kyoto", "check_in": "2027-04-12", "check_out": "2027-04-14"}
    invented = {"mode": "flight", "origin": "Kyoto", "date": "2027-04-14", "departs": "18:20"}
    model = ScriptedModel({"stays": [stay | {"price": "48000 JPY", "paid": True}], "journeys": [invented]})
    confirmed = await read(LETTER, model)
    price = Money.of(48000, "JPY")
    assert confirmed.change.add == (
        w.BookedStay(hotel=stay["hotel"], date=dt.date(2027, 4, 12), nights=2, paid=True, price=price),
    )
    assert confirmed.lines[-1].startswith("Not used")
    assert not any(secret in str(model.requests) for secret in ("QW7Z2P", "Okafor", "mira@"))


@pytest.mark.parametrize(
    ("message", "own", "count"),
    [
        (f"去杭州玩3天 {SMS}我想看西湖", "去杭州玩3天 我想看西湖", 1),
        (f"3 days in Kyoto\n{LETTER}\n\nWe love gardens.", "3 days in Kyoto\n\nWe love gardens.", 1),
        ("Kyoto, flight BA5 booked, ref QW7Z2P, 3 days", "Kyoto, flight BA5 booked, ref …, 3 days", 0),
        (
            "Kyoto\n- 3 days\n- ref QW7Z2P\n- vegan\n- gardens\n- tea",
            "Kyoto\n- 3 days\n- ref …\n- vegan\n- gardens\n- tea",
            0,
        ),
        ("已订3月16日G19次，北京南站08:00开，玩3天", "已订3月16日G19次，北京南站08:00开，玩3天", 0),
    ],
)
def test_the_travellers_own_words_are_told_from_what_is_pasted(message, own, count):
    kept, pasted = split_pasted(message)
    assert (kept, len(pasted)) == (own, count)


def test_pasted_tickets_give_the_origin_the_route_and_the_dates():
    back = "【铁路12306】订单EK48151624，李小明您已购3月19日G40次2车1F号,杭州东站17:10开，检票口：3。"
    request = read_request(f"两个人，想吃本地菜\n{SMS}\n{back}", TODAY)
    assert (request.origin.name, [city.name for city in request.destinations]) == ("北京", ["杭州"])
    assert (request.start, request.days, request.people) == (dt.date(2027, 3, 16), 4, 2)
    assert not any(secret in request.model_dump_json() for secret in ("EK4815", "李小明"))
