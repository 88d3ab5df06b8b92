"""Runs on many machines, through Temporal and PostgreSQL. docs/fleet.md is the manual."""

from importlib.util import find_spec

from roadcrew.errors import FleetError

if not find_spec("temporalio"):
    raise FleetError("A fleet needs the fleet extra: pip install 'roadcrew[fleet]'")

from roadcrew.fleet.submitting import cancel, result, submit

__all__ = ["cancel", "result", "submit"]
