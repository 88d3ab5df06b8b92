"""Frankfurter: the European Central Bank's latest reference rates."""

import datetime as dt
from decimal import Decimal
from typing import Annotated

from pydantic import BaseModel, Field

from roadcrew.world.exchange import ECB, cross
from roadcrew.world.money import Rate
from roadcrew.world.sources.access.fetcher import Fetcher


class RatesReply(BaseModel):
    base: str
    date: dt.date
    rates: dict[str, Annotated[Decimal, Field(gt=0)]]


class Frankfurter:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self.service = fetcher.service("frankfurter")

    async def rate(self, base: str, quote: str) -> Rate | None:
        """None for a currency that the bank does not quote."""
        reply = await self._fetcher.remember(self.service, "latest", RatesReply, self.probe)
        rates = {
            code: Rate(base=reply.base, quote=code, rate=value, dated=reply.date, source=ECB)
            for code, value in {**reply.rates, reply.base: Decimal(1)}.items()
        }
        return cross(rates[base], rates[quote]) if base in rates and quote in rates else None

    async def probe(self) -> RatesReply:
        return await self._fetcher.ask(
            self.service, RatesReply.model_validate_json, f"{self.service.url}/latest"
        )
