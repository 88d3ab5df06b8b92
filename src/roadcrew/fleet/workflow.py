"""A run as a Temporal workflow. Its history holds ids and the names of tasks; all else stays in the store.

One long activity, `hold`, keeps the run in a worker's memory. Each task that becomes ready signals the
workflow, which starts it as an activity on that worker's own queue. So a healthy run repeats nothing, and its
tasks share their limits and outputs as on one machine. If the worker goes silent, Temporal retries `hold` on
another, which replays the journal.
"""

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from temporalio import workflow
from temporalio.common import RetryPolicy
from temporalio.exceptions import ActivityError, RetryState

MOST_ATTEMPTS = 10
LONGEST_RUN = timedelta(days=30)
BEATS_PER_SILENCE = 6


@dataclass(frozen=True)
class Work:
    """A job of the web app, or a submitted crew. A worker that is silent for `silence` seconds is dead."""

    kind: Literal["job", "crew"]
    id: str
    silence: float


@dataclass(frozen=True)
class ReadyTask:
    ticket: str
    name: str
    queue: str


@workflow.defn(name="run", sandboxed=False)
class RunWorkflow:
    @workflow.init
    def __init__(self, work: Work) -> None:
        self._silence = timedelta(seconds=work.silence)
        self._tasks: dict[ReadyTask, workflow.ActivityHandle[None]] = {}

    @workflow.run
    async def run(self, work: Work) -> None:
        # A holder that was only cut off learns at its next beat that it is replaced, and so stops first.
        pause = 2 * self._silence / BEATS_PER_SILENCE
        try:
            queue = await workflow.execute_activity(
                "hold",
                work,
                result_type=str,
                start_to_close_timeout=LONGEST_RUN,
                heartbeat_timeout=self._silence,
                retry_policy=RetryPolicy(pause, backoff_coefficient=1, maximum_attempts=MOST_ATTEMPTS),
                cancellation_type=workflow.ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
            )
        except ActivityError as error:
            if error.retry_state == RetryState.MAXIMUM_ATTEMPTS_REACHED:
                await workflow.execute_activity("give_up", work, start_to_close_timeout=self._silence)
            raise
        if unreported := [
            doing for task, doing in self._tasks.items() if task.queue == queue and not doing.done()
        ]:
            await workflow.wait(unreported, timeout=work.silence)

    @workflow.signal
    def ready(self, task: ReadyTask) -> None:
        if task not in self._tasks:
            self._tasks[task] = workflow.start_activity(
                "task",
                task.ticket,
                task_queue=task.queue,
                summary=task.name,
                start_to_close_timeout=LONGEST_RUN,
                heartbeat_timeout=self._silence,
            )
            # A task's failure is the run's to handle, in `hold`.
            self._tasks[task].add_done_callback(lambda done: done.cancelled() or done.exception())
