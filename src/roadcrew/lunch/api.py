"""Planning lunches from Python. The command line, the web app and the workers all come through here."""

import asyncio
from collections.abc import Callable

from roadcrew import Event, Limits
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
from roadcrew.trip.plan import Usage
from roadcrew.world.atlas import Atlas

CALLS, SECONDS, SECONDS_IF_SMALL = 2, 180, 60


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
    if on_event:
        on_event(Event("task_started", task="find", text="find"))
    await remember_allergies(order.text, order, store)
    require_within_limits(order)
    earlier = await asyncio.to_thread(store.load, order.revises) if order.revises else None
    with Atlas(order.data, order.offline, order.today, order.spoken, database) as atlas:
        try:
            request = await request_for(order, earlier, atlas)
        except InputError:  # In a chat, the words that were taken for the workplace may be a wish.
            await remember_allergies(order.near, order, store)
            raise
        places = await places_near(request, atlas) if order.text or order.liked or order.disliked else []
        heard = await listen(order, request, earlier, places, store, model)
        nearby = narrowed(await look_around(heard.request, atlas), heard)
    has_choice = not earlier or any(len(options) > 1 for options in nearby.choices.values())
    model, warnings = model if nearby.options and has_choice else None, []
    try:
        if model:
            await asyncio.to_thread(model.load)
    except WeightsUnavailable as error:
        model = None
        warnings.append(words("no_model", why=error))
    limits = Limits(calls=CALLS, model_seconds=SECONDS_IF_SMALL if model and model.small else SECONDS)
    output = await lunch_crew(order, nearby, model, earlier).kickoff_async(limits=limits, on_event=on_event)
    steps, used = {step.name: step for step in output.tasks_output}, output.token_usage
    if steps["reviews"].value is None:
        warnings.append(words("no_search"))
    causes = [step.cause for step in steps.values() if model and step.answered_by == "fallback"]
    if causes or heard.read_by == "fallback":
        warnings.append(words.sentences(words("model_failed"), *causes[:1]))
    answered_by = {name: steps[name].answered_by for name in ("pick", "balance")}
    week: Week = output.value.but(
        warnings=(*output.value.warnings, *warnings),
        answered_by={"read": heard.read_by, **answered_by},
        usage=Usage(
            calls=used.calls, prompt_tokens=used.prompt_tokens, completion_tokens=used.completion_tokens
        ),
    )
    await asyncio.to_thread(store.add, week)
    return week
