"""Keeps plans. A stored version is never changed."""

import datetime as dt
import secrets

from sqlalchemy import insert, select

from roadcrew.errors import NotFoundError
from roadcrew.store import Database
from roadcrew.store.tables.plans import plan_versions, plans
from roadcrew.trip.plan import Plan

LOCAL_USER = "local"
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike


def new_plan_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(8))


class PlanStore:
    """One user's plans. Anyone else's do not exist here."""

    def __init__(self, database: Database, owner: str = LOCAL_USER) -> None:
        self.database, self.owner = database, owner

    def add(self, plan: Plan) -> None:
        now = dt.datetime.now(dt.UTC)
        head = {"id": plan.id, "owner": self.owner, "title": plan.title, "current": plan.version}
        version = {"plan_id": plan.id, "version": plan.version, "body": plan.model_dump_json()}
        with self.database.transaction() as connection:
            connection.execute(insert(plans).values(**head, updated=now))
            connection.execute(insert(plan_versions).values(**version, created=now))

    def load(self, plan_id: str, version: int | None = None) -> Plan:
        """The current version, unless another is named."""
        query = (
            select(plan_versions.c.body)
            .join(plans)
            .where(plans.c.id == plan_id, plans.c.owner == self.owner)
            .where(plan_versions.c.version == (plans.c.current if version is None else version))
        )
        with self.database.reading() as connection:
            body = connection.scalar(query)
        if body is None:
            which = f"plan {plan_id!r}" if version is None else f"version {version} of plan {plan_id!r}"
            raise NotFoundError(f"There is no {which}. `roadcrew plans` lists them.")
        return Plan.model_validate_json(body)
