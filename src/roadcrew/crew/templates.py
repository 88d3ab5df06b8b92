"""Filling `{name}` from a kickoff's inputs: in one pass, so that a value is never itself filled in."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from roadcrew.crew.output import as_text
from roadcrew.errors import InputError

PLACEHOLDER = re.compile(r"\{([^\W\d][\w-]*)\}")


def placeholders(*templates: object) -> list[str]:
    found = (name for text in templates if isinstance(text, str) for name in PLACEHOLDER.findall(text))
    return list(dict.fromkeys(found))


def fill(template: str, inputs: Mapping[str, Any]) -> str:
    return PLACEHOLDER.sub(lambda found: as_text(inputs.get(found[1], found[0])), template).strip()


def fill_path(template: str | Path, inputs: Mapping[str, Any]) -> Path:
    """An input that is part of a name stays in that name; one that is a whole folder may not climb out."""
    parts: list[str] = []
    for part in Path(template).parts:
        filled = fill(part, inputs)
        if filled != part and not PLACEHOLDER.fullmatch(part):
            filled = re.sub(r'[/\\:*?"<>|\x00-\x1f]', "_", filled)
        if filled != part and (".." in Path(filled).parts or (parts and Path(filled).is_absolute())):
            raise InputError(
                f"The input for {part} in output_file may not lead out of its folder: {filled!r}"
            )
        parts.append(filled)
    return Path(*parts)
