"""Web and image search: DuckDuckGo with no key, or Serper, Google or SearXNG."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from roadcrew.errors import InputError, SourceError
from roadcrew.settings import setting
from roadcrew.tools.services import ask_service, require_online

MAX_QUERY_CHARS = 500
Rows = list[tuple[Any, Any, Any]]


@dataclass(frozen=True)
class SearchResult:
    title: str
    url: str
    snippet: str


@dataclass(frozen=True)
class ImageResult:
    """`url` is the image itself; `page_url` is the page that shows it, for the credit."""

    title: str
    url: str
    page_url: str


@dataclass(frozen=True)
class WebSearch:
    """A search engine. What is not given here comes from the environment, at the time of the search."""

    engine: str | None = None
    base_url: str | None = None
    api_key: str | None = field(default=None, repr=False)
    language: str | None = None
    country: str | None = None
    timeout: float = 10

    @property
    def name(self) -> str:
        """The engine that a search would use now."""
        configured = (name for name, variable in _CONFIGURED_BY.items() if setting(variable))
        name = (self.engine or setting("ROADCREW_SEARCH") or next(configured, "duckduckgo")).strip().lower()
        if name not in _ENGINES:
            raise InputError(f"There is no search engine named {name!r}. Use one of: {', '.join(_ENGINES)}.")
        return name

    def search(self, query: str, limit: int = 5) -> list[SearchResult]:
        return [SearchResult(*row) for row in self._find(query, limit, images=False)]

    def images(self, query: str, limit: int = 5) -> list[ImageResult]:
        rows = self._find(query, limit, images=True)
        return [ImageResult(title, url, page if _is_link(page) else "") for title, url, page in rows]

    def _find(self, query: str, limit: int, images: bool) -> list[tuple[str, str, str]]:
        query = " ".join(query.split())
        if not 0 < len(query) <= MAX_QUERY_CHARS:
            raise InputError(f"A search query needs 1 to {MAX_QUERY_CHARS} characters. Give a few keywords.")
        if limit < 1:
            raise InputError("A search needs a limit of at least 1.")
        require_online("search the web")
        found: dict[str, tuple[str, str, str]] = {}
        for row in _ENGINES[self.name](self, query, limit, images):
            title, url, detail = (" ".join(str(cell or "").split()) for cell in row)
            url = f"https:{url}" if url.startswith("//") else url
            if _is_link(url):
                found.setdefault(url, (title, url, detail))
        return list(found.values())[:limit]


def _is_link(url: str) -> bool:
    return url.startswith(("http://", "https://"))


def _required(given: str | None, variable: str, default: str = "") -> str:
    if value := given or setting(variable, default):
        return value
    raise InputError(f"This search engine needs {variable} to be set.")


def _rows(items: Any, *keys: str) -> Rows:
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise SourceError("The search engine's reply has no list of results. Check its address.")
    title, url, detail = keys
    return [(item.get(title), item.get(url), item.get(detail)) for item in items]


def _locale(search: WebSearch) -> dict[str, str]:
    return {name: value for name, value in {"hl": search.language, "gl": search.country}.items() if value}


def _serper(search: WebSearch, query: str, limit: int, images: bool) -> Rows:
    base = _required(search.base_url, "ROADCREW_SERPER_URL", "https://google.serper.dev").rstrip("/")
    reply = ask_service(
        "Serper",
        f"{base}/images" if images else f"{base}/search",
        headers={"X-API-KEY": _required(search.api_key, "SERPER_API_KEY")},
        body={"q": query, "num": limit, **_locale(search)},
        timeout=search.timeout,
    )
    if images:
        return _rows(reply.get("images"), "title", "imageUrl", "link")
    return _rows(reply.get("organic"), "title", "link", "snippet")


def _google(search: WebSearch, query: str, limit: int, images: bool) -> Rows:
    params = {"q": query, "cx": _required(None, "GOOGLE_CSE_ID"), "num": min(limit, 10), **_locale(search)}
    reply = ask_service(
        "Google Custom Search (reported to close on 1 January 2027; Serper or SearXNG can replace it)",
        _required(
            search.base_url, "ROADCREW_GOOGLE_SEARCH_URL", "https://www.googleapis.com/customsearch/v1"
        ),
        headers={"X-Goog-Api-Key": _required(search.api_key, "GOOGLE_API_KEY")},
        params=params | {"searchType": "image"} if images else params,
        timeout=search.timeout,
    )
    rows = _rows(reply.get("items", []), "title", "link", "image" if images else "snippet")
    return [
        (title, url, more.get("contextLink") if isinstance(more, dict) else more) for title, url, more in rows
    ]


def _searxng(search: WebSearch, query: str, limit: int, images: bool) -> Rows:
    params = {"q": query, "format": "json", "categories": "images" if images else "general"}
    reply = ask_service(
        "SearXNG",
        _required(search.base_url, "SEARXNG_URL").rstrip("/").removesuffix("/search") + "/search",
        params=params | {"language": search.language} if search.language else params,
        timeout=search.timeout,
    )
    if not reply.get("results") and reply.get("unresponsive_engines"):
        raise SourceError("SearXNG found nothing, and some of its engines did not answer.")
    return _rows(reply.get("results"), "title", *(("img_src", "url") if images else ("url", "content")))


def _duckduckgo(search: WebSearch, query: str, limit: int, images: bool) -> Rows:
    # DDGS itself would also ask other engines, and reports a refusal as "no results".
    from ddgs.engines.duckduckgo import Duckduckgo
    from ddgs.engines.duckduckgo_images import DuckduckgoImages
    from ddgs.exceptions import DDGSException

    engine = (DuckduckgoImages if images else Duckduckgo)(
        setting("DDGS_PROXY") or None, max(1, round(search.timeout))
    )
    if base := search.base_url or setting("ROADCREW_DUCKDUCKGO_URL"):
        _point_at(engine.http_client, base.rstrip("/"))
    region = f"{search.country}-{search.language or 'en'}".lower() if search.country else "wt-wt"
    try:
        results = engine.search(query, region=region)
    except (DDGSException, ValueError) as error:
        raise SourceError(f"DuckDuckGo gave no usable answer ({type(error).__name__}).") from error
    if results is None:
        raise SourceError("DuckDuckGo refused the search, as it does when asked too often. Go on without it.")
    return _rows(
        [vars(result) for result in results], "title", *(("image", "url") if images else ("href", "body"))
    )


def _point_at(client: Any, base: str) -> None:
    """ddgs has DuckDuckGo's hosts written into it; send each of its requests to `base` instead."""
    request = client.request
    client.request = lambda method, url, **options: request(
        method, base + url.partition("duckduckgo.com")[2], **options
    )


_ENGINES: dict[str, Callable[[WebSearch, str, int, bool], Rows]] = {
    "duckduckgo": _duckduckgo,
    "serper": _serper,
    "google": _google,
    "searxng": _searxng,
}
_CONFIGURED_BY = {"searxng": "SEARXNG_URL", "serper": "SERPER_API_KEY", "google": "GOOGLE_CSE_ID"}
