"""The local expert designs the days. What cannot be kept goes back to it, and then code mends it."""

import asyncio
import datetime as dt
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from roadcrew.aptitude import is_capable
from roadcrew.errors import InputError
from roadcrew.models import Model
from roadcrew.tables import Phrases
from roadcrew.trip.brief.wishes import Cap
from roadcrew.trip.grounding import is_boilerplate
from roadcrew.trip.plan import Omission, Plan
from roadcrew.trip.prompts import Calls, ask
from roadcrew.trip.propose.answer import Proposal, ProposedJourney
from roadcrew.trip.propose.by_code import Bans, sketch_by_code, sketchers
from roadcrew.trip.propose.places import bed, known, terminal
from roadcrew.trip.propose.planning import checked, planned, problems_in, repaired
from roadcrew.trip.propose.prompting import Prompter, hours_of
from roadcrew.trip.propose.proposal import (
    CLAIMABLE,
    HOTEL,
    STATION,
    Adoption,
    adopted,
    is_personal,
    minutes_of,
)
from roadcrew.trip.propose.timetable import solver_for
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.schedule import Solver
from roadcrew.trip.schedule.sketch import AdvisedJourney, Sketch
from roadcrew.trip.schedule.solver import StayLayout
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas
from roadcrew.world.categories import visit_minutes
from roadcrew.world.clock import DAY
from roadcrew.world.geo import distance_km
from roadcrew.world.money import Money
from roadcrew.world.place import City, Place

MOST_DAYS = 14  # a longer trip's sketch would cost more tokens than the whole plan may
MOST_SENT_BACK = 2
MOST_LOOKED_UP = 4
NEAR_KM = 2
LATEST_ONWARD, DEAREST_FARE = 13 * 60, 1e9
MOST_REVIEWED = 5  # days: a longer trip goes back only for its faults, to save tokens
WELL_AFTER = 30  # minutes
LONG_SIT = 120  # minutes
SMALL_LOSS = 60  # minutes: a short stop that does not fit is not worth another call
# Beside code's sketch:
LEAST_WORTH, LEAST_FULL = 0.65, 0.4
MOST_KM, KM_A_DAY = 1.6, 8  # times as far, and so much more
LEADING_A_DAY = 3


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
    for sent_back in range(MOST_SENT_BACK + 1):
        shortlists = [
            await _with_found(proposal, layout, solver, atlas, looked_up) for layout in solver.layout()
        ]
        solver = Solver(solver.request, shortlists, solver.weather, solver.rates)
        own = _as_proposed(proposal, solver)
        adoption = await asyncio.to_thread(adopted, proposal, own)
        theirs = await checked(_with_vetoes(plan, adoption, own), own, adoption.sketch, atlas)
        faults = _faults(adoption, theirs, prompter)
        is_reviewed = sent_back == 0 and len(plan.request.dates) <= MOST_REVIEWED
        if not (faults or is_reviewed) or sent_back == MOST_SENT_BACK or not calls.take():
            break
        prompt = Prompter(own, adoption.sketchers).again(proposal, theirs, faults, is_reviewed)
        answer = await ask("sketch", agent, prompt, Proposal, model)
        if answer is None or proposal.mended(answer) == proposal:
            break
        proposal = proposal.mended(answer)

    if _failings(theirs) != (0, 0):
        theirs = await _mended_by_code(theirs, proposal, own, solver, atlas)
    warnings = tuple(_invented(adoption, Words(plan.request.language)))
    is_poor = await asyncio.to_thread(_is_clearly_worse, adoption.sketch, solver)
    if is_poor or _failings(theirs) != (0, 0):
        ours = await planned(_by(plan, "fallback"), solver.shortlists, atlas)
        if is_poor or _failings(ours) < _failings(theirs):
            return ours.but(warnings=(*ours.warnings, *warnings))
    return theirs.but(warnings=(*theirs.warnings, *warnings))


def _by(plan: Plan, author: str) -> Plan:
    return plan.but(answered_by={**plan.answered_by, "schedule": author})


async def _with_found(
    proposal: Proposal, layout: StayLayout, solver: Solver, atlas: Atlas, looked_up: set[str]
) -> Shortlist:
    """With the sights that the proposal names and that a source finds only by name."""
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
    """Without code's own choice of a sight for a wish that names only a kind, or its limits on kinds."""
    sights = (replace(p, asked=tuple(wish for wish in p.asked if wish.place)) for p in shortlist.sights)
    return replace(
        shortlist, sights=tuple(sights), limits=tuple(one for one in shortlist.limits if one.is_wished)
    )


def _as_proposed(proposal: Proposal, solver: Solver) -> Solver:
    """With the proposal's beds and its journey."""
    request, shortlists = solver.request, []
    for layout in solver.layout():
        one = _left_to_the_expert(layout.shortlist)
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
    """The day of moving on is the next city's, so that journey is made in the morning."""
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
    for solver, untimed in ((own, failing), (plain, failing), (plain, plan.request.dates)):
        if _failings(best) != (0, 0) and (untimed or solver is plain):
            sketch = partial(_sketch, proposal, solver, untimed)
            best = min(best, await repaired(blank, solver, sketch, atlas), key=_failings)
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


def _faults(adoption: Adoption, plan: Plan, prompter: Prompter) -> dict[dt.date | None, list[str]]:
    """What each day lost of weight, and the checks that it failed. Under None, those of the whole trip."""
    name, reasons = Words(plan.request.language).short_name, defaultdict[dt.date | None, list[str]](list)
    planned = {item.place.key for day in plan.days for item in day.visits if item.place}
    own_wishes = {wish.id for wish in plan.brief.wishes if isinstance(wish, CLAIMABLE | Cap)}
    cities = {day.date: day.city for day in plan.days}
    lost = [(one.date, one.place, one.reason) for one in adoption.misfits if one.reason != "twice"]
    lost += [
        (date, stop.place, "no_time") for date, day in adoption.sketch.days.items() for stop in day.stops
    ]
    for date, place, reason in lost:
        is_weighty = visit_minutes(place)[1] > SMALL_LOSS or (place.note and place.note.rank == 1)
        if place.key not in planned and is_weighty:
            hours = hours_of(place, date, cities[date]) or "any"
            reasons[date].append(prompter.say(reason, name=name(place), hours=hours))
    for date, names in adoption.unknown.items():
        reasons[date] += [prompter.say("unknown", name=one) for one in names]
    for place in (place for place in adoption.missing if place.key in planned):
        reasons[None].append(prompter.say("missing", name=name(place)))
    for date, place, start in _late(adoption.sketch, plan):
        reasons[date].append(prompter.say("late", name=name(place), start=start))
    for date, place, minutes in _hurried(adoption.sketch, plan):
        reasons[date].append(prompter.say("hurried", name=name(place), minutes=minutes))
    for wish in plan.wishes:
        if wish.must and wish.status == "unmet" and wish.id in own_wishes:
            reasons[None].append(f"{wish.id} {wish.label}: {wish.reason}")
    for finding in plan.verdict.problems if plan.verdict else ():
        reasons[finding.date].append(finding.message)
    return reasons


def _late(sketch: Sketch, plan: Plan) -> Iterator[tuple[dt.date, Place, str]]:
    """The first sight of each day that is reached well after the expert meant."""
    for day in (day for day in plan.days if day.date in sketch.days):
        meant = {stop.place.key: stop.start for stop in sketch.days[day.date].timed if stop.place}
        for item in day.visits:
            if item.place and item.start.minutes > meant.get(item.place.key, 2 * DAY) + WELL_AFTER:
                yield day.date, item.place, item.start
                break


def _hurried(sketch: Sketch, plan: Plan) -> Iterator[tuple[dt.date, Place, int]]:
    """The stops that the day's end cuts to under two thirds of what the expert meant."""
    for day in (day for day in plan.days if day.date in sketch.days):
        meant = {stop.place.key: stop.minutes for stop in sketch.days[day.date].timed if stop.place}
        for item in (*day.visits, *(item for item in day.items if item.kind == "meal")):
            minutes = item.end.minutes - item.start.minutes
            if item.place and 3 * minutes < 2 * min(meant.get(item.place.key, 0), LONG_SIT):
                yield day.date, item.place, minutes


def _failings(plan: Plan) -> tuple[int, int]:
    return problems_in(plan), sum(wish.must and wish.status == "unmet" for wish in plan.wishes)


def _is_clearly_worse(theirs: Sketch, solver: Solver) -> bool:
    """Whether it is far emptier than code's, has far more travel, or lacks far more of the leading sights.

    The last two are no measure for a traveller who said what they came for.
    """
    request, ours = solver.request, sketch_by_code(solver)
    picks = sorted((pick for one in solver.shortlists for pick in one.sights), key=lambda pick: -pick.worth)
    leading = {pick.place.key: pick.worth for pick in picks[: LEADING_A_DAY * len(ours.days)]}

    def measures(sketch: Sketch) -> tuple[float, float, float]:
        days = [[stop.place for stop in day.stops] for day in sketch.days.values()]
        minutes = sum(visit_minutes(place)[1] for day in days for place in day)
        minutes += sum(
            min(stop.minutes, LONG_SIT)
            for day in sketch.days.values()
            for stop in day.timed
            if stop.course in ("tea", "snack")
        )
        km = sum(distance_km(a, b) for day in days for a, b in pairwise(day))
        return minutes, km, sum(leading.get(place.key, 0) for day in days for place in day)

    (minutes, km, worth), (our_minutes, our_km, our_worth) = measures(theirs), measures(ours)
    lacks_the_best = worth < LEAST_WORTH * our_worth
    wanders = km > MOST_KM * our_km + KM_A_DAY * len(ours.days)
    return minutes < LEAST_FULL * our_minutes or ((lacks_the_best or wanders) and not is_personal(request))


def _invented(adoption: Adoption, words: Words) -> Iterator[str]:
    say = Phrases("roadcrew.trip.research.expert", "phrases", words.language)
    names = dict.fromkeys(name for names in adoption.unknown.values() for name in names)
    if quoted := [say("quoted", name=name) for name in names if not is_boilerplate(name)][:MOST_LOOKED_UP]:
        yield say("not_found", names=words.listing(quoted))
