import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest


@dataclass
class Seen:
    method: str
    path: str
    query: dict
    headers: dict
    body: bytes


class Site(ThreadingHTTPServer):
    """A loopback web site. A route is a reply, or a function that writes one."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.routes = {}
        self.seen = []

    def serve(self, path, body=b"", status=200, **headers):
        if isinstance(body, dict | list):
            body = json.dumps(body)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        self.routes[path] = (status, headers, body.encode() if isinstance(body, str) else body)
        return self.url + path

    def handle_error(self, request, client_address):
        """Readers hang up on purpose."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.seen.append(Seen(self.command, url.path, dict(parse_qsl(url.query)), self.headers, body))
        route = self.server.routes.get(url.path, (404, {}, b""))
        if callable(route):
            return route(self.wfile)
        status, headers, body = route
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        return self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *args):
        pass


@pytest.fixture
def site(monkeypatch):
    """Online, with every search engine's address pointed at the site."""
    monkeypatch.delenv("ROADCREW_OFFLINE")
    for name in ("ROADCREW_SEARCH", "ROADCREW_ALLOW_HOSTS", "SEARXNG_URL", "GOOGLE_CSE_ID"):
        monkeypatch.delenv(name, raising=False)
    with Site() as server:
        for name in ("DUCKDUCKGO", "SERPER", "GOOGLE_SEARCH"):
            monkeypatch.setenv(f"ROADCREW_{name}_URL", server.url)
        monkeypatch.setenv("FIRECRAWL_API_URL", server.url)
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        yield server
        server.shutdown()
