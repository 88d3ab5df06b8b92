"""What the user sees while the sources are slow, and when they give nothing."""

import asyncio
import re
import sys

import pytest
import typer

from roadcrew import Run
from roadcrew.cli.contact import ask_for_contact
from roadcrew.errors import InputError
from roadcrew.store import Database
from roadcrew.trip import plan_trip
from roadcrew.trip.api import carry_out, order_for
from roadcrew.trip.plan.store import PlanStore
from roadcrew.trip.shortcuts.preview import PREVIEW
from roadcrew.world.sources.access.contact import contact

pytest_plugins = ["tests.support.services"]


def sources_of(plan, kind):
    return {item.place.source.partition(":")[0] for _, item in plan.walk(kind) if item.place}


@pytest.mark.slow
def test_the_notes_plan_is_shown_before_any_source_answers_and_then_improved(simulate):
    async def queue(request):
        await asyncio.sleep(12)

    async def scene(services):
        def listen(event):
            if event.kind == "timetable":
                shown.append((event, sum(bool(one.ended) for one in services.requests)))

        services.conduct = queue
        order = order_for("2 days in Kyoto", (), None, None, False)
        with Database.open() as database, Run(order.plan_id, database=database):
            return await carry_out(order, None, PlanStore(database), listen)

    shown = []
    plan = simulate(scene)
    (first, answers), *between, (last, _) = shown
    assert (first.text, answers, sources_of(first.data, "sight")) == (PREVIEW, 0, {"notes"})
    assert any("osm" in sources_of(event.data, "meal") for event, _ in between)
    assert last.text == "" and "osm" in sources_of(plan, "hotel")


def test_offline_the_advice_is_to_go_online_or_to_a_city_that_can_be_planned():
    with pytest.raises(InputError, match="can be planned online") as refusal:
        plan_trip("1 day in Jiujiang", model="none")
    assert "few minutes" not in str(refusal.value)
    cities = re.search(r"no source: (.*)\.", str(refusal.value))[1].split(" and ")
    assert all(plan_trip(f"1 day in {city}", model="none").days for city in cities)


def test_after_a_failure_the_advice_is_to_try_again(services):
    services.fail("overpass", "500")
    with pytest.raises(InputError, match=r"HTTP 500.*Try again in a few minutes"):
        plan_trip("1 day in Tromsø", model="none")


@pytest.mark.parametrize(("typed", "kept"), [(["yes", "me@example.org"], "me@example.org"), ([""], "")])
def test_the_terminal_asks_for_a_contact_once(monkeypatch, typed, kept):
    answers = iter(typed)
    monkeypatch.setenv("ROADCREW_OFFLINE", "0")
    monkeypatch.delenv("ROADCREW_CONTACT", raising=False)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(typer, "prompt", lambda *_, **__: next(answers))
    for _ in range(2):
        ask_for_contact("Kyoto", offline=False)
    assert contact() == kept and next(answers, None) is None
