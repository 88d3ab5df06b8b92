"""`roadcrew story`: write a story, or revise one."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from roadcrew.cli.options import FAILED_CHECK, ModelName, Offline

if TYPE_CHECKING:
    from roadcrew import Event
    from roadcrew.crew.journal import RunRecord
    from roadcrew.models import Model
    from roadcrew.story.story import StoryOrder


def story(
    idea: Annotated[str, typer.Argument(help="In Chinese or English. With --revise, what to change.")],
    length: Annotated[
        int | None, typer.Option(metavar="N", help="Words, or Chinese characters. Default: 1200.")
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to save it in.")] = Path("lore"),
    revise: Annotated[str | None, typer.Option(metavar="STORY_ID", help="Revise this story.")] = None,
    mature: Annotated[bool, typer.Option("--mature", help="It need not suit all ages.")] = False,
    model: ModelName = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the story as JSON.")] = False,
    offline: Offline = False,
) -> None:
    """Write a story from an idea, and save it as a text file."""
    from roadcrew.models import resolve_model
    from roadcrew.story.story import StoryOrder

    folder = str(out.expanduser().absolute())
    order = StoryOrder(text=idea, length=length, revises=revise, mature=mature, out=folder)
    _write(order, resolve_model(model), as_json)


def resume_story(record: "RunRecord") -> None:
    from roadcrew.models import resolve_model
    from roadcrew.story.story import StoryOrder

    _write(StoryOrder.model_validate(record.spec["order"]), resolve_model(record.spec["model"]), False)


def _write(order: "StoryOrder", model: "Model | None", as_json: bool) -> None:
    """The draft streams to standard error. Standard output is exactly what the file holds."""
    import asyncio

    from rich.console import Console

    from roadcrew import Run
    from roadcrew.store import Database
    from roadcrew.story.api import carry_out
    from roadcrew.story.words import phrases

    console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    words = phrases(order.spoken)

    def show(event: "Event") -> None:
        if event.kind == "crew_started" and event.text == "story":
            console.print(words("started", id=order.id))
        elif event.kind == "task_started" and f"step_{event.task}" in words:
            console.print(words(f"step_{event.task}") + "…", style="cyan")
        elif event.kind == "text" and event.task == "passage":
            console.print("".join(c for c in event.text if c.isprintable() or c == "\n"), style="dim", end="")
        elif event.kind == "draft":
            console.print("\n")

    spec = {"kind": "story", "order": order.model_dump(mode="json"), "model": model.name if model else "none"}
    with Database.open() as database, Run(order.id, database=database, spec=spec, language=order.spoken):
        written = asyncio.run(carry_out(order, model, database, on_event=show))
    if as_json:
        fields = {**written.model_dump(mode="json"), "text": written.text}
        print(json.dumps(fields, ensure_ascii=False, indent=2))
    else:
        print(written.text, end="", flush=True)
    saved = words("saved", counted=written.counted, path=written.path, id=written.id)
    print("", *written.notes, *written.problems, saved, sep="\n", file=sys.stderr)
    if written.problems:
        raise typer.Exit(FAILED_CHECK)
