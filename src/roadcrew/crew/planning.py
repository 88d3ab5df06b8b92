"""Plans before work: one for each of a crew's tasks, or an agent's own for the task in hand."""

from collections.abc import Sequence

from pydantic import create_model

from roadcrew.crew.agent import Agent
from roadcrew.crew.errors import TaskError
from roadcrew.crew.kickoff import Kickoff
from roadcrew.crew.loop.small import side_answer_tokens
from roadcrew.crew.loop.work import work
from roadcrew.crew.prompts import paragraphs, say
from roadcrew.crew.scope import Scope
from roadcrew.crew.task import Task
from roadcrew.crew.tool import BaseTool


async def plan_tasks(kickoff: Kickoff) -> dict[Task, str]:
    """One call plans every task whose description is known. If it gives no plan, the tasks go without."""
    tasks = [task for task in kickoff.crew.tasks if not task.code and isinstance(task.description, str)]
    if not tasks:
        return {}
    first = tasks[0].agent or kickoff.agents[0]
    planner = Agent(role=say("planning.role"), llm=kickoff.crew.planning_llm or first.llm)
    briefs = (
        say(
            "planning.task",
            number=number,
            role=kickoff.role(task.agent or first),
            tools=_names(kickoff.tools_of(task.agent or first, task)),
            brief=kickoff.fill(paragraphs(str(task.description), task.expected_output)),
        )
        for number, task in enumerate(tasks, 1)
    )
    fields = {f"task_{number}": task for number, task in enumerate(tasks, 1)}
    shape = create_model("Plans", **dict.fromkeys(fields, str))  # type: ignore[call-overload]
    question = say("planning.crew", tasks=paragraphs(*briefs))
    plans = await _ask(kickoff, planner, question, kickoff.scope, len(tasks), shape)
    return {task: say("planning.plan", plan=getattr(plans, name)) for name, task in fields.items() if plans}


async def own_plan(
    kickoff: Kickoff, agent: Agent, brief: str, tools: Sequence[BaseTool], scope: Scope
) -> str:
    plan = await _ask(kickoff, agent, say("planning.own", task=brief, tools=_names(tools)), scope)
    return say("planning.plan", plan=plan) if plan else ""


async def _ask(
    kickoff: Kickoff, agent: Agent, question: str, above: Scope, plans: int = 1, shape: type | None = None
) -> object:
    scope = kickoff.scope_for(agent, above.child("plan"), is_quiet=True)
    try:
        max_tokens = side_answer_tokens(kickoff.require_model(agent), plans)
        job = kickoff.job_for(agent, question, shape=shape, max_tokens=max_tokens, step_callbacks=())
        output = await work(job, scope)
    except TaskError as error:
        scope.emit("note", f"No plan was made: {error}")
        return None
    scope.emit("note", f"Planned: {output.raw}")
    return output.value


def _names(tools: Sequence[BaseTool]) -> str:
    return ", ".join(tool.name for tool in tools) or "-"
