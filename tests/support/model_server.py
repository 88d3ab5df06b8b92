"""An OpenAI-compatible server on loopback that answers from a script.

with ModelServer(calls("add", a=1, b=2), "It is 3.") as server:
    Agent(role="Adder", llm=server.llm())     # or OPENAI_BASE_URL=server.url in a subprocess
    server.requests                           # the JSON bodies, in order

A reply is text, None, a dict or pydantic object (sent as JSON text), a Says, a Fails, or a function of the
request's body that returns one. `respond` answers once the script has run out.
"""

import json
import threading
import time
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pydantic import BaseModel

from roadcrew import LLM

USAGE = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}


@dataclass
class Says:
    """A `finish` of None ends the stream with no reason."""

    content: str | None = None
    tool_calls: list | None = None
    finish: str | None = "stop"
    extra: dict = field(default_factory=dict)
    delay: float = 0


@dataclass
class Fails:
    status: int
    message: str = "it failed"
    headers: dict = field(default_factory=dict)


@dataclass
class Sends:
    """A body exactly as given."""

    body: str
    content_type: str = "text/event-stream"


def calls(tool, /, **arguments):
    function = {"name": tool, "arguments": json.dumps(arguments, ensure_ascii=False)}
    return Says(
        tool_calls=[{"id": f"call_{tool}", "type": "function", "function": function}], finish="tool_calls"
    )


def prompt_of(body):
    return "\n".join(str(message.get("content") or "") for message in body["messages"])


class ModelServer(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self, *replies, respond=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.headers, self.paths, self.times = [], [], [], []
        self.replies = deque(replies)
        self.respond = respond or Fails(400, "the script has no reply for this request")
        self.lock = threading.Lock()

    def llm(self, model="openai/test", **settings):
        return LLM(model, **{"base_url": self.url, "api_key": "test-key-0123456789", **settings})

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A client that hangs up is part of many tests."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        server = self.server
        with server.lock:
            server.requests.append(body)
            server.headers.append({name.lower(): value for name, value in self.headers.items()})
            server.paths.append(self.path)
            server.times.append(time.monotonic())
            reply = server.replies.popleft() if server.replies else server.respond
        reply = reply(body) if callable(reply) else reply
        if isinstance(reply, Fails):
            return self._send(reply.status, json.dumps({"error": {"message": reply.message}}), reply.headers)
        if isinstance(reply, Sends):
            return self._send(200, reply.body, {"content-type": reply.content_type})
        if isinstance(reply, BaseModel):
            reply = reply.model_dump(mode="json")
        if not isinstance(reply, Says):
            reply = Says(json.dumps(reply, ensure_ascii=False) if isinstance(reply, dict) else reply)
        time.sleep(reply.delay)
        if body.get("stream"):
            events = "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in _chunks(reply))
            done = "data: [DONE]\n\n" if reply.finish else ""
            return self._send(200, events + done, {"content-type": "text/event-stream"})
        message = {
            "role": "assistant",
            "content": reply.content,
            "tool_calls": reply.tool_calls,
            **reply.extra,
        }
        choice = {"index": 0, "message": message, "finish_reason": reply.finish}
        return self._send(200, json.dumps({"choices": [choice], "usage": USAGE}), {})

    def _send(self, status, text, headers):
        payload = text.encode()
        self.send_response(status)
        for name, value in {
            "content-type": "application/json",
            **headers,
            "content-length": len(payload),
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(payload)

    def log_message(self, *_):
        pass


def _chunks(reply):
    """Text and arguments arrive in two pieces, as from a real stream."""
    deltas = [{"role": "assistant", "content": None, **reply.extra}]
    deltas += [{"content": piece} for piece in _halves(reply.content or "") if piece]
    if reply.tool_calls == []:
        deltas.append({"tool_calls": []})
    for index, call in enumerate(reply.tool_calls or ()):
        first, second = _halves(call["function"]["arguments"])
        opening = {**call, "index": index, "function": {"name": call["function"]["name"], "arguments": first}}
        deltas += [
            {"tool_calls": [opening]},
            {"tool_calls": [{"index": index, "function": {"arguments": second}}]},
        ]
    chunks = [{"choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas]
    if reply.finish:
        chunks.append({"choices": [{"index": 0, "delta": {}, "finish_reason": reply.finish}]})
        chunks.append({"choices": [], "usage": USAGE})
    return chunks


def _halves(text):
    return text[: len(text) // 2], text[len(text) // 2 :]
