"""The ways to read one clause about a plan. Each gives edits, and marks the words that it uses."""

from dataclasses import dataclass
from typing import Any, get_args

from roadcrew.trip.brief import edits as ed
from roadcrew.trip.plan import Item, Plan
from roadcrew.trip.research.cravings import serves_dish
from roadcrew.trip.understand.rules.budget import money_of
from roadcrew.trip.understand.rules.message import Clause, Parse
from roadcrew.trip.understand.rules.scanning import meaning
from roadcrew.trip.understand.rules.stops import day_of
from roadcrew.trip.understand.rules.tokens import Tokens
from roadcrew.world.categories import category, serves
from roadcrew.world.clock import DAY, Clock
from roadcrew.world.leg import JourneyMode
from roadcrew.world.names import name_key

SHIFT_MINUTES, LEAST_MINUTES = 60, 15
QUOTES = "\"'“”「」"
_SPOT = "it:(place|name|stop|centre|terminal)"
_FEWER_SIGHTS = (
    "(less|remove) (scheduling|see)? (number|one|bit)? counter? sight | (number|one) (less sight|sight less)"
    " | less scheduling bit? $ | remove something | negation scheduling surfeit"
)


@dataclass
class Comment:
    message: Parse
    plan: Plan
    clause: Clause
    subject: Tokens  # the words for the stops that it is about; empty if those come from the context
    context: list[Item]

    def take_rather(self, *qualities: str) -> str | None:
        """Which of these it asks for. "Cheaper" asks, and "cheap" only does beside a verb of change."""
        for token in self.clause.tagged("rather", "quality" * self.clause.has("replace|another|make")):
            if (quality := token["rather"] or token["quality"]) in qualities:
                token.state = "read"
                return str(quality)
        return None

    def lock(self, item: Item) -> list[ed.Edit]:
        clause = self.clause
        if clause.take("unlock"):
            return [ed.Lock(item=item.id, locked=False)]
        is_a_must = clause.has("must | want _ see") and not clause.has("correction|asking|anywhere|eat")
        is_kept = clause.take_all("keep") or (is_a_must and self.subject.had("place", "this"))
        return [ed.Lock(item=item.id)] if is_kept and not self.subject.had("against") else []

    def remove(self, item: Item) -> list[ed.Edit]:
        """To refuse a restaurant is to ask for another, so a meal goes only if they say "remove"."""
        why = self.subject.value("against")
        if not self.subject and self.clause.take("remove|spurned"):
            why = "remove"
        elif not self.subject and self.clause.take(
            "negation&!lacking very? want? to? (want|see|eat) again? particle* $"
        ):
            why = "negation"
        is_gone = (item.kind, why) in (("sight", "remove"), ("sight", "negation"), ("meal", "remove"))
        return [ed.Remove(item=item.id)] if is_gone and not self.clause.has("aspect") else []

    def replace(self, item: Item) -> list[ed.Edit]:
        clause, fields = self.clause, dict[str, Any]()
        insists = self.message.all.had("insisting")
        if price := self.take_rather("cheap", "dear"):
            fields["price"] = "cheaper" if price == "cheap" else "dearer"
        cue = "(near|in&!han)" if item.kind == "hotel" else "near"
        if near := clause.take(f"{cue} the? {_SPOT} near_tail? | {_SPOT} near_tail"):
            fields["near"] = near["it"].text[:200]
            clause.take_all("move&!han")
        is_asked = bool(clause.take_all("replace|another"))
        if self.subject:
            is_asked |= self.subject.value("against") not in (None, "surfeit", "allergy")
        else:
            is_asked = is_asked or bool(clause.take("seen|dull|negation&!lacking (want|stay|eat)+ $"))
        if item.kind == "meal" and self.subject and (food := clause.take("category&against")):
            place, id, dish = item.place, food.value("category"), [name_key(food.text)] * food.had("dish")
            if not (place and (serves_dish(place, dish) if dish else serves(place, id))):
                return []
            is_asked = True
        is_of_a_room = item.kind == "hotel" and not clause.has("nightly")
        if (is_asked or price or is_of_a_room) and (sum := clause.take("money").value("money")):
            fields["at_most"] = money_of(self.message, sum)
            clause.take_all("nightly|per_person")
        if insists and is_asked and (own := clause.take("(place|name|in_names|ending|unknown)+")):
            fields["place"] = own.text[:200]
        elif is_asked or price or (not self.subject and clause.has("want|eat|stay") and item.kind != "sight"):
            fields |= self._substitute(item)
        is_meant = is_asked or (fields and not (near and item.kind == "sight"))
        is_of_the_stop = item.kind != "journey" and (price or not clause.has("aspect"))
        return [ed.Replace(item=item.id, insist=insists, **fields)] if is_meant and is_of_the_stop else []

    def _substitute(self, item: Item) -> dict[str, Any]:
        words = self.clause.first("(?! against) (place|category|dish|name&capital&!opening|town&unknown)")
        if words.has("place") or not words.has("category|dish"):
            return {"place": words.read().text.strip(QUOTES)[:200]} if words else {}
        id = words.value("category", "")
        id = meaning("of_a_hotel").get(id, id) if item.kind == "hotel" else id
        if id and category(id).kind != ("food" if item.kind == "meal" else item.kind):
            return {}
        return {"category": id, "dish": words.text if words.read().had("dish") else ""}

    def move(self, item: Item) -> list[ed.Edit]:
        clause, has_verb = self.clause, self.clause.has("move|replace|rather")
        only_describes = clause.has("be&!make|praise&describing") or (
            item.kind == "meal" and not clause.has("clock")
        )
        is_meant = has_verb or (
            not only_describes and (self.subject or clause.has("see|make") or len(clause.tokens) < 4)
        )
        if not is_meant or self.subject.had("against") or item.kind == "hotel":
            return []
        part = clause.first("part").value("part")
        clause.take_all("than _ (day|date)")
        fields = self.message.take_day(clause)
        if time := clause.take("clock"):
            is_evening = item.meal == "dinner" and time.had("unsettled") and time.value("clock") < DAY // 2
            fields["at"] = Clock.at(time.value("clock") + DAY // 2 * is_evening)
        elif part:
            fields["around"] = Clock(meaning("parts")[part][2])
        elif other := clause.take("(before|after) the? stop | stop (before|after) | then _ stop"):
            fields["after" if other.had("after") else "before"] = other.value("stop")[0].id
        elif way := self.take_rather("early", "late") or clause.take("quality (?= minutes)").value("quality"):
            step = clause.take("minutes").value("minutes", SHIFT_MINUTES) * (1 if way == "late" else -1)
            fields["around"] = Clock.at(min(max(item.start.minutes + step, 0), DAY - 1))
        clause.take_all("move|replace|part" + "|add|rather" * ("day" in fields or "at" in fields))
        return [ed.Move(item=item.id, **fields)] if fields else []

    def resize(self, item: Item) -> list[ed.Edit]:
        whole = next((one for day in self.plan.days for one in day.visits if one.id == item.id), item)
        clause, now = self.clause, whole.end.minutes - whole.start.minutes
        is_exact, span = clause.has("to minutes"), clause.take("minutes")
        way = self.take_rather("long", "short")
        sign = (way == "long" or span.had("more")) - (way == "short" or span.had("less"))
        if not (span or way) or item.kind not in ("sight", "meal"):
            return []
        step = span.value("minutes", max(now // 2, LEAST_MINUTES) if sign > 0 else now // 3)
        minutes = step if is_exact or not sign else max(now + sign * step, LEAST_MINUTES)
        clause.take_all("enough|replace|at_least")
        return [ed.Resize(item=item.id, minutes=minutes)] if 1 <= minutes <= DAY else []

    def exchange(self, item: Item) -> list[ed.Edit]:
        """Two meals trade their restaurants. Other stops trade their days, or on one day their order."""
        others = [one for found in self.subject.values("stop") for one in found if one != item]
        if len(others) != 1 or not self.clause.take("exchange"):
            return []
        (day, _, first), (other_day, _, second) = sorted(
            ((day_of(one, self.plan), one.start, one) for one in (item, *others)), key=lambda row: row[:2]
        )
        if first.kind == second.kind == "meal" and second.place:
            return [ed.Replace(item=first.id, place=second.place.name)]
        if day == other_day:
            return [ed.Move(item=second.id, before=first.id)]
        there = ed.Move(item=first.id, day=other_day, around=second.start)
        return [there, ed.Move(item=second.id, day=day, around=first.start)]

    def photo(self, item: Item) -> list[ed.Edit]:
        clause, about = self.clause, self.message.about
        if not (clause.take("photo") or (about and about.part == "photo")):
            return []
        url = clause.take("url").text[: ed.LONGEST_COMMENT]
        is_removed = bool(clause.take("remove|negation want?")) or self.subject.had("against")
        is_asked = clause.take_all("replace|another") or self.take_rather("dear") or url or is_removed
        return [ed.Rephoto(item=item.id, url=url, remove=is_removed)] if is_asked else []

    def words(self, item: Item | None = None) -> list[ed.Edit]:
        clause, about = self.clause, self.message.about or ed.Remark(comment="")
        if (tone := clause.value("rather") or clause.value("quality")) in ("lively", "plain"):
            clause.take_all("rather|quality|wording|replace|rewrite|move|by")
            return [ed.Retone(tone=tone)]
        target = item.id if item else next(iter(about.targets), "")
        if not item and (day := self.message.take_day(clause).get("day")):
            target = self.plan.days[day - 1].date.isoformat()
        is_marked = about.part in ("text", "title")
        part = "title" if clause.has("title") or about.part == "title" else "text"
        if (clause.has("wording|title") or is_marked) and (text := clause.take("quoted").text.strip(QUOTES)):
            clause.take_all("wording|title|replace|rewrite")
            return [ed.Rewrite(target=target, part=part, text=text[: ed.LONGEST_COMMENT])]
        if clause.has("rewrite|wording" + "|rather" * is_marked) and not clause.has(
            "negation|keep|remove|against"
        ):
            return [ed.Rewrite(target=target, instruction=clause.read().text[: ed.LONGEST_COMMENT])]
        return []

    def days(self) -> list[ed.Edit]:
        clause, plan = self.clause, self.plan
        named = [self.message.take_day(clause).get("day") for _ in clause.tagged("day", "date")]
        named += map(int, clause.take("read and number").values("number"))  # "days 2 and 3"
        numbers = [n for n in named or [self.message.day_in_view(clause)] if n and n <= len(plan.days)]
        if len(numbers) == 2 and clause.take("exchange"):
            return [ed.SwapDays(day=numbers[0], other=numbers[1])]
        if numbers and not clause.has("free|part") and clause.take_all("keep"):
            items = (item for n in numbers for item in plan.days[n - 1].items)
            return [ed.Lock(item=item.id) for item in items if item.kind in ("sight", "meal")]
        if not (self.take_rather("relaxed") or clause.take(_FEWER_SIGHTS)):
            return []
        clause.take_all("replace")
        return [ed.Lighten(day=n) for n in numbers or sorted({day_of(item, plan) for item in self.context})]

    def ending(self) -> list[ed.Edit]:
        """As in "finish early on day 2". On the last day, it is the journey home that moves."""
        clause = self.clause
        way = self.take_rather("early", "late") or clause.take("home _ quality").value("quality")
        if not clause.had("home") or way not in ("early", "early" if clause.had("lodging") else "late"):
            return []
        if (origin := self.plan.brief.origin) and clause.first("town").text in origin.names.values():
            clause.take("town")
        number = self.message.take_day(clause).get("day") or self.message.day_in_view(clause)
        day = self.plan.days[(number or 0) - 1]
        if (last := day.items[-1]).kind == "journey" and not clause.had("lodging"):
            step = clause.take("minutes").value("minutes", 2 * SHIFT_MINUTES) * (1 if way == "late" else -1)
            return [ed.Move(item=last.id, around=Clock.at(min(max(last.start.minutes + step, 0), DAY - 1)))]
        if not (number and way == "early" and day.visits):
            return []
        start = Clock.at(min(max(last.start.minutes - SHIFT_MINUTES, 19 * 60), 20 * 60))  # after dinner
        if last.start <= start:
            return [ed.Lighten(day=number)]
        return [ed.KeepFree(day=number, start=start, end=Clock("24:00"), at_hotel=True)]

    def travel(self) -> list[ed.Edit]:
        """One journey. The way to make them all is a wish."""
        clause, rides = self.clause, [item for _, item in self.plan.walk("journey")]
        meant = rides[-1:] if clause.has("home") else rides[:1] if clause.take("outbound") else self.context
        clause.take_all("mode&against | mode (?= _ replace _ mode) | replace")
        mode = clause.take("mode")
        way = "coach" if mode.had("bus") else mode.value("mode")
        return [
            ed.Travel(mode=way, item=one.id) for one in meant if one in rides and way in get_args(JourneyMode)
        ]
