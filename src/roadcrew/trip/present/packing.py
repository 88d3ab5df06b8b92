"""What to pack, from the weather, the party, the sights and the border."""

from collections.abc import Iterator
from math import cos, tau

from roadcrew.tables import Phrases
from roadcrew.trip.plan import Day, Packing, Plan
from roadcrew.world.categories import serves

__all__ = ["packing_list"]

FOR_SIGHTS = {"mountain": "hiking_shoes", "coast": "beach_things", "temple": "modest_clothes"}
COVER_UP_IN = "TH LA KH MM LK IN ID MY NP IT VA GR TR EG MA AE SA QA OM JO IL IR UZ"
HARSH_WINTERS_IN = "CN KR KP MN RU KZ CA"


def packing_list(plan: Plan) -> tuple[Packing, ...]:
    """What to pack, clothes first. Clothes chosen without weather figures are marked as a guess."""
    say = Phrases("roadcrew.trip", "packing", plan.request.language)
    known = [day.weather for day in plan.days if day.weather]
    guessed = [_seasonal_range(day) for day in plan.days if not day.weather] if _has_gaps(plan) else []
    ranges = [(weather.low, weather.high) for weather in known] + guessed
    low, high = min(low for low, _ in ranges), max(high for _, high in ranges)
    basis = "guess" if guessed else "forecast" if all(w.basis == "forecast" for w in known) else "past_years"
    why = say(basis, low=round(low), high=round(high))

    first, *clothes = _clothes(low, high)
    things = [Packing(id=first, text=say("with_reason", thing=say(first), why=why))]
    things += [Packing(id=id, text=say(id)) for id in clothes]
    if wet := sum(weather.is_wet for weather in known):
        things.append(Packing(id="umbrella", text=say("umbrella", days=wet)))
    elif basis != "forecast":
        things.append(Packing(id="umbrella", text=say("umbrella_in_case")))
    return (*things, *(Packing(id=id, text=say(id)) for id in _other_things(plan, high)))


def _has_gaps(plan: Plan) -> bool:
    """Whether some city has no figures at all. A day without them is otherwise like its neighbours."""
    return bool({day.city.name for day in plan.days} - {day.city.name for day in plan.days if day.weather})


def _seasonal_range(day: Day) -> tuple[float, float]:
    """A night's low and a day's high at sea level, from latitude and date alone."""
    latitude = abs(day.city.lat)
    summer = 28 - 0.42 * max(latitude - 32, 0)
    winter = 26 - (1.2 if day.city.country in HARSH_WINTERS_IN.split() else 0.72) * max(latitude - 14, 0)
    warmest_day = 203 if day.city.lat > 0 else 20
    warmth = (1 + cos(tau * (day.date.timetuple().tm_yday - warmest_day) / 365)) / 2
    mean = winter + (summer - winter) * warmth
    return mean - 4, mean + 4


def _clothes(low: float, high: float) -> Iterator[str]:
    if low <= 4:
        yield "winter_coat"
    elif low <= 12:
        yield "jacket"
    elif low <= 18 or high < 24:
        yield "layers"
    if low <= 0:
        yield "hat_and_gloves"
    if high >= 24:
        yield "light_clothes"
        yield "sun_protection"
    yield "winter_shoes" if low <= -3 else "walking_shoes"


def _other_things(plan: Plan, high: float) -> Iterator[str]:
    request = plan.request
    countries = {day.city.country for day in plan.days}
    sights = [item.place for _, item in plan.walk("sight") if item.place]
    apt = {"mountain": True, "coast": high >= 24, "temple": not countries.isdisjoint(COVER_UP_IN.split())}
    for category, thing in FOR_SIGHTS.items():
        if apt[category] and any(serves(place, category) for place in sights):
            yield thing
    if request.children:
        yield "for_children"
    if request.seniors:
        yield "for_seniors"
    home = request.origin.country if request.origin else "CN" if request.language == "zh" else None
    if home and countries != {home}:
        yield from ("passport", "adapter", "foreign_money")
    else:
        yield "id_in_china" if countries == {"CN"} else "id"
    yield "charger"
