"""A crew's `train`, `test` and `replay`. Each is made of ordinary kickoffs."""

import json
import statistics
from collections.abc import Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from roadcrew import crew as native
from roadcrew.compat.arguments import log
from roadcrew.compat.launch import forced_model
from roadcrew.crew.agent import require_at_least
from roadcrew.crew.loop.reading import read_typed
from roadcrew.crew.run import enclosing
from roadcrew.crew.scope import current_scope, digest
from roadcrew.errors import InputError, NotFoundError
from roadcrew.models.blocking import run_blocking
from roadcrew.tools.builtin import say

TRAINED_FILE = "trained_agents_data.pkl"
Inputs = Mapping[str, Any] | None


class _Score(BaseModel, defer_build=True):
    quality: float = Field(ge=1, le=10)


def train(crew: Any, rounds: int, filename: str | Path, inputs: Inputs) -> Any:
    """After each kickoff a person comments on each answer, which becomes that agent's standing advice."""
    require_at_least(1, n_iterations=rounds)
    path, pupil = Path(filename), crew.copy()
    if path.exists() and _read(path) is None:
        raise InputError(f"{path} was not written by Roadcrew, and would be lost. Name another file.")
    advice, pupil.trained_agents_file, pupil.is_streaming = read_advice(path), path, False
    for _ in range(rounds):
        output = pupil.kickoff(inputs)
        for task in pupil.tasks:
            if task.agent and (feedback := run_blocking(_ask(task.output.raw, task.output.agent))):
                advice[task.agent.role] = list(dict.fromkeys([*advice.get(task.agent.role, ()), feedback]))
        saved = {role: {"suggestions": lines} for role, lines in advice.items()}
        try:
            path.write_text(json.dumps(saved, ensure_ascii=False, indent=1), encoding="utf-8")
        except OSError as error:
            raise InputError(f"Cannot write {path}: {error.strerror}") from error
    return output


def read_advice(path: Path) -> dict[str, list[str]]:
    """By role. CrewAI's own files are pickles, which can run code, so they are not opened."""
    if not path.is_file():
        return {}
    if (advice := _read(path)) is None:
        log.warning("%s was not written by Roadcrew, and has no effect. Train the crew again.", path)
    return advice or {}


def score(crew: Any, rounds: int, judge: Any, inputs: Inputs) -> Any:
    """A model marks each answer of each kickoff out of 10, and the marks are printed."""
    require_at_least(1, n_iterations=rounds)
    tested, marks = crew.copy(), dict[str, list[float]]()
    tested.is_streaming = False
    agent = native.Agent(role=say("examiner"), llm=forced_model() or judge)
    for _ in range(rounds):
        output = tested.kickoff(inputs)
        for number, task in enumerate(tested.tasks, 1):
            if (done := task.output).answered_by == "agent":
                marks.setdefault(f"{number}. {task.label}", []).append(_mark(agent, done))
    print("Marks out of 10, model-judged: the mean, and each run's")
    for label, given in {**marks, "Crew": [mark for row in marks.values() for mark in row]}.items():
        runs = "" if label == "Crew" else f"  ({', '.join(f'{mark:g}' for mark in given)})"
        print(f"{statistics.fmean(given or [0]):5.1f}  {label}{runs}")
    return output


def replay(crew: Any, wanted: str, inputs: Inputs) -> Any:
    """From one task on. Those before it keep their latest answers, from this process or the journal."""
    names = [(str(getattr(task, "id", "")), task.label, str(n)) for n, task in enumerate(crew.tasks, 1)]
    start = next((index for index, known in enumerate(names) if str(wanted) in known), None)
    if start is None:
        listed = "; ".join(f"{number} {label}" for _, label, number in names)
        raise NotFoundError(f"The crew has no task {wanted}. Give a number or a name: {listed}.")
    again, earlier_inputs = crew.copy(), dict(crew.latest_inputs)
    for original, task in zip(crew.tasks[:start], again.tasks, strict=False):
        if not task.code:
            value = original.output.value if original.output else _journaled(crew, task, earlier_inputs)
            task.code = lambda _, value=value: value
            task.guardrail = task.callback = task.output_file = task.condition = None
    output = again.kickoff(inputs or earlier_inputs or None)
    for original, task in zip(crew.tasks, again.tasks, strict=True):
        original.output = task.output
    return output


def _journaled(crew: Any, task: Any, inputs: dict[str, Any]) -> Any:
    """The task's latest answer. The inputs of that run are added to `inputs`."""
    from roadcrew.crew.journal import latest_answer, load_run
    from roadcrew.store import Database

    scope = current_scope.get()
    with nullcontext(scope.run.database) if scope else Database.open() as database:
        found = latest_answer(database, scope.run.user if scope else "", digest(crew.identity), task.label)
        if found is None and task.condition:
            return ""
        if found is None:
            raise NotFoundError(
                f"No run has answered {task.label!r} yet. Start the crew with `roadcrew run`."
            )
        for step in load_run(database, found[0]).steps:
            inputs.update(step.data if (step.kind, step.name) == ("value", "inputs") else {})
    return read_typed(found[1], task.output_pydantic) if isinstance(task.output_pydantic, type) else found[1]


def _mark(examiner: native.Agent, done: native.TaskOutput) -> float:
    question = say("mark", task=done.description, expected=done.expected_output, answer=done.raw)
    marking = native.Task(name="mark", description=lambda _: question, agent=examiner, output_pydantic=_Score)
    return float(native.Crew(tasks=[marking]).kickoff()["quality"])


async def _ask(answer: str, role: str) -> str:
    async with enclosing({}) as scope:
        return await scope.ask_human(answer, f"What should {role} do better? Enter for nothing: ")


def _read(path: Path) -> dict[str, list[str]] | None:
    try:
        return {role: list(saved["suggestions"]) for role, saved in json.loads(path.read_bytes()).items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
