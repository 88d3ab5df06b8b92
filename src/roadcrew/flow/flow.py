"""`Flow`, the class that a program's flows inherit from."""

from collections.abc import AsyncGenerator, Iterator, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar, Unpack, get_args

from roadcrew.crew.definition import Inputs
from roadcrew.crew.events import Event
from roadcrew.crew.run import KickoffOptions, enclosing, events_of, scope_with
from roadcrew.crew.scope import Scope, current_scope
from roadcrew.errors import InputError, NotFoundError
from roadcrew.flow.agenda import StepAgenda
from roadcrew.flow.feedback import HumanFeedbackPending, HumanFeedbackResult, PendingFeedbackContext
from roadcrew.flow.running import Exited, FlowKickoff
from roadcrew.flow.saving import FlowStore
from roadcrew.flow.state import id_of, new_state, restored, with_inputs
from roadcrew.flow.steps import FlowStep, steps_of
from roadcrew.flow.values import Unstorable, pack, unpack
from roadcrew.models import Usage
from roadcrew.models.blocking import in_thread, iterate_blocking, run_blocking

State = TypeVar("State")


class Flow(Generic[State]):
    """`class Mine(Flow[MyState])` has a pydantic state, and `class Mine(Flow)` a dict.

    An instance holds its state, so give each kickoff that overlaps another an instance of its own.
    """

    name: str | None = None
    initial_state: Any = None
    persistence: Any = None
    max_method_calls: int = 100
    usage_metrics = Usage()
    _flow_steps: ClassVar[dict[str, FlowStep]] = {}
    _flow_state: Any = None
    _flow_given: Mapping[str, Any] = {}
    _flow_pause: StepAgenda | None = None

    def __init_subclass__(cls, **settings: Any) -> None:
        super().__init_subclass__(**settings)
        cls._flow_steps = steps_of(cls)
        if taken := cls._flow_steps.keys() & {"state", "flow_id", "persistence", "kickoff", "kickoff_async"}:
            raise InputError(f"A step cannot be called {min(taken)}, which every flow has. Rename it.")
        shapes = [shape for base in vars(cls).get("__orig_bases__", ()) for shape in get_args(base)]
        if shapes and isinstance(shapes[0], type) and vars(cls).get("initial_state") is None:
            cls.initial_state = shapes[0]

    def __init__(self, persistence: Any = None, **given: Any) -> None:
        """What names an attribute of the class sets it, and the rest goes into the state."""
        if persistence is not None:
            self.persistence = persistence
        declared = {name for cls in type(self).__mro__ for name in getattr(cls, "__annotations__", ())}
        own = {n for n in given if (n in declared or hasattr(type(self), n)) and n not in self._flow_steps}
        for name in own:
            setattr(self, name, given.pop(name))
        self._flow_given = given

    @property
    def state(self) -> State:
        if self._flow_state is None:
            self._flow_state = new_state(self.initial_state, self._flow_given)
        state: State = self._flow_state
        return state

    @property
    def flow_id(self) -> str:
        return id_of(self.state)

    @cached_property
    def method_outputs(self) -> list[Any]:
        """What the steps of the latest kickoff returned, in the order that they finished."""
        return []

    @cached_property
    def human_feedback_history(self) -> list[HumanFeedbackResult]:
        return []

    @property
    def last_human_feedback(self) -> HumanFeedbackResult | None:
        return next(reversed(self.human_feedback_history), None)

    def kickoff(self, inputs: Inputs | None = None, **options: Unpack[KickoffOptions]) -> Any:
        """Puts `inputs` into the state, runs the flow, and gives what the last step to finish returned."""
        return run_blocking(self.kickoff_async(inputs, **options))

    async def kickoff_async(self, inputs: Inputs | None = None, **options: Unpack[KickoffOptions]) -> Any:
        if not isinstance(inputs or {}, Mapping):
            raise InputError(f"inputs must be a dict of names and values, not a {type(inputs).__name__}.")
        return await self._flow_run(inputs or {}, None, options)

    def stream_events(
        self, inputs: Inputs | None = None, **options: Unpack[KickoffOptions]
    ) -> Iterator[Event]:
        """The run's events. The last is flow_finished, with the output; leaving early stops the run."""
        return iterate_blocking(self.stream_events_async(inputs, **options))

    def stream_events_async(
        self, inputs: Inputs | None = None, **options: Unpack[KickoffOptions]
    ) -> AsyncGenerator[Event, None]:
        return events_of(partial(self.kickoff_async, inputs), options)

    def ask(self, message: str) -> str:
        """In a step, a person's answer. A resumed run does not ask again."""
        if (scope := current_scope.get()) is None:
            raise InputError("ask() is for the steps of a flow that is running.")
        return run_blocking(scope.ask_human(message, "> "))

    @classmethod
    def from_pending(cls, flow_id: str, persistence: Any = None, **given: Any) -> Self:
        """The flow that waits for feedback under this id, in this process or any other."""
        flow = cls(**given)
        flow.persistence = persistence or flow.persistence
        if not (pause := flow._flow_store().load_pause(flow_id)):
            raise NotFoundError(f"No flow with the id {flow_id!r:.80} is waiting for feedback.")
        try:
            agenda, state, flow.method_outputs, flow.human_feedback_history = unpack(pause)
        except Unstorable as error:
            raise InputError(f"The flow {flow_id} cannot be opened. {error}") from None
        if not agenda.turns.keys() <= cls._flow_steps.keys():
            raise InputError(f"The flow {flow_id} has steps that {cls.__name__} lacks.")
        flow._flow_pause, flow._flow_state = agenda, restored(flow.initial_state, state)
        return flow

    @property
    def pending_feedback(self) -> PendingFeedbackContext | None:
        if self._flow_pause is None:
            return None
        due = self._flow_pause.in_review[0]
        context: PendingFeedbackContext = self._flow_steps[due.step].review.context(self, due.step, due.value)
        return context

    def resume(self, feedback: str = "", **options: Unpack[KickoffOptions]) -> Any:
        """Go on from the review that the flow waits for."""
        return run_blocking(self.resume_async(feedback, **options))

    async def resume_async(self, feedback: str = "", **options: Unpack[KickoffOptions]) -> Any:
        if self._flow_pause is None:
            raise InputError("This flow is not waiting for feedback. Open one that is with from_pending(id).")
        return await self._flow_run({}, feedback, options)

    def plot(self, filename: str | Path = "flow.html", show: bool = False) -> str:
        """Draws the flow as an HTML page or, for a name in .svg, a picture, and gives the file's path."""
        from roadcrew.flow.plot import write_plot

        return write_plot(type(self), self._flow_steps, Path(filename), show)

    async def _flow_run(self, inputs: Inputs, feedback: str | None, options: KickoffOptions) -> Any:
        if not any(step.is_start for step in self._flow_steps.values()):
            raise InputError(f"{type(self).__name__} has no step marked @start().")
        name = self.name if isinstance(self.name, str) else type(self).__name__
        async with enclosing(options) as outer:
            scope = scope_with(options, outer, f"flow-{type(self).__name__}")

            def run(_: object) -> Any:
                return scope.supervise(self._flow_work(scope, name, inputs, feedback))

            try:
                return await scope.hooked("flow", name, self, inputs, run)
            except Exited as exited:
                raise SystemExit(*exited.args) from None
            finally:
                self.usage_metrics = scope.usage

    async def _flow_work(self, scope: Scope, name: str, inputs: Inputs, feedback: str | None) -> Any:
        if feedback is None:
            agenda = await self._flow_begin(inputs)
        else:
            agenda, self._flow_pause = self._flow_pause or StepAgenda(), None
        scope.emit("flow_started", name)
        kickoff = FlowKickoff(self, self._flow_steps, scope, feedback)
        await kickoff.run(agenda, inputs)
        self._flow_pause = kickoff.agenda if kickoff.agenda.in_review else None
        if self._flow_pause or feedback is not None:
            kept = [
                self._flow_pause,
                dict(self._flow_state),
                self.method_outputs,
                self.human_feedback_history,
            ]
            pause = self._flow_pause and pack(kept, or_plain=True)
            await in_thread(lambda: self._flow_store().save_pause(self.flow_id, pause))
        waiting = self.pending_feedback
        output = (kickoff.pending or HumanFeedbackPending(waiting)) if waiting else self.method_outputs[-1]
        scope.emit("flow_finished", name, output)
        return output

    async def _flow_begin(self, inputs: Inputs) -> StepAgenda:
        stores = [self.persistence, *(step.store for step in self._flow_steps.values())]
        if "id" in inputs and (store := next(filter(None, stores), None)):
            inputs = {**(await in_thread(lambda: store.load_state(str(inputs["id"]))) or {}), **inputs}
        if self._flow_state is None:
            self._flow_state = new_state(self.initial_state, {**self._flow_given, **inputs})
        else:
            self._flow_state = with_inputs(self._flow_state, inputs)
        self.method_outputs, agenda = [], StepAgenda()
        agenda.begin(self._flow_steps)
        for due in agenda.due:
            due.value = self._flow_first_value(self._flow_steps[due.step].parameter)
        return agenda

    def _flow_first_value(self, parameter: str | None) -> Any:
        """What a first step with this parameter is given."""
        return None

    def _flow_store(self) -> FlowStore:
        return self.persistence if isinstance(self.persistence, FlowStore) else FlowStore()
