"""A loopback stand-in for a model. It calls each tool it is meant to call once, then answers."""

import asyncio
import json
import threading

from benchmarks.runtime.workload import ANSWER, CITY, MEMBERS


class ModelServer:
    """Speaks OpenAI's chat protocol, streamed or not. `delay` is the time that each reply takes."""

    def __init__(self) -> None:
        self.delay = 0.0
        self.keeps_alive = True
        self.requests: list[dict] = []
        loop = asyncio.new_event_loop()
        server = loop.run_until_complete(asyncio.start_server(self._serve, "127.0.0.1", 0, backlog=1024))
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        threading.Thread(target=loop.run_forever, daemon=True).start()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while True:
                head = (await reader.readuntil(b"\r\n\r\n")).lower()
                length = int(head.split(b"content-length:")[1].split(b"\r\n")[0])
                request = json.loads(await reader.readexactly(length))
                self.requests.append(request)
                await asyncio.sleep(self.delay)
                writer.write(_encode(_reply(request), request.get("stream", False), self.keeps_alive))
                if not self.keeps_alive:
                    break
        except (asyncio.IncompleteReadError, ConnectionError):
            pass
        finally:
            writer.close()


def _reply(request: dict) -> dict:
    tools = [tool["function"] for tool in request.get("tools") or []]
    if tools and not any(message["role"] == "tool" for message in request["messages"]):
        arguments = _fill(tools[0]["parameters"], request)
        call = {"name": tools[0]["name"], "arguments": json.dumps(arguments)}
        return {
            "content": None,
            "tool_calls": [{"index": 0, "id": "c1", "type": "function", "function": call}],
        }
    if schema := (request.get("response_format") or {}).get("json_schema"):
        return {"content": json.dumps(_fill(schema["schema"], request))}
    return {"content": ANSWER}


def _fill(schema: dict, request: dict) -> dict:
    """What an agreeable manager would write: hand the task to its member, and accept the result."""
    asked = json.dumps(request["messages"])
    member = next((member for member in reversed(MEMBERS) if member["description"] in asked), MEMBERS[0])

    def value(name: str, field: dict):
        if field.get("type") == "boolean":
            return True
        if name in {"coworker", "agent", "role"}:
            return member["role"]
        return {"city": CITY, "task": member["description"]}.get(name, "")

    return {name: value(name, field) for name, field in schema["properties"].items()}


def _encode(message: dict, stream: bool, keep_alive: bool) -> bytes:
    message = {"role": "assistant", **message}
    finish = "tool_calls" if "tool_calls" in message else "stop"
    usage = {"prompt_tokens": 50, "completion_tokens": 10, "total_tokens": 60}
    reply = {"id": "r1", "created": 0, "model": "gpt-4o-mini", "object": "chat.completion"}
    if stream:
        parts = [
            {"choices": [{"index": 0, "delta": message, "finish_reason": None}]},
            {"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]},
            {"choices": [], "usage": usage},
        ]
        events = [json.dumps(reply | {"object": "chat.completion.chunk"} | part) for part in parts]
        kind, body = "text/event-stream", "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"])
    else:
        choices = [{"index": 0, "message": message, "finish_reason": finish}]
        kind, body = "application/json", json.dumps(reply | {"choices": choices, "usage": usage})
    head = ["HTTP/1.1 200 OK", f"Content-Type: {kind}", f"Content-Length: {len(body)}"]
    return "\r\n".join([*head, f"Connection: {'keep-alive' if keep_alive else 'close'}", "", body]).encode()
