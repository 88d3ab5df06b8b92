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
    comment: Annotated[
        str, typer.Argument(help='On the last week: "something else on Tuesday", "next week".')
    ] = "",
    near: Annotated[
        str | None,
        typer.Option(metavar="PLACE|LAT,LON", help="The workplace. Without it, the last week changes."),
    ] = None,
    budget: Annotated[str | None, typer.Option(metavar="20-50", help="A person: a limit or a range.")] = None,
    walk: Annotated[
        int | None, typer.Option(metavar="MINUTES", help="One way, at most. Default: 10.")
    ] = None,
    start: Annotated[
        dt.date | None, typer.Option(parser=iso_date, metavar="DATE", help="Default: the coming Monday.")
    ] = None,
    at: Annotated[
        str | None, typer.Option(metavar="HH:MM", help="The break's start. Default: 12:00.")
    ] = None,
    break_minutes: Annotated[
        int | None, typer.Option("--break", metavar="MINUTES", help="Its length. Default: 60.")
    ] = None,
    diet: Annotated[
        list[str] | None, typer.Option(metavar="TEXT", help='Such as "vegetarian, no spice" or 花生过敏.')
    ] = None,
    liked: Names = None,
    disliked: Names = None,
    tastes: Annotated[bool, typer.Option("--tastes", help="List what is remembered, and stop.")] = False,
    forget: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Lift a like, a ban, a wish or an allergy.")
    ] = None,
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
    """Plan a week of lunches near work, or change the last one."""
    from roadcrew import settings
    from roadcrew.errors import InputError
    from roadcrew.lunch import LunchOrder
    from roadcrew.lunch.store import LunchStore
    from roadcrew.lunch.tastes import listed
    from roadcrew.lunch.words import LunchWords
    from roadcrew.models import resolve_model
    from roadcrew.store import Database
    from roadcrew.trip.brief import Brief
    from roadcrew.world.sources.formats import with_encoding

    with Database.open() as database:
        store = LunchStore(database)
        last = store.latest() if near is None else None
        brief = last.request.brief if last else Brief(language="en")
        words = LunchWords(language or brief.language)
        if tastes:
            told = listed(brief.but(language=words.language), store.tastes(), store.allergies())
            typer.echo("\n".join(one.label for one in told) or words("nothing_remembered"))
            return
    files = with_encoding((path.expanduser().absolute() for path in data or ()), encoding)
    options = {
        "near": near,
        "budget": budget,
        "walk": walk,
        "start": start,
        "at": at,
        "break_minutes": break_minutes,
        "wishes": "; ".join((*(diet or ()), *[comment] * bool(comment and not last))),
        "comment": comment if last else None,
        "liked": liked,
        "disliked": disliked,
        "forget": forget,
        "language": language,
        "data": tuple(files) or None,
        "offline": offline or settings.is_offline(),
        "today": today,
    }
    given = {name: value for name, value in options.items() if value is not None}
    if near is None and last is None:
        raise InputError(words("no_week"))
    _plan(
        last.revision(**given) if last else LunchOrder.model_validate(given),
        resolve_model(model),
        out,
        as_json,
    )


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
    from roadcrew.lunch.words import LunchWords

    console, view = Console(markup=False, highlight=False, emoji=False, soft_wrap=True), view_of(week)

    def line(text: str = "", style: str = "") -> None:
        console.print("".join(c if c.isprintable() else " " for c in text), style=style)

    line(view.title, "bold")
    line(view.subtitle, "dim")
    for change in view.changes:
        line(change, "green")
    for alert in view.alerts:
        line(f"! {alert}", "yellow")
    for day in view.days:
        line()
        line(f"{day.date}  {day.name}", "bold cyan")
        for text in (day.why, day.facts, day.order, day.backup, *day.tips, *day.sources):
            line(f"  {text}")
    line()
    if view.preferences:
        words = LunchWords(week.request.language)
        line(words("remembered", told=words("gap").join(one.label for one in view.preferences)))
    for note in view.notes:
        line(note, "dim")
