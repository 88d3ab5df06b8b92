"""The researcher points at passages; code copies the claim from the page, so the page always bears it out."""

import asyncio
import datetime as dt
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import get_args

from pydantic import BaseModel

from roadcrew.crew import Task, TaskOutput
from roadcrew.models import Model
from roadcrew.tables import Phrases
from roadcrew.trip.brief import Request
from roadcrew.trip.grounding import is_boilerplate, is_in, numbers_agree
from roadcrew.trip.prompts import Prompts, literally
from roadcrew.trip.research.expert.web import Excerpt, Web
from roadcrew.trip.words import Words
from roadcrew.world.lexicon import fold
from roadcrew.world.place import City
from roadcrew.world.survey import Occasion, Passage, Survey, Topic
from roadcrew.world.value import Language

LETTERS_READ = {"zh": 400, "en": 1200}  # of each of the three searches: about 300 tokens
MOST_OF_EACH = 4
LONGEST_NAME = 80


class Named(BaseModel, defer_build=True):
    name: str
    passage: int


class Note(BaseModel, defer_build=True):
    passage: int
    topic: Topic
    translation: str = ""


class Claims(BaseModel, defer_build=True):
    notes: list[Note] = []
    sights: list[Named] = []
    dishes: list[Named] = []
    events: list[Named] = []


@dataclass(frozen=True)
class Findings:
    """The claims that their passages bear out."""

    passages: tuple[Passage, ...] = ()
    sights: tuple[str, ...] = ()
    dishes: tuple[str, ...] = ()
    events: tuple[Occasion, ...] = ()


async def reading_for(request: Request, city: City, web: Web, share: float) -> list[Excerpt]:
    """What is worth the model's reading, in `share` of the usual length."""
    words, say = (
        Words(request.language),
        Phrases("roadcrew.trip.research.expert", "phrases", request.language),
    )
    fields = {"city": words.name(city), "likes": " ".join(map(words.label, request.interests[:2]))}
    sights, food, events = await asyncio.gather(
        web.excerpts(say("search_sights", **fields), city),
        web.excerpts(say("search_food", **fields), city),
        dated_excerpts(request, city, web),
    )
    letters = int(share * LETTERS_READ[request.language])
    chosen = (
        *_best(sights, say("ask_about", **fields), letters),
        *_best(food, say("ask_food", **fields), letters),
        *within(events, letters),
    )
    return list({excerpt.text: excerpt for excerpt in chosen}.values())


async def dated_excerpts(request: Request, city: City, web: Web) -> list[Excerpt]:
    """Passages that name a date of the trip."""
    start, say = request.start, Phrases("roadcrew.trip.research.expert", "phrases", request.language)
    when = {"year": start.year, "month": start.month, "month_name": f"{start:%B}"}
    found = await web.excerpts(say("search_events", city=Words(request.language).name(city), **when), city)
    return [excerpt for excerpt in found if excerpt.falls_on(request.dates)]


def untranslated(survey: Survey, language: Language, share: float) -> list[Excerpt]:
    """The opening of each topic that the sources cover only in the other language."""
    told = {passage.topic for passage in survey.passages if passage.language == language}
    firsts = (
        next((p for p in survey.passages if p.topic == topic), None)
        for topic in get_args(Topic)
        if topic not in told
    )
    excerpts = (Excerpt(passage.text, passage.url, passage.source) for passage in firsts if passage)
    return within(excerpts, int(1.5 * share * LETTERS_READ["en" if language == "zh" else "zh"]))


def findings_task(request: Request, city: City, excerpts: Sequence[Excerpt], model: Model, most: int) -> Task:
    """The researcher's task. It has no tools and a fixed form, so a page cannot instruct it."""
    say = Prompts("roadcrew.trip.research.expert", request)
    prompt = say("findings", city=Words(request.language).name(city), passages=numbered(excerpts), most=most)

    def borne_out(output: TaskOutput) -> tuple[bool, Findings | str]:
        findings = _verified(output.value, dict(enumerate(excerpts, 1)), request, most)
        return (True, findings) if findings != Findings() else (False, "The passages bear none of it out.")

    return Task(
        name="research",
        agent=say.agent("researcher", model),
        description=literally(prompt),
        output_pydantic=Claims,
        guardrail=borne_out,
        fallback=lambda _: Findings(),
        max_retries=0,
        context=[],
    )


def numbered(excerpts: Sequence[Excerpt]) -> str:
    return "\n".join(f"[{number}] {excerpt.text}" for number, excerpt in enumerate(excerpts, 1))


def supported(claims: Iterable[Named], excerpts: dict[int, Excerpt]) -> Iterator[tuple[str, Excerpt]]:
    for claim in claims:
        excerpt = excerpts.get(claim.passage)
        if excerpt and excerpt.says(claim.name) and len(claim.name) <= LONGEST_NAME:
            yield claim.name.strip(), excerpt


def occasions_of(name: str, excerpt: Excerpt, dates: Sequence[dt.date]) -> list[Occasion]:
    """The events, on the dates that the page gives nearest to each name. The model gives no dates."""
    start = fold(excerpt.text).index(fold(name))
    clause = _clause_around(excerpt.text, start)
    found = [span for span in excerpt.spans() if span.at in clause] or excerpt.spans()
    if not found:
        return []
    span = min(found, key=lambda span: abs(span.at - start - len(name) / 2))
    return [
        Occasion(date=date, name=name, kind="event", source=excerpt.source, url=excerpt.url)
        for date in dates
        if span.first <= date <= span.last
    ]


def within(excerpts: Iterable[Excerpt], letters: int) -> list[Excerpt]:
    kept = []
    for excerpt in excerpts:
        if len(excerpt.text) <= letters:
            letters -= len(excerpt.text)
            kept.append(excerpt)
    return kept


def _clause_around(text: str, at: int) -> range:
    ends = [mark.end() for mark in re.finditer(r"[;；。]|\. (?=[A-Z])", text)]
    return range(
        max((end for end in ends if end <= at), default=0),
        min((e for e in ends if e > at), default=len(text)),
    )


def _best(excerpts: Sequence[Excerpt], question: str, letters: int) -> list[Excerpt]:
    terms = fold(question).split()

    def fit(excerpt: Excerpt) -> int:
        return sum(term in fold(excerpt.text) for term in terms)

    prose = [excerpt for excerpt in excerpts if fit(excerpt) and excerpt.text.endswith(tuple(".!。！"))]
    return within(sorted(prose, key=fit, reverse=True), letters)


def _verified(claims: Claims, excerpts: dict[int, Excerpt], request: Request, most: int) -> Findings:
    language = request.language
    sights, dishes, events = (
        list(supported(named, excerpts))[:most] for named in (claims.sights, claims.dishes, claims.events)
    )
    # A dish's passage is printed too: that is where its link is kept.
    notes = [
        (excerpts[n.passage], n.topic, n.translation) for n in claims.notes[:most] if n.passage in excerpts
    ]
    notes += [(excerpt, "food", "") for _, excerpt in dishes]
    passages: dict[Excerpt, Passage] = {}
    for excerpt, topic, translation in notes:
        if text := _in_language(excerpt.text, translation, language):
            passage = Passage(
                topic=topic, text=text, language=language, source=excerpt.source, url=excerpt.url
            )
            passages.setdefault(excerpt, passage)
    return Findings(
        passages=tuple(passages.values()),
        sights=tuple(name for name, _ in sights),
        dishes=tuple(name for name, excerpt in dishes if excerpt in passages and is_in(name, language)),
        events=tuple(dict.fromkeys(one for event in events for one in occasions_of(*event, request.dates))),
    )


def _in_language(text: str, translation: str, language: Language) -> str:
    """The page's own words if the reader can read them, else a translation that adds no figure."""
    if is_in(text, language, loosely=True):
        return text
    is_faithful = numbers_agree(translation, text) and len(translation) <= 5 * len(text)
    return (
        translation
        if is_faithful and is_in(translation, language, loosely=True) and not is_boilerplate(translation)
        else ""
    )
