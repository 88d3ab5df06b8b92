import pytest

from roadcrew.trip import plan_trip
from tests.support.small_town import write_table


def test_a_vague_request_is_completed_over_several_turns(client):
    chat = client.open()
    assert client.say(chat, "我想出去玩")["kind"] == "question"
    asked = client.say(chat, "杭州")
    assert (asked["kind"], asked["understood"]["destinations"]) == ("question", ["杭州"])
    assert client.say(chat, "400天")["kind"] == "refused"
    done = client.say(chat, "2天")
    assert (done["version"], done["understood"]["days"]) == (1, 2)
    assert [one["title"] for one in client.call("GET", "/api/conversations")] == [done["title"]]


def test_a_corrected_field_answers_the_question(client):
    chat = client.open()
    client.say(chat, "I want to see Kyoto")
    done = client.do(f"{chat}/corrections", fields={"days": 1, "people": 3, "children": 1})
    assert done["version"] == 1
    assert [done["understood"][name] for name in ("days", "people", "children")] == [1, 3, 1]


def test_planning_anew_is_a_version_that_keeps_earlier_corrections_and_can_be_undone(client):
    chat = client.planned()
    assert client.do(f"{chat}/corrections", fields={"days": 1})["version"] == 2
    anew = client.do(f"{chat}/corrections", fields={"destinations": ["Hangzhou"]})
    assert (anew["version"], anew["understood"]["destinations"], anew["understood"]["days"]) == (
        3,
        ["Hangzhou"],
        1,
    )
    assert client.call("POST", f"{chat}/undo", version=3)["current"] == 2
    assert len(client.call("GET", "/api/conversations")) == 1


def test_a_correction_that_was_undone_does_not_come_back_with_the_next(client):
    chat = client.planned("1 day in Kyoto")
    client.do(f"{chat}/corrections", fields={"destinations": ["Hangzhou"]})
    client.call("POST", f"{chat}/undo", version=2)
    read = client.do(f"{chat}/corrections", fields={"people": 2})["understood"]
    assert (read["destinations"], read["people"]) == (["Kyoto"], 2)


def test_planning_anew_keeps_a_place_that_a_comment_added(client):
    chat = client.planned("1 day in Kyoto")
    if client.say(chat, "add Ryoan-ji")["options"]:  # Something has to give way.
        client.say(chat, "1")
    client.do(f"{chat}/corrections", fields={})
    client.do(f"{chat}/corrections", fields={"people": 2})
    assert "Ryoan-ji" in [row["name"] for row in client.sights(chat)]


def test_planning_anew_on_a_later_day_keeps_the_dates(serving, client_for):
    with serving(today=None) as url:
        client = client_for(url)
        chat = client.open()
        first = client.do(f"{chat}/messages", text="1 day in Kyoto in two weeks", today="2027-03-01")
        anew = client.do(f"{chat}/corrections", fields={"people": 2}, today="2027-03-04")
    assert anew["understood"]["start"] == first["understood"]["start"]


def test_the_home_city_and_currency_stand_in_where_a_request_names_none(client):
    client.call("PUT", "/api/preferences", home="Osaka", currency="eur")
    read = client.say(client.open(), "1 day in Kyoto, budget 500")["understood"]
    assert (read["origin"], read["budget"]["currency"]) == ("Osaka", "EUR")
    assert client.put("/api/preferences", json={"currency": "QQQ"}).status_code == 400


def test_history_is_searched_renamed_and_deleted(client, store):
    chat = client.planned("1 day in Kyoto, 100% temples")
    client.call("PATCH", chat, title="Spring")
    client.say(chat, f"remove {client.sights(chat)[0]['name']}")
    found = {
        words: client.get("/api/conversations", params={"search": words}).json()
        for words in ("SPR", "100%", "1%y")
    }
    assert {words: [one["title"] for one in found[words]] for words in found} == {
        "SPR": ["Spring"],
        "100%": ["Spring"],
        "1%y": [],
    }
    client.call("DELETE", chat)
    with store.reading() as connection:
        tables = ("conversations", "jobs", "job_events", "plans", "plan_versions", "renditions", "runs")
        assert not any(connection.exec_driver_sql(f"SELECT count(*) FROM {name}").scalar() for name in tables)


def test_a_trip_planned_from_the_command_line_is_in_the_history(client):
    plan = plan_trip("1 day in Kyoto", model="none")
    assert [one["id"] for one in client.call("GET", "/api/conversations")] == [plan.id]
    assert client.sights(f"/api/conversations/{plan.id}")


def test_an_uploaded_table_is_planned_from_and_revised_from(client, tmp_path):
    chat, table = client.open(), write_table(tmp_path / "town.csv").read_bytes()
    kept = client.post(
        f"{chat}/uploads", params={"kind": "places", "name": "../../town.csv"}, content=table
    ).json()
    assert kept["name"] == "town.csv"
    client.say(chat, "1 day in Hangzhou")
    first = client.sights(chat)[0]
    assert "town.csv" in first["sources"][0]["text"]
    other = client.call("GET", f"{chat}/items/{first['id']}/alternatives")[0]
    client.do(
        f"{chat}/revisions", version=1, edits=[{"op": "replace", "item": first["id"], "place": other["name"]}]
    )
    assert other["name"] in [row["local_name"] for row in client.sights(chat)]
    assert client.delete(f"{chat}/uploads/{kept['id']}").status_code == 409


def test_uploaded_notes_become_must_sees(client):
    chat = client.open()
    client.post(f"{chat}/uploads", params={"kind": "notes", "name": "n.txt"}, content="We loved Nijo Castle.")
    client.say(chat, "1 day in Kyoto")
    assert "Nijo Castle" in [row["name"] for row in client.sights(chat)]


@pytest.mark.parametrize(
    ("kind", "name", "content"),
    [
        ("places", "a.csv", b"one,two\n1,2\n"),
        ("places", "a.xlsx", b"PK\x03\x04"),
        ("notes", "a.txt", b"\xff\xfe\0"),
        ("notes", "..", b""),
    ],
)
def test_an_unusable_upload_is_refused_with_no_path_and_not_kept(client, kind, name, content):
    chat = client.open()
    response = client.post(f"{chat}/uploads", params={"kind": kind, "name": name}, content=content)
    assert response.status_code == 400
    assert "roadcrew-" not in response.json()["error"]
    assert client.call("GET", chat)["uploads"] == []


@pytest.mark.parametrize(
    ("query", "city", "days", "is_open"),
    [
        ("我想去北京玩", "北京", None, True),
        ("从上海去杭州玩一周", "杭州", 7, False),
        ("先去北京玩3天，再去西安玩2天", "北京", 3, False),
        ("a week in Paris", "Paris", 7, False),
        ("去北京玩400天", "北京", None, True),
        ("我想玩3天", None, 3, True),
        ("hello", None, None, True),
    ],
)
def test_the_city_and_days_are_extracted(client, query, city, days, is_open):
    found = client.call("POST", "/extract_travel_info", query=query)
    response = found.pop("response")
    assert found == {"city": city, "days": days, "need_more_info": is_open, "query": query}
    assert response and response.isascii() == query.isascii()


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{}", "query"),
        ('{"query": " "}', "empty"),
        ('{"query": 3}', "string"),
        ("[]", "JSON object"),
        ("{", "JSON object"),
        ("", "JSON object"),
    ],
)
def test_extracting_with_no_query_is_a_400_that_names_the_cause(client, body, cause):
    response = client.post("/extract_travel_info", content=body, headers={"content-type": "application/json"})
    assert (response.status_code, list(response.json())) == (400, ["error"])
    assert cause in response.json()["error"]


def test_json_sent_as_a_form_is_told_which_header_it_lacks(client):
    assert "Content-Type" in client.post("/extract_travel_info", data={"query": "Paris"}).json()["error"]


def test_a_table_in_another_encoding_is_refused_in_the_pages_words(client):
    table = "名称,类型,纬度,经度\n茶园,景点,30.25,120.13\n".encode("gbk")
    refusal = client.post(f"{client.open()}/uploads?kind=places&name=a.csv", content=table).json()["error"]
    assert refusal.startswith("a.csv is not UTF-8 text") and "--" not in refusal
