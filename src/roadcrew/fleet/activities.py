"""What a worker does for the workflow: it holds runs, and does their tasks."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from concurrent.futures import Future
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from temporalio import activity
from temporalio.client import Client, WorkflowHandle
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory
from temporalio.service import RPCError

from roadcrew.crew.state import Gate
from roadcrew.fleet.connection import RPC_TIMEOUT
from roadcrew.fleet.jobs import Jobs
from roadcrew.fleet.own_crews import carry_out_crew, give_up_crew
from roadcrew.fleet.workflow import BEATS_PER_SILENCE, MOST_ATTEMPTS, ReadyTask, RunWorkflow, Work
from roadcrew.models.blocking import in_thread
from roadcrew.store import Database
from roadcrew.store.outages import despite_outages

PAUSE_SECONDS = 1
# Temporal bounds a history's length. Any later tasks of a run are done inside `hold`.
MOST_TASK_ACTIVITIES = 1000

log = logging.getLogger(__name__)


@dataclass
class RunTicket:
    """Joins a task to its activity. The task may be on any thread's loop."""

    started: Future[None] = field(default_factory=Future)
    succeeded: Future[bool] = field(default_factory=Future)


class Activities:
    def __init__(self, database: Database, client: Client, own_queue: str, jobs: Jobs) -> None:
        self._database, self._client, self._own_queue = database, client, own_queue
        self._jobs = jobs
        self._tickets: dict[str, RunTicket] = {}

    @activity.defn
    async def hold(self, work: Work) -> str:
        """Returns the queue on which the run's last tasks were done."""
        carry_out = self._jobs.carry_out if work.kind == "job" else partial(carry_out_crew, self._database)
        async with _beating(), _telling_no_details(), self._gate() as gate:
            await despite_outages(work.id, lambda: carry_out(work.id, gate))
        return self._own_queue

    @activity.defn
    async def task(self, ticket_id: str) -> None:
        """A retry joins the task where it is."""
        if ticket := self._tickets.get(ticket_id):
            if not ticket.started.done():
                ticket.started.set_result(None)
            async with _beating():
                if not await asyncio.shield(asyncio.wrap_future(ticket.succeeded)):
                    raise ApplicationError(
                        "The task did not finish. See `roadcrew runs`.",
                        non_retryable=True,
                        category=ApplicationErrorCategory.BENIGN,  # The run reports it, so log no traceback.
                    )

    @activity.defn
    async def give_up(self, work: Work) -> None:
        """The run may be what keeps killing its workers."""
        give_up = self._jobs.give_up if work.kind == "job" else partial(give_up_crew, self._database)
        async with _telling_no_details():
            await in_thread(lambda: give_up(work.id, MOST_ATTEMPTS))

    @asynccontextmanager
    async def _gate(self) -> AsyncIterator[Gate]:
        handle = self._client.get_workflow_handle(
            str(activity.info().workflow_id), run_id=activity.info().workflow_run_id
        )
        issued: list[str] = []

        @asynccontextmanager
        async def gate(name: str) -> AsyncIterator[None]:
            ticket, ticket_id = RunTicket(), secrets.token_hex(8)
            if len(issued) < MOST_TASK_ACTIVITIES:
                issued.append(ticket_id)
                self._tickets[ticket_id] = ticket
            try:
                if ticket_id in self._tickets:
                    await _announce(handle, ReadyTask(ticket_id, name, self._own_queue))
                    await asyncio.shield(asyncio.wrap_future(ticket.started))
                yield
                ticket.succeeded.set_result(True)
            finally:
                if not ticket.succeeded.done():
                    ticket.succeeded.set_result(False)

        try:
            yield gate
        finally:
            for ticket_id in issued:
                del self._tickets[ticket_id]


async def _announce(handle: WorkflowHandle[Any, Any], task: ReadyTask) -> None:
    while True:
        try:
            return await handle.signal(RunWorkflow.ready, task, rpc_timeout=RPC_TIMEOUT)
        except RPCError as error:
            log.warning("Run %s waits for Temporal. %s", handle.id, error)
            await asyncio.sleep(PAUSE_SECONDS)


@asynccontextmanager
async def _beating() -> AsyncIterator[None]:
    silence = activity.info().heartbeat_timeout
    assert silence is not None

    async def beat() -> None:
        while True:
            await asyncio.sleep(silence.total_seconds() / BEATS_PER_SILENCE)
            activity.heartbeat()

    beating = asyncio.create_task(beat())
    try:
        yield
    finally:
        beating.cancel()


@asynccontextmanager
async def _telling_no_details() -> AsyncIterator[None]:
    """Temporal would keep an error's message, and that may quote a key."""
    try:
        yield
    except Exception as error:
        log.exception("Run %s failed on this worker.", activity.info().workflow_id)
        raise ApplicationError(f"{type(error).__name__}. See the worker's log.") from None
