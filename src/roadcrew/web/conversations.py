"""One user's conversations. Anyone else's do not exist here."""

import secrets
import time
from collections.abc import Sequence
from typing import Literal

from sqlalchemy import ColumnElement, case, delete, exists, func, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite

from roadcrew.store import Database
from roadcrew.store.tables.lunches import lunch_weeks
from roadcrew.store.tables.plans import plans
from roadcrew.store.tables.runs import runs
from roadcrew.store.tables.stories import stories
from roadcrew.store.tables.web import conversations, jobs
from roadcrew.trip.plan.store import Summary, new_plan_id
from roadcrew.web.limits import LIMITS
from roadcrew.web.refusals import Refused
from roadcrew.world.value import Value

CrewName = Literal["trip", "lunch", "story"]
LISTED = 200


class Heading(Value):
    id: str
    crew: CrewName
    title: str
    updated: float


class Head(Heading):
    share: str | None
    current: int | None  # the trip's version, once there is one
    confirmed: int | None


class Conversations:
    def __init__(self, database: Database, owner: str) -> None:
        self.database, self.owner = database, owner

    def create(self, crew: CrewName) -> str:
        new = {"id": new_plan_id(), "owner": self.owner, "crew": crew, "updated": time.time()}
        with self.database.transaction() as connection:
            held = connection.execute(select(func.count()).where(conversations.c.owner == self.owner))
            if held.scalar_one() >= LIMITS.conversations:
                raise Refused(429, "too_many_conversations", most=LIMITS.conversations)
            connection.execute(insert(conversations).values(new))
        return str(new["id"])

    def head(self, id: str) -> Head:
        query = select(conversations, plans.c.current, plans.c.confirmed).where(self._mine(id))
        with self.database.reading() as connection:
            row = connection.execute(query.outerjoin(plans, plans.c.id == conversations.c.id)).first()
        if row is None:
            raise Refused(404, "no_conversation")
        return Head.model_validate(row, from_attributes=True)

    def search(self, words: str = "") -> Sequence[Heading]:
        """The latest first, of those whose title or messages hold the words."""
        self._adopt_plans()
        query = select(conversations).where(conversations.c.owner == self.owner, conversations.c.title != "")
        if words:
            said = (jobs.c.conversation == conversations.c.id) & jobs.c.said.icontains(words, autoescape=True)
            query = query.where(
                conversations.c.title.icontains(words, autoescape=True) | exists().where(said)
            )
        with self.database.reading() as connection:
            rows = connection.execute(query.order_by(conversations.c.updated.desc()).limit(LISTED))
            return [Heading.model_validate(row, from_attributes=True) for row in rows]

    def rename(self, id: str, title: str) -> None:
        self._set(id, title=title, is_renamed=True)

    def retitle(self, id: str, title: str) -> None:
        """After its trip, unless the user has named it."""
        if title:
            self._set(id, title=case((conversations.c.is_renamed, conversations.c.title), else_=title))

    def share(self, id: str) -> None:
        """Sharing again keeps the link."""
        self._set(id, share=func.coalesce(conversations.c.share, secrets.token_urlsafe(24)))

    def withdraw(self, id: str) -> None:
        self._set(id, share=None)

    def delete(self, id: str) -> None:
        """With what it made, its files and the journals of its runs."""
        self.head(id)
        its_jobs = select(jobs.c.id).where(jobs.c.conversation == id)
        with self.database.transaction() as connection:
            for table in (runs, plans, lunch_weeks, stories):
                connection.execute(delete(table).where(table.c.id.in_(its_jobs) | (table.c.id == id)))
            connection.execute(delete(conversations).where(self._mine(id)))

    def _adopt_plans(self) -> None:
        """A trip that was planned from the command line gets a conversation."""
        strays = select(plans).where(
            plans.c.owner == self.owner,
            ~exists().where(conversations.c.id == plans.c.id),
            ~exists().where(jobs.c.id == plans.c.id),
        )
        with self.database.reading() as connection:
            found = [Summary.model_validate(row, from_attributes=True) for row in connection.execute(strays)]
        if rows := [
            {
                "id": one.id,
                "title": one.title,
                "updated": one.updated.timestamp(),
                "owner": self.owner,
                "crew": "trip",
            }
            for one in found
        ]:
            adopt = (sqlite if self.database.is_sqlite else postgresql).insert(conversations)
            with self.database.transaction() as connection:
                connection.execute(adopt.on_conflict_do_nothing(), rows)

    def _mine(self, id: str) -> ColumnElement[bool]:
        return (conversations.c.id == id) & (conversations.c.owner == self.owner)

    def _set(self, id: str, **values: object) -> None:
        with self.database.transaction() as connection:
            if not connection.execute(update(conversations).where(self._mine(id)).values(**values)).rowcount:
                raise Refused(404, "no_conversation")


def shared(database: Database, secret: str) -> tuple[str, str, int]:
    """The owner, id and current version of the trip behind a read-only link."""
    query = select(plans.c.owner, plans.c.id, plans.c.current).where(
        conversations.c.share == secret, conversations.c.id == plans.c.id
    )
    with database.reading() as connection:
        if row := connection.execute(query).first():
            return row.owner, row.id, row.current
    raise Refused(404, "no_share")
