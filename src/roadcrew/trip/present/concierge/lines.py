"""The lines that the concierge may write, and the facts that they must keep to."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from roadcrew.trip.grounding import GuideFacts
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.prompts import Prompts
from roadcrew.trip.words import Words
from roadcrew.world.categories import main_category
from roadcrew.world.lexicon import Lexicon, fold
from roadcrew.world.money import Money
from roadcrew.world.names import bare_name, spoken_key
from roadcrew.world.place import Place

OVERVIEW = "overview"
ADVICE = ("advice1", "advice2", "advice3", "advice4")
LONGEST_DESCRIPTION = {"zh": 70, "en": 160}
LONGEST_SAID = 500


@dataclass(frozen=True)
class ProseSlot:
    key: str  # as the model sees it
    day: Day | None = None  # none for a line about the whole trip
    item: Item | None = None


def wanted_lines(plan: Plan, only: Collection[str] | None) -> list[ProseSlot]:
    """The lines to write, the most valuable first, since their number is capped."""

    def value(line: ProseSlot) -> tuple[int, float]:
        if line.item is None or line.item.place is None:
            return 0, 0
        return 1 if line.item.kind == "sight" else 2, -line.item.place.fame

    whole = [ProseSlot(key) for key in (OVERVIEW, *ADVICE) if only is None]
    return sorted([*whole, *_lines(plan, only)], key=value)


def _lines(plan: Plan, only: Collection[str] | None) -> Iterator[ProseSlot]:
    for number, day in enumerate(plan.days, 1):
        whole_day = only is None or day.date.isoformat() in only
        if whole_day and any(item.kind == "sight" for item in day.items):
            yield ProseSlot(f"day{number}", day)
        for item in day.items:
            if item.place is None or item.place.standing == "area" or item.kind == "fixed" or item.resumes:
                continue
            # Unasked, a model does not improve on a source's or a note's description.
            is_told = plan.request.language in item.place.descriptions or (plan.is_designed and item.tips)
            is_plain = plan.tone != "plain" or not is_told
            if (only and item.id in only) or (whole_day and item.kind != "hotel" and (only or is_plain)):
                yield ProseSlot(item.id, day, item)


class FactSheet:
    """Puts a plan's facts into words, for a prompt and for the judge of its answer alike."""

    def __init__(self, plan: Plan, briefing: Prompts) -> None:
        self._plan, self._say, self._words = plan, briefing, Words(plan.request.language)

    def day(self, day: Day, keys: Collection[str], in_full: bool) -> str:
        """The stops that have a key with what is known of them, and the rest by name."""
        kinds = ("sight", "meal", "fixed", "journey") if in_full else ("sight",)
        stops = (
            self._stop(item, item.id in keys) for item in day.items if item.kind in kinds or item.id in keys
        )
        heading = f"day{self._plan.days.index(day) + 1}, {day.date:%a %d %b}, {self._words.name(day.city)}"
        return f"{heading}: {'; '.join(stops)}"

    def already_said(self) -> str:
        beds = dict.fromkeys(
            self._words.short_name(item.place) for _, item in self._plan.walk("hotel") if item.place
        )
        unmet = (f"{wish.label}: {wish.reason}" for wish in self._plan.wishes if wish.status != "met")
        total = self._plan.total
        cost = f"in all about {self._words.money(Money.of(round(total.amount), total.currency))}"
        return "; ".join([cost, *beds, *unmet])[:LONGEST_SAID]

    @cached_property
    def facts(self) -> GuideFacts:
        plan = self._plan
        places = [item.place for _, item in plan.walk() if item.place]
        stated = [plan.request.text, *plan.book_ahead, self.already_said()]
        stated += [self.day(day, (), in_full=True) for day in plan.days]
        stated += [tip for _, item in plan.walk() for tip in item.tips]
        stated += [text for place in places for text in (*place.descriptions.values(), *place.dishes)]
        stated += [
            text for guide in plan.guides for text in (*guide.also_see, *(p.text for p in guide.passages))
        ]
        names = [name for place in places for name in self._names(place)]
        names += ["visa-free"]  # which is no claim about a ticket
        names += [self._words.name(day.city) for day in plan.days]
        return GuideFacts(" ".join(stated), self._words.language, names)

    def is_about(self, line: ProseSlot, text: str) -> bool:
        """Whether the text belongs on this line: a stop's does not open with another stop's name."""
        if not (line.item and line.item.place and line.day):
            return True
        places = [line.item.place, *(item.place for item in line.day.items if item.place)]
        named = Lexicon((name, place) for place in places for name in self._names(place)).find(fold(text))
        return not named or named[0][0] > len("The ") or named[0][2] is line.item.place

    def _stop(self, item: Item, is_wanted: bool) -> str:
        place = item.place
        name = item.title or (
            self._words.short_name(place) if place else item.leg.end.name if item.leg else ""
        )
        stop = " ".join(filter(None, (item.start, item.meal or (item.leg.mode if item.leg else ""), name)))
        return f"[{item.id}] {stop} ({', '.join(self._about(place))})" if is_wanted and place else stop

    def _about(self, place: Place) -> Iterator[str]:
        if main := main_category(place.categories):
            yield self._words.label(main.id)
        yield from place.dishes[:2]
        for language in (self._words.language, *LONGEST_DESCRIPTION):
            if description := place.descriptions.get(language):
                yield " ".join(description.split())[: LONGEST_DESCRIPTION[language]]
                return

    def _names(self, place: Place) -> set[str]:
        """The place's names, with the short forms that a writer might use."""
        shown = self._words.short_name(place)
        spellings = {self._words.name(place), shown, bare_name(shown), spoken_key(shown), shown.split("·")[0]}
        spellings |= set(place.note.also if place.note else ())
        return {name for name in spellings if len(name) > 1}
