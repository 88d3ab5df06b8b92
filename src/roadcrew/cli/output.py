"""Hands a finished plan to the user: on the screen, and as files."""

import asyncio
import sys
from pathlib import Path

import typer
from rich.console import Console
from rich.text import Text

from roadcrew import render
from roadcrew.cli.options import FAILED_CHECK
from roadcrew.errors import InputError
from roadcrew.store import Database
from roadcrew.trip.plan import Plan
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas


def print_outline(plan: Plan, heading: str = "outline") -> None:
    """The timetable alone, a paragraph a day."""
    words, console = Words(plan.request.language), Console(stderr=True)
    console.print(Text(words(heading, total=words.money(plan.total)), "bold"))
    for day in plan.days:
        stops = [f"{i.start} {words.short_name(i.place)}" for i in day.items if i.place and i.kind != "hotel"]
        console.print(Text.assemble((words.date(day.date), "cyan"), "  ", " → ".join(stops) or day.title))


def deliver(
    plan: Plan, database: Database, out: Path | None, as_json: bool, remark: str = "", offline: bool = False
) -> None:
    """Ends the command with its own exit code if the plan failed its checks."""
    words, where = Words(plan.request.language), plan.settings
    if as_json:
        print(plan.model_dump_json(indent=2))
    else:
        Console().print(render.to_terminal(plan))
    if remark:
        print(remark, file=sys.stderr)
    files = words("saved_hint", id=plan.id)
    if out:
        from roadcrew.render.gather import gather_artwork

        atlas = Atlas(where.data, where.offline or offline, where.today, plan.request.language, database)
        try:
            paths = render.write_guide(plan, out, asyncio.run(gather_artwork(plan, atlas)))
        except InputError:
            print(words.sentences(words("saved", id=plan.id), files), file=sys.stderr)
            raise
        files = words(
            "saved_files", folder=paths["json"].parent, names=", ".join(path.name for path in paths.values())
        )
    print(words.sentences(words("saved", id=plan.id), files), file=sys.stderr)
    if plan.verdict and not plan.verdict.passed:
        print(words("failed_check"), file=sys.stderr)
        raise typer.Exit(FAILED_CHECK)
