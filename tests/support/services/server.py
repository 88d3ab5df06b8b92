import asyncio
import json
import socket
import threading
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlsplit

from tests.support.services import amap, openstreetmap, tiles, weather, wikimedia

AMAP_KEY = amap.KEY
ANSWERS = {
    "overpass": openstreetmap.overpass,
    "tiles": tiles.answer,
    "photon": openstreetmap.photon,
    "osrm": openstreetmap.osrm,
    "wikivoyage": wikimedia.wikivoyage,
    "wikidata": wikimedia.wikidata,
    "commons": wikimedia.commons,
    "amap": amap.answer,
    "transitous": lambda services, request: {"itineraries": []},
    "forecast": weather.forecast,
    "climate": weather.archive,
    "frankfurter": lambda services, request: services.recorded("frankfurter-latest.json"),
}
SERVICES = tuple(ANSWERS)
FAILURES = ("timeout", "429", "500", "garbage")
SUFFIXES = {
    "overpass": "/api/interpreter",
    "wikivoyage": "/{language}",
    "osrm": "/routed-{profile}",
    "tiles": "/{z}/{x}/{y}.pbf",
}


@dataclass
class Request:
    service: str
    path: str
    fields: dict
    headers: dict
    started: float
    ended: float = 0.0
    status: int = 0
    size: int = 0
    reply_headers: dict = field(default_factory=dict)


class Services:
    """What it adds to the samples is made up: weather, road times, photos and Wikidata's link counts."""

    def __init__(self, shared, delay=0.0):
        self.shared = shared
        self.delay = delay  # the least that a request takes, in seconds
        self.requests = []
        self.elements = []  # more OSM elements, as Overpass gives them with `out geom`
        self.routes = []  # relations of public transport, with their members
        self.pages = {}  # more Wikivoyage pages: (language, title) -> wikitext
        self.items = {}  # more Wikidata items: id -> {lat, lon, links, labels, articles, image, closed}
        self.today = None  # the forecast's first day, if not the real today
        self.rain = {}  # millimetres by date; other days of the forecast are dry
        self.status_checks = 0
        self._scripts = {}
        self.conduct = None  # awaited with each request; it may give (status, body, headers) instead
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}"

    @property
    def environment(self):
        """Add AMAP_API_KEY=AMAP_KEY to use Amap."""
        urls = {f"ROADCREW_{s.upper()}_URL": f"{self.url}/{s}{SUFFIXES.get(s, '')}" for s in SERVICES}
        direct = {"NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
        return {**urls, **direct, "ROADCREW_OFFLINE": "0", "ROADCREW_CONTACT": "tests@example.org"}

    def asked(self, *services):
        return [request for request in self.requests if request.service in services]

    def recorded(self, name):
        return (self.shared / "replies" / name).read_bytes()

    def play(self, service, body, status=200, headers=None):
        """Answer each of the service's requests with bytes, JSON, or the recorded reply of that name."""
        self._scripts[service] = status, self.recorded(body) if isinstance(body, str) else body, headers or {}

    def fail(self, service, how):
        self._scripts[service] = {
            "timeout": None,
            "429": (429, b"Too many requests", {"Retry-After": "60"}),
            "500": (500, b"Internal error", {}),
            "garbage": (200, b"<html>\xff\x00 Sign in to the hotel's Wi-Fi", {}),
        }[how]

    def mend(self):
        self._scripts.clear()

    @asynccontextmanager
    async def serving(self):
        """On the running loop. `with` serves from a thread of its own instead."""
        server = await asyncio.start_server(self._serve, sock=self._socket)
        try:
            yield self
        finally:
            server.close()

    def __enter__(self):
        async def serve():
            async with self.serving():
                await self._closing

        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._closing = self._runner.get_loop().create_future()
        self._thread = threading.Thread(target=self._runner.run, args=(serve(),), daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._runner.get_loop().call_soon_threadsafe(self._closing.set_result, None)
        self._thread.join()
        (closing := threading.Thread(target=self._runner.close)).start()  # This one may have a loop running.
        closing.join()

    async def _serve(self, reader, writer):
        with suppress(ConnectionError, asyncio.IncompleteReadError, asyncio.CancelledError):
            first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            method, target, _ = first.split(" ")
            headers, url = dict(line.split(": ", 1) for line in lines), urlsplit(target)
            form = (await reader.readexactly(int(headers.get("Content-Length", 0)))).decode()
            service, _, path = unquote(url.path[1:]).partition("/")
            fields = dict(parse_qsl(url.query) + parse_qsl(form))
            request = Request(service, path, fields, headers, asyncio.get_running_loop().time())
            # A status page is at once there, however long the queries take, unless the service hangs.
            if method == "HEAD":
                self.status_checks += 1
            else:
                self.requests.append(request)
            if self._scripts.get(service, ()) is None:
                await reader.read()
            else:
                status, body, sent = (200, b"", {}) if method == "HEAD" else await self._reply(request)
                sent = {"Content-Length": len(body), "Access-Control-Allow-Origin": "*", **sent}
                head = "".join(f"{name}: {value}\r\n" for name, value in sent.items())
                writer.write(f"HTTP/1.1 {status} -\r\nConnection: close\r\n{head}\r\n".encode() + body)
                await writer.drain()
        writer.close()

    async def _reply(self, request):
        now = asyncio.get_running_loop().time
        status, body, headers = (self.conduct and await self.conduct(request)) or self._answer(request)
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        await asyncio.sleep(max(0, request.started + self.delay - now()))
        request.ended, request.status, request.size, request.reply_headers = now(), status, len(body), headers
        return status, body, headers

    def _answer(self, request):
        if request.service in self._scripts:
            return self._scripts[request.service]
        if request.service != "tiles" and not request.headers.get("User-Agent", "").startswith("Roadcrew/"):
            return 406, b"Say who you are", {}
        try:
            return 200, ANSWERS[request.service](self, request), {}
        except (AssertionError, KeyError) as error:
            return 400, f"Against the service's rules: {error!r}".encode(), {}
