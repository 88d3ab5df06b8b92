"""Keeps plans. A stored version is never changed."""

import datetime as dt
import json
import secrets
from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator
from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from roadcrew.errors import ConflictError, InputError, NotFoundError
from roadcrew.store import Database
from roadcrew.store.tables.plans import plan_versions, plans
from roadcrew.trip.plan import Plan
from roadcrew.world.value import Value

LOCAL_USER = "local"
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike


def new_plan_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(8))


# SQLite gives times back with no zone.
Moment = Annotated[
    dt.datetime, AfterValidator(lambda when: when if when.tzinfo else when.replace(tzinfo=dt.UTC))
]


class Summary(Value):
    id: str
    title: str
    current: int
    confirmed: int | None
    updated: Moment


class Version(Value):
    version: int
    parent: int | None
    created: Moment
    comment: str
    changes: tuple[str, ...]


class PlanStore:
    """One user's plans. Other users' plans are not visible."""

    def __init__(self, database: Database, owner: str = LOCAL_USER) -> None:
        self.database, self.owner = database, owner

    def add(self, plan: Plan) -> None:
        """Stores a new plan. Adding it again changes nothing, so an interrupted run may be repeated."""
        with self.database.transaction() as connection:
            if connection.scalar(select(plans.c.id).where(self._mine(plan.id))):
                return
            head = {"id": plan.id, "owner": self.owner, "title": plan.title, "current": plan.version}
            connection.execute(insert(plans).values(**head, updated=_now()))
            _insert_version(connection, plan)

    def add_version(self, plan: Plan, comment: str, changes: Sequence[str]) -> Plan:
        """`plan` bears the number of the version that it was made from, which must be the current one."""
        with self.database.transaction() as connection:
            # Writing first takes the row's lock, so that of two revisions one waits, and then loses.
            claim = update(plans).where(self._mine(plan.id), plans.c.current == plan.version)
            if not connection.execute(claim.values(updated=_now())).rowcount:
                raise ConflictError(
                    f"Plan {plan.id} was changed by another revision meanwhile, so this one was not saved. "
                    "Look at the new version and try again."
                )
            newest = select(func.max(plan_versions.c.version)).where(plan_versions.c.plan_id == plan.id)
            self._retitle(connection, plan)
            saved = plan.but(version=connection.execute(newest).scalar_one() + 1)
            _insert_version(connection, saved, parent=plan.version, comment=comment, changes=list(changes))
            connection.execute(
                update(plans).where(self._mine(plan.id)).values(current=saved.version, asked=None)
            )
        return saved

    def load(self, plan_id: str, version: int | None = None) -> Plan:
        """The current version, unless another is named."""
        wanted = plan_versions.c.version == (plans.c.current if version is None else version)
        with self.database.reading() as connection:
            body = connection.scalar(
                select(plan_versions.c.body).join(plans).where(self._mine(plan_id), wanted)
            )
        if body is None:
            raise _missing(plan_id, version)
        return Plan.model_validate_json(body)

    def summary(self, plan_id: str) -> Summary:
        with self.database.reading() as connection:
            row = connection.execute(select(plans).where(self._mine(plan_id))).first()
        if row is None:
            raise _missing(plan_id)
        return Summary.model_validate(row, from_attributes=True)

    def summaries(self, containing: str = "", limit: int = 200) -> list[Summary]:
        """The latest first."""
        query = select(plans).where(
            plans.c.owner == self.owner, plans.c.title.icontains(containing, autoescape=True)
        )
        with self.database.reading() as connection:
            rows = connection.execute(query.order_by(plans.c.updated.desc()).limit(limit))
            return [Summary.model_validate(row, from_attributes=True) for row in rows]

    def versions(self, plan_id: str) -> list[Version]:
        columns = (plan_versions.c[name] for name in Version.model_fields)
        query = select(*columns).join(plans).where(self._mine(plan_id)).order_by(plan_versions.c.version)
        with self.database.reading() as connection:
            found = [Version.model_validate(row, from_attributes=True) for row in connection.execute(query)]
        if not found:
            raise _missing(plan_id)
        return found

    def undo(self, plan_id: str) -> Plan:
        """Goes back to the version that the current one was made from. The undone one is kept."""
        current = self.summary(plan_id).current
        parent = next(one.parent for one in self.versions(plan_id) if one.version == current)
        if parent is None:
            raise InputError(f"Plan {plan_id} is at its first version: there is nothing to undo.")
        return self.restore(plan_id, parent)

    def restore(self, plan_id: str, version: int) -> Plan:
        plan = self.load(plan_id, version)
        with self.database.transaction() as connection:
            # Writing first takes the row's lock.
            connection.execute(update(plans).where(self._mine(plan_id)).values(asked=None, updated=_now()))
            self._retitle(connection, plan)
            connection.execute(update(plans).where(self._mine(plan_id)).values(current=version))
        return plan

    def confirm(self, plan_id: str, version: int | None = None) -> Plan:
        """Marks a version as the final one."""
        plan = self.load(plan_id, version)
        self._set(plan_id, confirmed=plan.version)
        return plan

    def question(self, plan_id: str) -> str | None:
        """The crew's open question about the current version. Another version has none."""
        with self.database.reading() as connection:
            asked: str | None = connection.scalar(select(plans.c.asked).where(self._mine(plan_id)))
        return asked

    def keep_question(self, plan_id: str, question: str | None) -> None:
        self._set(plan_id, asked=question)

    def rename(self, plan_id: str, title: str) -> None:
        """Changes the title in the list of plans, but not in the guide."""
        self._set(plan_id, title=title)

    def delete(self, plan_id: str) -> None:
        with self.database.transaction() as connection:
            if not connection.execute(delete(plans).where(self._mine(plan_id))).rowcount:
                raise _missing(plan_id)

    def _mine(self, plan_id: str) -> ColumnElement[bool]:
        return (plans.c.id == plan_id) & (plans.c.owner == self.owner)

    def _retitle(self, connection: Connection, plan: Plan) -> None:
        """The list of plans takes the title of the version that becomes current, unless it was renamed."""
        current = (
            select(plan_versions.c.body)
            .join(plans)
            .where(self._mine(plan.id), plan_versions.c.version == plans.c.current)
        )
        was = json.loads(connection.execute(current).scalar_one())["title"]
        connection.execute(
            update(plans).where(self._mine(plan.id), plans.c.title == was).values(title=plan.title)
        )

    def _set(self, plan_id: str, **values: object) -> None:
        with self.database.transaction() as connection:
            change = update(plans).where(self._mine(plan_id)).values(**values, updated=_now())
            if not connection.execute(change).rowcount:
                raise _missing(plan_id)


def _insert_version(connection: Connection, plan: Plan, **history: object) -> None:
    row = {"plan_id": plan.id, "version": plan.version, "body": plan.model_dump_json(), "created": _now()}
    connection.execute(insert(plan_versions).values(**row, **history))


def _now() -> dt.datetime:
    return dt.datetime.now(dt.UTC)


def _missing(plan_id: str, version: int | None = None) -> NotFoundError:
    which = f"plan {plan_id!r}" if version is None else f"version {version} of plan {plan_id!r}"
    return NotFoundError(f"There is no {which}. `roadcrew plans` lists them.")
