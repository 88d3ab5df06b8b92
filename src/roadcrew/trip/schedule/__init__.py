"""The solver, which gives a sketch its times, meals, rides and hotel. docs/scheduling.md explains it."""

from roadcrew.trip.schedule.solver import Solver

__all__ = ["Solver"]
