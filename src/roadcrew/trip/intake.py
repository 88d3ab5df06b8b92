"""Turns an order into a request that can be planned, or says what is still needed."""

import asyncio

from roadcrew.errors import OpenQuestion
from roadcrew.models import Model
from roadcrew.trip.order import Order
from roadcrew.trip.reading import read_rules
from roadcrew.trip.request import Request
from roadcrew.world.atlas import Atlas
from roadcrew.world.cities import UnknownCity
from roadcrew.world.place import City

MOST_LOOKED_UP = 3


async def take_in(order: Order, atlas: Atlas, model: Model | None) -> Request:
    request = order.request or await _read(order, atlas)
    if request.question:
        raise OpenQuestion(request.question)
    return request


async def _read(order: Order, atlas: Atlas) -> Request:
    """A town that the gazetteer lacks is looked up, and the text read again."""
    known: dict[str, City] = {}
    while True:
        try:
            return await asyncio.to_thread(read_rules, order.text, order.settings.today, known=known)
        except UnknownCity as unknown:
            may_ask = unknown.name not in known and len(known) < MOST_LOOKED_UP
            if not (city := await atlas.find_city(unknown.name) if may_ask else None):
                raise
            known[unknown.name] = city
