"""The local expert designs the days. What cannot be kept goes back to it, and then code mends it."""

import asyncio
import datetime as dt
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from roadcrew.aptitude import is_capable
from roadcrew.models import Model
from roadcrew.tables import Phrases
from roadcrew.trip.briefing import Calls, ask
from roadcrew.trip.plan import Omission, Plan
from roadcrew.trip.present.grounding import is_boilerplate
from roadcrew.trip.propose.by_code import sketch_by_code, sketchers
from roadcrew.trip.propose.planning import checked, planned, problems_in, repaired
from roadcrew.trip.propose.prompting import Prompter
from roadcrew.trip.propose.proposal import Adoption, MendedDays, Proposal, adopted, sight_named
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.schedule import Solver
from roadcrew.trip.schedule.sketch import Sketch
from roadcrew.trip.schedule.timetable import solver_for
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas
from roadcrew.world.categories import visit_minutes
from roadcrew.world.geo import distance_km

MOST_DAYS = 14  # a longer trip's sketch would cost more tokens than the whole plan may
MOST_SENT_BACK = 2
MOST_LOOKED_UP = 4
SMALL_LOSS = 60  # minutes: a short stop that does not fit is not worth another call
# Beside code's sketch:
LEAST_WORTH, LEAST_FULL = 0.65, 0.5
MOST_KM, KM_A_DAY = 1.6, 8  # times as far, and so much more
LEADING_A_DAY = 3


async def designed(
    plan: Plan, shortlists: Sequence[Shortlist], atlas: Atlas, model: Model | None, calls: Calls
) -> Plan:
    """`plan` with checked days: the local expert's, unless code's are clearly better."""
    if not is_capable(model) or len(plan.request.dates) > MOST_DAYS:
        return _by(await planned(plan, shortlists, atlas), "code")
    solver = await solver_for(plan.request, shortlists, atlas)
    prompter = await asyncio.to_thread(lambda: Prompter(solver.request, list(sketchers(solver))))
    agent = prompter.say.agent("expert", model)
    proposal = await ask("sketch", agent, prompter.sketch(), Proposal, model)
    if proposal is None or not any(day.stops for day in proposal.days):
        return _by(await planned(plan, shortlists, atlas), "fallback")

    plan, looked_up = _by(plan, "agent"), set[str]()
    for sent_back in range(MOST_SENT_BACK + 1):
        solver = await _with_new_places(proposal, solver, atlas, looked_up)
        adoption = await asyncio.to_thread(adopted, proposal, solver)
        theirs = await checked(_with_vetoes(plan, adoption, solver), solver, adoption.sketch, atlas)
        faults = _faults(proposal, adoption, theirs, prompter)
        if not faults or sent_back == MOST_SENT_BACK or not calls.take():
            break
        answer = await ask(
            "sketch", agent, Prompter(solver.request, adoption.sketchers).again(faults), MendedDays, model
        )
        mended = proposal.mended(answer, [_number(date, plan) for date in faults]) if answer else proposal
        if mended == proposal:
            break
        proposal = mended

    if problems_in(theirs):
        final = proposal
        theirs = await repaired(
            theirs.but(title="", summary=""), solver, lambda bans: adopted(final, solver, bans).sketch, atlas
        )
    warnings = tuple(_invented(adoption, Words(plan.request.language)))
    is_poor = _is_clearly_worse(adoption.sketch, await asyncio.to_thread(sketch_by_code, solver), solver)
    if is_poor or _failings(theirs) != (0, 0):
        ours = await planned(_by(plan, "fallback"), solver.shortlists, atlas)
        if is_poor or _failings(ours) < _failings(theirs):
            return ours.but(warnings=(*ours.warnings, *warnings))
    return theirs.but(warnings=(*theirs.warnings, *warnings))


def _by(plan: Plan, author: str) -> Plan:
    return plan.but(answered_by={**plan.answered_by, "schedule": author})


def _number(date: dt.date, plan: Plan) -> int:
    return (date - plan.request.start).days + 1


async def _with_new_places(proposal: Proposal, solver: Solver, atlas: Atlas, looked_up: set[str]) -> Solver:
    """With the sights that the proposal names and that a source finds only by name."""
    request, words, shortlists = solver.request, Words(solver.request.language), []
    for layout in solver.layout():
        one, numbers = layout.shortlist, {(frame.date - request.start).days + 1 for frame in layout.frames}
        for name in (stop.place for day in proposal.days if day.day in numbers for stop in day.stops):
            if (
                len(looked_up) < MOST_LOOKED_UP
                and name not in looked_up
                and not sight_named(name, one, words)
            ):
                looked_up.add(name)
                if (place := await atlas.find(name, one.city)) and place.kind == "sight":
                    known = (*one.survey.places, place.but(names={**place.names, "asked": name}))
                    one = replace(one, survey=one.survey.but(places=known))
        shortlists.append(one)
    is_same = all(new is old for new, old in zip(shortlists, solver.shortlists, strict=True))
    return solver if is_same else Solver(request, shortlists, solver.weather, solver.rates)


def _with_vetoes(plan: Plan, adoption: Adoption, solver: Solver) -> Plan:
    words, vetoes = Words(plan.request.language), adoption.sketch.vetoes
    places = (pick.place for one in solver.shortlists for pick in one.sights if pick.place.key in vetoes)
    left_out = (
        Omission(key=p.key, name=words.short_name(p), cause="vetoed", reason=vetoes[p.key]) for p in places
    )
    return plan.but(left_out=tuple(left_out))


def _faults(
    proposal: Proposal, adoption: Adoption, plan: Plan, prompter: Prompter
) -> dict[dt.date, tuple[list[str], list[str]]]:
    """For each day that lost something of weight, or failed a check: its stops, and the reasons."""
    name, reasons = Words(plan.request.language).short_name, defaultdict[dt.date, list[str]](list)
    planned = {item.place.key for day in plan.days for item in day.visits if item.place}
    lost = [(one.date, one.place, one.reason) for one in adoption.misfits if one.reason != "twice"]
    lost += [
        (date, stop.place, "no_time") for date, day in adoption.sketch.days.items() for stop in day.stops
    ]
    for date, place, reason in lost:
        is_weighty = visit_minutes(place)[1] > SMALL_LOSS or (place.note and place.note.rank == 1)
        if place.key not in planned and is_weighty:
            reasons[date].append(prompter.say(reason, name=name(place)))
    for date, names in adoption.unknown.items():
        reasons[date] += [prompter.say("unknown", name=one) for one in names]
    for finding in plan.verdict.problems if plan.verdict else ():
        if finding.date:
            reasons[finding.date].append(finding.message)
    stops = {day.day: [stop.place for stop in day.stops] for day in proposal.days}
    return {date: (stops.get(_number(date, plan), []), said) for date, said in reasons.items()}


def _failings(plan: Plan) -> tuple[int, int]:
    return problems_in(plan), sum(wish.must and wish.status == "unmet" for wish in plan.wishes)


def _is_clearly_worse(theirs: Sketch, ours: Sketch, solver: Solver) -> bool:
    """Whether it is far emptier, has far more travel, or lacks far more of the leading sights.

    Where the traveller said something that code cannot weigh, fame is no measure.
    """
    request = solver.request
    is_personal = request.other_wishes or request.doubts or "hidden_gem" in request.interests
    picks = sorted((pick for one in solver.shortlists for pick in one.sights), key=lambda pick: -pick.worth)
    leading = {pick.place.key: pick.worth for pick in picks[: LEADING_A_DAY * len(ours.days)]}

    def measures(sketch: Sketch) -> tuple[float, float, float]:
        days = [[stop.place for stop in day.stops] for day in sketch.days.values()]
        minutes = sum(visit_minutes(place)[1] for day in days for place in day)
        km = sum(distance_km(a, b) for day in days for a, b in pairwise(day))
        return minutes, km, sum(leading.get(place.key, 0) for day in days for place in day)

    (minutes, km, worth), (our_minutes, our_km, our_worth) = measures(theirs), measures(ours)
    lacks_the_best = worth < LEAST_WORTH * our_worth and not is_personal
    return (
        lacks_the_best
        or minutes < LEAST_FULL * our_minutes
        or km > MOST_KM * our_km + KM_A_DAY * len(ours.days)
    )


def _invented(adoption: Adoption, words: Words) -> Iterator[str]:
    say = Phrases("roadcrew.trip.research.expert", "phrases", words.language)
    names = dict.fromkeys(name for names in adoption.unknown.values() for name in names)
    if quoted := [say("quoted", name=name) for name in names if not is_boilerplate(name)][:MOST_LOOKED_UP]:
        yield say("not_found", names=words.listing(quoted))
