"""Changes a request's fields until its server takes them, and remembers what worked. For every provider."""

import json
import logging
import re
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from roadcrew.models.endpoint import FailedAttempt
from roadcrew.tables import table

T = TypeVar("T")
Body = dict[str, Any]


@dataclass(frozen=True)
class Concession:
    field: str
    value: Any = None
    renamed: str = ""
    only_with: str = ""
    """Requests without this field are left alone."""
    named: Sequence[str] = ()
    """Other words by which a server names the field."""

    def answers(self, failure: FailedAttempt) -> bool:
        names = "|".join(map(re.escape, (self.field, *self.named)))
        return bool(re.search(rf"\b({names})\b", failure.detail, re.IGNORECASE | re.ASCII))

    def applied(self, body: Body) -> Body:
        if self.only_with and self.only_with not in body:
            return body
        if self.value is not None:
            return {**body, self.field: self.value}
        rest = {name: value for name, value in body.items() if name != self.field}
        return {**rest, self.renamed: body[self.field]} if self.renamed and self.field in body else rest


class Negotiation:
    """`options` are the user's own fields. They are sent as given, but for those in `droppable`."""

    def __init__(
        self, options: Mapping[str, Any], droppable: Collection[str] = (), dropped: Collection[str] = ()
    ) -> None:
        self._options = options
        self._offers = [
            *(
                Concession(**row)
                for row in table("roadcrew.models", "concessions")
                if row["field"] not in options or row["field"] in droppable
            ),
            *map(Concession, droppable),
        ]
        self._agreed = [Concession(field) for field in dropped]

    async def send(self, wanted: Body, attempt: Callable[[Body], Awaitable[T]]) -> T:
        """A concession is kept only once a request has succeeded with it."""
        made = list(self._agreed)
        while True:
            body = {**wanted, **self._options}
            for concession in made:
                body = concession.applied(body)
            try:
                answer = await attempt(body)
            except FailedAttempt as failure:
                offers = self._offers if failure.status in {400, 422} and not failure.is_overflow else ()
                fitting = (offer for offer in offers if offer not in made and offer.answers(failure))
                if not (offer := next((one for one in fitting if one.applied(body) != body), None)):
                    raise
                change = offer.renamed or ("nothing" if offer.value is None else json.dumps(offer.value))
                logging.getLogger(__name__).info("%s was refused: sending %s instead.", offer.field, change)
                made.append(offer)
            else:
                self._agreed += [concession for concession in made if concession not in self._agreed]
                return answer
