"""The lines that the concierge may write, and the facts that each must keep to."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from roadcrew.trip.briefing import Briefing, traveller
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.present.grounding import Facts
from roadcrew.trip.words import Words
from roadcrew.world.categories import is_outdoor, main_category
from roadcrew.world.lexicon import Lexicon, fold
from roadcrew.world.names import bare_name, find_named, spoken_key
from roadcrew.world.place import Place

FAMOUS = 0.6
LONGEST_DESCRIPTION = {"zh": 70, "en": 160}
TIMES = {"morning": 0, "afternoon": 12 * 60, "evening": 18 * 60}  # and the minute at which each starts


@dataclass(frozen=True)
class Line:
    key: str  # as the model sees it
    part: Literal["summary", "why", "tip"]
    day: Day
    item: Item | None = None


def wanted_lines(plan: Plan, only: Collection[str] | None) -> list[Line]:
    """The most valuable first, since a long trip gets only so many."""
    lines = list(_lines(plan, only))

    def value(line: Line) -> tuple[int, float]:
        if line.item is None or line.item.place is None:
            return 0, 0
        return 3 if line.part == "tip" else 1 if line.item.kind == "sight" else 2, -line.item.place.fame

    return sorted(lines, key=value)


def _lines(plan: Plan, only: Collection[str] | None) -> Iterator[Line]:
    for number, day in enumerate(plan.days, 1):
        whole_day = only is None or day.date.isoformat() in only
        if whole_day and sights(day):
            yield Line(f"day{number}", "summary", day)
        for item in day.items:
            if item.place is None or item.place.standing == "area":
                continue
            # Unasked, a model does not improve on a source's own description.
            is_plain = plan.tone != "plain" or plan.request.language not in item.place.descriptions
            if (only and item.id in only) or (whole_day and item.kind != "hotel" and (only or is_plain)):
                yield Line(item.id, "why", day, item)
        if only is None and sights(day):
            longest = max(sights(day), key=lambda item: item.end.minutes - item.start.minutes)
            yield Line(f"{longest.id}_tip", "tip", day, longest)


def sights(day: Day) -> list[Item]:
    return [item for item in day.items if item.kind == "sight" and item.place]


def thread(day: Day) -> list[Item]:
    """The first sight, the best of those between, and the last. Given more, a small model drops some."""
    stops = sights(day)
    if len(stops) <= 3:
        return stops
    return [stops[0], max(stops[1:-1], key=lambda item: item.place.fame if item.place else 0), stops[-1]]


def time_words(say: Briefing) -> Lexicon[str]:
    return Lexicon((word, time) for time in TIMES for word in say(f"{time}_words").split(", "))


def _time_of_day(item: Item) -> str:
    return [name for name, start in TIMES.items() if start <= item.start.minutes][-1]


class Sheet:
    """Puts a plan's facts into words, for a prompt and for the judge of its answer alike."""

    def __init__(self, plan: Plan, briefing: Briefing) -> None:
        self.plan, self._say, self._words = plan, briefing, Words(plan.request.language)

    def day(self, day: Day, keys: Collection[str]) -> str:
        """The stops that have a key in full, and the other sights in brief."""
        rows = [f"day{self.plan.days.index(day) + 1}: {self._heading(day)}"]
        for item in day.items:
            if item.id in keys or f"{item.id}_tip" in keys:
                rows.append(f"{item.id} {self.stop(item)}")
            elif item.kind == "sight":
                rows.append(self.stop(item, brief=True))
        return "\n".join(rows)

    def outline(self, day: Day) -> str:
        """The day's thread by time of day. Told a stop's kind too, a small model glues it to the name."""
        parts = []
        for when, items in groupby(thread(day), _time_of_day):
            names = (self._words.short_name(item.place) for item in items if item.place)
            parts.append(self._say("part", when=self._say(when), stops=self._say("and").join(names)))
        return self._say("between").join(parts)

    def stop(self, item: Item, brief: bool = False) -> str:
        when = self._say(item.meal or _time_of_day(item))
        return self._say("part", when=when, stops=self._named(item, brief))

    def _named(self, item: Item, brief: bool) -> str:
        assert item.place
        main = main_category(item.place.categories)
        about = (self._words.label(main.id) if main else "") if brief else ", ".join(self._about(item.place))
        name = self._words.short_name(item.place)
        return self._say("stop", name=name, about=about) if about else name

    def facts(self, line: Line, strict: bool) -> Facts:
        """A stop's line may name the day's other stops, but borrows none of their facts."""
        if strict:
            stated = line.item.why if line.item else self.outline(line.day)
        else:
            items = [line.item] if line.item else [i for i in line.day.items if i.place and i.kind != "hotel"]
            stated = " ".join([*map(self.stop, items), traveller(self.plan.request)])
        places = [item.place for item in line.day.items if item.place and item.place.standing != "area"]
        names = [name for place in places for name in self.names(place)]
        return Facts(stated, self._words.language, [*names, self._words.name(line.day.city)], strict)

    def is_about(self, line: Line, text: str, strict: bool) -> bool:
        """Whether the text belongs on this line, and not on another."""
        own = [item.place for item in ([line.item] if line.item else thread(line.day)) if item.place]
        everyone = [item.place for item in line.day.items if item.place]
        lexicon = Lexicon((name, place) for place in (*own, *everyone) for name in self.names(place))
        named = lexicon.find(fold(text))
        if line.item:
            return not named or named[0][0] > len("The ") or named[0][2] is line.item.place
        in_order = list(dict.fromkeys(place.key for *_, place in named)) == [place.key for place in own]
        return not strict or (in_order and self._is_timed_right(line.day, fold(text), named))

    def _is_timed_right(self, day: Day, folded: str, named: Sequence[tuple[int, int, Place]]) -> bool:
        """Whether each clause that gives a time of day and a stop has them together as the timetable does."""
        times = {item.place.key: _time_of_day(item) for item in sights(day) if item.place}
        lexicon = time_words(self._say)
        for clause in re.finditer("(?:(?!and |then )[^,;，；])+", folded):
            said = {time for *_, time in lexicon.find(clause[0])}
            real = {times[place.key] for start, _, place in named if clause.start() <= start < clause.end()}
            if said and not real <= said:
                return False
        return True

    def names(self, place: Place) -> set[str]:
        """As a writer would shorten it too."""
        shown = self._words.short_name(place)
        spellings = {self._words.name(place), shown, bare_name(shown), spoken_key(shown), shown.split("·")[0]}
        return {name for name in spellings if len(name) > 1}

    def _heading(self, day: Day) -> str:
        city = self._words.name(day.city)
        if not any(item.kind == "journey" for item in day.items):
            return city
        return f"{city}, {self._say('leaves' if day is self.plan.days[-1] else 'arrives')}"

    def _about(self, place: Place) -> Iterator[str]:
        request = self.plan.request
        yield from map(self._words.label, place.categories[:3])
        if place.kind == "sight":
            marks = {
                "famous": place.fame >= FAMOUS,
                "outdoors": is_outdoor(place),
                "asked": any(find_named(wish, [place]) for wish in request.must_see),
            }
            yield from (self._say(key) for key, holds in marks.items() if holds)
        yield from place.dishes[:2]
        for language in (request.language, *LONGEST_DESCRIPTION):
            if description := place.descriptions.get(language):
                yield " ".join(description.split())[: LONGEST_DESCRIPTION[language]]
                return
