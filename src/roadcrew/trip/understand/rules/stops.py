"""Works out which stops of a plan some words point at, and tags those words `stop`."""

import re
from dataclasses import replace
from math import inf

from roadcrew.trip.plan import Item, Plan
from roadcrew.trip.understand.rules.message import Clause, Parse
from roadcrew.trip.understand.rules.tokens import Tokens
from roadcrew.world.categories import serves
from roadcrew.world.geo import distance_km
from roadcrew.world.lexicon import fold
from roadcrew.world.names import find_named
from roadcrew.world.place import Place

# "The shrine" is a stop, and "shrines" are a kind.
_ONE_OF_A_KIND = (
    "(the|this|marking|remove&han|move|replace&han&!correction|day (of|part)*) counter? it:category"
    " | it:category (?= _ (replace|move|remove&han)) | ^ it:category&han (?= _ (rather|minutes))"
)


def day_of(item: Item, plan: Plan) -> int:
    return next(number for number, day in enumerate(plan.days, 1) if item in day.items)


def mark_stops(message: Parse, plan: Plan, clause: Clause, context: list[Item]) -> None:
    """`context` is what "this" means. A word that fits several stops is also tagged `vague`."""
    items = [item for _, item in plan.walk("sight", "meal", "hotel", "journey") if not item.resumes]

    def mark(word: Tokens, found: list[Item]) -> None:
        chosen = [item for item in found if item in context]
        once: dict[object, Item] = {}
        for item in chosen or found:  # a hotel is one stop, however many nights
            once.setdefault(item.place.key if item.place and item.kind == "hotel" else item.id, item)
        if once and not word.has("stop"):
            word.tag(stop=list(once.values()), **({"vague": True} if len(once) > 1 and not chosen else {}))

    clause.take_all("(keep|leaving|read) _ the_rest _ keep? | the_rest _ keep")
    for word in clause.find("(unknown|unit|short_member) number&digits"):
        if found := [item for item in items if item.id == word.text]:
            word.becomes(stop=found)
    for word in clause.find("place|name|town&!city"):
        mark(word, _named(word, items))
    rides = [item for item in items if item.kind == "journey"]
    for word in clause.find("mode (?= home) | mode (?= outbound)") if clause.has("rather|clock") else ():
        mark(word, (rides[-1:] if clause.has("home") else rides[:1]) * (not clause.has("booked|arriving")))
    for word in clause.find("meal"):
        mark(word, [item for item in items if item.meal == word.value("meal")])
    for word in clause.find("lodging|eatery"):
        mark(word, [item for item in items if item.kind == ("hotel" if word.has("lodging") else "meal")])
    singled_out = [match["it"].tokens[0] for match in clause.find(_ONE_OF_A_KIND)]
    for word in (
        [] if clause.has("any | (another|one|add|more) counter? category") else clause.find("category")
    ):
        is_one = word.tokens[0] in singled_out and not word.text.endswith("s")
        if word.tokens[0] not in clause.first("stop (?! and) .* category").tokens[1:]:
            among = items if is_one else context
            alike = [item for item in among if item.place and serves(item.place, word.value("category"))]
            called = [item for item in alike if item.place and is_in_name(fold(word.text), item.place)]
            mark(word, called if len(called) > 1 else alike)
    for match in clause.find("stop&!vague it:category"):  # "the Gion Corner show"
        if any(one.place and serves(one.place, match["it"].value("category")) for one in match.value("stop")):
            match["it"].read()
    for words in clause.find("ordinal counter? sight"):  # "the last stop on day 2"
        nth, days = (
            words.value("ordinal"),
            ([one for one in day.items if one.kind == "sight" and one in items] for day in plan.days),
        )
        if found := [sights[nth - (nth > 0)] for sights in days if len(sights) >= abs(nth) > 0]:
            words.becomes(stop=found, vague=True)
    is_named = clause.has("(this|marking) counter? stop | stop .* this")
    clause.take_all("marking (?= this* counter? stop)")
    if context and not is_named:
        for words in clause.find("(marking|this) (counter|sight|marking|this)*")[:1]:
            words.becomes(this=True, stop=context)
    _narrow(message, plan, clause)


def _named(word: Tokens, items: list[Item]) -> list[Item]:
    """By a whole name, or by a word of one: "the onsen", or 灵隐 for 灵隐寺."""
    places = [item.place for item in items if item.place and item.place.standing != "area"]
    whole = find_named(word.text.strip("\"'“”"), places) if word.has("place|capital") else None
    found = [whole] if whole else [place for place in places if is_in_name(fold(word.text), place)]
    return [item for item in items if item.place in found]


def is_in_name(word: str, place: Place) -> bool:
    names = fold(" ".join([place.name, *place.names.values()]))
    return (
        len(word) > 3 and word in re.findall(r"\w+", names)
        if word.isascii()
        else len(word) > 1 and word in names
    )


def _narrow(message: Parse, plan: Plan, clause: Clause) -> None:
    """Makes one stop of "lunch on day 2", and of "the restaurant near the temple"."""
    for match in clause.find("by:stop near_tail of? it:vague | it:vague near the? by:stop"):
        spot, found = match["by"].value("stop")[0].place, match["it"].value("stop")
        match.becomes(
            stop=[min(found, key=lambda one: distance_km(one.place, spot) if one.place and spot else inf)]
        )
    gap = "(be|rather|quality|make)*" if clause.has("vague") else ""
    for match in clause.find(
        f"it:(day|date) (be|of|part)* stop | stop {gap} (at|of|in|from|for) it:(day|date)"
    ):
        day = message.take_day(Tokens([replace(match["it"].tokens[0])], "")).get("day")
        for token in clause.tagged("vague") or match.tagged("stop"):
            if found := [item for item in token["stop"] if day_of(item, plan) == day]:
                token.meanings["stop"] = found
                if len(found) == 1:
                    token.meanings.pop("vague", None)
                if clause.has("remove|replace|move|rather|minutes|another|keep|exchange|dull"):
                    match.take_all("day|date|part")
