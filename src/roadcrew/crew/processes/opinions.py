"""Short typed questions to an agent about a task: an assignment, a review, a vote, a bid."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator

from roadcrew.crew.agent import Agent
from roadcrew.crew.assignment import TaskAssignment
from roadcrew.crew.errors import LimitReached, TaskError
from roadcrew.crew.loop.small import side_answer_tokens
from roadcrew.crew.loop.summary import clip
from roadcrew.crew.loop.work import work
from roadcrew.crew.terms import bare_name, search_terms

M = TypeVar("M", bound=BaseModel)


async def opinion(assignment: TaskAssignment, agent: Agent, question: str, shape: type[M]) -> M | None:
    """None when the agent gives no usable answer, even when asked twice."""
    kickoff = assignment.kickoff
    scope = kickoff.scope_for(agent, assignment.scope, is_quiet=True)
    max_tokens = side_answer_tokens(kickoff.require_model(agent))
    job = kickoff.job_for(agent, question, shape=shape, max_tokens=max_tokens, step_callbacks=())
    try:
        answer: M = (await work(job, scope)).value
    except LimitReached:
        raise
    except TaskError as error:
        scope.emit("note", f"No usable opinion: {error}")
        return None
    return answer


def excerpt(assignment: TaskAssignment, reader: Agent, text: str, one_of: int = 1) -> str:
    """As much of `text` as `reader` has room for."""
    return clip(text, assignment.kickoff.require_model(reader).context_window // (2 * one_of))


def closest_in_words(assignment: TaskAssignment, agents: Sequence[Agent]) -> Agent:
    """The agent whose role, goal and tools share most words with the task. For when models cannot decide."""
    wanted = set(search_terms(assignment.brief))

    def overlap(agent: Agent) -> int:
        about = " ".join([agent.role, agent.goal, *(tool.description for tool in agent.tools)])
        return len(wanted.intersection(search_terms(assignment.kickoff.fill(about))))

    return max(agents, key=overlap)


def one_of(names: Sequence[str]) -> Any:
    """The type of a field that holds one of `names`, however a model cases or quotes it."""
    by_bare_name = {bare_name(name): name for name in names}

    def tidy(given: object) -> object:
        return given if given in names else by_bare_name.get(bare_name(str(given)), given)

    return Annotated[Literal[*names], BeforeValidator(tidy)]
