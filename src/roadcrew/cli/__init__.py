"""The `roadcrew` command. Each command imports what it needs when it runs, so that --help is instant."""

import atexit
import gc
import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from roadcrew.cli.ask import ask
from roadcrew.cli.doctor import doctor
from roadcrew.cli.fetch import fetch
from roadcrew.cli.lunch import lunch
from roadcrew.cli.mcp import mcp
from roadcrew.cli.plans import confirm, plans, show, undo
from roadcrew.cli.projects import create, replay, test, train
from roadcrew.cli.revise import revise
from roadcrew.cli.run import resume, run
from roadcrew.cli.runs import runs
from roadcrew.cli.serve import serve
from roadcrew.cli.stories import stories
from roadcrew.cli.story import story
from roadcrew.cli.token import token
from roadcrew.cli.trip import trip
from roadcrew.cli.worker import submit, worker
from roadcrew.errors import InputError, RoadcrewError

app = typer.Typer(
    help="Crews of AI agents that plan trips you can follow.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (trip, revise, ask, plans, show, undo, confirm):
    app.command()(command)
app.command()(serve)
app.add_typer(token, name="token")
app.command()(mcp)
app.command()(lunch)
app.command()(story)
app.command()(stories)
app.command()(fetch)
app.command()(run)
app.command()(resume)
app.command()(runs)
app.command()(create)
app.command()(train)
app.command()(test)
app.command()(replay)
app.command()(worker)
app.command()(submit)
app.command()(doctor)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"roadcrew {version('roadcrew')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    pass


def main() -> None:
    """Exits with 2 for input that cannot be used, and with 1 for any other failure."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Nearly all that a command makes, it keeps. Searching that for cycles took a seventh of a trip's time.
    gc.set_threshold(200_000, 20, 100)
    atexit.register(gc.freeze)
    try:
        _read_dotenv()
        app()
    except RoadcrewError as error:
        print(error, file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)


def _read_dotenv() -> None:
    """Roadcrew's own settings may be in `.env`, beside the keys."""
    if Path(".env").is_file():
        from roadcrew.settings import environment

        os.environ.update(
            {name: value for name, value in environment().items() if name.startswith("ROADCREW_")}
        )
