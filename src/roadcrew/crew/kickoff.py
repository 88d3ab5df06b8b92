"""One kickoff of a crew: what its tasks share, which is its inputs, outputs, models, tools and memory."""

import copy
import logging
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from functools import cached_property
from typing import TYPE_CHECKING, Any

from roadcrew.crew.agent import Agent
from roadcrew.crew.definition import INHERITED, CrewDefinition, Process
from roadcrew.crew.errors import TaskError
from roadcrew.crew.events import print_event
from roadcrew.crew.loop.job import AgentJob
from roadcrew.crew.loop.summary import RunningSummary, clip
from roadcrew.crew.output import TaskOutput, as_text
from roadcrew.crew.prompts import say
from roadcrew.crew.scope import Scope
from roadcrew.crew.task import Task
from roadcrew.crew.templates import fill
from roadcrew.crew.terms import bare_name
from roadcrew.crew.tool import BaseTool, as_tool
from roadcrew.models import Model, resolve_model
from roadcrew.models.blocking import call, in_thread
from roadcrew.settings import environment, first_set

if TYPE_CHECKING:
    from roadcrew.crew.memory import Memory

log = logging.getLogger("roadcrew")

OPENAI_DEFAULT = "openai/gpt-4.1-mini"


class Kickoff:
    def __init__(
        self, crew: CrewDefinition, inputs: Mapping[str, Any], scope: Scope, given: Sequence[TaskOutput] = ()
    ) -> None:
        self.crew, self.inputs, self.scope = crew, inputs, scope
        self.shown_inputs = inputs
        self.agents = crew.members()
        self.outputs: dict[Task, TaskOutput] = {}
        self.follow_ups: dict[Task, list[Task]] = {}
        self.unfinished: list[str] = []
        self.summary = RunningSummary()
        self._given = given
        self.plans: dict[Task, str] = {}
        self.is_nested = scope.crew_model is not None
        self._outer_model, scope.crew_model = scope.crew_model, lambda: self.crew_model
        self._served: dict[Agent, list[BaseTool]] = {}
        self._models: dict[Agent, Model | None] = {}

    async def prepare(self, opened: AsyncExitStack) -> None:
        """What must be done before the first task. Servers are closed with `opened`."""
        await self._load_models()
        if self.scope.run.journal and not self.is_nested:
            await self._journal_inputs()
        for agent in self.agents:
            for server in map(copy.copy, agent.mcps):  # A copy, since kickoffs may overlap.
                tools = await in_thread(server.__enter__)
                opened.push_async_callback(call, server.__exit__, None, None, None)
                self._served.setdefault(agent, []).extend(tools)

    def tools_of(self, agent: Agent, task: Task | None = None) -> list[BaseTool]:
        own = (task and task.tools) or agent.tools
        return [as_tool(tool) for tool in (*own, *self._served.get(agent, ()))]

    def finished(self, tasks: Sequence[Task] | None = None) -> list[TaskOutput]:
        """The outputs so far in the crew's order, each followed by those of the tasks that it added."""
        return [
            output
            for task in (self.crew.tasks if tasks is None else tasks)
            if task in self.outputs
            for output in (self.outputs[task], *self.finished(self.follow_ups.get(task, ())))
        ]

    def fill(self, template: str) -> str:
        return fill(template, self.shown_inputs)

    def role(self, agent: Agent) -> str:
        return self.fill(agent.role)

    def find_agent(self, name: str) -> Agent | None:
        exact = (agent for agent in self.agents if self.role(agent) == name)
        loose = (agent for agent in self.agents if bare_name(self.role(agent)) == bare_name(name))
        return next(exact, None) or next(loose, None)

    @cached_property
    def crew_model(self) -> Model | None:
        choice = self.crew.llm
        if choice is not INHERITED:
            return None if choice is None else as_model(choice)
        return (self._outer_model or default_model)()

    @cached_property
    def manager(self) -> Agent:
        if self.crew.manager_agent:
            return self.crew.manager_agent
        has_crew_model = self.crew.llm is not INHERITED
        llm = self.crew.manager_llm or (None if has_crew_model else self.agents[0].llm)
        return Agent(role=say("hierarchical.role"), llm=llm)

    def model_of(self, agent: Agent) -> Model | None:
        if agent not in self._models:
            self._models[agent] = self.crew_model if agent.llm is None else as_model(agent.llm)
        return self._models[agent]

    def require_model(self, agent: Agent) -> Model:
        if model := self.model_of(agent):
            return model
        advice = "Set ROADCREW_MODEL to PROVIDER/NAME or to local."
        raise TaskError(f"{self.role(agent)} needs a model. {advice}", "no_model")

    def scope_for(self, agent: Agent, above: Scope, *, is_quiet: bool = False) -> Scope:
        listener = print_event if agent.verbose else None
        scope = above.child("agent", agent=self.role(agent), listener=listener, is_quiet=is_quiet)
        scope.paced = ((f"agent:{agent.role}", agent), (f"crew:{self.crew.identity}", self.crew))
        return scope

    def job_for(self, agent: Agent, prompt: str, **settings: Any) -> AgentJob:
        goal = self.fill(agent.goal)
        lines = (
            say("identity", role=self.role(agent)),
            self.fill(agent.backstory),
            goal and say("goal", goal=goal),
        )
        callbacks = [callback for callback in (agent.step_callback, self.crew.step_callback) if callback]
        defaults: dict[str, Any] = {"max_iter": agent.max_iter, "step_callbacks": callbacks}
        system = "\n".join(filter(None, lines))
        return AgentJob(model=self.require_model(agent), system=system, prompt=prompt, **defaults | settings)

    async def recall(self, agent: Agent, query: str, known: Sequence[str], tokens: int, scope: Scope) -> str:
        if not (self.crew.memory or agent.memory):
            return ""
        # Journaled, because a resumed run would otherwise remember its own first attempt.
        found = await scope.once("recall", lambda: self._memory.search(query), query)
        fresh = [text for text in found if not any(text.endswith(output) for output in known)]
        each = tokens // max(1, len(fresh))
        return say("memories", memories="\n".join(f"- {clip(text, each)}" for text in fresh)) if fresh else ""

    async def remember(self, description: str, output: TaskOutput, scope: Scope) -> None:
        author = self.find_agent(output.agent) if any(agent.memory for agent in self.agents) else None
        if self.crew.memory or (author and author.memory):
            text = scope.run.redactor.clean(f"{clip(description, 200)}\n{output.raw}")
            await scope.once("remember", lambda: self._memory.add(text), text)

    @cached_property
    def _memory(self) -> "Memory":
        from roadcrew.crew.memory import Memory

        run = self.scope.run
        return Memory(run.database, self.crew.identity, run.user, self.crew.embedder)

    async def _load_models(self) -> None:
        """Loads the models first, so that a missing key fails early and loading is not model time."""
        if all(task.code for task in self.crew.tasks):
            return
        managers = [self.manager] if self.crew.process is Process.hierarchical else []
        for model in dict.fromkeys(filter(None, map(self.model_of, [*self.agents, *managers]))):
            if self.scope.run.journal or self.crew.memory:
                self.scope.run.redactor.learn(model.secrets())
            if model.small:
                await in_thread(model.load)

    async def _journal_inputs(self) -> None:
        """On resume, prompts show the inputs of the first attempt: a script may put the time in them."""
        scope = self.scope
        key = scope.key("inputs")
        kind, first = scope.recall(key)
        texts = {name: as_text(self.inputs[name]) for name in self.crew.input_names() if name in self.inputs}
        if kind and scope.run.resume:
            self.shown_inputs = {**self.inputs, **first}
            for name in (name for name, text in first.items() if texts.get(name, text) != text):
                log.warning(
                    "The input %s keeps its first value, %.80r, not %.80r.", name, first[name], texts[name]
                )
        elif self.inputs:
            safe = {name: text for name, text in texts.items() if scope.run.redactor.clean(text) == text}
            await scope.record(key, "value", "inputs", safe)

    def context_of(self, task: Task, needs: Sequence[Task]) -> list[TaskOutput]:
        if task.context is None:
            return [*self._given, *self.finished(needs)]
        outputs = (self.outputs.get(earlier) or earlier.output for earlier in task.context)
        return [output for output in outputs if output is not None]


def as_model(choice: Any) -> Model | None:
    if not isinstance(choice, Model) and hasattr(choice, "invoke"):
        from roadcrew.models import langchain

        return langchain.as_model(choice)
    return resolve_model(choice)


def default_model() -> Model | None:
    """ROADCREW_MODEL; else what a CrewAI program would use, given its variables; else the embedded model."""
    variables = environment()
    named = first_set(["ROADCREW_MODEL", "MODEL", "MODEL_NAME", "OPENAI_MODEL_NAME"], variables)
    return resolve_model(named or (OPENAI_DEFAULT if variables.get("OPENAI_API_KEY") else "local"))
