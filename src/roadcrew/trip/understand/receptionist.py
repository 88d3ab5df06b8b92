"""A capable model reads the whole message, in one call."""

from collections.abc import Iterator
from itertools import groupby
from typing import TypeVar

from pydantic import BaseModel

from roadcrew import Agent, Crew, Task
from roadcrew.models import Model
from roadcrew.tables import table
from roadcrew.trip.brief import Brief
from roadcrew.trip.plan import Plan
from roadcrew.trip.prompts import LANGUAGES, literally
from roadcrew.trip.understand.form import CommentForm, Form
from roadcrew.trip.understand.phrases import PACKAGE
from roadcrew.trip.understand.reading import Reading, Situation
from roadcrew.trip.understand.towns import Towns
from roadcrew.trip.understand.verifying import Verifier
from roadcrew.world.categories import all_categories
from roadcrew.world.names import display_name

Shape = TypeVar("Shape", bound=BaseModel)


async def read_with(model: Model, text: str, situation: Situation) -> Reading | None:
    """None if the model failed. What the text does not bear out is left out."""
    form = await ask(
        model, _prompt(text, situation), CommentForm if situation.plan or situation.meals else Form
    )
    if form is None:
        return None
    towns = Towns(situation)
    return await towns.settled(lambda: Verifier(text, situation, towns).reading(form))


async def ask(model: Model, prompt: str, shape: type[Shape], max_tokens: int | None = None) -> Shape | None:
    task = Task(
        name="read",
        agent=Agent(**table(PACKAGE, "prompts")["receptionist"]),
        description=literally(prompt),
        output_pydantic=shape,
        fallback=lambda _: None,
        max_retries=0,
        max_tokens=max_tokens,
        temperature=0,
    )
    answer: Shape | None = (await Crew(name="receptionist", tasks=[task], llm=model).kickoff_async()).value
    return answer


def _prompt(text: str, situation: Situation) -> str:
    prompts, plan, about, asked = table(PACKAGE, "prompts"), situation.plan, situation.about, situation.asked
    known = {
        "known": {"brief": "; ".join(_so_far(situation.brief))},
        "stops": {"stops": "\n".join(_stops(plan)) if plan else ""},
        "selected": {"items": ", ".join(about.targets) if about else ""},
        "asked": {"question": asked.text if asked else ""},
    }
    if meals := situation.meals:
        known["stops"] = {"stops": "\n".join(f"{day} {day:%A} {name}" for day, name in meals.planned.items())}
    known_kinds = (one for one in all_categories().values() if not meals or one.kind == "food")
    kinds = groupby(known_kinds, key=lambda one: one.kind)
    prompt: str = prompts["read_meals" if meals else "read"].format(
        categories="".join(f"\n- {kind}: {' '.join(one.id for one in alike)}" for kind, alike in kinds),
        language=LANGUAGES[situation.brief.language],
        about_plan=prompts["about_plan"] if plan else "",
        today=f"{situation.today:%A %Y-%m-%d}",
        known="".join(prompts[key].format(**fields) for key, fields in known.items() if any(fields.values())),
        text=text,
    )
    return prompt


def _so_far(brief: Brief) -> Iterator[str]:
    outline = {
        "origin": brief.origin and brief.origin.name,
        "candidates" if brief.choose else "destinations": ", ".join(city.name for city in brief.destinations),
        "start": brief.start,
        "days": brief.days,
        "party": ", ".join(f"{one.group} {one.age or ''}".strip() for one in brief.travellers),
    }
    yield from (f"{name}: {value}" for name, value in outline.items() if value)
    for wish in brief.wishes:
        yield f"wish {wish.id}: {wish.type} {wish.model_dump_json(exclude_defaults=True)}"


def _stops(plan: Plan) -> Iterator[str]:
    yield f"Total: {plan.total.amount} {plan.total.currency}"
    for number, day in enumerate(plan.days, 1):
        yield f"Day {number}, {day.date:%a %Y-%m-%d}, {day.city.name}"
        for item in day.items:
            if item.kind != "transfer" and not item.resumes:
                named = display_name(item.place, plan.request.language) if item.place else ""
                what = (item.meal or item.kind, item.title, named, item.leg.mode if item.leg else "")
                price = f"({item.cost.each} {item.cost.currency}){' locked' * item.locked}"
                end = next(one.end for one in (*day.visits, item) if one.id == item.id)
                yield f"{item.id} {item.start}-{end} {' '.join(filter(None, what))} {price}"
