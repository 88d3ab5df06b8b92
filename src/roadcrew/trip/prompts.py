"""What the judging agents have in common: a persona and prompts kept as data, and a traveller to serve."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel

from roadcrew.aptitude import aptitude_of
from roadcrew.crew import Agent, Crew, Task
from roadcrew.models import Model
from roadcrew.tables import table
from roadcrew.trip.brief import Request
from roadcrew.world.categories import label

LANGUAGES = {"zh": "Simplified Chinese", "en": "English"}
LONGEST_WISHES = 200

Shape = TypeVar("Shape", bound=BaseModel)


class Prompts:
    """A package's data/prompts.yaml. A prompt is one text, or a text for each language."""

    def __init__(self, package: str, request: Request) -> None:
        self._prompts, self._request = table(package, "prompts"), request

    def __call__(self, key: str, /, **fields: object) -> str:
        prompt = self._prompts[key]
        text: str = prompt if isinstance(prompt, str) else prompt[self._request.language]
        language = LANGUAGES[self._request.language]
        return text.format(language=language, traveller=traveller(self._request), **fields).rstrip("\n")

    def agent(self, key: str, model: Model, tools: Sequence[Any] = ()) -> Agent:
        persona = self._prompts[key]
        told = persona if aptitude_of(model).reads_long_prompts else {"role": persona["role"]}
        return Agent(**told, tools=tools, max_iter=1)


@dataclass
class Calls:
    """The model calls that may still be made before the timetable, besides the reading and the sketch."""

    left: int = 2

    def take(self) -> bool:
        self.left -= 1
        return self.left >= 0


async def ask(name: str, agent: Agent, prompt: str, shape: type[Shape], model: Model) -> Shape | None:
    """One call. None if the model fails, or its answer is not of that shape."""
    task = Task(
        name=name,
        agent=agent,
        description=literally(prompt),
        output_pydantic=shape,
        fallback=lambda _: None,
        max_retries=0,
    )
    answer: Shape | None = (await Crew(name=name, tasks=[task], llm=model).kickoff_async()).value
    return answer


def literally(prompt: str) -> Callable[[object], str]:
    """A task description that is used as it is, so that braces in a source's text are not inputs."""
    return lambda _: prompt


def traveller(request: Request) -> str:
    """The party and its tastes, from the typed request: no dates, so that the prose suits any."""

    def labels(ids: Sequence[str]) -> str:
        return ", ".join(label(id, request.language) for id in ids)

    parts = {
        "people": request.people,
        "children": request.children,
        "seniors": request.seniors,
        "pace": request.pace if request.pace != "normal" else "",
        "style": request.style,
        "likes": labels((*request.interests, *request.cuisines, *request.diets)),
        "dislikes": labels(request.avoid),
        "wishes": " ".join("; ".join(request.other_wishes).split())[:LONGEST_WISHES],
    }
    return "; ".join(f"{name}: {value}" for name, value in parts.items() if value)
