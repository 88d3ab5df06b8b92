"""For load balancers and for Prometheus. The figures come from the store, so every server gives the same."""

import time
from collections.abc import Mapping
from typing import Literal

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse
from sqlalchemy import Connection, func, select

from roadcrew.store.tables.web import jobs
from roadcrew.web.routes.context import Owner, TheSite
from roadcrew.world.value import Value

RECENT_SECONDS = 300
OUTCOMES = ("done", "question", "refused", "failed", "cancelled")
PROMETHEUS_TEXT = "text/plain; version=0.0.4"

router = APIRouter(tags=["Health"])


class Health(Value):
    status: Literal["ok"] = "ok"


@router.get("/healthz")
def read_health(site: TheSite) -> Health:
    """200 if this server can reach its database, else 503. It needs no token."""
    with site.database.reading() as connection:
        connection.execute(select(jobs.c.id).limit(1))
    return Health()


@router.get("/metrics", response_class=PlainTextResponse)
def read_metrics(visit: Owner) -> PlainTextResponse:
    """Gauges of the jobs that are unfinished, and of those that began in the last five minutes."""
    with visit.database.reading() as connection:
        text = _unfinished(connection) + _recent(connection)
    return PlainTextResponse(text, media_type=PROMETHEUS_TEXT)


def _unfinished(connection: Connection) -> str:
    counts, ages = {}, {}
    for status in ("waiting", "running"):
        query = select(func.count(), func.min(jobs.c.created)).where(jobs.c.status == status)
        count, oldest = connection.execute(query).one()
        counts[f'{{status="{status}"}}'] = count
        ages[f'{{status="{status}"}}'] = time.time() - oldest if count else 0
    return _gauge("jobs", "Unfinished jobs.", counts) + _gauge(
        "oldest_job_seconds", "The oldest's age.", ages
    )


def _recent(connection: Connection) -> str:
    kind = jobs.c.outcome["kind"].as_string()
    query = select(
        kind, jobs.c.attempts, jobs.c.outcome["tokens"].as_integer(), jobs.c.outcome["seconds"].as_float()
    )
    rows = connection.execute(
        query.where(jobs.c.created > time.time() - RECENT_SECONDS, kind.is_not(None))
    ).all()
    kinds, attempts, tokens, seconds = zip(*rows, strict=True) if rows else ((), (), (), ())
    return (
        _gauge("recent_jobs", "Ended jobs.", {f'{{outcome="{one}"}}': kinds.count(one) for one in OUTCOMES})
        + _gauge(
            "recent_retries", "Their attempts after the first.", {"": sum(max(0, n - 1) for n in attempts)}
        )
        + _gauge("recent_tokens", "Their model tokens.", {"": sum(tokens)})
        + _gauge("recent_slowest_seconds", "The longest that one took.", {"": max(seconds, default=0)})
    )


def _gauge(name: str, meaning: str, values: Mapping[str, float]) -> str:
    samples = "".join(f"roadcrew_{name}{labels} {round(value, 1)}\n" for labels, value in values.items())
    return f"# HELP roadcrew_{name} {meaning}\n# TYPE roadcrew_{name} gauge\n{samples}"
