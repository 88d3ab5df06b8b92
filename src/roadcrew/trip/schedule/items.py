"""Writes a day's route out as the items of a plan. They get their ids in `numbered`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, pairwise

from roadcrew.trip.brief import Request
from roadcrew.trip.plan import Day, Item
from roadcrew.trip.schedule.frame import EARLY_FOR_APPOINTMENTS, Frame
from roadcrew.trip.schedule.moves import SEATS, Transfer
from roadcrew.trip.schedule.pricing import night_cost, price_of, visit_cost
from roadcrew.trip.schedule.rhythm import EXTRA_COURSES, tidy
from roadcrew.trip.schedule.route import Route, Step
from roadcrew.trip.schedule.spending import Spending
from roadcrew.trip.words import Words
from roadcrew.world.categories import serves
from roadcrew.world.clock import DAY, Clock
from roadcrew.world.leg import Leg, Stop
from roadcrew.world.money import Basis, Cost, Money
from roadcrew.world.place import City, Place
from roadcrew.world.travel.in_town import STREET_DETOUR
from roadcrew.world.travel.signs import ride_on

PAUSE_WORTH_A_WORD, WORTH_QUEUEING = 50, 15  # minutes
ID_LETTERS = {"journey": "j", "transfer": "t", "sight": "s", "meal": "m", "hotel": "h", "fixed": "f"}


def day_of(frame: Frame, route: Route, request: Request, spending: Spending) -> Day:
    words = Words(request.language)
    items = list(frame.before)
    steps = _lingering(route.steps)
    for before, step in zip((None, *steps), steps, strict=False):
        first = len(items)
        if step.move:
            is_errand = not (step.visit or step.meal or step.fixed or step.is_rest or step is steps[-1])
            tips = (words("leave_bags" if frame.leave_bags_at else "fetch_bags"),) if is_errand else ()
            item = transfer(step.move, _arrival(step, step.move, before, frame), words, frame.city)
            items.append(item.but(tips=(*item.tips, *tips)))
        if step.fixed:
            items.append(step.fixed.but(start=Clock.at(step.start)))
        elif step.visit or step.meal:
            items.append(_stop(step, frame.city, request, spending))
        if before and before.is_rest and len(items) > first:
            items[first] = items[first].but(pause=words("pause_hotel"))
    if frame.stays_the_night and frame.hotel:
        back = route.now if steps else max(20 * 60, frame.free_from)
        cost = night_cost(frame.hotel, frame.bed, frame.city, request, spending)
        wish = frame.bed.booking.id if frame.bed and frame.bed.booking else ""
        start, end = Clock.at(back), Clock.at(max(DAY, back + 30))
        items.append(Item(id="", kind="hotel", start=start, end=end, place=frame.hotel, cost=cost, wish=wish))
    items += frame.after
    return Day(date=frame.date, city=frame.city, items=tuple(_explained(items, words)), weather=frame.weather)


def _arrival(step: Step, move: Transfer, before: Step | None, frame: Frame) -> int:
    """When a transfer ends: as early as it can after a journey, else just in time for the stop."""
    soonest = (before.end if before else frame.free_from) + move.minutes
    if frame.arrival and before is None and not step.visit:
        return soonest
    is_appointment = step.fixed and frame.is_appointment(step.fixed)
    return (
        min(step.start, max(soonest, step.start - EARLY_FOR_APPOINTMENTS))
        if is_appointment
        else step.start - step.queues
    )


def _stop(step: Step, city: City, request: Request, spending: Spending) -> Item:
    price, basis = price_of(step.place, city, spending)
    if step.resumes:
        price, basis = Money.of(0, city.currency), "estimate"
    elif step.price and _is_better_known(step.price, price, basis, step):
        price, basis = step.price, "estimate"
    elif step.meal and step.meal.is_inside:  # whatever the budget, it is a canteen's
        price = Money.of(min(float(price.amount), spending.usual.meal.usual), city.currency)
    elif step.meal and step.meal.meal in EXTRA_COURSES and not step.place.price:
        price = Money.of(min(float(price.amount), spending.usual.meal.thrifty), city.currency)
    wish = wished.wish if (wished := step.meal or step.visit) else ""
    cost = visit_cost(price, basis, step.place, request, "" if step.resumes else wish)
    reduced = [one for one in step.reduced if 0 <= one < price.amount][: request.people]
    if step.visit and len(reduced) > len(cost.reduced) and not (cost.paid or step.place.concessions):
        cost = Cost.times(price, request.people, "person", "estimate", reduced)
    return Item(
        id="",
        kind="meal" if step.meal else "sight",
        start=Clock.at(step.start),
        end=Clock.at(step.end),
        why=Words(request.language)("resumes") if step.resumes else "",
        place=step.place,
        cost=cost,
        meal=step.meal.meal.name if step.meal else None,
        wish=wish,
        resumes=step.resumes,
        book=step.book,
        pause=Words(request.language)("pause_queue") if step.queues >= WORTH_QUEUEING else "",
        tips=(step.tip,) if step.tip else (),
    )


def _is_better_known(experts: Money, listed: Money, basis: Basis, step: Step) -> bool:
    """Whether to use the expert's price: in place of a mere guess, or for a ticket with something added."""
    place = step.place
    if step.meal or not (place.price or (place.note and place.note.price is not None)):
        return basis == "estimate" and not place.price
    is_spent_in = listed.amount > 0 or any(serves(place, kind) for kind in ("nightlife", "market", "tea"))
    return experts.currency == listed.currency and experts.amount > listed.amount and is_spent_in


def transfer(move: Transfer, arrives: int, words: Words, city: City) -> Item:
    slot, move = move.minutes, move.leaving_at(arrives - move.minutes)
    move = replace(move, minutes=slot, routed=None) if move.minutes > slot else move
    leg = Leg(
        mode=move.mode,
        start=_end_at(move.start, words),
        end=_end_at(move.end, words),
        km=max(0.1, round(move.km * STREET_DETOUR, 1)),
        minutes=move.minutes,
        via=(move.via,) if move.via else (),
        rides=tuple(ride_on(stretch, words.language) for stretch in move.stretches()),
        walks=move.walks,
    )
    fare = Money.of(move.fare, city.currency)
    return Item(
        id="",
        kind="transfer",
        start=Clock.at(arrives - slot),
        end=Clock.at(arrives),
        leg=move.routed or leg,
        tips=(words(move.tip),) if move.tip else (),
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
    """Extends each stop into the time that would be spent waiting for the next."""
    result = list(steps)
    for n, (step, following) in enumerate(pairwise(steps)):
        must_leave = following.start - (following.move.minutes if following.move else 0)
        must_leave -= EARLY_FOR_APPOINTMENTS * bool(following.fixed) + following.queues
        result[n] = replace(step, end=max(step.end, min(step.may_last_until // 5 * 5, must_leave)))
    return result


def _explained(items: Sequence[Item], words: Words) -> Iterator[Item]:
    for previous, item in zip((None, *items), items, strict=False):
        gap = item.start.minutes - previous.end.minutes if previous else 0
        is_check_in = item.kind == "journey" and gap <= 120
        if gap < PAUSE_WORTH_A_WORD or is_check_in or item.pause:
            yield item
        elif item.kind == "journey":
            yield item.but(pause=words("pause_terminal"))
        elif previous and previous.kind == "journey":
            yield item.but(pause=words("pause_arrival"))
        else:
            yield item.but(pause=words("pause_free", minutes=tidy(gap)))
