"""Read a web page as text, from public addresses only, within a size and a time."""

import re
import warnings
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from urllib.request import getproxies, proxy_bypass

import httpx2

from roadcrew.errors import InputError, SourceError
from roadcrew.models.blocking import start_thread
from roadcrew.models.connections import trusted_authorities
from roadcrew.settings import setting
from roadcrew.tools.addresses import permitted_addresses
from roadcrew.tools.documents import pdf_text
from roadcrew.tools.services import USER_AGENT, ask_service, require_online

MAX_REDIRECTS = 5
_TEXT_TYPES = "text/.*|application/(.*xml|.*json|pdf)"


@dataclass(frozen=True)
class Page:
    """`url` is where the redirects ended. `truncated` says that the page went on past the size limit."""

    url: str
    title: str
    text: str
    truncated: bool = False


def read_page(
    url: str,
    *,
    allow: Sequence[str] = (),
    max_bytes: int = 2_000_000,
    timeout: float = 15,
    firecrawl: bool = False,
) -> Page:
    """The main text of an HTML, PDF or plain-text page.

    `allow` names the private hosts, addresses or networks that may be read. `timeout` covers the whole
    download, redirects included. With `firecrawl`, that service fetches the page and runs its scripts.
    """
    address = _parse(url)
    require_online("read a web page")
    if firecrawl:
        permitted_addresses(_host(address), allow)
        return _through_firecrawl(str(address), max_bytes, timeout)
    download = _fetch(address, allow, max_bytes, timeout, _TEXT_TYPES)
    title, text = _extract(download)
    if not text.strip():
        raise SourceError(f"{download.url} has no readable text; it may need JavaScript. Try another page.")
    return Page(download.url, title, text.strip(), download.truncated)


def read_image(
    url: str, *, allow: Sequence[str] = (), max_bytes: int = 5_000_000, timeout: float = 10
) -> bytes:
    """An image's bytes, under the same guards as a page. Only the server's word says that it is one."""
    address = _parse(url)
    require_online("fetch an image")
    download = _fetch(address, allow, max_bytes, timeout, "image/.*")
    if download.truncated:
        raise SourceError(f"{download.url} is an image of more than {max_bytes:,} bytes.")
    return download.body


@dataclass(frozen=True)
class _Download:
    url: str
    media_type: str
    content_type: str
    body: bytes
    truncated: bool


def _fetch(
    address: httpx2.URL, allow: Sequence[str], max_bytes: int, timeout: float, types: str
) -> _Download:
    headers = {"User-Agent": USER_AGENT, "Accept-Encoding": "gzip"}
    # Connections are made by IP address, so one kept alive could be reused for another host's name.
    limits = httpx2.Limits(max_keepalive_connections=0)
    waits = httpx2.Timeout(timeout, connect=timeout / 3)  # leaves time for a host's next address
    try:
        with httpx2.Client(
            headers=headers, timeout=waits, limits=limits, verify=trusted_authorities()
        ) as client:
            # Socket timeouts restart at every byte and leave out name look-ups; this one covers it all.
            return start_thread(lambda: _download(client, address, allow, max_bytes, types)).result(timeout)
    except (TimeoutError, httpx2.TimeoutException) as error:
        raise SourceError(f"{address} did not arrive within {timeout:g} s. Try another page.") from error
    except (httpx2.HTTPError, httpx2.InvalidURL, zlib.error) as error:
        raise SourceError(f"{address} could not be read: {error}") from error


def _parse(url: str) -> httpx2.URL:
    url = url.strip()
    with suppress(httpx2.InvalidURL):
        address = httpx2.URL(url if "://" in url else f"https://{url}")
        if address.scheme in {"http", "https"} and address.host and (address.port or 0) < 65536:
            return address
    raise InputError(f"{url[:200]!r} is not a web address. Give one that starts with http:// or https://.")


def _host(url: httpx2.URL) -> str:
    return url.raw_host.decode("ascii")


def _download(
    client: httpx2.Client, url: httpx2.URL, allow: Sequence[str], max_bytes: int, types: str
) -> _Download:
    for _ in range(MAX_REDIRECTS + 1):
        response = _open(client, url, allow)
        try:
            if response.has_redirect_location:
                url = _parse(str(url.join(response.headers["Location"])))
                continue
            if not response.is_success:
                raise SourceError(f"{url} answered {response.status_code}. Try another page.")
            content_type = response.headers.get("Content-Type", "text/html")
            media_type = content_type.split(";")[0].strip().lower()
            if not re.fullmatch(types, media_type):
                raise SourceError(f"{url} is {media_type}, which cannot be used here.")
            body = _body(response, max_bytes + 1)
            return _Download(str(url), media_type, content_type, body[:max_bytes], len(body) > max_bytes)
        finally:
            response.close()
    raise SourceError(f"{url} redirects more than {MAX_REDIRECTS} times.")


def _open(client: httpx2.Client, url: httpx2.URL, allow: Sequence[str]) -> httpx2.Response:
    """Connect to an address that was checked, so that a second look-up cannot give another."""
    host = _host(url)
    *others, last = permitted_addresses(host, allow)
    if getproxies().keys() & {url.scheme, "all"} and not proxy_bypass(host):
        return client.send(client.build_request("GET", url), stream=True)

    def connect(address: str) -> httpx2.Response:
        request = client.build_request(
            "GET",
            url.copy_with(host=address),
            headers={"Host": url.netloc.decode("ascii")},
            extensions={"sni_hostname": host},
        )
        return client.send(request, stream=True)

    for address in others:
        with suppress(httpx2.ConnectError, httpx2.ConnectTimeout):
            return connect(address)
    return connect(last)


def _body(response: httpx2.Response, limit: int) -> bytes:
    """At most `limit` bytes, counted after unpacking: a small reply can unpack to gigabytes."""
    packing = response.headers.get("Content-Encoding", "identity").lower()
    if packing not in {"identity", "gzip", "deflate"}:
        raise SourceError(f"The page is packed as {packing}, which was not asked for.")
    unpacker = None if packing == "identity" else zlib.decompressobj(zlib.MAX_WBITS | 32)
    body = bytearray()
    for chunk in response.iter_raw():
        body += unpacker.decompress(chunk, limit - len(body)) if unpacker else chunk
        if len(body) >= limit or (unpacker and unpacker.eof):
            break
    return bytes(body[:limit])


def _extract(download: _Download) -> tuple[str, str]:
    if download.media_type.endswith("/pdf"):
        if download.truncated:
            raise SourceError(f"{download.url} is a PDF of more than {len(download.body):,} bytes.")
        return "", pdf_text(download.body, download.url)
    with warnings.catch_warnings(action="ignore"):  # it warns of a SOCKS library that we do not need
        import trafilatura
    from w3lib.encoding import html_to_unicode

    _, text = html_to_unicode(download.content_type, download.body)
    if "html" not in download.media_type:
        return "", text
    tree = trafilatura.load_html(text)
    if tree is None:
        return "", text
    title = " ".join((tree.findtext(".//title") or "").split())
    return title, trafilatura.extract(tree, favor_recall=True, fast=True) or ""


def _through_firecrawl(url: str, max_bytes: int, timeout: float) -> Page:
    key = setting("FIRECRAWL_API_KEY")
    reply = ask_service(
        "Firecrawl",
        setting("FIRECRAWL_API_URL", "https://api.firecrawl.dev").rstrip("/") + "/v2/scrape",
        headers={"Authorization": f"Bearer {key}"} if key else {},
        body={"url": url, "formats": ["markdown"], "timeout": int(timeout * 1000)},
        timeout=timeout + 2,
    )
    match reply:
        case {"data": {"metadata": {"statusCode": int(status)}}} if status >= 400:
            raise SourceError(f"{url} answered {status}. Try another page.")
        case {"data": {"markdown": str(text), "metadata": dict(metadata)}} if text.strip():
            body = text.encode()
            kept = body[:max_bytes].decode(errors="ignore")
            return Page(url, str(metadata.get("title") or ""), kept, len(body) > max_bytes)
    raise SourceError(f"Firecrawl found no text at {url}.")
