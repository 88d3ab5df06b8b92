"""The receptionist agent reads what the rules could not. Only what the text supports is kept."""

import datetime as dt
import re
from collections.abc import Callable, Mapping
from typing import Any

from pydantic import create_model
from rapidfuzz.fuzz import partial_ratio

from roadcrew.crew import Agent, Crew, Task, TaskOutput
from roadcrew.errors import InputError
from roadcrew.models import Model
from roadcrew.tables import Phrases, table
from roadcrew.trip.brief import Request
from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.numbers import whole
from roadcrew.trip.understand.rules.sheet import Sheet, pattern
from roadcrew.trip.understand.rules.wishes import read_categories, read_manner
from roadcrew.world.categories import all_categories
from roadcrew.world.lexicon import fold

MOST_PHRASES, MOST_SMALL_PHRASES = 6, 3
LONGEST_PHRASE = 60
LONGEST_KEYWORD = 30
ALIKE = 80  # out of 100: a typing slip or another form of the word
TOKENS_A_FIELD = 16

Reread = Callable[[Mapping[str, Any]], Request]  # the rules again, with these corrections


async def receive(request: Request, reread: Reread, today: dt.date, model: Model | None) -> Request:
    """The rules' reading, improved by one model call if they left something unread."""
    if model is None or not request.other_wishes:
        return request
    task = receptionist_task(request, reread, today, model)
    output = await Crew(name="receptionist", tasks=[task], llm=model).kickoff_async()
    improved: Request = output.value
    return improved.but(read_by=output.tasks_output[0].answered_by)


def receptionist_task(request: Request, reread: Reread, today: dt.date, model: Model) -> Task:
    short = [wish for wish in request.other_wishes if len(wish) <= LONGEST_PHRASE] or [
        request.other_wishes[0]
    ]
    most = MOST_SMALL_PHRASES if model.small else MOST_PHRASES
    phrases = {f"p{number}": wish for number, wish in enumerate(short[:most], 1)}
    missing = _missing(request, today)
    fields: dict[str, Any] = dict.fromkeys(phrases, (str, ...))
    fields |= {name: (str, "") if name == "destination" else (int | None, None) for name in missing}

    def keep_what_is_supported(output: TaskOutput) -> tuple[bool, object]:
        answer = output.value.model_dump()
        improved = _with_facts(request, {name: answer[name] for name in missing}, reread)
        for key, phrase in phrases.items():
            improved = _with_wish(improved, phrase, answer[key], today, is_trusted=not model.small)
        is_silent = not any(answer.values())
        return (
            (True, improved)
            if improved != request or is_silent
            else (False, "The text supports none of this.")
        )

    prompt = _prompt(request, phrases, missing, model)
    return Task(
        name="read the rest",
        agent=Agent(**table("roadcrew.trip.understand.rules", "prompts")["receptionist"]),
        description=lambda _: prompt,
        output_pydantic=create_model("Reading", **fields),
        guardrail=keep_what_is_supported,
        fallback=lambda _: request,
        max_retries=0,
        max_tokens=TOKENS_A_FIELD * (len(fields) + 1) if model.small else None,
        temperature=0,
        context=[],
    )


def _missing(request: Request, today: dt.date) -> list[str]:
    has_a_number = any(_numbers_in(wish) for wish in request.other_wishes)
    is_party_assumed = Draft(request.language, today).say("party_default") in request.assumptions
    wanted = {
        "destination": not request.destinations,
        "days": has_a_number and request.days is None,
        "people": has_a_number and is_party_assumed,
    }
    return [name for name, is_wanted in wanted.items() if is_wanted]


def _prompt(request: Request, phrases: dict[str, str], missing: list[str], model: Model) -> str:
    say = Phrases("roadcrew.trip.understand.rules", "prompts", request.language)
    comma = "、" if request.language == "zh" else ", "
    # A small model repeats any list that it is shown.
    kinds = [] if model.small else [one for one in all_categories().values() if one.kind == "sight"]
    keywords = comma.join(label for kind in kinds if len(label := kind.labels[request.language]) > 1)
    return say(
        "task",
        phrases="\n".join(f"{key}: {phrase}" for key, phrase in phrases.items()),
        keywords=keywords and say("keywords", words=keywords),
        missing=say("missing", fields=comma.join(map(say, missing))) if missing else "",
    )


def _with_facts(request: Request, facts: dict[str, Any], reread: Reread) -> Request:
    """A city must be written in the unread text, and a number must stand there beside no other unit."""
    unread = fold("\n".join(request.other_wishes))
    supported: dict[str, Any] = {}
    if len(city := fold(facts.get("destination") or "").strip()) >= 2 and city in unread:
        supported["destinations"] = [city]
    numbers = _numbers_in(unread)
    for name in ("days", "people"):
        if facts.get(name) in numbers:
            supported[name] = facts[name]
            numbers.remove(facts[name])
    try:
        improved = reread(supported) if supported else request
    except InputError:
        return request
    if request.origin and request.origin in improved.destinations:
        return request
    say = Phrases("roadcrew.trip.understand.rules", "phrases", request.language)
    notes = [
        say(f"{name}_read_by_model", count=supported[name])
        for name in ("days", "people")
        if name in supported
    ]
    return improved.but(assumptions=(*improved.assumptions, *notes))


def _numbers_in(text: str) -> list[int]:
    found = pattern(r"({count})(?![ -]?(?:{not_money}|{counts_something_else}))").finditer(fold(text))
    return [count for match in found if (count := whole(match[1])) and count > 1]


def _with_wish(request: Request, phrase: str, keyword: str, today: dt.date, is_trusted: bool) -> Request:
    """The rules read the model's keyword. From a small model it must also resemble a word of the phrase."""
    sheet, draft = Sheet(keyword[:LONGEST_KEYWORD]), Draft(request.language, today)
    read_manner(sheet, draft)
    read_categories(sheet, draft)
    read = {name: value for name, value in draft.fields.items() if value and name != "style"}
    refuses = bool(pattern("{negation}|{late_negation}").search(fold(phrase)))
    if len(read) != 1 or phrase not in request.other_wishes:
        return request
    ((name, value),) = read.items()
    if name != "pace" and refuses != (name == "avoid") and (refuses or not is_trusted):
        return request
    bare = pattern("{negation}{negation_glue}?").sub("", sheet.folded).strip()
    if not is_trusted and not _resembles(bare, phrase):
        return request
    if name != "pace":
        held = {*request.interests, *request.cuisines, *request.diets, *request.hotel_wishes, *request.avoid}
        if held.intersection(value):
            return request
        value = (*getattr(request, name), *value)
    elif request.pace != "normal":
        return request
    return request.but(
        **{name: value},
        other_wishes=tuple(wish for wish in request.other_wishes if wish != phrase or not _is_all_of(phrase)),
        assumptions=(*request.assumptions, draft.say("wish_read_as", words=phrase, meaning=sheet.text)),
    )


def _resembles(keyword: str, phrase: str) -> bool:
    if keyword.isascii():
        return partial_ratio(keyword, fold(phrase)) >= ALIKE
    return 3 * len(set(keyword) & set(fold(phrase))) >= 2 * len(keyword)


def _is_all_of(phrase: str) -> bool:
    """One keyword cannot stand for a long phrase, which therefore stays a wish."""
    return len(re.findall(r"[a-z']+|\w\w?", fold(phrase))) <= 4
