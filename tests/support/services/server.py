import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

from tests.support.services import amap, openstreetmap, weather, wikimedia

AMAP_KEY = amap.KEY
ANSWERS = {
    "overpass": openstreetmap.overpass,
    "photon": openstreetmap.photon,
    "osrm": openstreetmap.osrm,
    "wikivoyage": wikimedia.wikivoyage,
    "wikidata": wikimedia.wikidata,
    "commons": wikimedia.commons,
    "amap": amap.answer,
    "forecast": weather.forecast,
    "climate": weather.archive,
    "frankfurter": lambda services, request: services.recorded("frankfurter-latest.json"),
}
SERVICES = tuple(ANSWERS)
FAILURES = ("timeout", "429", "500", "garbage")
SUFFIXES = {"overpass": "/api/interpreter", "wikivoyage": "/{language}", "osrm": "/routed-{profile}"}


@dataclass
class Request:
    service: str
    path: str
    fields: dict
    headers: dict
    started: float
    ended: float = 0.0


class Services:
    """What it adds to the samples is made up: weather, road times, photos and Wikidata's link counts."""

    def __init__(self, shared, delay=0.0):
        self.shared = shared
        self.delay = delay  # the least that a request takes, in seconds
        self.requests = []
        self.elements = []  # more OSM elements, as Overpass gives them with `out geom`
        self.pages = {}  # more Wikivoyage pages: (language, title) -> wikitext
        self.items = {}  # more Wikidata items: id -> {lat, lon, links, labels, image, closed}
        self.today = None  # the forecast's first day, if not the real today
        self.rain = {}  # millimetres by date; other days of the forecast are dry
        self.status_checks = 0
        self._scripts = {}
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.services = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    @property
    def environment(self):
        """Add AMAP_API_KEY=AMAP_KEY to use Amap."""
        urls = {f"ROADCREW_{s.upper()}_URL": f"{self.url}/{s}{SUFFIXES.get(s, '')}" for s in SERVICES}
        return {**urls, "ROADCREW_OFFLINE": "0", "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}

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

    def answer(self, request):
        if request.service not in self._scripts:
            if not request.headers.get("User-Agent", "").startswith("Roadcrew/"):
                return 406, b"Say who you are", {}
            try:
                return 200, ANSWERS[request.service](self, request), {}
            except (AssertionError, KeyError, SyntaxError) as error:
                return 400, f"Against the service's rules: {error!r}".encode(), {}
        if self._scripts[request.service] is None:
            self._closing.wait()
            return 504, b"", {}
        return self._scripts[request.service]

    def check_status(self, service):
        """A status page is at once there, however long the queries take, unless the service hangs."""
        self.status_checks += 1
        if self._scripts.get(service, ()) is None:
            self._closing.wait()

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        services, url = self.server.services, urlsplit(self.path)
        form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        service, _, path = unquote(url.path[1:]).partition("/")
        fields = dict(parse_qsl(url.query) + parse_qsl(form))
        request = Request(service, path, fields, dict(self.headers), time.monotonic())
        services.requests.append(request)
        status, body, headers = services.answer(request)
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        time.sleep(max(0, request.started + services.delay - time.monotonic()))
        request.ended = time.monotonic()
        try:
            self.send_response(status)
            for name, value in {"Content-Length": len(body), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)
        except ConnectionError:
            pass

    do_POST = do_GET

    def do_HEAD(self):
        self.server.services.check_status(self.path.split("/")[1])
        with suppress(ConnectionError):
            self.send_response(200)
            self.end_headers()

    def log_message(self, *_):
        pass
