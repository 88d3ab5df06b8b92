"""Planning a trip from Python. The command line, the web app and the workers all come through here."""

import asyncio
import datetime as dt
from collections.abc import Iterable
from pathlib import Path

from roadcrew import settings
from roadcrew.aptitude import aptitude_of, is_capable
from roadcrew.crew.events import Event, Listener
from roadcrew.crew.failures import ModelFailures
from roadcrew.crew.limits import command_limits
from roadcrew.models import Model, WeightsUnavailable, resolve_model
from roadcrew.models.blocking import run_blocking
from roadcrew.store import Database
from roadcrew.trip.brief import Request
from roadcrew.trip.crew import trip_crew
from roadcrew.trip.order import Order
from roadcrew.trip.plan import Plan, Settings, UsageSummary
from roadcrew.trip.plan.store import PlanStore, new_plan_id
from roadcrew.trip.shortcuts.preview import previews
from roadcrew.trip.shortcuts.reuse import Reuse
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas

Data = Iterable[str | Path] | str | Path


def plan_trip(
    text: str | Request,
    data: Data = (),
    model: str | Model | None = None,
    today: dt.date | None = None,
    offline: bool = False,
    *,
    notes: str = "",
    fresh: bool = False,
    on_event: Listener | None = None,
) -> Plan:
    """Plans a trip, checks it and stores it.

    `notes` is the text of someone's travel notes, whose places become must-sees. A request that was planned
    before is answered from the store, unless `fresh`.

    Raises OpenQuestion if the text lacks a destination or a length, and InputError if it cannot be used.
    """
    chosen = resolve_model(model)
    order = order_for(text, data, chosen, today, offline).but(notes=notes, fresh=fresh)
    with Database.open() as database:
        return run_blocking(carry_out(order, chosen, PlanStore(database), on_event))


def order_for(
    text: str | Request, data: Data, model: Model | None, today: dt.date | None, offline: bool
) -> Order:
    paths = [data] if isinstance(data, str | Path) else data
    return Order(
        plan_id=new_plan_id(),
        text=text if isinstance(text, str) else text.text,
        request=None if isinstance(text, str) else text,
        settings=Settings(
            data=tuple(str(Path(path).expanduser().absolute()) for path in paths),
            model=model.name if model else "none",
            offline=offline or settings.is_offline(),
            today=today or dt.date.today(),
        ),
    )


async def carry_out(
    order: Order, model: Model | None, store: PlanStore, on_event: Listener | None = None
) -> Plan:
    """Answers from the store, or runs the crew inside the current run if there is one. Stores the plan."""
    where = order.settings

    def on_wait(line: str) -> None:
        if on_event:
            on_event(Event("waiting", text=line))

    with Atlas(
        where.data, where.offline, where.today, order.language, store.database, on_wait=on_wait
    ) as atlas:
        reuse = Reuse(order, atlas, store)
        has_model_failed = False
        async with previews(order, atlas, on_event) as listener:
            if (plan := await reuse.recall()) is None:
                plan, has_model_failed = await _planned(order, model, atlas, listener)
            elif listener:
                listener(Event("request", data=plan.request))
                listener(Event("timetable", data=plan))
        await asyncio.to_thread(store.add, plan)
        if not has_model_failed:  # The next time, it may answer.
            await reuse.remember(plan)
    return plan


async def _planned(
    order: Order, model: Model | None, atlas: Atlas, on_event: Listener | None
) -> tuple[Plan, bool]:
    """The plan, and whether the model failed and code answered for it."""
    model = await ready(model, Words(order.language), on_event)
    order = order if model else order.but(settings=order.settings.but(model="none"))
    limits = command_limits(order.model_seconds, aptitude_of(model).model_seconds)
    failures = ModelFailures()
    output = await trip_crew(order, atlas, model).kickoff_async(
        limits=limits, on_event=on_event, hooks=[failures]
    )
    plan: Plan = output.value
    words = Words(plan.request.language)
    if failures.causes:
        plan = plan.but(warnings=(words("model_failed", why=failures.causes[0]), *plan.warnings))
    elif failures.was_too_slow:
        plan = plan.but(warnings=(words("model_slow", seconds=limits.model_seconds), *plan.warnings))
    used = output.token_usage
    usage = UsageSummary(
        calls=used.calls, prompt_tokens=used.prompt_tokens, completion_tokens=used.completion_tokens
    )
    # The embedded model would be no quicker the next time.
    has_failed = failures.causes or (failures.was_too_slow and is_capable(model))
    return plan.but(usage=usage), bool(has_failed)


async def ready(model: Model | None, words: Words, on_event: Listener | None) -> Model | None:
    """The model, loaded; or None, with a note, if its weights cannot be had."""
    try:
        if model:
            await asyncio.to_thread(model.load)
    except WeightsUnavailable as error:
        if on_event:
            on_event(Event("note", text=words("no_model", why=error)))
        return None
    return model
