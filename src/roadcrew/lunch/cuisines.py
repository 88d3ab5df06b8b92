"""What kind of food a place serves, for telling of it and for keeping a week varied."""

from roadcrew.world.categories import category
from roadcrew.world.place import Place

NO_CUISINE = frozenset({"spicy", "vegetarian", "halal", "local", "fine_dining"})
BROAD = frozenset({"chinese", "western"})


def cuisines_of(place: Place) -> frozenset[str]:
    return frozenset(id for id in place.categories if id not in NO_CUISINE and category(id).meal)


def kin_of(place: Place) -> frozenset[str]:
    """What makes two lunches feel alike: sushi and ramen are Japanese. With no cuisine, its own tags."""
    cuisines = cuisines_of(place)
    implied = {id for cuisine in cuisines for id in category(cuisine).implies}
    return cuisines | (implied - BROAD - NO_CUISINE) or frozenset(place.tags)


def most_telling(place: Place) -> list[str]:
    """Ramen says more than noodles, noodles than snacks, and any of them more than café or halal."""
    ids = [id for id in place.categories if category(id).meal and id not in ("spicy", "local")]
    implied = {other for id in ids for other in category(id).implies}
    return sorted(ids, key=lambda id: (id in NO_CUISINE, category(id).vague, id in implied))
