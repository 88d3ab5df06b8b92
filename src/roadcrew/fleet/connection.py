"""The two settings that make a fleet, and starting a run on it."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal, Self

from temporalio.client import Client, WorkflowHandle
from temporalio.common import WorkflowIDConflictPolicy
from temporalio.envconfig import ClientConfig
from temporalio.runtime import Runtime
from temporalio.service import RPCError

from roadcrew import settings
from roadcrew.errors import FleetError, InputError
from roadcrew.fleet.workflow import RunWorkflow, Work
from roadcrew.store import Database

SILENCE_SECONDS = 30
RPC_TIMEOUT = timedelta(seconds=10)


@dataclass(frozen=True)
class Fleet:
    client: Client
    queue: str
    silence: float

    @classmethod
    async def connect(cls, database: Database, runtime: Runtime | None = None) -> Self:
        """The namespace, TLS and API key come from Temporal's own variables, such as TEMPORAL_NAMESPACE."""
        require_settings(database)
        address = settings.temporal()
        with reaching_temporal():
            options = ClientConfig.load_client_connect_config(override_env_vars=dict(settings.environment()))
            options["target_host"] = address
            client = await Client.connect(**options, runtime=runtime)
        # A worker can do only what is in its own database, so fleets that share a Temporal must not mix.
        return cls(client, f"roadcrew-{database.engine.url.database}", _silence())

    async def start(self, kind: Literal["job", "crew"], run_id: str) -> None:
        """Does nothing if that run is going on already."""
        with reaching_temporal():
            await self.client.start_workflow(
                RunWorkflow.run,
                Work(kind, run_id, self.silence),
                id=self.handle(run_id).id,
                task_queue=self.queue,
                id_conflict_policy=WorkflowIDConflictPolicy.USE_EXISTING,
                rpc_timeout=RPC_TIMEOUT,
            )

    def handle(self, run_id: str) -> WorkflowHandle[RunWorkflow, None]:
        return self.client.get_workflow_handle_for(RunWorkflow.run, f"{self.queue}/{run_id}")


def require_settings(database: Database) -> None:
    if not settings.temporal():
        raise InputError("A fleet needs Temporal. Set ROADCREW_TEMPORAL to its HOST:PORT.")
    if database.is_sqlite:
        raise InputError("A fleet needs PostgreSQL. Set ROADCREW_DATABASE to postgresql://USER@HOST/NAME.")
    _silence()


@contextmanager
def reaching_temporal() -> Iterator[None]:
    try:
        yield
    except (RPCError, RuntimeError, ValueError) as error:
        raise FleetError(f"Temporal at {settings.temporal()} cannot be used: {error}") from error


def _silence() -> float:
    given = os.environ.get("ROADCREW_HEARTBEAT_TIMEOUT") or SILENCE_SECONDS
    try:
        seconds = float(given)
    except ValueError:
        seconds = math.nan
    if not 1 <= seconds <= 3600:
        raise InputError(f"ROADCREW_HEARTBEAT_TIMEOUT is a number of seconds from 1 to 3600, not {given!r}.")
    return seconds
