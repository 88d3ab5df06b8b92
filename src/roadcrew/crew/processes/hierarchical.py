"""A manager assigns each task, reviews the work and sends it back. It never does the work itself."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, create_model

from roadcrew.crew.agent import Agent
from roadcrew.crew.assignment import TaskAssignment
from roadcrew.crew.guardrails import Review
from roadcrew.crew.output import Dissent, TaskOutput
from roadcrew.crew.processes.opinions import closest_in_words, excerpt, one_of, opinion
from roadcrew.crew.prompts import paragraphs, say


async def under_manager(assignment: TaskAssignment) -> TaskOutput:
    kickoff = assignment.kickoff
    manager = kickoff.manager
    worker, instructions = await _assign(assignment, manager)
    output = await assignment.attempt(worker, instructions)
    sent_back = 0
    while True:
        question = say(
            "hierarchical.review", task=assignment.brief, answer=excerpt(assignment, manager, output.raw)
        )
        review = await opinion(assignment, manager, question, Review)
        if review and review.approved:
            return output
        if review is None or sent_back >= kickoff.crew.max_rounds:
            objection = (Dissent(kickoff.role(manager), review.feedback),) if review else ()
            return replace(output, reason="not_approved", dissent=objection)
        sent_back += 1
        assignment.scope.emit("note", f"Sent back to {kickoff.role(worker)}: {review.feedback}")
        revise = say(
            "retry.revise", answer=excerpt(assignment, worker, output.raw, 2), feedback=review.feedback
        )
        output = await assignment.attempt(worker, paragraphs(instructions, revise))


async def _assign(assignment: TaskAssignment, manager: Agent) -> tuple[Agent, str]:
    kickoff = assignment.kickoff
    team = [agent for agent in kickoff.agents if agent is not manager] or kickoff.agents
    if assignment.task.agent in team or len(team) == 1:
        return (assignment.task.agent if assignment.task.agent in team else None) or team[0], ""
    roster = "\n".join(
        say("delegation.roster", role=kickoff.role(a), goal=kickoff.fill(a.goal)) for a in team
    )
    question = say("hierarchical.assign", roster=roster, task=assignment.brief)
    choice: Any = await opinion(assignment, manager, question, _choice_among(tuple(map(kickoff.role, team))))
    worker = (choice and kickoff.find_agent(choice.coworker)) or closest_in_words(assignment, team)
    assignment.scope.emit("note", f"Assigned to {kickoff.role(worker)}.")
    instructions = choice.instructions.strip() if choice else ""
    return worker, instructions and say("hierarchical.instructions", instructions=instructions)


@lru_cache(maxsize=32)
def _choice_among(roles: tuple[str, ...]) -> type[BaseModel]:
    return create_model("Choice", coworker=(one_of(roles), ...), instructions=(str, ""))
