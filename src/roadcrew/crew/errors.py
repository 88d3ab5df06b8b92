"""How a task or a run ends without an answer."""

from typing import TYPE_CHECKING, Literal

from roadcrew.errors import RoadcrewError
from roadcrew.models import Usage

if TYPE_CHECKING:
    from roadcrew.crew.output import TaskOutput

Reason = Literal[
    # No answer was given.
    "no_model",
    "refused",
    "invalid",
    "cut_off",
    "empty",
    "context",
    # A limit of the run was reached.
    "calls",
    "tokens",
    "seconds",
    "model_seconds",
    # An answer may have been given, but not in the ordinary way.
    "max_iter",
    "repeating",
    "not_approved",
    "no_majority",
]


class TaskError(RoadcrewError):
    """`text` is the model's last attempt; `tasks_output` and `token_usage` are what the crew had by then."""

    def __init__(self, message: str, reason: Reason, text: str = "") -> None:
        super().__init__(message)
        self.reason, self.text = reason, text
        self.tasks_output: list[TaskOutput] = []
        self.token_usage = Usage()

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.reason, self.text)


class LimitReached(TaskError):
    """The run has spent its calls, tokens or time."""


class RunCancelled(RoadcrewError):
    """`Run.cancel` was called."""


class GuardrailRefusal(Exception):
    """Passes a guardrail's words to the loop, which asks again or gives up with a TaskError."""
