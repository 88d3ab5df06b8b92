"""Changes to a plan's stops, days and words. An edit counts only if it accounts for its whole clause."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, get_args

from roadcrew.trip.brief import edits as ed
from roadcrew.trip.clock import DAY, Clock
from roadcrew.trip.plan import Item, Plan
from roadcrew.trip.understand.reading import Option, Question
from roadcrew.trip.understand.rules.budget import money_of
from roadcrew.trip.understand.rules.message import Clause, Message
from roadcrew.trip.understand.rules.scanning import meaning
from roadcrew.trip.understand.rules.stops import day_of
from roadcrew.trip.understand.rules.tokens import Run
from roadcrew.world.categories import category
from roadcrew.world.leg import JourneyMode
from roadcrew.world.names import display_name

MOST_OFFERED = 12
SHIFT_MINUTES, LEAST_MINUTES = 60, 15


@dataclass
class Comment:
    """One clause about a plan. Each method is one way to read it, and marks the words that it uses."""

    message: Message
    plan: Plan
    clause: Clause
    subject: Run  # the words for the stops that it is about; empty if they come from the context

    def take_rather(self, *qualities: str) -> str | None:
        for token in self.clause.tagged("rather", "quality" * self.clause.has("replace", "another", "make")):
            if (quality := token["rather"] or token["quality"]) in qualities:
                token.state = "read"
                return str(quality)
        return None

    def lock(self, item: Item) -> list[ed.Edit]:
        clause = self.clause
        if clause.take("unlock"):
            return [ed.Lock(item=item.id, locked=False)]
        is_dear = clause.first("must | want&!praise _ see") and any(
            token["place"] or token["this"] for token in self.subject.tokens
        )
        is_kept = clause.take_all("keep") or (
            is_dear and not clause.has("correction", "asking", "anywhere", "eat")
        )
        return [ed.Lock(item=item.id)] if is_kept and not self.subject.values("against") else []

    def remove(self, item: Item) -> list[ed.Edit]:
        why = self.subject.value("against")
        if not self.subject:
            why = "remove" if self.clause.take("remove | spurned") else None
            why = why or (
                "negation"
                if self.clause.take("negation&!lacking very? want? (want|see|eat) particle? $")
                else None
            )
        is_refused = why in ("remove", "negation") and not self.clause.has("aspect")
        return (
            [ed.Remove(item=item.id)]
            if is_refused and item.kind in ("sight", "meal") and (why == "remove" or item.kind == "sight")
            else []
        )

    def replace(self, item: Item) -> list[ed.Edit]:
        clause, fields = self.clause, dict[str, Any]()
        if price := self.take_rather("cheap", "dear"):
            fields["price"] = "cheaper" if price == "cheap" else "dearer"
        if near := clause.take(
            "near the? it:(place|name|stop|centre|terminal) near_tail?"
            " | it:(place|name|stop|centre|terminal) near_tail"
        ):
            fields["near"] = near["it"].text
        is_asked: object = clause.take_all(
            "replace|another|move&!han" if near else "replace|another"
        ) or self.subject.values("against")
        is_asked = is_asked or (
            not self.subject and clause.take("seen|dull|negation&!lacking (want|stay|eat)+ $")
        )
        if (is_asked or price or (item.kind == "hotel" and not clause.has("nightly"))) and (
            sum := clause.take("money").value("money")
        ):
            fields["at_most"] = money_of(self.message, sum)
            clause.take_all("nightly|per_person")
        is_wanted = (
            is_asked
            or price
            or (not self.subject and clause.has("want", "eat", "stay") and item.kind != "sight")
        )
        if (
            self.message.all.values("insisting")
            and is_asked
            and (own := clause.take("(place|name|in_names|ending|unknown)+"))
        ):
            fields["place"] = own.text[:200]
        elif is_wanted and (
            target := clause.first(
                "place&!against|category&!against|dish&!against|name&capital&!opening|town&unknown"
            )
        ):
            fields |= self._target(target, item)
        if near and item.kind == "sight" and not is_asked:
            return []
        if not (is_asked or fields) or (clause.has("aspect") and not price) or item.kind == "journey":
            return []
        return [ed.Replace(item=item.id, insist=bool(self.message.all.values("insisting")), **fields)]

    def _target(self, target: Run, item: Item) -> dict[str, Any]:
        id = target.value("category", "")
        id = meaning("of_a_hotel").get(id, id) if item.kind == "hotel" else id
        if target.has("place") or not target.has("category", "dish"):
            return {"place": target.read().text.strip("\"'“”")[:200]}
        if id and category(id).kind != {"meal": "food"}.get(item.kind, item.kind):
            return {}
        return {"category": id, "dish": target.text if target.read().values("dish") else ""}

    def move(self, item: Item) -> list[ed.Edit]:
        clause, fields = self.clause, dict[str, Any]()
        if self.subject.values("against") or not (
            self.subject or clause.has("move", "replace", "rather", "see", "make") or len(clause.tokens) < 4
        ):
            return []
        if not clause.has("move", "replace", "rather") and (
            clause.first("be&!make|praise&describing") or (item.kind == "meal" and not clause.has("clock"))
        ):
            return []  # "lunch on day 2 looks great" moves nothing
        part = clause.value("part") if clause.has("part") else None
        fields |= self.message.take_day(clause)
        if clause.has("clock"):
            minutes = clause.first("clock").value("clock")
            minutes += (
                12
                * 60
                * bool(
                    clause.take("clock").values("unsettled") and item.meal == "dinner" and minutes < 12 * 60
                )
            )
            fields["at"] = Clock.at(minutes)
        elif part:
            fields["around"] = Clock(meaning("parts")[part][2])
        elif other := clause.take("(before|after) the? stop | stop (before|after) | then _ stop"):
            fields["after" if other.values("after") else "before"] = other.value("stop")[0].id
        elif way := self.take_rather("early", "late") or (
            clause.has("minutes") and clause.take("quality").value("quality")
        ):
            step = clause.take("minutes").value("minutes", SHIFT_MINUTES) * (1 if way == "late" else -1)
            fields["around"] = Clock.at(min(max(item.start.minutes + step, 0), DAY - 1))
        clause.take_all(
            "move|replace|add|part|rather" if "day" in fields or "at" in fields else "move|replace|part"
        )
        return [ed.Move(item=item.id, **fields)] if fields and item.kind != "hotel" else []

    def resize(self, item: Item) -> list[ed.Edit]:
        clause, now = self.clause, item.end.minutes - item.start.minutes
        is_target = bool(clause.first("to minutes"))
        span = clause.take("minutes")
        way = self.take_rather("long", "short") or (
            "long" if span.values("more") else "short" if span.values("less") else None
        )
        if (not span and not way) or item.kind not in ("sight", "meal"):
            return []
        step = span.value("minutes", max(now // 2, LEAST_MINUTES) if way == "long" else now // 3)
        minutes = (
            step if is_target or not way else now + step if way == "long" else max(now - step, LEAST_MINUTES)
        )
        clause.take_all("enough|replace")
        return [ed.Resize(item=item.id, minutes=minutes)] if 1 <= minutes <= DAY else []

    def exchange(self, item: Item) -> list[ed.Edit]:
        """Two stops trade their days, or on one day their order."""
        others = [one for one in self.subject.values("stop") for one in one if one != item]
        if len(others) != 1 or not self.clause.take("exchange"):
            return []
        first, second = sorted((item, others[0]), key=lambda one: (day_of(one, self.plan), one.start))
        if first.kind == second.kind == "meal" and second.place:
            return [ed.Replace(item=first.id, place=second.place.name)]
        if day_of(first, self.plan) == day_of(second, self.plan):
            return [ed.Move(item=second.id, before=first.id)]
        return [
            ed.Move(item=one.id, day=day_of(other, self.plan), around=other.start)
            for one, other in ((first, second), (second, first))
        ]

    def photo(self, item: Item) -> list[ed.Edit]:
        clause, about = self.clause, self.message.about
        if not (clause.take("photo") or (about and about.part == "photo")):
            return []
        url, is_removed = (
            clause.take("url").text,
            bool(
                clause.take("remove|negation want?")
                or self.subject.value("against") not in (None, "surfeit", "allergy")
            ),
        )
        is_asked = clause.take_all("replace|another") or self.take_rather("dear") or url or is_removed
        return [ed.Rephoto(item=item.id, url=url, remove=is_removed)] if is_asked else []

    def words(self, item: Item | None) -> list[ed.Edit]:
        clause, about = self.clause, self.message.about
        if tone := self.take_rather("lively", "plain") or clause.take(
            "quality" if clause.value("quality") in ("lively", "plain") else "(?!)"
        ).value("quality"):
            clause.take_all("wording|replace|rewrite|move|by")
            return [ed.Retone(tone="lively" if tone == "lively" else "plain")]
        day = self.message.take_day(clause).get("day")
        target = (
            item.id
            if item
            else self.plan.days[day - 1].date.isoformat()
            if day
            else about.targets[0]
            if about and about.targets
            else ""
        )
        is_marked = about is not None and about.part in ("text", "title")
        is_title = clause.has("title") or (about is not None and about.part == "title")
        if (clause.has("wording", "title") or is_marked) and (text := clause.take("quoted").text):
            clause.take_all("wording|title|replace|rewrite")
            return [
                ed.Rewrite(
                    target=target, part="title" if is_title else "text", text=text.strip("\"'“”「」")[:2000]
                )
            ]
        if (clause.has("rewrite", "wording") or (is_marked and clause.has("rather"))) and not clause.has(
            "negation", "keep", "remove", "against"
        ):
            return [ed.Rewrite(target=target, instruction=clause.read().text[:2000])]
        return []

    def days(self, context: list[Item]) -> list[ed.Edit]:
        clause = self.clause
        numbers = [
            day for _ in clause.tagged("day", "date") if (day := self.message.take_day(clause).get("day"))
        ]
        numbers += [
            int(n) for n in clause.take("read and number").values("number") if 1 <= n <= len(self.plan.days)
        ]
        marked = list(filter(None, [self.message.day_in_view(clause)]))
        if len(numbers) == 2 and clause.take("exchange"):
            return [ed.SwapDays(day=numbers[0], other=numbers[1])]
        numbers = numbers or marked
        if numbers and not clause.has("free", "part") and clause.take_all("keep"):
            return [
                ed.Lock(item=one.id)
                for n in numbers
                for one in self.plan.days[n - 1].items
                if one.kind in ("sight", "meal")
            ]
        is_lighter = self.take_rather("relaxed") or clause.take(
            "(less|remove) (scheduling|see)? (number|one|bit)? counter? sight"
            " | (number|one) (less sight|sight less)"
        )
        numbers = numbers or sorted({day_of(item, self.plan) for item in context})
        clause.take_all("replace")
        return [ed.Lighten(day=n) for n in numbers] if is_lighter else []

    def travel(self, context: list[Item]) -> list[ed.Edit]:
        """One journey. The way to make them all is a wish."""
        clause, rides = self.clause, [item for _, item in self.plan.walk("journey")]
        meant = (
            rides[-1:]
            if clause.has("home")
            else rides[:1]
            if clause.take("outbound")
            else [one for one in context if one in rides]
        )
        clause.take_all("mode&against | mode (?= _ replace _ mode)")
        mode = clause.take("mode")
        way = "coach" if mode.values("bus") else mode.value("mode")
        clause.take_all("replace")
        return [ed.Travel(mode=way, item=one.id) for one in meant] if way in get_args(JourneyMode) else []


def read_edits(message: Message, plan: Plan, clause: Clause, context: list[Item]) -> list[Item]:
    """Tries each way to read the clause. Gives the stops that it was about, as the next may be too."""
    subject = clause.first("stop&against (and? the? stop&against)*")
    subject = (
        subject
        or clause.first("(?: near the? stop | stop near_tail | it:(stop ((and|or) the? stop)*))")["it"]
    )
    subject = subject or next(
        (m["it"] for m in clause.find("near the? stop | stop near_tail | it:stop") if m["it"]), subject
    )
    if clause.has("exchange") and len(clause.tagged("stop")) == 2:
        subject = Run(clause.tagged("stop"), clause.source)
    items = [item for found in subject.values("stop") for item in found] or context
    is_vague = subject.has("vague") and not (subject.has("lodging") and not clause.has("the", "this"))
    if not items and clause.first("replace _ place"):
        items, is_vague = [item for _, item in plan.walk("sight")], True
    comment = Comment(message, plan, clause, subject)
    ways: list[Callable[[Item], list[ed.Edit]]] = [
        comment.photo,
        comment.words,
        comment.exchange,
        comment.remove,
        comment.move,
        comment.resize,
        comment.replace,
        comment.lock,
    ]
    for way in ways if items else ():
        found = [_tried(comment, partial(way, item)) for item in items]
        if is_vague and any(found):
            options = [
                Option(label=_label(message, plan, item), edits=tuple(edits))
                for item, edits in zip(items, found, strict=True)
                if edits
            ]
            names = message.say("comma").join(option.label for option in options[:MOST_OFFERED])
            clause.question = Question(
                text=message.say("which_stop", names=names), options=tuple(options[:MOST_OFFERED])
            )
        elif all(found):
            clause.edits = list(dict.fromkeys(edit for edits in found for edit in edits))
        else:
            continue
        clause.read()
        return [] if is_vague else items
    for whole in (
        partial(comment.words, None),
        partial(comment.days, context),
        partial(comment.travel, context),
    ):
        if not subject.values("place") and (edits := _tried(comment, whole)):
            clause.edits = edits
            clause.read()
            break
    return [] if is_vague else items


def _tried(comment: Comment, way: Callable[[], list[ed.Edit]]) -> list[ed.Edit]:
    """The edits, if this way of reading leaves no loose end. The clause is left as it was."""
    clause = comment.clause
    states = [token.state for token in clause.tokens]
    comment.subject.read()
    edits = way()
    clause.take_all("insisting")
    clause.take_articles()
    is_whole = not clause.loose_ends() and not clause.has("stop")
    for token, state in zip(clause.tokens, states, strict=True):
        token.state = state
    return edits if is_whole else []


def _label(message: Message, plan: Plan, item: Item) -> str:
    name = display_name(item.place, message.brief.language) if item.place else item.id
    return message.say("stop_on_day", name=name, day=day_of(item, plan))
