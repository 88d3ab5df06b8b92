"""Lunches and stories. A story is asked for, and revised, by plain messages."""

from typing import Literal

from fastapi import APIRouter, Response
from pydantic import Field

from roadcrew import lunch
from roadcrew.lunch.store import LunchStore
from roadcrew.story.store import StoryStore
from roadcrew.web.jobs.job import Turn
from roadcrew.web.refusals import Refused
from roadcrew.web.routes.bodies import Body, Comment, Date, Id, Name, Said, Today
from roadcrew.web.routes.context import Visitor
from roadcrew.web.routes.files import A_FILE, attachment
from roadcrew.web.routes.jobs import OwnJob

router = APIRouter(prefix="/api", tags=["Lunches and stories"])


class LunchForm(Body):
    """After the first week, a field that is left out stays as it was, and wishes are added to the others."""

    near: Name = Field("", description="A name, an address or LAT,LON")
    budget: Name = Field("", description="A person: 20-50, 50 or €15")
    walk: int = Field(10, ge=1, le=120, description="Minutes, one way")
    start: Date | None = None
    at: str = Field("12:00", pattern=r"^[0-2][0-9]:[0-5][0-9]$")
    break_minutes: int = Field(60, ge=1, le=600)
    wishes: Comment = Field("", description="Diets, dislikes and allergies")
    liked: list[Name] = Field([], max_length=20)
    disliked: list[Name] = Field([], max_length=20)
    swap: list[Date] = Field([], max_length=7, description="Days that are to get another place")
    forget: list[Name] = Field([], max_length=20, description="Ids or names from `view.preferences`")
    language: Literal["zh", "en"] | None = None
    said: Said = ""
    today: Today = None


@router.post("/conversations/{id}/lunches", status_code=202)
async def plan_lunches(visit: Visitor, id: Id, sent: LunchForm) -> Turn:
    """A week of lunches, in a conversation with the lunch crew. Likes and dislikes are remembered."""
    fields = sent.model_dump(exclude={"said", "today"}, exclude_unset=True)
    return await visit.start(id, lambda dialogue: dialogue.lunch(fields, sent.said, sent.today))


class StoryVersion(Body):
    version: str = Field(max_length=32, description="The id of the turn that wrote it")
    said: Said = ""


@router.post("/conversations/{id}/story", status_code=202)
async def restore_story(visit: Visitor, id: Id, sent: StoryVersion) -> Turn:
    """Goes back to a version of a story, by adding a copy of it as the newest. It needs no model."""
    return await visit.start(id, lambda dialogue: dialogue.restore_story(sent.version, sent.said))


@router.get("/jobs/{id}/files/{format}", response_class=Response, responses=A_FILE)
def download_result(visit: Visitor, job: OwnJob, format: Literal["md", "ics", "json", "txt"]) -> Response:
    """A week as md, ics or json; a story as txt."""
    if job.kind == "story" and format == "txt":
        story = StoryStore(visit.database, job.owner).load(job.id)
        return attachment(story.text.encode(), story.file_name.removesuffix(".txt"), format)
    if job.kind != "lunch" or format == "txt":
        raise Refused(404, "no_upload")
    week = LunchStore(visit.database, job.owner).load(job.id)
    writers = {"md": lunch.to_markdown, "ics": lunch.to_ics}
    text = week.model_dump_json() if format == "json" else writers[format](week)
    return attachment(text.encode(), week.title, format)
