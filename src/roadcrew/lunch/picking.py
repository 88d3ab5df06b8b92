"""The picker adjusts code's ranking and says why. It cannot add a place, or a dish that nothing names."""

from dataclasses import dataclass, field

from pydantic import BaseModel, Field

from roadcrew import TaskContext, TaskOutput
from roadcrew.aptitude import aptitude_of
from roadcrew.lunch.briefing import brief, grounded
from roadcrew.lunch.nearby import Nearby
from roadcrew.lunch.options import Eatery, price_of
from roadcrew.lunch.words import LunchWords
from roadcrew.trip.grounding import Facts
from roadcrew.world.lexicon import fold

DISHES = 5


class PickedPlace(BaseModel):
    number: int
    why: str
    dish: str


class Picks(BaseModel):
    picks: list[PickedPlace] = Field(max_length=7)


@dataclass(frozen=True)
class LunchShortlist:
    boosts: dict[Eatery, float] = field(default_factory=dict)
    whys: dict[Eatery, str] = field(default_factory=dict)
    dishes: dict[Eatery, str] = field(default_factory=dict)
    links: dict[Eatery, tuple[str, ...]] = field(default_factory=dict)


def prompt(nearby: Nearby, context: TaskContext) -> str:
    request = nearby.request
    lines = (f"{number}. {facts}" for number, facts in enumerate(_shown(nearby, context).values(), 1))
    return brief("pick", request, places="\n".join(lines))


def vet(nearby: Nearby, output: TaskOutput, context: TaskContext) -> tuple[bool, LunchShortlist]:
    request, shown, reviews = nearby.request, _shown(nearby, context), context["reviews"] or {}
    aptitude = aptitude_of(context.model)
    links = {option: tuple(dict.fromkeys(one.url for one in read)) for option, read in reviews.items()}
    shortlist = LunchShortlist(links=links)
    for pick in output.value.picks:
        if 1 <= pick.number <= len(shown):
            option = list(shown)[pick.number - 1]
            shortlist.boosts[option] = aptitude.lunch_boost
            names = (option.place.name, LunchWords(request.language).short_name(option.place))
            facts = Facts(shown[option], request.language, names, strict=not aptitude.is_trusted)
            why = grounded(pick.why, facts, request)
            if why not in shortlist.whys.values():  # one line for every place tells of none
                shortlist.whys[option] = why
            dish = " ".join(pick.dish.split())
            read = " ".join(one.text for one in reviews.get(option, ()))
            if dish in option.place.dishes or (1 < len(dish) <= 40 and fold(dish) in fold(read)):
                shortlist.dishes[option] = dish
    return True, shortlist


def _shown(nearby: Nearby, context: TaskContext) -> dict[Eatery, str]:
    """The best options, each with all that is known of it."""
    words, reviews = LunchWords(nearby.request.language), context["reviews"] or {}

    def facts(option: Eatery) -> str:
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

    count = aptitude_of(context.model).lunch_places
    return {option: facts(option) for option in nearby.options[:count]}
