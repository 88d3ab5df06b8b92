"""A small model reads beside the rules, and settles what they left in doubt.

It names no sight itself: the rules find what a doubt mentions, and it says whether each is wanted.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from roadcrew.errors import InputError
from roadcrew.models import Model
from roadcrew.tables import table
from roadcrew.trip.brief import MAX_PEOPLE, Change, party
from roadcrew.trip.brief.labels import label_of
from roadcrew.trip.brief.wishes import AnyWish, AvoidWish, EatWish, InterestWish, OtherWish, VisitWish
from roadcrew.trip.understand.phrases import PACKAGE, phrases
from roadcrew.trip.understand.reading import Reading, Situation
from roadcrew.trip.understand.receptionist import ask
from roadcrew.trip.understand.rules.answers import names_people, numbers_in, things_in
from roadcrew.trip.understand.towns import Towns
from roadcrew.trip.understand.verifying import letters
from roadcrew.world.categories import category
from roadcrew.world.place import Place

MOST_TOKENS, MOST_THINGS = 140, 5


class SmallForm(BaseModel):
    from_city: str
    to_city: str
    days: int
    people: int
    children: int


async def second_reading(
    model: Model, text: str, literal: Reading, situation: Situation, places: Sequence[Place]
) -> Reading:
    """The model is asked only where the rules left words that they are not sure of."""
    change, language = literal.change, situation.brief.language
    unsure = [*change.doubts, *(wish.quote for wish in change.add if isinstance(wish, OtherWish))]
    if not unsure:
        return literal
    found = {words: (id, clause) for clause in unsure for words, id in things_in(clause, places)}
    things = {f"thing_{number}": words for number, words in enumerate(list(found)[:MOST_THINGS])}
    stance = Literal["wanted", "unwanted", "neither"]
    fields: dict[str, Any] = {name: (stance, Field(alias=words)) for name, words in things.items()}
    prompt = table(PACKAGE, "prompts")["read_small"][language].format(text=text)
    form = await ask(model, prompt, create_model("SmallForm", __base__=SmallForm, **fields), MOST_TOKENS)
    if form is None:
        return literal.but(read_by="fallback")
    change = _with_outline(change, form, unsure, situation)
    for name, words in things.items():
        id, clause = found[words]
        wish = _wish(getattr(form, name), clause, id, words)
        if wish and all(wish.subject != other.subject for other in change.add):
            change = _noted(
                change.but(add=(*change.add, wish)), wish.id, clause, label_of(wish, language), situation
            )
    return literal.but(change=change, read_by="agent")


def _with_outline(change: Change, form: SmallForm, unsure: Sequence[str], situation: Situation) -> Change:
    known, say = situation.brief.changed(change), phrases(situation.brief.language)
    with suppress(InputError):
        if not (known.destinations or known.choose) and (clause := _clause_with(form.to_city, unsure)):
            [city, *_] = Towns(situation).route(None, [form.to_city], False, 1).destinations
            if city != known.origin:
                change = _noted(
                    change.but(destinations=(city,)), "destinations", clause, city.name, situation
                )
    with suppress(InputError):
        if not known.origin and (clause := _clause_with(form.from_city, unsure)):
            home = Towns(situation).route(form.from_city, [], False, 1).origin
            if home and home not in (*known.destinations, *change.destinations):
                change = _noted(
                    change.but(origin=home), "origin", clause, say("from", city=home.name), situation
                )
    if not known.days and (clause := next((one for one in unsure if form.days in numbers_in(one)), "")):
        change = _noted(change.but(days=form.days), "days", clause, say("days", count=form.days), situation)
    # It counts badly, so it only stands in for a guess, and the doubt stays.
    is_guessed = not known.travellers or "travellers" in change.assumptions
    clause = next(filter(names_people, change.doubts), "")
    if is_guessed and clause and 0 <= form.children < form.people <= MAX_PEOPLE:
        note = say("read_as", words=clause, meaning=say("people", count=form.people))
        change = change.but(
            travellers=party(form.people, form.children),
            assumptions=change.assumptions | {"travellers": note},
        )
    return change


def _clause_with(words: str, clauses: Sequence[str]) -> str:
    sought = letters(words)
    return next((clause for clause in clauses if len(sought) > 1 and sought in letters(clause)), "")


def _wish(stance: str, clause: str, id: str, words: str) -> AnyWish | None:
    """`id` is the category that the words name, or empty for a place."""
    kind = category(id).kind if id else "place"
    if stance == "neither" or kind == "hotel":
        return None
    if stance == "unwanted":
        return AvoidWish(quote=clause, category=id, place="" if id else words)
    if kind == "place":
        return VisitWish(quote=clause, place=words)
    return (EatWish if kind == "food" else InterestWish)(quote=clause, category=id, must=False)


def _noted(change: Change, topic: str, clause: str, meaning: str, situation: Situation) -> Change:
    """The clause is a doubt no more, and the plan says what it was taken to mean."""
    note = phrases(situation.brief.language)("read_as", words=clause, meaning=meaning)
    return change.but(
        add=tuple(wish for wish in change.add if wish != OtherWish(quote=clause)),
        doubts=tuple(doubt for doubt in change.doubts if doubt != clause),
        assumptions=change.assumptions | {topic: note},
    )
