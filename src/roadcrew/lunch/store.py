"""What the lunch crew remembers of one user: past weeks, likes and dislikes."""

import datetime as dt
from collections.abc import Sequence

from sqlalchemy import delete, insert, select

from roadcrew.lunch.week import Week
from roadcrew.store.shelf import Shelf
from roadcrew.store.tables.lunches import lunch_tastes, lunch_weeks

WEEKS_SEARCHED = 20


class LunchStore(Shelf[Week]):
    table, noun, shape = lunch_weeks, "week of lunches", Week

    def eaten_before(self, start: dt.date) -> tuple[str, ...]:
        """The places since the Monday of the week before. Of two plans for one day, the later counts."""
        since = start - dt.timedelta(7 + start.weekday())
        weeks = filter(None, (self.find(one.id) for one in reversed(self.summaries(WEEKS_SEARCHED))))
        eaten = {day.date: day.items[0].place.name for week in weeks for day in week.days}
        return tuple(name for date, name in sorted(eaten.items()) if since <= date < start)

    def note_tastes(self, liked: Sequence[str], disliked: Sequence[str]) -> None:
        told = dict.fromkeys(liked, True) | dict.fromkeys(disliked, False)
        if not told:
            return
        now, c = dt.datetime.now(dt.UTC), lunch_tastes.c
        rows = [{"owner": self.owner, "name": name, "liked": told[name], "told": now} for name in told]
        with self.database.transaction() as connection:
            connection.execute(delete(lunch_tastes).where(c.owner == self.owner, c.name.in_(told)))
            connection.execute(insert(lunch_tastes), rows)

    def tastes(self) -> dict[str, bool]:
        """Whether each name is liked, the oldest first."""
        c = lunch_tastes.c
        query = select(c.name, c.liked).where(c.owner == self.owner).order_by(c.told, c.name)
        with self.database.reading() as connection:
            return {row.name: row.liked for row in connection.execute(query)}
