"""Runs a kickoff's tasks, each as soon as those that it needs have finished."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack, nullcontext

from roadcrew.crew.assignment import TaskAssignment
from roadcrew.crew.errors import LimitReached
from roadcrew.crew.kickoff import Kickoff
from roadcrew.crew.output import CrewOutput, TaskOutput
from roadcrew.crew.planning import plan_tasks
from roadcrew.crew.processes import strategy_for
from roadcrew.crew.scope import Scope, together
from roadcrew.crew.task import Task
from roadcrew.crew.threads import caller


async def run_tasks(kickoff: Kickoff) -> CrewOutput:
    crew, scope = kickoff.crew, kickoff.scope
    needs = crew.dependencies()
    done = {task: asyncio.Event() for task in needs}
    gate = None if kickoff.is_nested else scope.run.gate

    async def run_when_ready(index: int, task: Task) -> None:
        for earlier in needs[task]:
            await done[earlier].wait()
        if task.async_execution:
            caller.set(None)
        async with gate(scope.run.redactor.clean(task.label)) if gate else nullcontext():
            await _assign(kickoff, task, kickoff.context_of(task, needs[task]), scope, str(index))
        done[task].set()

    async with AsyncExitStack() as opened:
        await kickoff.prepare(opened)
        scope.emit("crew_started", crew.name or "")
        if crew.planning:
            kickoff.plans = await plan_tasks(kickoff)
        await together(run_when_ready(index, task) for index, task in enumerate(needs))
    outputs = (kickoff.outputs[task] for task in reversed(crew.tasks))
    output = CrewOutput(
        value=next((output.value for output in outputs if output.answered_by != "skipped"), None),
        tasks_output=kickoff.finished(),
        token_usage=scope.usage,
        run_id=scope.run.id,
        uncertain=tuple(scope.uncertain),
        unfinished=tuple(kickoff.unfinished),
    )
    scope.emit("crew_finished", crew.name or "", output)
    return output


async def _assign(
    kickoff: Kickoff, task: Task, earlier: Sequence[TaskOutput], above: Scope, label: str
) -> None:
    scope = above.child(label, task=task.label, agent=kickoff.role(task.agent) if task.agent else "")
    output = await TaskAssignment(kickoff, task, earlier, scope).complete(strategy_for(kickoff.crew.process))
    for follow_up in kickoff.follow_ups.get(task, ()):
        try:
            await _assign(kickoff, follow_up, [output], scope, "follow-up")
        except LimitReached:
            kickoff.unfinished.append(str(follow_up.description))
