"""The ways in which models and servers misbehave, each over HTTP."""

import json
import os
import re
import subprocess
import sys

import pytest
from pydantic import BaseModel

from roadcrew import Agent, BaseTool, Crew, Task, TaskError, tool
from roadcrew.errors import InputError, ModelError
from roadcrew.models.protocol import estimate_tokens
from tests.support.model_server import Fails, ModelServer, Says, calls, prompt_of

ACTION = 'Thought: I should look.\nAction: weather\nAction Input: {"city": "Oslo"}'
both_text_modes = pytest.mark.parametrize("tool_mode", ["native", "react"])


class Count(BaseModel):
    n: int


class Weather(BaseTool):
    name: str = "weather"
    description: str = "The weather in a city."
    report: str = "rain"
    asked: list[str] = []  # noqa: RUF012 - pydantic copies it

    def _run(self, city: str):
        self.asked.append(city)
        return self.report


def run(server, *tools, llm=None, max_iter=20, **settings):
    agent = Agent(role="Guide", tools=tools, llm=llm or server.llm(), max_iter=max_iter)
    return Crew(tasks=[Task(description="Help", agent=agent, **settings)]).kickoff()


@both_text_modes
@pytest.mark.parametrize("invented", ["\nObservation: sunny\nFinal Answer: sunny", "\nFinal Answer: sunny"])
def test_text_invented_after_an_action_is_dropped(tool_mode, invented):
    weather = Weather()
    with ModelServer(ACTION + invented, "Final Answer: It rains.") as server:
        output = run(server, weather, llm=server.llm(tool_mode=tool_mode))
    assert (output.raw, weather.asked) == ("It rains.", ["Oslo"])
    assert "sunny" not in json.dumps(server.requests[1])
    assert "rain" in server.requests[1]["messages"][-1]["content"]
    assert "stop" not in server.requests[0]


@both_text_modes
def test_a_tool_call_written_as_text_is_a_call(tool_mode):
    weather = Weather()
    with ModelServer(
        '<tool_call>{"name": "weather", "arguments": {"city": "Oslo"}}</tool_call>', "Wet"
    ) as server:
        assert run(server, weather, llm=server.llm(tool_mode=tool_mode)).raw == "Wet"
    assert weather.asked == ["Oslo"]


def test_constrained_steps_offer_each_tool_and_the_typed_answer():
    weather = Weather()
    with ModelServer({"tool": "weather", "arguments": {"city": "Oslo"}}, {"answer": {"n": 4}}) as server:
        output = run(server, weather, llm=server.llm(tool_mode="schema"), output_pydantic=Count)
    call, answer = server.requests[0]["response_format"]["json_schema"]["schema"]["anyOf"]
    assert call["properties"]["tool"] == {"const": "weather"}
    assert answer["properties"]["answer"]["required"] == ["n"]
    assert (output["n"], weather.asked) == (4, ["Oslo"])


def test_a_server_without_native_tools_is_asked_in_text_from_then_on():
    weather = Weather()
    with ModelServer(Fails(400, "gemma does not support tools"), ACTION, "Final Answer: Wet") as server:
        assert run(server, weather).raw == "Wet"
    assert ["tools" in request for request in server.requests] == [True, False, False]


@pytest.mark.parametrize(
    "reply", ['<think>maybe {"n":0}</think>{"n":1}', 'Here it is [1]:\n```json\n{"n": 1}\n```']
)
def test_json_is_found_with_no_further_call(reply):
    with ModelServer(reply) as server:
        assert run(server, output_pydantic=Count)["n"] == 1
    assert len(server.requests) == 1


@pytest.mark.parametrize("finish", ["length", None])
def test_a_cut_off_reply_is_never_the_answer(finish):
    with ModelServer(respond=Says("Day 1: the", finish=finish)) as server, pytest.raises(TaskError) as caught:
        run(server)
    assert (caught.value.reason, caught.value.text) == ("cut_off", "Day 1: the")


@pytest.mark.parametrize("finish", ["length", None])
def test_a_cut_off_tool_call_never_runs(finish):
    weather = Weather()
    with ModelServer(
        Says(tool_calls=calls("weather", city="Os").tool_calls, finish=finish), "Unknown"
    ) as server:
        assert run(server, weather).raw == "Unknown"
    assert weather.asked == []


def test_empty_replies_are_retried_a_bounded_number_of_times():
    with ModelServer(None, "   ", "Hello") as server:
        assert run(server).raw == "Hello"
    with ModelServer(respond=Says()) as server, pytest.raises(TaskError) as caught:
        run(server)
    assert (caught.value.reason, len(server.requests)) == ("empty", 4)


def test_text_with_an_empty_list_of_calls_is_the_answer():
    with ModelServer(Says("Hello", tool_calls=[])) as server:
        assert run(server, Weather()).raw == "Hello"
    assert len(server.requests) == 1


def test_endless_tool_calls_end_in_one_wrap_up_without_tools():
    def respond(body):
        return calls("weather", city=str(len(body["messages"]))) if "tools" in body else "Mostly rain"

    with ModelServer(respond=respond) as server:
        output = run(server, Weather(), max_iter=3)
    assert (output.raw, output.tasks_output[0].reason) == ("Mostly rain", "max_iter")
    assert ["tools" in request for request in server.requests] == [True, True, True, False]


def test_a_repeated_empty_call_is_stopped_and_no_limit_message_is_delivered():
    with ModelServer(respond=calls("weather", city="Oslo")) as server, pytest.raises(TaskError) as caught:
        run(server, Weather(report=""))
    assert (caught.value.reason, len(server.requests)) == ("repeating", 4)
    assert "returned nothing" in prompt_of(server.requests[1])


def test_each_request_of_a_task_extends_the_one_before():
    with ModelServer(calls("weather", city="Oslo"), calls("weather", city="Bergen"), "Wet") as server:
        run(server, Weather())
    first, second, third = (request["messages"] for request in server.requests)
    assert second[: len(first)] == first and third[: len(second)] == second


def test_a_wrong_call_goes_back_in_words_that_the_model_can_act_on():
    @tool
    def divide(a: int, b: int):
        """Divide."""
        return a / b

    with ModelServer(calls("times"), calls("divide", a="one"), calls("divide", a=1, b=0), "No") as server:
        run(server, divide)
    unknown, invalid, failed = (request["messages"][-1]["content"] for request in server.requests[1:])
    assert "The tools are: divide" in unknown
    assert "b: Field required" in invalid and '{"a": integer, "b": integer}' in invalid
    assert "division by zero" in failed


def test_tool_names_are_distinct_ascii_on_the_wire():
    tools = [Weather(name=name) for name in ("查天气", "查酒店", "查天氣", "🚄" * 40)]

    def call_third(body):
        return calls(body["tools"][2]["function"]["name"], city="北京")

    with ModelServer(call_third, "好") as server:
        run(server, *tools)
    names = {spec["function"]["name"] for spec in server.requests[0]["tools"]}
    assert len(names) == 4 and all(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name) for name in names)
    assert [each.asked for each in tools] == [[], [], ["北京"], []]


def test_a_tools_result_can_be_the_answer():
    with ModelServer(calls("weather", city="Oslo")) as server:
        assert run(server, Weather(result_as_answer=True)).raw == "rain"


def test_inputs_are_filled_in_one_pass_and_a_missing_one_costs_nothing():
    with ModelServer("ok") as server:
        agent = Agent(role="Guide", llm=server.llm())
        crew = Crew(tasks=[Task(description='Plan {city}; reply {"a":1}', agent=agent)])
        for inputs in (None, {"budget": 1}):
            with pytest.raises(InputError, match="city"):
                crew.kickoff(inputs)
        crew.kickoff({"city": "{budget}", "budget": 1})
    assert [request["messages"][1]["content"] for request in server.requests] == [
        'Plan {budget}; reply {"a":1}'
    ]


def test_a_huge_tool_result_is_capped_and_the_model_is_told():
    with ModelServer(calls("weather", city="Oslo"), "Wet") as server:
        run(server, Weather(report="雨 rain " * 150_000), llm=server.llm(context_window=8000))
    assert estimate_tokens(prompt_of(server.requests[1])) < 2500
    assert "characters cut" in prompt_of(server.requests[1])


def test_twenty_long_tasks_stay_inside_a_small_window():
    def respond(body):
        return (
            "the gist" if "Condense" in prompt_of(body) else f"part{len(server.requests)} " + "word " * 1000
        )

    with ModelServer(respond=respond) as server:
        agent = Agent(role="Writer", llm=server.llm(context_window=8000))
        output = Crew(tasks=[Task(description=f"Write {n}", agent=agent) for n in range(20)]).kickoff()
    assert max(estimate_tokens(prompt_of(request)) for request in server.requests) < 6500
    last = prompt_of(server.requests[-1])
    assert "(Summary of older work) the gist" in last and output.tasks_output[-2].raw in last
    assert len(server.requests) <= 27


def test_a_long_history_of_tool_results_is_summarised_and_the_task_kept():
    def respond(body):
        if "Condense" in prompt_of(body):
            return "wet so far"
        return calls("weather", city=str(len(weather.asked))) if len(weather.asked) < 12 else "Wet"

    weather = Weather(report="rain " * 400)
    with ModelServer(respond=respond) as server:
        run(server, weather, llm=server.llm(context_window=4000))
    assert max(estimate_tokens(prompt_of(request)) for request in server.requests) < 3300
    assert "Help" in prompt_of(server.requests[-1]) and "wet so far" in prompt_of(server.requests[-1])


def test_a_server_that_reports_an_overflow_gets_a_shorter_prompt():
    overflow = Fails(400, "the request exceeds the available context size")
    with ModelServer(calls("weather", city="Oslo"), overflow, "wet", "Wet") as server:
        assert run(server, Weather(report="rain " * 400)).raw == "Wet"
    assert len(prompt_of(server.requests[-1])) < 200


def test_output_that_is_never_valid_ends_in_an_error_that_holds_the_text():
    with ModelServer(respond={"n": "many"}) as server, pytest.raises(TaskError) as caught:
        run(server, output_pydantic=Count)
    assert (caught.value.reason, caught.value.text) == ("invalid", '{"n": "many"}')
    assert "n: Input should be a valid integer" in prompt_of(server.requests[1])


def test_a_refused_key_is_one_request_and_is_not_shown():
    with ModelServer(respond=Fails(401, "bad key test-key-0123456789")) as server:
        with pytest.raises(ModelError, match="OPENAI_API_KEY") as caught:
            run(server)
        assert len(server.requests) == 1
    assert "0123456789" not in str(caught.value)


@pytest.mark.parametrize(("wait", "requests"), [("0.05", 3), ("3600", 1)])
def test_a_lasting_429_is_bounded_and_obeys_retry_after(wait, requests):
    with ModelServer(respond=Fails(429, headers={"retry-after": wait})) as server:
        with pytest.raises(ModelError, match="limiting"):
            run(server)
        assert len(server.requests) == requests
    assert server.times[-1] - server.times[0] >= 0.05 * (requests - 1)


def test_a_500_after_a_tool_ran_does_not_run_it_again():
    weather = Weather()
    with ModelServer(
        calls("weather", city="Oslo"), Fails(500, headers={"retry-after": "0.01"}), "Wet"
    ) as server:
        assert run(server, weather).raw == "Wet"
    assert weather.asked == ["Oslo"]


def test_agents_that_share_a_model_count_each_reply_once_a_run():
    with ModelServer(respond="ok") as server:
        llm = server.llm()
        crew = Crew(tasks=[Task(description="Go", agent=Agent(role=role, llm=llm)) for role in "AB"])
        usages = [crew.kickoff().token_usage for _ in range(2)]
    assert [(usage.calls, usage.total_tokens) for usage in usages] == [(2, 30), (2, 30)]


async def test_kickoff_works_inside_a_running_loop_with_an_async_tool():
    @tool
    async def weather(city: str):
        """The weather."""
        return f"rain in {city}"

    with ModelServer(calls("weather", city="Oslo"), lambda body: body["messages"][-1]["content"]) as server:
        assert run(server, weather).raw == "rain in Oslo"


def test_any_text_reaches_a_file_and_the_console_in_an_ascii_locale(tmp_path):
    script = (
        "from roadcrew import *\n"
        "task = Task(description='Go', agent=Agent(role='A', llm='openai/x'), output_file='out/plan.txt')\n"
        "Crew(tasks=[task], verbose=True).kickoff()"
    )
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}
    with ModelServer("北京 → 上海 🚄") as server:
        variables = {**os.environ, **ascii_only, "OPENAI_BASE_URL": server.url}
        done = subprocess.run(
            [sys.executable, "-c", script], env=variables, cwd=tmp_path, capture_output=True
        )
    assert done.returncode == 0
    assert "北京 → 上海 🚄" in done.stderr.decode()
    assert (tmp_path / "out" / "plan.txt").read_text("utf-8") == "北京 → 上海 🚄"
