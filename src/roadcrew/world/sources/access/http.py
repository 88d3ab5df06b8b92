"""One HTTP exchange, bounded in time and size."""

import asyncio
import logging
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

CONNECT_SECONDS = 4
SILENT_SECONDS = 5  # before a status page is tried, and again for it to answer
UNSTATED_REST, OVERLOADED_REST, LONGEST_REST = 30, 60, 24 * 3600  # seconds

Fields = Mapping[str, str | int | float | list[str]]


async def exchange(service: Service, url: str, query: Fields | None, form: Fields | None) -> bytes:
    """The body of the reply to a GET, or to a POST of `form`. Errors never quote the URL and its key."""
    agent = f"Roadcrew/{_version()} ({service.contact or 'personal trip planner'})"
    headers = {"User-Agent": agent, "Accept-Encoding": "gzip"}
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
        if reply.status_code not in {200, 204}:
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


def _status_error(service: Service, reply: httpx2.Response) -> Unavailable:
    status, wait = reply.status_code, _retry_after(reply)
    if status in {400, 404, 414}:  # About this request, so the next one may well succeed.
        return Unavailable(service, "status", status, rest=0)
    if status == 429 or wait is not None:
        seconds = UNSTATED_REST if wait is None else wait
        return Unavailable(service, "limited", rest=min(max(seconds, service.cooldown), LONGEST_REST))
    if status == 403 and service.wants_contact:
        return Unavailable(service, "forbidden" if service.contact else "no_contact")
    if status in {500, 502, 503, 504}:
        return Unavailable(service, "overloaded", status, rest=OVERLOADED_REST)
    return Unavailable(service, "status", status)


def _retry_after(reply: httpx2.Response) -> float | None:
    header = reply.headers.get("Retry-After", "").strip()
    if header.isdecimal():
        return float(header)
    return mktime_tz(date) - time.time() if (date := parsedate_tz(header)) else None


@cache
def _version() -> str:
    return version("roadcrew")


@cache
def _trust() -> ssl.SSLContext:
    return httpx2.create_ssl_context()


def _hide_key(record: logging.LogRecord) -> bool:
    record.msg, record.args = re.sub(r"([?&]key=)[^&\s]+", r"\1...", record.getMessage()), None
    return True


# httpx2 logs each URL, and Amap takes its key in no other way.
logging.getLogger("httpx2").addFilter(_hide_key)
