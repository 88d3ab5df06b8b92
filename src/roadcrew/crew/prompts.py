"""The runtime's own words, read from prompts.yaml."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


def say(key: str, /, **values: object) -> str:
    """The prompt at a dotted `key`, filled in."""
    return str(prompt_data(key)).format(**values)


def prompt_data(key: str) -> Any:
    found = _prompts()
    for part in key.split("."):
        found = found[part]
    return found


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


@cache
def _prompts() -> Any:
    return yaml.load(Path(__file__).with_name("prompts.yaml").read_bytes(), yaml.CSafeLoader)
