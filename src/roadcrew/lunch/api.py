"""Planning lunches from Python. The command line, the web app and the workers all come through here."""

import asyncio
from collections.abc import Callable

from roadcrew import Crew, Event, Limits, Task, TaskContext
from roadcrew.aptitude import aptitude_of
from roadcrew.crew.failures import ModelFailures
from roadcrew.errors import InputError
from roadcrew.lunch.crew import lunch_crew
from roadcrew.lunch.listening import listen, remember_allergies
from roadcrew.lunch.nearby import look_around, places_near
from roadcrew.lunch.request import request_for, require_within_limits
from roadcrew.lunch.revising import narrowed
from roadcrew.lunch.store import LunchStore
from roadcrew.lunch.week import LunchOrder, Week
from roadcrew.lunch.words import LunchWords
from roadcrew.models import Model, WeightsUnavailable, resolve_model
from roadcrew.models.blocking import run_blocking
from roadcrew.store import Database
from roadcrew.trip.plan import UsageSummary
from roadcrew.world.atlas import Atlas

CALLS = 3


def plan_lunches(order: LunchOrder, model: str | Model | None = None) -> Week:
    """Plans a week, checks it and stores it."""
    with Database.open() as database:
        return run_blocking(carry_out(order, resolve_model(model), database))


async def carry_out(
    order: LunchOrder,
    model: Model | None,
    database: Database,
    owner: str = "local",
    on_event: Callable[[Event], object] | None = None,
) -> Week:
    """Runs the crew, inside the current run if there is one, and stores the week."""
    store, words = LunchStore(database, owner), LunchWords(order.spoken)
    if finished := await asyncio.to_thread(store.find, order.id):
        return finished
    await remember_allergies(order.text, order, store)
    require_within_limits(order)
    failures = ModelFailures()

    async def find(_: TaskContext) -> Week:
        return await _planned(order, model, store, failures)

    # The reader's crew and the lunch crew join this one, and share its limits.
    limits = Limits(calls=CALLS, model_seconds=aptitude_of(model).model_seconds)
    crew = Crew(name="lunch", tasks=[Task(name="find", code=find)])
    output = await crew.kickoff_async(limits=limits, on_event=on_event, hooks=[failures])
    used, told = output.token_usage, [words("model_failed", why=why) for why in failures.causes[:1]]
    week: Week = output.value.but(
        warnings=(*(told or [words("model_slow")] * failures.was_too_slow), *output.value.warnings),
        usage=UsageSummary(
            calls=used.calls, prompt_tokens=used.prompt_tokens, completion_tokens=used.completion_tokens
        ),
    )
    await asyncio.to_thread(store.add, week)
    return week


async def _planned(
    order: LunchOrder, model: Model | None, store: LunchStore, failures: ModelFailures
) -> Week:
    words, warnings = LunchWords(order.spoken), []
    earlier = await asyncio.to_thread(store.load, order.revises) if order.revises else None
    with Atlas(order.data, order.offline, order.today, order.spoken, store.database) as atlas:
        try:
            request = await request_for(order, earlier, atlas)
        except InputError:  # In a chat, the words that were taken for the workplace may be a wish.
            await remember_allergies(order.near, order, store)
            raise
        places = await places_near(request, atlas) if order.text or order.liked or order.disliked else []
        heard = await listen(order, request, earlier, places, store, model)
        nearby = narrowed(await look_around(heard.request, atlas), heard)
    has_choice = any(len(options) > bool(earlier) for options in nearby.choices.values())
    model = model if has_choice and not failures.causes else None
    try:
        if model:
            await asyncio.to_thread(model.load)
    except WeightsUnavailable as error:
        model = None
        warnings.append(words("no_model", why=error))
    output = await lunch_crew(order, nearby, model, earlier).kickoff_async()
    steps = {step.name: step for step in output.tasks_output}
    if steps["reviews"].value is None:
        warnings.append(words("no_search"))
    week: Week = output.value
    return week.but(
        warnings=(*week.warnings, *warnings),
        answered_by={
            "read": heard.read_by,
            **{name: steps[name].answered_by for name in ("pick", "balance")},
        },
    )
