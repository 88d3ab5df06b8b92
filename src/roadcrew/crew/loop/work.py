"""The agent loop. Every agent, manager and voter, on every kind of model, goes through `work`."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from roadcrew.crew.errors import GuardrailRefusal, TaskError
from roadcrew.crew.loop.job import AgentJob
from roadcrew.crew.loop.reading import ModelStep, read_typed
from roadcrew.crew.loop.small import conversation_for
from roadcrew.crew.loop.toolbox import Toolbox
from roadcrew.crew.output import AgentStep, Reason, TaskOutput
from roadcrew.crew.prompts import say
from roadcrew.crew.scope import Scope
from roadcrew.crew.threads import call
from roadcrew.models import Reply

SAME_RESULTS_ALLOWED = 2
LONGEST_TOOL_RESULT = 16_000


async def work(job: AgentJob, scope: Scope) -> TaskOutput:
    toolbox = Toolbox(job.tools, min(job.model.context_window // 4, LONGEST_TOOL_RESULT))
    conversation = conversation_for(job, toolbox, scope)
    seen: Counter[tuple[str, str, str]] = Counter()
    stopped: Reason | None = None
    steps = retries = 0
    while True:
        step, reply = await conversation.next_step()

        if step.calls and reply.finish == "stop" and job.tools and not stopped:
            steps += 1
            calls, results = await toolbox.run(step.calls, f"call_{steps}", scope)
            conversation.add_results(step, reply, calls, [result.text for result in results])
            for made, result in zip(calls, results, strict=True):
                seen[made.name, made.arguments, result.text] += 1
                await _report(job, scope, AgentStep(step.text, made.name, made.arguments, result.text))
            if max(seen.values()) > SAME_RESULTS_ALLOWED or steps >= job.max_iter:
                stopped = "max_iter" if steps >= job.max_iter else "repeating"
                conversation.close_tools()
            answer = next((result.text for result in results if result.is_answer), None)
            if answer is None:
                continue
            step = ModelStep(answer)

        try:
            output = await _accept(job, step, reply, stopped)
        except _Rejected as rejected:
            if retries >= job.max_retries or not rejected.feedback:
                raise rejected.error from None
            retries += 1
            scope.emit("retry", str(rejected.error))
            conversation.add_feedback(step.text, rejected.feedback, rejected.error.reason == "invalid")
        else:
            await _report(job, scope, AgentStep(output=output.raw))
            return output


class _Rejected(Exception):
    """With no `feedback`, asking again is of no use."""

    def __init__(self, message: str, reason: Reason, text: str, feedback: str = "") -> None:
        self.error, self.feedback = TaskError(message, reason, text), feedback


async def _accept(job: AgentJob, step: ModelStep, reply: Reply, stopped: Reason | None) -> TaskOutput:
    text = step.text
    if reply.finish == "filtered":
        raise _Rejected("The model's provider withheld the reply.", "refused", text)
    if reply.finish != "stop":
        feedback = say("retry.cut_off") if job.retries_cut_off else ""
        raise _Rejected(f"The model's reply was cut off ({reply.finish}).", "cut_off", text, feedback)
    if step.calls and stopped:
        raise _Rejected("The model kept calling tools and gave no answer.", stopped, text)
    if step.calls or not text:
        raise _Rejected("The model gave no answer.", "empty", text, say("retry.empty"))
    try:
        output = TaskOutput.of(read_typed(text, job.shape) if job.shape else text, reason=stopped)
    except ValueError as error:
        feedback = say("retry.invalid", problem=error)
        raise _Rejected(f"The model's answer is not valid: {error}.", "invalid", text, feedback) from None
    try:
        return await job.vet(output) if job.vet else output
    except GuardrailRefusal as refusal:
        feedback = say("retry.refused", problem=refusal)
        raise _Rejected(f"The guardrail refused the answer: {refusal}", "refused", text, feedback) from None


async def _report(job: AgentJob, scope: Scope, step: AgentStep) -> None:
    for callback in job.step_callbacks:
        await notify(scope, callback, step)


async def notify(scope: Scope, callback: Callable[[Any], Any], value: object) -> None:
    """Call back once in the life of a run, however often it is resumed."""

    async def action() -> None:
        with scope.entered():
            await call(callback, value)

    await scope.once("callback", action, str(value))
