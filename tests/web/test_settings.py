"""Keys, settings, tokens and refusals."""

import pytest

from roadcrew.web import configuration
from roadcrew.web.accounts import issue_token, revoke_token, user_of
from roadcrew.web.configuration import ModelChoice, ServerSettings
from roadcrew.web.keys import save_key, saved_keys
from tests.support.model_server import ModelServer


@pytest.fixture
def servers():
    with ModelServer(respond=lambda _: "OK") as first, ModelServer(respond=lambda _: "OK") as second:
        yield first, second


def key_sent(client, server, provider="openai", **form):
    trial = client.call(
        "POST", "/api/settings/test-model", model=f"{provider}/m", base_url=server.url, **form
    )
    assert trial["status"] == "ok", trial
    return server.headers[-1].get("authorization", "").removeprefix("Bearer ")


def save(client, server, provider="openai", **form):
    return client.call("PUT", "/api/settings", model=f"{provider}/m", base_url=server.url, **form)


@pytest.mark.parametrize("provider", ["openai", "ollama"])
def test_a_saved_key_goes_only_to_the_address_that_it_was_saved_for(client, servers, provider):
    first, second = servers
    assert save(client, first, provider, key="first-key")["has_key"]
    assert key_sent(client, second, provider) == ""
    assert not save(client, second, provider)["has_key"]
    save(client, second, provider, key="second-key")
    assert [key_sent(client, one, provider) for one in servers] == ["first-key", "second-key"]
    assert key_sent(client, first, provider, key="") == ""


def test_the_environments_key_goes_only_to_the_environments_address(client, servers, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "own-key")
    assert key_sent(client, servers[1]) == ""
    monkeypatch.setenv("OPENAI_BASE_URL", servers[0].url)
    assert [key_sent(client, one) for one in servers] == ["own-key", ""]


def test_keys_that_the_first_release_saved_by_provider_get_an_address(serving, store, client_for, servers):
    in_use = ModelChoice(name="openai/m", base_url=servers[0].url)
    configuration.save(store, configuration.SERVER, ServerSettings(model=in_use))
    save_key("OPENAI_API_KEY", "old-key")
    save_key("GROQ_API_KEY", "other-key")
    with serving() as url:
        assert [key_sent(client_for(url), one) for one in servers] == ["old-key", ""]
    assert ModelChoice(name="groq/m").saved_key == "other-key"
    assert len(saved_keys()) == 2


def test_an_empty_reply_fails_the_test(client):
    with ModelServer(respond=lambda _: " ") as model:
        trial = client.call("POST", "/api/settings/test-model", model="openai/m", base_url=model.url)
    assert trial["status"] == "failed"


@pytest.mark.parametrize(
    "fault", [{"preferences": {"currency": "QQQ"}}, {"tiles": "http://127.0.0.1/tiles"}, {"contact": "ana"}]
)
def test_settings_and_preferences_are_saved_together_or_not_at_all(client, fault):
    def stored():
        return client.call("GET", "/api/session"), client.call("GET", "/api/settings"), saved_keys()

    before = stored()
    form = {"model": "ollama/m", "key": "k", "contact": "ana@example.org", "preferences": {"currency": "EUR"}}
    assert client.put("/api/settings", json=form | fault).status_code == 400
    assert stored() == before
    assert client.call("PUT", "/api/settings", **form)["contact"] == "ana@example.org"


def test_renewing_the_owners_token_keeps_them_the_owner(store):
    issue_token(store, "ana", is_owner=True)
    assert user_of(store, issue_token(store, "ana")).is_owner
    assert not user_of(store, issue_token(store, "ana", is_owner=False)).is_owner
    assert not user_of(store, issue_token(store, "bo")).is_owner


def test_revoking_a_token_ends_its_open_stream(users, store, held_model):
    ana, bo, _ = users
    ana.call("PUT", "/api/settings", **held_model.settings)
    kinds = []
    for event in bo.events(bo.call("POST", f"{bo.open()}/messages", text="1 day in Kyoto")):
        kinds.append(event["kind"])
        if event["kind"] == "timetable":
            revoke_token(store, "bo")
    assert "timetable" in kinds and "ended" not in kinds


@pytest.mark.parametrize(
    ("path", "body", "english", "chinese"),
    [
        ("/corrections", {"fields": {"people": 60}}, "“People” can be 50 at most.", "“人数”不能超过 50。"),
        ("/messages", {"text": "x" * 5001}, "may have 5,000 characters at most", "最多 5,000 个字符"),
        ("/messages", {"text": " "}, "“Message” cannot be empty.", "“消息”不能为空。"),
        ("/corrections", {"fields": {"start": "soon"}}, "“Date” cannot be used", "“日期”填得不对"),
        ("/restore", {"version": 7}, "That is not there.", "找不到它"),
    ],
)
def test_a_refusal_is_a_sentence_in_the_pages_language(client, path, body, english, chinese):
    chat = client.open()
    for language, sentence in (("en", english), ("zh", chinese)):
        response = client.post(chat + path, json=body, headers={"accept-language": language})
        assert sentence in response.json()["error"]


@pytest.mark.parametrize(
    ("kind", "name", "content", "sentence"),
    [
        ("places", "a.csv", "名称,类型,纬度\n六和塔,景点,30.2".encode(), "a.csv 第 1 行的表头缺少 lon 列"),
        ("places", "a.csv", "名称,类型,纬度,经度\n六和塔,景点,北,120".encode(), "不是有效的经纬度"),
        ("places", "a.csv", "名称,类型".encode("gbk"), "请换一种编码"),
        ("places", "a.pdf", b"%PDF-1.4 \0\xff", "不是可读取的类型"),
        ("notes", "a.txt", "想去六和塔".encode("gbk"), "请换一种编码"),
        ("notes", "a.docx", b"PK\3\4\0\xff", "游记须是文本"),
    ],
)
def test_a_file_is_refused_in_the_pages_language(client, kind, name, content, sentence):
    response = client.post(
        f"{client.open()}/uploads",
        params={"kind": kind, "name": name},
        content=content,
        headers={"accept-language": "zh"},
    )
    assert sentence in response.json()["error"]


def test_the_environment_sets_the_cap_on_a_plans_model_time(client, held_model, monkeypatch):
    monkeypatch.setenv("ROADCREW_MODEL_SECONDS", "2")
    client.call("PUT", "/api/settings", **held_model.settings)
    plan = client.call("GET", f"{client.planned('1 day in Kyoto')}/versions/1/files/json")
    assert any(" 2 s" in warning for warning in plan["warnings"])
