"""A story as it is ordered, printed with --json and stored."""

import re
import secrets
import unicodedata
from typing import Literal

from pydantic import Field

from roadcrew.models import Usage
from roadcrew.story.prose import language_of
from roadcrew.world.value import Language, Value

LONGEST_NAME_BYTES = 150
DEVICE_NAMES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # no file on Windows may have them


class StoryOrder(Value):
    """Plain data, so that a run can be resumed or sent to a worker."""

    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    text: str  # the idea, or the comment on the story that it revises
    length: int | None = None  # None is what the text says, else 1,200
    revises: str | None = None
    mature: bool = False
    out: str | None = None  # the folder for its file; None keeps it in the store alone
    restores: str | None = None  # a version to go back to, with nothing written

    @property
    def spoken(self) -> Language:
        return language_of(self.text)


class StoryOutline(Value):
    characters: str
    setting: str
    events: tuple[str, ...]  # one a section


class StorySection(Value):
    heading: str = ""
    text: str


class Story(Value):
    format: Literal[1] = 1
    id: str
    idea: str
    language: Language
    length: int  # as asked: words in English, characters in Chinese
    counted: int = 0  # as written, without the title and subheadings
    mature: bool = False
    outline: StoryOutline
    title: str
    sections: tuple[StorySection, ...]
    revises: str | None = None
    comments: tuple[str, ...] = ()
    path: str | None = None
    problems: tuple[str, ...] = ()  # the checks that it failed
    notes: tuple[str, ...] = ()  # where code stood in for an agent
    usage: Usage = Usage()
    restores: str | None = None  # the version that this is a copy of

    @property
    def body(self) -> str:
        return "\n\n".join(section.text for section in self.sections)

    @property
    def text(self) -> str:
        """What its file holds."""
        parts = (part for section in self.sections for part in (section.heading, section.text))
        return "\n\n".join((self.title, *filter(None, parts))) + "\n"

    @property
    def file_name(self) -> str:
        """The title's letters and digits in any script, with nothing that a file system reads as a path."""
        title = unicodedata.normalize("NFC", self.title).replace("’", "'")
        plain = " ".join(re.sub(r"[^\w'-]", " ", title).split())
        stem = plain.encode()[:LONGEST_NAME_BYTES].decode(errors="ignore").strip(" -'_") or "story"
        return f"{stem} story.txt" if DEVICE_NAMES.fullmatch(stem) else f"{stem}.txt"
