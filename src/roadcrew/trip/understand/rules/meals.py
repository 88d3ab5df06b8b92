"""Reads a message about a week of meals. It has no route, so an unknown name is a food or a restaurant."""

import datetime as dt
from itertools import pairwise
from typing import Any

from roadcrew.trip.brief import Change
from roadcrew.trip.brief import edits as ed
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.understand.reading import Reading, Situation
from roadcrew.trip.understand.rules import stance, talk
from roadcrew.trip.understand.rules.message import Clause, Parse
from roadcrew.trip.understand.rules.numbers import Sum
from roadcrew.trip.understand.rules.scanning import meaning
from roadcrew.trip.understand.rules.tokens import Token
from roadcrew.world.categories import category

WEEK = dt.timedelta(7)
LONGEST_NAME = 200
_SOMEWHERE_ELSE = (
    "another|replace | negation (?= _ date? _ (sight|eatery) | want date) | this negation want eat? $"
)
_FOOD = ("place", "category", "dish", "name")


def read_meals(text: str, situation: Situation) -> Reading:
    """A clause with a loose end is a doubt, but what it says of an allergy counts even so."""
    places = situation.meals.places if situation.meals else ()
    message = Parse(text, situation.brief, situation.today, places=places, has_towns=False)
    if whole := talk.command(message):
        return whole
    stance.hold_hedges(message)
    for clause in message.clauses:
        _mark_foods(clause)
        _take_week(message, clause)
    _reach_along_lists(message.clauses)
    doubts = []
    for previous, clause in zip([None, *message.clauses], message.clauses, strict=False):
        if previous and previous.gave(ed.Replace):  # "I don't like Tuesday's place, change it"
            clause.take("^ (glue|another|replace|number)+ $")
        dropped = _read(message, clause, situation.currency)
        if clause.loose_ends() or message.sentence_of(clause).has("asking .* question_mark"):
            clause.wishes, clause.edits = _allergies(clause), []
            doubts += [] if clause.wishes else [clause.text]
        else:
            message.said["drop"] = (*message.said.get("drop", ()), *dropped)
    wishes = tuple(wish for clause in message.clauses for wish in clause.wishes)
    return Reading(
        change=Change(**message.said, add=wishes, doubts=tuple(doubts)),
        edits=tuple(edit for clause in message.clauses for edit in clause.edits),
    )


def _mark_foods(clause: Clause) -> None:
    for token in clause.tagged("cuisine"):
        token.meanings = {"category": token["cuisine"]}
    for token in clause.tagged("other_wish"):
        token.meanings = token.meanings | {"name": True}
    clause.merge("place bracket !bracket+ bracket", lambda _: {"place": True})  # with its branch
    # In 香菜 the second character is part of the name, and no word for food.
    clause.merge("name&han trip&han", lambda m: {"name": True} if len(m.tokens[1].text) == 1 else None)
    if clause.has("negation _ allergy"):
        clause.hold()
    for word in clause.find("again | too (?= category)") if clause.has("negation") else ():
        word.becomes(auxiliary=True, glue=True)  # which a negation reaches over
    stance.fold_negations(clause, False)
    stance.mark_refusals(clause)
    food = "|".join(_FOOD)
    for match in clause.find(
        f"it:({food}) dash? cue:free | it:free_of | ^ cue:except it:({food}) (?= glue* $)"
    ):
        match["it"].tag(against="negation", name=True)
        match["cue"].read()
    for match in clause.find("against _ it:category"):  # "no spice and halal" asks for halal
        if match["it"].value("category") in meaning("diets"):
            match["it"].tokens[0].meanings = {"category": match["it"].value("category")}


def _take_week(message: Parse, clause: Clause) -> None:
    """ "Next week" is the one after the week in view, which may itself be the calendar's next."""
    start = message.brief.start or message.today
    for token in clause.tagged("date"):
        if token["date"].is_rough or clause.has("^ _ (from|setting_out|unit) _ date _ $"):
            date = message.date_of(token, message.today)
            if token["date"].is_rough and message.today < date <= start:
                message.said["start"] = start + WEEK
            elif date >= start + WEEK or not clause.tagged(*_FOOD):
                message.said["start"] = date
            token.state = "read"
            clause.take_all("unit|again")


def _reach_along_lists(clauses: list[Clause]) -> None:
    """A food that stands alone shares the refusal before it, or the allergy on either side."""
    pairs = list(pairwise(clauses))
    for refusal, reason in pairs:  # "no nuts, I am allergic"
        if refusal.has("against") and reason.has("^ glue* allergy glue* $"):
            for match in refusal.find("against"):
                match.tag(against="allergy")
            reason.becomes(glue=True)
    for lender, bare in (*pairs, *((after, before) for before, after in reversed(pairs))):
        why, is_after = lender.value("against"), clauses.index(lender) < clauses.index(bare)
        is_bare = bare.has("^ (place|category|dish|name|and|or|trip)+ $")
        if not (why and is_bare and lender.sentence == bare.sentence) or bare.had("against", "other_wish"):
            continue
        for token in bare.tagged(*_FOOD):
            if token["category"] in meaning("diets"):
                continue
            if why == "allergy" or (is_after and not token.has("category")):
                token.meanings = token.meanings | {"against": why}
            elif is_after:  # "no spice, noodles" may go either way
                token.state = "held"


def _read(message: Parse, clause: Clause, currency: str) -> list[str]:
    """Gives the ids of the wishes that the clause takes back."""
    if clause.has("minutes") and clause.values("mode") == ["walk"]:
        clause.wish(w.DestinationWish, within_minutes=max(clause.take("minutes").value("minutes"), 1))
        clause.take_all("mode")
    if sum := clause.take("money" + "|number" * clause.has("budget|at_most|per_person")):
        amount = (sum.value("money") or Sum(sum.value("number"))).money([currency])
        if clause.has("more|less|another") or sum.had("more") or not amount.amount:
            sum.tokens[0].state = "held"
        clause.wish(w.Cap, per="meal", amount=amount)
        clause.take_all("per_person|daily|raising|lowering|replace|length&single")
    start = message.current("start") or message.today
    days = {token: message.date_of(token, start) for token in clause.tagged("date")}
    dates = [date for date in days.values() if start <= date < start + WEEK]
    foods, dropped = clause.tagged(*_FOOD), []
    is_taken = _take_edit(clause, foods, dates)
    for token in () if is_taken else foods:
        if token.has("against") and token["category"] in meaning("diets"):
            dropped.append(w.DietWish(category=token["category"]).id)
        elif not _is_plain(clause, token):
            continue
        else:
            for date in dates if dates and token["against"] != "allergy" else [None]:
                _wish(clause, token, date)
        token.state = "read"
    for token, date in days.items():
        if date in dates and (clause.wishes or clause.edits) and not clause.gave(w.Cap):
            token.state = "read"
    if clause.wishes or clause.edits or dropped:
        clause.take_all("meal|again|more|replace|add|times")
        clause.take_articles()
    return dropped


def _is_plain(clause: Clause, token: Token) -> bool:
    """Not so a kind of sight, a food beside an allergy, or unknown words with nothing said of them."""
    if token["category"] and category(token["category"]).kind != "food":
        return False
    if token.has("against", "other_wish") or token["category"] in meaning("diets"):
        return True
    is_told = not token.has("name") or clause.has("want|eat|praise|replace")
    return bool(is_told) and not clause.had("allergy")


def _take_edit(clause: Clause, foods: list[Token], dates: list[dt.date]) -> bool:
    """Another place on a day, two days exchanged, or a day with no meal."""
    if len(dates) == 2 and not foods and clause.take("exchange"):
        clause.edits = [ed.Move(item=str(dates[0]), before=str(dates[1]))]
    elif dates and not foods and clause.take_all(_SOMEWHERE_ELSE):
        clause.edits = [ed.Replace(item=str(date)) for date in dates]
    elif dates and not foods and clause.take("negation _ meal | remove | free"):
        clause.edits = [ed.Remove(item=str(date)) for date in dates]
    elif not dates and len(foods) == 1 and foods[0].has("place") and clause.has("replace"):
        if clause.has("replace (to|for|with) | correction"):
            return False
        clause.edits = [ed.Replace(item=clause.take("place").text[:LONGEST_NAME])]
    return bool(clause.edits)


def _wish(clause: Clause, token: Token, date: dt.date | None) -> None:
    name, why = token["free_of"] or token.text.strip("\"'“”‘’「」")[:LONGEST_NAME], token["against"]
    what: dict[str, Any] = {"dish": name}
    if why != "allergy" and token.has("place"):
        what = {"place": name}
    elif token["category"] and not token.has("dish"):
        what = {"category": token["category"]}
    if why:
        clause.wish(w.AvoidWish, **what, date=date, allergy=why == "allergy")
    elif token["category"] in meaning("diets") and not date:
        clause.wish(w.DietWish, category=token["category"])
    elif token.has("other_wish"):
        clause.wish(w.OtherWish)
    else:
        clause.wish(w.EatWish, **{"category": token["category"] or ""} | what, date=date, must=bool(date))


def _allergies(clause: Clause) -> list[w.AnyWish]:
    """Of a clause that was not read whole. If no food was made out, its words stand for the food."""
    found: list[w.AnyWish] = [one for one in clause.wishes if isinstance(one, w.AvoidWish) and one.allergy]
    tokens = clause.tokens
    told = [at for at, token in enumerate(tokens) if "allergy" in token.meanings]
    is_denied = told and any("negation" in token.meanings for token in tokens[max(told[0] - 2, 0) : told[0]])
    is_whole = found and not any({*_FOOD} & token.meanings.keys() for token in clause.loose_ends())
    if not told or is_denied or is_whole:
        return found
    return [*found, w.AvoidWish(quote=clause.text, dish=clause.text[:LONGEST_NAME], allergy=True)]
