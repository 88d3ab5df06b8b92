"""What to order, and a light word on the week's balance."""

from collections import Counter
from collections.abc import Iterable

from roadcrew.lunch.options import is_ruled_out
from roadcrew.lunch.week import LunchRequest
from roadcrew.lunch.words import LunchWords, pattern
from roadcrew.tables import table
from roadcrew.world.lexicon import fold
from roadcrew.world.names import language_of
from roadcrew.world.place import Place

FLESH = ("meat", "pork", "beef", "lamb", "seafood")


def may_eat(dish: str, request: LunchRequest) -> bool:
    diets = request.wishes.diets
    if ("vegetarian" in diets and _has(dish, *FLESH)) or ("halal" in diets and _has(dish, "pork")):
        return False
    return not is_ruled_out(dish, request)


def _has(dish: str, *kinds: str) -> bool:
    return any(pattern(kind).search(fold(dish)) for kind in kinds)


def suggestion(place: Place, request: LunchRequest, chosen: str = "") -> str:
    """From its own dishes if a source lists them. Otherwise what such places serve, and it says so."""
    words = LunchWords(request.language)
    if request.wishes.allergies:
        return words("order_allergy")
    if chosen and may_eat(chosen, request):
        return chosen
    own = [dish for dish in place.dishes if _has(dish, *FLESH, "greens", "staple") and may_eat(dish, request)]
    own = [dish for dish in own if not _has(dish, "no_dish")]
    greens = [dish for dish in own if _has(dish, "greens") and not _has(dish, *FLESH)]
    listed = [*[dish for dish in own if dish not in greens][:1], *greens[:1]]
    if listed:
        is_foreign = language_of(listed[0]) != request.language
        return words("order_local", dishes=words.listing(listed)) if is_foreign else words.listing(listed)
    if diets := [diet for diet in request.wishes.diets if diet != place.categories[0]]:
        return words("order_diet", diets=words.listing(map(words.label, diets)))
    usual = table("roadcrew.lunch", "dishes")
    typical = [usual[id][request.language] for id in place.categories if id in usual]
    dish = next((dish for dishes in typical for dish in dishes if may_eat(dish, request)), "")
    return words("order_typical", dish=dish) if dish else words("order_unknown")


def balance(places: Iterable[Place], request: LunchRequest) -> str:
    """By cuisine alone, since no source says what is on the plate."""
    words = LunchWords(request.language)
    usual, places = table("roadcrew.lunch", "dishes"), list(places)
    weights = [
        next((usual[id].get("weight") for id in one.categories if id in usual), None) for one in places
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
