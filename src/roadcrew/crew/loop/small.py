"""All that the runtime does differently for a small model: short side answers, and coaching in tools."""

import json
import re
from dataclasses import replace

from roadcrew.crew.loop.conversation import ModelTurn, TaskConversation, step_schema, tool_lines
from roadcrew.crew.loop.job import AgentJob
from roadcrew.crew.loop.numbers import overlooked_number, unsupported_number
from roadcrew.crew.loop.reading import ModelStep
from roadcrew.crew.loop.summary import clip
from roadcrew.crew.loop.toolbox import Toolbox
from roadcrew.crew.prompts import paragraphs, prompt_data, say
from roadcrew.crew.scope import Scope
from roadcrew.models import Message, Model, Reply, Request, ToolCall

# Saying what it needs before naming a tool is what makes it name the right one.
THOUGHT = {"type": "string", "maxLength": 160}
FAILURE = re.compile(r"\W*error\b|\S+ (failed|was not run):", re.I)
LONGEST_REMINDER = 100
MOST_DOUBTS = 2
SIDE_ANSWER_TOKENS = 256


def conversation_for(job: AgentJob, toolbox: Toolbox, scope: Scope) -> TaskConversation:
    is_coached = job.tools and job.model.small and job.model.tool_mode == "schema"
    return (CoachedConversation if is_coached else TaskConversation)(job, toolbox, scope)


def side_answer_tokens(model: Model, answers: int = 1) -> int | None:
    """The cap on a vote, a review or a plan, over which a small model would ramble for minutes."""
    return SIDE_ANSWER_TOKENS * answers if model.small else None


class CoachedConversation(TaskConversation):
    """Shows worked examples, stops a repeated call before it runs, and queries a number from nowhere."""

    def __init__(self, job: AgentJob, toolbox: Toolbox, scope: Scope) -> None:
        super().__init__(job, toolbox, scope)
        self._offered = list(toolbox.specs)
        self._doubts = 0

    async def next_step(self) -> tuple[ModelStep, Reply]:
        while True:
            step, reply = await super().next_step()
            if self._are_tools_closed or reply.finish != "stop":
                return step, reply
            if not (self._is_repeat(step.calls[0]) if step.calls else self._is_doubted(step.text)):
                return step, reply

    def _is_repeat(self, made: ToolCall) -> bool:
        made = self._toolbox.tidy(made, "").call
        for turn in self._turns:
            if turn.calls and (turn.calls[0].name, turn.calls[0].arguments) == (made.name, made.arguments):
                others = [spec for spec in self._offered if spec.name != made.name]
                # Only once: a model that is lost would go on to try every tool that it has.
                is_first_withdrawal = 0 < len(others) < len(self._offered) == len(self._toolbox.specs)
                if FAILURE.match(turn.results[0]) and is_first_withdrawal:
                    self._offered = others
                else:
                    self.close_tools()
                self._scope.emit("note", f"{made.name} was asked the same again, and was not run again.")
                return True
        return False

    def _is_doubted(self, answer: str) -> bool:
        results = [result for turn in self._turns for result in turn.results]
        if self._schema or not results or self._doubts >= MOST_DOUBTS:
            return False
        arguments = [call.arguments for turn in self._turns for call in turn.calls]
        if number := unsupported_number(answer, [self._job.prompt, self._summary, *results]):
            feedback = say("coaching.doubt", number=number)
        elif not self._doubts and (
            number := overlooked_number(answer, self._job.question, arguments, results)
        ):
            feedback = say(
                "coaching.overlooked", number=number, task=clip(self._job.question, LONGEST_REMINDER)
            )
        else:
            return False
        self._doubts += 1
        self._turns.append(ModelTurn(answer, feedback=feedback))
        self._scope.emit("retry", feedback)
        return True

    def _with_tools(self, request: Request) -> Request:
        _, task, *history = request.messages
        tools = say("coaching.tools", tools=tool_lines(self._toolbox.specs))
        messages = (
            Message("system", paragraphs(self._job.system, say("coaching.rules"))),
            *_example_messages(),
            replace(task, content=paragraphs(tools, task.content)),
            *history,
        )
        # Left free to answer at once, it guesses what its tools would have told it.
        may_answer = bool(self._turns or self._summary or self._toolbox.are_optional)
        schema = step_schema(self._offered, self._schema if may_answer else None, thought=THOUGHT)
        return replace(request, messages=messages, schema=schema, or_prose=may_answer and not self._schema)

    def _as_text(self, thought: str, call: ToolCall, result: str) -> tuple[str, str]:
        about = next((spec.description for spec in self._toolbox.specs if spec.name == call.name), call.name)
        # Its thought often claims more than the tool gives, and it would believe itself.
        said, _ = super()._as_text(clip(about, LONGEST_REMINDER), call, result)
        return said, _observation(result, about, self._job.question or self._job.prompt)


def _example_messages() -> list[Message]:
    """Worked tasks with made-up tools, as earlier turns: a small model follows these better than rules."""
    messages = []
    for example in prompt_data("coaching.examples"):
        messages.append(Message("user", example["task"]))
        for step in example["steps"]:
            messages.append(Message("assistant", json.dumps(step["call"], ensure_ascii=False)))
            messages.append(Message("user", _observation(step["result"], step["about"], example["task"])))
        messages.append(Message("assistant", example["answer"]))
    return messages


def _observation(result: str, about: str, task: str) -> str:
    """A result, with what it means and what was asked: a small model forgets both within a turn."""
    about, task = clip(about, LONGEST_REMINDER), clip(task, LONGEST_REMINDER)
    return say(
        "coaching.failure" if FAILURE.match(result) else "coaching.result",
        result=result,
        about=about,
        task=task,
    )
