import json
import socket
import threading
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from huggingface_hub import constants

from roadcrew.models import WeightsUnavailable, weights

FILES = {"m-Q4_K_M.gguf": b"four bits", "m-Q8_0.gguf": b"eight bits"}
COMMIT = "a" * 40


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def do_HEAD(self):
        self.server.seen.append((self.path, self.headers["authorization"]))
        name = self.path.rpartition("/")[2]
        listing = {"id": "acme/m", "sha": COMMIT, "siblings": [{"rfilename": name} for name in FILES]}
        tree = [
            {"type": "file", "path": name, "size": len(data), "oid": name} for name, data in FILES.items()
        ]
        body = FILES.get(name) or json.dumps(tree if "/tree/" in self.path else listing).encode()
        self.send_response(200 if "acme/m" in self.path else 403)
        for header in [
            ("content-length", str(len(body))),
            ("etag", sha256(body).hexdigest()),
            ("x-repo-commit", COMMIT),
        ]:
            self.send_header(*header)
        self.end_headers()
        return body

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A hub on loopback, standing in for both the real one and its mirror."""
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.seen = []
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        monkeypatch.delenv("ROADCREW_OFFLINE")
        monkeypatch.delenv("HF_ENDPOINT", raising=False)
        monkeypatch.setenv("HF_TOKEN", "hf_private")
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
        for name in ("HUB", "MIRROR"):
            monkeypatch.setattr(weights, name, f"http://127.0.0.1:{server.server_port}")
        yield server
        server.shutdown()


@pytest.fixture
def dead_address():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{bound.getsockname()[1]}"


def test_the_four_bit_file_is_downloaded_once(hub):
    assert weights.find_weights("acme/m").read_bytes() == b"four bits"
    hub.seen.clear()
    assert weights.find_weights("acme/m/m-Q4_K_M.gguf").read_bytes() == b"four bits"
    assert hub.seen == []


def test_a_hub_that_says_no_is_asked_once(hub):
    with pytest.raises(WeightsUnavailable, match="403"):
        weights.find_weights("other/model")
    assert len(hub.seen) == 1


def test_an_unreachable_hub_gives_way_to_the_mirror_which_gets_no_token(hub, dead_address, monkeypatch):
    monkeypatch.setattr(weights, "HUB", dead_address)
    assert weights.find_weights("acme/m").read_bytes() == b"four bits"
    assert {authorization for _, authorization in hub.seen} == {None}


def test_hf_endpoint_is_the_only_host_asked(hub, dead_address, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", dead_address)
    with pytest.raises(WeightsUnavailable, match="could not be downloaded"):
        weights.find_weights("acme/m")
    assert hub.seen == []


def test_a_missing_or_half_filled_folder_is_not_looked_for_on_the_hub(hub, tmp_path):
    (tmp_path / "config.json").write_text("{}")
    for source in (tmp_path, tmp_path / "missing"):
        with pytest.raises(WeightsUnavailable):
            weights.find_weights(str(source))
    assert hub.seen == []


def test_offline_nothing_is_downloaded_and_what_was_is_used(hub, monkeypatch):
    weights.find_weights("acme/m")
    hub.seen.clear()
    monkeypatch.setenv("ROADCREW_OFFLINE", "1")
    assert weights.find_weights("acme/m").read_bytes() == b"four bits"
    with pytest.raises(WeightsUnavailable, match="offline"):
        weights.find_weights("acme/other")
    assert hub.seen == []
