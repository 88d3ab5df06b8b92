"""The tools of a Model Context Protocol server, over standard input and output or Streamable HTTP."""

import json
import sys
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pydantic import Field

from roadcrew.crew.tool import BaseTool
from roadcrew.errors import InputError, SourceError


class MCPTool(BaseTool):
    send: Callable[[dict[str, Any]], str] = Field(exclude=True, repr=False)

    def _run(self, /, **arguments: Any) -> str:
        return self.send(arguments)


class MCPServer:
    """`with MCPServer(["python", "server.py"]) as tools:` or `with MCPServer("https://HOST/mcp") as tools:`.

    The connection has a thread of its own, so its tools serve sync and async runs alike.
    A command gets `env` and a few harmless variables, not the keys in this process's environment.
    """

    def __init__(
        self,
        server: str | Sequence[str],
        *,
        only: Sequence[str] = (),
        env: Mapping[str, str] | None = None,
        cwd: str | Path | None = None,
        headers: Mapping[str, str] | None = None,
        timeout: float = 60,
    ) -> None:
        if not server or (isinstance(server, str) and not server.startswith(("http://", "https://"))):
            raise InputError('An MCP server is a URL, or a command as a list: ["python", "server.py"].')
        if find_spec("mcp") is None:
            raise InputError("MCP servers need an extra: pip install 'roadcrew[mcp]'")
        self._server, self._only, self._timeout = server, only, timeout
        self._env, self._cwd, self._headers = dict(env or {}), cwd, dict(headers or {})
        self._open = ExitStack()

    def __enter__(self) -> list[BaseTool]:
        from anyio.from_thread import start_blocking_portal

        with ExitStack() as stack:
            self._portal = stack.enter_context(start_blocking_portal())
            try:
                self._client = stack.enter_context(self._portal.wrap_async_context_manager(self._connect()))
                offered = {tool.name: tool for tool in self._portal.call(self._list_tools)}
            except Exception as error:
                stack.close()  # else the client's task group would wrap the error below
                raise SourceError(f"The MCP server did not start or answer: {_cause(error)}") from error
            self._open = stack.pop_all()
        if missing := [name for name in self._only if name not in offered]:
            self._open.close()
            raise InputError(f"The MCP server has no tool {missing[0]}. It has: {', '.join(offered)}.")
        return [self._as_tool(offered[name]) for name in self._only or offered]

    def __exit__(self, *_: object) -> None:
        self._open.close()

    @asynccontextmanager
    async def _connect(self) -> AsyncIterator[Any]:
        import httpx2
        from mcp import Client, StdioServerParameters, stdio_client
        from mcp.client.streamable_http import streamable_http_client

        async with AsyncExitStack() as stack:
            transport: Any
            if isinstance(self._server, str):
                http = httpx2.AsyncClient(headers=self._headers, timeout=self._timeout)
                transport = streamable_http_client(
                    self._server, http_client=await stack.enter_async_context(http)
                )
            else:
                command, *args = map(str, self._server)
                launch = StdioServerParameters(command=command, args=args, env=self._env, cwd=self._cwd)
                # In a notebook, sys.stderr is not a file that a process can inherit.
                transport = stdio_client(launch, sys.__stderr__ or sys.stderr)
            yield await stack.enter_async_context(Client(transport, read_timeout_seconds=self._timeout))

    async def _list_tools(self) -> list[Any]:
        page = await self._client.list_tools()
        tools = list(page.tools)
        while page.next_cursor and page.tools:
            page = await self._client.list_tools(cursor=page.next_cursor)
            tools += page.tools
        return tools

    def _as_tool(self, offered: Any) -> BaseTool:
        return MCPTool(
            name=offered.name,
            description=offered.description or offered.name,
            args_schema=offered.input_schema,
            repeatable=bool(offered.annotations and offered.annotations.read_only_hint),
            send=partial(self._call, offered.name),
        )

    def _call(self, name: str, arguments: dict[str, Any]) -> str:
        result = self._portal.call(self._client.call_tool, name, arguments)
        text = "\n".join(map(_text, result.content)) or json.dumps(
            result.structured_content, ensure_ascii=False
        )
        if result.is_error:
            raise SourceError(text)
        return text


def _text(block: Any) -> str:
    holder = getattr(block, "resource", block)
    return str(getattr(holder, "text", None) or getattr(holder, "uri", None) or f"[{block.type}, not shown]")


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return str(error) or type(error).__name__
