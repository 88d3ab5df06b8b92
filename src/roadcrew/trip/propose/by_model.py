"""The local expert designs the days. What cannot be kept goes back to it, and then code mends it."""

import asyncio
import datetime as dt
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

from roadcrew.aptitude import is_capable
from roadcrew.errors import InputError
from roadcrew.models import Model
from roadcrew.tables import Phrases
from roadcrew.trip.grounding import is_boilerplate
from roadcrew.trip.plan import Omission, Plan
from roadcrew.trip.prompts import Calls, ask
from roadcrew.trip.propose.answer import Proposal, ProposedJourney
from roadcrew.trip.propose.by_code import Bans, sketchers
from roadcrew.trip.propose.faults import failings, faults_of, is_clearly_worse
from roadcrew.trip.propose.places import bed, known, terminal, with_located
from roadcrew.trip.propose.planning import checked, planned, problems_in, repaired
from roadcrew.trip.propose.prompting import Prompter
from roadcrew.trip.propose.proposal import (
    HOTEL,
    STATION,
    Adoption,
    adopted,
    minutes_of,
)
from roadcrew.trip.propose.timetable import solver_for
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.schedule import Solver
from roadcrew.trip.schedule.sketch import AdvisedJourney, Sketch
from roadcrew.trip.schedule.solver import StayLayout
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas
from roadcrew.world.clock import DAY
from roadcrew.world.geo import distance_km
from roadcrew.world.money import Money
from roadcrew.world.place import City

MOST_DAYS = 14  # a longer trip's sketch would cost more tokens than the whole plan may
MOST_SENT_BACK = 2
MOST_LOOKED_UP = 4
NEAR_KM = 2
LATEST_ONWARD, DEAREST_FARE = 13 * 60, 1e9
MOST_REVIEWED = 5  # days: a longer trip goes back once, and only for its faults, to save tokens


async def designed(
    plan: Plan, shortlists: Sequence[Shortlist], atlas: Atlas, model: Model | None, calls: Calls
) -> Plan:
    """`plan` with checked days: the local expert's, unless code's are clearly better."""
    if not is_capable(model) or len(plan.request.dates) > MOST_DAYS:
        return _by(await planned(plan, shortlists, atlas), "code")
    solver = await solver_for(plan.request, shortlists, atlas)
    free = Solver(
        solver.request, list(map(_left_to_the_expert, solver.shortlists)), solver.weather, solver.rates
    )
    prompter = await asyncio.to_thread(lambda: Prompter(free, list(sketchers(free))))
    agent = prompter.say.agent("expert", model)
    proposal = await ask("sketch", agent, prompter.sketch(), Proposal, model)
    if proposal is None or not any(day.stops for day in proposal.days):
        return _by(await planned(plan, shortlists, atlas), "fallback")

    plan, looked_up = _by(plan, "agent"), set[str]()
    is_short = len(plan.request.dates) <= MOST_REVIEWED
    most_sent_back = MOST_SENT_BACK if is_short else 1
    for sent_back in range(most_sent_back + 1):
        shortlists = [
            await _with_found(proposal, layout, solver, atlas, looked_up) for layout in solver.layout()
        ]
        solver = Solver(solver.request, shortlists, solver.weather, solver.rates)
        own = _as_proposed(proposal, solver)
        adoption = await asyncio.to_thread(adopted, proposal, own)
        theirs = await checked(_with_vetoes(plan, adoption, own), own, adoption.sketch, atlas)
        faults = faults_of(adoption, theirs, prompter)
        is_reviewed = sent_back == 0 and is_short
        if not (faults or is_reviewed) or sent_back == most_sent_back or not calls.take():
            break
        prompt = Prompter(own, adoption.sketchers).again(proposal, theirs, faults, is_reviewed)
        answer = await ask("sketch", agent, prompt, Proposal, model)
        if answer is None or proposal.mended(answer) == proposal:
            break
        proposal = proposal.mended(answer)

    if failings(theirs) != (0, 0):
        theirs = await _mended_by_code(theirs, proposal, own, solver, atlas)
    warnings = tuple(_invented(adoption, Words(plan.request.language)))
    is_poor = await asyncio.to_thread(is_clearly_worse, adoption.sketch, solver)
    if is_poor or failings(theirs) != (0, 0):
        ours = await planned(_by(plan, "fallback"), solver.shortlists, atlas)
        if is_poor or failings(ours) < failings(theirs):
            return ours.but(warnings=(*ours.warnings, *warnings))
    return theirs.but(warnings=(*theirs.warnings, *warnings))


def _by(plan: Plan, author: str) -> Plan:
    return plan.but(answered_by={**plan.answered_by, "schedule": author})


async def _with_found(
    proposal: Proposal, layout: StayLayout, solver: Solver, atlas: Atlas, looked_up: set[str]
) -> Shortlist:
    """The shortlist, with the proposal's sights that a source finds only by name."""
    one, words = layout.shortlist, Words(solver.request.language)
    numbers = {(frame.date - solver.request.start).days + 1 for frame in layout.frames}
    for stop in (stop for day in proposal.days if day.day in numbers for stop in day.stops):
        is_new = not (
            stop.meal or stop.place in (HOTEL, STATION, *looked_up) or known(stop, "sight", one, words)
        )
        if is_new and len(looked_up) < MOST_LOOKED_UP:
            looked_up.add(stop.place)
            if (place := await atlas.find(stop.place, one.city)) and place.kind == "sight":
                places = (*one.survey.places, place.but(names={**place.names, "asked": stop.place}))
                one = replace(one, survey=one.survey.but(places=places))
    return one


def _left_to_the_expert(shortlist: Shortlist) -> Shortlist:
    """The shortlist without code's own picks for wishes that name only a kind, or its own limits."""
    sights = (replace(p, asked=tuple(wish for wish in p.asked if wish.place)) for p in shortlist.sights)
    return replace(
        shortlist, sights=tuple(sights), limits=tuple(one for one in shortlist.limits if one.is_wished)
    )


def _as_proposed(proposal: Proposal, solver: Solver) -> Solver:
    """A solver that uses the proposal's hotels and journeys."""
    request, shortlists = solver.request, []
    for layout in solver.layout():
        one = with_located(_left_to_the_expert(layout.shortlist), proposal.located, request)
        chosen = bed(proposal.stay, request, one, layout.spending.night_cap)
        is_as_wished = chosen and (not one.stay_near or distance_km(chosen, one.stay_near) <= NEAR_KM)
        shortlists.append(replace(one, booked_hotel=one.booked_hotel or chosen) if is_as_wished else one)
    cities = [request.origin, *(one.city for one in shortlists)]
    travel = {
        one.number: _advised(one, city, is_onward=0 < one.number < len(shortlists))
        for one in proposal.journeys
        if 0 <= one.number < len(cities) and (city := cities[one.number])
    }
    chosen_way = Solver(request, shortlists, solver.weather, solver.rates, travel)
    try:
        chosen_way.layout()
    except InputError:  # That journey leaves no time there.
        return Solver(request, shortlists, solver.weather, solver.rates)
    return chosen_way


def _advised(told: ProposedJourney, origin: City, is_onward: bool) -> AdvisedJourney:
    """The expert's journey, without an implausible fare or an onward departure after LATEST_ONWARD."""
    departs = minutes_of(told.leaves)
    return AdvisedJourney(
        None if told.by == "slow train" else told.by,
        departs if departs and departs <= (LATEST_ONWARD if is_onward else DAY - 1) else None,
        told.minutes,
        Money.of(told.fare, origin.currency) if told.fare and 0 < told.fare < DEAREST_FARE else None,
        terminal(told.start),
        terminal(told.end),
    )


async def _mended_by_code(plan: Plan, proposal: Proposal, own: Solver, plain: Solver, atlas: Atlas) -> Plan:
    """Code times the days that fail. If need be it chooses the bed too, and then times every day."""
    failing = {finding.date for finding in plan.verdict.problems if finding.date} if plan.verdict else set()
    best, blank = plan, plan.but(title="", summary="")
    is_too_dear = any(unmet.wish == "budget" for unmet in plan.unmet)
    last = plain if is_too_dear or problems_in(plan) else own  # the days were made to suit the expert's hotel
    for solver, untimed in ((own, failing), (last, failing), (last, plan.request.dates)):
        if failings(best) != (0, 0) and (untimed or solver is plain):
            sketch = partial(_sketch, proposal, solver, untimed)
            best = min(best, await repaired(blank, solver, sketch, atlas), key=failings)
    return best


def _sketch(proposal: Proposal, solver: Solver, untimed: Collection[dt.date], bans: Bans) -> Sketch:
    return adopted(proposal, solver, {*untimed, *(date for date, _ in bans)}, bans).sketch


def _with_vetoes(plan: Plan, adoption: Adoption, solver: Solver) -> Plan:
    words, vetoes = Words(plan.request.language), adoption.sketch.vetoes
    places = (pick.place for one in solver.shortlists for pick in one.sights if pick.place.key in vetoes)
    left_out = (
        Omission(key=p.key, name=words.short_name(p), cause="vetoed", reason=vetoes[p.key]) for p in places
    )
    return plan.but(left_out=tuple(left_out))


def _invented(adoption: Adoption, words: Words) -> Iterator[str]:
    say = Phrases("roadcrew.trip.research.expert", "phrases", words.language)
    names = dict.fromkeys(name for names in adoption.unknown.values() for name in names)
    if quoted := [say("quoted", name=name) for name in names if not is_boilerplate(name)][:MOST_LOOKED_UP]:
        yield say("not_found", names=words.listing(quoted))
