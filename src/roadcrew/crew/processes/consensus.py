"""Agents draft alone, vote on drafts that bear no names, and revise until one has a majority."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, create_model

from roadcrew.crew.agent import Agent
from roadcrew.crew.assignment import TaskAssignment
from roadcrew.crew.errors import LimitReached, TaskError
from roadcrew.crew.output import Dissent, TaskOutput
from roadcrew.crew.processes.opinions import excerpt, one_of, opinion
from roadcrew.crew.prompts import paragraphs, say
from roadcrew.crew.scope import digest, together


@dataclass(frozen=True)
class _Ballot:
    voter: Agent
    label: str
    reason: str


async def by_vote(assignment: TaskAssignment) -> TaskOutput:
    agents, rounds = assignment.kickoff.agents, assignment.kickoff.crew.max_rounds
    drafts = await _draft(assignment, dict.fromkeys(agents, ""))
    while True:
        # Ordered by their text, so that a draft's place says nothing of its author. Equal drafts are one.
        distinct = sorted(
            {draft.raw: draft for draft in drafts.values()}.values(), key=lambda d: digest(d.raw)
        )
        if len(distinct) == 1:
            return distinct[0]
        labelled = {str(number): draft for number, draft in enumerate(distinct, 1)}
        ballots = list(filter(None, await together(_vote(assignment, agent, labelled) for agent in agents)))
        tally = Counter(ballot.label for ballot in ballots)
        lead = drafts.get(assignment.task.agent or agents[0])
        winner = max(
            labelled, key=lambda label: (tally[label], bool(lead and labelled[label].raw == lead.raw))
        )
        has_majority = tally[winner] * 2 > len(agents)
        assignment.scope.emit("note", f"Draft {winner} has {tally[winner]} of {len(agents)} votes.")
        if has_majority or not rounds or not ballots:
            dissent = tuple(
                Dissent(assignment.kickoff.role(ballot.voter), ballot.reason, labelled[ballot.label].raw)
                for ballot in ballots
                if ballot.label != winner
            )
            reason = labelled[winner].reason if has_majority else "no_majority"
            return replace(labelled[winner], dissent=dissent, reason=reason)
        rounds -= 1
        notes = {agent: _feedback(assignment, agent, own, labelled, ballots) for agent, own in drafts.items()}
        drafts = await _draft(assignment, notes)


async def _draft(assignment: TaskAssignment, notes: dict[Agent, str]) -> dict[Agent, TaskOutput]:
    """An agent that cannot produce a draft still votes. The task fails only if none can."""
    failures: list[TaskError] = []

    async def attempt(agent: Agent) -> TaskOutput | None:
        try:
            return await assignment.attempt(agent, notes[agent])
        except LimitReached:
            raise
        except TaskError as error:
            assignment.scope.emit("note", f"{assignment.kickoff.role(agent)} has no draft: {error}")
            failures.append(error)
            return None

    attempts = zip(notes, await together(map(attempt, notes)), strict=True)
    if drafts := {agent: draft for agent, draft in attempts if draft is not None}:
        return drafts
    raise failures[0]


async def _vote(assignment: TaskAssignment, voter: Agent, drafts: dict[str, TaskOutput]) -> _Ballot | None:
    question = say("consensus.vote", task=assignment.brief, drafts=_shown(assignment, voter, drafts))
    vote: Any = await opinion(assignment, voter, question, _vote_among(tuple(drafts)))
    return _Ballot(voter, vote.draft, vote.reason) if vote else None


def _feedback(
    assignment: TaskAssignment,
    agent: Agent,
    own: TaskOutput,
    drafts: dict[str, TaskOutput],
    ballots: Sequence[_Ballot],
) -> str:
    votes = "\n".join(say("consensus.ballot", label=ballot.label, reason=ballot.reason) for ballot in ballots)
    label = next(label for label, draft in drafts.items() if draft.raw == own.raw)
    return say("consensus.revise", drafts=_shown(assignment, agent, drafts), votes=votes, label=label)


def _shown(assignment: TaskAssignment, reader: Agent, drafts: dict[str, TaskOutput]) -> str:
    return paragraphs(
        *(
            say("consensus.draft", label=label, text=excerpt(assignment, reader, draft.raw, len(drafts)))
            for label, draft in drafts.items()
        )
    )


@lru_cache(maxsize=32)
def _vote_among(labels: tuple[str, ...]) -> type[BaseModel]:
    return create_model("Vote", draft=(one_of(labels), ...), reason=(str, ...))
