"""Hooks: code that runs before and after each operation of a run, and may change or block it."""

from collections.abc import Awaitable, Callable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from typing import Any, Literal, TypeVar

from roadcrew.crew.events import Listener

T = TypeVar("T")
OperationKind = Literal["flow", "step", "crew", "task", "agent", "model", "tool"]


@dataclass(eq=False)
class Operation:
    """`subject` is the flow, crew, task, agent, model or tool.

    A hook may replace a model's `input` (a Request) and `output` (a Reply), and a tool's (a dict, and text).
    """

    kind: OperationKind
    name: str
    subject: Any
    input: Any
    parent: "Operation | None" = None
    output: Any = None
    error: BaseException | None = None
    started: datetime = field(default_factory=partial(datetime.now, UTC))

    def within(self, kind: OperationKind) -> Any:
        """The nearest crew, task, agent or flow that this is a part of, or None."""
        return self.subject if self.kind == kind else self.parent and self.parent.within(kind)


class Hook:
    """Give it to a Run or a kickoff. Calls that are replayed from the journal pass no hook."""

    on_event: Listener | None = None
    """Define it as a method to hear the events too."""

    async def before(self, operation: Operation) -> None:
        """Raise Blocked to stop the operation."""

    async def after(self, operation: Operation) -> None:
        """Called with its `output`, or with the `error` that it ended in."""


current_operation: ContextVar[Operation | None] = ContextVar("roadcrew_operation", default=None)


async def through(hooks: Sequence[Hook], operation: Operation, act: Callable[[Any], Awaitable[T]]) -> T:
    """`act` takes the operation's input. Each hook whose `before` returned is called after it."""
    operation.parent, token = current_operation.get(), current_operation.set(operation)
    begun = []
    try:
        for hook in hooks:
            await hook.before(operation)
            begun.append(hook)
        operation.output = await act(operation.input)
    except BaseException as error:
        operation.error = error
        raise
    finally:
        current_operation.reset(token)
        for hook in reversed(begun):
            await hook.after(operation)
    output: T = operation.output
    return output
