"""What was asked for."""

from roadcrew.trip.brief.brief import MAX_PEOPLE, Brief, Change, Traveller, party
from roadcrew.trip.brief.request import Request, brief_of, change_for, request_of
from roadcrew.trip.brief.wishes import MAX_DAYS, Pace

__all__ = [
    "MAX_DAYS",
    "MAX_PEOPLE",
    "Brief",
    "Change",
    "Pace",
    "Request",
    "Traveller",
    "brief_of",
    "change_for",
    "party",
    "request_of",
]
