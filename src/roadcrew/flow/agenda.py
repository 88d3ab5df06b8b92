"""Which steps of a flow are due. It runs nothing.

Checkpoints and paused flows store these classes by module, name and field, so none of those may change.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from roadcrew.flow.steps import FlowStep

Causes = dict[str, int]
"""The latest turn of each step that led to something."""


@dataclass
class Due:
    """One turn of a step. `value` is what it is given, or while it waits for a review, what it returned."""

    step: str
    turn: int
    value: Any
    causes: Causes


@dataclass
class StepAgenda:
    due: list[Due] = field(default_factory=list)
    in_review: list[Due] = field(default_factory=list)
    turns: dict[str, int] = field(default_factory=dict)
    heard: dict[str, dict[str, Causes]] = field(default_factory=dict)
    """For each step, the names in its trigger that have come since it last ran."""
    started_by: dict[str, tuple[str, int]] = field(default_factory=dict)

    def begin(self, steps: Mapping[str, FlowStep]) -> None:
        starts = [name for name, step in steps.items() if step.is_start]
        for name in [name for name in starts if not steps[name].trigger] or starts:
            self._add(name, None, {})

    def advance(self, steps: Mapping[str, FlowStep], done: Due, value: Any, label: str | None) -> None:
        """Add the steps that were waiting for this one, or for the label that it returned."""
        causes = {**done.causes, done.step: done.turn}
        for name, step in steps.items():
            if step.trigger is None:
                continue
            is_routed = label in step.trigger.names
            # A step may be named after the label that it listens for, and does not start itself.
            if not (is_routed or (done.step in step.trigger.names and done.step != name)):
                continue
            heard = self.heard.setdefault(name, {})
            heard[done.step] = causes
            if label is not None:
                heard[label] = causes
            if step.trigger.is_met(heard):
                merged = _merged(self.heard.pop(name))
                if is_routed or not self._has_lost_race(name, done.step, merged):
                    self.started_by[name] = (done.step, done.turn)
                    # As in CrewAI, each router of a chain is given what the first was.
                    is_chained = is_routed and step.is_router and not steps[done.step].review
                    given = done.value if is_chained else value
                    self._add(name, given if step.parameter or step.is_router else None, merged)

    def _has_lost_race(self, listener: str, finished: str, causes: Causes) -> bool:
        """Whether another step, which ran beside this one and not before it, has started the listener."""
        winner, turn = self.started_by.get(listener, (finished, 0))
        return winner != finished and causes.get(winner, 0) < turn

    def _add(self, name: str, value: Any, causes: Causes) -> None:
        self.turns[name] = self.turns.get(name, 0) + 1
        self.due.append(Due(name, self.turns[name], value, causes))


def _merged(heard: Mapping[str, Causes]) -> Causes:
    merged: Causes = {}
    for causes in heard.values():
        merged |= {step: turn for step, turn in causes.items() if turn > merged.get(step, 0)}
    return merged
