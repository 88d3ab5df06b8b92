"""Files inside one folder. No path, and no link on it, leads outside."""

import itertools
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from roadcrew.errors import InputError
from roadcrew.tools.documents import pdf_text

IfExists = Literal["fail", "number", "replace"]
MAX_BYTES = 10_000_000


class Folder:
    """Paths are relative to `root`. Hidden files are out of reach: `.env` and `.git/` hold keys and hooks."""

    def __init__(self, root: str | os.PathLike[str] = ".") -> None:
        self.root = Path(root).expanduser().resolve()

    def locate(self, path: str | os.PathLike[str]) -> Path:
        """Where `path` really is, or an InputError if that is not in the folder."""
        with _explained(path):
            real = (self.root / path).resolve()
        if not real.is_relative_to(self.root):
            raise InputError(f"{path} is outside the folder. Give a path inside it, such as notes.txt.")
        if any(part.startswith(".") for part in real.relative_to(self.root).parts):
            raise InputError(f"{path} is hidden, and hidden files are not read or written.")
        return real

    def read(self, path: str | os.PathLike[str]) -> str:
        """The text of a UTF-8 file or a PDF."""
        file = self.locate(path)
        with _explained(path):
            if not file.is_file():
                names = ", ".join(itertools.islice(self.files(), 20)) or "nothing"
                raise InputError(f"There is no file {path}. The folder holds: {names}")
            if file.stat().st_size > MAX_BYTES:
                raise InputError(f"{path} is larger than the limit of {MAX_BYTES:,} bytes.")
            if file.suffix.lower() == ".pdf":
                return pdf_text(file.read_bytes(), str(path))
            return file.read_text(encoding="utf-8-sig")

    def write(self, path: str | os.PathLike[str], text: str, *, if_exists: IfExists = "fail") -> Path:
        """Write UTF-8 text and return where it went. `number` turns a taken `a.txt` into `a (2).txt`."""
        wanted = self.locate(path)
        with _explained(path):
            if wanted == self.root or wanted.is_dir():
                raise InputError(f"{path} is a folder. Give a file name.")
            content = text.encode()
            wanted.parent.mkdir(parents=True, exist_ok=True)
            # Written beside its place and then moved, so that a crash never leaves half a file.
            draft = wanted.with_name(f".{uuid.uuid4().hex}")
            try:
                draft.write_bytes(content)
                return draft.replace(wanted if if_exists == "replace" else _claim(wanted, if_exists))
            finally:
                draft.unlink(missing_ok=True)

    def files(self, path: str | os.PathLike[str] = ".") -> Iterator[str]:
        """The files under `path`, each relative to the root, a folder's own before its subfolders'."""
        for parent, folders, names in os.walk(self.locate(path)):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in sorted(name for name in names if not name.startswith(".")):
                yield (Path(parent) / name).relative_to(self.root).as_posix()


def _claim(wanted: Path, if_exists: IfExists) -> Path:
    """Create an empty file under a free name, in one step, so that two writers cannot take the same."""
    file, number = wanted, 1
    while True:
        try:
            file.touch(exist_ok=False)
            return file
        except FileExistsError:
            if if_exists != "number":
                raise InputError(f"{wanted.name} already exists. Choose another name.") from None
            number += 1
            file = wanted.with_stem(f"{wanted.stem} ({number})")


@contextmanager
def _explained(path: str | os.PathLike[str]) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (OSError, ValueError, RuntimeError) as error:  # pathlib's errors for a NUL and a loop of links
        reason = error.strerror if isinstance(error, OSError) else error
        raise InputError(f"{str(path)[:200]!r} cannot be used: {reason}.") from error
