"""The most to spend: on the trip, on a night or on a meal."""

from decimal import Decimal
from typing import Any

from roadcrew.errors import InputError
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.understand.rules.message import Parse
from roadcrew.trip.understand.rules.numbers import Sum
from roadcrew.trip.understand.rules.tokens import Tokens
from roadcrew.world.exchange import convert
from roadcrew.world.lexicon import simplified
from roadcrew.world.money import Money

LEAST_BARE_SUM, LARGEST_SUM = 100, 10**12
_ONE_PERSON = "number&!digits counter? people"


def mark_sums(message: Parse) -> None:
    """Tags the numbers that are money though they have no currency, and the words that make a sum a rate."""
    for clause in message.clauses:
        is_about_money = clause.has("budget|per_person|nightly|at_most")
        for match in clause.find(
            "number (?! counter? (people|member|room|short_member|couples|relative|cities|sight))"
        ):
            number, token = match.value("number"), match.tokens[0]
            is_cued = (
                is_about_money
                and not clause.has("money")
                and (number > 20 or clause.first("budget _ number $"))
            )
            if is_cued or (
                number >= LEAST_BARE_SUM
                and not clause.first(
                    "(see|go|at|in|after|before|unknown&capital|name&!han) dash? number"
                    " | number (unknown|place)"
                )
            ):
                token.meanings = {"money": Sum(number)}
        for match in clause.find(f"it:({_ONE_PERSON}) (about|budget|at_most)* money"):
            if (
                match.value("number") == 1
                and not match.has("budget")
                and (clause.has("budget") or len(message.all.tagged("people", "member")) > 1)
            ):
                match["it"].read().tokens[0].state = "open"
                match.tokens[0].meanings = {"per_person": True}
        for match in clause.find(
            "money (for|each)? it:(length&single|nights&single)"
            " | it:(length&single|nights&single) (?= (about|at_most|negation|small){0,3} money)"
        ):
            token = match["it"].tokens[0]
            if token.has("nights") or len(message.all.tagged("length", "nights")) > 1:
                token.meanings = {"nightly" if token.has("nights") else "daily": True}


def money_of(message: Parse, sum: Sum) -> Money:
    """A shared sign, or none, means the currency of the budget so far, of the settings or of home."""
    cities = [*filter(None, [message.current("origin")]), *message.current("destinations")]
    is_mainland = message.brief.language == "zh" and simplified(message.text) == message.text
    likely = [cap.amount.currency for cap in message.brief.of(w.Cap)]
    likely += [message.plan.total.currency if message.plan else "", message.currency]
    likely += [city.currency for city in cities[: bool(message.current("origin"))]]
    return sum.money(
        [*likely, "CNY" * is_mainland, "USD" * (sum.sign == "dollar"), *(city.currency for city in cities)]
    )


def read_budget(message: Parse) -> None:
    excludes = _exclusions(message)
    has_total = False
    for clause in message.clauses:
        if clause.has("at_least|negation|booked|place|over") and not clause.has("town"):
            continue
        for part in clause.find(
            "!money* money (!money* $ | (per_person|each|daily|nightly|at_most|about|total)*)"
        ):
            per = _covers(part)
            is_plain = (
                not message.plan
                or part.has("budget|at_most|total|keep|only")
                or (part.has("nightly|per_person") and not part.has("be"))
            )
            if (
                per is None
                or not is_plain
                or (per == "trip" and has_total and not part.has("correction|total"))
            ):
                continue
            has_total |= per == "trip"
            clause.wish(
                w.Cap, per=per, **_amount(message, part, per), excludes=excludes if per == "trip" else ()
            )
            part.take_all("money|per_person|daily|nightly|meal|raising|lowering|replace|keep|add|enough|more")
            if not part.has("by _ mode"):  # else it is how they travel, and not what the money is for
                part.take_all("fare|carrier")
    for cap in message.brief.of(w.Cap) if excludes and not has_total else ():
        if cap.per == "trip":
            message.clauses[0].wishes.append(cap.but(excludes=excludes))


def _covers(part: Tokens) -> str | None:
    """None for the price of something that no cap is for, such as a ticket."""
    if part.has("nightly") or (
        part.first("(lodging|stay&han) !and* money | money (for|of|at|at_most|the|one)+ lodging")
        and not part.has("total")
    ):
        return "night"
    if part.has("meal|eatery") or part.first("eat _ money"):
        return "meal"
    is_of_something = part.first(
        "(ticket|fare|category) (be|of|at_most|about|trip)* money | money (for|at) _ (ticket|fare|category)"
    )
    return None if is_of_something and not part.has("total|budget") else "trip"


def _amount(message: Parse, part: Tokens, per: str) -> dict[str, Any]:
    amount = money_of(message, part.value("money"))
    if not 0 < amount.amount < LARGEST_SUM:
        raise InputError(message.say("not_a_budget", words=part.text))
    old = next((cap.amount for cap in message.brief.of(w.Cap) if cap.per == per), None)
    is_raised = (
        part.has("raising")
        or part.first("more&han _ money | money more&!han")
        or part.first("money").text.endswith("more")
    )
    if old and (is_raised or part.has("lowering")) and not part.first("(to|replace) _ money"):
        step = convert(amount, old.currency).amount * (1 if is_raised else -1)
        return {"amount": old.but(amount=max(old.amount + step, Decimal(1)))}
    each = ("person",) * bool(part.has("per_person") or part.first("money daily? each | each _ money")) + (
        "day",
    ) * part.has("daily")
    return {"amount": amount} | ({"rate": amount, "each": each} if each and per == "trip" else {})


def _exclusions(message: Parse) -> tuple[str, ...]:
    """As in "not counting flights" and "the flights are paid, £2,000 on top"."""
    found: list[str] = []
    for clause in message.clauses:
        costs = clause.first(
            "excluding _ (fare|lodging) (and? (fare|lodging))*"
            " | (fare|lodging) (and? (fare|lodging))* _ excluding"
        )
        if not costs and message.all.has("money") and not clause.has("money|clock|place|negation"):
            costs = clause.first(
                "(fare|lodging) (and (fare|lodging))* _ booked | booked _ fare (and lodging)?"
            )
            costs = costs if message.all.has("on_top") or costs.has("fare") else Tokens((), "")
        found += ["fares"] * costs.has("fare") + ["hotels"] * costs.has("lodging")
        costs.read()
    return tuple(dict.fromkeys(found))
