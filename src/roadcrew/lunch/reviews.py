"""What the web says of the best places, for the picker to read."""

import asyncio

from roadcrew.aptitude import is_capable
from roadcrew.lunch.nearby import Nearby
from roadcrew.lunch.options import Eatery
from roadcrew.lunch.words import LunchWords, pattern
from roadcrew.models import Model
from roadcrew.trip.research.expert.web import Excerpt, Web
from roadcrew.world.lexicon import fold
from roadcrew.world.names import bare_name

RESEARCHED, EXCERPTS = 6, 3

Reviews = dict[Eatery, list[Excerpt]]


async def read_reviews(nearby: Nearby, model: Model | None) -> Reviews | None:
    """Passages of pages that name the place and its city. None if the search engine failed."""
    if not is_capable(model) or nearby.is_offline:
        return {}
    request = nearby.request
    web, words = Web(request.language), LunchWords(request.language)

    async def about(option: Eatery) -> list[Excerpt]:
        name = bare_name(option.place.name)
        found = await web.excerpts(
            words("query", name=option.place.name, city=request.city.name), request.city
        )
        named = [one for one in found if one.says(name) or name in fold(one.title)]
        return sorted(named, key=lambda one: not pattern("about_food").search(fold(one.text)))[:EXCERPTS]

    best = nearby.options[:RESEARCHED]
    reviews = dict(zip(best, await asyncio.gather(*map(about, best)), strict=True))
    return None if web.has_failed and not any(reviews.values()) else reviews
