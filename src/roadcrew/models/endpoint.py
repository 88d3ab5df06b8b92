"""A model server's address and key; connections to it, retries, and its refusals put into words."""

import asyncio
import inspect
import json
import random
import re
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar
from urllib.parse import urlsplit

import httpx2

from roadcrew.errors import ModelError
from roadcrew.models.connections import borrowed_client
from roadcrew.models.protocol import ContextOverflow

T = TypeVar("T")
ApiKey = str | Callable[[], str | Awaitable[str]]

CONNECT_SECONDS = 10
LONGEST_RETRY_WAIT = 60
FIRST_RETRY_WAIT = 0.5
PASSING_STATUSES = {408, 409, 429}
# Error codes: Groq's for a malformed reply, which another try may mend, and those for an empty account.
PASSING_CODES = ("tool_use_failed", "json_validate_failed")
LASTING_CODES = ("insufficient_quota", "exceeded_current_quota_error")
OVERFLOW = re.compile(
    r"context[ _](length|size|window)|prompt (is too long|exceeds)|input (length|token count)"
    r"|maximum.{0,20}length|model token limit",
    re.I,
)


class FailedAttempt(ModelError):
    """One failed attempt. `status` is None when the server gave no answer."""

    def __init__(self, status: int | None, detail: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(detail)
        self.status, self.detail = status, detail
        self.retry_after = _seconds_to_wait(headers or {})

    @property
    def may_pass(self) -> bool:
        if any(code in self.detail for code in LASTING_CODES):
            return False
        is_passing = self.status is None or self.status in PASSING_STATUSES or self.status >= 500
        return is_passing or any(code in self.detail for code in PASSING_CODES)

    @property
    def is_overflow(self) -> bool:
        return self.status in {400, 413, 422} and bool(OVERFLOW.search(self.detail))


@dataclass(frozen=True, kw_only=True)
class Endpoint:
    url: str = field(repr=False)
    api_key: ApiKey | None = field(default=None, repr=False)
    key_variable: str = "the API key"
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    timeout: float = 600
    max_retries: int = 2

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc.rpartition("@")[2]

    async def key(self) -> str | None:
        """A callable is asked each time, since tokens expire."""
        if not callable(self.api_key):
            return self.api_key
        token = await asyncio.to_thread(self.api_key)
        return await token if inspect.isawaitable(token) else token

    async def post(
        self, path: str, body: Mapping[str, Any], read: Callable[[httpx2.Response], Awaitable[T]]
    ) -> T:
        """One attempt: any failure is a FailedAttempt."""
        headers = {"content-type": "application/json", **self.headers}
        if key := await self.key():
            headers["authorization"] = f"Bearer {key}"
        content = json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
        timeout = httpx2.Timeout(
            self.timeout, connect=min(CONNECT_SECONDS, self.timeout), write=None, pool=None
        )
        try:
            async with (
                borrowed_client() as client,
                client.stream(
                    "POST", self.url + path, content=content, headers=headers, timeout=timeout
                ) as response,
            ):
                if not response.is_success:
                    await response.aread()
                    raise FailedAttempt(response.status_code, response.text, response.headers)
                return await read(response)
        except httpx2.RequestError as error:
            raise FailedAttempt(None, str(error) or type(error).__name__) from error

    async def with_retries(self, attempt: Callable[[], Awaitable[T]]) -> T:
        retries = 0
        while True:
            try:
                return await attempt()
            except FailedAttempt as failure:
                wait = failure.retry_after or FIRST_RETRY_WAIT * 2**retries * random.uniform(0.75, 1)
                if not failure.may_pass or retries >= self.max_retries or wait > LONGEST_RETRY_WAIT:
                    raise self._explain(failure) from None  # The cause may quote the key.
            retries += 1
            await asyncio.sleep(wait)

    def _explain(self, failure: FailedAttempt) -> ModelError:
        detail = _server_message(failure.detail)
        if isinstance(self.api_key, str):
            detail = re.sub(rf"(?<!\w){re.escape(self.api_key)}(?!\w)", "[key]", detail)
        detail = " ".join(detail.split())[:300].rstrip(".")
        server = f"The model server at {self.host}"
        match failure.status:
            case None:
                return ModelError(
                    f"{server} cannot be reached ({detail}). Check its address and that it is up."
                )
            case 401 | 403:
                return ModelError(f"{server} refused the key ({detail}). Check {self.key_variable}.")
            case 404:
                return ModelError(
                    f"{server} has no such model or path ({detail}). Check the name and address."
                )
            case 429:
                wait = f"in {failure.retry_after:.0f} s" if failure.retry_after else "later"
                return ModelError(f"{server} is limiting requests ({detail}). Try again {wait}.")
            case _ if failure.is_overflow:
                return ContextOverflow(f"The prompt is too long for the model at {self.host}: {detail}.")
        return ModelError(f"{server} failed with status {failure.status}: {detail}.")


def _server_message(body: str) -> str:
    try:
        found = json.loads(body)
    except ValueError:
        return body
    if isinstance(found, list) and found:
        found = found[0]
    for key in ("error", "message"):
        if isinstance(found, dict):
            found = found.get(key) or found
    return str(found)


def _seconds_to_wait(headers: Mapping[str, str]) -> float | None:
    asked = headers.get("retry-after", "")
    if re.fullmatch(r"\d+(\.\d+)?", asked):
        return float(asked)
    try:
        return max(0.0, parsedate_to_datetime(asked).timestamp() - time.time())
    except ValueError:
        return None
