"""One HTTP exchange, bounded in time and size."""

import asyncio
import logging
import os
import re
import ssl
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz
from functools import cache
from importlib.metadata import version
from urllib.parse import urljoin

import httpx2

from roadcrew.world.sources.access.services import Service, Unavailable

CONNECT_SECONDS = 3
SILENT_SECONDS = 2  # before a status page is tried, and again for it to answer
LEAST_REST, LONGEST_REST = 30, 24 * 3600  # Overpass asks for 30 s after a 429.

Fields = Mapping[str, str | int | float | list[str]]


async def exchange(service: Service, url: str, query: Fields | None, form: Fields | None) -> bytes:
    """The body of the reply to a GET, or to a POST of `form`. Errors never quote the URL and its key."""
    headers = {"User-Agent": user_agent(), "Accept-Encoding": "gzip"}
    connecting = httpx2.Timeout(None, connect=CONNECT_SECONDS)
    try:
        async with (
            httpx2.AsyncClient(verify=_trust(), timeout=connecting, headers=headers) as client,
            asyncio.timeout(service.timeout),
        ):
            reading = asyncio.create_task(_body(service, client, url, query, form))
            try:
                if service.status_page:
                    await _raise_if_hung(service, client, reading)
                return await reading
            finally:
                await _end(reading)
    except TimeoutError:
        raise Unavailable(service, "slow", f"{service.timeout:g}") from None
    except httpx2.DecodingError:
        raise Unavailable(service, "garbage") from None
    except (httpx2.HTTPError, httpx2.InvalidURL):
        raise Unavailable(service, "unreachable") from None
    except ImportError as error:  # A SOCKS proxy is set, and httpx2 lacks its extra for it.
        raise Unavailable(service, "refused", error, rest=0) from None


async def _body(
    service: Service, client: httpx2.AsyncClient, url: str, query: Fields | None, form: Fields | None
) -> bytes:
    async with client.stream("POST" if form else "GET", url, params=query, data=form) as reply:
        if reply.status_code != 200:
            raise _status_error(service, reply)
        body = bytearray()
        async for chunk in reply.aiter_bytes():
            body += chunk
            if len(body) > service.max_megabytes * 1e6:
                raise Unavailable(service, "oversized", service.max_megabytes, rest=0)
        return bytes(body)


async def _raise_if_hung(service: Service, client: httpx2.AsyncClient, reading: asyncio.Task[bytes]) -> None:
    """A hard query and a hung server look alike, but only the hung server's status page is silent too."""
    await asyncio.wait([reading], timeout=SILENT_SECONDS)
    if reading.done():
        return
    status = asyncio.create_task(client.head(urljoin(service.url, service.status_page)))
    try:
        answered, _ = await asyncio.wait(
            [reading, status], timeout=SILENT_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
    finally:
        await _end(status)
    if not answered:
        raise Unavailable(service, "slow", f"{2 * SILENT_SECONDS:g}")


async def _end(task: asyncio.Task[object]) -> None:
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)


def user_agent() -> str:
    """Wikimedia and Overpass want to know who is asking: the operator, not the project."""
    contact = " ".join(re.findall(r"[!-'*-~]+", os.environ.get("ROADCREW_CONTACT", "")))
    return f"Roadcrew/{version('roadcrew')} ({contact or 'personal trip planner'})"


def _status_error(service: Service, reply: httpx2.Response) -> Unavailable:
    if reply.status_code == 429:
        return Unavailable(service, "limited", rest=_retry_after(reply) or 2 * LEAST_REST)
    if reply.status_code in {400, 404, 414}:  # About this request, so the next one may well succeed.
        return Unavailable(service, "status", reply.status_code, rest=0)
    if wait := _retry_after(reply):
        return Unavailable(service, "limited", rest=wait)
    return Unavailable(service, "status", reply.status_code)


def _retry_after(reply: httpx2.Response) -> float | None:
    header = reply.headers.get("Retry-After", "").strip()
    if header.isdecimal():
        seconds = float(header)
    elif date := parsedate_tz(header):
        seconds = mktime_tz(date) - time.time()
    else:
        return None
    return min(max(seconds, LEAST_REST), LONGEST_REST)


@cache
def _trust() -> ssl.SSLContext:
    return httpx2.create_ssl_context()


def _hide_key(record: logging.LogRecord) -> bool:
    record.msg, record.args = re.sub(r"([?&]key=)[^&\s]+", r"\1...", record.getMessage()), None
    return True


# httpx2 logs each URL, and Amap takes its key in no other way.
logging.getLogger("httpx2").addFilter(_hide_key)
