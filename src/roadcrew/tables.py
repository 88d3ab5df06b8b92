"""Reads the YAML files of words, prompts and rates that lie beside the code."""

import re
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

COUNTED_NOUN = re.compile(r"(\{(\w+)\} \w+)\(s\)")  # as in "{rooms} room(s)"
# While it is set, KEY_on_page stands in for a sentence that names a command or a flag.
is_for_page = ContextVar("is_for_page", default=False)


@cache
def table(package: str, name: str) -> Any:
    """The contents of `data/NAME.yaml` in a package. They are shared, so leave them unchanged."""
    return yaml.load((files(package) / "data" / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


class Phrases:
    """Sentences in one language, from a table of `key: {zh: ..., en: ...}` with `{fields}` to fill."""

    def __init__(self, package: str, name: str, language: str) -> None:
        self._entries = table(package, name)
        self.language = language

    def __call__(self, key: str, /, **fields: object) -> str:
        def counted(match: re.Match[str]) -> str:
            return match[1] + ("" if fields[match[2]] == 1 else "s")

        if is_for_page.get() and f"{key}_on_page" in self:
            key = f"{key}_on_page"
        return COUNTED_NOUN.sub(counted, str(self._entries[key][self.language])).format(**fields)

    def __contains__(self, key: str) -> bool:
        return key in self._entries
