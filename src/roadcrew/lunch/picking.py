"""The picker adjusts code's ranking and says why. It cannot add a place, or a dish that nothing names."""

import asyncio
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from roadcrew import TaskContext, TaskOutput
from roadcrew.lunch.nearby import Nearby
from roadcrew.lunch.options import Option, price_of
from roadcrew.lunch.week import LunchRequest
from roadcrew.lunch.words import LunchWords, pattern
from roadcrew.models import Model
from roadcrew.tables import table
from roadcrew.trip.briefing import LANGUAGES
from roadcrew.trip.grounding import Facts
from roadcrew.world.lexicon import fold
from roadcrew.world.names import bare_name

if TYPE_CHECKING:
    from roadcrew.trip.expert.web import Excerpt

SHOWN, SHOWN_TO_SMALL, RESEARCHED = 16, 8, 6
EXCERPTS, DISHES = 3, 5
PICKED, PICKED_BY_SMALL = 0.5, 0.1  # a small model mostly picks the first that it is shown


class Pick(BaseModel):
    number: int
    why: str
    dish: str


class Picks(BaseModel):
    picks: list[Pick] = Field(max_length=7)


@dataclass(frozen=True)
class Shortlist:
    boosts: dict[Option, float] = field(default_factory=dict)
    whys: dict[Option, str] = field(default_factory=dict)
    dishes: dict[Option, str] = field(default_factory=dict)
    links: dict[Option, tuple[str, ...]] = field(default_factory=dict)


Reviews = dict[Option, list["Excerpt"]]


async def read_reviews(nearby: Nearby, model: Model | None, offline: bool) -> Reviews | None:
    """Passages of pages that name the place and its city. None if the search engine failed."""
    if model is None or model.small or offline or not nearby.options:
        return {}
    from roadcrew.trip.expert.web import Web

    request = nearby.request
    web, words = Web(request.language), LunchWords(request.language)

    async def about(option: Option) -> list["Excerpt"]:
        name = bare_name(option.place.name)
        found = await web.excerpts(
            words("query", name=option.place.name, city=request.city.name), request.city
        )
        named = [one for one in found if one.says(name) or name in fold(one.title)]
        return sorted(named, key=lambda one: not pattern("about_food").search(fold(one.text)))[:EXCERPTS]

    best = nearby.options[:RESEARCHED]
    reviews = dict(zip(best, await asyncio.gather(*map(about, best)), strict=True))
    return None if web.has_failed and not any(reviews.values()) else reviews


def prompt(nearby: Nearby, context: TaskContext) -> str:
    request = nearby.request
    lines = (f"{number}. {facts}" for number, facts in enumerate(_shown(nearby, context).values(), 1))
    return brief("pick", request, places="\n".join(lines))


def vet(nearby: Nearby, output: TaskOutput, context: TaskContext) -> tuple[bool, Shortlist]:
    request, shown, reviews = nearby.request, _shown(nearby, context), context["reviews"] or {}
    is_small = bool(context.model and context.model.small)
    links = {option: tuple(dict.fromkeys(one.url for one in read)) for option, read in reviews.items()}
    shortlist = Shortlist(links=links)
    for pick in output.value.picks:
        if 1 <= pick.number <= len(shown):
            option = list(shown)[pick.number - 1]
            shortlist.boosts[option] = PICKED_BY_SMALL if is_small else PICKED
            names = (option.place.name, LunchWords(request.language).short_name(option.place))
            shortlist.whys[option] = grounded(
                pick.why, Facts(shown[option], request.language, names, is_small), request
            )
            dish = " ".join(pick.dish.split())
            read = " ".join(one.text for one in reviews.get(option, ()))
            if dish in option.place.dishes or (1 < len(dish) <= 40 and fold(dish) in fold(read)):
                shortlist.dishes[option] = dish
    return True, shortlist


def grounded(text: str, facts: Facts, request: LunchRequest) -> str:
    """No model may call a place safe. For someone with an allergy, none of its words are shown."""
    return "" if request.wishes.allergies or pattern("safety").search(fold(text)) else facts.supported(text)


def brief(key: str, request: LunchRequest, **fields: str) -> str:
    words, wishes = LunchWords(request.language), request.wishes
    tastes = {
        "likes": [*map(words.label, (*wishes.diets, *wishes.likes)), *request.liked[-5:], *wishes.unread],
        "avoids": [*map(words.label, wishes.avoid), *wishes.avoid_words],
    }
    eater = " ".join(f"The eater {verb}: {', '.join(things)}." for verb, things in tastes.items() if things)
    text: str = table("roadcrew.lunch", "prompts")[key]
    return text.format(language=LANGUAGES[request.language], eater=eater, **fields).strip()


def _shown(nearby: Nearby, context: TaskContext) -> dict[Option, str]:
    """The best options, each with all that is known of it."""
    words, reviews = LunchWords(nearby.request.language), context["reviews"] or {}

    def facts(option: Option) -> str:
        place, price = option.place, price_of(option.place)
        known = (
            words.name(place)[:80],
            words.cuisine(place),
            words("walk", minutes=option.walk),
            price and words("price", price=words.money(price)),
            place.rating and words("rating", rating=place.rating),
            ", ".join(place.dishes[:DISHES])[:200],
            *(f"“{one.text}”" for one in reviews.get(option, ())),
        )
        return " ".join("; ".join(str(fact) for fact in known if fact).split())

    count = SHOWN_TO_SMALL if context.model and context.model.small else SHOWN
    return {option: facts(option) for option in nearby.options[:count]}
