"""The lunch crew: a picker shortlists, and a keeper balances the week."""

from roadcrew.lunch.api import carry_out, plan_lunches
from roadcrew.lunch.formats import to_ics, to_markdown
from roadcrew.lunch.store import LunchStore
from roadcrew.lunch.view import view_of
from roadcrew.lunch.week import LunchOrder, Week

__all__ = [
    "LunchOrder",
    "LunchStore",
    "Week",
    "carry_out",
    "plan_lunches",
    "to_ics",
    "to_markdown",
    "view_of",
]
