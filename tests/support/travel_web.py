"""A search engine (SearXNG's API) and its pages, on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from PIL import Image


class TravelWeb(ThreadingHTTPServer):
    """`publish` makes a page that is found by any query holding all of its cues."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.environment = {
            "ROADCREW_SEARCH": "searxng",
            "SEARXNG_URL": self.url,
            "ROADCREW_ALLOW_HOSTS": "127.0.0.1",
        }
        self.pages, self.images, self.queries = [], [], []
        self.is_down = False

    def publish(self, cues, title, *paragraphs):
        self.pages.append((cues, title, paragraphs))
        return f"{self.url}/{len(self.pages) - 1}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def results(self, query, category):
        self.queries.append(query)
        if category == "images":
            return [
                {"title": title, "img_src": f"{self.url}/image{n}.jpg", "url": f"{self.url}/album"}
                for n, title in enumerate(self.images)
            ]
        return [
            {"title": title, "url": f"{self.url}/{n}", "content": paragraphs[0][:80]}
            for n, (cues, title, paragraphs) in enumerate(self.pages)
            if all(cue in query for cue in cues)
        ]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address, web = urlsplit(self.path), self.server
        if web.is_down:
            return self.send_error(503)
        if address.path.endswith(".jpg"):
            self.send_response(200)
            self.send_header("Content-Type", "image/jpeg")
            self.end_headers()
            return Image.new("RGB", (600, 400), "peru").save(self.wfile, "JPEG")
        if address.path == "/search":
            asked = parse_qs(address.query)
            kind, body = (
                "application/json",
                json.dumps({"results": web.results(asked["q"][0], asked["categories"][0])}),
            )
        else:
            _, title, paragraphs = web.pages[int(address.path[1:])]
            article = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
            kind, body = (
                "text/html",
                f"<html><head><title>{title}</title></head><body><article>{article}</article></body></html>",
            )
        self.send_response(200)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.end_headers()
        return self.wfile.write(body.encode())

    def log_message(self, *args):
        pass
