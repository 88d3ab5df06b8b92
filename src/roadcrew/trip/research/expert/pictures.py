"""Image search, for the sights and dishes that Commons has no photo of."""

import asyncio
from urllib.parse import urlsplit

from roadcrew.models import Model
from roadcrew.trip.plan import Guide, Item, Plan
from roadcrew.trip.research.expert.web import Web, may_search
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas
from roadcrew.world.lexicon import fold
from roadcrew.world.names import bare_name
from roadcrew.world.place import City, Photo

MOST_SIGHTS, MOST_DISHES = 6, 3


async def pictured(plan: Plan, atlas: Atlas, model: Model | None) -> Plan:
    """The plan with images from a search. An image's title must name its subject; its page is credited."""
    if not may_search(atlas, model):
        return plan
    web, words = Web(plan.request.language), Words(plan.request.language)
    bare = [
        (item.place.fame, item.id) for _, item in plan.walk("sight") if item.place and not item.place.photo
    ]
    wanted = {id for _, id in sorted(bare, reverse=True)[:MOST_SIGHTS]}

    async def photo_of(name: str, city: City) -> Photo | None:
        return next(iter(await photos_of(name, city, words, web)), None)

    async def sight(item: Item, city: City) -> Item:
        if item.id not in wanted or item.place is None:
            return item
        return item.but(place=item.place.but(photo=await photo_of(words.short_name(item.place), city)))

    async def with_dishes(guide: Guide) -> Guide:
        dishes = guide.dishes[: MOST_DISHES // len(plan.guides)]
        return guide.but(
            dish_photos={dish: photo for dish in dishes if (photo := await photo_of(dish, guide.city))}
        )

    days = await asyncio.gather(
        *(asyncio.gather(*(sight(i, day.city) for i in day.items)) for day in plan.days)
    )
    return plan.but(
        days=tuple(day.but(items=tuple(items)) for day, items in zip(plan.days, days, strict=True)),
        guides=tuple([await with_dishes(guide) for guide in plan.guides]),
    )


async def photos_of(name: str, city: City, words: Words, web: Web | None = None) -> list[Photo]:
    images = await (web or Web(words.language)).images(f"{words.name(city)} {name}")
    return [
        Photo(url=image.url, credit=urlsplit(image.page_url).hostname or "", page=image.page_url)
        for image in images
        if image.page_url and bare_name(name) in fold(image.title)
    ]
