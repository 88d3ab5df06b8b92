"""What `roadcrew run` tells the program that it starts: its run, and perhaps a model to use.

It is kept for the whole process, because a thread that the program starts inherits no context.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from roadcrew.crew.scope import Scope, current_scope, digest


@dataclass(frozen=True)
class _Launch:
    scope: Scope | None = None
    model: str | None = None
    instead: list[Callable[..., Any]] = field(default_factory=list)
    subscribers: dict[Any, list[Callable[..., Any]]] = field(default_factory=dict)


_launches = [_Launch()]


@contextmanager
def launched(scope: Scope, model: str | None, instead: Callable[..., Any] | None = None) -> Iterator[None]:
    _launches.append(_Launch(scope, model, [instead] if instead else []))
    try:
        yield
    finally:
        _launches.pop()


def forced_model() -> str | None:
    """From `--model`, in place of whichever models the program names."""
    return _launches[-1].model


def in_place_of_kickoff() -> Callable[..., Any] | None:
    """Under `roadcrew train`, `test` and `replay`: what the program's first kickoff is to do instead."""
    waiting = _launches[-1].instead
    return waiting.pop() if waiting else None


def subscribers() -> dict[Any, list[Callable[..., Any]]]:
    """The program's event handlers and hooks, by what they are for. They end with its run."""
    return _launches[-1].subscribers


def enclosing_scope(work: str) -> Scope | None:
    """On a thread of the program's own, a scope named after the `work`, since threads keep no order."""
    root = _launches[-1].scope
    return current_scope.get() or (root and root.child(f"thread-{digest(work)}"))
