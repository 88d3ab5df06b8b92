"""The ways to kick a crew off."""

import asyncio
from collections.abc import AsyncGenerator, Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any, Unpack

from roadcrew.crew.definition import CrewDefinition, Inputs
from roadcrew.crew.errors import TaskError
from roadcrew.crew.events import Event, print_event
from roadcrew.crew.kickoff import Kickoff
from roadcrew.crew.loop.toolbox import InnerTool
from roadcrew.crew.ordering import run_tasks
from roadcrew.crew.output import CrewOutput, TaskOutput
from roadcrew.crew.run import KickoffOptions, enclosing, events_of, scope_with
from roadcrew.crew.scope import current_scope, digest, together
from roadcrew.crew.task import Task, TaskContext
from roadcrew.crew.tool import BaseTool
from roadcrew.models import Usage
from roadcrew.models.blocking import iterate_blocking, run_blocking

KICKOFFS_AT_ONCE = 8


@dataclass(kw_only=True, eq=False)
class Crew(CrewDefinition):
    """Agents, tasks and a process. It is a definition, and may be kicked off many times at once."""

    def __post_init__(self) -> None:
        self.tasks = [task.as_task() if isinstance(task, Crew) else task for task in self.tasks]
        self.usage_metrics = Usage()
        super().__post_init__()

    def kickoff(self, inputs: Inputs | None = None, **options: Unpack[KickoffOptions]) -> CrewOutput:
        return run_blocking(self.kickoff_async(inputs, **options))

    async def kickoff_async(
        self, inputs: Inputs | None = None, **options: Unpack[KickoffOptions]
    ) -> CrewOutput:
        return await self._join_or_start_run(inputs, options)

    def kickoff_for_each(
        self, inputs: Iterable[Inputs], **options: Unpack[KickoffOptions]
    ) -> list[CrewOutput]:
        return run_blocking(self.kickoff_for_each_async(inputs, **options))

    async def kickoff_for_each_async(
        self, inputs: Iterable[Inputs], **options: Unpack[KickoffOptions]
    ) -> list[CrewOutput]:
        """One run, in which several kickoffs go at once. The outputs are in the order of the inputs."""
        listed = list(inputs)
        for each in listed:
            self.check(each)
        turns = asyncio.Semaphore(KICKOFFS_AT_ONCE)

        async def kick_off(each: Inputs) -> CrewOutput:
            async with turns:
                return await self.kickoff_async(each)

        async with enclosing(options) as outer:
            with scope_with(options, outer, "each").entered():
                return await together(map(kick_off, listed))

    def stream(self, inputs: Inputs | None = None, **options: Unpack[KickoffOptions]) -> Iterator[Event]:
        """The run's events. The last is crew_finished, with the output; leaving early stops the run."""
        return iterate_blocking(self.stream_async(inputs, **options))

    def stream_async(
        self, inputs: Inputs | None = None, **options: Unpack[KickoffOptions]
    ) -> AsyncGenerator[Event, None]:
        return events_of(partial(self.kickoff_async, inputs), options)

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

    async def _join_or_start_run(
        self, inputs: Inputs | None, options: KickoffOptions, given: Sequence[TaskOutput] = ()
    ) -> CrewOutput:
        outer = current_scope.get()
        # A crew made inside a task has its text already, and a page that it quotes may hold braces.
        self.check(inputs or {}, is_literal=inputs is None and bool(outer and outer.crew_model))
        async with enclosing(options) as outer:
            scope = outer.child(f"crew-{digest([self.identity, len(self.tasks)])[:6]}", limits=self.limits)
            scope = scope_with(options, scope, "tasks")
            if self.verbose:
                scope.listen(print_event)
            kickoff = Kickoff(self, inputs or {}, scope, given)
            try:
                name = self.name or "crew"
                return await scope.hooked(
                    "crew", name, self, kickoff.inputs, lambda _: scope.supervise(run_tasks(kickoff))
                )
            except TaskError as error:
                error.tasks_output, error.token_usage = kickoff.finished(), scope.usage
                raise
            finally:
                self.usage_metrics = scope.usage
