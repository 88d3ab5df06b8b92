"""A job, what it tells while it runs, and how it ends."""

from contextlib import AbstractAsyncContextManager
from typing import Any, Literal, Protocol

from pydantic import Field

from roadcrew.web.configuration import ModelChoice
from roadcrew.web.jobs.results import Lunches, Tale
from roadcrew.web.understanding import Understood
from roadcrew.world.value import Value


class Outcome(Value):
    """`text` is our question, the answer to the user's, or why it was refused or failed."""

    kind: Literal["done", "answer", "question", "refused", "failed", "cancelled"]
    text: str = ""
    title: str = ""  # for the conversation
    understood: Understood | None = None
    version: int | None = None  # of the trip that it made
    changes: tuple[str, ...] = ()
    items: tuple[str, ...] = ()  # the ids of those that changed
    lunches: Lunches | None = None
    story: Tale | None = None
    calls: int = 0
    tokens: int = 0
    seconds: float = 0
    options: tuple[str, ...] = ()  # that the question offers. A message that is one's number chooses it.


class Turn(Value):
    """A job as its user sees it: one exchange in a conversation."""

    id: str
    conversation: str
    kind: str
    said: str
    status: Literal["waiting", "running", "ended"] = "waiting"
    outcome: Outcome | None = None
    created: float


class Job(Turn):
    owner: str
    arguments: dict[str, Any]  # as its kind's function expects them
    model: ModelChoice
    attempts: int = 0
    is_cancelled: bool = False


class JobEvent(Value):
    """started: an attempt began, so forget any earlier events. step: `text` names it. tool: `text` names it.

    usage: a model replied. text: a piece of a story. note: a remark for the user. request: `data` is what was
    understood, and brief: the same in full, which the next turn goes on from. timetable: `data` is the
    checked guide, still without prose. ended: `data` is the outcome.
    waiting: `text` says which source is being waited for, and is empty when none is.
    """

    kind: Literal[
        "started",
        "step",
        "tool",
        "usage",
        "text",
        "note",
        "request",
        "brief",
        "timetable",
        "ended",
        "waiting",
    ]
    text: str = ""
    agent: str = ""
    tokens: int = 0
    keep: int = 0  # of a story's characters so far, before this piece
    data: dict[str, Any] = Field(default_factory=dict)


class Runner(Protocol):
    """Sees to it that `carry_out_job` is awaited for each job, somewhere, until the job has ended."""

    def running(self) -> AbstractAsyncContextManager[None]:
        """Entered for the life of a server. It takes up the jobs that were left unfinished."""
        ...

    async def start(self, job: Job) -> None:
        """The job is already stored. Returns at once."""
        ...
