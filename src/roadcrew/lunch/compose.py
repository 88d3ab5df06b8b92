"""Writes the chosen week out: each day's line, dish, backup and tips."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal

from roadcrew.lunch.arranging import Menu, neighbours
from roadcrew.lunch.dishes import balance, suggestion
from roadcrew.lunch.keeping import Kept
from roadcrew.lunch.nearby import Nearby
from roadcrew.lunch.notes import assumptions, changes, unmet
from roadcrew.lunch.options import Eatery, price_of
from roadcrew.lunch.picking import LunchShortlist
from roadcrew.lunch.week import Backup, LunchDay, LunchOrder, LunchRequest, Meal, Week
from roadcrew.lunch.wishes import wishes_of
from roadcrew.lunch.words import LunchWords
from roadcrew.world.calendar import calendar_warnings
from roadcrew.world.categories import serves
from roadcrew.world.clock import Clock
from roadcrew.world.costs import usual_prices
from roadcrew.world.exchange import convert
from roadcrew.world.geo import compass_point, distance_km
from roadcrew.world.money import Cost, Money
from roadcrew.world.place import Place

WELL_RATED, NEXT_DOOR, LONGEST_LINE = 4.5, 3, 160


class Composition:
    def __init__(self, nearby: Nearby, shortlist: LunchShortlist, kept: Kept) -> None:
        self._nearby, self._request, self._shortlist = nearby, nearby.request, shortlist
        self._menu: Menu = kept.menu
        self._note, self._words = kept.note, LunchWords(nearby.request.language)
        self._backups: list[str] = []
        self._reasons: Counter[str] = Counter()

    def week(self, order: LunchOrder, earlier: Week | None) -> Week:
        request, words = self._request, self._words
        days = tuple(
            LunchDay(
                date=date,
                items=(_as_told(self._meal(date, option), request, earlier),),
                weather=self._nearby.weather.get(date),
            )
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
            unmet=tuple(unmet(self._nearby, self._menu)),
            assumptions=tuple(assumptions(self._nearby, order)),
            warnings=(
                *(f"{gap.source}: {gap.reason}" for gap in self._nearby.gaps),
                *calendar_warnings(request.city, request.dates, request.language),
            ),
            credits=self._nearby.credits,
            version=earlier.version + 1 if earlier else 1,
            revises=order.revises,
            changes=tuple(changes(earlier, request, self._menu)) if earlier else (),
            data=order.data,
        )

    def _meal(self, date: dt.date, option: Eatery) -> Meal:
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
            why=self._shortlist.whys.get(option) or self._why(option),
            tips=tuple(self._tips(date, option)),
            is_picked=bool(self._shortlist.whys.get(option)),
            walk=option.walk,
            order=suggestion(
                place,
                request.but(wishes=wishes_of(request.brief, date)),
                self._shortlist.dishes.get(option, ""),
            ),
            backup=self._backup(date),
            links=self._shortlist.links.get(option, ()),
        )

    def _why(self, option: Eatery) -> str:
        """The source's description, else the true reason that the week has used least."""
        place, words, request = option.place, self._words, self._request
        described = place.descriptions.get(request.language, "")
        if not request.wishes.allergies and 0 < len(described) <= LONGEST_LINE:
            return described
        cuisine = words.cuisine(place) or words("eatery")
        diets = words.listing(map(words.label, request.wishes.diets))
        others = [one for one in self._menu.values() if one is not option]
        prices = [price_of(one.place) for one in (option, *others)]
        amounts = [convert(price, request.city.currency).amount for price in prices if price]
        reasons = {
            "favourite": option.is_favourite,
            "diet": diets and diets != cuisine,
            "liked": any(serves(place, id) for id in request.wishes.likes),
            "rated": (place.rating or 0) >= WELL_RATED,
            "cheapest": prices[0] and len(amounts) > 1 and amounts[0] < min(amounts[1:]),
            "nearest": others and all(option.walk < one.walk for one in others),
            "next_door": option.walk <= NEXT_DOOR,
            "only": option.cuisines and others and not any(option.kin & one.kin for one in others),
            "way": True,
        }
        freshest = min(filter(reasons.get, reasons), key=lambda key: (key != "favourite", self._reasons[key]))
        self._reasons[freshest] += 1
        reason = words(f"why_{freshest}", diets=diets, way=self._way_to(place))
        return words("why", what=cuisine[0].upper() + cuisine[1:], reason=reason)

    def _way_to(self, place: Place) -> str:
        here = self._request.workplace
        if not distance_km(here, place):
            return self._words("same_building")
        point = compass_point(here, place, self._words("compass").split())
        return self._words("way", metres=10 * max(1, round(100 * distance_km(here, place))), point=point)

    def _tips(self, date: dt.date, option: Eatery) -> Iterator[str]:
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
        beside = {id for option in around if option for id in option.kin}
        spare = [one for one in self._nearby.options if date in one.sittings and one.key not in taken]
        if date in self._nearby.wet:
            spare.sort(key=lambda one: one.walk)
        if not spare:
            return None
        best = min(spare, key=lambda one: (self._backups.count(one.key), bool(one.kin & beside)))
        self._backups.append(best.key)
        return Backup(place=best.place.but(price=price_of(best.place)), walk=best.walk)


def _as_told(meal: Meal, request: LunchRequest, earlier: Week | None) -> Meal:
    """A lunch that stays keeps the picker's words, while the wishes that they were written for hold."""
    if earlier and (earlier.request.wishes, earlier.request.language) == (request.wishes, request.language):
        for old in (day.items[0] for day in earlier.days):
            if old.is_picked and (old.id, old.place) == (meal.id, meal.place):
                return meal.but(why=old.why, is_picked=True, links=old.links)
    return meal
