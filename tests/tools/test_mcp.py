import runpy
import socket
import sys
import threading
from pathlib import Path

import pytest
import uvicorn
from mcp import StdioServerParameters

from roadcrew import Agent, Crew, ScriptedModel, Task
from roadcrew.compat import MCPServerAdapter
from roadcrew.errors import InputError, SourceError
from roadcrew.tools import MCPServer

SCRIPT = str(Path(__file__).with_name("mcp_server.py"))


def test_an_agent_uses_a_servers_tools_and_hears_its_errors(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "not-for-the-server")
    call = ScriptedModel.calls
    model = ScriptedModel(call("fare", city="Atlantis"), call("fare", city="杭州", people=2), "146 yuan.")
    with MCPServer([sys.executable, SCRIPT], env={"GIVEN": "yes"}) as tools:
        Crew(tasks=[Task(description="Go.", agent=Agent(role="A", tools=tools))], llm=model).kickoff()
        assert [tools[1].run(name=name) for name in ("GIVEN", "OPENAI_API_KEY")] == ["yes", "unset"]
    assert model.requests[0].tools[0].parameters["required"] == ["city"]
    assert "No train goes to Atlantis" in model.requests[1].messages[-1].content
    assert model.requests[2].messages[-1].content == "146 yuan"


def test_crewais_adapter_picks_tools_by_name():
    with MCPServerAdapter(StdioServerParameters(command=sys.executable, args=[SCRIPT]), "fare") as tools:
        assert len(tools) == 1
        assert tools["fare"].run(city="杭州") == "73 yuan"


def test_a_server_is_reached_over_http():
    app = runpy.run_path(SCRIPT)["server"].streamable_http_app()
    server = uvicorn.Server(uvicorn.Config(app, log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            with MCPServer(url) as tools:
                assert tools[0].run(city="杭州") == "73 yuan"
            with pytest.raises(InputError, match="It has: fare, variable"), MCPServer(url, only=["fair"]):
                pass
        finally:
            server.should_exit = True
            thread.join()


@pytest.mark.parametrize("command", [["no-such-program-here"], [sys.executable, "-c", "pass"]])
def test_a_server_that_does_not_start_is_one_clear_error(command):
    with pytest.raises(SourceError, match="did not start"), MCPServer(command, timeout=10):
        pass
