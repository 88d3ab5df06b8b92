"""The four ways a crew gets a task answered. The order of tasks is the same in all of them."""

from roadcrew.crew.assignment import Strategy, TaskAssignment
from roadcrew.crew.definition import Process
from roadcrew.crew.output import TaskOutput
from roadcrew.crew.processes.autonomous import by_claim
from roadcrew.crew.processes.consensus import by_vote
from roadcrew.crew.processes.hierarchical import under_manager


async def by_own_agent(assignment: TaskAssignment) -> TaskOutput:
    assert assignment.task.agent is not None
    return await assignment.attempt(assignment.task.agent)


def strategy_for(process: Process) -> Strategy:
    strategies: dict[Process, Strategy] = {
        Process.sequential: by_own_agent,
        Process.hierarchical: under_manager,
        Process.consensus: by_vote,
        Process.autonomous: by_claim,
    }
    return strategies[process]
