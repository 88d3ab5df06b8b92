"""A real MCP server, over standard input and output."""

import os

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("fares")


@server.tool()
def fare(city: str, people: int = 1) -> str:
    """The train fare to a city."""
    if city != "杭州":
        raise ToolError(f"No train goes to {city}")
    return f"{73 * people} yuan"


@server.tool()
def variable(name: str) -> str:
    """An environment variable of the server."""
    return os.environ.get(name, "unset")


if __name__ == "__main__":
    server.run()
