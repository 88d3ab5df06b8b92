"""The solver that turns ranked places into days. docs/scheduling.md explains it."""

from roadcrew.trip.schedule.trip import Scheduler

__all__ = ["Scheduler"]
