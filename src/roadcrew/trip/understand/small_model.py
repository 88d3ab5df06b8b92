"""A small model reads beside the rules. It may fill a gap with what it can quote, and overrules nothing."""

from collections.abc import Sequence
from contextlib import suppress

from pydantic import BaseModel, Field

from roadcrew.errors import InputError
from roadcrew.models import Model
from roadcrew.tables import table
from roadcrew.trip.brief import MAX_PEOPLE, Change, party
from roadcrew.trip.brief.labels import label_of
from roadcrew.trip.brief.wishes import AnyWish, AvoidWish, InterestWish, OtherWish, VisitWish
from roadcrew.trip.understand.phrases import PACKAGE, phrases
from roadcrew.trip.understand.reading import Reading, Situation
from roadcrew.trip.understand.receptionist import ask
from roadcrew.trip.understand.rules import numbers_in
from roadcrew.trip.understand.towns import Towns
from roadcrew.trip.understand.verifying import letters
from roadcrew.world.categories import category, mentions
from roadcrew.world.names import find_named
from roadcrew.world.place import Place

MOST_TOKENS = 140


class SmallForm(BaseModel):
    from_city: str
    to_city: str
    days: int
    people: int
    children: int
    wants: list[str] = Field(max_length=3)
    avoids: list[str] = Field(max_length=3)


async def second_reading(
    model: Model, text: str, literal: Reading, situation: Situation, places: Sequence[Place]
) -> Reading:
    """The model is asked only where the rules left words that they are not sure of."""
    change = literal.change
    unsure = [*change.doubts, *(wish.quote for wish in change.add if isinstance(wish, OtherWish))]
    if not unsure:
        return literal
    prompt = table(PACKAGE, "prompts")["read_small"][situation.brief.language].format(text=text)
    form = await ask(model, prompt, SmallForm, MOST_TOKENS)
    if form is None:
        return literal.but(read_by="fallback")
    change = _with_outline(change, form, unsure, situation)
    for words in dict.fromkeys((*form.wants, *form.avoids)):
        clause = _clause_with(words, unsure)
        if clause and (words in form.wants) != (words in form.avoids):
            wish = _wish(words, clause, words in form.wants, places)
            if wish and all(wish.subject != other.subject for other in change.add):
                meaning = label_of(wish, situation.brief.language)
                change = _noted(change.but(add=(*change.add, wish)), wish.id, clause, meaning, situation)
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
    if (
        not known.travellers
        and change.doubts
        and 0 <= form.children < form.people <= MAX_PEOPLE
        and form.people > 1
    ):
        clause = next((one for one in change.doubts if numbers_in(one)), change.doubts[0])
        change = change.but(travellers=party(form.people, form.children))
        note = say("read_as", words=clause, meaning=say("people", count=form.people))
        change = change.but(assumptions=change.assumptions | {"travellers": note})
    return change


def _clause_with(words: str, clauses: Sequence[str]) -> str:
    sought = letters(words)
    return next((clause for clause in clauses if len(sought) > 1 and sought in letters(clause)), "")


def _wish(words: str, clause: str, is_wanted: bool, places: Sequence[Place]) -> AnyWish | None:
    kinds = [id for start, end, id in mentions(words) if 2 * (end - start) > len(words)]
    if kinds and category(kinds[0]).kind == "sight":
        return (InterestWish if is_wanted else AvoidWish)(quote=clause, category=kinds[0])
    if not kinds and find_named(words, [place for place in places if place.kind == "sight"]):
        return (VisitWish if is_wanted else AvoidWish)(quote=clause, place=words)
    return None


def _noted(change: Change, topic: str, clause: str, meaning: str, situation: Situation) -> Change:
    """The clause is a doubt no more, and the plan says what it was taken to mean."""
    note = phrases(situation.brief.language)("read_as", words=clause, meaning=meaning)
    return change.but(
        add=tuple(wish for wish in change.add if wish != OtherWish(quote=clause)),
        doubts=tuple(doubt for doubt in change.doubts if doubt != clause),
        assumptions=change.assumptions | {topic: note},
    )
