"""Conversations, and what is said in them. What needs a crew is answered at once, with a turn to follow."""

from decimal import Decimal
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from roadcrew.trip.brief import MAX_DAYS, MAX_PEOPLE, Change, Pace
from roadcrew.trip.plan.store import Version
from roadcrew.web.conversations import CrewName, Head, Heading
from roadcrew.web.jobs import JobStore
from roadcrew.web.jobs.job import Turn
from roadcrew.web.limits import LIMITS
from roadcrew.web.routes.bodies import STORABLE, Body, Comment, Date, Id, Message, Name, Said, Today
from roadcrew.web.routes.context import Visitor
from roadcrew.web.uploads import Upload, Uploads
from roadcrew.world.leg import JourneyMode

router = APIRouter(prefix="/api/conversations", tags=["Conversations"])


class Conversation(Head):
    turns: list[Turn]
    versions: list[Version]
    uploads: list[Upload]


class Opening(Body):
    crew: CrewName = "trip"


class TitleForm(Body):
    title: Annotated[Name, Field(min_length=1)]


class Saying(Body):
    text: Message
    today: Today = None
    said: Said = ""


class Budget(Body):
    amount: Decimal = Field(gt=0, lt=10**12, decimal_places=3)
    currency: str = Field(pattern="^[A-Z]{3}$")


class Fields(Body):
    """Only those that are sent are corrected."""

    origin: Name = ""
    destinations: list[Name] = Field([], max_length=10)
    start: Date | None = None
    days: int = Field(1, ge=1, le=MAX_DAYS)
    people: int = Field(1, ge=1, le=MAX_PEOPLE)
    children: int = Field(0, ge=0, le=MAX_PEOPLE, description="Of the people")
    budget: Budget | None = None
    pace: Pace = "normal"
    transport: JourneyMode | None = Field(None, description="Between cities. Null leaves it to the planner")
    interests: list[Name] = Field([], max_length=30)
    must_see: list[Name] = Field([], max_length=30)


class CorrectionForm(Body):
    fields: Fields = Fields()
    said: Said = ""
    today: Today = None
    drop: list[Comment] = Field([], max_length=LIMITS.changes, description="Ids of wishes, or doubts")
    text: Comment = Field("", description="Read as a message is, in place of what is dropped")


@router.get("")
def list_conversations(
    visit: Visitor, search: Annotated[str, Query(max_length=200, pattern=STORABLE)] = ""
) -> list[Heading]:
    """The latest 200 whose title or messages hold `search`."""
    return list(visit.conversations.search(search.strip()))


@router.post("", status_code=201)
def open_conversation(visit: Visitor, sent: Opening) -> Conversation:
    """It is listed once something has been said in it."""
    return read_conversation(visit, visit.conversations.create(sent.crew))


@router.get("/{id}")
def read_conversation(visit: Visitor, id: Id) -> Conversation:
    """Its turns, its files and its trip's versions."""
    visit.conversations.head(id)
    turns = JobStore(visit.database).turns(id)
    head = visit.conversations.head(id)  # After the turns, so that it has the trip of any that has ended.
    return Conversation(
        **dict(head),
        turns=turns,
        versions=visit.plans.versions(id) if head.current else [],
        uploads=Uploads(visit.database, id).listed(),
    )


@router.patch("/{id}")
def rename_conversation(visit: Visitor, id: Id, sent: TitleForm) -> Conversation:
    """In the history. The guide keeps its own title."""
    visit.conversations.rename(id, sent.title)
    return read_conversation(visit, id)


@router.delete("/{id}", status_code=204)
def delete_conversation(visit: Visitor, id: Id) -> None:
    """With its trip, its files, its link and its journals."""
    visit.conversations.delete(id)


@router.post("/{id}/messages", status_code=202)
async def say(visit: Visitor, id: Id, sent: Saying) -> Turn:
    """A request, an answer, a question about the trip, or a comment that revises what was made."""
    return await visit.start(id, lambda dialogue: dialogue.say(sent.text, sent.today, sent.said))


@router.post("/{id}/corrections", status_code=202)
async def correct(visit: Visitor, id: Id, sent: CorrectionForm) -> Turn:
    """Overrules what was understood. With nothing sent, it plans again, as after an upload."""
    fields = sent.fields.model_dump(mode="json", exclude_unset=True)
    change, said = Change(drop=tuple(sent.drop)), sent.said or sent.text
    return await visit.start(
        id, lambda dialogue: dialogue.correct(fields, change, sent.text, said, sent.today)
    )
