"""Finds the names of towns, regions and places. What part each plays is decided elsewhere."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from roadcrew.tables import table
from roadcrew.trip.understand.rules.scanning import HAN, Text, Word, meaning, scan, vocabulary
from roadcrew.trip.understand.rules.tokens import Meanings, Tokens
from roadcrew.world.areas import areas_named
from roadcrew.world.categories import mentions
from roadcrew.world.cities import rank_towns
from roadcrew.world.gazetteer import begins_a_name, key_of
from roadcrew.world.names import find_named, name_key, spoken_name
from roadcrew.world.place import Place
from roadcrew.world.regions import begins_a_region, is_region

WELL_KNOWN = 450_000  # the claim of a town that needs no "to" or 去 to be taken for one
GREAT = 1_000_000  # the claim of a town that outranks a region of its name
OBSCURE_COST = 2.1  # more than two everyday words
LONGEST_NAME = 80
MOST_SOUGHT = 30  # loose names that are looked for among the places
_COUNT_OF_DAYS = re.compile("[一二两三四五六七八九十][日天]")  # 四日 is short for a town in Japan
_SERVICE = re.compile(
    r"(?<![A-Za-z\d])(?!T\d\b)(?:(?:[A-Z]{2}|\d[A-Z]) ?|(?P<rail>[GDCKZT])|[A-Z]\d ?)"
    r"\d{1,4}(?![A-Za-z\d:点月])次?"
)
_CUT = re.compile(rf"[^\w .'&·()-]|[{HAN}] |\w{{3}}\.")


class Toponym(NamedTuple):
    name: str
    claim: float  # of its likeliest town; 0 if it names none
    is_region: bool = False
    areas: tuple[str, ...] = ()  # the province or country that it is said to lie in

    @property
    def is_only_a_region(self) -> bool:
        """Texas is; New York and Washington are first of all cities."""
        return self.is_region and self.claim < GREAT


def towns(text: Text, known: Collection[str] = ()) -> Iterator[Word]:
    """Each is a `town`. A well-known one is also a `city`, and any other may as well be an `unknown` word."""
    keys = set(map(key_of, known))
    for start, ends in text.stretches(10):
        for end in ends:
            name, folded = text.shown[start:end], text.folded[start:end]
            key = key_of(folded)
            if _CUT.search(folded) or not folded[0].isalpha():
                break
            if key in keys and folded[-1].isalnum():
                yield Word(start, end, {"town": Toponym(name, GREAT), "city": True}, 0.9)
            elif len(key) > 1 and folded[-1].isalpha() and (meanings := _town(name, folded, text)):
                is_likely = (
                    "city" in meanings
                    or folded in meaning("plain_words")
                    or (text.has_case and name.istitle())
                )
                yield Word(start, end, meanings, 1 if is_likely else OBSCURE_COST)
            if not (begins_a_name(key) or begins_a_region(key) or any(one.startswith(key) for one in keys)):
                break


def _town(name: str, folded: str, text: Text) -> Meanings | None:
    claims = rank_towns(name)
    town = Toponym(name, claims[0][0] if claims else 0, is_region(name))
    is_capitalised = text.has_case and name[0].isupper()
    is_famous = town.claim >= WELL_KNOWN or town.is_region
    if (not claims and not town.is_region) or _COUNT_OF_DAYS.fullmatch(folded):
        return None
    if folded in vocabulary() or any(end - start == len(name) for start, end, _ in mentions(folded)):
        return {"town": town} if is_capitalised and is_famous and (len(name) > 3 or name == "US") else None
    # Spaces are no part of a key, so "to do" and "in Bath" would otherwise be towns.
    plain = [word in vocabulary() for word in re.split("[ -]", folded)]
    is_spelled_so = town.is_region or any(re.search("[ -]", one.en) for _, one in claims)
    if len(plain) > 1 and ((any(plain) and not is_spelled_so) or (all(plain) and not name.istitle())):
        return None
    if folded in meaning("plain_words") or (len(name) == 2 and name.isascii() and not name.isupper()):
        return {"town": town, "unknown": True}
    return {"town": town, "city" if is_famous else "unknown": True}


def place_names(text: Text, places: Iterable[Place], planned: Iterable[Place]) -> Iterator[Word]:
    """Of these places and of famous sights. A restaurant may be called anything, even "Birthday"."""
    lists = table("roadcrew.world", "names")
    famous = [name for row in lists["known"] for names in row.values() for name in names]
    sure = {
        name_key(name) for name in (*famous, *(word for row in lists["emblems"] for word in row["words"]))
    }
    planned = list(planned)
    likely = {key for place in (*places, *planned) if place.kind == "sight" for key in _keys(place)}
    likely |= {key for place in planned for key in _keys(place)}
    likely |= {key[:n] for place in planned for key in _keys(place) if not key.isascii() for n in (3, 4)}
    possible = {key for place in places if place.kind in ("food", "hotel") for key in _keys(place)}
    keys = sorted(sure | likely | possible)
    for start, ends in text.stretches(20):
        for end in ends:
            folded = text.folded[start:end]
            key = re.sub(r"[\W_]", "", folded)
            at = bisect_left(keys, key)
            if (
                not folded[0].isalnum()
                or _CUT.search(folded)
                or not "".join(keys[at : at + 1]).startswith(key)
            ):
                break
            if keys[at] != key or not folded[-1].isalnum():
                continue
            is_plain = folded in vocabulary() or any(b - a == len(folded) for a, b, _ in mentions(folded))
            is_marked = text.shown[start].isupper() if key.isascii() else len(key) > 2
            is_telling = key in likely and (is_marked or not all(map(vocabulary().get, folded.split())))
            if key in sure or (not is_plain and len(key) > 1 and (is_telling or is_marked)):
                yield Word(start, end, {"place": True})


def service_numbers(text: Text) -> Iterator[Word]:
    """Of trains and flights: G7, MU2152."""
    for match in _SERVICE.finditer(text.shown):
        yield Word(*match.span(), {"service": "train" if match["rail"] else "flight"}, 0.5)


def _keys(place: Place) -> set[str]:
    names = (place.name, *place.names.values()) if place.standing != "area" else ()
    return {name_key(one) for name in names for one in (name, spoken_name(name))}


def town_in(name: str) -> Toponym | None:
    """The city in a name such as 杭州东站 or Hotel Granvia Kyoto."""
    return next((token["town"] for token in scan(Text(name), towns).tagged("city")), None)


def merge_names(run: Tokens, places: Sequence[Place]) -> None:
    """Joins what is one name: by its shape a `place`, or else a `name`, which may be any unknown words."""
    run.merge(
        "town&opening&!city&!unknown",
        lambda m: {k: v for k, v in m.tokens[0].meanings.items() if k != "town"},
    )
    run.merge("place&unknown", lambda m: {"place": True})
    run.merge("number&town", lambda m: {"number": m.value("number")})
    run.merge("town rank (?! sight|trip|ending)", _ranked)
    for _ in range(2):  # "Austin, Texas, USA"
        run.merge("town (comma|bracket|in&!han)? (town|capital|unknown&!han)", _qualified)
        run.merge("town&han of? town&han", _within)
    run.merge("quoted", _quoted)
    inner = "(unknown&han|town&han|in_names|number&han|ending&han|category&han|climate&han)"
    run.merge(f"(?! category) {inner}{{1,8}} (ending&han&!place|terminal&han|hotel_name&han)", _shaped)
    run.merge(
        "category in_names", lambda m: {"unknown": True, "han": True} if m.text[-1] == m.text[-2] else None
    )  # 看花花
    word = "capital&!service&!place&!date&!money&!length&!me"
    word += "&!negation&!remove&!surfeit&!add&!replace&!move&!keep"
    part = f"({word}&!glue | {word}&describing | {word}&hotel_name | {word}&trip&!opening)"
    run.merge(f"{part} ((of the? | dash)? {part} | dash unknown&!han){{0,6}}", _capitalised)
    run.merge("place&!quoted (ending|terminal|hotel_name)", _kind_of_place)
    run.merge("the it:(unknown&!capital{1,2} ending)", _kind_of_place)
    run.merge(
        "in_names? unknown&han&!town&!shaped (in_names? unknown&han&!town&!shaped)*",
        lambda m: {"unknown": True, "name": True, "han": True},
    )
    run.merge("unknown&!han&!town&!name+", lambda m: {"unknown": True, "name": True})
    if places:
        run.merge("name|town&unknown", partial(_sought, places, set()))


def _quoted(match: Tokens) -> Meanings | None:
    if len(match.text) > LONGEST_NAME:
        return None
    town = town_in(match.text[1:-1])
    return (
        {"town": town, "city": True}
        if town and town.name == match.text[1:-1]
        else {"quoted": True, "place": True}
    )


def _ranked(match: Tokens) -> Meanings | None:
    town = match.value("town")
    if not match.has("city") and not match.has("han"):
        return None
    return {
        "town": town._replace(claim=0) if match.has("province") and town.is_region else town,
        "city": True,
        "han": True,
    }


def _qualified(match: Tokens) -> Meanings | None:
    """Portland, Maine is one place."""
    town, last = match.value("town"), match.tokens[-1]
    areas = areas_named(last.text.upper() if len(last.text) == 2 and match.has("comma") else last.text)
    if not areas or (last.has("town") and not last["town"].is_region and last["town"].claim > 50 * GREAT):
        return None
    if rank_towns(town.name, areas=areas) and key_of(town.name) != key_of(last.text):
        return {"town": Toponym(town.name, GREAT, False, town.areas or areas), "city": True}
    is_inside = town.is_region and any(code[:2] in areas and "." in code for code in areas_named(town.name))
    return {"town": town, "city": True} if is_inside else None


def _within(match: Tokens) -> Meanings | None:
    """浙江杭州 is one place."""
    first, last = match.tokens[0], match.tokens[-1]
    found = _qualified(Tokens([last, first], match.source)) if first["town"].is_only_a_region else None
    return found and found | {"han": True}


def _kind_of_place(match: Tokens) -> Meanings:
    return {"place": True} | {tag: True for tag in ("terminal", "hotel_name", "han") if match.has(tag)}


def _shaped(match: Tokens) -> Meanings | None:
    is_a_kind = (
        match.tokens[-1].has("category") and len(match.text) - len(match.tokens[-1].text) < 2
    )  # 逛遍博物馆
    if is_a_kind or not match.has("unknown|town"):
        return None
    is_short = len(match.text) < 3  # 宋城 is a place, and 开门 is not
    return {"unknown": True, "name": True, "han": True, "shaped": True} if is_short else _kind_of_place(match)


def _capitalised(match: Tokens) -> Meanings | None:
    first = match.tokens[0]
    if len(match.tokens) > 1 and match.has("ending|terminal|hotel_name"):
        return _kind_of_place(match)
    if not match.has("unknown") or (
        len(match.tagged("town")) == len(match.tokens) and (match.has("city") or match.tokens == [first])
    ):
        return None
    if first.has("opening") and match.has("city|category|negation|remove"):
        return None
    return {"unknown": True, "name": True, "capital": True} | (
        {"opening": True} if match.tokens[-1].has("opening") else {}
    )


def _sought(places: Sequence[Place], tried: set[str], match: Tokens) -> Meanings | None:
    tried.add(match.text)
    place = find_named(match.text, places) if len(tried) <= MOST_SOUGHT else None
    # A loose match may hide a verb that turns the meaning round.
    if place and any(name_key(match.text) in key for key in _keys(place)):
        return {"place": True} | {tag: match.value(tag) for tag in ("town", "han") if match.has(tag)}
    return None
