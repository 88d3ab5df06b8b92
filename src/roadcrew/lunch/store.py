"""What the lunch crew remembers of one user: past weeks, likes, dislikes and allergies."""

import datetime as dt
from collections.abc import Mapping, Sequence

from sqlalchemy import Table, delete, insert, select

from roadcrew.lunch.week import Week
from roadcrew.lunch.wishes import brief_of
from roadcrew.store.shelf import Shelf
from roadcrew.store.tables.lunches import lunch_allergies, lunch_tastes, lunch_weeks

WEEKS_SEARCHED = 20


class LunchStore(Shelf[Week]):
    table, noun, shape = lunch_weeks, "week of lunches", Week

    def find(self, id: str) -> Week | None:
        """A week of the first release gets its brief here."""
        week = super().find(id)
        if week is None or "brief" in week.request.model_fields_set:
            return week
        return week.but(request=week.request.but(brief=brief_of(week.request.wishes, week.request.language)))

    def latest(self) -> Week | None:
        return next((self.find(one.id) for one in self.summaries(1)), None)

    def eaten_before(self, start: dt.date) -> tuple[str, ...]:
        """The places since the Monday of the week before. Of two plans for one day, the later counts."""
        since = start - dt.timedelta(7 + start.weekday())
        weeks = filter(None, (self.find(one.id) for one in reversed(self.summaries(WEEKS_SEARCHED))))
        eaten = {day.date: day.items[0].place.name for week in weeks for day in week.days}
        return tuple(name for date, name in sorted(eaten.items()) if since <= date < start)

    def note_tastes(self, told: Mapping[str, bool]) -> None:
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

    def forget(self, names: Sequence[str]) -> None:
        self._delete(lunch_tastes, names)

    def note_allergies(self, foods: Sequence[str]) -> None:
        if new := [{"owner": self.owner, "name": name} for name in sorted({*foods} - {*self.allergies()})]:
            with self.database.transaction() as connection:
                connection.execute(insert(lunch_allergies), new)

    def allergies(self) -> list[str]:
        c = lunch_allergies.c
        with self.database.reading() as connection:
            return sorted(connection.scalars(select(c.name).where(c.owner == self.owner)))

    def forget_allergies(self, foods: Sequence[str]) -> None:
        self._delete(lunch_allergies, foods)

    def _delete(self, table: Table, names: Sequence[str]) -> None:
        if names:
            with self.database.transaction() as connection:
                connection.execute(delete(table).where(table.c.owner == self.owner, table.c.name.in_(names)))
