"""CrewAI's ways of naming an MCP server: an agent's `mcps`, and `MCPServerAdapter`."""

import copy
import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

from roadcrew import crew as native
from roadcrew.compat.arguments import unsupported
from roadcrew.tools.mcp import MCPServer

__all__ = ["MCPServerHTTP", "MCPServerSSE", "MCPServerStdio", "create_static_tool_filter"]


@dataclass(kw_only=True)
class _Server:
    tool_filter: Callable[..., bool] | None = None
    cache_tools_list: bool = False
    agent: Any = field(default=None, init=False, repr=False)

    def _server(self) -> MCPServer:
        raise unsupported("MCP over SSE", "Use MCPServerHTTP.")

    def __enter__(self) -> list[native.BaseTool]:
        self._open = self._server()
        return list(filter(self._is_wanted, self._open.__enter__()))

    def __exit__(self, *_: object) -> None:
        self._open.__exit__()

    def _is_wanted(self, tool: native.BaseTool) -> bool:
        if self.tool_filter is None:
            return True
        context = [SimpleNamespace(agent=self.agent, server_name="", run_context=None)]
        takes_context = len(inspect.signature(self.tool_filter).parameters) > 1
        return self.tool_filter(
            *context * takes_context, {"name": tool.name, "description": tool.description}
        )


@dataclass(kw_only=True)
class MCPServerStdio(_Server):
    command: str
    args: Sequence[str] = ()
    env: Mapping[str, str] | None = None

    def _server(self) -> MCPServer:
        return MCPServer([self.command, *self.args], env=self.env)


@dataclass(kw_only=True)
class MCPServerSSE(_Server):
    url: str
    headers: Mapping[str, str] | None = None


@dataclass(kw_only=True)
class MCPServerHTTP(MCPServerSSE):
    streamable: bool = True

    def _server(self) -> MCPServer:
        return MCPServer(self.url, headers=self.headers)


def create_static_tool_filter(
    allowed_tool_names: Sequence[str] | None = None, blocked_tool_names: Sequence[str] | None = None
) -> Callable[[Mapping[str, str]], bool]:
    return lambda tool: (
        tool["name"] not in (blocked_tool_names or ())
        and tool["name"] in (allowed_tool_names or [tool["name"]])
    )


def as_server(given: Any, agent: Any) -> Any:
    """A URL may end in #TOOL, for that tool alone."""
    if isinstance(given, _Server):
        given = copy.copy(given)
        given.agent = agent
    if not isinstance(given, str):
        return given
    if not given.startswith(("http://", "https://")):
        raise unsupported(f"The MCP server {given!r:.60}", "Give a URL, MCPServerStdio or MCPServerHTTP.")
    url, _, only = given.partition("#")
    return MCPServer(url, only=[only] if only else ())


class MCPServerAdapter:
    """Takes mcp's StdioServerParameters, or `{"url": ..., "transport": "streamable-http"}`."""

    def __init__(self, server: Any, *names: str, connect_timeout: float = 60) -> None:
        if not isinstance(server, Mapping):
            address: str | Sequence[str] = [server.command, *server.args]
            options = {"env": server.env, "cwd": server.cwd}
        elif server.get("transport") in {"streamable-http", "streamable_http"}:
            address, options = server["url"], {"headers": server.get("headers")}
        else:
            raise unsupported("MCP over SSE", 'Use "transport": "streamable-http".')
        self._server = MCPServer(address, only=names, timeout=connect_timeout, **options)
        self.tools = _ToolList(self._server.__enter__())

    def stop(self) -> None:
        self._server.__exit__()

    def __enter__(self) -> "_ToolList":
        return self.tools

    def __exit__(self, *_: object) -> None:
        self.stop()


class _ToolList(list[native.BaseTool]):
    def __getitem__(self, key: Any) -> Any:
        return {tool.name: tool for tool in self}[key] if isinstance(key, str) else super().__getitem__(key)
