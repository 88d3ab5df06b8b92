"""Rule 10: the sums, and the budget."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from math import ceil

from roadcrew.trip.brief import Request
from roadcrew.trip.brief.wishes import Booking, Cap
from roadcrew.trip.check.case import Case, Objection, notice, problem
from roadcrew.trip.check.free_time import terminal_transfers
from roadcrew.trip.check.judging_costs import KINDS
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.world import exchange
from roadcrew.world.costs import tariff, usual_prices
from roadcrew.world.money import Money, format_money, rounded
from roadcrew.world.place import Place

SEATS = {"taxi": 4, "car": 5}
INDECENT = 0.4  # of the thrifty price
RATE_DRIFT = 0.35  # how far today's exchange rate may be from the installed one

# A thrifty plan pays at most these multiples of the cheapest decent prices.
ROOM_LEEWAY, MEAL_LEEWAY = 1.3, 1.5
RIDES_A_DAY, RIDE_KM = 5, 10
BUDGET_MARGIN = 0.05  # a bare plan that would only just fit is no proof that one exists


def add_up_and_fit(case: Case) -> Iterator[Objection]:
    plan = case.plan
    priced = {
        wish.id for wish in plan.brief.wishes if isinstance(wish, Booking) and (wish.paid or wish.price)
    }
    settled = {wish.id for wish in plan.brief.wishes if isinstance(wish, Booking) and wish.paid}
    for day, item in plan.walk():
        if item.cost.paid and item.wish not in settled:
            yield problem("not_paid", day, item)
        yield from _multiplies(case.request, day, item)
    for day, item, place in case.stops():
        if not item.resumes and item.wish not in priced:
            yield from _is_the_sources_price(day, item, place)

    currency = plan.total.currency
    rates = {rate.base: float(rate.rate) for rate in plan.rates if rate.quote == currency} | {currency: 1.0}
    budget = case.request.budget
    paid_in = {item.cost.currency for _, item in plan.walk() if item.cost.amount}
    if missing := (paid_in - rates.keys()) | ({budget.currency} - {currency} if budget else set()):
        yield problem("no_rate", base=min(missing), quote=currency)
        return
    for base in sorted(paid_in - {currency}):
        if abs(rates[base] / float(exchange.rate(base, currency).rate) - 1) > RATE_DRIFT:
            yield problem("wrong_rate", base=base, quote=currency)

    paid = {item.id: float(item.cost.amount) * rates.get(item.cost.currency, 0) for _, item in plan.walk()}
    total = float(plan.total.amount)
    coin = 0.01 if rounded(0.01, currency) else 1
    rounding = coin * (len(paid) if paid_in - {currency} else 0.5)
    if abs(sum(paid.values()) - total) > rounding:
        yield problem("wrong_total", total=_shown(plan, total), sum=_shown(plan, sum(paid.values())))
    lines = float(sum(line.sourced.amount + line.estimated.amount for line in plan.budget))
    if plan.budget and abs(lines - total) > rounding:
        yield problem("wrong_total", total=_shown(plan, total), sum=_shown(plan, lines))
    if budget:
        left_out = {KINDS[name] for cap in plan.brief.of(Cap) if cap.per == "trip" for name in cap.excludes}
        outside = {item.id for _, item in plan.walk() if item.cost.paid or item.kind in left_out}
        yield from _fits(case, budget, paid, outside)


def _multiplies(request: Request, day: Day, item: Item) -> Iterator[Objection]:
    cost = item.cost
    whole = cost.each * (cost.quantity - len(cost.reduced)) + sum(cost.reduced)
    entitled = request.children + request.seniors + sum(one.student for one in request.travellers)
    if cost.each < 0 or cost.amount != rounded(whole, cost.currency) or len(cost.reduced) > entitled:
        yield problem("wrong_product", day, item)
    mode = item.leg.mode if item.leg else None
    if item.kind in ("hotel", "fixed") or (item.wish and item.kind == "journey" and cost.basis == "sourced"):
        return  # Rule 5 counts the rooms, and a booking has the traveller's own price.
    if not cost.amount:
        is_included = item.leg and item.leg.rides  # as an island's ferry may be in its ticket
        if item.kind == "meal" or not (mode in (None, "walk") or is_included):
            yield problem("not_free", day, item)
    elif mode in SEATS:
        if cost.unit != "vehicle" or cost.quantity < ceil(request.people / SEATS[mode]):
            yield problem("too_few_vehicles", day, item, people=request.people)
    elif cost.unit != "person" or cost.quantity != request.people:
        yield problem("not_for_everyone", day, item, people=request.people)


def _is_the_sources_price(day: Day, item: Item, place: Place) -> Iterator[Objection]:
    cost = item.cost
    if place.price is None or place.standing == "area":
        if cost.basis == "sourced":
            yield problem("not_sourced", day, item)
        return
    price = exchange.convert(place.price, cost.currency).amount
    slack = 0 if place.price.currency == cost.currency else price * Decimal(str(RATE_DRIFT))
    # An estimate may replace a price that is too low to believe, but never undercut one.
    if cost.each < price - slack or (cost.basis == "sourced" and cost.each > price + slack):
        yield problem("wrong_price", day, item)


def _fits(case: Case, budget: Money, costs: dict[str, float], outside: set[str]) -> Iterator[Objection]:
    """`outside` are the ids of the items that the budget is not for."""
    plan, paid = case.plan, costs | dict.fromkeys(outside, 0.0)
    spent = plan.total.amount - rounded(sum(costs[id] for id in outside), plan.total.currency)
    over = spent - budget.amount
    unmet = case.declared("budget")
    if over <= 0:
        if unmet and unmet.shortfall:
            yield problem("wrong_shortfall", over=_shown(plan, 0))
        yield from _sleeps_decently(case, float(-over), costs, outside)
    elif unmet is None:
        yield problem("over_budget", over=_shown(plan, over))
    elif unmet.shortfall is None or abs(unmet.shortfall.amount - over) > 1:
        yield problem("wrong_shortfall", over=_shown(plan, over))
    else:
        bare, thrifty = _thrifty_range(case, paid)
        if spent > thrifty:
            yield problem("not_thrifty", thrifty=_shown(plan, round(thrifty)))
        elif bare < float(budget.amount) * (1 - BUDGET_MARGIN):
            yield problem("could_fit", bare=_shown(plan, round(bare)))
        else:
            yield notice("over_budget", over=_shown(plan, over))


def _sleeps_decently(
    case: Case, spare: float, paid: dict[str, float], outside: set[str]
) -> Iterator[Objection]:
    for day, item in case.plan.walk("hotel"):
        decent = usual_prices(day.city).room.thrifty * _rate(day, case.plan) * item.cost.quantity
        is_chosen = (
            item.wish or item.locked or (item.cost.unit == "person" and "hostel" in case.request.hotel_wishes)
        )
        if paid[item.id] < INDECENT * decent and not (is_chosen or item.id in outside):
            spare -= decent - paid[item.id]
            if spare < 0:
                yield problem("bed_too_cheap", day, item)
                return


def _thrifty_range(case: Case, paid: dict[str, float]) -> tuple[float, float]:
    """What this trip costs at the cheapest decent prices, and the most that is still thrifty."""
    plan = case.plan
    cities = {day.city.name: day.city for day in plan.days}
    given = case.demanded | terminal_transfers(plan) | {item.id for _, item in plan.walk("journey")}

    @cache
    def cheapest(name: str, kind: str) -> float:
        """The usual thrifty price, or the sources' tenth percentile where that is higher."""
        city, usual = cities[name], usual_prices(cities[name])
        prices = sorted(
            float(place.price.amount)
            for place in case.known_in(city)
            if place.kind == kind and place.price and place.price.currency == city.currency
        )
        thrifty = (usual.room if kind == "hotel" else usual.meal).thrifty
        return max(thrifty, prices[len(prices) // 10] if prices else 0)

    bare = thrifty = 0.0
    for day in plan.days:
        rate, city = _rate(day, plan), day.city
        rides = RIDES_A_DAY * tariff("transit", city.country, city.currency).fare(RIDE_KM)
        sundries = (rides + usual_prices(city).ticket) * plan.request.people * rate
        spent_on_sundries = 0.0
        for item in day.items:
            if item.id in given or item.kind == "fixed" or (item.kind == "hotel" and not paid[item.id]):
                bare, thrifty = bare + paid[item.id], thrifty + paid[item.id]
            elif item.kind in ("hotel", "meal"):
                kind, leeway = ("hotel", ROOM_LEEWAY) if item.kind == "hotel" else ("food", MEAL_LEEWAY)
                price = cheapest(city.name, kind) * rate * item.cost.quantity
                bare, thrifty = bare + min(price, paid[item.id]), thrifty + leeway * price
            else:
                spent_on_sundries += paid[item.id]
        bare, thrifty = bare + min(sundries, spent_on_sundries), thrifty + sundries
    return bare, thrifty


def _rate(day: Day, plan: Plan) -> float:
    return float(exchange.rate(day.city.currency, plan.total.currency).rate)


def _shown(plan: Plan, amount: Decimal | float) -> str:
    return format_money(Money.of(amount, plan.total.currency), plan.request.language)
