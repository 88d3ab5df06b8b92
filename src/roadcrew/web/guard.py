"""Keeps other sites out: by the Host and Origin that a request bears, and by the headers of each response."""

from collections.abc import Collection
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from roadcrew.web.failures import respond, too_large
from roadcrew.web.refusals import Refused

HEADERS = {
    "content-security-policy": "default-src 'none'; style-src 'self'; img-src 'self'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-cache, private",
}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Guard:
    """A server with tokens answers to any IP address too: rebinding a site to it needs a DNS name."""

    def __init__(self, app: ASGIApp, names: Collection[str], any_address: bool) -> None:
        self._app, self._names, self._any_address = app, {name.lower() for name in names}, any_address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_too_large = False

        async def send_explained(message: Message) -> None:
            """Starlette's own refusal of a large body does not say what the limit is."""
            nonlocal is_too_large
            if message.get("status") == 413:
                is_too_large = True
                await respond(Request(scope), too_large())(scope, receive, send_guarded)
            elif not is_too_large:
                await send_guarded(message)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] == "http" and (objection := self._objection(Headers(scope=scope))):
            await respond(Request(scope), Refused(403, objection))(scope, receive, send_guarded)
        else:
            await self._app(scope, receive, send_explained)

    def _objection(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._is_own(host):
            return "foreign_host"
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return "foreign_origin"
        return None

    def _is_own(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return is_loopback(name) or name in self._names or (self._any_address and bool(ip_address(name)))
        except ValueError:
            return False
