"""Saving a story through the file tool, with nothing overwritten."""

import os
from itertools import count
from pathlib import Path

from roadcrew.errors import InputError, StoreError
from roadcrew.story.story import Story
from roadcrew.tables import Phrases
from roadcrew.tools import WriteFileTool


def require_writable(folder: Path, words: Phrases) -> None:
    """To be found out before the model is paid for."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise InputError(words("unwritable", folder=folder, nearest=nearest))


def save(story: Story, folder: Path) -> Path:
    """A taken name gets a number. A file that already holds this story is from an interrupted run."""
    wanted, content = folder / story.file_name, story.text.encode()
    for number in count(1):
        path = wanted.with_stem(f"{wanted.stem} ({number})") if number > 1 else wanted
        if not os.path.lexists(path):
            try:
                WriteFileTool(folder=folder, if_exists="fail").run(path=path.name, content=story.text)
            except InputError:
                if not path.exists():  # otherwise another run has just taken the name
                    raise
            else:
                break
        if _holds(path, content):
            break
    if not _holds(path, content):
        raise StoreError(f"{path} does not hold the story after saving it. Check the disk.")
    return path


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
