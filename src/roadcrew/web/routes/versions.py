"""A trip's versions: reading one, marking its pages, revising it and going back."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from roadcrew.render.marks.geometry import Caught, Mark, resolve
from roadcrew.render.marks.layout import Layout, Region, Target
from roadcrew.render.marks.remarks import remarks_from_marks
from roadcrew.trip.brief.edits import Edit, Remark
from roadcrew.trip.revise import conversation as revising
from roadcrew.web.failures import language_of
from roadcrew.web.guides import GUIDE, PageGuide, rendition
from roadcrew.web.jobs.job import Turn
from roadcrew.web.limits import LIMITS
from roadcrew.web.refusals import Refused
from roadcrew.web.routes.bodies import Body, Comment, Id, Number, Said, VersionNumber
from roadcrew.web.routes.context import Visitor, WebVisit
from roadcrew.web.routes.conversations import Conversation, read_conversation
from roadcrew.web.routes.files import rendered
from roadcrew.web.understanding import Understood, understood
from roadcrew.world.categories import main_category
from roadcrew.world.geo import distance_km
from roadcrew.world.money import format_money
from roadcrew.world.names import display_name
from roadcrew.world.value import Value

Coordinate = Annotated[float, Field(ge=-100_000, le=100_000)]

router = APIRouter(prefix="/api/conversations/{id}", tags=["Trips"])


class PenMark(Body):
    """In PDF points from the page's top left: a box's two corners, or the pointer's path."""

    shape: Literal["click", "box", "highlight", "circle"]
    page: int = Field(ge=1, le=1000)
    points: list[tuple[Coordinate, Coordinate]] = Field(min_length=1, max_length=LIMITS.mark_points)
    comment: Comment = ""


class Catch(Value):
    targets: tuple[Target, ...]
    regions: tuple[Region, ...]


class RevisionForm(Body):
    version: VersionNumber
    comment: Comment = Field("", description="On the marks that have none of their own, or on the whole trip")
    marks: list[PenMark] = Field([], max_length=LIMITS.changes)
    edits: list[Edit] = Field([], max_length=LIMITS.changes)
    said: Said = ""


class VersionForm(Body):
    version: VersionNumber


class Alternative(Value):
    name: str  # for a replace edit
    label: str
    category: str
    description: str
    price: str
    rating: float | None
    km: float  # from the stop that it would replace


@router.get("/versions/{version}", response_model=PageGuide)
async def read_guide(visit: Visitor, id: Id, version: Number) -> Response:
    """The guide as finished text in the trip's language, with each day's map."""
    return Response(
        await rendered(visit.site, visit.plans, id, version, GUIDE), media_type="application/json"
    )


@router.get("/versions/{version}/brief")
def read_brief(visit: Visitor, id: Id, version: Number) -> Understood:
    """All that was asked for, and how this version stands to each wish."""
    plan = visit.plans.load(id, version)
    return understood(plan.brief, plan.wishes)


@router.get("/versions/{version}/pages")
async def read_layout(visit: Visitor, id: Id, version: Number) -> Layout:
    """The size and number of the PDF's pages, and where everything lies on them."""
    return await visit.site.heavy(lambda: _layout(visit, id, version))


@router.get(
    "/versions/{version}/pages/{page}",
    response_class=Response,
    responses={200: {"content": {"image/png": {}}}},
)
async def read_page(
    visit: Visitor, id: Id, version: Number, page: Number, scale: Annotated[float, Query(ge=0.2, le=5)] = 2
) -> Response:
    """A page of the PDF as a picture, at `scale` pixels to the point."""
    from roadcrew.render.marks.pages import page_image

    png = await visit.site.heavy(lambda: page_image(rendition(visit.plans, id, version, "pdf"), page, scale))
    return Response(png, media_type="image/png", headers={"cache-control": "private, max-age=600"})


@router.post("/versions/{version}/marks")
async def try_mark(visit: Visitor, id: Id, version: Number, sent: PenMark) -> Catch:
    """What a mark catches. Nothing is changed."""
    [caught] = await visit.site.heavy(_caught, visit, id, version, [sent])
    return Catch(targets=caught.targets, regions=caught.regions)


@router.post("/revisions", status_code=202)
async def revise(visit: Visitor, id: Id, sent: RevisionForm, request: Request) -> Turn:
    """Marks, typed edits and a comment, all in one new version."""
    remarks = [Remark(comment=sent.comment)] if sent.comment else []
    if sent.marks:
        caught = await visit.site.heavy(_caught, visit, id, sent.version, sent.marks)
        if blank := next((one for one in caught if not one.targets), None):
            raise Refused(400, "blank_mark", page=blank.mark.page)
        remarks = remarks_from_marks(caught, sent.comment, language_of(request))
    said = sent.said or "\n".join(filter(None, [sent.comment, *(mark.comment for mark in sent.marks)]))
    return await visit.start(
        id, lambda dialogue: dialogue.revise(sent.version, said, remarks=remarks, edits=sent.edits)
    )


@router.get("/items/{item}/alternatives")
async def list_alternatives(visit: Visitor, id: Id, item: Id) -> list[Alternative]:
    """Places that could stand in for a sight, a restaurant or a hotel of the current version."""
    return await visit.site.heavy(_alternatives, visit, id, item)


@router.post("/undo")
def undo(visit: Visitor, id: Id, sent: VersionForm) -> Conversation:
    """Goes back to the version that this one was made from. The undone one is kept."""
    if visit.conversations.head(id).current != sent.version:
        raise Refused(409, "stale")
    if sent.version == 1:
        raise Refused(400, "nothing_to_undo")
    visit.conversations.retitle(id, visit.plans.undo(id).title)
    return read_conversation(visit, id)


@router.post("/restore")
def restore(visit: Visitor, id: Id, sent: VersionForm) -> Conversation:
    """Makes any version the current one."""
    visit.conversations.retitle(id, visit.plans.restore(id, sent.version).title)
    return read_conversation(visit, id)


@router.post("/confirm")
def confirm(visit: Visitor, id: Id, sent: VersionForm) -> Conversation:
    """Marks a version as the final one."""
    visit.plans.confirm(id, sent.version)
    return read_conversation(visit, id)


def _layout(visit: WebVisit, id: str, version: int) -> Layout:
    from roadcrew.render.marks.reading import layout_of

    return layout_of(rendition(visit.plans, id, version, "pdf"))


def _caught(visit: WebVisit, id: str, version: int, marks: list[PenMark]) -> list[Caught]:
    layout = _layout(visit, id, version)
    return [resolve(Mark.model_validate(mark.model_dump()), layout) for mark in marks]


def _alternatives(visit: WebVisit, id: str, item_id: str) -> list[Alternative]:
    places = asyncio.run(revising.alternatives(visit.plans, id, item_id))
    plan = visit.plans.load(id)
    language = plan.request.language
    old = next((item.place for _, item in plan.walk() if item.id == item_id), None)
    return [
        Alternative(
            name=place.name,
            label=display_name(place, language),
            category=kind.labels[language] if (kind := main_category(place.categories)) else "",
            description=place.descriptions.get(language, "")[:200],
            price=format_money(place.price, language) if place.price and place.price.amount else "",
            rating=place.rating,
            km=round(distance_km(place, old or place), 1),
        )
        for place in places
    ]
