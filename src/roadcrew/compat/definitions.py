"""Agent, Task and Crew, taking the arguments and methods that CrewAI's have had."""

import copy
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import asdict
from datetime import datetime
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NoReturn, Self, TypeVar
from uuid import UUID, uuid4

from roadcrew import crew as native
from roadcrew.compat.arguments import log, unsupported
from roadcrew.compat.hooks import CREWAI_HOOKS
from roadcrew.compat.knowledge import StringKnowledgeSource, knowledge_for
from roadcrew.compat.launch import enclosing_scope, in_place_of_kickoff
from roadcrew.compat.mcp import as_server
from roadcrew.compat.models import as_embedder
from roadcrew.compat.outputs import CrewOutput, TaskOutput, UsageMetrics
from roadcrew.compat.settings import assigned, settings_for
from roadcrew.compat.streaming import StreamingOutput
from roadcrew.compat.training import TRAINED_FILE, read_advice, replay, score, train
from roadcrew.crew.definition import Inputs
from roadcrew.crew.output import as_text
from roadcrew.crew.run import KickoffOptions
from roadcrew.crew.scope import current_scope
from roadcrew.crew.templates import fill
from roadcrew.crew.threads import call, serve_from_here
from roadcrew.errors import InputError
from roadcrew.tools.builtin import say

T = TypeVar("T")
MISSING_METHODS = {"query_knowledge", "from_checkpoint", "fork"}


class _Identified:
    """CrewAI's objects each have an id, and a copy has another."""

    @cached_property
    def id(self) -> UUID:
        return uuid4()

    def copy(self) -> Self:
        return _twin(self)


def _twin(original: T) -> T:
    twin = copy.copy(original)
    vars(twin).pop("id", None)
    vars(twin).update({name: value[:] for name, value in vars(twin).items() if isinstance(value, list)})
    return twin


class Agent(native.Agent, _Identified):
    def __init__(self, **given: Any) -> None:
        extras = ("knowledge_sources", "embedder", "inject_date", "date_format", "guardrail_max_retries")
        settings = settings_for(native.Agent, given, *extras)
        if given.get("planning_config"):
            settings["reasoning"] = True
        self.embedder = settings.pop("embedder", None)
        self.guardrail_max_retries = settings.pop("guardrail_max_retries", 3)
        settings["mcps"] = [as_server(server, self) for server in settings.get("mcps", ())]
        self.knowledge_sources: Sequence[StringKnowledgeSource] = settings.pop("knowledge_sources", ())
        today = say("today", date=datetime.now().strftime(settings.pop("date_format", "%Y-%m-%d")))
        if settings.pop("inject_date", False):
            settings["backstory"] = f"{settings.get('backstory', '')}\n{today}"
        super().__init__(**{"role": "", **settings})

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(*assigned("Agent", name, value))

    def execute_task(self, task: "Task | str", context: str | None = None, tools: Any = None) -> CrewOutput:
        return (Task(description=task) if isinstance(task, str) else task).execute(self, context, tools)

    def kickoff(self, messages: str | Sequence[Mapping[str, str]], response_format: Any = None) -> CrewOutput:
        text = messages if isinstance(messages, str) else "\n\n".join(each["content"] for each in messages)
        return self.execute_task(
            Task(description=text, output_pydantic=response_format, max_retries=self.guardrail_max_retries)
        )

    async def kickoff_async(self, messages: Any, response_format: Any = None) -> Any:
        return await call(self.kickoff, messages, response_format)

    akickoff = kickoff_async


def LLMGuardrail(description: str, llm: Any = None) -> str:
    """Any text is such a guardrail here."""
    if llm:
        log.warning("LLMGuardrail(llm=...) has no effect: the agent's own model judges.")
    return description


class Task(native.Task, _Identified):
    _output_class = TaskOutput

    def __init__(self, **given: Any) -> None:
        settings = settings_for(native.Task, given, "markdown")
        if not isinstance(settings.get("agent"), native.Agent | None):
            raise InputError(f"A task's agent must be an Agent, not {settings['agent']!r:.60}.")
        if any(not isinstance(earlier, native.Task) for earlier in settings.get("context", ())):
            raise InputError("A task's context must be a list of tasks.")
        if settings.pop("markdown", False):
            settings["expected_output"] = f"{settings.get('expected_output', '')} {say('markdown')}"
        super().__init__(**settings)

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(*assigned("Task", name, value))

    def execute(
        self, agent: Agent | None = None, context: str | None = None, tools: Any = None
    ) -> CrewOutput:
        """Do this task alone, and give its text."""
        alone = copy.copy(self)
        alone.agent, alone.tools = agent or self.agent, tools or self.tools
        if context:
            alone.description = f"{self.description}\n\n{context}"
        result = Crew(tasks=[alone]).kickoff()
        self.output = alone.output
        return result

    def execute_sync(self, agent: Agent | None = None, context: str | None = None, tools: Any = None) -> Any:
        return self.execute(agent, context, tools).tasks_output[0]


class ConditionalTask(Task):
    """Any task takes a `condition` here."""

    def __init__(self, condition: Any = None, **given: Any) -> None:
        super().__init__(condition=condition, **given)


class Crew(native.Crew, _Identified):
    def __init__(self, **given: Any) -> None:
        hooks = ("before_kickoff_callbacks", "after_kickoff_callbacks")
        settings = settings_for(
            native.Crew, given, "knowledge_sources", "is_streaming", "trained_agents_file", *hooks
        )
        self.is_streaming = settings.pop("is_streaming", False)
        self.trained_agents_file = settings.pop("trained_agents_file", TRAINED_FILE)
        self.knowledge_embedder: Any = None
        self.call_hooks: list[Any] = []
        self.latest_inputs: Inputs = {}
        self.before_kickoff_callbacks, self.after_kickoff_callbacks = (
            list(settings.pop(h, ())) for h in hooks
        )
        self.knowledge_sources: Sequence[StringKnowledgeSource] = settings.pop("knowledge_sources", ())
        if isinstance(embedder := settings.pop("embedder", None), Mapping):
            self.knowledge_embedder, embedder = (
                embedder,
                as_embedder(embedder) if settings.get("memory") else None,
            )
        super().__init__(**{"tasks": [], "embedder": embedder, **settings})

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(*assigned("Crew", name, value))

    def kickoff(self, inputs: Inputs | None = None, **options: Any) -> CrewOutput:  # type: ignore[override]
        output: CrewOutput = serve_from_here(self.kickoff_async(inputs, **options))
        return output

    def kickoff_for_each(self, inputs: Iterable[Inputs], **options: Any) -> list[Any]:
        return serve_from_here(self.kickoff_for_each_async(inputs, **options))

    async def kickoff_async(self, inputs: Inputs | None = None, **options: Any) -> Any:
        if instead := in_place_of_kickoff():
            return await call(instead, self, inputs)
        if self.is_streaming:
            return StreamingOutput(partial(self._kickoff, inputs), options)
        return await self._kickoff(inputs, **options)

    async def _kickoff(self, inputs: Inputs | None, **options: Any) -> Any:
        options["hooks"] = (*CREWAI_HOOKS, *options.get("hooks", ()))
        for name in options.keys() - KickoffOptions.__optional_keys__:
            raise unsupported(f"kickoff({name}=...)")
        for before in self.before_kickoff_callbacks:
            given = dict(inputs or {})
            inputs = await call(before, given) or given or inputs
        if inputs is None:
            inputs = self._left_unfilled()
        self.latest_inputs = inputs
        crew, passages = await self._with_knowledge(inputs)
        asked = as_text([[task.description for task in self.tasks if not callable(task.description)], inputs])
        with scope.entered() if (scope := enclosing_scope(asked)) else nullcontext():
            output = await native.Crew.kickoff_async(crew, {**inputs, **passages}, **options)
        for task, done in zip(self.tasks, crew.tasks, strict=True):
            task.output = done.output
        self.usage_metrics = UsageMetrics(**asdict(output.token_usage))
        result: Any = CrewOutput.like(output)
        for after in self.after_kickoff_callbacks:
            changed = await call(after, result)
            result = result if changed is None else changed
            if isinstance(result, CrewOutput) and result.raw != result:  # the hook assigned to `raw`
                output.raw = result.raw
                result = CrewOutput.like(output)
        return result

    async def kickoff_for_each_async(self, inputs: Iterable[Inputs], **options: Any) -> list[Any]:
        if not (self.before_kickoff_callbacks or self.is_streaming):
            return await super().kickoff_for_each_async(inputs, **options)
        # Hooks may complete the inputs, so those cannot be checked ahead.
        return [await self.kickoff_async(each, **options) for each in inputs]

    akickoff = kickoff_async
    akickoff_for_each = kickoff_for_each_async

    def train(self, n_iterations: int, filename: str = TRAINED_FILE, inputs: Inputs | None = None) -> None:
        train(self, n_iterations, filename, inputs)

    def test(
        self,
        n_iterations: int,
        eval_llm: Any = None,
        inputs: Inputs | None = None,
        openai_model_name: Any = None,
    ) -> None:
        score(self, n_iterations, eval_llm or openai_model_name, inputs)

    def replay(self, task_id: str, inputs: Inputs | None = None) -> Any:
        return replay(self, task_id, inputs)

    def calculate_usage_metrics(self) -> Any:
        return self.usage_metrics

    def reset_memories(self, command_type: str = "all", *, user: str = "") -> None:
        if command_type not in {"all", "memory"}:
            raise unsupported(f"reset_memories({command_type!r})", 'There is one memory: give "all".')
        super().reset_memories(user=user)

    def copy(self) -> Self:
        twins = {task: _twin(task) for task in self.tasks}
        for twin in twins.values():
            if twin.context:
                twin.context = [twins.get(earlier, earlier) for earlier in twin.context]
        crew = _twin(self)
        crew.tasks = list(twins.values())
        return crew

    def __getattr__(self, name: str) -> NoReturn:
        if name in MISSING_METHODS:
            raise unsupported(f"Crew.{name}()")
        raise AttributeError(f"A Crew has no {name}")

    def _left_unfilled(self) -> dict[str, str]:
        """With no inputs at all, CrewAI sends braces as they stand, and programs rely on that."""
        kept = {name: f"{{{name}}}" for name in self.input_names()}
        scope = current_scope.get()
        if kept and not (scope and scope.crew_model):
            log.warning("No inputs were given, so %s is sent as it stands.", ", ".join(kept.values()))
        return kept

    async def _with_knowledge(self, inputs: Inputs) -> tuple[Self, dict[str, str]]:
        """A copy whose tasks each take their passages and advice as an input, so that those stay literal."""
        advice, notes = read_advice(Path(self.trained_agents_file)), {}
        for number, task in enumerate(self.tasks):
            if task.code or not isinstance(task.description, str):
                continue
            parts = []
            if sources := [*self.knowledge_sources, *getattr(task.agent, "knowledge_sources", ())]:
                embedder = getattr(task.agent, "embedder", None) or self.knowledge_embedder or self.embedder
                found = await knowledge_for(sources, fill(task.description, inputs), embedder)
                parts.append(say("knowledge", text=found))
            if task.agent and task.agent.role in advice:
                parts.append(say("advice", advice="\n".join(f"- {line}" for line in advice[task.agent.role])))
            if parts:
                notes[number] = "\n\n".join(parts)
        crew = self.copy() if notes else self
        for number in notes:
            task = crew.tasks[number]
            task.name, task.description = task.label, f"{task.description}\n\n{{_knowledge_{number}}}"
        return crew, {f"_knowledge_{number}": text for number, text in notes.items()}
