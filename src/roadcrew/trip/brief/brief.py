"""Everything that the traveller has asked for so far, and a change to it."""

import datetime as dt
from collections.abc import Iterable
from math import prod
from typing import Literal, Self, TypeVar

from pydantic import Field

from roadcrew.trip.brief.wishes import (
    AnyWish,
    Appointment,
    BaseWish,
    Cap,
    OtherWish,
    TransportWish,
    VisitWish,
    Wish,
)
from roadcrew.world.money import Money
from roadcrew.world.names import name_key
from roadcrew.world.place import City
from roadcrew.world.value import Language, Value

MAX_PEOPLE = 50
SCHOOL_AGE, ADULT_AGE, SENIOR_AGE = 6, 18, 60

W = TypeVar("W", bound=BaseWish)
Group = Literal["adult", "child", "senior"]
Need = Literal["little_walking", "step_free"]


class Traveller(Value):
    group: Group = "adult"
    age: int | None = Field(None, ge=0, le=120)
    student: bool = False
    needs: tuple[Need, ...] = ()

    @property
    def is_at_school(self) -> bool:
        return self.student or (self.group == "child" and (self.age is None or self.age >= SCHOOL_AGE))

    @classmethod
    def aged(cls, age: int) -> Self:
        return cls(group="child" if age < ADULT_AGE else "senior" if age >= SENIOR_AGE else "adult", age=age)


def party(people: int, children: int = 0, seniors: int = 0) -> tuple[Traveller, ...]:
    """`people` includes the children and the seniors."""
    adults = (Traveller(),) * (people - children - seniors)
    return (*adults, *(Traveller(group="senior"),) * seniors, *(Traveller(group="child"),) * children)


class Outline(Value):
    """Where, when and who. What is empty has not been said."""

    origin: City | None = None
    destinations: tuple[City, ...] = ()  # in the order of travel, or the candidates if `choose`
    choose: bool = False  # they ask where to go: among `destinations`, or anywhere if there are none
    region: str = ""  # the province, state or country that `destinations` were picked from
    stay_days: tuple[int, ...] = ()  # a figure for each destination, where they shared the days out
    start: dt.date | None = None
    days: int | None = None
    travellers: tuple[Traveller, ...] = ()
    rooms: int | None = None
    doubts: tuple[str, ...] = ()  # their words that were not understood for sure, and so not applied
    assumptions: dict[str, str] = Field(default_factory=dict)  # a sentence, by the field that it is about


class Change(Outline):
    """What one message, form, drag, mark or upload does to a brief. What is empty here stays as it was."""

    add: tuple[Wish, ...] = ()
    drop: tuple[str, ...] = ()  # ids of wishes, doubts, or "origin" and "rooms"

    @property
    def is_empty(self) -> bool:
        """Whether it does nothing but doubt."""
        return self.but(doubts=(), assumptions={}) == Change()


class Brief(Outline):
    language: Language
    said: tuple[str, ...] = ()  # the traveller's messages
    wishes: tuple[Wish, ...] = ()

    def of(self, kind: type[W]) -> list[W]:
        return [wish for wish in self.wishes if isinstance(wish, kind)]

    def resized(self, people: int) -> tuple[Traveller, ...]:
        """Adults join or leave; the children stay as long as one adult does."""
        added = people - len(self.travellers)
        if added >= 0:
            return (*party(added), *self.travellers)
        adults_first = sorted(self.travellers, key=lambda one: ("adult", "senior", "child").index(one.group))
        return (adults_first[0], *adults_first[1 - added :])[:people]

    def changed(self, change: Change, said: str = "") -> Self:
        fields = {
            name: value
            for name in ("origin", "stay_days", "start", "days", "travellers", "rooms")
            if (value := getattr(change, name)) not in (None, ())
        }
        if change.destinations or change.choose:
            route = ("destinations", "choose", "region", "stay_days")
            fields |= {name: getattr(change, name) for name in route}
        fields |= {name: None for name in ("origin", "rooms") if name in change.drop}
        kept = [wish for wish in self.wishes if wish.id not in change.drop]
        if change.destinations and not change.choose:  # their own choice settles what sort of place
            kept = [wish for wish in kept if wish.type != "destination"]
        brief = self.but(
            **fields,
            said=(*self.said, said) if said else self.said,
            wishes=_merged(kept, change.add),
            doubts=tuple(dict.fromkeys(d for d in (*self.doubts, *change.doubts) if d not in change.drop)),
            assumptions={k: v for k, v in self.assumptions.items() if k not in fields} | change.assumptions,
        )
        brief = brief.but(wishes=tuple(map(brief._totalled, brief.wishes)))
        is_shared_out = sum(brief.stay_days) == brief.days and len(brief.stay_days) == len(brief.destinations)
        return brief if is_shared_out or brief.days is None else brief.but(stay_days=())

    def _totalled(self, wish: AnyWish) -> AnyWish:
        if not (isinstance(wish, Cap) and wish.rate):
            return wish
        counts = {"person": len(self.travellers) or 1, "day": self.days or 1}
        total = wish.rate.amount * prod(counts[unit] for unit in set(wish.each))
        return wish.but(amount=Money.of(total, wish.rate.currency))


def _merged(earlier: Iterable[AnyWish], later: Iterable[AnyWish]) -> tuple[AnyWish, ...]:
    wishes = {wish.subject: wish for wish in earlier}
    appointments = [wish for wish in wishes.values() if isinstance(wish, Appointment)]
    for wish in later:
        if isinstance(wish, Appointment) and wish.place and not (wish.day or wish.date):
            same = [one for one in appointments if name_key(one.place) == name_key(wish.place)]
            if len(same) == 1:  # with no day, it corrects that one's time
                wishes.pop(same[0].subject, None)
                wish = same[0].but(quote=wish.quote, start=wish.start, end=wish.end)
        if isinstance(wish, TransportWish):  # wanting a mode and refusing it have different subjects
            opposite = wish.but(avoid=not wish.avoid).subject
            if getattr(wishes.get(opposite), "mode", None) == wish.mode:
                del wishes[opposite]
        old = wishes.get(wish.subject)
        if isinstance(old, VisitWish) and isinstance(wish, VisitWish):
            wish = _refined(old, wish)
        if not isinstance(wish, OtherWish) or wish.quote:
            wishes[wish.subject] = wish
    return tuple(wishes.values())


def _refined(old: VisitWish, new: VisitWish) -> VisitWish:
    """Giving a visit its hour does not forget its day."""
    said = {name: getattr(new, name) for name in new.model_dump(exclude_defaults=True)}
    for rivals in ({"day", "date"}, {"at", "part"}):
        if rivals & said.keys():
            said = dict.fromkeys(rivals) | said
    return old.but(**said | {"must": old.must or new.must})
