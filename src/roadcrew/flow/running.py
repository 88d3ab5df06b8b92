"""One kickoff of a flow: runs each step that is due, side by side with the others, until none is left."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import replace
from typing import Any

from roadcrew.crew.errors import LimitReached
from roadcrew.crew.scope import Scope
from roadcrew.flow.agenda import Due, StepAgenda
from roadcrew.flow.checkpoints import Checkpoints
from roadcrew.flow.feedback import HumanFeedbackPending, HumanFeedbackResult
from roadcrew.flow.steps import FlowStep
from roadcrew.models.blocking import call, in_thread


class Exited(Exception):
    """Carries a step's exit() up to the kickoff. asyncio would let it end the event loop."""


class FlowKickoff:
    """`feedback` answers the first step in review of an agenda that was paused."""

    def __init__(self, flow: Any, steps: Mapping[str, FlowStep], scope: Scope, feedback: str | None) -> None:
        self._flow, self._steps, self._scope, self._feedback = flow, steps, scope, feedback
        self._checkpoints: Checkpoints | None = None
        self._answered: Due | None = None
        self.pending: HumanFeedbackPending | None = None
        self.agenda = StepAgenda()

    async def run(self, agenda: StepAgenda, inputs: Mapping[str, Any]) -> None:
        self.agenda = agenda
        if self._scope.run.journal and self._feedback is None:
            self._checkpoints = Checkpoints(self._flow, self._scope, inputs)
            self.agenda = agenda = self._checkpoints.restore(self._steps) or agenda
        if self._feedback is not None:
            self._answered = agenda.in_review.pop(0)
            agenda.due.append(self._answered)
        running: set[asyncio.Task[None]] = set()
        try:
            while True:
                if self._checkpoints and not (running or agenda.in_review):
                    await self._checkpoints.take(agenda)
                due, agenda.due = agenda.due, []
                if len(due) == 1 and not running:
                    await self._take_turn(due[0])
                    continue
                running |= {asyncio.create_task(self._take_turn(one)) for one in due}
                if not running:
                    return
                finished, _ = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
                for task in finished:
                    task.result()
                running -= finished
        finally:
            for task in running:
                task.cancel()
            await asyncio.gather(*running, return_exceptions=True)

    async def _take_turn(self, due: Due) -> None:
        flow, step, started = self._flow, self._steps[due.step], time.monotonic()
        if due.turn > flow.max_method_calls:
            raise LimitReached(
                f"The step {due.step} has run {flow.max_method_calls} times, so the flow may never end. "
                "Raise max_method_calls if it should go on.",
                "max_iter",
            )
        scope, gate = self._scope.child(f"{due.step}-{due.turn}", task=due.step), self._scope.run.gate
        async with gate(due.step) if gate else nullcontext():
            scope.emit("step_started", due.step)
            with scope.entered():
                output = due.value
                if due is not self._answered:
                    output = await scope.hooked("step", due.step, flow, due.value, lambda _: self._call(due))
                if step.review and not (output := await self._reviewed(due, output, scope)):
                    return
                if store := step.store or flow.persistence:
                    await in_thread(lambda: store.save_state(flow.flow_id, due.step, flow.state))
        number = len(flow.method_outputs)
        flow.method_outputs.append(output)
        self.agenda.advance(self._steps, due, output, _label(step, output))
        scope.emit("step_finished", due.step, output)
        if self._checkpoints:
            await self._checkpoints.record_step(number, due.step, output, time.monotonic() - started)

    async def _call(self, due: Due) -> Any:
        step = self._steps[due.step]
        is_given = step.parameter and (due.causes or due.value is not None)
        try:
            return await call(getattr(self._flow, due.step), *([due.value] if is_given else []))
        except SystemExit as error:
            raise Exited(error.code) from None
        except Exception as error:
            error.add_note(f"In the step {due.step!r}.")
            raise

    async def _reviewed(self, due: Due, output: Any, scope: Scope) -> HumanFeedbackResult | None:
        """None if the answer will come later."""
        review = self._steps[due.step].review
        feedback = self._feedback if due is self._answered else None
        if feedback is None:
            try:
                feedback = await review.ask(self._flow, due.step, output, scope)
            except HumanFeedbackPending as pending:
                self.pending = self.pending or pending
                self.agenda.in_review.append(replace(due, value=output))
                return None
        outcome, metadata = await review.outcome(feedback), dict(review.metadata)
        result = HumanFeedbackResult(output, feedback, outcome, method_name=due.step, metadata=metadata)
        self._flow.human_feedback_history.append(result)
        return result


def _label(step: FlowStep, output: Any) -> str | None:
    if step.review:
        output = output.outcome or output.output
    return str(getattr(output, "value", output)) if step.is_router and output is not None else None
