"""What `roadcrew run` tells the program that it starts: its run, and perhaps a model to use.

It is kept for the whole process, because a thread that the program starts inherits no context.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from roadcrew.crew.scope import Scope, current_scope, digest


@dataclass(frozen=True)
class _Launch:
    scope: Scope | None = None
    model: str | None = None


_launches = [_Launch()]


@contextmanager
def launched(scope: Scope, model: str | None) -> Iterator[None]:
    _launches.append(_Launch(scope, model))
    try:
        yield
    finally:
        _launches.pop()


def forced_model() -> str | None:
    """From `--model`, in place of whichever models the program names."""
    return _launches[-1].model


def enclosing_scope(work: str) -> Scope | None:
    """On a thread of the program's own, a scope named after the `work`, since threads keep no order."""
    root = _launches[-1].scope
    return current_scope.get() or (root and root.child(f"thread-{digest(work)}"))
