"""Turns a model's form into a reading. Code checks the quotes, and does the sums and the dates."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter
from rapidfuzz.fuzz import partial_ratio

from roadcrew.trip.brief import MAX_DAYS, Change, Traveller, party
from roadcrew.trip.brief.edits import Edit
from roadcrew.trip.brief.wishes import AnyWish, DatedWish, OtherWish, TimeWish, Wish
from roadcrew.trip.understand.form import CommentForm, Form, LengthEntry, PartyEntry, Quoted, filled
from roadcrew.trip.understand.phrases import long_date, phrases
from roadcrew.trip.understand.reading import Question, Reading, Situation, Whereabouts
from roadcrew.trip.understand.rules.answers import date_in, money_in, numbers_in
from roadcrew.trip.understand.rules.party import wishes_for_a_need
from roadcrew.trip.understand.towns import Towns
from roadcrew.world.categories import all_categories, mentions
from roadcrew.world.clock import Clock
from roadcrew.world.lexicon import fold
from roadcrew.world.money import Money

NEARLY_EXACT = 90  # out of 100
LONGEST_QUESTION = 300
MOST_NUMBERS = 50
MOST_TRAVEL_DAYS = 2  # each way
USUAL_APPOINTMENT = 120  # minutes
LATEST_START = Clock("13:00")
MONEY_FIELDS = {"cap": "amount", "replace": "at_most"}
TIME_FIELDS = {"at", "around", "start", "end", "departs", "arrives", "check_in_by"}
NAMED_BY = ("place", "category", "dish", "near", "bed")  # a wish that has such fields needs one of them

Entry = TypeVar("Entry", bound=Quoted)


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def is_quoted(quote: str, text: str) -> bool:
    """Whether each piece between ellipses stands in the text, but for punctuation and a slip of the pen."""
    pieces = list(filter(None, map(letters, quote.replace("...", "…").split("…"))))
    whole = letters(text)
    return bool(pieces) and all(
        len(piece) <= len(whole) and partial_ratio(piece, whole) >= NEARLY_EXACT for piece in pieces
    )


@dataclass
class Verifier:
    """An entry whose quote is not in the text is dropped as invented. One with another fault is a doubt."""

    text: str
    situation: Situation
    towns: Towns
    doubts: list[str] = field(default_factory=list)

    def reading(self, form: Form) -> Reading:
        change = self._route(form)
        change = self._with_dates(change, form)
        if people := self._quoted(form.party):
            change = change.but(
                travellers=_travellers(people, self.situation.brief.travellers),
                rooms=max(people.rooms, 0) or None,
            )
        change = change.but(add=(*_for_needs(people, self.situation), *self._wishes(form, change)))
        if (length := self._quoted(form.length)) and not self.situation.plan:
            change = self._with_travel_days(change, length)
        reading = self._about_plan(form, change) if isinstance(form, CommentForm) else Reading(change=change)
        doubts = (*(words for words in form.doubts if is_quoted(words, self.text)), *self.doubts)
        question = " ".join(form.question.split())[:LONGEST_QUESTION]
        return reading.but(
            change=reading.change.but(doubts=tuple(dict.fromkeys(doubts))),
            question=Question(text=question) if question else None,
            read_by="agent",
        )

    def _quoted(self, entry: Entry | None) -> Entry | None:
        is_filled = entry and filled(entry).keys() > {"quote"}
        return entry if entry and is_filled and is_quoted(entry.quote, self.text) else None

    def _route(self, form: Form) -> Change:
        brief = self.situation.brief
        known = {letters(name) for city in brief.destinations for name in (city.name, *city.names.values())}
        # A new route repeats the towns that stay on it, and a suggestion is not the traveller's words.
        stops = [
            stop
            for stop in form.destinations
            if (name := letters(stop.name.partition(",")[0]))
            and (form.choose or self._quoted(stop) or name in known)
        ]
        origin = self._quoted(form.origin)
        days = (form.length.days or form.length.nights + 1) if form.length else brief.days
        change = self.towns.route(
            origin.name if origin else None, [stop.name for stop in stops], form.choose, days
        )
        shares = tuple(stop.days for stop in stops)
        is_shared_out = len(shares) == len(change.destinations) > 1 and min(shares) > 0 and not form.choose
        if not is_shared_out:
            return change
        if all(numbers_in(stop.quote) for stop in stops) or self.situation.plan:
            return change.but(stay_days=shares, days=sum(shares))
        if sum(shares) != days:  # advice may share their days out, and not make them up
            return change
        say = phrases(brief.language)
        towns = (
            f"{city.name} {say('days', count=n)}" for city, n in zip(change.destinations, shares, strict=True)
        )
        note = say("days_shared", towns=say("semicolon").join(towns))
        return change.but(stay_days=shares, assumptions=change.assumptions | {"stay_days": note})

    def _with_travel_days(self, change: Change, length: LengthEntry) -> Change:
        """Days for the journey, round those that they asked for."""
        before, after = (
            min(max(n, 0), MOST_TRAVEL_DAYS) for n in (length.travel_before, length.travel_after)
        )
        start = change.start and change.start - dt.timedelta(before)
        has_journey = change.origin or self.situation.brief.origin
        if not (before + after and change.days and has_journey) or (start and start < self.situation.today):
            return change
        shares, days = list(change.stay_days), change.days + before + after
        if shares:
            shares[0], shares[-1] = shares[0] + before, shares[-1] + after
        note = phrases(self.situation.brief.language)("travel_days", words=length.quote, days=days)
        return change.but(
            start=start,
            days=days,
            stay_days=tuple(shares),
            add=tuple(
                one.but(day=min(one.day + before, MAX_DAYS))
                if isinstance(one, DatedWish) and one.day
                else one
                for one in change.add
            ),
            assumptions=change.assumptions | {"days": note},
        )

    def _with_dates(self, change: Change, form: Form) -> Change:
        brief, today = self.situation.brief, self.situation.today
        if said := self._quoted(form.start):
            if start := _iso(said.date) or date_in(said.quote, today):
                change = change.but(start=start)
                if start != date_in(said.quote, today) or start.day not in numbers_in(said.quote):
                    date = long_date(start, brief.language)
                    note = phrases(brief.language)("date_read_as", words=said.quote, date=date)
                    change = change.but(assumptions=change.assumptions | {"start": note})
            else:
                self.doubts.append(said.quote)
        if length := self._quoted(form.length):
            first, last = change.start or brief.start, _iso(length.until)
            spanned = (last - first).days + 1 if first and last else 0
            if days := spanned or length.days or (length.nights and length.nights + 1):
                change = change.but(days=days)
        return change

    def _wishes(self, form: Form, change: Change) -> Iterator[AnyWish]:
        for entry in form.wishes:
            if (fields := self._fields(entry, change)) is None:
                continue
            if fields["type"] == "cap" and fields.get("each"):
                fields["rate"] = fields.get("amount")
            if fields["type"] == "transport":
                fields["in_town"] = fields.get("mode") in ("transit", "taxi", "walk")
            if fields["type"] == "free" and fields.keys() & {"day", "date", "start", "end"}:
                fields = {"start": "00:00", "end": "24:00"} | fields
            if fields["type"] in ("visit", "avoid") and fields.keys() & {"place", "dish"}:
                fields.pop("category", None)  # one temple says nothing of temples
            if fields["type"] == "appointment" and re.fullmatch(r"\d\d:\d\d", fields.get("start", "")):
                fields.setdefault("end", Clock.at(Clock(fields["start"]).minutes + USUAL_APPOINTMENT))
            wish: AnyWish | None = self._validated(Wish, fields)
            names = [getattr(wish, name) for name in NAMED_BY if hasattr(wish, name)]
            is_nameless = wish and names and not any(names) and wish.type != "appointment"
            # "Leaving after work on Friday" is one departure, and no rule for every morning.
            is_too_late = (
                isinstance(wish, TimeWish) and wish.moment == "not_before" and wish.at > LATEST_START
            )
            if wish and (is_nameless or is_too_late):
                yield OtherWish(quote=wish.quote)
            elif wish:
                yield wish

    def _about_plan(self, form: CommentForm, change: Change) -> Reading:
        plan, edits = self.situation.plan, list[Edit]()
        ids = {item.id for _, item in plan.walk()} if plan else set()
        ids |= set(map(str, self.situation.meals.planned)) if self.situation.meals else set()
        nights = [item for _, item in plan.walk("hotel")] if plan else []
        first_night = {one.id: next(i.id for i in nights if i.place == one.place) for one in nights}
        for entry in form.edits:
            if (fields := self._fields(entry, change)) is None:
                continue
            if fields["op"] in ("replace", "remove") and fields.get("item") in first_night:
                fields["item"] = first_night[fields["item"]]  # a hotel is replaced once, for all its nights
            # Only the traveller may supply an address on the web, or text to be taken as it is.
            own = [fields.get(name, "") for name in ("url", "text", *["place"] * bool(fields.get("insist")))]
            stops = {fields[name] for name in ("item", "before", "after") if name in fields}
            if not (stops <= ids and all(fold(words) in fold(self.text) for words in own)):
                self.doubts.append(fields["quote"])
            elif edit := self._validated(Edit, fields):
                edits.append(edit)
        held = {wish.id for wish in self.situation.brief.wishes}
        now = self._quoted(form.now)
        return Reading(
            change=change.but(drop=tuple(id for id in form.drop if id in held)),
            edits=tuple(
                edit for n, edit in enumerate(edits) if edit.op == "lighten" or edit not in edits[:n]
            ),
            query=self.text if form.query else "",
            command=form.command,
            now=now and self._validated(Whereabouts, _with_times(filled(now))),
        )

    def _fields(self, entry: BaseModel, change: Change) -> dict[str, Any] | None:
        fields = _with_times(filled(entry))
        if not is_quoted(quote := fields.get("quote", ""), self.text):
            return None
        if (words := fields.get("category")) and words not in all_categories():
            fields["category"] = next((id for _, _, id in mentions(words)), "")
        if (name := MONEY_FIELDS.get(fields.get("type") or fields.get("op", ""))) and name in fields:
            fields[name] = self._money(fields[name], quote, change)
            if fields[name] is None:
                self.doubts.append(quote)
                return None
        return fields

    def _money(self, words: str, quote: str, change: Change) -> Money | None:
        """The sum has to follow from the traveller's numbers, unless it changes a budget or is in words."""
        brief = self.situation.brief
        home = next(
            filter(None, (change.origin, brief.origin, *change.destinations, *brief.destinations)), None
        )
        money = money_in(words, self.situation.currency or (home.currency if home else "USD"))
        said = numbers_in(self.text)[:MOST_NUMBERS]
        sums = {
            sum
            for a in numbers_in(quote)
            for b in (*said, 1, 1000)
            for sum in (a + b, abs(a - b), a * b, a / 2)
        }
        is_borne_out = money and (not sums or float(money.amount) in {*said, *sums} or self.situation.plan)
        return money if is_borne_out and money and money.amount > 0 else None

    def _validated(self, kind: Any, fields: dict[str, Any]) -> Any:
        try:
            return TypeAdapter(kind).validate_python(fields)
        except ValueError:
            self.doubts.append(fields["quote"])
            return None


def _travellers(entry: PartyEntry, known: tuple[Traveller, ...]) -> tuple[Traveller, ...]:
    """Those who are known keep their ages and needs. An entry with no count describes them."""
    counted = party(entry.adults + entry.children + entry.seniors, entry.children, entry.seniors)
    waiting = {one.group: [other for other in known if other.group == one.group] for one in counted}
    people = [(waiting[one.group] or [one]).pop(0) for one in counted] or list(known)
    people = people or [Traveller()] * (entry.little_walking or entry.step_free or entry.students > 0)
    new_ages = Counter(entry.ages) - Counter(one.age for one in people if one.age is not None)
    for aged in (Traveller.aged(age) for age in new_ages.elements() if 0 <= age <= 120):
        free = [n for n, one in enumerate(people) if one.age is None and one.group in (aged.group, "adult")]
        alike = [n for n in free if people[n].group == aged.group] or free * (aged.group == "senior")
        if alike:
            people[alike[0]] = people[alike[0]].but(age=aged.age, group=aged.group)
    for n, one in enumerate(people[: max(entry.students, 0)]):
        people[n] = one.but(student=True)
    if people and (needs := tuple(need for need in ("little_walking", "step_free") if getattr(entry, need))):
        people[-1] = people[-1].but(needs=needs)
    return tuple(people)


def _for_needs(entry: PartyEntry | None, situation: Situation) -> tuple[AnyWish, ...]:
    is_known = any(one.needs for one in situation.brief.travellers)
    is_new = entry and (entry.little_walking or entry.step_free) and not is_known
    return wishes_for_a_need(entry.quote, situation.plan is not None) if entry and is_new else ()


def _with_times(fields: dict[str, Any]) -> dict[str, Any]:
    """Models write "7:00" for "07:00", and "23:59" for the day's end."""
    return {
        name: value.zfill(5).replace("23:59", "24:00") if name in TIME_FIELDS else value
        for name, value in fields.items()
    }


def _iso(text: str) -> dt.date | None:
    with suppress(ValueError):
        return dt.date.fromisoformat(text)
    return None
