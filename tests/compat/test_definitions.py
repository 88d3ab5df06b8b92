import json
import re

import pytest
from pydantic import BaseModel

from roadcrew import ScriptedModel
from roadcrew.compat import LLM, Agent, BaseLLM, Crew, StringKnowledgeSource, Task, UnsupportedError, tool
from roadcrew.compat.imports import crewai_names
from roadcrew.errors import InputError
from tests.support.model_server import ModelServer, Sends


class Pick(BaseModel):
    city: str


def crew_of(model, description="Go.", **settings):
    agent = Agent(role="Guide", goal="Help", backstory="Local", llm=model)
    return Crew(agents=[agent], tasks=[Task(description=description, agent=agent)], **settings)


def test_a_result_serves_as_the_text_of_2024_and_as_the_object_of_today():
    task = Task(
        description="Pick.", agent=Agent(role="A", llm=ScriptedModel({"city": "Hefei"})), output_json=Pick
    )
    crew = Crew(tasks=[task], verbose=2, full_output=True)
    result = crew.kickoff()
    assert json.loads(re.sub("Hefei", "X", result)) == {"city": "X"}
    assert json.loads(result) == result.json_dict == {"city": "Hefei"}
    assert (result["city"], result[:2], result["final_output"]) == ("Hefei", '{"', result.raw)
    assert result.tasks_output[0].raw_output == task.output.raw_output == result.raw
    assert crew.usage_metrics.dict()["successful_requests"] == result.token_usage["calls"] == 1


def test_a_task_executes_alone_with_braces_left_as_they_are():
    model, seen = ScriptedModel("7\nbecause"), []
    task = Task(description="Score {{script}}", agent=Agent(role="A", llm=model), callback=seen.append)
    assert task.execute(context="The script.").split("\n")[0] == "7"
    assert "Score {{script}}\n\nThe script." in model.requests[0].text
    assert task.output.raw == seen[0].raw_output == "7\nbecause"


def test_a_missing_input_fails_when_inputs_are_given_and_is_reported_when_none_are(caplog):
    model = ScriptedModel("ok")
    with pytest.raises(InputError, match="city"):
        crew_of(model, "Plan {city}").kickoff(inputs={"town": "Hefei"})
    assert model.requests == []
    crew_of(model, "Plan {city}").kickoff()
    assert "{city} is sent as it stands" in caplog.text


def test_a_tool_that_takes_one_string_gets_it_whole_from_a_react_model():
    written = []

    class Tools:
        @tool("Write file")
        def write(data):
            """Takes path|content."""
            written.append(data.split("|"))
            return "ok"

    model = ScriptedModel(
        "Action: Write file\nAction Input: a.txt|hello", "Final Answer: done", tool_mode="react"
    )
    assert Agent(role="A", llm=model, tools=[Tools.write]).kickoff("Write.") == "done"
    assert written == [["a.txt", "hello"]]


@pytest.mark.parametrize(
    ("make", "name"),
    [
        (lambda: Agent(role="A", allow_code_execution=True), "Agent(allow_code_execution"),
        (lambda: Agent(role="A", use_system_prompt=False), "use_system_prompt"),
        (lambda: Agent(config={"role": "A", "multimodal": True}), "multimodal"),
        (lambda: Task(description="Go", converter_cls=dict), "converter_cls"),
        (lambda: Crew(tasks=[], prompt_file="p.json"), "Crew(prompt_file"),
        (lambda: Crew(tasks=[], memory=object()), "Crew(memory"),
        (lambda: Crew(tasks=[]).fork(), "Crew.fork"),
        (lambda: Crew(tasks=[]).kickoff(input_files={}), "input_files"),
        (lambda: LLM("ollama/x", interceptor=print), "interceptor"),
    ],
)
def test_what_is_not_supported_fails_by_name(make, name):
    with pytest.raises(UnsupportedError, match=re.escape(name)):
        make()


def test_an_option_that_is_off_is_accepted_in_silence_and_one_without_effect_is_not(caplog):
    Agent(role="A", allow_code_execution=False, cache=False, use_system_prompt=True, tools=None)
    assert caplog.text == ""
    Agent(role="A", cache=True, backstroy="Local")
    assert "Agent(cache=...) has no effect" in caplog.text
    assert "Did you mean backstory?" in caplog.text


def test_numbers_and_switches_given_as_text_are_read():
    agent = Agent(config={"role": "A", "max_iter": "3", "allow_delegation": "false", "verbose": "True"})
    assert (agent.max_iter, agent.allow_delegation, agent.verbose) == (3, False, True)


def test_knowledge_that_bears_on_a_task_is_put_beside_it():
    facts = "Rooms are large.\n" * 300 + "Breakfast {menu} starts at seven.\n"
    model = ScriptedModel("Seven.")
    crew = crew_of(model, "When is {meal}?", knowledge_sources=[StringKnowledgeSource(content=facts)])
    crew.kickoff(inputs={"meal": "breakfast"})
    assert "Breakfast {menu} starts at seven." in model.requests[0].text
    assert len(model.requests[0].text) < 1000
    assert (crew.tasks[0].description, crew.tasks[0].output.raw) == ("When is {meal}?", "Seven.")


def test_llm_settings_reach_the_server_under_their_right_names():
    with ModelServer("Hello.") as server:
        llm = LLM(model="m", provider="openai", api_base=server.url, top_p=0.5, stream=False, max_tokens=9)
        assert crew_of(llm).kickoff() == "Hello."
    assert {"model": "m", "top_p": 0.5, "max_tokens": 9}.items() <= server.requests[0].items()


def test_a_model_of_the_programs_own_answers():
    class Echo(BaseLLM):
        def call(self, messages, tools=None, **more):
            return f"Final Answer: {len(messages)} messages"

    assert crew_of(Echo(model="echo")).kickoff() == "2 messages"


def test_each_of_many_kickoffs_passes_through_the_hooks():
    model = ScriptedModel(respond=lambda request: request.messages[-1].content)
    before = [lambda inputs: {"city": inputs["town"].upper()}]
    after = [lambda output: setattr(output, "raw", output.raw + "!")]
    crew = crew_of(model, "{city}", before_kickoff_callbacks=before, after_kickoff_callbacks=after)
    assert crew.kickoff_for_each([{"town": "a"}, {"town": "b"}]) == ["A!", "B!"]


def test_a_setting_that_is_assigned_later_is_not_ignored_in_silence(caplog):
    crew = crew_of(ScriptedModel("ok"))
    with pytest.raises(UnsupportedError, match="checkpoint"):
        crew.checkpoint = True
    crew.agents[0].max_execution_time = 5
    assert "max_execution_time=...) has no effect" in caplog.text
    crew.tasks[0].guardrails = [lambda output: (True, output.raw_output.upper())]
    assert crew.kickoff() == "OK"


def test_a_result_is_dumped_as_data():
    agent = Agent(role="A", llm=ScriptedModel({"city": "Hefei"}))
    result = Crew(tasks=[Task(description="Pick.", agent=agent, output_pydantic=Pick)]).kickoff()
    dumped = json.loads(result.model_dump_json())
    assert dumped == result.model_dump()
    assert dumped["pydantic"] == dumped["tasks_output"][0]["json_dict"] == {"city": "Hefei"}
    assert dumped["token_usage"]["successful_requests"] == 1


def test_memory_takes_an_embedders_key_and_address_and_can_be_reset():
    vector = Sends(json.dumps({"data": [{"embedding": [1, 0]}]}), "application/json")
    model = ScriptedModel("Longjing", "Again", "Afresh")
    with ModelServer(respond=vector) as server:
        config = {"model": "small", "api_key": "its-own-key", "api_base": server.url}
        crew = crew_of(model, memory=True, embedder={"provider": "openai", "config": config})
        crew.kickoff()
        crew.kickoff()
        crew.reset_memories(command_type="all")
        crew.kickoff()
    assert ["Longjing" in request.text for request in model.requests] == [False, True, False]
    assert server.headers[0]["authorization"] == "Bearer its-own-key"


def test_a_subclass_of_llm_answers_through_its_own_call_and_is_counted_once():
    class Unbuilt(LLM):
        def __init__(self):
            self.model = "mine"

        def call(self, messages, callbacks=None):
            return "My own."

    class Loud(LLM):
        def call(self, messages, tools=None):
            return super().call(messages, tools=tools).upper()

    assert crew_of(Unbuilt()).kickoff() == "My own."
    with ModelServer("quiet") as server:
        result = crew_of(Loud("openai/m", base_url=server.url)).kickoff()
    assert (result, result.token_usage.calls) == ("QUIET", 1)


def test_crewais_objects_for_planning_and_guardrails_turn_them_on():
    with crewai_names():
        from crewai import LLMGuardrail, PlanningConfig

    model = ScriptedModel("1. Be brief.", "Long.", {"approved": False}, "Short.", {"approved": True})
    agent = Agent(role="Guide", llm=model, planning_config=PlanningConfig(max_attempts=2))
    agent.guardrail = LLMGuardrail(description="One word.")
    result = agent.kickoff("Go.")
    assert (result, result.agent_role) == ("Short.", "Guide")
    assert "Be brief." in model.requests[1].text and "One word." in model.requests[2].text


async def test_an_llm_can_be_awaited():
    with ModelServer("Hello.") as server:
        assert await LLM("openai/m", base_url=server.url).acall("Hi") == "Hello."
