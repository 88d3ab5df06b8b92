"""Sorts CrewAI's arguments into those passed on, those that differ here, and those that cannot work."""

import logging
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any

from roadcrew.errors import InputError
from roadcrew.tables import table

# Not `warnings`: many tutorials begin by switching those off.
log = logging.getLogger("roadcrew.compat")


class UnsupportedError(InputError):
    """The program uses a part of CrewAI that Roadcrew does not have."""


class UnreadConfig:
    """Stands for CrewAI's classes of settings that are accepted and not read."""

    def __init__(self, **settings: Any) -> None:
        vars(self).update(settings)


EnvVar = KnowledgeConfig = PlanningConfig = UnreadConfig


def unsupported(
    name: str, advice: str = "Roadcrew's manual lists what is, in docs/crewai.md."
) -> UnsupportedError:
    return UnsupportedError(f"{name} is not supported. {advice}")


def translate(
    kind: str, given: Mapping[str, Any], known: Collection[str] | None, owner: str = ""
) -> dict[str, Any]:
    """The arguments to pass on. With no `known`, whatever the table does not name is passed on."""
    rules, kept = table("roadcrew.compat", "arguments")[kind], {}
    for name, value in given.items():
        shown, name = f"{owner or kind}({name}=...)", rules.get("renamed", {}).get(name, name)
        if value is None or name in rules.get("inert", ()):
            continue
        if name in rules["unsupported"]:
            if (value or False) != rules.get("usual", {}).get(name, False):
                raise unsupported(shown)
        elif name in rules.get("differs", {}):
            if value:
                log.warning("%s has no effect: %s.", shown, rules["differs"][name])
        elif known is None or name in known:
            kept[name] = value
        else:
            hints = [
                f" Did you mean {close}?" for close in get_close_matches(str(name), list(known), 1, 0.75)
            ]
            log.warning(
                "%s is not an argument that Roadcrew knows, and has no effect.%s", shown, "".join(hints)
            )
    return kept
