"""The decorators that make a method a step, and the conditions on which it runs."""

import inspect
import logging
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from roadcrew.errors import InputError

F = TypeVar("F", bound=Callable[..., Any])
MARK = "_roadcrew_step"

log = logging.getLogger("roadcrew")


@dataclass(frozen=True)
class Trigger:
    """All of its parts, or any of them. A name is a step's, or a label that a router returns."""

    needs_all: bool
    parts: tuple["str | Trigger", ...]

    @cached_property
    def names(self) -> tuple[str, ...]:
        nested = ((part,) if isinstance(part, str) else part.names for part in self.parts)
        return tuple(dict.fromkeys(name for names in nested for name in names))

    def is_met(self, heard: Collection[str]) -> bool:
        met = (part in heard if isinstance(part, str) else part.is_met(heard) for part in self.parts)
        return all(met) if self.needs_all else any(met)


When = str | Callable[..., Any] | Trigger


@dataclass(frozen=True)
class FlowStep:
    """What the decorators have said of a method."""

    is_start: bool = False
    is_router: bool = False
    trigger: Trigger | None = None
    labels: tuple[str, ...] = ()
    """Those that a router says it may return."""
    review: Any = None
    """From @human_feedback."""
    store: Any = None
    """From @persist."""
    parameter: str | None = None
    """The first after `self`, which is given the output that started the step."""


def or_(*conditions: When) -> Trigger:
    """When any of these finishes. Of those that run side by side, only the first counts."""
    return _trigger(False, conditions)


def and_(*conditions: When) -> Trigger:
    """When all of these have finished since the step last ran."""
    return _trigger(True, conditions)


def start(condition: When | None = None) -> Callable[[F], F]:
    """A first step. With a condition it runs on that, and at kickoff only if no start is without one."""
    if callable(condition) and not hasattr(condition, MARK):  # Written as @start, with no brackets.
        return marked(condition, is_start=True)
    return lambda method: marked(method, condition, is_start=True)


def listen(condition: When) -> Callable[[F], F]:
    """A step that runs after another step, or after a router returns this label."""
    trigger = or_(condition)
    return lambda method: marked(method, trigger)


def router(condition: When | None = None, *, emit: Sequence[str] | str = ()) -> Callable[[F], F]:
    """A step that returns a label, and so starts those that listen for it. `emit` lists them for `plot`."""
    labels = (emit,) if isinstance(emit, str) else tuple(emit or ())
    return lambda method: marked(method, condition, is_router=True, labels=labels)


def marked(method: F, condition: When | None = None, **changes: Any) -> F:
    """Decorators may be stacked in any order, so each adds to what the others said."""
    step: FlowStep = getattr(method, MARK, FlowStep())
    if condition is not None:
        changes["trigger"] = or_(step.trigger, condition) if step.trigger else or_(condition)
    parameters = list(inspect.signature(method).parameters.values())[1:]
    first = next((one.name for one in parameters if one.kind <= one.VAR_POSITIONAL), None)
    setattr(method, MARK, replace(step, parameter=first, **changes))
    return method


def steps_of(flow: type) -> dict[str, FlowStep]:
    """In the order they were written, those of base classes first."""
    members = {name: member for cls in reversed(flow.__mro__) for name, member in vars(cls).items()}
    found = {name: getattr(member, MARK, None) for name, member in members.items()}
    steps = {name: s for name, s in found.items() if isinstance(s, FlowStep) and (s.is_start or s.trigger)}
    if not any(step.is_router for step in steps.values()):
        for name, step in steps.items():
            for unknown in set(step.trigger.names if step.trigger else ()) - steps.keys():
                log.warning("%s.%s listens for %r, which is no step.", flow.__name__, name, unknown)
    return steps


def _trigger(needs_all: bool, conditions: Sequence[When]) -> Trigger:
    if not conditions:
        raise InputError("or_ and and_ need at least one step.")
    return Trigger(needs_all, tuple(map(_part, conditions)))


def _part(condition: When) -> str | Trigger:
    part = condition if isinstance(condition, Trigger) else getattr(condition, "__name__", condition)
    part = getattr(part, "value", part)  # An enum's member
    if not isinstance(part, str | Trigger):
        raise InputError(f"A step listens for a step, a name, or_(...) or and_(...), not {condition!r:.60}.")
    return part
