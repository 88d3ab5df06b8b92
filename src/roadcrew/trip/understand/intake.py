"""Turns an order into a request that can be planned, or says what is still needed."""

import asyncio
from collections.abc import Mapping
from typing import Any

from roadcrew.errors import OpenQuestion
from roadcrew.models import Model
from roadcrew.trip.brief import Request
from roadcrew.trip.order import Order
from roadcrew.trip.research.gather import without_empty_cities
from roadcrew.trip.understand.rules import read_rules, with_named_places
from roadcrew.trip.understand.rules.receptionist import receive
from roadcrew.world.atlas import Atlas
from roadcrew.world.cities import UnknownCity
from roadcrew.world.place import City, Place

MOST_LOOKED_UP = 3


async def take_in(order: Order, atlas: Atlas, model: Model | None) -> Request:
    request = order.request or await _read(order, atlas, model)
    if request.question:
        raise OpenQuestion(request.question)
    return await _with_places(await without_empty_cities(request, atlas), atlas)


async def _read(order: Order, atlas: Atlas, model: Model | None) -> Request:
    """Rules first, then the names that the city's places reveal, and only then the model."""
    today = order.settings.today
    known: dict[str, City] = {}

    def reread(corrections: Mapping[str, Any]) -> Request:
        given = {**corrections, **order.corrections}
        return read_rules(
            order.text, today, known=known, home=order.home, currency=order.currency, corrections=given
        )

    while True:
        try:
            request = await asyncio.to_thread(reread, {})
        except UnknownCity as unknown:
            # A town that the gazetteer lacks is looked up, and the text read again.
            may_ask = unknown.name not in known and len(known) < MOST_LOOKED_UP
            if not (city := await atlas.find_city(unknown.name) if may_ask else None):
                raise
            known[unknown.name] = city
        else:
            return await receive(
                await _with_places(request, atlas) if model else request, reread, today, model
            )


async def _with_places(request: Request, atlas: Atlas) -> Request:
    if not (request.other_wishes or request.must_see) or request.question or request.choose:
        return request
    places: list[Place] = []
    for city in request.destinations:
        places += (await atlas.survey(city)).places
    return await asyncio.to_thread(with_named_places, request, places)
