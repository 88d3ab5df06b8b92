import datetime as dt
import json
import socket
import threading
from contextlib import contextmanager

import httpx2
import pytest
import uvicorn

from roadcrew.store import Database
from roadcrew.web.accounts import issue_token
from roadcrew.web.app import create_app
from roadcrew.web.configuration import Options
from roadcrew.web.jobs.local import TaskRunner
from tests.support import able_model
from tests.support.model_server import ModelServer, prompt_of
from tests.support.servers import until

TODAY = dt.date(2027, 3, 1)


class Client(httpx2.Client):
    """`get`, `post` and the rest give the response. The other methods raise unless it is a success."""

    def __init__(self, url, token=None):
        headers = {"authorization": f"Bearer {token}"} if token else {}
        super().__init__(base_url=url, headers=headers, timeout=120, trust_env=False)

    def call(self, method, path, **body):
        response = self.request(method, path, json=body if method != "GET" else None)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def open(self, crew="trip"):
        return f"/api/conversations/{self.call('POST', '/api/conversations', crew=crew)['id']}"

    def events(self, turn, after=0):
        with self.stream(
            "GET", f"/api/jobs/{turn['id']}/events", headers={"last-event-id": str(after)}
        ) as stream:
            for line in stream.raise_for_status().iter_lines():
                if line.startswith("data:"):
                    yield json.loads(line.removeprefix("data:"))

    def outcome(self, turn):
        return list(self.events(turn))[-1]["data"]

    def do(self, path, **body):
        return self.outcome(self.call("POST", path, **body))

    def say(self, conversation, text):
        return self.do(f"{conversation}/messages", text=text)

    def planned(self, text="2 days in Kyoto"):
        conversation = self.open()
        outcome = self.say(conversation, text)
        assert outcome["version"] == 1, outcome
        return conversation

    def sights(self, conversation):
        current = self.call("GET", conversation)["current"]
        days = self.call("GET", f"{conversation}/versions/{current}")["view"]["days"]
        return [row for day in days for row in day["rows"] if row["kind"] == "sight"]

    def box_of(self, chat, item):
        regions = self.call("GET", f"{chat}/versions/1/pages")["regions"]
        region = next(
            one for one in regions if one["target"] == {"kind": "item", "id": item["id"], "part": ""}
        )
        return region["page"], [region["box"][:2], region["box"][2:]]


@pytest.fixture
def store():
    with Database.open() as database:
        yield database


@pytest.fixture
def serving(store):
    """Runs the app on loopback, with its jobs on the same loop, and gives its address."""

    @contextmanager
    def serve(port=0, **options):
        app = create_app(store, Options(**{"today": TODAY, "model": "none", **options}), TaskRunner(store))
        config = uvicorn.Config(app, log_level="critical", ws="none", timeout_graceful_shutdown=0)
        server = uvicorn.Server(config)
        with socket.create_server(("127.0.0.1", port)) as listener:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
            thread.start()
            until(lambda: server.started)
            try:
                yield url
            finally:
                server.should_exit = True
                thread.join()

    return serve


@pytest.fixture
def url(serving):
    with serving() as address:
        yield address


@pytest.fixture
def client_for():
    clients = []
    yield lambda *arguments: clients.append(Client(*arguments)) or clients[-1]
    for one in clients:
        one.close()


@pytest.fixture
def client(url, client_for):
    return client_for(url)


@pytest.fixture
def users(serving, store, client_for):
    """The owner of a server that needs tokens, another user, and someone with none."""
    with serving(needs_tokens=True) as address:
        tokens = issue_token(store, "ana", is_owner=True), issue_token(store, "bo"), None
        yield [client_for(address, token) for token in tokens]


@pytest.fixture
def held_model():
    """A capable model whose concierge does not answer until `release` is set."""

    def respond(body):
        if "concierge" in (prompt := prompt_of(body)):
            server.is_held.set()
            server.release.wait(120)
        return able_model.answer(prompt)

    with ModelServer(respond=respond) as server:
        server.is_held, server.release = threading.Event(), threading.Event()
        server.settings = {"model": "openai/test", "base_url": server.url}
        yield server
        server.release.set()
