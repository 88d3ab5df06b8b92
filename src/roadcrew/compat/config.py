"""Reads agents.yaml and tasks.yaml, and turns the names in them into the things they name."""

import re
from collections.abc import Callable, Hashable, Mapping
from pathlib import Path
from typing import Any

import yaml

from roadcrew.errors import InputError

MAX_BYTES = 1_000_000
ADVICE = {
    r"^```": "Remove the ``` lines, which came with the text.",
    r"^ *\t": "Indent with spaces, not tabs.",
    r"(^ *|:)[\xa0\u3000]": "There is a no-break or full-width space near it. Type ordinary spaces.",
    r"^ *\w+：": "There is a full-width colon near it. Type ': ' after a name.",
}
USUAL_ADVICE = "Indent with spaces, and quote text that has ': ' or starts with '{'."
Config = dict[str, dict[str, Any]]


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        """YAML would let a second task of the same name replace the first in silence."""
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f"{key.value} is given twice", problem_mark=key.start_mark
                    )
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def read_mapping(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path} is larger than the limit of {MAX_BYTES:,} bytes.")
        mapping = yaml.load(saved := path.read_bytes(), _Loader) or {}
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}, line {line}: {error.problem}. {_advice(saved, line)}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    if not isinstance(mapping, dict):
        raise InputError(f"{path} must hold lines of `name: value`, not a {type(mapping).__name__}.")
    return {str(name): value for name, value in mapping.items()}


def _advice(saved: bytes, line: int) -> str:
    """The parser often stumbles a line after the cause."""
    nearby = b"\n".join(saved.splitlines()[max(0, line - 2) : line]).decode(errors="replace")
    return next((advice for sign, advice in ADVICE.items() if re.search(sign, nearby, re.M)), USUAL_ADVICE)


def read_config(path: Path) -> Config:
    """A file of names, each with its settings."""
    config = read_mapping(path)
    for name, settings in config.items():
        if not isinstance(settings, dict):
            raise InputError(f"{path}: {name} needs its settings indented under it.")
    return config


def resolve(settings: Mapping[str, Any], finders: Mapping[str, Callable[[str], Any]]) -> dict[str, Any]:
    """Replace each name under a key that has a finder, alone or in a list, by what the finder gives."""

    def found(key: str, value: Any) -> Any:
        if isinstance(value, list):
            return [found(key, item) if isinstance(item, str) else item for item in value]
        return finders[key](value.strip()) if isinstance(value, str) else value

    resolved = {}
    for key, value in settings.items():
        if key in {"tools", "context"} and isinstance(value, str):
            value = [value]
        resolved[str(key)] = found(key, value) if key in finders else value
    return resolved
