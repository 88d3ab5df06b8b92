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

import httpx2

from roadcrew.world.sources.access.services import Service, Unavailable

CONNECT_SECONDS = 3
LEAST_REST, LONGEST_REST = 30, 24 * 3600  # Overpass asks for 30 s after a 429.

Fields = Mapping[str, str | int | float | list[str]]


async def exchange(service: Service, url: str, query: Fields | None, form: Fields | None) -> bytes:
    """The body of the reply to a GET, or to a POST of `form`. Errors never quote the URL and its key."""
    headers = {"User-Agent": user_agent(), "Accept-Encoding": "gzip"}
    try:
        async with (
            httpx2.AsyncClient(
                verify=_trust(), timeout=httpx2.Timeout(None, connect=CONNECT_SECONDS)
            ) as client,
            asyncio.timeout(service.timeout),
            client.stream("POST" if form else "GET", url, params=query, data=form, headers=headers) as reply,
        ):
            if reply.status_code == 429:
                raise Unavailable(service, "limited", rest=_retry_after(reply) or 2 * LEAST_REST)
            if reply.status_code != 200:
                raise _status_error(service, reply)
            body = bytearray()
            async for chunk in reply.aiter_bytes():
                body += chunk
                if len(body) > service.max_megabytes * 1e6:
                    raise Unavailable(service, "oversized", service.max_megabytes, rest=0)
            return bytes(body)
    except TimeoutError:
        raise Unavailable(service, "slow", f"{service.timeout:g}") from None
    except httpx2.DecodingError:
        raise Unavailable(service, "garbage") from None
    except (httpx2.HTTPError, httpx2.InvalidURL):
        raise Unavailable(service, "unreachable") from None
    except ImportError as error:  # A SOCKS proxy is set, and httpx2 lacks its extra for it.
        raise Unavailable(service, "refused", error, rest=0) from None


def user_agent() -> str:
    """Wikimedia and Overpass want to know who is asking: the operator, not the project."""
    contact = " ".join(re.findall(r"[!-'*-~]+", os.environ.get("ROADCREW_CONTACT", "")))
    return f"Roadcrew/{version('roadcrew')} ({contact or 'personal trip planner'})"


def _status_error(service: Service, reply: httpx2.Response) -> Unavailable:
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
