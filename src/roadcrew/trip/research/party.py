"""What a party can manage."""

from typing import NamedTuple, Self

from roadcrew.trip.brief import Request

SMALL_CHILD = 7  # years; a child of unknown age is taken to be older


class Party(NamedTuple):
    tires_easily: bool
    walks_little: bool

    @classmethod
    def of(cls, request: Request) -> Self:
        has_small_child = any(one.age is not None and one.age < SMALL_CHILD for one in request.travellers)
        walks_little = any(one.needs for one in request.travellers) or "walk" in request.avoid_transport
        return cls(has_small_child or bool(request.seniors) or walks_little, walks_little)
