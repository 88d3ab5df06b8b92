"""Judges a plan against its brief, wish by wish, from the timetable alone."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from roadcrew.tables import Phrases
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.brief.labels import label_of
from roadcrew.trip.brief.request import flattened
from roadcrew.trip.check import judging_costs
from roadcrew.trip.check.judging_bookings import judge_journey, judge_stay
from roadcrew.trip.plan import Day, Item, ItemKind, JudgedWish, Plan
from roadcrew.world.categories import local_cuisines, serves
from roadcrew.world.lexicon import fold
from roadcrew.world.names import display_name, find_named, name_key
from roadcrew.world.place import Place

Status = Literal["met", "unmet", "unverified"]
Judgement = tuple[Status, str]

ON_TIME = 30  # minutes either way
# The earliest and the latest start of a visit, in hours. One at dusk or night may begin before and stay.
PARTS = {"dawn": (4, 8), "opening": (5, 10.5), "morning": (5, 12), "afternoon": (12, 18)}
STAYS_UNTIL = {"dusk": 17, "night": 19}
WHOLE_DAY = 6 * 60
TRANSIT_SHARE = 0.7  # of the rides; a taxi with the bags does not break the wish


@dataclass(frozen=True)
class Planned:
    day: Day
    item: Item

    @property
    def minutes(self) -> tuple[int, int]:
        return self.item.start.minutes, self.item.end.minutes


def judged_wishes(plan: Plan) -> tuple[JudgedWish, ...]:
    judge, language = WishJudge(plan), plan.brief.language
    judged = []
    for wish in plan.brief.wishes:
        status, reason = judge(wish)
        label = label_of(wish, language)
        judged.append(
            JudgedWish(
                id=wish.id,
                quote=wish.quote or label,
                label=label,
                must=wish.must,
                status=status,
                reason=reason,
            )
        )
    return tuple(judged)


class WishJudge:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._language = plan, plan.brief.language
        self._say = Phrases("roadcrew.trip.check", "judgements", self._language)

    def __call__(self, wish: w.AnyWish) -> Judgement:
        """Where the planner declared why it could not, its reason is given."""
        status, reason = self._judge(wish)
        declared = self._declared(wish)
        if declared and (status != "met" or isinstance(wish, w.PaceWish | w.RoomWish | w.DietWish)):
            return declared
        return status, reason

    def _judge(self, wish: w.AnyWish) -> Judgement:
        match wish:
            case w.VisitWish():
                return self._visit(wish)
            case w.InterestWish():
                if (stops := self._matching(wish, "sight", "meal")) or not self._plan.is_designed:
                    return self._present(stops)
            case w.EatWish():
                return self._eat(wish)
            case w.AvoidWish():
                return self._avoid(wish)
            case w.DietWish():
                return self._every(self._items(wish, "meal"), wish.category)
            case w.Appointment() | w.FreeHours():
                return self._hours(wish)
            case w.BookedJourney():
                return self._worded(*judge_journey(self._plan, wish))
            case w.BookedStay():
                return self._worded(*judge_stay(self._plan, wish))
            case w.Cap():
                status, key, fields = judging_costs.judge(self._plan, wish)
                return status, self._say(key, **fields)
            case w.TransportWish():
                return self._transport(wish)
            case w.RoomWish():
                return self._room(wish)
            case w.TimeWish():
                return self._time(wish)
            case w.PaceWish() | w.StyleWish() | w.DestinationWish():
                return "met", self._say("planned_so")
        if stops := [one for one in self._items(wish) if one.item.wish == wish.id]:
            return "unverified", self._say("meant_for_it", stops=self._where(stops))
        return "unverified", self._say("heeded" if self._plan.is_designed else "cannot_tell")

    def _declared(self, wish: w.AnyWish) -> Judgement | None:
        keys = {wish.id, *(flattened(wish) or ())}
        for unmet in self._plan.unmet:
            if unmet.wish in keys:
                return "unverified" if unmet.unverified else "unmet", f"{unmet.reason} {unmet.remedy}".strip()
        return None

    def _date(self, wish: w.AnyWish) -> dt.date | None:
        return wish.falls_on(self._plan.request.start) if isinstance(wish, w.DatedWish) else None

    def _items(self, wish: w.AnyWish, *kinds: ItemKind) -> list[Planned]:
        date = self._date(wish)
        return [Planned(day, item) for day, item in self._plan.walk(*kinds) if date in (None, day.date)]

    def _matching(self, wish: w.AnyWish, *kinds: ItemKind, any_day: bool = False) -> list[Planned]:
        stops = [Planned(*pair) for pair in self._plan.walk(*kinds)] if any_day else self._items(wish, *kinds)
        names = [name for name in (getattr(wish, "place", ""), getattr(wish, "dish", "")) if name]
        kind = "" if names else getattr(wish, "category", "")

        def matches(stop: Planned) -> bool:
            place = stop.item.place
            if stop.item.wish == wish.id or place is None:
                return stop.item.wish == wish.id
            kinds = (*local_cuisines(stop.day.city), kind) if kind == "local" else (kind,) * bool(kind)
            return any(serves(place, one) for one in kinds) or any(_answers_to(place, name) for name in names)

        return list(filter(matches, stops))

    def _present(self, stops: Sequence[Planned]) -> Judgement:
        return ("met", self._where(stops)) if stops else ("unmet", self._say("absent"))

    def _where(self, stops: Sequence[Planned]) -> str:
        def line(stop: Planned) -> str:
            item, number = stop.item, self._plan.days.index(stop.day) + 1
            name = item.title or (display_name(item.place, self._language) if item.place else "")
            return self._say("stop", day=number, time=item.start, name=name).strip()

        return self._say("separator").join(map(line, stops[:2]))

    def _visit(self, wish: w.VisitWish) -> Judgement:
        visits = self._matching(wish, "sight", "meal", "fixed", any_day=True)
        whole = {item.id: item for day in self._plan.days for item in day.visits}  # with any meal inside
        sights = [Planned(one.day, whole[one.item.id]) for one in visits if one.item.id in whole]
        visits = [*sights, *(one for one in visits if one.item.kind == "fixed")] or visits
        if len(visits) <= wish.again:
            return "unmet", self._say("only_once" if visits else "absent")
        fitting = [
            one for one in visits if self._date(wish) in (None, one.day.date) and _is_timely(one, wish)
        ]
        if wish.before and (later := self._matching(w.VisitWish(place=wish.before), "sight")):
            fitting = [
                one for one in fitting if (one.day.date, one.minutes) < (later[0].day.date, later[0].minutes)
            ]
        return (
            self._present(fitting) if fitting else ("unmet", self._say("instead", stops=self._where(visits)))
        )

    def _eat(self, wish: w.EatWish) -> Judgement:
        meals = self._matching(wish, "meal", "sight")
        return self._present([one for one in meals if wish.meal in (None, one.item.meal)])

    def _avoid(self, wish: w.AvoidWish) -> Judgement:
        found = self._matching(wish, "sight", "meal", "hotel")
        if wish.place and not any(_is_called(one.item.place, wish.place) for one in found):
            found = [one for one in found if one.item.kind == "sight"]  # a hotel may be named after a lake
        asked_for = {
            one.item.id
            for v in self._plan.brief.of(w.VisitWish)
            for one in self._matching(v, "sight")
            if v.place
        }
        found = [one for one in found if wish.place or wish.at_most or one.item.id not in asked_for]
        if len(found) > wish.at_most:
            return "unmet", self._say("still_in", stops=self._where(found))
        return (
            ("unverified", self._say("tell_the_kitchen")) if wish.allergy else ("met", self._say("kept_out"))
        )

    def _every(self, stops: Sequence[Planned], kind: str) -> Judgement:
        places = [one.item.place for one in stops if one.item.place]
        if all(serves(place, kind) for place in places):
            return "met", self._say("all_suit")
        return "unverified", self._say("no_source_says")

    def _hours(self, wish: w.Appointment | w.FreeHours) -> Judgement:
        start, end, date = wish.start.minutes, wish.end.minutes, self._date(wish)
        if date and date not in self._plan.request.dates:
            return "unmet", self._say("outside_the_dates")
        during = [one for one in self._items(wish) if one.minutes[0] < end and one.minutes[1] > start]
        if isinstance(wish, w.FreeHours):
            barred = ("sight", "meal", "transfer") if wish.at_hotel else ("sight",)
            on_the_road = {day.date for day, _ in self._plan.walk("journey") if date is None}
            clashes = [
                one
                for one in during
                if one.item.kind in (("sight",) if one.day.date in on_the_road else barred)
            ]
            return (
                ("unmet", self._say("clash", stops=self._where(clashes)))
                if clashes
                else ("met", self._say("kept_free"))
            )
        kept = [one for one in during if one.item.wish == wish.id and one.minutes[0] == start]
        clashes = [one for one in during if one not in kept and one.item.kind != "hotel"]
        return ("unmet", self._say("clash", stops=self._where(clashes))) if clashes else self._present(kept)

    def _worded(self, status: Status, key: str, fields: dict[str, object]) -> Judgement:
        return status, self._say(key, **fields)

    def _transport(self, wish: w.TransportWish) -> Judgement:
        legs = [
            item.leg for _, item in self._plan.walk("transfer" if wish.in_town else "journey") if item.leg
        ]
        rides = [leg for leg in legs if leg.mode != "walk" or (wish.mode == "walk" and leg.minutes > 15)]
        rides = [leg for leg in rides if wish.avoid or wish.in_town or not self._plan.is_unmeant(leg)]
        count = sum(leg.mode == wish.mode for leg in rides)
        if not (rides or wish.in_town or wish.avoid):
            return "unverified", self._say("no_journey")
        is_met = count == 0 if wish.avoid else count >= len(rides) * (TRANSIT_SHARE if wish.in_town else 1)
        return "met" if is_met else "unmet", self._say(
            "long_walks" if wish.mode == "walk" else "rides", count=count, all=len(rides)
        )

    def _room(self, wish: w.RoomWish) -> Judgement:
        beds = self._items(wish, "hotel")
        if wish.bed:
            return "unverified", self._say("ask_when_booking")
        return (
            self._every(beds, wish.category)
            if wish.category
            else self._present(beds[:1])
            if beds
            else ("met", self._say("no_night"))
        )

    def _time(self, wish: w.TimeWish) -> Judgement:
        outings = ("sight", "meal", "transfer")
        first, last = self._plan.days[0], self._plan.days[-1]
        if wish.moment == "not_before":
            wrong = [one for one in self._items(wish, "sight") if one.item.start < wish.at]
        elif wish.moment == "arrival":
            wrong = [
                Planned(first, one) for one in first.items if one.kind in outings[:2] and one.start < wish.at
            ]
        else:
            kinds = outings if wish.moment == "departure" else (*outings, "journey")
            wrong = [Planned(last, one) for one in last.items if one.kind in kinds and one.end > wish.at]
        return (
            ("unmet", self._say("clash", stops=self._where(wrong)))
            if wrong
            else ("met", self._say("planned_so"))
        )


def _answers_to(place: Place, name: str) -> bool:
    return bool(find_named(name, [place])) or any(
        fold(name) in fold(one) for one in (place.name, *place.dishes)
    )


def _is_called(place: Place | None, name: str) -> bool:
    names = map(name_key, (place.name, *place.names.values())) if place else ()
    return any(one.startswith(name_key(name)) for one in names)


def _is_timely(stop: Planned, wish: w.VisitWish) -> bool:
    start, end = stop.minutes
    if wish.at and abs(start - wish.at.minutes) > ON_TIME:
        return False
    if wish.minutes and abs(end - start - wish.minutes) > ON_TIME:
        return False
    if wish.part in PARTS:
        earliest, latest = PARTS[wish.part]
        return 60 * earliest <= start <= 60 * latest
    if wish.part in STAYS_UNTIL:
        return end >= 60 * STAYS_UNTIL[wish.part]
    is_a_day_trip = stop.item.place is not None and stop.item.place.ride is not None
    return wish.part is None or is_a_day_trip or end - start >= WHOLE_DAY
