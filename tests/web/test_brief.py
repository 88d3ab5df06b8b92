"""Nothing that was said is lost, before there is a plan or after."""

import datetime as dt

import pytest

from roadcrew.trip.order import Order
from roadcrew.trip.plan import Settings
from roadcrew.web.configuration import ModelChoice
from roadcrew.web.jobs import JobStore, Outcome
from roadcrew.web.jobs.arguments import Planning

TODAY = dt.date(2027, 3, 1)


def labels(read):
    return " | ".join(wish["label"] for wish in read["listed"])


def ended_unread(store, chat, text, kind, goes_on):
    """A turn that left no brief: one that was stopped in time, or one of the first release."""
    jobs, id = JobStore(store), chat.rpartition("/")[2]
    order = Order(plan_id=id, text=text, settings=Settings(today=TODAY, offline=True))
    arguments = Planning(order=order, goes_on=goes_on).model_dump(mode="json")
    job = jobs.add("local", id, "trip", arguments, ModelChoice(), text)
    jobs.end(job, Outcome(kind=kind))
    return job


@pytest.mark.parametrize(
    ("request_", "answer"),
    [
        ("1 day in Hangzou for two, 5000 yuan", "yes"),
        ("1 day in Hangzou for two, 5000 yuan", "1"),
        ("1 day in Hangzhou on 3 May 2026 for two, 5000 yuan", "3 May 2027"),
        ("45 days in Hangzhou for two, 5000 yuan", "1"),
    ],
)
def test_a_question_or_a_refusal_loses_nothing(client, request_, answer):
    chat = client.open()
    assert client.say(chat, request_)["kind"] in ("question", "refused")
    read = client.say(chat, answer)["understood"]
    assert (read["destinations"], read["days"], read["people"]) == (["Hangzhou"], 1, 2)
    assert float(read["budget"]["amount"]) == 5000


def test_messages_that_were_stopped_before_they_were_read_still_count(client, store):
    chat = client.open()
    client.say(chat, "I want to see Kyoto")
    ended_unread(store, chat, "we are 3 people", "cancelled", goes_on=True)
    stopped = ended_unread(store, chat, "we're vegetarian", "cancelled", goes_on=True)
    assert client.do(f"/api/jobs/{stopped.id}/repeat")["kind"] == "question"
    assert client.say(chat, "1")["version"] == 1
    brief = client.call("GET", f"{chat}/versions/1/files/json")["brief"]
    assert "\n".join(brief["said"]) == "I want to see Kyoto\nwe are 3 people\nwe're vegetarian\n1"
    assert (len(brief["travellers"]), [wish["type"] for wish in brief["wishes"]]) == (3, ["diet"])


def test_a_stop_while_the_crew_works_keeps_the_brief(client, held_model):
    client.call("PUT", "/api/settings", **held_model.settings)
    chat = client.open()
    turn = client.call("POST", f"{chat}/messages", text="1 day in Kyoto for two")
    assert held_model.is_held.wait(120)
    client.call("POST", f"/api/jobs/{turn['id']}/cancel")
    assert client.outcome(turn)["understood"]["people"] == 2
    client.call("PUT", "/api/settings", model="none")
    done = client.say(chat, "we love gardens")
    assert (done["version"], done["understood"]["people"], done["understood"]["interests"]) == (
        1,
        2,
        ["garden"],
    )


def test_a_question_that_the_first_release_asked_can_be_answered(client, store):
    chat = client.open()
    ended_unread(store, chat, "a trip for two", "question", goes_on=False)
    ended_unread(store, chat, "a trip for two\nKyoto", "question", goes_on=False)
    read = client.say(chat, "1")["understood"]
    assert (read["destinations"], read["days"], read["people"]) == (["Kyoto"], 1, 2)


def test_a_wish_is_reworded_and_removed_before_there_is_a_plan(client):
    chat = client.open()
    wishes = client.say(chat, "Kyoto, we love temples, budget 500 euros")["understood"]["listed"]
    ids = {"500" in wish["label"]: wish["id"] for wish in wishes}
    read = client.do(f"{chat}/corrections", drop=[ids[False]], text="we love gardens")["understood"]
    assert (read["interests"], read["budget"]["currency"]) == (["garden"], "EUR")
    assert client.do(f"{chat}/corrections", drop=[ids[True]])["understood"]["budget"] is None


def test_the_form_and_planning_again_keep_what_was_said_and_locked(client):
    chat = client.planned("2 days in Kyoto")
    client.say(chat, "we are 3 people")
    version = client.say(chat, "we're vegetarian")["version"]
    kept = client.sights(chat)[-1]
    client.do(f"{chat}/revisions", version=version, edits=[{"op": "lock", "item": kept["id"]}])
    for fields in ({"origin": "Osaka"}, {}):
        done = client.do(f"{chat}/corrections", fields=fields)
        read = done["understood"]
        assert (read["origin"], read["people"]) == ("Osaka", 3) and "vegetarian" in labels(read).lower()
        stops = client.call("GET", f"{chat}/versions/{done['version']}")["stops"]
        assert [row["name"] for row in client.sights(chat) if stops[row["id"]]["locked"]] == [kept["name"]]


def test_a_question_is_answered_and_makes_no_version(client):
    chat = client.planned("1 day in Kyoto")
    answer = client.say(chat, "how much does it cost in total?")
    assert (answer["kind"], answer["version"]) == ("answer", None) and any(map(str.isdigit, answer["text"]))
    assert len(client.call("GET", chat)["versions"]) == 1


def test_undo_after_a_change_of_city_restores_the_title(client):
    chat = client.planned("1 day in Kyoto")
    title = client.call("GET", chat)["title"]
    assert "Hangzhou" in client.do(f"{chat}/corrections", fields={"destinations": ["Hangzhou"]})["title"]
    assert client.call("POST", f"{chat}/undo", version=2)["title"] == title
    assert "Hangzhou" in client.call("POST", f"{chat}/restore", version=2)["title"]
    assert client.say(chat, "undo that")["version"] == 1
    assert client.call("GET", chat)["title"] == title
