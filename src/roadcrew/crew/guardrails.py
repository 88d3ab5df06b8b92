"""Putting an agent's and a task's guardrails to an answer."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from pydantic import BaseModel, ValidationError

from roadcrew.crew.agent import Guardrail
from roadcrew.crew.errors import GuardrailRefusal
from roadcrew.crew.loop.job import AgentJob
from roadcrew.crew.loop.reading import describe_problems, read_typed
from roadcrew.crew.loop.work import work
from roadcrew.crew.output import TaskOutput
from roadcrew.crew.prompts import say
from roadcrew.crew.scope import Scope
from roadcrew.crew.task import TaskContext
from roadcrew.crew.threads import call
from roadcrew.errors import InputError
from roadcrew.models import Model


class Review(BaseModel, defer_build=True):
    approved: bool
    feedback: str = ""


def listed(given: Guardrail | Sequence[Guardrail] | None) -> list[Guardrail]:
    return [given] if given and (callable(given) or isinstance(given, str)) else list(given or ())


async def vet(
    output: TaskOutput,
    guardrails: Sequence[Guardrail],
    context: TaskContext,
    scope: Scope,
    model: Model | None,
) -> TaskOutput:
    """The output as the guardrails leave it, or a GuardrailRefusal."""
    for guardrail in guardrails:
        if isinstance(guardrail, str):
            await _judge(guardrail, output, scope, model)
            continue
        verdict = await call(guardrail, *((output, context) if _takes_context(guardrail) else (output,)))
        match verdict:
            case True:
                pass
            case False:
                raise GuardrailRefusal("It does not meet the task's requirements.")
            case (accepted, why) if not accepted:
                raise GuardrailRefusal(str(why))
            case (_, value):
                output = output if value is None else _repaired(output, value)
            case _:
                raise InputError(f"A guardrail returns (True, value) or (False, why), not {verdict!r:.80}.")
    return output


def _repaired(output: TaskOutput, value: Any) -> TaskOutput:
    """A typed answer repaired as text or as a dict stays typed."""
    shape = type(output.value)
    try:
        if issubclass(shape, BaseModel) and isinstance(value, str):
            value = read_typed(value, shape)
        elif (
            issubclass(shape, BaseModel)
            and isinstance(value, dict)
            and value.keys() & shape.model_fields.keys()
        ):
            value = shape.model_validate(value)
    except ValidationError as error:
        raise GuardrailRefusal(describe_problems(error)) from error
    except ValueError:
        pass  # The guardrail chose to turn the answer into plain text.
    return output.with_value(value)


async def _judge(rule: str, output: TaskOutput, scope: Scope, model: Model | None) -> None:
    if model is None:
        raise InputError(f"The guardrail {rule!r} is text, so it needs a model to judge it.")
    job = AgentJob(
        model=model,
        system=say("identity", role=say("judge.role")),
        prompt=say("judge.ask", rule=rule, answer=output.raw),
        shape=Review,
    )
    review: Review = (await work(job, scope.child("guardrail", is_quiet=True))).value
    if not review.approved:
        raise GuardrailRefusal(review.feedback or rule)


def _takes_context(guardrail: Callable[..., Any]) -> bool:
    parameters = inspect.signature(guardrail).parameters.values()
    return sum(p.default is p.empty and p.kind <= p.POSITIONAL_OR_KEYWORD for p in parameters) > 1
