"""`--booking`: reads confirmations, and shows what was read."""

import asyncio
import datetime as dt
import sys
from collections.abc import Sequence
from pathlib import Path

import typer

from roadcrew.models import Model
from roadcrew.trip.brief import Brief, Change
from roadcrew.trip.understand.confirmations import confirmation_files, read_confirmations


def booked(
    paths: Sequence[Path], brief: Brief, today: dt.date, model: Model | None, text: str = ""
) -> Change:
    """At a terminal it asks whether they were read right."""
    confirmed = asyncio.run(read_confirmations(confirmation_files(paths), brief, today, model, text))
    for line in confirmed.lines:
        print("".join(filter(str.isprintable, line)), file=sys.stderr)
    if sys.stdin.isatty():
        typer.confirm(confirmed.question, default=True, abort=True, err=True)
    return confirmed.change
