"""Confirmations, and what a read-only link keeps to itself."""

TICKET = (
    "【铁路12306】订单E123456789，张小明您已购3月10日G7311次5车12F号，上海虹桥站8:05开。请尽快换取纸质车票。"
)
TALK = """BEGIN:VCALENDAR
VERSION:2.0
BEGIN:VEVENT
UID:1
SUMMARY:Tea lecture
DESCRIPTION:Booking reference: QX7K2P. Passenger: Ann Smithson
DTSTART;TZID=Asia/Tokyo:20270311T140000
DTEND;TZID=Asia/Tokyo:20270311T160000
END:VEVENT
END:VCALENDAR
"""


def confirm(client, chat, text, name=""):
    return client.outcome(client.post(f"{chat}/bookings", params={"name": name}, content=text).json())


def test_a_confirmation_is_shown_first_and_then_planned_round(client):
    chat = client.planned("2 days in Kyoto starting 10 March")
    read = confirm(client, chat, TALK, "talk.ics")
    assert (read["kind"], len(read["options"])) == ("question", 1) and "Tea lecture" in read["text"]
    stored = client.call("GET", chat)
    assert (stored["current"], stored["uploads"]) == (1, [])
    assert client.say(chat, "yes")["version"] == 2
    rows = client.call("GET", f"{chat}/versions/2")["view"]["days"][1]["rows"]
    assert [(row["name"], row["time"]) for row in rows if row["kind"] == "fixed"] == [
        ("Tea lecture", "14:00")
    ]


def test_a_confirmation_before_any_plan_is_kept_with_what_was_said(client):
    chat = client.open()
    client.say(chat, "两个人想去杭州")
    assert "G7311" in confirm(client, chat, TICKET)["text"]
    assert confirm(client, chat, "nothing of use")["kind"] == "refused"
    read = client.say(chat, "2")["understood"]
    assert (read["people"], read["days"], read["start"]) == (2, 2, "2027-03-10")
    assert any("G7311" in wish["label"] for wish in read["listed"])
    assert "E123456789" not in client.get(chat).text


def test_a_link_holds_no_reference_no_name_and_none_of_the_travellers_words(client):
    chat = client.open()
    confirm(client, chat, TALK, "talk.ics")
    done = client.say(chat, "2 days in Kyoto starting 10 March. Zanzibar Quux is picking us up")
    assert "Quux" in client.get(f"{chat}/versions/{done['version']}").text
    link = f"/api/shared/{client.call('PUT', f'{chat}/share')['share']}"
    for path in ("", "/files/md", "/files/html", "/files/ics", "/files/gpx"):
        shown = client.get(link + path).raise_for_status().text
        assert [secret for secret in ("QX7K2P", "Smithson", "Quux") if secret in shown] == [], path
