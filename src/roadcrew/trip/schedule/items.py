"""Writes a day's route out as the items of a plan. They get their ids in `numbered`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, pairwise

from roadcrew.trip.brief import Request
from roadcrew.trip.clock import DAY, Clock
from roadcrew.trip.plan import Day, Item
from roadcrew.trip.schedule.frame import Frame
from roadcrew.trip.schedule.moves import SEATS, Move
from roadcrew.trip.schedule.pricing import price_of
from roadcrew.trip.schedule.rhythm import tidy
from roadcrew.trip.schedule.route import Route, Step
from roadcrew.trip.schedule.spending import Spending
from roadcrew.trip.words import Words
from roadcrew.world.leg import Leg, Stop
from roadcrew.world.money import Cost, Money
from roadcrew.world.place import City, Place
from roadcrew.world.travel.in_town import STREET_DETOUR

PAUSE_WORTH_A_WORD = 50
ID_LETTERS = {"journey": "j", "transfer": "t", "sight": "s", "meal": "m", "hotel": "h", "fixed": "f"}


def day_of(frame: Frame, route: Route, request: Request, spending: Spending) -> Day:
    words = Words(request.language)
    items = list(frame.before)
    steps = _lingering(route.steps)
    for step in steps:
        if step.move:
            is_errand = not (step.visit or step.meal or step is steps[-1])
            tips = (words("leave_bags" if frame.leave_bags_at else "fetch_bags"),) if is_errand else ()
            # Someone just off a train moves on at once; anyone else lingers where they are.
            leaves_now = frame.arrival and step is steps[0] and not step.visit
            arrives = frame.free_from + step.move.minutes if leaves_now else step.start
            items.append(transfer(step.move, arrives, words, frame.city).but(tips=tips))
        if step.visit or step.meal:
            price, basis = price_of(step.place, frame.city, spending)
            items.append(
                Item(
                    id="",
                    kind="meal" if step.meal else "sight",
                    start=Clock.at(step.start),
                    end=Clock.at(step.end),
                    place=step.place,
                    cost=Cost.times(price, request.people, "person", basis),
                    meal=step.meal.meal.name if step.meal else None,
                )
            )
    if frame.stays_the_night and frame.hotel:
        price, basis = price_of(frame.hotel, frame.city, spending)
        back = route.now if steps else 20 * 60
        cost = Cost.times(price, request.rooms_needed, "room", basis)
        start, end = Clock.at(back), Clock.at(max(DAY, back + 30))
        items.append(Item(id="", kind="hotel", start=start, end=end, place=frame.hotel, cost=cost))
    items += frame.after
    return Day(date=frame.date, city=frame.city, items=tuple(_explained(items, words)), weather=frame.weather)


def transfer(move: Move, arrives: int, words: Words, city: City) -> Item:
    leg = Leg(
        mode=move.mode,
        start=_end_at(move.start, words),
        end=_end_at(move.end, words),
        km=max(0.1, round(move.km * STREET_DETOUR, 1)),
        minutes=move.minutes,
    )
    fare = Money.of(move.fare, city.currency)
    return Item(
        id="",
        kind="transfer",
        start=Clock.at(arrives - move.minutes),
        end=Clock.at(arrives),
        leg=move.routed or leg,
        cost=Cost.times(fare, move.fares, "vehicle" if move.mode in SEATS else "person", "estimate"),
    )


def _end_at(place: Place, words: Words) -> Stop:
    is_an_area = place.standing == "area" and place.address
    return Stop.at(place, words("area_end", place=place.address) if is_an_area else words.name(place))


def numbered(days: Sequence[Day], after: int = 0) -> tuple[Day, ...]:
    """Gives an id to each item that has none. The number alone is unique within a plan."""
    numbers = count(after + 1)
    return tuple(
        day.but(
            items=tuple(i if i.id else i.but(id=f"{ID_LETTERS[i.kind]}{next(numbers)}") for i in day.items)
        )
        for day in days
    )


def _lingering(steps: Sequence[Step]) -> list[Step]:
    """Time that would be spent waiting for the next stop is better spent at this one."""
    result = list(steps)
    for n, (step, following) in enumerate(pairwise(steps)):
        must_leave = following.start - (following.move.minutes if following.move else 0)
        result[n] = replace(step, end=max(step.end, min(step.may_last_until // 5 * 5, must_leave)))
    return result


def _explained(items: Sequence[Item], words: Words) -> Iterator[Item]:
    for previous, item in zip((None, *items), items, strict=False):
        gap = item.start.minutes - previous.end.minutes if previous else 0
        is_check_in = item.kind == "journey" and gap <= 120
        if gap < PAUSE_WORTH_A_WORD or is_check_in:
            yield item
        elif item.kind == "journey":
            yield item.but(pause=words("pause_terminal"))
        elif previous and previous.kind == "journey":
            yield item.but(pause=words("pause_arrival"))
        else:
            yield item.but(pause=words("pause_free", minutes=tidy(gap)))
