"""The runtime's own words, read from data/prompts.yaml."""

from typing import Any

from roadcrew.tables import table


def say(key: str, /, **values: object) -> str:
    """The prompt at a dotted `key`, filled in."""
    return str(prompt_data(key)).format(**values)


def prompt_data(key: str) -> Any:
    found = table("roadcrew.crew", "prompts")
    for part in key.split("."):
        found = found[part]
    return found


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)
