"""Works out which stops of a plan some words point at, and tags those words `stop`."""

import re

from roadcrew.trip.plan import Item, Plan
from roadcrew.trip.understand.rules.message import Clause, Message
from roadcrew.trip.understand.rules.tokens import Run, Token
from roadcrew.world.categories import serves
from roadcrew.world.geo import distance_km
from roadcrew.world.lexicon import fold
from roadcrew.world.names import find_named


def day_of(item: Item, plan: Plan) -> int:
    return next(number for number, day in enumerate(plan.days, 1) if item in day.items)


def selected(message: Message, plan: Plan) -> list[Item]:
    return [item for _, item in plan.walk() if message.about and item.id in message.about.targets]


def mark_stops(message: Message, plan: Plan, clause: Clause, context: list[Item]) -> None:
    """`context` is what "this" means. A word that fits several stops is also tagged `vague`."""
    items = [item for _, item in plan.walk("sight", "meal", "hotel", "journey")]

    def mark(token: Token, found: list[Item], is_vague: bool = True) -> None:
        found = [item for item in found if item in context] or found
        found = list(
            {
                item.place.key if item.kind == "hotel" and item.place else item.id: item
                for item in reversed(found)
            }.values()
        )[::-1]
        if found and not token.has("stop"):
            is_vague = (
                is_vague
                and len(found) > 1
                and not {item.id for item in found} <= {item.id for item in context}
            )
            token.meanings = token.meanings | {"stop": found} | ({"vague": True} if is_vague else {})

    for match in clause.find("(unknown|unit|short_member) number&digits"):
        if found := [item for item in items if item.id == match.text]:
            match.tokens[0].meanings, match.tokens[1].state = {"stop": found}, "read"
    for token in clause.tagged("place", "name", "town"):
        mark(token, _named(token, items))
    for token in clause.tagged("meal"):
        mark(token, [item for item in items if item.meal == token["meal"]])
    for token in clause.tagged("lodging", "eatery"):
        mark(token, [item for item in items if item.kind == ("hotel" if token.has("lodging") else "meal")])
    # "The shrine" is a stop, and "shrines" are a kind.
    one_of_a_kind = (
        "(the|this|marking|remove&han|move|replace&han&!correction|day (of|part)*) counter? it:category"
        " | it:category (?= _ (replace|move|remove&han)) | ^ it:category&han (?= _ (rather|minutes))"
    )
    for match in clause.find("category" if context else one_of_a_kind) if not clause.has("any") else ():
        token = (match["it"] or match).tokens[0]
        is_plural = token.text.endswith("s") and not context
        is_target = token in clause.first("stop (?! and) .* category").tokens[1:]
        serving = [
            item for item in (context or items) if item.place and serves(item.place, token["category"])
        ]
        if context and not serving and clause.first(one_of_a_kind):
            serving = [item for item in items if item.place and serves(item.place, token["category"])]
        if (
            not is_plural
            and not is_target
            and not clause.first("(another|one&!the|add|more) counter? category")
        ):
            mark(token, serving)
    _by_position(plan, clause)
    pointing = clause.take_all("(this|marking)+ (?= counter? stop)")
    for match in (
        clause.find("(marking|this) (counter|sight|marking|this)*") if context and not pointing else ()
    ):
        if not clause.first("stop .* this"):
            match.read().tokens[0].state = "open"
            match.tokens[0].meanings = {"this": True, "stop": context}
    _narrow(message, plan, clause)


def _named(token: Token, items: list[Item]) -> list[Item]:
    places = [item.place for item in items if item.place and item.place.standing != "area"]
    place = None if token.has("city") else find_named(token.text.strip("\"'“”"), places)
    if place and (token.has("place") or token.has("capital")):
        return [item for item in items if item.place == place]
    word = fold(token.text)  # "the onsen", or 灵隐 for 灵隐寺
    return [
        item
        for item in items
        if item.place in places
        and item.place
        and not token.has("city")
        and len(word) > (3 if word.isascii() else 1)
        if any(
            word in (re.findall(r"\w+", fold(name)) if word.isascii() else fold(name))
            for name in (item.place.name, *item.place.names.values())
        )
    ]


def _by_position(plan: Plan, clause: Clause) -> None:
    """As in "the last stop on day 2"."""
    for match in clause.find("ordinal counter? sight"):
        nth = match.value("ordinal")
        days = ([item for item in day.items if item.kind == "sight"] for day in plan.days)
        if found := [sights[nth - (nth > 0)] for sights in days if len(sights) >= abs(nth) > 0]:
            match.read().tokens[0].state = "open"
            match.tokens[0].meanings = {"stop": found, "vague": True}


def _narrow(message: Message, plan: Plan, clause: Clause) -> None:
    """ "Lunch on day 2" and "the restaurant near the temple" are one stop each."""
    for match in clause.find("by:stop near_tail of? it:vague | it:vague near the? by:stop"):
        token, spot = match["it"].tokens[0], match["by"].value("stop")[0].place
        nearest = min(
            token["stop"], key=lambda item: distance_km(item.place, spot) if item.place and spot else 1e9
        )
        match.read()
        token.meanings, token.state = {"stop": [nearest]}, "open"
    between = "(be|rather|quality|make)*" if clause.has("vague") else ""
    days = clause.find(
        f"when:(day|date) (be|of|part)* stop | stop {between} (at|of|in|from|for) when:(day|date)"
    )
    for match in days:
        probe = Token(0, 0, match["when"].text, match["when"].tokens[0].meanings)
        day = message.take_day(Run([probe], "")).get("day")
        for token in clause.tagged("vague") or match.tagged("stop"):
            if found := [item for item in token["stop"] if day_of(item, plan) == day]:
                kept = {
                    tag: value for tag, value in token.meanings.items() if tag != "vague" or len(found) > 1
                }
                token.meanings = kept | {"stop": found}
                if clause.has(
                    "remove", "replace", "move", "rather", "minutes", "another", "keep", "exchange", "dull"
                ):
                    match.take_all("day|date|part")
