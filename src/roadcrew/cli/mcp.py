"""`roadcrew mcp`: the planner as tools for other assistants."""

from importlib.util import find_spec

from roadcrew.cli.options import Data, Encoding, ModelName, Offline, Today
from roadcrew.cli.serve import checked_data
from roadcrew.errors import InputError


def mcp(
    data: Data = None,
    model: ModelName = None,
    offline: Offline = False,
    today: Today = None,
    encoding: Encoding = None,
) -> None:
    """Offer plan, revise and lunch as MCP tools, over standard input and output."""
    if find_spec("mcp") is None:
        raise InputError("This needs the mcp extra: pip install 'roadcrew[mcp]'")
    from roadcrew.models import resolve_model
    from roadcrew.web.mcp import planner_server

    planner_server(checked_data(data, encoding), resolve_model(model), offline, today).run()
