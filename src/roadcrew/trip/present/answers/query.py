"""What a question is about: its topics, and the stops, places and days that it names."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from roadcrew.tables import Phrases, table
from roadcrew.trip.brief.edits import Remark
from roadcrew.trip.plan import Day, Item, ItemKind, Plan
from roadcrew.trip.understand.rules.answers import days_in
from roadcrew.trip.words import Words
from roadcrew.world.categories import mentions, serves
from roadcrew.world.lexicon import Lexicon, fold
from roadcrew.world.names import aliases, bare_name, display_name, find_named, is_famous_name, spoken_name
from roadcrew.world.place import Place
from roadcrew.world.survey import Survey

PACKAGE = "roadcrew.trip.present.answers"
STOPS: tuple[ItemKind, ...] = ("sight", "meal", "hotel", "fixed")
MOST_OTHERS = 300  # of a city's sights that are not in the plan, the most famous
CLAUSE_END = re.compile(r"[?;。,]| and (?=wh|how|is |do )")
TOKEN = re.compile(r"[a-z0-9']+|\w")


@dataclass(frozen=True)
class Query:
    text: str
    plan: Plan
    surveys: Sequence[Survey]
    topics: tuple[tuple[str, ...], ...]  # for each clause, the facts that could answer it, the best first
    cues: tuple[str, ...]  # every word that the topics are known by
    items: tuple[Item, ...]  # in the order named
    others: tuple[Place, ...]  # named, and not in the plan
    days: tuple[int, ...]
    kind: ItemKind | None  # "the food", "hotels"
    outside: tuple[dt.date, ...]  # days that it names, and the trip does not have
    hours: tuple[int, int]  # of the part of the day that it names
    is_plain: bool  # every word is accounted for

    @property
    def say(self) -> Phrases:
        return Phrases(PACKAGE, "phrases", self.plan.request.language)

    @property
    def words(self) -> Words:
        return Words(self.plan.request.language)

    def numbered_days(self) -> list[tuple[int, Day]]:
        """The days that the question names, or all days."""
        return [(n, day) for n, day in enumerate(self.plan.days, 1) if n in self.days or not self.days]

    def day_of(self, item: Item) -> tuple[int, Day]:
        return next(
            (n, day) for n, day in enumerate(self.plan.days, 1) if any(one.id == item.id for one in day.items)
        )

    def stops(self, *kinds: ItemKind) -> list[Item]:
        """The items that it names; or, if it names no place, those of its kind, or of these, on its days."""
        if self.items or self.others:
            return list(self.items)
        wanted = (self.kind,) if self.kind else kinds
        return _distinct(
            [item for _, day in self.numbered_days() for item in day.items if item.kind in wanted]
        )

    def name_of(self, item: Item) -> str:
        if item.leg:
            return self.say(
                "leg", mode=self.say(item.leg.mode), start=item.leg.start.name, end=item.leg.end.name
            )
        return item.title or (self.words.short_name(item.place) if item.place else "")


def is_a_question(text: str) -> bool:
    folded = fold(text).strip()
    found = _lexicon("asking").find(folded)
    return folded.endswith("?") or any(start == 0 or not word.isascii() for start, _, word in found)


def read_query(remark: Remark, plan: Plan, surveys: Sequence[Survey], today: dt.date) -> Query:
    # Names go first, so that the Open Air Museum raises no question of opening.
    text, places = _taken(fold(remark.comment), _place_names(remark.comment, plan, surveys))
    text, days = _taken(text, Lexicon(days_in(text, plan.days[0].date, len(plan.days), today)))
    days += [n for n, day in enumerate(plan.days, 1) if not days and day.date.isoformat() in remark.targets]
    stops = [item for _, item in plan.walk(*STOPS) if item.place]
    named = [[item for item in stops if item.place and item.place.key == place.key] for place in places]
    others = [place for place, found in zip(places, named, strict=True) if not found]
    items = [item for found in named for item in found]
    selected = [item for _, item in plan.walk() if item.id in remark.targets]
    kinds = [kind for _, _, kind in _lexicon("kinds").find(text)]
    if not places:
        on_days = [i for n, day in enumerate(plan.days, 1) if n in days or not days for i in day.items]
        items = _described(text, kinds, selected or on_days) or selected
    topics = [topic for clause in CLAUSE_END.split(text) if (topic := _topic_of(clause))]
    rest = text
    for lexicon in (_lexicon("cues"), _lexicon("kinds"), _lexicon("asking"), _lexicon("small_words")):
        rest, _ = _taken(rest, lexicon)
    is_plain = not TOKEN.search(rest)
    if is_plain and not topics and (places or days or selected):
        topics = [_words()["bare"]]
    return Query(
        text=remark.comment,
        plan=plan,
        surveys=surveys,
        topics=tuple(tuple(topic["tells"]) for topic in topics),
        cues=tuple(word for topic in topics for word in _words()["cues"][topic["cues"][0]]),
        items=tuple(_distinct(items)),
        others=tuple(others),
        days=tuple(day for day in days if day <= len(plan.days)),
        kind=next((kind for kind in kinds if kind in (*STOPS, "journey", "transfer")), None),
        outside=tuple(plan.days[0].date + dt.timedelta(day - 1) for day in days if day > len(plan.days)),
        hours=next((_words()["hours"][kind] for kind in kinds if kind in _words()["hours"]), (0, 48)),
        is_plain=is_plain,
    )


def _words() -> Any:
    return table(PACKAGE, "topics")


@cache
def _lexicon(name: str) -> Lexicon[Any]:
    entry = _words()[name]
    if isinstance(entry, list):
        return Lexicon((word, word) for word in entry)
    return Lexicon((word, meaning) for meaning, words in entry.items() for word in words)


@cache
def _cue(name: str) -> Lexicon[str]:
    return Lexicon((word, word) for word in _words()["cues"][name])


def _topic_of(clause: str) -> Any:
    return next((one for one in _words()["topics"] if all(_cue(c).find(clause) for c in one["cues"])), None)


def _taken(text: str, lexicon: Lexicon[Any]) -> tuple[str, list[Any]]:
    """The text with the lexicon's words blanked out, and what they mean."""
    found = lexicon.find(text)
    for start, end, _ in found:
        text = text[:start] + " " * (end - start) + text[end:]
    return text, [meaning for _, _, meaning in found]


def _distinct(items: Sequence[Item]) -> list[Item]:
    """The items, with only the first night of each hotel."""
    first: dict[str, Item] = {}
    for item in items:
        first.setdefault(item.place.key if item.kind == "hotel" and item.place else item.id, item)
    return list(first.values())


def _described(text: str, kinds: Sequence[str], items: Sequence[Item]) -> list[Item]:
    """The items meant by a description such as "lunch", "the way home" or "the museum"."""
    rides = [item for item in items if item.kind == "journey"]
    ends = {"outbound": rides[:1], "homeward": rides[-1:]}
    found = [item for kind in kinds for item in ends.get(kind, [i for i in items if i.meal == kind])]
    wanted = [id for _, _, id in mentions(_taken(text, _lexicon("cues"))[0])]
    sights = (item for item in items if item.kind == "sight")
    return found or [item for item in sights if item.place and any(serves(item.place, id) for id in wanted)]


def _place_names(text: str, plan: Plan, surveys: Sequence[Survey]) -> Lexicon[Place]:
    planned = [item.place for _, item in plan.walk(*STOPS) if item.place and item.place.standing != "area"]
    sights = [
        place for one in surveys for place in [p for p in one.places if p.kind == "sight"][:MOST_OTHERS]
    ]
    cities = {fold(name) for one in surveys for name in (one.city.name, *one.city.names.values())}

    def is_a_name(word: str) -> bool:
        is_common = any(word in _lexicon(name).meanings for name in ("cues", "kinds", "small_words"))
        is_a_kind = any(end - start == len(word) for start, end, _ in mentions(word))
        return len(word) > 1 + 2 * word.isascii() and word not in cities and not (is_common or is_a_kind)

    def spellings(place: Place) -> Iterator[str]:
        note = place.note or place.food_note
        names = [
            place.name,
            *place.names.values(),
            *((note.zh, note.en, note.local, *note.also) if note else ()),
        ]
        if place in planned:
            names += [display_name(place, plan.request.language), *aliases(place.name)]
        yield from (
            form for name in names for form in (bare_name(name), spoken_name(name)) if is_a_name(form)
        )

    tokens = list(TOKEN.finditer(folded := fold(text)))
    runs = (folded[a.start() : b.end()] for n, a in enumerate(tokens) for b in tokens[n : n + 4])
    famous = [
        (run, find_named(run, planned) or find_named(run, sights)) for run in runs if is_famous_name(run)
    ]
    capitals = {fold(word) for word in re.findall(r"(?<=.)\b[A-Z]\w+", text)}
    return Lexicon(
        [
            *((run, place) for run, place in famous if place),
            *((name, place) for place in (*planned, *sights) for name in spellings(place)),
            # One word of a name will do: "Inari", "Kiyomizu".
            *(
                (word, place)
                for place in planned
                for name in spellings(place)
                for word in capitals.intersection(TOKEN.findall(name))
                if is_a_name(word)
            ),
        ]
    )
