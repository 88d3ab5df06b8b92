"""One user's finished documents of one kind, each stored whole."""

import datetime as dt
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Table, and_, delete, insert, select

from roadcrew.errors import NotFoundError
from roadcrew.store.database import Database

Document = TypeVar("Document", bound=BaseModel)


class ShelfEntry(NamedTuple):
    id: str
    title: str
    created: dt.datetime


class Shelf(Generic[Document]):
    """A document has an `id` and a `title`. Anyone else's do not exist here."""

    table: ClassVar[Table]
    noun: ClassVar[str]
    shape: type[Document]

    def __init__(self, database: Database, owner: str = "local") -> None:
        self.database, self.owner = database, owner

    def add(self, document: Document) -> None:
        """Adding it again changes nothing, so a run that was cut short may be repeated."""
        head: dict[str, Any] = document.model_dump(include={"id", "title"})
        row = {**head, "owner": self.owner, "created": dt.datetime.now(dt.UTC)}
        with self.database.transaction() as connection:
            if not connection.scalar(select(self.table.c.id).where(self._mine(head["id"]))):
                connection.execute(insert(self.table).values(**row, body=document.model_dump_json()))

    def find(self, id: str) -> Document | None:
        with self.database.reading() as connection:
            body = connection.scalar(select(self.table.c.body).where(self._mine(id)))
        return self.shape.model_validate_json(body) if body else None

    def load(self, id: str) -> Document:
        if document := self.find(id):
            return document
        raise NotFoundError(f"There is no {self.noun} {id[:40]!r}.")

    def summaries(self, limit: int = 200) -> list[ShelfEntry]:
        """The newest first."""
        c = self.table.c
        query = select(c.id, c.title, c.created).where(c.owner == self.owner).order_by(c.created.desc())
        with self.database.reading() as connection:
            rows = connection.execute(query.limit(limit)).all()
        # SQLite gives times back with no zone.
        return [
            ShelfEntry(id, title, at if at.tzinfo else at.replace(tzinfo=dt.UTC)) for id, title, at in rows
        ]

    def delete(self, id: str) -> None:
        self.load(id)
        with self.database.transaction() as connection:
            connection.execute(delete(self.table).where(self._mine(id)))

    def _mine(self, id: str) -> ColumnElement[bool]:
        return and_(self.table.c.id == id, self.table.c.owner == self.owner)
