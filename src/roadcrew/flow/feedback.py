"""A person's review of a step's output, which may choose the way that the flow goes on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from pydantic import create_model

from roadcrew.crew import Agent, Crew, Task
from roadcrew.crew.output import as_text
from roadcrew.crew.processes.opinions import one_of
from roadcrew.crew.prompts import paragraphs, say
from roadcrew.crew.scope import Scope
from roadcrew.errors import InputError
from roadcrew.flow.steps import F, marked
from roadcrew.models.blocking import call


@dataclass
class HumanFeedbackResult:
    """What the listeners of a reviewed step are given."""

    output: Any
    feedback: str
    outcome: str | None = None
    timestamp: datetime = field(default_factory=datetime.now)
    method_name: str = ""
    metadata: dict[str, Any] = field(default_factory=dict)


@dataclass
class PendingFeedbackContext:
    """What a person is asked to review."""

    flow_id: str
    flow_class: str
    method_name: str
    method_output: Any
    message: str
    emit: list[str] | None = None
    default_outcome: str | None = None
    metadata: dict[str, Any] = field(default_factory=dict)
    requested_at: datetime = field(default_factory=datetime.now)


class HumanFeedbackPending(Exception):
    """A provider raises it when the answer will come later. The flow is saved, and `kickoff` returns it."""

    def __init__(
        self, context: PendingFeedbackContext, callback_info: Any = None, message: str | None = None
    ) -> None:
        super().__init__(
            message or f"The flow {context.flow_id} waits for feedback on {context.method_name}."
        )
        self.context, self.callback_info = context, callback_info or {}


@dataclass(frozen=True)
class StepReview:
    message: str
    outcomes: tuple[str, ...]
    llm: Any
    default_outcome: str | None
    metadata: Mapping[str, Any]
    provider: Any

    def context(self, flow: Any, step: str, output: Any) -> PendingFeedbackContext:
        name = f"{type(flow).__module__}.{type(flow).__name__}"
        emit, metadata = list(self.outcomes) or None, dict(self.metadata)
        return PendingFeedbackContext(
            flow.flow_id, name, step, output, self.message, emit, self.default_outcome, metadata
        )

    async def ask(self, flow: Any, step: str, output: Any, scope: Scope) -> str:
        if self.provider is None:
            shown = paragraphs(as_text(output), self.message)
            return await scope.ask_human(shown, "Your feedback, or Enter to skip: ")

        async def request() -> str:
            return str(
                await call(self.provider.request_feedback, self.context(flow, step, output), flow) or ""
            )

        return await scope.once("human_input", request)

    async def outcome(self, feedback: str) -> str | None:
        """A model is asked only when the feedback is not itself the name of an outcome."""
        if not self.outcomes:
            return None
        if not feedback.strip():
            return self.default_outcome or self.outcomes[0]
        if named := [name for name in self.outcomes if name.casefold() == feedback.strip().casefold()]:
            return named[0]
        question = say("feedback.ask", message=self.message, feedback=feedback)
        task = Task(
            name="feedback",
            description=lambda _: question,
            agent=Agent(role=say("feedback.role"), llm=self.llm),
            output_pydantic=create_model("Outcome", outcome=(one_of(self.outcomes), ...)),
        )
        return str((await Crew(tasks=[task]).kickoff_async())["outcome"])


def human_feedback(
    message: str,
    emit: Sequence[str] | None = None,
    llm: Any = None,
    default_outcome: str | None = None,
    metadata: Mapping[str, Any] | None = None,
    provider: Any = None,
) -> Callable[[F], F]:
    """Shows the step's output to a person. With `emit`, their words choose one of those labels.

    They are asked by `provider.request_feedback(context, flow)`, by `Run(ask_human=)`, or in the terminal.
    """
    outcomes = tuple(emit or ())
    if default_outcome is not None and default_outcome not in outcomes:
        raise InputError(f"default_outcome must be one of emit, {list(outcomes)}, not {default_outcome!r}.")
    review = StepReview(message, outcomes, llm, default_outcome, metadata or {}, provider)
    routing: dict[str, Any] = {"is_router": True, "labels": outcomes} if outcomes else {}
    return lambda method: marked(method, review=review, **routing)
