"""One JSON request to a search or scraping service, with errors that never quote a key."""

from collections.abc import Mapping
from typing import Any

import httpx2

from roadcrew.errors import SourceError
from roadcrew.models.connections import trusted_authorities
from roadcrew.settings import is_offline

USER_AGENT = "Roadcrew/0.1 (an AI agent reading for its user)"
_ADVICE = {
    401: " Check its key.",
    402: " Its credit is used up.",
    403: " Check its key, or that it allows JSON replies.",
    429: " Too many requests: go on without it for now.",
}


def require_online(action: str) -> None:
    if is_offline():
        raise SourceError(f"Cannot {action} while offline (--offline or ROADCREW_OFFLINE). Go on without it.")


def ask_service(
    service: str,
    url: str,
    *,
    timeout: float,
    headers: Mapping[str, str] | None = None,
    params: Mapping[str, Any] | None = None,
    body: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """POST `body`, or GET when there is none."""
    try:
        response = httpx2.request(
            "GET" if body is None else "POST",
            url,
            headers={"User-Agent": USER_AGENT}
            | {name: text.strip() for name, text in (headers or {}).items()},
            params=params,
            json=body,
            timeout=timeout,
            verify=trusted_authorities(),
        )
    except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
        raise SourceError(f"{service} could not be reached ({type(error).__name__}).") from None
    if not response.is_success:
        raise SourceError(
            f"{service} answered {response.status_code}.{_ADVICE.get(response.status_code, '')}"
        )
    try:
        reply = response.json()
    except ValueError:
        reply = None
    if not isinstance(reply, dict):
        raise SourceError(f"{service} did not answer with a JSON object. Check its address.")
    return reply
