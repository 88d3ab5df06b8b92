"""The files given to a conversation: tables of places, travel notes, marked pages and confirmations."""

import re
import secrets
import time
from typing import Literal

from sqlalchemy import delete, func, insert, select

from roadcrew.errors import InputError
from roadcrew.store import Database
from roadcrew.store.tables.web import conversations, uploads
from roadcrew.web.limits import LIMITS
from roadcrew.web.refusals import Refused
from roadcrew.world.sources.files import UPLOAD, read_files
from roadcrew.world.sources.formats import decoded
from roadcrew.world.sources.uploaded import as_file
from roadcrew.world.value import Value

UploadKind = Literal["places", "notes", "marked", "booking"]
Encoding = Literal["", "utf-8", "gbk", "big5", "shift_jis", "cp1252", "utf-16"]
NAME_CHARACTERS = 60


class Upload(Value):
    id: str
    kind: UploadKind
    name: str
    size: int


class Uploads:
    """The caller has made sure that the conversation is the user's."""

    def __init__(self, database: Database, conversation: str) -> None:
        self._database, self._conversation = database, conversation
        self._here = uploads.c.conversation == conversation

    def add(self, owner: str, kind: UploadKind, name: str, content: bytes, encoding: Encoding = "") -> Upload:
        """A file that cannot be read as its kind is refused now, and not kept."""
        name = _label(name)
        content = _checked(kind, name, decoded(content, name, encoding).encode() if encoding else content)
        upload = Upload(id=secrets.token_hex(10), kind=kind, name=name, size=len(content))
        theirs = select(func.sum(uploads.c.size)).join(conversations).where(conversations.c.owner == owner)
        with self._database.transaction() as connection:
            if kind in ("marked", "booking"):  # The last one has been acted on.
                connection.execute(delete(uploads).where(self._here, uploads.c.kind == kind))
            count = connection.execute(select(func.count()).where(self._here)).scalar_one()
            if (
                count >= LIMITS.uploads
                or (connection.scalar(theirs) or 0) + upload.size > LIMITS.stored_upload_bytes
            ):
                megabytes = LIMITS.stored_upload_bytes // 1_000_000
                raise Refused(429, "too_many_uploads", most=LIMITS.uploads, megabytes=megabytes)
            row = {"conversation": self._conversation, "content": content, "created": time.time()}
            connection.execute(insert(uploads).values(**upload.model_dump(), **row))
        return upload

    def listed(self) -> list[Upload]:
        query = select(*(uploads.c[name] for name in Upload.model_fields)).where(self._here)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(uploads.c.created))
            return [Upload.model_validate(row, from_attributes=True) for row in rows]

    def data(self) -> tuple[str, ...]:
        """The tables of places, as an Atlas takes them."""
        return tuple(f"{UPLOAD}{one.id}" for one in self.listed() if one.kind == "places")

    def notes(self) -> str:
        return "\n\n".join(self.content(one.id).decode() for one in self.listed() if one.kind == "notes")

    def content(self, id: str) -> bytes:
        with self._database.reading() as connection:
            found: bytes | None = connection.scalar(
                select(uploads.c.content).where(self._here, uploads.c.id == id)
            )
        if found is None:
            raise Refused(404, "no_upload")
        return found

    def delete(self, id: str) -> None:
        with self._database.transaction() as connection:
            if not connection.execute(delete(uploads).where(self._here, uploads.c.id == id)).rowcount:
                raise Refused(404, "no_upload")


def _label(name: str) -> str:
    """It is shown, and its ending tells the format. It is never a place on the server."""
    last = re.split(r"[/\\]", name)[-1]
    return re.sub(r"[^\w .()-]", "_", last)[-NAME_CHARACTERS:].strip(". ") or "upload"


def _checked(kind: UploadKind, name: str, content: bytes) -> bytes:
    """What to keep: of notes, only their text."""
    from roadcrew.render.marks.reading import read_marked
    from roadcrew.trip.research.travel_notes import MAX_CHARACTERS, read_notes

    if kind == "booking":
        return content
    if kind == "marked":
        read_marked(content)
        return content
    with as_file(name, content) as path:
        if kind == "places":
            read_files([path])
            return content
        try:
            return read_notes(path).encode()
        except InputError as error:
            if isinstance(error.__cause__, UnicodeDecodeError) and b"\0" not in content:
                decoded(content, name)  # Its refusal is the one that offers another encoding.
            raise Refused(400, "bad_notes", name=name, most=MAX_CHARACTERS) from error
