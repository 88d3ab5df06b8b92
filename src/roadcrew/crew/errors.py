"""How a task or a run ends without an answer."""

from roadcrew.crew.output import Reason, TaskOutput
from roadcrew.errors import ModelError, RoadcrewError
from roadcrew.models import Usage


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


class ModelFailed(TaskError, ModelError):
    """A fallback's `context.failure` when the model could not be reached or refused the request."""


class Blocked(TaskError):
    """A hook raises this to stop a call. A blocked tool's model is told why; a blocked task has no answer."""

    def __init__(self, message: str, reason: Reason = "refused", text: str = "") -> None:
        super().__init__(message, reason, text)


class RunCancelled(RoadcrewError):
    """`Run.cancel` was called."""


class GuardrailRefusal(Exception):
    """Passes a guardrail's words to the loop, which asks again or gives up with a TaskError."""
