"""Estimated times and fares: about town, and between cities. docs/estimates.md gives the rules."""

from roadcrew.world.travel.between_cities import CHECK_IN_MINUTES, Journey, journeys
from roadcrew.world.travel.in_town import TAXI_SEATS, local_move
from roadcrew.world.travel.terminals import TERMINALS_CREDIT, terminal

__all__ = [
    "CHECK_IN_MINUTES",
    "TAXI_SEATS",
    "TERMINALS_CREDIT",
    "Journey",
    "journeys",
    "local_move",
    "terminal",
]
