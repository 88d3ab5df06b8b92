"""`roadcrew lunch`: plan a week of lunches."""

import datetime as dt
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from roadcrew.cli.options import (
    FAILED_CHECK,
    AsJson,
    Data,
    Encoding,
    ModelName,
    Offline,
    Out,
    Today,
    iso_date,
)

if TYPE_CHECKING:
    from roadcrew.crew.journal import RunRecord
    from roadcrew.lunch import LunchOrder, Week
    from roadcrew.models import Model

Names = Annotated[list[str] | None, typer.Option(metavar="NAME", help="A place or a cuisine. Remembered.")]


def lunch(
    near: Annotated[str, typer.Option(metavar="PLACE|LAT,LON", help="The workplace.")],
    budget: Annotated[str, typer.Option(metavar="20-50", help="A person: a limit or a range.")] = "",
    walk: Annotated[int, typer.Option(metavar="MINUTES", help="The longest walk, one way.")] = 10,
    start: Annotated[
        dt.date | None, typer.Option(parser=iso_date, metavar="DATE", help="Default: the coming Monday.")
    ] = None,
    at: Annotated[str, typer.Option(metavar="HH:MM", help="When the break begins.")] = "12:00",
    break_minutes: Annotated[int, typer.Option("--break", metavar="MINUTES", help="Its length.")] = 60,
    diet: Annotated[
        list[str] | None, typer.Option(metavar="TEXT", help='Such as "vegetarian, no spice" or 花生过敏.')
    ] = None,
    liked: Names = None,
    disliked: Names = None,
    language: Annotated[
        Literal["zh", "en"] | None, typer.Option(help="Default: that of what you typed.")
    ] = None,
    data: Data = None,
    model: ModelName = None,
    offline: Offline = False,
    today: Today = None,
    out: Out = None,
    as_json: AsJson = False,
    encoding: Encoding = None,
) -> None:
    """Plan a week of lunches near work."""
    from roadcrew import settings
    from roadcrew.lunch import LunchOrder
    from roadcrew.models import resolve_model
    from roadcrew.world.sources.formats import with_encoding

    order = LunchOrder(
        near=near,
        budget=budget,
        walk=walk,
        start=start,
        at=at,
        break_minutes=break_minutes,
        wishes="; ".join(diet or ()),
        liked=tuple(liked or ()),
        disliked=tuple(disliked or ()),
        language=language,
        data=tuple(with_encoding((path.expanduser().absolute() for path in data or ()), encoding)),
        offline=offline or settings.is_offline(),
        today=today or dt.date.today(),
    )
    _plan(order, resolve_model(model), out, as_json)


def resume_lunch(record: "RunRecord") -> None:
    from roadcrew.lunch import LunchOrder
    from roadcrew.models import resolve_model

    order, out = LunchOrder.model_validate(record.spec["lunch"]), record.spec["out"]
    _plan(order, resolve_model(record.spec["model"]), out and Path(out), as_json=False)


def _plan(order: "LunchOrder", model: "Model | None", out: Path | None, as_json: bool) -> None:
    import asyncio

    from roadcrew import Run
    from roadcrew.cli.progress import Progress
    from roadcrew.lunch import to_ics, to_markdown
    from roadcrew.lunch.api import carry_out
    from roadcrew.lunch.words import LunchWords
    from roadcrew.store import Database
    from roadcrew.tools import Folder

    words = LunchWords(order.spoken)
    spec = {
        "kind": "lunch",
        "text": order.near,
        "lunch": order.model_dump(mode="json"),
        "model": model.name if model else "none",
        "out": out and str(out.absolute()),
    }
    with (
        Database.open() as database,
        Progress(words) as progress,
        Run(order.id, database=database, spec=spec, language=words.language),
    ):
        week = asyncio.run(carry_out(order, model, database, on_event=progress))
    if as_json:
        print(week.model_dump_json(indent=2))
    else:
        _print(week)
    if out:
        texts = {"md": to_markdown(week), "json": week.model_dump_json(indent=2), "ics": to_ics(week)}
        files = {f"lunch-{week.request.start}-{week.id}.{suffix}": text for suffix, text in texts.items()}
        for name, text in files.items():
            Folder(out).write(name, text, if_exists="replace")
        print(words("saved", folder=out, names=", ".join(files)), file=sys.stderr)
    elif week.days:
        print(words("saved_hint"), file=sys.stderr)
    if (week.verdict and not week.verdict.passed) or (week.request.dates and not week.days):
        raise typer.Exit(FAILED_CHECK)


def _print(week: "Week") -> None:
    from rich.console import Console

    from roadcrew.lunch.view import view_of

    console, view = Console(markup=False, highlight=False, emoji=False, soft_wrap=True), view_of(week)

    def line(text: str = "", style: str = "") -> None:
        console.print("".join(c if c.isprintable() else " " for c in text), style=style)

    line(view.title, "bold")
    line(view.subtitle, "dim")
    for alert in view.alerts:
        line(f"! {alert}", "yellow")
    for day in view.days:
        line()
        line(f"{day.date}  {day.name}", "bold cyan")
        for text in (day.why, day.facts, day.order, day.backup, *day.tips, *day.sources):
            line(f"  {text}")
    line()
    for note in view.notes:
        line(note, "dim")
