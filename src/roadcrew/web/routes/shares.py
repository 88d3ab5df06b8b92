"""Read-only links. Whoever has one sees the trip's current guide, and nothing of its conversation."""

from typing import Literal

from anyio import to_thread
from fastapi import APIRouter, Response

from roadcrew.trip.plan.store import PlanStore
from roadcrew.web.conversations import shared
from roadcrew.web.guides import GUIDE, PageGuide
from roadcrew.web.refusals import Refused
from roadcrew.web.routes.bodies import Id
from roadcrew.web.routes.context import Site, TheSite, Visitor
from roadcrew.web.routes.conversations import Conversation, read_conversation
from roadcrew.web.routes.files import A_FILE, attachment, rendered

router = APIRouter(prefix="/api", tags=["Sharing"])


@router.put("/conversations/{id}/share")
def share(visit: Visitor, id: Id) -> Conversation:
    """Its `share` is the secret, and the link is /#/shared/SECRET."""
    if visit.conversations.head(id).current is None:
        raise Refused(409, "no_plan")
    visit.conversations.share(id)
    return read_conversation(visit, id)


@router.delete("/conversations/{id}/share")
def withdraw(visit: Visitor, id: Id) -> Conversation:
    """The link stops working for good."""
    visit.conversations.withdraw(id)
    return read_conversation(visit, id)


@router.get("/shared/{secret}", response_model=PageGuide)
async def read_shared(site: TheSite, secret: Id) -> Response:
    """Needs no token."""
    return Response(await _content(site, secret, GUIDE), media_type="application/json")


@router.get("/shared/{secret}/files/{format}", response_class=Response, responses=A_FILE)
async def download_shared(
    site: TheSite, secret: Id, format: Literal["pdf", "html", "md", "ics", "gpx"]
) -> Response:
    """Needs no token. JSON is not offered, since it holds the request as it was typed."""
    return attachment(await _content(site, secret, format), "roadcrew", format)


async def _content(site: Site, secret: str, format: str) -> bytes:
    owner, id, version = await to_thread.run_sync(shared, site.database, secret)
    return await rendered(site, PlanStore(site.database, owner), id, version, format, is_shared=True)
