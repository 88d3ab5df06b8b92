"""The options that several commands share."""

import datetime as dt
import os
from pathlib import Path
from typing import Annotated

import typer

from roadcrew.errors import InputError

FAILED_CHECK = 3  # the exit code for a result that did not pass its checks


def iso_date(text: str) -> dt.date:
    try:
        return dt.date.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a date like 2027-03-01.") from None


def _go_offline(offline: bool) -> bool:
    """Through the environment it reaches tools, child processes, and revisions of trips planned online."""
    if offline:
        os.environ["ROADCREW_OFFLINE"] = "1"
    return offline


def named_inputs(pairs: list[str] | None) -> dict[str, str]:
    if unpaired := [pair for pair in pairs or () if "=" not in pair]:
        raise InputError(f"--input takes NAME=VALUE, not {unpaired[0]!r}.")
    return dict(pair.split("=", 1) for pair in pairs or ())


Inputs = Annotated[
    list[str] | None,
    typer.Option("--input", "-i", metavar="NAME=VALUE", help="Fills {NAME} in the agents and tasks."),
]
Encoding = Annotated[
    str | None, typer.Option(metavar="NAME", help="Of tables that are not UTF-8, such as gbk or utf-16.")
]
Data = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="PATH",
        help="A table, saved places, an OSM extract, a Wikivoyage article or a folder. Repeatable.",
    ),
]
ModelName = Annotated[
    str | None,
    typer.Option(
        "--model",
        metavar="M",
        help="PROVIDER/NAME, local, local/HUB_ID_OR_PATH or none. Default: ROADCREW_MODEL.",
    ),
]
Offline = Annotated[
    bool,
    typer.Option("--offline", callback=_go_offline, help="Ask no data source, search engine or model hub."),
]
Today = Annotated[
    dt.date | None,
    typer.Option(parser=iso_date, metavar="DATE", help="Read dates as if today were this day."),
]
Out = Annotated[
    Path | None, typer.Option(metavar="DIR", file_okay=False, help="Write the files to this folder.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the plan as JSON, and nothing else.")]
PlanId = Annotated[str, typer.Argument(metavar="PLAN_ID", help="As `roadcrew plans` lists it.")]
Bookings = Annotated[
    list[Path] | None,
    typer.Option(
        "--booking", metavar="FILE", help="A confirmation: text, .eml, .html, .ics or .pdf. Repeatable."
    ),
]
