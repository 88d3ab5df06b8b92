"""CrewAI's event bus and its events, fed by a hook on each kickoff."""

import copy
import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import UTC, datetime
from functools import cache
from typing import Any

from pydantic import BaseModel, Field

from roadcrew.compat.arguments import log
from roadcrew.compat.launch import subscribers
from roadcrew.compat.outputs import UsageMetrics
from roadcrew.crew import Event, Hook, Operation
from roadcrew.crew.hooks import current_operation
from roadcrew.models.blocking import run_blocking
from roadcrew.tables import table

Handler = Callable[[Any, Any], Any]
EVENTS = table("roadcrew.compat", "events")
NAMES = {name for names in EVENTS.values() for name in names}


class BaseEvent(BaseModel, extra="allow", arbitrary_types_allowed=True, defer_build=True):
    type: str = ""
    timestamp: datetime = Field(default_factory=lambda: datetime.now(UTC))

    def to_json(self) -> Any:
        return self.model_dump(mode="json", fallback=str, exclude={"crew", "task", "agent"})


class EventBus:
    """Handlers are called in order, before the run goes on. One that fails is logged, and stops nothing."""

    def on(self, event_type: type, **_: Any) -> Callable[[Handler], Handler]:
        if event_type.__module__ == __name__ and event_type.__name__ not in {*NAMES, "BaseEvent"}:
            log.warning("%s is never emitted here, so its handler has no effect.", event_type.__name__)

        def subscribe(handler: Handler) -> Handler:
            subscribers().setdefault(event_type, []).append(handler)
            return handler

        return subscribe

    def register_handler(self, event_type: type, handler: Handler) -> None:
        self.on(event_type)(handler)

    def off(self, event_type: type, handler: Handler) -> None:
        subscribers()[event_type] = [one for one in subscribers().get(event_type, ()) if one != handler]

    def emit(self, source: Any, event: Any) -> None:
        for handler in [one for kind in type(event).__mro__ for one in subscribers().get(kind, ())]:
            try:
                if inspect.iscoroutine(result := handler(source, event)):
                    run_blocking(result)
            except Exception:  # noqa: BLE001 - as in CrewAI, a listener cannot end a run
                log.exception("A handler of %s failed.", type(event).__name__)

    def flush(self, timeout: float | None = None) -> bool:
        """Nothing is ever queued."""
        return True

    @contextmanager
    def scoped_handlers(self) -> Iterator[None]:
        """Inside, only the handlers that are added inside are called."""
        known = subscribers()
        outer = {kind: known.pop(kind) for kind in list(known) if isinstance(kind, type)}
        try:
            yield
        finally:
            for kind in [kind for kind in known if isinstance(kind, type)]:
                del known[kind]
            known.update(outer)


crewai_event_bus = EventBus()


class BaseEventListener:
    """Making one subscribes the handlers that its `setup_listeners` defines."""

    def __init__(self) -> None:
        self.setup_listeners(crewai_event_bus)

    def setup_listeners(self, crewai_event_bus: EventBus) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define setup_listeners")


class Publisher(Hook):
    async def before(self, operation: Operation) -> None:
        _publish(next(iter(EVENTS[operation.kind])), operation)

    async def after(self, operation: Operation) -> None:
        _publish(list(EVENTS[operation.kind])[2 if operation.error else 1], operation)

    def on_event(self, event: Event) -> None:
        if event.kind == "text" and (operation := current_operation.get()):
            _publish("LLMStreamChunkEvent", operation, chunk=event.text, tool_call=None)


def __getattr__(name: str) -> Any:
    """Every event can be imported, so that one that is never emitted does not stop a program."""
    if not name.endswith("Event"):
        raise AttributeError(name)
    return _event_class(name)


@cache
def _event_class(name: str) -> type[BaseEvent]:
    return type(name, (BaseEvent,), {"__module__": __name__})


def _publish(name: str, operation: Operation, **more: Any) -> None:
    if subscribers() and any(map(subscribers().get, (BaseEvent, kind := _event_class(name)))):
        wire_name = next(names[name] for names in EVENTS.values() if name in names)
        crewai_event_bus.emit(operation.subject, kind(type=wire_name, **_fields(operation), **more))


def _fields(operation: Operation) -> dict[str, Any]:
    """What CrewAI's events of this kind hold. Each also names the agent and the task that it is in."""
    agent, task, given, output = (
        operation.within("agent"),
        operation.within("task"),
        operation.input,
        operation.output,
    )
    agent = agent or (task and task.agent)
    fields = {
        "agent": agent,
        "agent_role": agent and agent.role,
        "agent_id": str(getattr(agent, "id", "")) or None,
        "task": task,
        "task_name": task and task.label,
        "task_id": str(getattr(task, "id", "")) or None,
        "error": operation.error
        if operation.kind in {"flow", "step"}
        else operation.error and str(operation.error),
        "output": output,
    }
    match operation.kind:
        case "flow" | "step":
            flow = operation.subject
            state = flow._flow_state and copy.copy(flow.state)
            fields |= {"flow_name": flow.name or type(flow).__name__, "result": output, "state": state}
            return fields | (
                {"inputs": given} if operation.kind == "flow" else {"method_name": operation.name}
            )
        case "crew":
            tokens = output.token_usage.total_tokens if output else 0
            crew = operation.subject
            return fields | {
                "crew": crew,
                "crew_name": operation.name,
                "inputs": given,
                "total_tokens": tokens,
            }
        case "task":
            return fields | {"context": "\n\n".join(earlier.raw for earlier in given.earlier)}
        case "agent":
            return fields | {
                "task_prompt": given,
                "tools": operation.subject.tools,
                "output": output and output.raw,
            }
        case "tool":
            fields |= {"started_at": operation.started, "finished_at": datetime.now(UTC)}
            return fields | {"tool_name": operation.name, "tool_args": given, "from_cache": False}
    messages = [{"role": message.role, "content": message.content} for message in given.messages]
    usage = output and output.usage and UsageMetrics(**asdict(output.usage)).model_dump()
    return fields | {
        "model": operation.name,
        "messages": messages,
        "response": output and output.text,
        "usage": usage,
    }


__all__ = ["BaseEvent", "BaseEventListener", "crewai_event_bus"]
