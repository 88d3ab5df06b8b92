"""One task being done: by code, by an agent or by its fallback, and then delivered."""

import math
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from roadcrew.crew.agent import Agent
from roadcrew.crew.delegation import delegation_tools
from roadcrew.crew.errors import GuardrailRefusal, ModelFailed, TaskError
from roadcrew.crew.events import print_event
from roadcrew.crew.guardrails import listed, vet
from roadcrew.crew.kickoff import Kickoff
from roadcrew.crew.loop.work import notify, work
from roadcrew.crew.output import TaskOutput
from roadcrew.crew.planning import own_plan
from roadcrew.crew.prompts import paragraphs, say
from roadcrew.crew.scope import Scope, digest
from roadcrew.crew.task import Task, TaskContext
from roadcrew.crew.templates import fill_path
from roadcrew.crew.threads import call
from roadcrew.crew.tool import BaseTool
from roadcrew.errors import InputError, ModelError
from roadcrew.models import Model
from roadcrew.models.blocking import in_thread
from roadcrew.models.protocol import estimate_tokens

Strategy = Callable[["TaskAssignment"], Awaitable[TaskOutput]]
"""How a process gets a task answered: who does it, and who has a say."""

LEAST_CONTEXT_TOKENS = 200
FEEDBACK_PROMPT = "Your feedback, or Enter to accept: "


class TaskAssignment:
    def __init__(self, kickoff: Kickoff, task: Task, earlier: Sequence[TaskOutput], scope: Scope) -> None:
        self.kickoff, self.task, self.scope = kickoff, task, scope
        self.context = TaskContext(kickoff, scope, earlier)
        self.description = self.brief = ""
        """The brief is the description with the expected output."""
        self._shape: type[BaseModel] | None = None

    async def complete(self, strategy: Strategy) -> TaskOutput:
        task, scope = self.task, self.scope
        if task.agent and task.agent.verbose:
            scope.listen(print_event)
        if task.condition and not await self._is_wanted(task.condition):
            scope.emit("note", "Skipped, since its condition is not met.")
            skipped = self._labelled(TaskOutput(value="", answered_by="skipped"))
            task.output = self.kickoff.outputs[task] = skipped
            return skipped
        key = scope.key("task")
        earlier = scope.recall(key)[1]
        scope.has_fallback |= task.fallback is not None
        scope.fell_back |= bool(earlier and earlier["by"] == "fallback")
        scope.emit("task_started", task.label)
        with scope.entered():
            output = await scope.hooked(
                "task", task.label, task, self.context, lambda _: self._answer(strategy)
            )
        if key and (outcome := self._outcome(output)) != earlier:
            await scope.record(key, "task", task.label, outcome)
        await self._deliver(output)
        return output

    def _outcome(self, output: TaskOutput) -> dict[str, Any]:
        """For the journal. An agent's answer is kept, unless it may be a result that must not be stored."""
        outcome: dict[str, Any] = {"by": output.answered_by, "reason": output.cause or output.reason}
        tools = (tool for agent in self.kickoff.agents for tool in self.kickoff.tools_of(agent, self.task))
        if output.answered_by == "agent" and all(tool.journaled for tool in tools):
            outcome |= {"crew": digest(self.kickoff.crew.identity), "result": output.raw}
        return outcome

    async def _is_wanted(self, condition: Callable[[TaskOutput], Any]) -> bool:
        with self.scope.entered():
            return bool(await call(condition, self.kickoff.outputs[self.kickoff.crew.task_before(self.task)]))

    async def _answer(self, strategy: Strategy) -> TaskOutput:
        task = self.task
        try:
            output = await (self._by_code(task.code) if task.code else self._by_agents(strategy))
        except (TaskError, ModelError) as error:
            failure = error if isinstance(error, TaskError) else ModelFailed(str(error), "model_error")
            if task.fallback is None or failure.reason == "seconds":
                error.add_note(f"In the task {task.label!r}.")
                raise
            output = await self._by_fallback(task.fallback, failure)
        return self._labelled(output)

    async def _by_fallback(self, fallback: Callable[[TaskContext], Any], failure: TaskError) -> TaskOutput:
        scope, self.context.failure = self.scope, failure
        value = await call(fallback, self.context)
        cause = " ".join(str(failure).split())
        if failure.reason != "no_model":
            cause = scope.run.redactor.clean(cause)
        if failure.reason == "model_error":
            scope.run.warn("model_failed", math.inf, cause=cause)
        scope.emit("fallback", cause, failure.reason)
        return TaskOutput.of(value, answered_by="fallback", reason=failure.reason, cause=cause)

    async def attempt(self, agent: Agent, note: str = "", extra_tools: Sequence[BaseTool] = ()) -> TaskOutput:
        """Have `agent` do the task, through its guardrails."""
        scope = self.kickoff.scope_for(agent, self.scope)
        return await scope.hooked(
            "agent", scope.agent, agent, self.brief, lambda _: self._attempt(agent, scope, note, extra_tools)
        )

    async def _attempt(
        self, agent: Agent, scope: Scope, note: str, extra_tools: Sequence[BaseTool]
    ) -> TaskOutput:
        kickoff, task = self.kickoff, self.task
        model, own_tools = kickoff.require_model(agent), kickoff.tools_of(agent, task)
        guardrails = [*listed(agent.guardrail), *listed(task.guardrail)]
        plan = await own_plan(kickoff, agent, self.brief, own_tools, scope) if agent.reasoning else ""
        note = paragraphs(kickoff.plans.get(task), plan, note)

        async def vet_answer(output: TaskOutput) -> TaskOutput:
            return await vet(self._labelled(output), guardrails, self.context, scope, model)

        job = kickoff.job_for(
            agent,
            paragraphs(await self._background(agent, model, scope, note), self.brief, note),
            tools=[*own_tools, *delegation_tools(kickoff, agent), *extra_tools],
            question=self.description,
            images=task.images,
            shape=self._shape,
            vet=vet_answer if guardrails else None,
            max_retries=task.max_retries,
            retries_cut_off=task.fallback is None,
            max_tokens=task.max_tokens,
            temperature=task.temperature,
        )
        return replace(await work(job, scope), agent=scope.agent)

    async def _by_code(self, code: Callable[[TaskContext], Any]) -> TaskOutput:
        output = self._labelled(TaskOutput.of(await call(code, self.context), answered_by="code"))
        if not self.task.guardrail:
            return output
        try:
            return await vet(
                output, listed(self.task.guardrail), self.context, self.scope, self.kickoff.crew_model
            )
        except GuardrailRefusal as refusal:
            raise TaskError(f"The guardrail refused the result: {refusal}", "refused", output.raw) from None

    async def _by_agents(self, strategy: Strategy) -> TaskOutput:
        task, kickoff = self.task, self.kickoff
        kickoff.require_model(task.agent or kickoff.agents[0])
        if callable(task.description):
            self.description = str(await call(task.description, self.context))
        else:
            self.description = kickoff.fill(task.description)
        expected = kickoff.fill(task.expected_output or "")
        self.brief = paragraphs(self.description, expected and say("expected", expected=expected))
        shape = task.output_pydantic or task.output_json
        self._shape = shape if shape is None or isinstance(shape, type) else await call(shape, self.context)

        output = await strategy(self)
        while task.human_input and (feedback := await self.scope.ask_human(output.raw, FEEDBACK_PROMPT)):
            author = kickoff.find_agent(output.agent) or kickoff.agents[0]
            output = await self.attempt(author, say("retry.revise", answer=output.raw, feedback=feedback))
        if task.output_json:
            output = output.with_value(output.json_dict or output.value)
        await kickoff.remember(self.description, output, self.scope)
        return output

    async def _background(self, agent: Agent, model: Model, scope: Scope, note: str) -> str:
        """What the agent remembers and what earlier tasks found, in the room that the task leaves."""
        share = 0.4 if self.kickoff.tools_of(agent, self.task) else 0.7
        room = max(
            LEAST_CONTEXT_TOKENS, int(model.context_window * share) - estimate_tokens(self.brief + note)
        )
        outputs = (
            [] if callable(self.task.description) else [out.raw for out in self.context.earlier if out.raw]
        )
        memories = await self.kickoff.recall(agent, self.description, outputs, room // 4, scope)
        room -= estimate_tokens(memories)
        earlier = await self.kickoff.summary.fit(outputs, room, scope, model)
        return paragraphs(memories, earlier and say("context", outputs=earlier))

    def _labelled(self, output: TaskOutput) -> TaskOutput:
        return self.task._output_class(
            value=output.value,
            name=self.task.label,
            description=self.description,
            expected_output=self.kickoff.fill(self.task.expected_output or ""),
            agent=output.agent or self.scope.agent,
            answered_by=output.answered_by,
            reason=output.reason,
            usage=self.scope.usage,
            dissent=output.dissent,
            cause=output.cause,
        )

    async def _deliver(self, output: TaskOutput) -> None:
        task, scope = self.task, self.scope
        task.output = self.kickoff.outputs[task] = output
        if task.output_file:
            path = fill_path(task.output_file, self.kickoff.shown_inputs)
            await in_thread(lambda: _write(path, output.raw))
        if scope.listeners:
            scope.emit(
                "task_finished", output.raw if isinstance(output.value, str) or not task.code else "", output
            )
        for callback in (task.callback, self.kickoff.crew.task_callback):
            if callback:
                await notify(scope, callback, output)


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise InputError(f"Cannot write the task's output to {path}: {error.strerror}") from error
