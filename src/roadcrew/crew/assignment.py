"""One task being done: by code, by an agent or by its fallback, and then delivered."""

import sys
import threading
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from roadcrew.crew.agent import Agent
from roadcrew.crew.delegation import delegation_tools
from roadcrew.crew.errors import GuardrailRefusal, TaskError
from roadcrew.crew.events import print_event
from roadcrew.crew.guardrails import vet
from roadcrew.crew.loop import notify, work
from roadcrew.crew.output import TaskOutput
from roadcrew.crew.prompts import paragraphs, say
from roadcrew.crew.scope import Scope
from roadcrew.crew.task import Task, TaskContext
from roadcrew.crew.templates import fill_path
from roadcrew.crew.tool import BaseTool, as_tool
from roadcrew.errors import InputError
from roadcrew.models import Model
from roadcrew.models.blocking import call, in_thread
from roadcrew.models.protocol import estimate_tokens

if TYPE_CHECKING:
    from roadcrew.crew.kickoff import Kickoff

Strategy = Callable[["Assignment"], Awaitable[TaskOutput]]
"""How a process gets a task answered: who does it, and who has a say."""

LEAST_CONTEXT_TOKENS = 200
_terminal = threading.Lock()


class Assignment:
    def __init__(self, kickoff: "Kickoff", task: Task, earlier: Sequence[TaskOutput], scope: Scope) -> None:
        self.kickoff, self.task, self.scope = kickoff, task, scope
        self.context = TaskContext(kickoff, scope, earlier)
        self.description = self.brief = ""
        """The brief is the description with the expected output."""
        self._shape: type[BaseModel] | None = None

    async def complete(self, strategy: Strategy) -> TaskOutput:
        task, scope = self.task, self.scope
        if task.agent and task.agent.verbose:
            scope.listen(print_event)
        scope.emit("task_started", task.label)
        with scope.entered():
            try:
                output = await (self._by_code(task.code) if task.code else self._by_agents(strategy))
            except TaskError as failure:
                if task.fallback is None or failure.reason == "seconds":
                    failure.add_note(f"In the task {task.label!r}.")
                    raise
                self.context.failure = failure
                value = await call(task.fallback, self.context)
                output = TaskOutput.of(
                    value, answered_by="fallback", reason=failure.reason, agent=scope.agent
                )
        output = self._labelled(output)
        await self._deliver(output)
        return output

    async def attempt(self, agent: Agent, note: str = "", extra_tools: Sequence[BaseTool] = ()) -> TaskOutput:
        """Have `agent` do the task, through its guardrails."""
        kickoff, task = self.kickoff, self.task
        model, scope = kickoff.require_model(agent), kickoff.scope_for(agent, self.scope)
        own_tools = [as_tool(tool) for tool in task.tools or agent.tools]

        async def vet_answer(output: TaskOutput) -> TaskOutput:
            return await vet(self._labelled(output), task, self.context, scope, model)

        job = kickoff.job_for(
            agent,
            paragraphs(await self._background(agent, model, scope, note), self.brief, note),
            tools=[*own_tools, *delegation_tools(kickoff, agent), *extra_tools],
            question=self.description,
            images=task.images,
            shape=self._shape,
            vet=vet_answer if task.guardrail else None,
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
            return await vet(output, self.task, self.context, self.scope, self.kickoff.crew_model)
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
        while task.human_input and (feedback := await self._ask_human(output.raw)):
            author = kickoff.find_agent(output.agent) or kickoff.agents[0]
            output = await self.attempt(author, say("retry.revise", answer=output.raw, feedback=feedback))
        if task.output_json:
            output = output.with_value(output.json_dict or output.value)
        await kickoff.remember(self.description, output, self.scope)
        return output

    async def _background(self, agent: Agent, model: Model, scope: Scope, note: str) -> str:
        """What the agent remembers and what earlier tasks found, in the room that the task leaves."""
        share = 0.4 if self.task.tools or agent.tools else 0.7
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

    async def _ask_human(self, answer: str) -> str:
        async def ask() -> str:
            return str(await call(self.scope.run.ask_human or _ask_in_terminal, answer) or "").strip()

        return await self.scope.once("human_input", ask, answer)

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
        )

    async def _deliver(self, output: TaskOutput) -> None:
        task, scope = self.task, self.scope
        task.output = self.kickoff.outputs[task] = output
        if task.output_file:
            path = fill_path(task.output_file, self.kickoff.shown_inputs)
            await in_thread(lambda: _write(path, output.raw))
        key = scope.key("task")
        if key and not scope.recall(key)[0]:
            await scope.record(key, "task", task.label, {"by": output.answered_by, "reason": output.reason})
        if scope.listeners:
            scope.emit(
                "task_finished", output.raw if isinstance(output.value, str) or not task.code else "", output
            )
        for callback in (task.callback, self.kickoff.crew.task_callback):
            if callback:
                await notify(scope, callback, output)


def _ask_in_terminal(answer: str) -> str:
    with _terminal:
        print(f"\n{answer}\n", file=sys.stderr)
        try:
            return input("Your feedback, or Enter to accept: ")
        except (EOFError, OSError) as error:
            raise InputError("A task asks for human input, but there is no terminal to ask in.") from error


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise InputError(f"Cannot write the task's output to {path}: {error.strerror}") from error
