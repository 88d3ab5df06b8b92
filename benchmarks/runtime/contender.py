"""One scenario under one runtime, in a process of its own. Prints its figure as the last line."""

import asyncio
import sys
import time
from importlib import import_module

from benchmarks.runtime.workload import ANSWER, MEMBERS, MODEL, weather

TIMED_RUNS = 50
CONCURRENT_RUNS = 200
TIMED_FLOWS, FLOW_LOOPS = 2, 10
FIRST = MEMBERS[0]


class Crews:
    """Roadcrew and CrewAI are driven by the same lines."""

    def __init__(self, name: str) -> None:
        if name == "roadcrew":
            import roadcrew as library
            from roadcrew import tool
        else:
            import crewai as library
            from crewai.tools import tool
        self.library, self.weather = library, tool(weather)
        self.llm = library.LLM(model=f"openai/{MODEL}")
        self.is_quiet_crewai = name == "crewai-quiet"
        self.start = "akickoff" if name == "crewai-akickoff" else "kickoff_async"

    def crew(self, members, tools, process="sequential"):
        agents, tasks = [], []
        for member in members:
            who = {name: member[name] for name in ("role", "goal", "backstory")}
            what = {name: member[name] for name in ("description", "expected_output")}
            agents.append(self.library.Agent(**who, tools=tools, llm=self.llm))
            tasks.append(self.library.Task(**what, agent=agents[-1] if process == "sequential" else None))
        manager = {"manager_llm": self.llm} if process == "hierarchical" else {}
        return self.library.Crew(agents=agents, tasks=tasks, process=self.library.Process(process), **manager)

    def define(self):
        return self.crew([FIRST], [self.weather])

    def run(self, crew):
        return crew.kickoff().raw

    async def run_async(self, crew):
        return (await getattr(crew, self.start)()).raw


class Agno:
    def __init__(self, name: str) -> None:
        from agno.agent import Agent
        from agno.models.openai import OpenAIChat

        self.agent, self.model = Agent, OpenAIChat(id=MODEL)

    def define(self):
        return self.agent(
            model=self.model,
            role=FIRST["role"],
            description=FIRST["backstory"],
            instructions=FIRST["goal"],
            expected_output=FIRST["expected_output"],
            tools=[weather],
            telemetry=False,
        )

    def run(self, agent):
        return agent.run(FIRST["description"]).content

    async def run_async(self, agent):
        return (await agent.arun(FIRST["description"])).content


def check(answers) -> None:
    if any(answer != ANSWER for answer in answers):
        raise SystemExit(f"A run did not finish with the model's answer: {set(answers)}")


def cpu(runtime) -> float:
    """Milliseconds of CPU, in every thread, for each model call of a two-call run."""
    subject = runtime.define()
    check([runtime.run(subject) for _ in range(5)])
    started = time.process_time()
    check([runtime.run(subject) for _ in range(TIMED_RUNS)])
    return (time.process_time() - started) * 1000 / (2 * TIMED_RUNS)


def flow(runtime) -> float:
    """Milliseconds of CPU, in every thread, for each step of a flow whose blocking steps only count."""
    library = import_module(f"{runtime.library.__name__}.flow")

    class Counting(library.Flow):
        @library.start("again")
        def add(self):
            self.state["n"] = self.state.get("n", 0) + 1

        @library.listen(add)
        def read(self):
            return self.state["n"]

        @library.router(read)
        def decide(self, n):
            return "again" if n < FLOW_LOOPS else "enough"

        @library.listen("enough")
        def finish(self):
            return ANSWER if self.state["n"] == FLOW_LOOPS else None

    # CrewAI draws a panel for each step unless told not to.
    settings = {"suppress_flow_events": True} if runtime.is_quiet_crewai else {}
    check([Counting(**settings).kickoff()])
    started = time.process_time()
    check([Counting(**settings).kickoff() for _ in range(TIMED_FLOWS)])
    return (time.process_time() - started) * 1000 / (TIMED_FLOWS * (3 * FLOW_LOOPS + 1))


def start(runtime) -> float:
    """The time of day at the first answer, from which the caller takes the time of the launch."""
    check([runtime.run(runtime.define())])
    return time.time()


def concurrent(runtime) -> float:
    async def all_at_once():
        check([await runtime.run_async(runtime.define())])
        subjects = [runtime.define() for _ in range(CONCURRENT_RUNS)]
        started = time.perf_counter()
        check(await asyncio.gather(*map(runtime.run_async, subjects)))
        return time.perf_counter() - started

    return asyncio.run(all_at_once())


def three_agents(runtime, scenario: str) -> float:
    """The caller counts the bytes that its server received."""
    process, _, with_tool = scenario.partition("+")
    check([runtime.run(runtime.crew(MEMBERS, [runtime.weather] if with_tool else [], process))])
    return 0


if __name__ == "__main__":
    name, scenario = sys.argv[1:]
    runtime = (Agno if name == "agno" else Crews)(name)
    timed = {"cpu": cpu, "flow": flow, "start": start, "concurrent": concurrent}
    figure = timed[scenario](runtime) if scenario in timed else three_agents(runtime, scenario)
    print(f"\nfigure {figure}")
