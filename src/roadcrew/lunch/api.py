"""Planning lunches from Python. The command line, the web app and the workers all come through here."""

import asyncio
from collections.abc import Callable

from roadcrew import Event, Limits
from roadcrew.lunch.crew import lunch_crew
from roadcrew.lunch.nearby import Nearby, look_around
from roadcrew.lunch.request import read_order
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
    nearby = await _find(order, store, database)
    model, warnings = model if nearby.options else None, []  # with no options there is nothing to ask it
    try:
        if model:
            await asyncio.to_thread(model.load)
    except WeightsUnavailable as error:
        model = None
        warnings.append(words("no_model", why=error))
    limits = Limits(calls=CALLS, model_seconds=SECONDS_IF_SMALL if model and model.small else SECONDS)
    output = await lunch_crew(order, nearby, model).kickoff_async(limits=limits, on_event=on_event)
    steps, used = {step.name: step for step in output.tasks_output}, output.token_usage
    if steps["reviews"].value is None:
        warnings.append(words("no_search"))
    week: Week = output.value.but(
        warnings=(*output.value.warnings, *warnings),
        answered_by={name: steps[name].answered_by for name in ("pick", "balance")},
        usage=Usage(
            calls=used.calls, prompt_tokens=used.prompt_tokens, completion_tokens=used.completion_tokens
        ),
    )
    await asyncio.to_thread(store.add, week)
    return week


async def _find(order: LunchOrder, store: LunchStore, database: Database) -> Nearby:
    """Of a whole city's records, only those nearby outlive this call."""
    with Atlas(order.data, order.offline, order.today, order.spoken, database) as atlas:
        return await look_around(await read_order(order, atlas, store), atlas)
