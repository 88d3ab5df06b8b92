"""Answers a request that its user has made before from the store, with no model call."""

import asyncio
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from sqlalchemy import delete, insert, or_, select

from roadcrew.errors import InputError
from roadcrew.store.tables.plans import plans
from roadcrew.store.tables.reuse import plan_requests
from roadcrew.tables import Phrases
from roadcrew.trip.brief import Brief, Request, request_of
from roadcrew.trip.brief.request import OUTLINE
from roadcrew.trip.check import check
from roadcrew.trip.order import Order
from roadcrew.trip.plan import Plan, UsageSummary
from roadcrew.trip.plan.store import PlanStore
from roadcrew.trip.propose.redating import is_spoiled, rescheduled, shifted
from roadcrew.trip.research import selector
from roadcrew.trip.research.expert import with_places_of
from roadcrew.trip.research.gather import survey_for, without_empty_cities
from roadcrew.trip.research.shortlist import Shortlist, shortlist
from roadcrew.trip.research.travel_notes import with_notes
from roadcrew.trip.understand.intake import take_in
from roadcrew.world.atlas import Atlas
from roadcrew.world.place import City

__all__ = ["Reuse"]

MOST_TRIED = 3


@dataclass
class Reuse:
    """One order's use of one user's plans. Nobody else's are looked at, so no edit of theirs can leak."""

    order: Order
    atlas: Atlas
    store: PlanStore
    _digest: str = ""
    _is_reused: bool = False

    async def recall(self) -> Plan | None:
        """A stored plan for this request: a confirmed one, or else one with the same model and sources."""
        try:
            heard = await take_in(self.order, self.atlas, None)
            asked = await without_empty_cities(request_of(heard.brief), self.atlas)
        except InputError:
            return None  # The receptionist may yet make sense of it.
        self._digest = _digest_of(heard.brief, self.order.notes)
        if self.order.fresh:
            return None
        for plan_id, confirmed, sources in await asyncio.to_thread(self._earlier):
            old = await asyncio.to_thread(self.store.load, plan_id, confirmed or 1)
            has_a_list = any([await self.atlas.wanted(city) for city in _cities(old)])  # of more wishes
            is_current = (confirmed and not has_a_list) or sources == await self._sources(old)
            if is_current and (plan := await self._renewed(old, asked, is_confirmed=bool(confirmed))):
                self._is_reused = True
                return plan
        return None

    async def remember(self, plan: Plan) -> None:
        """Call this once the plan is stored. A reused one is offered in its turn only if it is confirmed."""
        if self._digest and plan.verdict and plan.verdict.passed:
            sources = "" if self._is_reused else await self._sources(plan)
            row = {
                "plan_id": plan.id,
                "request": self._digest,
                "model": plan.settings.model,
                "sources": sources,
            }

            def add() -> None:
                with self.store.database.transaction() as connection:
                    # A resumed run may have got this far before.
                    connection.execute(delete(plan_requests).where(plan_requests.c.plan_id == plan.id))
                    connection.execute(insert(plan_requests).values(**row))

            await asyncio.to_thread(add)

    def _earlier(self) -> list[tuple[str, int | None, str]]:
        is_alike = (plan_requests.c.model == self.order.settings.model) & (plan_requests.c.sources != "")
        query = (
            select(plans.c.id, plans.c.confirmed, plan_requests.c.sources)
            .join(plan_requests)
            .where(plans.c.owner == self.store.owner, plan_requests.c.request == self._digest)
            .where(plans.c.id != self.order.plan_id)
            .where(or_(plans.c.confirmed.is_not(None), is_alike))
            .order_by(plans.c.confirmed.is_(None), plans.c.updated.desc())
            .limit(MOST_TRIED)
        )
        with self.store.database.reading() as connection:
            return [(row.id, row.confirmed, row.sources) for row in connection.execute(query)]

    async def _sources(self, plan: Plan) -> str:
        digest = sha256()
        for city in _cities(plan):
            survey = await self.atlas.survey(city)
            texts = (
                f"{p.name}|{p.hours}|{p.price and p.price.amount}|{';'.join(p.tags)}" for p in survey.places
            )
            digest.update("\n".join([*texts, *(passage.text for passage in survey.passages)]).encode())
            digest.update("\n".join(await self.atlas.wanted(city)).encode())
            digest.update(array("d", (degrees for p in survey.places for degrees in (p.lat, p.lon))))
        return digest.hexdigest()

    async def _renewed(self, old: Plan, asked: Request, is_confirmed: bool) -> Plan | None:
        if _outline(old.request) != _outline(asked):
            return None  # Its edits made it another trip.
        if self.order.notes:
            asked = await with_notes(asked, self.order.notes, _cities(old), self.atlas)
        request = old.request.but(
            text=asked.text, start=asked.start, assumptions=asked.assumptions, assumed=asked.assumed
        )
        plan = old.but(
            id=self.order.plan_id,
            version=1,
            request=request.but(budget=asked.budget or request.budget),
            settings=self.order.settings,
            usage=UsageSummary(),
            answered_by=dict.fromkeys(old.answered_by, "store"),
        )
        if old.choice:
            plan = plan.but(choice=await selector.choose(request, self.atlas, None, earlier=old.days[0].city))
            if plan.choice and not any(
                row.chosen and row.city == old.days[0].city for row in plan.choice.candidates
            ):
                return None
        try:
            shortlists = [await self._shortlist(plan, city) for city in _cities(old)]
            moved = await _checked(await shifted(plan, shortlists, self.atlas), shortlists)
            note = "reused_confirmed" if is_confirmed else "reused"
            if not _passes(moved) or (not is_confirmed and is_spoiled(moved, old)):
                moved, note = (
                    await _checked(await rescheduled(plan, shortlists, self.atlas), shortlists),
                    "rescheduled",
                )
        except InputError:
            return None  # The sources have changed under it.
        say = Phrases("roadcrew.trip.shortcuts", "phrases", request.language)
        return moved.but(assumptions=(say(note, id=old.id), *moved.assumptions)) if _passes(moved) else None

    async def _shortlist(self, plan: Plan, city: City) -> Shortlist:
        survey = await with_places_of(plan, await survey_for(plan.request, city, self.atlas), self.atlas)
        return await asyncio.to_thread(shortlist, plan.request, survey)


def _digest_of(brief: Brief, notes: str) -> str:
    """A hash of the brief and the notes. Unread words are quoted as wishes, so they count too."""
    outline = brief.model_dump_json(include={*OUTLINE, "travellers"})
    return sha256("\n".join([outline, notes, *sorted(wish.id for wish in brief.wishes)]).encode()).hexdigest()


def _outline(request: Request) -> tuple[object, ...]:
    return request.origin, request.destinations, request.days, request.people


def _cities(plan: Plan) -> list[City]:
    return list({day.city.id: day.city for day in plan.days}.values())


async def _checked(plan: Plan, shortlists: Sequence[Shortlist]) -> Plan:
    return plan.but(verdict=await asyncio.to_thread(check, plan, [one.survey for one in shortlists]))


def _passes(plan: Plan) -> bool:
    return bool(plan.verdict and plan.verdict.passed)
