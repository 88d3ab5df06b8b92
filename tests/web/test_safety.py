import json
import stat
from pathlib import Path

import pytest

from roadcrew import settings
from roadcrew.web.conversations import Conversations
from roadcrew.web.keys import keys_file
from roadcrew.web.limits import LIMITS
from tests.support.model_server import Fails, ModelServer
from tests.support.processes import Command

KEY = "made-up-key-0123456789"
OPEN_ROUTES = {"sign_in", "sign_out", "read_shared", "download_shared"}
AS_JSON = {"content-type": "application/json"}


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "other.example"},
        {"host": "127.0.0.1.other.example"},
        {"host": "[::1"},
        {"origin": "https://other.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(client, url, headers):
    assert client.get("/api/session", headers={"origin": url}).status_code == 200
    assert client.get("/api/session", headers=headers).status_code == 403


def routes(client, **ids):
    for path, methods in client.get("/api/openapi.json").json()["paths"].items():
        for method, operation in methods.items():
            filled = path.format(
                day=1,
                **{
                    "id": "x",
                    "version": 1,
                    "page": 1,
                    "format": "md",
                    "item": "s1",
                    "upload": "x",
                    "secret": "x",
                    **ids,
                },
            )
            yield operation["operationId"], method, filled


def test_every_route_needs_a_token_but_signing_in_and_shared_links(users):
    _, _, stranger = users
    let_in = {
        name
        for name, method, path in routes(stranger)
        if path != "/healthz" and stranger.request(method, path, json={}).status_code != 401
    }
    assert let_in == OPEN_ROUTES


def test_nothing_of_one_users_exists_for_another(users):
    ana, bo, _ = users
    chat = ana.planned("1 day in Kyoto")
    before = ana.call("GET", chat)
    mark = {"shape": "click", "page": 1, "points": [[1, 1]]}
    bodies = {
        "rename_conversation": {"title": "x"},
        "say": {"text": "x"},
        "correct": {"fields": {}},
        "try_mark": mark,
        "plan_lunches": {"near": "x"},
        "restore_story": {"version": "x"},
    }
    theirs = [
        route
        for route in routes(bo, id=before["id"])
        if before["id"] in route[2] and "/jobs/" not in route[2]
    ]
    theirs += [route for route in routes(bo, id=before["turns"][0]["id"]) if "/jobs/" in route[2]]
    statuses = {
        name: bo.request(
            method, f"{path}?kind=notes&name=n", json=bodies.get(name, {"version": 1})
        ).status_code
        for name, method, path in theirs
    }
    assert len(statuses) > 20 and set(statuses.values()) == {404}, statuses
    assert bo.call("GET", "/api/conversations") == []
    assert ana.call("GET", chat) == before


def test_only_the_owner_sees_or_changes_the_settings(users):
    ana, bo, _ = users
    for _, method, path in (route for route in routes(bo) if route[2].startswith("/api/settings")):
        body = {"contact": ""} if path.endswith("contact") else {"model": "none"}
        assert bo.request(method, path, json=body).status_code == 403
        assert ana.request(method, path, json=body).status_code == 200
    bo.call("PUT", "/api/preferences", language="zh")
    assert ana.call("GET", "/api/session")["preferences"]["language"] == ""


def test_a_link_shows_the_guide_until_it_is_withdrawn(users):
    ana, _, stranger = users
    chat = ana.planned("1 day in Kyoto")
    link = f"/api/shared/{ana.call('PUT', f'{chat}/share')['share']}"
    assert "Kyoto" in stranger.call("GET", link)["view"]["title"]
    ana.call("DELETE", f"{chat}/share")
    ana.call("PUT", f"{chat}/share")
    assert stranger.get(link).status_code == stranger.get(f"{link}/files/pdf").status_code == 404


def test_a_key_reaches_the_model_and_its_own_file_and_nowhere_else(client):
    with ModelServer(respond=Fails(401, f"{KEY} is not a valid key")) as model:
        chosen = {"model": "openai/test", "base_url": model.url}
        answers = [
            client.put("/api/settings", json={**chosen, "key": KEY}),
            client.put("/api/settings", json={**chosen, "key": f"{KEY} é"}),
            client.post("/api/settings/test-model", json=chosen),
        ]
        turn = client.call("POST", f"{client.open('story')}/messages", text="A fox learns to swim")
        events = list(client.events(turn))
    assert (
        answers[0].json()["has_key"] and answers[2].json()["status"] == events[-1]["data"]["kind"] == "failed"
    )
    assert {headers["authorization"] for headers in model.headers} == {f"Bearer {KEY}"}
    assert KEY not in json.dumps([events, *(answer.text for answer in answers)])
    assert [path for path in settings.home().rglob("*.*") if KEY.encode() in path.read_bytes()] == [
        keys_file()
    ]
    assert stat.S_IMODE(keys_file().stat().st_mode) == 0o600
    assert not client.call("PUT", "/api/settings", **chosen, key="")["has_key"]


@pytest.mark.parametrize(
    "model", ["local//srv/weights", "local/../weights", "local/~/weights", "local/src/roadcrew"]
)
def test_no_setting_names_a_file_on_the_server(client, monkeypatch, model):
    monkeypatch.chdir(Path(__file__).parents[2])
    assert client.put("/api/settings", json={"model": model}).status_code == 400


def test_whatever_is_past_a_limit_is_refused_with_the_limit(client):
    chat = client.open()
    refusals = {
        "1 MB": client.post(f"{chat}/messages", content=b" " * (LIMITS.body_bytes + 1), headers=AS_JSON),
        "20 MB": client.post(f"{chat}/uploads?kind=notes&name=a", content=b" " * (LIMITS.upload_bytes + 1)),
        "5,000": client.post(f"{chat}/messages", json={"text": "x" * (LIMITS.message_characters + 1)}),
        "30": client.post(f"{chat}/corrections", json={"fields": {"days": LIMITS.trip_days + 1}}),
        "8 deep": client.post(f"{chat}/messages", json={"text": json.loads("[" * 50 + "]" * 50)}),
    }
    for limit, response in refusals.items():
        assert response.is_client_error and limit in response.text
        assert "error" in response.json()


@pytest.mark.parametrize(
    "body",
    [r'{"text": "a\u0000"}', r'{"text": "\ud800"}', r'{"\ud800": 1}', "[" * 100_000],
    ids=lambda body: body[:20],
)
def test_a_body_that_cannot_be_stored_is_a_400(client, body):
    assert client.post(f"{client.open()}/messages", content=body, headers=AS_JSON).status_code == 400


def test_an_unforeseen_error_is_answered_in_json_with_none_of_its_details(client, monkeypatch):
    monkeypatch.setattr(Conversations, "search", lambda *_: {}["/srv/private"])
    response = client.get("/api/conversations")
    assert response.status_code == 500
    assert "log" in response.json()["error"] and "private" not in response.text


def test_serve_obeys_the_tokens_that_the_command_makes_and_revokes(client_for):
    with (
        Command("token", "add", "ana") as adding,
        Command("serve", "--port=0", "--name=trips.example", "--model=none") as serving,
    ):
        ana = client_for(serving.url, adding.says(r"rc_\S+")[0])
        assert client_for(serving.url).get("/api/session").status_code == 401
        assert ana.get("/api/session", headers={"host": "trips.example"}).status_code == 200
        assert ana.sights(ana.planned("1 day in Kyoto"))
        with Command("token", "revoke", "ana") as revoking:
            assert revoking.process.wait() == 0
        assert ana.get("/api/session").status_code == 401
