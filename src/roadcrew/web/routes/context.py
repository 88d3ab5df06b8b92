"""What the routes share: the site, and who is asking."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, Request
from fastapi.security import APIKeyCookie, HTTPAuthorizationCredentials, HTTPBearer

from roadcrew.store import Database
from roadcrew.trip.plan.store import LOCAL_USER, PlanStore
from roadcrew.web.accounts import User, user_of
from roadcrew.web.configuration import Options
from roadcrew.web.conversations import Conversations
from roadcrew.web.dialogue import Dialogue
from roadcrew.web.failures import language_of
from roadcrew.web.jobs import Job, Lookout, Runner
from roadcrew.web.refusals import Refused
from roadcrew.world.value import Language

T = TypeVar("T")
COOKIE = "roadcrew_token"
HEAVY_AT_ONCE = 3


@dataclass(frozen=True)
class Site:
    database: Database
    options: Options
    runner: Runner
    lookout: Lookout
    _heavy: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(HEAVY_AT_ONCE))

    async def heavy(self, work: Callable[..., T], *arguments: object) -> T:
        """Rendering and parsing have a few threads of their own, so that reads never queue behind them."""
        return await to_thread.run_sync(work, *arguments, limiter=self._heavy)


@dataclass(frozen=True)
class WebVisit:
    site: Site
    user: User
    token: str = ""

    def is_still_welcome(self) -> bool:
        return not self.token or user_of(self.database, self.token) is not None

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
PageLanguage = Annotated[Language, Depends(language_of)]


async def _visit(
    site: TheSite,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    cookie: Annotated[str | None, Depends(APIKeyCookie(name=COOKIE, auto_error=False))],
) -> WebVisit:
    if not site.options.needs_tokens:
        return WebVisit(site, User(name=LOCAL_USER, is_owner=True))
    token = bearer.credentials if bearer else cookie
    if not (token and (user := await to_thread.run_sync(user_of, site.database, token))):
        raise Refused(401, "no_token")
    return WebVisit(site, user, token)


Visitor = Annotated[WebVisit, Depends(_visit)]


async def _owner(visit: Visitor) -> WebVisit:
    if not visit.user.is_owner:
        raise Refused(403, "not_owner")
    return visit


Owner = Annotated[WebVisit, Depends(_owner)]
