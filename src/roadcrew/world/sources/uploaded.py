"""Data files that were uploaded to the web app, which any machine reads from the store."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import select

from roadcrew.errors import InputError
from roadcrew.store import Database
from roadcrew.store.tables.web import uploads
from roadcrew.world.sources.files import UPLOAD, Files, read_files


@contextmanager
def as_file(name: str, content: bytes) -> Iterator[Path]:
    with TemporaryDirectory(prefix="roadcrew-") as folder:
        path = Path(folder, Path(name).name)
        path.write_bytes(content)
        yield path


def read_with_uploads(entries: Iterable[str | Path], database: Database) -> Files:
    with ExitStack() as scratch:
        return read_files(
            scratch.enter_context(as_file(*_stored(str(entry), database)))
            if str(entry).startswith(UPLOAD)
            else entry
            for entry in entries
        )


def _stored(entry: str, database: Database) -> tuple[str, bytes]:
    query = select(uploads.c.name, uploads.c.content).where(uploads.c.id == entry.removeprefix(UPLOAD))
    with database.reading() as connection:
        if row := connection.execute(query).first():
            return row.name, row.content
    raise InputError("A file that this trip was planned from has been deleted. Upload it and plan again.")
