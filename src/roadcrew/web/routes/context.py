"""What the routes share: the site, who is asking, and the types of what they send."""

import datetime as dt
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, Path, Request
from fastapi.security import APIKeyCookie, HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from roadcrew.store import Database
from roadcrew.trip.store import LOCAL_USER, PlanStore
from roadcrew.web.accounts import User, user_of
from roadcrew.web.configuration import Options
from roadcrew.web.conversations import Conversations
from roadcrew.web.dialogue import Dialogue
from roadcrew.web.jobs import Job, Runner
from roadcrew.web.limits import LIMITS
from roadcrew.web.refusals import Refused

T = TypeVar("T")
COOKIE = "roadcrew_token"
HEAVY_AT_ONCE = 3
DEEPEST = 8
UNSTORABLE = re.compile("[\0\ud800-\udfff]")
STORABLE = r"^[^\x00]*$"


@dataclass(frozen=True)
class Site:
    database: Database
    options: Options
    runner: Runner
    _heavy: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(HEAVY_AT_ONCE))

    async def heavy(self, work: Callable[..., T], *arguments: object) -> T:
        """Rendering and parsing have a few threads of their own, so that reads never queue behind them."""
        return await to_thread.run_sync(work, *arguments, limiter=self._heavy)


@dataclass(frozen=True)
class Visit:
    site: Site
    user: User

    @property
    def database(self) -> Database:
        return self.site.database

    @property
    def conversations(self) -> Conversations:
        return Conversations(self.database, self.user.name)

    @property
    def plans(self) -> PlanStore:
        return PlanStore(self.database, self.user.name)

    async def start(self, conversation: str, decide: Callable[[Dialogue], Job]) -> Job:
        job = await to_thread.run_sync(
            lambda: decide(Dialogue(self.database, self.site.options, self.user.name, conversation))
        )
        await self.site.runner.start(job)
        return job


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]


async def _visit(
    site: TheSite,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    cookie: Annotated[str | None, Depends(APIKeyCookie(name=COOKIE, auto_error=False))],
) -> Visit:
    if not site.options.needs_tokens:
        return Visit(site, User(name=LOCAL_USER, is_owner=True))
    token = bearer.credentials if bearer else cookie
    if not (token and (user := await to_thread.run_sync(user_of, site.database, token))):
        raise Refused(401, "no_token")
    return Visit(site, user)


Visitor = Annotated[Visit, Depends(_visit)]


async def _owner(visit: Visitor) -> Visit:
    if not visit.user.is_owner:
        raise Refused(403, "not_owner")
    return visit


Owner = Annotated[Visit, Depends(_owner)]
Id = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Number = Annotated[int, Path(ge=1, le=1_000_000)]
VersionNumber = Annotated[
    int, Field(ge=1, le=1_000_000, description="The version that the user is looking at")
]
Message = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LIMITS.message_characters)
]
Remark = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LIMITS.message_characters)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
Date = Annotated[dt.date, Field(ge=dt.date(2000, 1, 1), le=dt.date(2200, 1, 1))]
Today = Annotated[Date | None, Field(description="The user's own date")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _storable(cls, sent: Any) -> Any:
        _check(sent, DEEPEST)
        return sent


def _check(sent: object, depth: int) -> None:
    if isinstance(sent, str) and UNSTORABLE.search(sent):
        raise ValueError("text may hold neither a NUL nor half of a surrogate pair")
    if isinstance(sent, dict | list):
        if not depth:
            raise ValueError(f"a body may be nested {DEEPEST} deep")
        for part in (*sent, *sent.values()) if isinstance(sent, dict) else sent:
            _check(part, depth - 1)
