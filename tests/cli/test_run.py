import json
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from textwrap import dedent

import pytest

from tests.support.commands import roadcrew, server
from tests.support.model_server import calls, prompt_of

__all__ = ["roadcrew", "server"]

SCRIPT = """
    import sys
    from crewai import Agent, Crew, Task
    guide = Agent(role="Guide", goal="Help", backstory="Local"%s)
    crew = Crew(agents=[guide], tasks=[Task(description=f"Plan {sys.argv[1:]}", agent=guide)], verbose=2)
    if __name__ == "__main__":
        print("Result:", crew.kickoff())
"""
PROJECT = {
    "pyproject.toml": '[project]\nname = "tour"\n[project.scripts]\nrun_crew = "tour.main:run"',
    ".env": "TOUR_CITY=杭州",
    "src/tour/main.py": """
        import os
        from tour.crew import Tour
        def run():
            try:
                return Tour().crew().kickoff(inputs={"city": os.environ["TOUR_CITY"]})
            except Exception as error:
                raise Exception(f"It failed: {error}")
    """,
    "src/tour/crew.py": """
        from crewai import Agent, Crew, Process, Task
        from crewai.agents.agent_builder.base_agent import BaseAgent
        from crewai.project import CrewBase, agent, crew, task
        from crewai_tools import FileReadTool, ScrapeWebsiteTool, SerperDevTool, WebsiteSearchTool
        @CrewBase
        class Tour:
            agents: list[BaseAgent]
            @agent
            def guide(self):
                tools = [SerperDevTool(), ScrapeWebsiteTool(), WebsiteSearchTool(), FileReadTool()]
                return Agent(config=self.agents_config["guide"], tools=tools)
            @task
            def plan(self):
                return Task(config=self.tasks_config["plan"], output_file="plan.md")
            @crew
            def crew(self):
                return Crew(agents=self.agents, tasks=self.tasks, process=Process.sequential)
    """,
    "src/tour/config/agents.yaml": "guide: {role: Guide}",
    "src/tour/config/tasks.yaml": "plan: {description: 'Plan {city}', agent: guide}",
}


def write(folder, files):
    for name, text in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(dedent(text), encoding="utf-8")


def test_a_crewai_script_runs_unchanged_with_crewai_not_installed(roadcrew, server):
    assert find_spec("crewai") is None
    write(".", {"trip.py": SCRIPT % ""})
    server.replies.append("北京 → 上海 🚄")
    outcome = roadcrew("run", "trip.py", "--", "--days", "3")
    assert (outcome.code, outcome.out) == (0, "Result: 北京 → 上海 🚄\n")
    assert "Plan ['--days', '3']" in prompt_of(server.requests[0])
    assert "crewai" not in sys.modules


@pytest.mark.parametrize("without", ["", "pyproject.toml"])
def test_a_project_runs_in_its_own_folder_with_its_dotenv(roadcrew, server, without):
    write("tour", {name: text for name, text in PROJECT.items() if name != without})
    server.replies.append("A plan.")
    assert roadcrew("run", "tour").out == "A plan.\n"
    assert "Plan 杭州" in prompt_of(server.requests[0])
    assert Path("tour/plan.md").read_text() == "A plan."


@pytest.mark.parametrize(
    "path", ["tour/src/tour/crew.py", "tour/src/tour/config", "tour/src/tour/config/tasks.yaml"]
)
def test_a_crew_that_nothing_starts_takes_inputs_from_the_command(roadcrew, server, path):
    write("tour", PROJECT)
    missing = roadcrew("run", path)
    assert missing.code == 2 and "city" in missing.err and server.requests == []
    server.replies.append("A plan.")
    assert roadcrew("run", path, "-i", "city=a=b").out == "A plan.\n"
    assert "Plan a=b" in prompt_of(server.requests[0])


def test_the_model_option_replaces_the_programs_own(roadcrew, server):
    write(
        ".",
        {"trip.py": SCRIPT % ', llm=__import__("crewai").LLM(model="anthropic/claude-x", temperature=0.2)'},
    )
    server.replies.append("A plan.")
    assert roadcrew("run", "trip.py", "--model", "openai/other").code == 0
    assert (server.requests[0]["model"], server.requests[0]["temperature"]) == ("other", 0.2)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("from crewai.a2a import A2AConfig", "crewai.a2a is not supported"),
        (
            "from crewai_tools import SerperDevTool, EXASearchTool",
            "crewai_tools.EXASearchTool is not supported",
        ),
        ("import no_such_library", "imports no_such_library, which is not installed"),
        ("def (", "cannot be read as Python"),
    ],
)
def test_a_program_that_cannot_run_says_why_without_a_traceback(roadcrew, source, message):
    write(".", {"trip.py": source})
    outcome = roadcrew("run", "trip.py")
    assert outcome.code == 2 and message in outcome.err and "Traceback" not in outcome.err


def test_a_fault_of_the_program_gets_its_traceback_and_fails_the_run(roadcrew):
    write(".", {"trip.py": "1 / 0"})
    outcome = roadcrew("run", "trip.py", "--run-id", "r1")
    assert outcome.code == 1 and 'trip.py", line 1' in outcome.err
    assert "Error: division by zero" in roadcrew("runs", "r1").out


def test_our_error_stays_one_line_when_a_project_wraps_it(roadcrew, server):
    write("tour", PROJECT)
    outcome = roadcrew("run", "tour")
    assert outcome.code == 1 and "no reply for this request" in outcome.err and "Traceback" not in outcome.err


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"notes.txt": ""}, "holds no crew"),
        ({"a.py": "crew.kickoff()", "b.py": "crew.kickoff()"}, "Name the file to run"),
        ({"crew.jsonc": "{}"}, "needs at least one task"),
        (
            {"tasks.yaml": "t: {description: Go}", "agents.yaml": "a: {role: A, tools: [serch]}"},
            "no tool named serch",
        ),
        (
            {"tasks.yaml": "t: {description: Go, agent: b}", "agents.yaml": "a: {role: A}"},
            "task t: There is no agent",
        ),
        (
            {"tasks.yaml": "t: {description: Go, output_json: X}", "agents.yaml": "a: {role: A}"},
            "names Python code",
        ),
    ],
)
def test_a_folder_that_cannot_run_says_why(roadcrew, files, message):
    write("crew", files)
    outcome = roadcrew("run", "crew")
    assert outcome.code == 2 and message in outcome.err


def test_a_run_id_is_not_reused_for_other_work(roadcrew, server):
    write(".", {"trip.py": SCRIPT % ""})
    server.replies.append("A plan.")
    roadcrew("run", "trip.py", "--run-id", "r1")
    assert "is taken" in roadcrew("run", "trip.py", "Hefei", "--run-id", "r1").err
    assert "no run 'r2'" in roadcrew("resume", "r2").err


BOOKING = """
    import os, signal, sys, time
    from pathlib import Path
    from crewai import Agent, Crew, Task
    from crewai.tools import tool

    @tool("book")
    def book(hotel: str) -> str:
        "Book a hotel."
        with open("booked.txt", "a") as file:
            print(hotel, file=file)
        if sys.argv[1] == "in the tool":
            os.kill(os.getpid(), signal.SIGKILL)
        return "Booked."

    agent = Agent(role="Guide", tools=[book])
    city = Task(description="Choose.", agent=agent).execute()
    tasks = [Task(description="Book in {city} at {now}.", agent=agent), Task(description="End.", agent=agent)]
    print(Crew(agents=[agent], tasks=tasks).kickoff(inputs={"city": city, "now": time.time_ns()}))
"""


@pytest.mark.parametrize("moment", ["in the tool", 2, 3, 4])
def test_after_kill_9_resume_finishes_and_repeats_no_finished_call(
    roadcrew, server, monkeypatch, caplog, moment
):
    monkeypatch.setenv("OPENAI_API_KEY", "a-key-that-must-not-be-stored")
    write(".", {"trip.py": BOOKING})
    script = ["Hefei", calls("book", hotel="Lakeside"), "It is booked.", "All done."]
    if moment != "in the tool":
        script.insert(moment - 1, lambda _: process.kill() or str(process.wait()))
    server.replies.extend(script)
    command = [sys.executable, "-c", "from roadcrew.cli import main; main()", "run", "trip.py", str(moment)]
    process = subprocess.Popen([*command, "--run-id", "r1"])
    assert process.wait() == -signal.SIGKILL
    assert "unfinished" in roadcrew("runs").out

    monkeypatch.chdir(Path.cwd().parent)
    outcome = roadcrew("resume", "r1")
    folder = Path(json.loads(roadcrew("runs", "r1", "--json").out)["spec"]["cwd"])
    assert (outcome.code, outcome.out) == (0, "All done.\n")
    assert len(server.requests) == len(script)
    assert "The input now keeps its first value" in caplog.text
    assert "Run r1 finished: 4 model calls" in outcome.err
    assert (folder / "booked.txt").read_text() == "Lakeside\n"
    assert ("may or may not have happened: book" in outcome.err) == (moment == "in the tool")
    assert not any(b"must-not-be-stored" in file.read_bytes() for file in folder.rglob("*") if file.is_file())


THREADED = """
    import sys
    from concurrent.futures import ThreadPoolExecutor
    from pathlib import Path
    from crewai import LLM, Agent, Crew, Task

    def plan(city):
        agent = Agent(role="Guide", llm="anthropic/claude-x")
        return Crew(tasks=[Task(description="Plan {city}", agent=agent)]).kickoff({"city": city})

    cities = Path("cities.txt").read_text().split()
    print(dict(sorted(zip(cities, ThreadPoolExecutor(1).map(plan, cities)))), LLM("gpt-4o").call("Greet"))
"""


def test_a_programs_own_threads_and_direct_calls_get_the_model_and_are_paid_for_once(roadcrew, server):
    write(".", {"trip.py": THREADED, "cities.txt": "Hefei Suzhou"})
    server.replies.extend(["Lakes", "Gardens", "Hello"])
    first = roadcrew("run", "trip.py", "--model", "openai/other", "--run-id", "r1")
    assert first.out == "{'Hefei': 'Lakes', 'Suzhou': 'Gardens'} Hello\n" and "3 model calls" in first.err
    write(".", {"cities.txt": "Suzhou Hefei"})
    assert roadcrew("resume", "r1").out == first.out
    assert [request["model"] for request in server.requests] == ["other"] * 3


LEAKY = """
    import os
    from crewai import Agent, Crew, Task
    from crewai.tools import tool
    os.environ["MAPS_API_KEY"] = "set-" + "by-the-program"

    @tool("route")
    def route() -> str:
        "Find a route."
        return "https://maps.test/?key=" + os.environ["MAPS_API_KEY"]

    print(Crew(tasks=[Task(description="Go.", agent=Agent(role="Guide", tools=[route]))]).kickoff())
"""


def test_a_key_that_the_program_sets_or_is_given_is_not_stored(roadcrew, server):
    write(".", {"trip.py": LEAKY})
    server.replies.extend([calls("route"), "Go north."])
    command = ("run", "trip.py", "sk-" + "argument" * 3, "--run-id", "r1")
    assert roadcrew(*command).out == "Go north.\n"
    stored = b"".join(file.read_bytes() for file in Path("home").rglob("*") if file.is_file())
    assert b"maps.test" in stored and b"by-the-program" not in stored and b"sk-argument" not in stored
    assert "Repeat its command with --run-id r1" in roadcrew("resume", "r1").err
    assert roadcrew(*command).out == "Go north.\n" and len(server.requests) == 2


def test_a_script_that_gave_its_own_run_id_is_resumed_too(roadcrew, server):
    write(".", {"trip.py": SCRIPT.replace("kickoff()", "kickoff(run_id='mine')") % ""})
    Path("trip.py").write_text(Path("trip.py").read_text().replace("crewai", "roadcrew.compat"))
    assert subprocess.run([sys.executable, "trip.py", "Hefei"], capture_output=True).returncode == 1
    server.replies.append("A plan.")
    assert roadcrew("resume", "mine").out == "Result: A plan.\n"
    assert server.requests[0] == server.requests[1]


def test_a_trip_is_resumed_from_its_stored_order(roadcrew, shared):
    table = shared / "china/places/hangzhou.csv"
    planned = roadcrew(
        "trip", "杭州一日游", "--data", table, "--model", "none", "--today", "2027-03-01", "--json"
    )
    plan = json.loads(planned.out)
    assert "trip 杭州一日游" in roadcrew("runs").out
    outcome = roadcrew("resume", plan["id"])
    sights = [item["place"]["name"] for item in plan["days"][0]["items"] if item["kind"] == "sight"]
    assert outcome.code == 0 and sights[0] in outcome.out


def test_runs_shows_steps_tokens_and_time_without_control_codes(roadcrew, server):
    assert roadcrew("runs").out == "No runs yet.\n"
    write(".", {"trip.py": BOOKING})
    server.replies.extend(["Hefei\x1b[2J", calls("book", hotel="湖边"), "Booked.", "All done."])
    roadcrew("run", "trip.py", "never", "--run-id", "r1")
    lines = [line.split() for line in roadcrew("runs", "r1", "--offline").out.splitlines()]
    assert lines[1][:2] + lines[1][4:6] + lines[1][7:] == ["r1", "finished", "4", "60", "program", "trip.py"]
    assert [line[0] for line in lines[4:]] == [
        "model",
        "task",
        "model",
        "tool",
        "model",
        "task",
        "model",
        "task",
    ]
    assert lines[4][3:5] + lines[4][6:] == ["10", "5", "Hefei[2J"]
