"""The places that the local expert names: a source's or the notes', or else its own, which are labelled."""

import re
from collections.abc import Sequence
from dataclasses import replace

from roadcrew.trip.brief import Request, brief_of
from roadcrew.trip.brief.wishes import Appointment, BookedStay
from roadcrew.trip.grounding import is_boilerplate, is_in, is_measured, sentences
from roadcrew.trip.propose.answer import ProposedPoint, ProposedStay, ProposedStop, UnlistedPlace
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.words import Words
from roadcrew.world.categories import all_categories, is_meal, serves
from roadcrew.world.costs import usual_prices
from roadcrew.world.geo import Point, distance_km
from roadcrew.world.money import Money
from roadcrew.world.names import find_named, name_key
from roadcrew.world.notes import Bilingual, SightNote
from roadcrew.world.place import EXPERT, City, Place, PlaceKind

LONGEST_NAME, LONGEST_NOTE = 80, 260
FARTHEST_KM, FARTHEST_BED_KM = 130, 50
NAMESAKE_KM = 1.5  # a record further from where the expert puts a place is another of that name
NEAR_THE_BED_KM, NEAR_ITS_PRICE = 0.5, 0.25
DEAREST = 8  # times the luxury price; a luxury ticket is so many usual ones
LODGINGS = ("guesthouse", "apartment", "resort")
HOURS = re.compile(r"([01]\d|2[0-3]):[0-5]\d-([01]\d|2[0-4]):[0-5]\d")


def known(stop: ProposedStop, kind: PlaceKind, shortlist: Shortlist, words: Words) -> Place | None:
    name = stop.place.strip(" *")[:LONGEST_NAME]
    places = [place for place in shortlist.survey.places if place.kind == kind]
    if stop.new:  # It does not mean a listed place, so only the very name counts.
        near = (place for place in places if distance_km(place, _point(stop.new)) <= NAMESAKE_KM)
        keys = {name_key(name), name_key(stop.new.local)} - {""}
        return next((p for p in near if keys & set(map(name_key, (p.name, *p.names.values())))), None)
    sights = [pick.place for pick in shortlist.sights]
    listed = sights if kind == "sight" else [place for place in places if place.food_note]
    if kind == "food" and name in map(words.short_name, sights):
        places = listed = [
            place for place in listed if words.short_name(place) == name
        ]  # and no namesake in it
    return next((place for place in listed if words.short_name(place) == name), None) or find_named(
        name, places
    )


def unlisted(stop: ProposedStop, shortlist: Shortlist, words: Words) -> Place | None:
    """A place that only the expert knows. None unless it has a plain name and is near the city."""
    new, city, name = stop.new, shortlist.city, " ".join(stop.place.split())
    if new is None or not _is_a_name(name) or not distance_km(city, _point(new)) <= FARTHEST_KM:
        return None
    kind: PlaceKind = "food" if stop.meal else "sight"
    kinds = tuple(
        id for id in new.kinds[:4] if id in all_categories() and all_categories()[id].kind != "hotel"
    )
    hours, why = new.hours if HOURS.fullmatch(new.hours) else "", printable(stop.note, words)
    place = Place(
        name=new.local if _is_a_name(new.local) else name,
        names={words.language: name},
        lat=new.lat,
        lon=new.lon,
        source=EXPERT,
        kind=kind,
        standing="unverified",
        categories=kinds,
        descriptions={words.language: why} if why else {},
    )
    if kind == "food":
        is_a_kitchen = stop.meal not in ("lunch", "dinner") or is_meal(place)  # a coffee house may be one too
        place = place if is_a_kitchen else place.but(categories=("local",))
        return place.but(hours=hours or None, price=believable_price(stop, city))
    note = SightNote(
        id=name_key(name),
        zh=name,
        en=name,
        at=(new.lat, new.lon),
        why=Bilingual(zh=why, en=why),
        kinds=kinds,
        rank=3,
        minutes=min(max(stop.minutes, 20), 720),
        usual_hours=hours,
        price=stop.price if believable_price(stop, city) else None,
    )
    return place.but(note=note)


def from_outside(sight: Place, stop: ProposedStop, words: Words) -> Place:
    """The place as seen from outside, with no ticket and no opening hours."""
    name = words("from_outside", place=words.short_name(sight))
    note = sight.note and sight.note.but(
        id=f"{sight.note.id} outside",
        rank=3,
        minutes=max(20, min(stop.minutes, 90)),
        when=None,
        usual_hours="00:00-24:00",
        closed=(),
        price=0,
        concessions={},
        book=None,
        also=(),
    )
    return sight.but(
        name=name,
        names={words.language: name},
        source=EXPERT,
        standing="unverified",
        note=note,
        hours=None,
        price=None,
        minutes=None,
        wikidata="",
        field_sources={},
        fame=0.0,
        categories=("landmark",),
    )


def believable_price(stop: ProposedStop, city: City) -> Money | None:
    usual = usual_prices(city)
    least, most = (usual.meal.thrifty / 4, usual.meal.luxury) if stop.meal else (0, DEAREST * usual.ticket)
    is_believable = stop.price is not None and least <= stop.price <= DEAREST * most
    return Money.of(stop.price or 0, city.currency) if is_believable else None


def bed(stays: list[ProposedStay], request: Request, shortlist: Shortlist, cap: float) -> Place | None:
    """A source's hotel where the expert says and at about its price, or else the area."""
    city, words, usual = shortlist.city, Words(request.language), usual_prices(shortlist.city).room
    stay = next((one for one in stays[:20] if _is_in(_point(one), city, request)), None)
    if stay is None or not _is_a_name(stay.area):
        return None
    if not usual.thrifty * (0.2 if stay.hostel else 0.7) <= stay.price <= min(cap, DEAREST * usual.luxury):
        return None
    wishes = {*request.hotel_wishes, *["hostel"] * stay.hostel}
    alike = [
        hotel
        for hotel in shortlist.hotels
        if distance_km(hotel, _point(stay)) <= NEAR_THE_BED_KM
        and all(serves(hotel, wish) for wish in wishes)
        and hotel.price
        and hotel.price.currency == city.currency
        and abs(float(hotel.price.amount) / stay.price - 1) <= NEAR_ITS_PRICE
        and hotel.price.amount <= cap
    ]
    why = printable(stay.why, words)
    described = {words.language: why} if why else {}
    if alike:
        return max(alike, key=lambda hotel: hotel.fame)
    kind = "hostel" if stay.hostel else next((one for one in LODGINGS if one in wishes), "hotel")
    name = words(f"{kind}_in", place=stay.area.removesuffix("一带"))
    return Place(
        name=name,
        names={words.language: name},
        address=stay.area,
        lat=stay.lat,
        lon=stay.lon,
        source=EXPERT,
        kind="hotel",
        standing="area",
        categories=() if kind == "hotel" else (kind,),
        price=Money.of(stay.price, city.currency),
        descriptions=described,
    )


def with_located(shortlist: Shortlist, points: Sequence[ProposedPoint], request: Request) -> Shortlist:
    """The shortlist with the expert's positions for the venues and booked hotels that no source has."""

    def located(name: str, kind: PlaceKind) -> Place | None:
        told = next((one for one in points[:40] if name and name_key(one.name) == name_key(name)), None)
        if told is None or not distance_km(shortlist.city, _point(told)) <= FARTHEST_BED_KM:
            return None
        return Place(name=name, lat=told.lat, lon=told.lon, source=EXPERT, kind=kind, standing="unverified")

    brief, survey = brief_of(request), shortlist.survey
    venues = {wish.id: place for wish in brief.of(Appointment) if (place := located(wish.place, "sight"))}
    listed = [place for place in survey.places if place.kind == "hotel"]
    hotels = (
        located(wish.hotel, "hotel") for wish in brief.of(BookedStay) if not find_named(wish.hotel, listed)
    )
    return replace(
        shortlist,
        venues={**venues, **shortlist.venues},
        survey=survey.but(places=(*survey.places, *filter(None, hotels))),
    )


def terminal(told: ProposedPoint | None) -> Place | None:
    if told is None or not _is_a_name(told.name):
        return None
    lat, lon = _point(told)
    return Place(name=told.name, lat=lat, lon=lon, source=EXPERT, kind="station", standing="unverified")


def printable(text: str, words: Words, longest: int = LONGEST_NOTE) -> str:
    """The sentences of a model's text that may be shown: short, in the right language, with no figures."""
    text = " ".join(text.split())
    if len(text) > longest or is_boilerplate(text) or not is_in(text, words.language, loosely=True):
        return ""
    return words.sentences(*(one for one in sentences(text) if not is_measured(one)))


def _is_in(point: Point, city: City, request: Request) -> bool:
    others = () if request.choose else request.destinations
    km = distance_km(city, point)
    return km <= FARTHEST_BED_KM and all(km <= distance_km(other, point) for other in others)


def _is_a_name(text: str) -> bool:
    return 0 < len(text) <= LONGEST_NAME and text.isprintable() and not is_boilerplate(text)


def _point(spot: UnlistedPlace | ProposedStay | ProposedPoint) -> Point:
    return Point(max(-90.0, min(90.0, spot.lat)), max(-180.0, min(180.0, spot.lon)))
