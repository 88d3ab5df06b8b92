"""What a day's map shows besides the day."""

import asyncio

from fastapi import APIRouter

from roadcrew.errors import NotFoundError
from roadcrew.web.routes.bodies import Id, Number
from roadcrew.web.routes.context import Visitor, WebVisit
from roadcrew.world.atlas import Atlas
from roadcrew.world.categories import main_category
from roadcrew.world.geo import Point
from roadcrew.world.names import display_name
from roadcrew.world.value import Value

MOST_LEFT_OUT = 20

router = APIRouter(prefix="/api/conversations/{id}", tags=["Trips"])


class LeftOut(Value):
    name: str  # to add it by
    label: str
    category: str
    at: Point


@router.get("/days/{day}/left-out")
async def list_left_out(visit: Visitor, id: Id, day: Number) -> list[LeftOut]:
    """The best-known sights of the day's city that the current version does not visit. No source is asked."""
    return await visit.site.heavy(_left_out, visit, id, day)


def _left_out(visit: WebVisit, id: str, day: int) -> list[LeftOut]:
    plan = visit.plans.load(id)
    if not 1 <= day <= len(plan.days):
        raise NotFoundError(f"The trip has no day {day}.")
    language = plan.request.language
    atlas = Atlas(plan.settings.data, True, plan.settings.today, language, visit.database)
    survey = asyncio.run(atlas.survey(plan.days[day - 1].city))
    visited = [item.place for _, item in plan.walk("sight") if item.place]
    # By name, since a source may have placed a sight differently since the plan was made.
    names = {name for place in visited for name in (place.name, *place.names.values())}
    sights = (p for p in survey.places if p.kind == "sight" and names.isdisjoint((p.name, *p.names.values())))
    return [
        LeftOut(
            name=place.name,
            label=display_name(place, language),
            category=kind.labels[language] if (kind := main_category(place.categories)) else "",
            at=Point(place.lat, place.lon),
        )
        for place in sorted(sights, key=lambda place: -place.fame)[:MOST_LEFT_OUT]
    ]
