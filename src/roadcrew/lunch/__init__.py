"""The lunch crew: a picker shortlists, and a keeper balances the week."""

from roadcrew.lunch.api import plan_lunches
from roadcrew.lunch.formats import to_ics, to_markdown
from roadcrew.lunch.week import LunchOrder, Week

__all__ = ["LunchOrder", "Week", "plan_lunches", "to_ics", "to_markdown"]
