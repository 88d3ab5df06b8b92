"""Agents bid for each unassigned task when its turn comes, and may add follow-up tasks."""

from pydantic import BaseModel, Field

from roadcrew.crew.agent import Agent
from roadcrew.crew.assignment import TaskAssignment
from roadcrew.crew.loop.toolbox import InnerTool
from roadcrew.crew.output import TaskOutput
from roadcrew.crew.processes.opinions import closest_in_words, opinion
from roadcrew.crew.prompts import say
from roadcrew.crew.scope import together
from roadcrew.crew.task import Task


class _Bid(BaseModel, defer_build=True):
    fit: int = Field(ge=0, le=10)


class _FollowUp(BaseModel, defer_build=True):
    description: str = Field(min_length=1)


async def by_claim(assignment: TaskAssignment) -> TaskOutput:
    kickoff = assignment.kickoff

    async def add(description: str) -> str:
        if sum(map(len, kickoff.follow_ups.values())) >= kickoff.crew.max_follow_ups:
            return say("autonomous.full")
        kickoff.follow_ups.setdefault(assignment.task, []).append(Task(description=description))
        return say("autonomous.added")

    adder = InnerTool(
        name="add_follow_up_task", description=say("autonomous.add"), args_schema=_FollowUp, func=add
    )
    agent = assignment.task.agent or await _best_bidder(assignment)
    return await assignment.attempt(agent, extra_tools=[adder] if kickoff.crew.max_follow_ups else [])


async def _best_bidder(assignment: TaskAssignment) -> Agent:
    agents = assignment.kickoff.agents
    if len(agents) == 1:
        return agents[0]

    async def bid(agent: Agent) -> int:
        tools = ", ".join(tool.name for tool in agent.tools) or "-"
        answer = await opinion(
            assignment, agent, say("autonomous.bid", task=assignment.brief, tools=tools), _Bid
        )
        return answer.fit if answer else -1

    bids = await together(map(bid, agents))
    winner = closest_in_words(
        assignment, [a for a, fit in zip(agents, bids, strict=True) if fit == max(bids)]
    )
    assignment.scope.emit("note", f"Claimed by {assignment.kickoff.role(winner)}.")
    return winner
