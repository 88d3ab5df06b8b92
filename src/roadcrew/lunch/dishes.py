"""What to order, and a light word on the week's balance."""

from collections import Counter
from collections.abc import Iterable

from roadcrew.lunch.cuisines import most_telling
from roadcrew.lunch.diet import has_flesh, may_eat
from roadcrew.lunch.week import LunchRequest
from roadcrew.lunch.words import LunchWords, pattern
from roadcrew.tables import table
from roadcrew.world.lexicon import fold
from roadcrew.world.names import language_of
from roadcrew.world.place import Place


def suggestion(place: Place, request: LunchRequest, chosen: str = "") -> str:
    """From its own dishes if a source lists them. Otherwise what such places serve, and it says so."""
    words, wishes = LunchWords(request.language), request.wishes
    if wishes.allergies:
        return words("order_allergy")
    if chosen and may_eat(chosen, wishes):
        return chosen
    if listed := _main_and_greens([dish for dish in place.dishes if may_eat(dish, wishes)]):
        is_foreign = language_of(listed[0]) != request.language
        return words("order_local", dishes=words.listing(listed)) if is_foreign else words.listing(listed)
    if diets := [diet for diet in wishes.diets if [diet] != most_telling(place)[:1]]:
        return words("order_diet", diets=words.listing(map(words.label, diets)))
    usual = table("roadcrew.lunch", "dishes")
    typical = [dish for id in most_telling(place) if id in usual for dish in usual[id][request.language]]
    dish = next((dish for dish in typical if may_eat(dish, wishes)), "")
    return words("order_typical", dish=dish) if dish else words("order_unknown")


def _main_and_greens(dishes: list[str]) -> list[str]:
    def has(dish: str, kind: str) -> bool:
        return bool(pattern(kind).search(fold(dish)))

    dishes = [dish for dish in dishes if not has(dish, "no_dish")]
    greens = [dish for dish in dishes if has(dish, "greens") and not has_flesh(dish)]
    mains = [dish for dish in dishes if dish not in greens and (has_flesh(dish) or has(dish, "staple"))]
    return [*mains[:1], *greens[:1]]


def balance(places: Iterable[Place], request: LunchRequest) -> str:
    """By cuisine alone, since no source says what is on the plate."""
    words = LunchWords(request.language)
    usual, places = table("roadcrew.lunch", "dishes"), list(places)
    weights = [
        next((usual[id].get("weight") for id in most_telling(one) if id in usual), None) for one in places
    ]
    count = Counter(weights)
    cuisines = list(dict.fromkeys(filter(None, map(words.cuisine, places))))
    if len(places) < 2:
        return ""
    if "vegetarian" in request.wishes.diets:
        advice = words("balance_protein")
    elif count["rich"] > max(1, count["light"]):
        advice = words("balance_rich", count=count["rich"])
    elif count["starchy"] > 1:
        advice = words("balance_starchy", count=count["starchy"])
    else:
        advice = words("balance_even")
    return words.sentences(words("balance", cuisines=words.listing(cuisines)) if cuisines else "", advice)
