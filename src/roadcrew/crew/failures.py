"""Notes why a model failed, in any crew of a run, so that the result can say that code answered."""

from roadcrew.crew.hooks import Hook, Operation


class ModelFailures(Hook):
    def __init__(self) -> None:
        self.causes: list[str] = []
        self.was_too_slow = False

    async def after(self, operation: Operation) -> None:
        if operation.kind == "task" and not operation.error:
            self.was_too_slow |= operation.output.reason == "model_seconds"
            if operation.output.reason == "model_error":
                self.causes.append(operation.output.cause)
