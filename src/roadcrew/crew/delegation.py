"""The two tools of an agent that may delegate: handing over a task, and asking a question."""

from collections.abc import Sequence

from pydantic import BaseModel, model_validator

from roadcrew.crew.agent import Agent
from roadcrew.crew.kickoff import Kickoff
from roadcrew.crew.loop.toolbox import InnerTool
from roadcrew.crew.loop.work import work
from roadcrew.crew.prompts import say
from roadcrew.crew.scope import current_scope
from roadcrew.crew.tool import BaseTool

SPELLINGS = ("coworker", "co_worker", "co-worker")


class _ToCoworker(BaseModel, defer_build=True):
    coworker: str

    @model_validator(mode="before")
    @classmethod
    def _nobody_is_a_name_too(cls, given: dict[str, object]) -> dict[str, object]:
        """Accepts a call that names no one, so that it can be answered with the list of roles."""
        return {**given, "coworker": str(next(filter(None, map(given.get, SPELLINGS)), ""))}


class _Handover(_ToCoworker):
    task: str
    context: str = ""


class _Question(_ToCoworker):
    question: str
    context: str = ""


def delegation_tools(kickoff: Kickoff, agent: Agent, waiting: Sequence[Agent] = ()) -> list[BaseTool]:
    """`waiting` are the agents whose delegation led here: work handed back to them would never end."""
    chain = (*waiting, agent)
    free = [other for other in kickoff.agents if other not in chain]
    if not agent.allow_delegation or len(kickoff.agents) < 2:
        return []
    roles = ", ".join(map(kickoff.role, free)) or "none is free"

    async def hand_over(coworker: str, task: str, context: str) -> str:
        chosen, scope = kickoff.find_agent(coworker), current_scope.get()
        assert scope is not None
        if chosen is None:
            return say("delegation.unknown", name=coworker, roles=roles)
        if chosen in chain:
            return say("delegation.cycle", role=kickoff.role(chosen))
        prompt = say("delegation.brief", request=task, context=context) if context else task
        tools = [*kickoff.tools_of(chosen), *delegation_tools(kickoff, chosen, chain)]
        job = kickoff.job_for(chosen, prompt, tools=tools)
        return (await work(job, kickoff.scope_for(chosen, scope))).raw

    async def ask(coworker: str, question: str, context: str) -> str:
        return await hand_over(coworker, question, context)

    return [
        InnerTool(
            name="delegate_work_to_coworker",
            description=say("delegation.delegate", roles=roles),
            args_schema=_Handover,
            func=hand_over,
        ),
        InnerTool(
            name="ask_question_to_coworker",
            description=say("delegation.ask", roles=roles),
            args_schema=_Question,
            func=ask,
        ),
    ]
