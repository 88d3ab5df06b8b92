"""`roadcrew serve`: the web app."""

import socket
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from roadcrew import settings
from roadcrew.cli.options import Data, Encoding, ModelName, Offline, Today
from roadcrew.errors import InputError

if TYPE_CHECKING:
    from roadcrew.store import Database
    from roadcrew.web.jobs import Runner

SHUTDOWN_SECONDS = 2


def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help="Anywhere but loopback, users need tokens.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes a free one.")] = 8000,
    name: Annotated[
        list[str] | None,
        typer.Option(metavar="HOST", help="A DNS name that users reach it by. Repeatable. Implies --tokens."),
    ] = None,
    tokens: Annotated[bool, typer.Option("--tokens", help="Demand tokens on loopback too.")] = False,
    data: Data = None,
    model: ModelName = None,
    offline: Offline = False,
    today: Today = None,
    encoding: Encoding = None,
) -> None:
    """Open the planner as a web page."""
    import uvicorn

    from roadcrew.store import Database
    from roadcrew.web.accounts import users
    from roadcrew.web.app import create_app
    from roadcrew.web.configuration import ModelChoice, Options
    from roadcrew.web.guard import is_loopback

    if model:
        ModelChoice(name=model).open()
    options = Options(
        data=checked_data(data, encoding),
        model=model,
        offline=offline,
        today=today,
        needs_tokens=tokens or bool(name) or not is_loopback(host),
        names=(*(name or ()), *(() if is_loopback(host) else (host, socket.gethostname()))),
    )
    with Database.open() as database, _listening(host, port) as listener:
        app = create_app(database, options, _runner(database))
        shown = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        print(f"Roadcrew is at http://{shown}:{listener.getsockname()[1]}/", flush=True)
        if options.needs_tokens and not users(database):
            print("Nobody has a token yet. Make one: roadcrew token add NAME --owner", file=sys.stderr)
        config = uvicorn.Config(
            app, log_level="warning", ws="none", timeout_graceful_shutdown=SHUTDOWN_SECONDS
        )
        uvicorn.Server(config).run([listener])


def checked_data(data: Data, encoding: str | None) -> tuple[str, ...]:
    """For a server's life. A wrong path is refused now, and not at each user's request."""
    from roadcrew.world.sources.formats import with_encoding

    paths = [path.expanduser().absolute() for path in data or ()]
    if missing := [path for path in paths if not path.exists()]:
        raise InputError(f"There is no file or folder {missing[0]}.")
    return tuple(with_encoding(paths, encoding))


def _runner(database: "Database") -> "Runner":
    if settings.temporal():
        from roadcrew.fleet.runner import FleetRunner
        from roadcrew.web.jobs.queue import JobQueue

        return FleetRunner(database, JobQueue(database))
    from roadcrew.web.jobs.local import ProcessRunner

    return ProcessRunner(database)


def _listening(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise InputError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Try another --host or --port."
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Connections inherit it.
    return listener
