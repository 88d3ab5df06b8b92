"""Sentences built from the facts alone. They stand until a model writes something better."""

from zlib import crc32

from roadcrew.trip.grounding import sentences
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.words import Words
from roadcrew.world.categories import is_night, local_cuisines, main_category, serves
from roadcrew.world.clock import DAY
from roadcrew.world.geo import compass_point, distance_km
from roadcrew.world.names import find_named
from roadcrew.world.place import City, Place

FAMOUS = 0.72
NEXT_DOOR_KM = 0.8
CENTRAL_KM = 5
CENTRE_KM = 3
COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
LONGEST_DESCRIPTION = 260


def with_prose(plan: Plan) -> Plan:
    """Fills in each reason and title that is empty, in the plan's tone."""
    words = Words(plan.request.language, plan.tone)
    days = tuple(
        day.but(
            title=day.title or _day_title(plan, day, words),
            items=tuple(item.but(why=item.why or _why(plan, day, item, words)) for item in day.items),
        )
        for day in plan.days
    )
    cities = words.listing(dict.fromkeys(words.name(day.city) for day in days))
    title = words("title" if len(days) > 1 else "title_one_day", cities=cities, days=len(days))
    best = sorted((item.place for day in days for item in day.visits if item.place), key=lambda p: -p.fame)[
        :3
    ]
    summary = words("summary", sights=words.listing(map(words.short_name, best))) if best else ""
    return plan.but(days=days, title=plan.title or title, summary=plan.summary or summary)


def _day_title(plan: Plan, day: Day, words: Words) -> str:
    sights = [item.place for item in day.visits if item.place]
    best = sorted(sights, key=lambda place: -place.fame)[:2]
    if best:
        return " · ".join(words.short_name(place) for place in sights if place in best)
    if not any(item.kind == "journey" for item in day.items):
        is_aboard = any(
            item.end.minutes > DAY * (day.date - other.date).days > 0 for other, item in plan.walk("journey")
        )
        return words("day_landing", city=words.name(day.city)) if is_aboard else words("day_free")
    return words("day_leave") if day is plan.days[-1] else words("day_arrive", city=words.name(day.city))


def _why(plan: Plan, day: Day, item: Item, words: Words) -> str:
    if item.kind == "journey" and item.leg:
        if item.leg.mode == plan.request.transport:
            return words("journey_wished")
        return words("journey_usual", mode=words(item.leg.mode))
    if item.place is None or item.kind == "fixed":
        return ""
    if item.kind == "hotel":
        return _why_hotel(plan, day, item.place, words)
    earlier = (i.place for i in reversed(day.items) if i.kind == "sight" and i.start < item.start)
    last_sight = next(earlier, None)
    neighbour = last_sight if last_sight and distance_km(last_sight, item.place) <= NEXT_DOOR_KM else None
    if plan.is_designed and item.tips and (described := _description(item.place, words)):
        return sentences(described)[0]  # what it is; the local expert's tip says what to do there
    if plan.is_designed and item.tips and item.place.standing == "area":
        return ""
    why = _why_sight if item.kind == "sight" else _why_meal
    return why(plan, day, item.place, neighbour, words)


def _why_sight(plan: Plan, day: Day, place: Place, neighbour: Place | None, words: Words) -> str:
    request = plan.request
    is_asked_for = any(find_named(wish, [place]) for wish in request.must_see)
    wish = words("sight_must") if is_asked_for else ""
    if described := _description(place, words):
        return words.sentences(described, wish)
    if not wish and (served := [words.label(one) for one in request.interests if serves(place, one)]):
        wish = words("sight_suits", interests=words.listing(served))
    near = words("next_door", place=words.short_name(neighbour)) if neighbour else ""
    return words.sentences(
        words("sight_famous", city=words.name(day.city)) if place.fame >= FAMOUS else "",
        _what_it_is(place, day.city, words),
        wish,
        words("after_dusk") if is_night(place) else near,
    )


def _what_it_is(place: Place, city: City, words: Words) -> str:
    """A sentence on the place's kind, location and tags, which stays true if the stop is moved."""
    main = main_category(place.categories)
    id, label = (main.id, words.label(main.id)) if main else ("sight", "")
    article = "an_kind" if label[:1] in "aeiou" else "a_kind"
    kind = words(f"a_{id}") if f"a_{id}" in words else words(article, kind=label)
    tagged = [words(f"trait_{one}") for one in place.categories if one != id and f"trait_{one}" in words]
    traits = "".join(
        words(key, trait=one) for key, one in zip(("with_trait", "and_trait"), tagged, strict=False)
    )
    return _capitalised(words("sight_is", kind=kind, where=_whereabouts(place, city, words), traits=traits))


def _whereabouts(place: Place, city: City, words: Words) -> str:
    km = distance_km(city, place)
    if km <= CENTRE_KM:
        return words("in_the_centre")
    direction = compass_point(city, place, COMPASS)
    return words("from_the_centre", km=round(km), direction=words(f"towards_{direction}"))


def _why_meal(plan: Plan, day: Day, place: Place, neighbour: Place | None, words: Words) -> str:
    if place.standing == "area":
        return _description(place, words) or words("meal_area")
    wished = [c for c in (*plan.request.cuisines, *plan.request.diets) if serves(place, c)]
    what = _description(place, words)
    if wished:
        what = words.sentences(what, words("meal_wished", kind=_capitalised(words.label(wished[0]))))
    elif place.categories and not what:
        kind = words.label(place.categories[0])
        is_local = place.categories[0] in local_cuisines(day.city)[:-1]
        what = words("meal_local", kind=kind) if is_local else words("meal_kind", kind=_capitalised(kind))
    near = words("meal_near", place=words.short_name(neighbour)) if neighbour and not place.food_note else ""
    return words.sentences(what, near) or words("meal_plain", where=_whereabouts(place, day.city, words))


def _why_hotel(plan: Plan, day: Day, hotel: Place, words: Words) -> str:
    if any(other.date < day.date and item.place == hotel for other, item in plan.walk("hotel")):
        return words("hotel_again")
    if any(item.wish and item.kind == "hotel" for item in day.items):
        return words("hotel_booked")
    if hotel.standing == "area":
        return _description(hotel, words) or words("hotel_area")
    sights = [item.place for other, item in plan.walk("sight") if item.place and other.city == day.city]
    is_central = 2 * sum(distance_km(hotel, place) <= CENTRAL_KM for place in sights) > len(sights)
    where = words("hotel_near" if is_central else "hotel_plain")
    wishes = [words.label(wish) for wish in plan.request.hotel_wishes if serves(hotel, wish)]
    return words.sentences(
        _description(hotel, words) or where,
        words("hotel_wished", wishes=words.listing(wishes)) if wishes else "",
    )


def _description(place: Place, words: Words) -> str:
    """The source's description, cut to whole sentences."""
    text = place.descriptions.get(words.language, "").strip()
    if len(text) > LONGEST_DESCRIPTION:
        end = max(text.rfind(stop, 0, LONGEST_DESCRIPTION) for stop in (". ", "。", "！", "! "))
        text = text[: end + 1] if end > 0 else text[:LONGEST_DESCRIPTION].rstrip() + "…"
    if text and text[-1] not in ".!?。！？…":
        text += words("full_stop")
    if not text or words.tone == "plain":
        return text
    cheers = words(f"cheers_{place.kind if place.kind in ('food', 'hotel') else 'sight'}").split("|")
    return words.sentences(cheers[crc32(place.name.encode()) % len(cheers)], text)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
