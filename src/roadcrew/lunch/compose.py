"""Writes the chosen week out: each day's lines, and all that the user should be told."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from roadcrew.lunch.arranging import Menu, neighbours
from roadcrew.lunch.dishes import balance, suggestion
from roadcrew.lunch.keeping import Kept
from roadcrew.lunch.nearby import Nearby
from roadcrew.lunch.options import Option, is_any_of, price_of, reach
from roadcrew.lunch.picking import Shortlist
from roadcrew.lunch.week import Backup, LunchDay, LunchOrder, Meal, Week
from roadcrew.lunch.words import LunchWords
from roadcrew.trip.clock import Clock
from roadcrew.trip.plan import Unmet
from roadcrew.world.atlas import Atlas
from roadcrew.world.calendar import calendar_warnings, occasions
from roadcrew.world.categories import serves
from roadcrew.world.costs import usual_prices
from roadcrew.world.exchange import convert
from roadcrew.world.money import Cost, Money

WELL_RATED, NEXT_DOOR, LONGEST_LINE = 4.5, 3, 160


class Composition:
    def __init__(self, nearby: Nearby, shortlist: Shortlist, kept: Kept) -> None:
        self._nearby, self._request, self._shortlist = nearby, nearby.request, shortlist
        self._menu: Menu = kept.menu
        self._note, self._words = kept.note, LunchWords(nearby.request.language)
        self._backups: list[str] = []
        self._reasons: Counter[str] = Counter()

    def week(self, order: LunchOrder, atlas: Atlas) -> Week:
        request, words = self._request, self._words
        days = tuple(
            LunchDay(date=date, items=(self._meal(date, option),), weather=self._nearby.weather.get(date))
            for date, option in self._menu.items()
        )
        currency = request.budget.currency if request.budget else request.city.currency
        total = sum((convert(day.items[0].cost, currency).amount for day in days), Decimal())
        return Week(
            id=order.id,
            title=words("title", place=words.short_name(request.workplace), date=words.date(request.start)),
            request=request,
            days=days,
            total=Money.of(total, currency),
            balance=self._note or balance((option.place for option in self._menu.values()), request),
            unmet=tuple(self._unmet()),
            assumptions=tuple(self._assumptions(order)),
            warnings=(
                *(f"{gap.source}: {gap.reason}" for gap in atlas.gaps),
                *calendar_warnings(request.city, request.dates, request.language),
            ),
            credits=atlas.credits,
        )

    def _meal(self, date: dt.date, option: Option) -> Meal:
        request, place, price = self._request, option.place, price_of(option.place)
        start, end = option.sittings[date]
        usual = Money.of(usual_prices(request.city).meal.thrifty, request.city.currency)
        return Meal(
            id=f"m{date:%m%d}",
            kind="meal",
            meal="lunch",
            start=Clock.at(start),
            end=Clock.at(end),
            place=place.but(price=price),
            cost=Cost.times(price or usual, 1, "person", "sourced" if price else "estimate"),
            why=self._shortlist.whys.get(option) or self._why(date, option),
            tips=tuple(self._tips(date, option)),
            walk=option.walk,
            order=suggestion(place, request, self._shortlist.dishes.get(option, "")),
            backup=self._backup(date),
            links=self._shortlist.links.get(option, ()),
        )

    def _why(self, date: dt.date, option: Option) -> str:
        place, words, request = option.place, self._words, self._request
        others = [one for one in self._menu.values() if one is not option]
        prices = [price_of(one.place) for one in (option, *others)]
        amounts = [convert(price, request.city.currency).amount for price in prices if price]
        reasons = {
            "favourite": option.is_favourite,
            "diet": request.wishes.diets,
            "liked": any(serves(place, id) for id in request.wishes.likes),
            "rated": (place.rating or 0) >= WELL_RATED,
            "cheapest": prices[0] and len(amounts) > 1 and amounts[0] < min(amounts[1:]),
            "nearest": others and all(option.walk < one.walk for one in others),
            "next_door": option.walk <= NEXT_DOOR,
            "only": option.cuisines and others and not any(option.cuisines & one.cuisines for one in others),
            "time": True,
        }
        start, end = option.sittings[date]
        diets = words.listing(map(words.label, request.wishes.diets))
        freshest = min(filter(reasons.get, reasons), key=lambda key: (key != "favourite", self._reasons[key]))
        self._reasons[freshest] += 1
        reason = words(f"why_{freshest}", diets=diets, minutes=end - start)
        described = place.descriptions.get(request.language, "")
        if not request.wishes.allergies and 0 < len(described) <= LONGEST_LINE:
            return described
        cuisine = words.cuisine(place) or words("eatery")
        return words("why", what=cuisine[0].upper() + cuisine[1:], reason=reason)

    def _tips(self, date: dt.date, option: Option) -> Iterator[str]:
        words, wishes = self._words, self._request.wishes
        if date in self._nearby.wet:
            yield words("rain")
        if not option.has_hours:
            yield words("hours_unknown")
        if wishes.allergies:
            yield words("ask_allergy", things=words.listing(wishes.allergies))
        if option.is_resting:
            yield words("not_rested")

    def _backup(self, date: dt.date) -> Backup | None:
        """Not on the week's menu, and if possible neither another day's backup nor a neighbour's cuisine."""
        taken = {option.key for option in self._menu.values()}
        around = (self._menu.get(other) for other in neighbours(date, self._request.dates))
        beside = {id for option in around if option for id in option.cuisines}
        spare = [one for one in self._nearby.options if date in one.sittings and one.key not in taken]
        if date in self._nearby.wet:
            spare.sort(key=lambda one: one.walk)
        if not spare:
            return None
        best = min(spare, key=lambda one: (self._backups.count(one.key), bool(one.cuisines & beside)))
        self._backups.append(best.key)
        return Backup(place=best.place.but(price=price_of(best.place)), walk=best.walk)

    def _unmet(self) -> Iterator[Unmet]:
        request, words, menu = self._request, self._words, self._menu
        if missing := [date for date in request.dates if date not in menu]:
            count = len({option.key for option in self._nearby.options})
            dates = words.listing(map(words.date, missing))
            reason = words("too_few" if count else "none_fit", count=count, walk=reach(request), dates=dates)
            yield Unmet(wish="days", reason=reason, remedy=self._nearby.remedy)
        pairs = ((menu.get(one), menu.get(next_one)) for one, next_one in pairwise(request.dates))
        if any(one and other and one.cuisines & other.cuisines for one, other in pairs):
            yield Unmet(wish="variety", reason=words("same_cuisine"), remedy=words("wider"))
        if any(option.is_resting for option in menu.values()):
            yield Unmet(wish="rest", reason=words("too_few_to_rest"), remedy=words("wider"))
        wishes = request.wishes
        if wishes.allergies:
            reason = words("allergy", things=words.listing(wishes.allergies))
            yield Unmet(wish="allergy", reason=reason, unverified=True)
        disliked = [word for word in wishes.avoid_words if word not in wishes.allergies]
        for wish in (*(["spicy"] if "spicy" in wishes.avoid else []), *disliked):
            yield Unmet(wish=wish, reason=words("by_name_only", thing=words.label(wish)), unverified=True)
        for wish in wishes.unread:
            yield Unmet(wish=wish, reason=words("unread", wish=wish), unverified=True)

    def _assumptions(self, order: LunchOrder) -> Iterator[str]:
        request, words, workplace = self._request, self._words, self._request.workplace
        if workplace.standing == "area" and workplace.address:
            yield words("located_by", name=workplace.name, tenant=workplace.address)
        if not request.dates:
            yield words("no_workdays")
        week = [request.start + dt.timedelta(days) for days in range(7)]
        for one in occasions(request.city, week, request.language):
            if one.kind == "makeup_workday":
                yield words("makeup", date=words.date(one.date))
            elif one.kind == "holiday" and one.date not in request.dates and one.date.weekday() < 5:
                yield words("holiday", date=words.date(one.date), name=one.name)
        if reach(request) < request.walk:
            yield words("short_break", minutes=request.break_minutes, walk=reach(request))
        told = " ".join((*order.liked, *order.disliked))
        for name in (*request.liked, *request.disliked):
            if name in told and not any(
                is_any_of(one, [name], request.language) for one in self._nearby.places
            ):
                yield words("unknown_name", name=name)
