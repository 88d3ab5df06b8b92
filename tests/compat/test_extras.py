"""Flows, listeners, hooks, streams, MCP servers and knowledge, under CrewAI's names."""

import sys
from pathlib import Path

import numpy as np
import pytest

from roadcrew import ScriptedModel, TaskError
from roadcrew.compat import (
    Agent,
    ConditionalTask,
    Crew,
    Flow,
    RagTool,
    SQLiteFlowPersistence,
    StringKnowledgeSource,
    Task,
    listen,
    persist,
    start,
)
from roadcrew.compat.mcp import MCPServerStdio, create_static_tool_filter
from roadcrew.errors import InputError, ModelError
from tests.support.commands import roadcrew, server
from tests.support.model_server import calls, prompt_of

__all__ = ["roadcrew", "server"]
SUBSCRIBING = """
from crewai import Agent, Crew, Task
from crewai.events import BaseEvent, BaseEventListener, LLMStreamChunkEvent, TaskStartedEvent
from crewai.utilities.events import MemoryQueryStartedEvent
from crewai.flow import Flow, start
from crewai.hooks import after_llm_call, after_tool_call, before_llm_call, before_tool_call
from crewai.project import CrewBase, crew
from crewai.tools import tool

class Printer(BaseEventListener):
    def setup_listeners(self, bus):
        @bus.on(BaseEvent)
        def every(source, event):
            if not isinstance(event, LLMStreamChunkEvent):
                print(event.type, event.agent_role)

        bus.on(TaskStartedEvent)(lambda source, event: 1 / 0)
        bus.on(MemoryQueryStartedEvent)(print)

Printer()

@tool("Pay someone")
def pay(sum: int):
    "Pay."
    return f"paid {sum} from card 4242"

@before_tool_call(tools=["pay_someone"])
def limit(context):
    context.tool_input["sum"] += 1
    return context.tool_input["sum"] < 100

@after_tool_call
def mask(context):
    return context.tool_result.replace("4242", "****")

@after_llm_call(agents=["Nobody"])
def never(context):
    return "wrong"

@CrewBase
class Office:
    @before_llm_call
    def count(self, context):
        turn = f"Turn {context.iterations} of {context.agent.role}"
        context.messages.append({"role": "user", "content": turn})

    @crew
    def crew(self):
        clerk = Agent(role="Clerk", goal="Pay", backstory="Careful", tools=[pay])
        return Crew(agents=[clerk], tasks=[Task(description="Pay", expected_output="Done", agent=clerk)])

class Work(Flow):
    @start()
    def work(self):
        return Office().crew().kickoff()

print(Work().kickoff())
"""


def crew_of(model, *tasks, agent=None, **settings):
    clerk = Agent(role="Clerk", llm=model, **agent or {})
    return Crew(tasks=[Task(description=text, agent=clerk) for text in tasks or ["Go"]], **settings)


def test_a_programs_listeners_and_hooks_work_and_end_with_its_run(roadcrew, server, tmp_path, caplog, capsys):
    (tmp_path / "main.py").write_text(SUBSCRIBING)
    server.replies.extend([calls("Pay_someone", sum=500), calls("Pay_someone", sum=5), "Paid."])
    lines = roadcrew("run", "main.py").out.splitlines()
    assert lines[:6] == [
        "flow_started None",
        "method_execution_started None",
        "crew_kickoff_started None",
        "task_started Clerk",
        "agent_execution_started Clerk",
        "llm_call_started Clerk",
    ]
    assert [line.split()[0] for line in lines if "tool" in line] == [
        f"tool_usage_{phase}" for phase in ("started", "error", "started", "finished")
    ]
    assert lines[-2:] == ["flow_finished None", "Paid."]
    last = prompt_of(server.requests[2])
    assert "was not run" in last and "paid 6 from card ****" in last and last.endswith("Turn 2 of Clerk")
    assert (
        "MemoryQueryStartedEvent is never emitted" in caplog.text and "TaskStartedEvent failed" in caplog.text
    )
    assert crew_of(ScriptedModel("quiet")).kickoff() == "quiet" and not capsys.readouterr().out


def test_a_stream_gives_its_pieces_and_then_its_result():
    stream = crew_of(ScriptedModel("one", "two"), "First", "Second", stream=True).kickoff()
    with pytest.raises(InputError, match="iterated"):
        _ = stream.result
    assert [(c.content, c.task_index, c.agent_role) for c in stream] == [
        ("one", 0, "Clerk"),
        ("two", 1, "Clerk"),
    ]
    assert (stream.result.raw, stream.get_full_text()) == ("two", "onetwo")


async def test_a_flow_streams_its_crews_and_takes_a_triggers_payload():
    class Streamed(Flow):
        stream = True

        @start()
        def begin(self, crewai_trigger_payload=None):
            return crewai_trigger_payload["word"]

        @listen(begin)
        async def write(self, word):
            return (await crew_of(ScriptedModel(word)).akickoff()).raw.upper()

    stream = await Streamed(tracing=False).kickoff_async({"crewai_trigger_payload": {"word": "tea"}})
    assert ([chunk.content async for chunk in stream], stream.result) == (["tea"], "TEA")


def test_a_state_saved_in_a_file_can_be_forked(tmp_path):
    store = SQLiteFlowPersistence(tmp_path / "flows.db")

    class Counting(Flow):
        @start()
        @persist(store)
        def add(self):
            self.state["n"] = self.state.get("n", 0) + 1

    Counting().kickoff({"id": "a"})
    fork = Counting(persistence=store)
    fork.kickoff(restore_from_state_id="a")
    assert (store.load_state("a")["n"], store.load_state(fork.state["id"])["n"]) == (1, 2)


def test_a_conditional_task_and_a_replay_in_the_same_process():
    model = ScriptedModel("few", "more", "again")
    crew = crew_of(model)
    crew.tasks.append(
        ConditionalTask(description="More", agent=crew.tasks[0].agent, condition=lambda out: out.raw == "few")
    )
    assert crew.kickoff() == "more"
    assert crew.replay(task_id=str(crew.tasks[1].id)) == "again" and "few" in model.requests[2].text


def test_an_agents_guardrail_has_its_own_number_of_retries():
    agent = Agent(
        role="A", llm=ScriptedModel("a", "b"), guardrail=lambda out: (False, "No"), guardrail_max_retries=1
    )
    with pytest.raises(TaskError, match="guardrail refused the answer: No"):
        agent.kickoff("Go")


def test_an_agent_has_the_tools_of_its_mcp_servers_that_their_filter_allows():
    script = str(Path(__file__).parents[1] / "tools" / "mcp_server.py")
    only_fares = create_static_tool_filter(blocked_tool_names=["variable"])
    fares = MCPServerStdio(command=sys.executable, args=[script], tool_filter=only_fares)
    model = ScriptedModel(ScriptedModel.calls("fare", city="杭州"), "Done")
    crew_of(model, agent={"mcps": [fares]}).kickoff()
    assert [tool.name for tool in model.requests[0].tools] == ["fare"]
    assert model.requests[1].messages[-1].content == "73 yuan"


class Senses:
    """Knows that a physician is a doctor."""

    def __init__(self, name, error=None):
        self.name, self.error, self.embedded = name, error, 0

    async def embed(self, texts):
        if self.error:
            raise self.error
        self.embedded += len(texts)
        return np.array([[1, 0] if "physician" in t or "doctor" in t else [0, 1] for t in texts], "f4")


HANDBOOK = "\n".join([f"Rule {n} is about parking." for n in range(300)] + ["Our physician comes Mondays."])


def test_knowledge_and_search_tools_find_by_meaning_and_embed_a_text_once():
    embedder, model = Senses("a"), ScriptedModel("ok", "ok")
    sources = [StringKnowledgeSource(content=HANDBOOK)]
    for given in (None, embedder):
        crew_of(model, "doctor?", knowledge_sources=sources, embedder=given).kickoff()
    assert ["physician" in request.text for request in model.requests] == [False, True]
    search, before = RagTool(config={"embedder": embedder}), embedder.embedded
    search.add(HANDBOOK)
    assert "physician" in search.run("doctor?") and embedder.embedded == before + 1


def test_an_embedder_that_fails_leaves_the_search_to_words_and_says_so(caplog):
    search = RagTool(config={"embedder": Senses("b", ModelError("It is down."))})
    search.add(HANDBOOK)
    assert "Mondays" in search.run("physician") and "by words alone" in caplog.text
