"""Reading what a model wrote. Native calls, ReAct text and constrained JSON all become one `ModelStep`."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from roadcrew.crew.loop.arguments import FENCE, whole_value
from roadcrew.models import Reply, ToolCall

M = TypeVar("M", bound=BaseModel)
MOST_JSON_STARTS = 50
MOST_ACTIONS = 50
MOST_PROBLEMS = 5
LONGEST_REPAIR = 50_000


def _label(words: str) -> re.Pattern[str]:
    return re.compile(
        rf"^[ \t>#*_]{{0,8}}(?:{words})(?: ?\d+)?[*_ ]{{0,3}}[:：](?:\*\*|__)?[ \t]*", re.I | re.M
    )


THOUGHT, ACTION, ACTION_INPUT = _label("Thought"), _label("Action"), _label("Action[ _]?Input")
# Models often run this one on from their thought, in the same line.
FINAL_ANSWER = re.compile(_label("Final[ _]Answer").pattern + r"|(?<=[.!。])[ ]?Final Answer: ?", re.I | re.M)
ANY_LABEL = _label("Thought|Action|Action[ _]?Input|Observation|Final[ _]Answer")
NO_ACTION = {"", "none", "n/a", "null", "final answer"}
TAGGED_CALL = re.compile(r"<tool_call>(.*?)(?:</tool_call>|\Z)", re.S)


@dataclass(frozen=True)
class ModelStep:
    """With `calls`, `text` is what the model said before them. Without, it is the answer."""

    text: str
    calls: tuple[ToolCall, ...] = ()


def read_step(reply: Reply, *, has_tools: bool, is_constrained: bool = False) -> ModelStep:
    text = _without_thinking(reply.text)
    if reply.tool_calls:
        return ModelStep(text, reply.tool_calls)
    if is_constrained and (step := _read_constrained(text)):
        return step
    if has_tools and (step := _read_action(text) or _read_tagged(text)):
        return step
    answer = FINAL_ANSWER.search(text)
    if answer and (has_tools or answer.start() == 0 or THOUGHT.match(text)):
        return ModelStep(text[answer.end() :].strip())
    # A thought that leads to neither an action nor an answer is not the answer.
    return ModelStep("" if has_tools and THOUGHT.match(text) else text)


def read_typed(text: str, shape: type[M]) -> M:
    """The first JSON value in `text` that fits. Otherwise a ValueError, in words for the model."""
    problem = None
    for candidate in _json_texts(text):
        try:
            return shape.model_validate_json(candidate)
        except ValidationError as error:
            problem = problem or describe_problems(error)
    raise ValueError(problem or "it holds no JSON")


def describe_problems(error: ValidationError) -> str:
    problems = error.errors(include_url=False)[:MOST_PROBLEMS]
    return "; ".join(f"{'.'.join(map(str, p['loc'])) or 'the value'}: {p['msg']}" for p in problems)


def _without_thinking(text: str) -> str:
    """Removes the model's thinking, even where only the closing tag comes back."""
    thinking, closed, rest = text.partition("</think>")
    opens_with_tag = text.lstrip().startswith("<think>")
    is_quoted = "<think>" in thinking or rest.startswith('"') or thinking.lstrip().startswith("{")
    if closed and (opens_with_tag or not (is_quoted or ACTION_INPUT.search(thinking))):
        return rest.strip()
    return "" if opens_with_tag else text.strip()


def _read_constrained(text: str) -> ModelStep | None:
    step = _loads(FENCE.sub("", text))
    if isinstance(step, dict) and "tool" in step:
        return ModelStep(str(step.get("thought", "")), (_call(step["tool"], step.get("arguments")),))
    if step is None and re.match(r'\{\s*"(thought|tool)"', text):
        return ModelStep("")  # A call that broke off is neither a call nor the answer.
    if isinstance(step, dict) and "answer" in step:
        answer = step["answer"]
        return ModelStep(
            answer.strip() if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)
        )
    return None


def _read_tagged(text: str) -> ModelStep | None:
    calls = []
    for tagged in TAGGED_CALL.finditer(text):
        written = whole_value(FENCE.sub("", tagged[1].strip()))
        for call in written if isinstance(written, list) else [written]:
            if isinstance(call, dict):
                calls.append(_call(call.get("name", ""), call.get("arguments", call.get("parameters"))))
            else:  # It goes on as a call with broken arguments, so that the model is told.
                name = re.search(r'"name"\s*:\s*"([^"]*)"', tagged[1])
                calls.append(ToolCall(name[1] if name else "", "{" + tagged[1]))
        # Whatever follows the calls, other than another call, was written without their results.
        if not text[tagged.end() :].lstrip().startswith("<tool_call>"):
            break
    return ModelStep(text.partition("<tool_call>")[0].strip(), tuple(calls)) if calls else None


def _read_action(text: str, room: int = MOST_ACTIONS) -> ModelStep | None:
    """The first action, and any straight after it. An Observation and what follows it are invented."""
    action, answer = ACTION.search(text), FINAL_ANSWER.search(text)
    if not action:
        return None
    name = text[action.end() :].lstrip().partition("\n")[0].strip(" \t\r`*\"'[]")
    following = ANY_LABEL.search(text, action.end())
    given = ACTION_INPUT.match(text, following.start()) if following else None
    before = text[: min(action.start(), answer.start() if answer else len(text))]
    # An answer may well have a line that begins "Action:", as minutes do.
    is_bare_call = not (answer and answer.start() < action.start()) and (not before or THOUGHT.match(text))
    if name.lower() in NO_ACTION or not (given or is_bare_call):
        return None
    arguments, more = "", None
    if given:
        end = ANY_LABEL.search(text, given.end())
        arguments = text[given.end() : end.start() if end else None].strip()
        if room and end and ACTION.match(text, end.start()):
            more = _read_action(text[end.start() :], room - 1)
    elif inline := re.fullmatch(r"([^(]+)\((.*)\)", name):
        name, arguments = inline[1].strip(), inline[2]
    return ModelStep(before.strip(), (ToolCall(name, arguments), *(more.calls if more else ())))


def _call(name: object, arguments: object) -> ToolCall:
    text = arguments if isinstance(arguments, str) else json.dumps(arguments or {}, ensure_ascii=False)
    return ToolCall(str(name), text)


def _json_texts(text: str) -> Iterator[str]:
    """Each outermost JSON value in the text; then, for one that is whole but untidy, its repair."""
    decoder, position, broken_at = json.JSONDecoder(), 0, None
    for _ in range(MOST_JSON_STARTS):
        opening = re.compile(r"[{\[]").search(text, position)
        if not opening:
            break
        try:
            position = decoder.raw_decode(text, opening.start())[1]
            yield text[opening.start() : position]
        except RecursionError:
            return
        except ValueError as error:
            position = max(getattr(error, "pos", 0), opening.end())
            if broken_at is None and re.compile(r"\{\s*[\"']?\w+[\"']?\s*:").match(text, opening.start()):
                broken_at = opening.start()
                yield from _repaired(text[broken_at : text.rfind("}") + 1])


def _repaired(text: str) -> Iterator[str]:
    """Quotes and commas are mended. Missing brackets are not: they mean that something was lost."""
    is_whole = text.count("{") == text.count("}") > 0 and text.count("[") == text.count("]")
    if is_whole and len(text) <= LONGEST_REPAIR:
        from json_repair import repair_json

        with suppress(ValueError, RecursionError):
            yield str(repair_json(text))


def _loads(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
