"""`Flow`, with the arguments and methods that CrewAI's has beyond Roadcrew's own."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any, NoReturn, TypeVar
from uuid import uuid4

from pydantic import BaseModel, Field

from roadcrew import flow as native
from roadcrew.compat.arguments import log, translate, unsupported
from roadcrew.compat.hooks import CREWAI_HOOKS
from roadcrew.compat.launch import enclosing_scope, forced_model
from roadcrew.compat.streaming import StreamingOutput
from roadcrew.crew.definition import Inputs
from roadcrew.crew.output import as_text
from roadcrew.crew.run import KickoffOptions
from roadcrew.flow.steps import F
from roadcrew.models.blocking import in_thread

State = TypeVar("State")
TRIGGER = "crewai_trigger_payload"


class FlowState(BaseModel, defer_build=True):
    id: str = Field(default_factory=lambda: str(uuid4()))


class Flow(native.Flow[State]):
    stream: Any = False
    _flow_trigger: Any = None

    def __init__(self, persistence: Any = None, **given: Any) -> None:
        nothing = {name: None for name, value in given.items() if value is None}
        super().__init__(persistence, **nothing | translate("Flow", given, None))

    async def kickoff_async(self, inputs: Inputs | None = None, **options: Any) -> Any:
        if self.stream is True:
            return StreamingOutput(partial(self._flow_kickoff, inputs), options)
        return await self._flow_kickoff(inputs, **options)

    akickoff = kickoff_async

    async def _flow_kickoff(
        self, inputs: Inputs | None, restore_from_state_id: str | None = None, **options: Any
    ) -> Any:
        for name in options.keys() - KickoffOptions.__optional_keys__:
            raise unsupported(f"kickoff({name}=...)")
        inputs = dict(inputs or {})
        self._flow_trigger = inputs.pop(TRIGGER, None)
        if restore_from_state_id and self.persistence:
            saved = await in_thread(lambda: self.persistence.load_state(restore_from_state_id))
            inputs = {**(saved or {}), "id": str(uuid4()), **inputs}
        return await super().kickoff_async(inputs, **options)

    async def _flow_run(self, inputs: Inputs, feedback: str | None, options: KickoffOptions) -> Any:
        options["hooks"] = (*CREWAI_HOOKS, *options.get("hooks", ()))
        with scope.entered() if (scope := enclosing_scope(as_text(inputs))) else nullcontext():
            return await super()._flow_run(inputs, feedback, options)

    def _flow_first_value(self, parameter: str | None) -> Any:
        return self._flow_trigger if parameter == TRIGGER else None

    def ask(self, message: str, timeout: float | None = None, metadata: Any = None) -> str:
        if timeout:
            log.warning("ask(timeout=...) has no effect: the flow waits for the answer.")
        return super().ask(message)

    def plot(self, filename: str | Path = "crewai_flow.html", show: bool = False) -> str:
        path = super().plot(filename, show)
        print(f"The plot is in {path}")
        return path

    def remember(self, *_: Any, **__: Any) -> NoReturn:
        raise unsupported("A flow's own memory", "Keep it in the state, or give a crew memory=True.")

    recall = extract_memories = remember


class FlowPersistence:
    """A store of the program's own defines `save_state` and `load_state`."""


class SQLiteFlowPersistence(native.FlowStore, FlowPersistence):
    def __init__(self, db_path: str | Path | None = None) -> None:
        super().__init__(db_path)


class HumanFeedbackProvider:
    """A provider defines `request_feedback(context, flow)`."""


def human_feedback(
    message: str, emit: Any = None, llm: Any = None, *others: Any, learn: bool = False, **settings: Any
) -> Callable[[F], F]:
    if learn:
        raise unsupported("human_feedback(learn=True)")
    return native.human_feedback(message, emit, forced_model() or llm, *others, **settings)
