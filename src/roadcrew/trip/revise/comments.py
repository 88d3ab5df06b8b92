"""Reads the plain edits in a comment, with no model."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import ValidationError

from roadcrew.errors import OpenQuestion
from roadcrew.tables import Phrases
from roadcrew.trip.plan import Item, Plan
from roadcrew.trip.reading.budget import find_amounts, read_budget
from roadcrew.trip.reading.dates import read_dates
from roadcrew.trip.reading.draft import Draft
from roadcrew.trip.reading.sheet import Sheet
from roadcrew.trip.request import MAX_DAYS
from roadcrew.trip.revise import edits as ed
from roadcrew.trip.revise import phrasing as ph
from roadcrew.trip.revise.subjects import items_meant
from roadcrew.trip.words import Words
from roadcrew.world.categories import category, mentions, visit_minutes
from roadcrew.world.lexicon import fold

A_WHILE = 30  # minutes: "a bit longer"


def clauses(comment: str) -> Iterator[str]:
    folded = fold(comment)
    masked = ph.pattern("quoted").sub(lambda match: "_" * len(match[0]), folded)
    start = 0
    for end in ph.pattern("clause_end").finditer(masked):
        yield from filter(None, [comment[start : end.start()].strip()])
        start = end.end()
    yield from filter(None, [comment[start:].strip()])


def read_remark(remark: ed.Remark, plan: Plan, today: dt.date) -> tuple[list[ed.Edit], list[str]]:
    """The edits, and the clauses that gave none. Raises OpenQuestion if it is unclear which item is meant."""
    insists = bool(ph.pattern("insist").search(fold(remark.comment)))
    edits: list[ed.Edit] = []
    unread: list[str] = []
    about = remark
    for text in clauses(ph.without(remark.comment, "insist") if insists else remark.comment):
        try:
            found = Clause(text, about, plan, today, insists).edits()
        except ValidationError as error:
            problem = error.errors()[0]["msg"]
            raise ed.Refusal(_say(plan)("out_of_range", text=text[:80], problem=problem)) from None
        edits += [edit for edit in found if edit not in edits]
        if not found and (named := items_meant(text, plan)):
            about = remark.but(targets=tuple(item.id for item in named))  # "We have seen X. Change it."
        elif not found:
            unread.append(text)
    return edits, unread if edits else [remark.comment]


def _say(plan: Plan) -> Phrases:
    return Phrases("roadcrew.trip.revise", "phrases", plan.request.language)


@dataclass
class Clause:
    """Each form in data/comments.yaml has a method of its name, which gives no edit if the parts make no sense."""

    text: str
    about: ed.Remark
    plan: Plan
    today: dt.date
    insists: bool
    what: str = ""
    to: str = ""
    match: re.Match[str] | None = None

    def edits(self) -> list[ed.Edit]:
        forms = ph.WORDS["forms"]
        if self.about.part == "photo":
            forms = [["photo", r"换|删|去掉|http|\b(?:another|different|change|replace|remove)\b"], *forms]
        for name, form in forms:
            if match := ph.pattern(form).search(fold(self.text)):
                spans = (ph.group(match, part) or (0, 0) for part in ("what", "to"))
                self.what, self.to = (self.text[slice(*span)].strip() for span in spans)
                self.match = match
                if found := getattr(self, f"_{name}")():
                    return list(found)
        return []

    def _items(self, words: str, many: bool = False) -> list[Item]:
        items = items_meant(words, self.plan, self.about.targets)
        is_ambiguous = (
            len(items) > 1 and ph.role_in(words) and not all(i.id in self.about.targets for i in items)
        )
        if is_ambiguous and not many:
            raise self._which(items)
        return items

    def _which(self, items: list[Item]) -> OpenQuestion:
        words = Words(self.plan.request.language)
        names = [f"{words.short_name(item.place)} ({item.id})" for item in items[:8] if item.place]
        return OpenQuestion(_say(self.plan)("which", names=words.listing(names, "or")))

    def _subject(self) -> list[Item]:
        """Chinese may put it on either side of the verb."""
        return self._items(f"{self.what} {self.to}".strip())

    def _targets(self) -> list[str]:
        if items := self._items(self.what):
            return [item.id for item in items]
        number = ph.day_number(self.what, self.plan)
        dates = self.plan.request.dates[number - 1 : number] if number else ()
        return [date.isoformat() for date in dates] or list(self.about.targets) or [""]

    def _text(self) -> list[ed.Edit]:
        is_title = self.about.part == "title" or (
            self.match and ph.text_of(self.match, "part") in ("标题", "title")
        )
        text = self.to.strip(' "“”「」')
        return [
            ed.Rewrite(target=one, part="title" if is_title else "text", text=text) for one in self._targets()
        ]

    def _rewrite(self) -> list[ed.Edit]:
        return [ed.Rewrite(target=one, instruction=self.about.comment) for one in self._targets()]

    def _plain(self) -> list[ed.Edit]:
        return [ed.Retone(tone="plain")]

    def _lively(self) -> list[ed.Edit]:
        return [ed.Retone(tone="lively")]

    def _photo(self) -> list[ed.Edit]:
        url = re.search(r"https?://\S+", self.text)
        remove = bool(re.search(r"删|去掉|不要|\b(?:remove|delete|no)\b", fold(self.text))) and not url
        items = self._items(self.what) or self._items(self.text) or self._items("")
        return [ed.Rephoto(item=item.id, url=url[0] if url else "", remove=remove) for item in items]

    def _lock(self) -> list[ed.Edit]:
        return [ed.Lock(item=item.id) for item in self._subject()]

    def _unlock(self) -> list[ed.Edit]:
        return [ed.Lock(item=item.id, locked=False) for item in self._subject()]

    def _budget(self) -> list[ed.Edit]:
        request, sheet = self.plan.request, Sheet(f"budget {self.text}")
        draft = Draft(request.language, self.today, {"people": request.people, "days": request.days})
        read_budget(sheet, draft, find_amounts(sheet), self.plan.total.currency)
        budget = draft.fields.get("budget")
        if budget and request.budget and budget.currency == request.budget.currency:
            for words, sign in (
                (r"(?:增加|提高|加|多)(?![到至])|\b(?:raise|increase|up)\b.* by ", 1),
                (r"(?:减少|降低|减|少)(?![少低]?[到至])|\b(?:cut|lower|reduce)\b.* by ", -1),
            ):
                if re.search(words, fold(self.text)) and not re.search("[到至]", self.text):
                    budget = budget.but(amount=request.budget.amount + sign * budget.amount)
        return [ed.Reframe(budget=budget)] if budget else []

    def _length_of_trip(self, days: float) -> list[ed.Edit]:
        if not 1 <= days <= MAX_DAYS:
            raise ed.Refusal(_say(self.plan)("bad_length", most=MAX_DAYS))
        return [ed.Reframe(days=int(days))]

    def _more_days(self) -> list[ed.Edit]:
        return self._length_of_trip(len(self.plan.days) + ph.count(fold(self.to)))

    def _fewer_days(self) -> list[ed.Edit]:
        return self._length_of_trip(len(self.plan.days) - ph.count(fold(self.to)))

    def _days(self) -> list[ed.Edit]:
        return self._length_of_trip(ph.count(fold(self.to)))

    def _postpone(self) -> list[ed.Edit]:
        unit = 7 if self.match and ph.text_of(self.match, "unit") in ("周", "week") else 1
        return [
            ed.Reframe(start=self.plan.request.start + dt.timedelta(unit * min(365, ph.count(fold(self.to)))))
        ]

    def _start(self) -> list[ed.Edit]:
        draft = Draft(self.plan.request.language, self.today)
        read_dates(Sheet(self.text), draft)
        return [ed.Reframe(start=draft.fields["start"])] if "start" in draft.fields else []

    def _relaxed(self) -> list[ed.Edit]:
        return [ed.Reframe(pace="normal" if self.plan.request.pace == "packed" else "relaxed")]

    def _packed(self) -> list[ed.Edit]:
        return [ed.Reframe(pace="normal" if self.plan.request.pace == "relaxed" else "packed")]

    def _exchange(self) -> list[ed.Edit]:
        other = next((item.place.name for item in self._items(self.to) if item.place), ph.bare(self.to))
        return [ed.Replace(item=item.id, place=other) for item in self._items(self.what)[:1]]

    def _resized(self, sign: int) -> list[ed.Edit]:
        stated = ph.minutes_in(self.text)
        is_total = stated and re.search(r"[到至]|\bto\b", fold(self.to))
        edits: list[ed.Edit] = []
        for item in self._items(self.what) or self._items(ph.without_times(self.text)):
            minutes = item.end.minutes - item.start.minutes + sign * (stated or A_WHILE)
            if not stated and item.place and item.kind == "sight":
                minutes = max(minutes, min(visit_minutes(item.place)[0], minutes + A_WHILE - 5))
            edits.append(ed.Resize(item=item.id, minutes=stated if is_total else max(1, minutes)))
        return edits

    def _longer(self) -> list[ed.Edit]:
        return self._resized(1)

    def _shorter(self) -> list[ed.Edit]:
        return self._resized(-1)

    def _length(self) -> list[ed.Edit]:
        minutes = ph.minutes_in(self.to)
        return [
            ed.Resize(item=item.id, minutes=minutes) for item in (self._items(self.what) if minutes else [])
        ]

    def _move(self) -> list[ed.Edit]:
        day, at = ph.day_number(self.to, self.plan), ph.exact_time(self.to)
        around = None if at else ph.part_of_day(self.to)
        if not (day or at or around) or len(ph.bare(ph.without_times(self.to))) > 2:
            return []
        if items := self._items(self.what):
            return [ed.Move(item=item.id, day=day, at=at, around=around) for item in items]
        name = ph.bare(self.what)
        return [ed.Add(place=name, day=day, at=at, insist=self.insists)] if len(name) > 1 else []

    def _wish(self, words: str) -> dict[str, object]:
        """A name, or else the kind and the price of place that the words ask for."""
        folded = fold(words)
        price = next((key for key in ("cheaper", "dearer") if ph.pattern(key).search(folded)), None)
        found = mentions(words)
        rest = words[: found[0][0]] + words[found[0][1] :] if found else words
        for key in ("cheaper", "dearer", "generic"):
            rest = ph.without(rest, key)
        if ph.bare(rest):
            return {"place": ph.bare(words), "insist": self.insists}
        return {"category": found[0][2] if found else "", "price": price}

    def _replace(self) -> list[ed.Edit]:
        wish = self._wish(self.to)
        items = self._items(self.what, many=bool(wish.get("category")))
        if not items and not ph.bare(self.what):  # "换一家酒店", "换掉雷峰塔"
            items = self._items(self.to)
            wish = {} if items and wish.get("place") and not ph.role_in(self.to) else wish
        if len(items) > 1 and ph.role_in(self.what) and not self.about.targets:
            return [ed.Add(category=str(wish["category"]), day=ph.day_number(self.what, self.plan))]
        if len(items) > 1 and wish.get("place"):
            raise self._which(items)
        return [ed.Replace.model_validate({"item": item.id, **wish}) for item in items]

    def _remove(self) -> list[ed.Edit]:
        words = f"{self.what} {self.to}".strip()
        if kind := self._wish(words).get("category"):
            return [ed.Avoid(category=str(kind))]
        return [ed.Remove(item=item.id) for item in self._subject()]

    def _add(self) -> list[ed.Edit]:
        day, at = ph.day_number(self.text, self.plan), ph.exact_time(self.text)
        words = ph.without_times(
            self.to if ph.bare(ph.without_times(self.to)) not in ("", "去", "进去") else self.what
        )
        role = ph.role_in(self.text)
        wish = self._wish(re.sub(r"(?i)\bfor (?:lunch|dinner)\b", "", words))
        kind = category(str(wish["category"])).kind if wish.get("category") else ""
        is_one_meal = role in ("lunch", "dinner") and day
        if kind == "hotel" or is_one_meal or (self.about.targets and kind == "food"):
            slots = self._items("hotel" if kind == "hotel" else self.text if is_one_meal else "")
            return [ed.Replace.model_validate({"item": item.id, **wish}) for item in slots]
        if not (kind or wish.get("place") or re.search(r"景点|\bsight", fold(self.to))):
            return []
        return [ed.Add.model_validate({"day": day, "at": at, **wish})]
