"""A crew: agents, tasks and a process. It is a definition, and may be kicked off many times at once."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from roadcrew.crew.agent import Agent, require_at_least
from roadcrew.crew.errors import TaskError
from roadcrew.crew.events import Event, Listener, print_event
from roadcrew.crew.kickoff import INHERITED, Kickoff
from roadcrew.crew.limits import Limits
from roadcrew.crew.output import AgentStep, CrewOutput, TaskOutput
from roadcrew.crew.processes import Process
from roadcrew.crew.run import Run
from roadcrew.crew.scope import Scope, current_scope, digest, together
from roadcrew.crew.task import Task, TaskContext
from roadcrew.crew.templates import fill_path, placeholders
from roadcrew.crew.tool import BaseTool
from roadcrew.crew.toolbox import InnerTool
from roadcrew.errors import InputError
from roadcrew.models import Model, Usage
from roadcrew.models.blocking import iterate_blocking, run_blocking

if TYPE_CHECKING:
    from roadcrew.models.embeddings import Embedder

Inputs = Mapping[str, Any]
KICKOFFS_AT_ONCE = 8
HOW_TO_GIVE_INPUTS = "Give it as kickoff(inputs={...}), or on the command line as -i NAME=VALUE."


class Options(TypedDict, total=False):
    """A kickoff with a `run_id` or `user` of its own is a new run. Any other joins the run it is made in."""

    limits: Limits | None
    on_event: Listener | None
    run_id: str | None
    user: str | None


@dataclass(kw_only=True, eq=False)
class Crew:
    """`llm` serves agents that have none; None means no model, so that fallbacks answer.

    `max_rounds` bounds a manager's send-backs and a consensus's revisions.
    """

    tasks: Sequence[Task]
    agents: Sequence[Agent] = ()
    process: Process = Process.sequential
    name: str | None = None
    llm: Model | str | None = INHERITED
    manager_llm: Model | str | None = None
    manager_agent: Agent | None = None
    verbose: bool = False
    memory: bool = False
    embedder: "Embedder | str | None" = None
    limits: Limits | None = None
    max_rpm: int | None = None
    max_rounds: int = 2
    max_follow_ups: int = 3
    step_callback: Callable[[AgentStep], Any] | None = None
    task_callback: Callable[[TaskOutput], Any] | None = None

    def __post_init__(self) -> None:
        if self.process not in list(Process):
            raise InputError(f"process must be one of {', '.join(Process)}, not {self.process!r}.")
        self.process = Process(self.process)
        self.tasks = [task.as_task() if isinstance(task, Crew) else task for task in self.tasks]
        self.usage_metrics = Usage()
        require_at_least(0, max_rounds=self.max_rounds, max_follow_ups=self.max_follow_ups)
        require_at_least(1, max_rpm=self.max_rpm)

    def kickoff(self, inputs: Inputs | None = None, **options: Unpack[Options]) -> CrewOutput:
        return run_blocking(self.kickoff_async(inputs, **options))

    async def kickoff_async(self, inputs: Inputs | None = None, **options: Unpack[Options]) -> CrewOutput:
        return await self._join_or_start_run(inputs, options)

    def kickoff_for_each(self, inputs: Iterable[Inputs], **options: Unpack[Options]) -> list[CrewOutput]:
        return run_blocking(self.kickoff_for_each_async(inputs, **options))

    async def kickoff_for_each_async(
        self, inputs: Iterable[Inputs], **options: Unpack[Options]
    ) -> list[CrewOutput]:
        """One run, in which several kickoffs go at once. The outputs are in the order of the inputs."""
        listed = list(inputs)
        for each in listed:
            self._check(each)
        turns = asyncio.Semaphore(KICKOFFS_AT_ONCE)

        async def kick_off(each: Inputs) -> CrewOutput:
            async with turns:
                return await self.kickoff_async(each)

        async with _scope_for(options) as outer:
            with outer.child(
                "each", limits=options.get("limits"), listener=options.get("on_event")
            ).entered():
                return await together(map(kick_off, listed))

    def stream(self, inputs: Inputs | None = None, **options: Unpack[Options]) -> Iterator[Event]:
        """The run's events. The last is crew_finished, with the output; leaving early stops the run."""
        return iterate_blocking(self.stream_async(inputs, **options))

    async def stream_async(
        self, inputs: Inputs | None = None, **options: Unpack[Options]
    ) -> AsyncGenerator[Event, None]:
        loop, also = asyncio.get_running_loop(), options.get("on_event")
        events: asyncio.Queue[Event | None] = asyncio.Queue()

        def enqueue(event: Event) -> None:
            if also:
                also(event)
            loop.call_soon_threadsafe(events.put_nowait, event)

        options["on_event"] = enqueue
        running = asyncio.create_task(self.kickoff_async(inputs, **options))
        running.add_done_callback(lambda _: events.put_nowait(None))
        try:
            while event := await events.get():
                yield event
            await running
        finally:
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)

    def as_task(self, **settings: Any) -> Task:
        """This crew as one step of another. It gets that crew's inputs, and the step's context."""

        async def code(context: TaskContext) -> CrewOutput:
            return await self._join_or_start_run(context.inputs, {}, context.earlier)

        return Task(code=code, **{"name": self.name or "crew", **settings})

    def as_tool(self, name: str | None = None, description: str | None = None) -> BaseTool:
        """This crew as a tool, whose arguments are the inputs that its tasks name."""

        async def kick_off(**inputs: Any) -> str:
            return (await self.kickoff_async(inputs)).raw

        names = self.input_names()
        return InnerTool(
            name=name or self.name or "crew",
            description=description or self.tasks[-1].label,
            args_schema={"properties": {name: {"type": "string"} for name in names}, "required": names},
            func=kick_off,
            is_optional=False,
        )

    def reset_memories(self, *, user: str = "") -> None:
        """Erase what this crew remembers for one user."""
        from roadcrew.crew.memory import Memory
        from roadcrew.store import Database

        scope = current_scope.get()
        with nullcontext(scope.run.database) if scope else Database.open() as database:
            Memory(database, self.identity, user).forget()

    def dependencies(self) -> dict[Task, list[Task]]:
        """The tasks that each task waits for."""
        needs: dict[Task, list[Task]] = {}
        settled: list[Task] = []
        for task in self.tasks:
            if task in needs:
                raise InputError(f"The task {task.label!r} is in the crew twice.")
            if task.context is None:
                needs[task] = settled if task.async_execution else list(needs)
            else:
                for earlier in task.context:
                    if earlier not in needs and (earlier in self.tasks or earlier.output is None):
                        raise InputError(
                            f"{task.label!r} needs {earlier.label!r}, which does not come before it."
                        )
                # A file that an earlier task writes may be read by this one's tools.
                needs[task] = [t for t in needs if t in task.context or (t.output_file and t in settled)]
            if not task.async_execution:
                settled = list(needs)
        return needs

    def members(self) -> list[Agent]:
        """Its agents, and those of its tasks."""
        return list(dict.fromkeys([*self.agents, *(task.agent for task in self.tasks if task.agent)]))

    @property
    def identity(self) -> str:
        """What its memory is kept under: its name, or else its agents' roles."""
        return self.name or " | ".join(sorted(agent.role.strip() for agent in self.members()))

    async def _join_or_start_run(
        self, inputs: Inputs | None, options: Options, given: Sequence[TaskOutput] = ()
    ) -> CrewOutput:
        outer = current_scope.get()
        # A crew made inside a task has its text already, and a page that it quotes may hold braces.
        self._check(inputs or {}, is_literal=inputs is None and bool(outer and outer.kickoff))
        async with _scope_for(options) as outer:
            scope = outer.child(f"crew-{digest([self.identity, len(self.tasks)])[:6]}", limits=self.limits)
            scope = scope.child("tasks", limits=options.get("limits"), listener=options.get("on_event"))
            if self.verbose:
                scope.listen(print_event)
            kickoff = Kickoff(self, inputs or {}, scope, given)
            try:
                return await scope.supervise(kickoff.run())
            except TaskError as error:
                error.tasks_output, error.token_usage = kickoff.finished(), scope.usage
                raise
            finally:
                self.usage_metrics = scope.usage

    def input_names(self) -> list[str]:
        agents = [*self.members(), *filter(None, [self.manager_agent])]
        return placeholders(
            *(
                text
                for task in self.tasks
                if not task.code
                for text in (task.description, task.expected_output)
            ),
            *(str(task.output_file) for task in self.tasks if task.output_file),
            *(text for agent in agents for text in (agent.role, agent.goal, agent.backstory)),
        )

    def _check(self, inputs: Inputs, *, is_literal: bool = False) -> None:
        if not self.tasks:
            raise InputError("A crew needs at least one task.")
        if not isinstance(inputs, Mapping):
            raise InputError(f"inputs must be a dict of names and values, not a {type(inputs).__name__}.")
        if missing := [name for name in self.input_names() if name not in inputs and not is_literal]:
            raise InputError(f"Missing input: {', '.join(missing)}. {HOW_TO_GIVE_INPUTS}")
        has_choice = self.process is not Process.sequential and self.members()
        for task in self.tasks:
            if not (task.agent or task.code or has_choice):
                raise InputError(f"The task {task.label!r} has no agent.")
            if task.output_file:
                fill_path(task.output_file, inputs)


@asynccontextmanager
async def _scope_for(options: Options) -> AsyncIterator[Scope]:
    outer, run_id, user = current_scope.get(), options.get("run_id"), options.get("user")
    if outer and run_id in {None, outer.run.id} and user in {None, outer.run.user}:
        yield outer
    else:
        async with Run(run_id, user=user or "") as run:
            yield run.root
