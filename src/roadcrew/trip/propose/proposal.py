"""The local expert's answer, and its reading: a name counts only if the notes or a source has the place."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from pydantic import BaseModel

from roadcrew.trip.present.grounding import is_boilerplate, is_in
from roadcrew.trip.propose.by_code import Bans, is_allowed, sketch_of, sketchers
from roadcrew.trip.propose.sketcher import WORTH_ROOM, Sketcher
from roadcrew.trip.research.cravings import Craving, dish_craving, is_a_dish
from roadcrew.trip.research.shortlist import Pick, Shortlist
from roadcrew.trip.schedule import Solver
from roadcrew.trip.schedule.sketch import Misfit, Sketch, SketchStop
from roadcrew.trip.words import Words
from roadcrew.world.categories import implied
from roadcrew.world.names import find_named, name_key
from roadcrew.world.notes import Course, DayPart, Spot
from roadcrew.world.place import Place

MOST_STOPS = 10  # of a day's answer; the rest is not looked at
LONGEST_NAME, LONGEST_TITLE, LONGEST_REASON = 80, 60, 160
FIGURE = re.compile(r"\d:\d|[¥$€£]|\d ?(元|km|公里|yuan)")  # a time, a price or a distance
ROOM_FOR_ITS_CHOICES = 1.2  # times the party's stamina: it has read their own words


class ProposedStop(BaseModel, defer_build=True):
    place: str
    when: DayPart | None = None
    minutes: int | None = None


class ProposedMeal(BaseModel, defer_build=True):
    course: Course
    place: str = ""
    dish: str = ""


class ProposedDay(BaseModel, defer_build=True):
    day: int
    title: str = ""
    stops: list[ProposedStop]
    meals: list[ProposedMeal] = []


class Veto(BaseModel, defer_build=True):
    place: str
    why: str


class MendedDays(BaseModel, defer_build=True):
    days: list[ProposedDay]


class Proposal(MendedDays):
    stay: list[str] = []
    skip: list[Veto] = []

    def mended(self, answer: MendedDays, numbers: Sequence[int]) -> "Proposal":
        new = {day.day: day for day in answer.days if day.day in numbers}
        days = {day.day: day for day in self.days}
        for number, day in new.items():
            days[number] = day.model_copy(update={"meals": day.meals or days.get(number, day).meals})
        return self.model_copy(update={"days": list(days.values())})


@dataclass
class Adoption:
    """A proposal as a sketch, with what could not be kept of it."""

    sketch: Sketch
    sketchers: list[Sketcher]
    misfits: list[Misfit] = field(default_factory=list)
    unknown: dict[dt.date, list[str]] = field(default_factory=dict)


def sight_named(name: str, shortlist: Shortlist, words: Words) -> Place | None:
    name = name.strip(" *")[:LONGEST_NAME]
    listed = next((pick.place for pick in shortlist.sights if words.short_name(pick.place) == name), None)
    return listed or find_named(name, (place for place in shortlist.survey.places if place.kind == "sight"))


def adopted(proposal: Proposal, solver: Solver, bans: Bans = ()) -> Adoption:
    """Code then adds what was asked for, any essential that still has room, and more to a thin day."""
    request, words = solver.request, Words(solver.request.language)
    by_date = {
        request.start + dt.timedelta(d.day - 1): d for d in proposal.days if 0 < d.day <= len(request.dates)
    }
    done, misfits, meals = list(sketchers(solver, bans)), list[Misfit](), list[Craving]()
    unknown: defaultdict[dt.date, list[str]] = defaultdict(list)
    vetoes: dict[str, str] = {}
    for sketcher in done:
        for agenda in (agenda for agenda in sketcher.agendas if agenda.frame.date in by_date):
            date, stops = agenda.frame.date, list[SketchStop]()
            for proposed in by_date[date].stops[:MOST_STOPS]:
                if (place := sight_named(proposed.place, sketcher.shortlist, words)) is None:
                    unknown[date].append(proposed.place[:LONGEST_NAME])
                elif stop := _stop(proposed, place, sketcher, stops, solver):
                    stops.append(stop)
                else:
                    misfits.append(Misfit(date, place, "unwanted"))
            agenda.rhythm = agenda.rhythm._replace(
                stamina=round(ROOM_FOR_ITS_CHOICES * agenda.rhythm.stamina)
            )
            misfits += sketcher.adopt(agenda, stops)
            if len(agenda.stops) == len(by_date[date].stops):
                agenda.title = _printable(by_date[date].title, LONGEST_TITLE, words)
            meals += _meals(by_date[date].meals, date, sketcher.shortlist, solver)
        skipped = (
            (sight_named(veto.place, sketcher.shortlist, words), veto.why) for veto in proposal.skip[:20]
        )
        vetoed = [(place, _printable(why, LONGEST_REASON, words)) for place, why in skipped if place]
        vetoes |= {place.key: why for place, why in vetoed if why}
        sketcher.vetoed = {name_key(place.name) for place, why in vetoed if why}
        _complete(sketcher, by_date)
    beds = {one.shortlist.city.id: bed for one in done if (bed := _bed(proposal.stay, one.shortlist, words))}
    return Adoption(
        replace(sketch_of(done), meals=tuple(meals), beds=beds, vetoes=vetoes), done, misfits, unknown
    )


def _complete(sketcher: Sketcher, proposed: dict[dt.date, ProposedDay]) -> None:
    titled = {agenda: set(agenda.stops) for agenda in sketcher.agendas}
    sketcher.fill([agenda for agenda in sketcher.agendas if agenda.frame.date not in proposed])
    for stop in sketcher.left():
        if stop.place.note and stop.place.note.rank == 1:
            sketcher.add(stop, sketcher.agendas, may_oust=False, least_gain=stop.pick.worth / 2)
    for agenda, stops in titled.items():
        if agenda.is_thin:
            sketcher.add_singles([agenda], may_oust=False)
        if not stops <= set(agenda.stops):
            agenda.title = ""


def _stop(
    proposed: ProposedStop, place: Place, sketcher: Sketcher, today: Sequence[SketchStop], solver: Solver
) -> SketchStop | None:
    own = [stop for stop in sketcher.stops if stop.place is place]
    if not own:
        is_out_of_season = any(pick.place is place for pick in sketcher.shortlist.sights)
        if is_out_of_season or not is_allowed(place, solver.request):
            return None
        own = [SketchStop(Pick(place, WORTH_ROOM))]
    used = {stop.name for stops in (today, *(agenda.stops for agenda in sketcher.agendas)) for stop in stops}
    unused = [stop for stop in own if stop.name not in used] or own
    stop = next((one for one in unused if one.wish and one.wish.part == proposed.when), unused[0])
    is_settled = place.note and place.note.when in ("night", "all_day")
    minutes = proposed.minutes if proposed.minutes and proposed.minutes > 0 and not is_settled else None
    pick = replace(stop.pick, worth=max(WORTH_ROOM, stop.pick.worth))
    return replace(stop, pick=pick, part=None if is_settled else proposed.when, minutes=minutes)


def _meals(
    proposed: Sequence[ProposedMeal], date: dt.date, shortlist: Shortlist, solver: Solver
) -> Iterator[Craving]:
    """The traveller's own wish for a meal comes first, and so do their diet and their dislikes."""
    request, notes = solver.request, shortlist.survey.notes
    taken = {craving.course for craving in shortlist.cravings if craving.date == date}
    for meal in {meal.course: meal for meal in proposed if meal.course not in taken}.values():
        craving = Craving(course=meal.course, date=date)
        if meal.dish and is_a_dish(meal.dish[:LONGEST_NAME], notes):
            dish = dish_craving(meal.dish, notes, request, craving)
            kinds = implied((dish.category,))
            is_refused = any(
                most == 0 and set(one.spellings) & set(dish.spellings) for one, most in shortlist.food_limits
            )
            if kinds.issuperset(request.diets) and kinds.isdisjoint(request.avoid) and not is_refused:
                craving = dish
        eateries = (*shortlist.treats, *shortlist.restaurants)
        if place := find_named(meal.place[:LONGEST_NAME], eateries) if meal.place else None:
            is_served = (place.food_note and not place.food_note.restaurant) or craving.dish in place.dishes
            yield replace(craving, place=place, dish=craving.dish if is_served else "")
        elif craving.dish:
            yield craving


def _bed(names: Sequence[str], shortlist: Shortlist, words: Words) -> Place | Spot | None:
    areas = shortlist.survey.notes.stay if shortlist.survey.notes else ()
    for name in (name[:LONGEST_NAME] for name in names[:10]):
        key, keys = name_key(name), ((one, name_key(one.text(words.language))) for one in areas)
        area = next((one for one, its in keys if len(key) > 1 and (its in key or key in its)), None)
        if bed := area or find_named(name, shortlist.hotels[:50]):
            return bed
    return None


def _printable(text: str, longest: int, words: Words) -> str:
    """A model's words are shown only if they are short, in the reader's language, and free of figures."""
    text = " ".join(text.split())
    is_plain = (
        len(text) <= longest and not is_boilerplate(text) and "http" not in text and not FIGURE.search(text)
    )
    return text if is_plain and is_in(text, words.language, loosely=True) else ""
