"""`roadcrew create`, `train`, `test` and `replay`: the work around a crew of one's own."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from roadcrew.cli.options import Inputs, Offline
from roadcrew.cli.run import OtherModel, ProgramPath, run_instead
from roadcrew.errors import InputError

Rounds = Annotated[int, typer.Option("--rounds", "-n", min=1, help="How many times to run the crew.")]


class ProjectKind(StrEnum):
    crew = "crew"
    flow = "flow"


def create(
    kind: Annotated[ProjectKind, typer.Argument(help="A crew is YAML; a flow is Python.")],
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    offline: Offline = False,
) -> None:
    """Make a crew or a flow that runs as it is, to change into your own."""
    from roadcrew.tables import table

    try:
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            raise InputError(f"{folder} is already there, and nothing was changed. Name a new folder.")
        folder.mkdir(parents=True, exist_ok=True)
        files = table("roadcrew.cli", "projects")[kind]
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot make {folder}: {error.strerror}") from error
    print(f"Made {', '.join(files)} in {folder}. To run it there: roadcrew run")


def train(
    path: ProgramPath = Path(),
    rounds: Rounds = 1,
    filename: Annotated[
        str, typer.Option("--filename", "-f", help="Where the advice is kept.")
    ] = "trained_agents_data.pkl",
    inputs: Inputs = None,
    model: OtherModel = None,
    offline: Offline = False,
) -> None:
    """Run a crew and comment on its answers. Its agents follow your advice from then on."""
    run_instead("train", [rounds, filename], path, inputs, model, offline)


def test(
    path: ProgramPath = Path(),
    rounds: Rounds = 2,
    judge: Annotated[str | None, typer.Option(metavar="M", help="The model that gives the marks.")] = None,
    inputs: Inputs = None,
    model: OtherModel = None,
    offline: Offline = False,
) -> None:
    """Run a crew, and have a model mark each answer out of 10."""
    run_instead("score", [rounds, judge], path, inputs, model, offline)


def replay(
    task: Annotated[str, typer.Option("--task", "-t", help="The task's name or number.")],
    path: ProgramPath = Path(),
    inputs: Inputs = None,
    model: OtherModel = None,
    offline: Offline = False,
) -> None:
    """Run a crew again from one task on. Those before it keep their latest answers."""
    run_instead("replay", [task], path, inputs, model, offline)
