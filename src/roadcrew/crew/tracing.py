"""A run's operations as OpenTelemetry spans, in its conventions for generative AI. No text is recorded."""

from contextlib import ExitStack
from functools import cache
from importlib.util import find_spec
from typing import Any

from roadcrew.crew.hooks import Hook, Operation
from roadcrew.errors import InputError

# Each kind's `gen_ai.operation.name`, and the attribute that holds its name. Tasks and steps have none.
CONVENTIONS = {
    "flow": ("invoke_workflow", "gen_ai.workflow.name"),
    "crew": ("invoke_workflow", "gen_ai.workflow.name"),
    "agent": ("invoke_agent", "gen_ai.agent.name"),
    "model": ("chat", "gen_ai.request.model"),
    "tool": ("execute_tool", "gen_ai.tool.name"),
}


class Tracer(Hook):
    def __init__(self, provider: Any) -> None:
        self._tracer = provider.get_tracer("roadcrew")
        self._open: dict[Operation, tuple[Any, ExitStack]] = {}

    async def before(self, operation: Operation) -> None:
        from opentelemetry.trace import SpanKind

        name, kind, attributes = operation.name, SpanKind.INTERNAL, {}
        if operation.kind == "task":  # A task with no name is known by its description, which is text.
            name = operation.subject.name or ""
        if operation.kind == "model":
            provider, _, rest = name.partition("/")
            name, kind, attributes = rest or name, SpanKind.CLIENT, {"gen_ai.provider.name": provider}
        verb, attribute = CONVENTIONS.get(operation.kind, (operation.kind, ""))
        if attribute:
            attributes |= {"gen_ai.operation.name": verb, attribute: name}
        ending = ExitStack()
        span = self._tracer.start_as_current_span(f"{verb} {name}".strip(), kind=kind, attributes=attributes)
        self._open[operation] = ending.enter_context(span), ending

    async def after(self, operation: Operation) -> None:
        from opentelemetry.trace import StatusCode

        span, ending = self._open.pop(operation)
        with ending:
            if operation.error:
                span.set_attribute("error.type", type(operation.error).__name__)
                span.set_status(StatusCode.ERROR)
            elif operation.kind == "model":
                span.set_attribute("gen_ai.response.finish_reasons", [operation.output.finish])
                if usage := operation.output.usage:
                    span.set_attribute("gen_ai.usage.input_tokens", usage.prompt_tokens)
                    span.set_attribute("gen_ai.usage.output_tokens", usage.completion_tokens)


@cache
def tracer() -> Tracer:
    """On the program's own provider if it has set one; else on one that exports as OTEL_* variables say."""
    if not (find_spec("opentelemetry") and find_spec("opentelemetry.sdk")):
        raise InputError("ROADCREW_TRACE needs an extra: pip install 'roadcrew[otel]'")
    from opentelemetry import trace

    if not isinstance(provider := trace.get_tracer_provider(), trace.ProxyTracerProvider):
        return Tracer(provider)
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    own = TracerProvider()
    own.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    return Tracer(own)
