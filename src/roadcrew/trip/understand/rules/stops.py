"""Which of the names in the text are where the trip goes."""

from roadcrew.trip.understand.rules.leftovers import has_content
from roadcrew.trip.understand.rules.sheet import REACH, READ, Sheet
from roadcrew.trip.understand.rules.whereabouts import WELL_KNOWN, Toponym
from roadcrew.world.areas import areas_named
from roadcrew.world.cities import rank_towns
from roadcrew.world.gazetteer import key_of
from roadcrew.world.geo import distance_km

SAME_CITY_KM, SAME_TRIP_KM = 20, 600
UNLIKELY, POSSIBLE, LIKELY, KNOWN, GONE_TO, LABELLED = range(6)  # how surely a name is a destination
_STAY_IN = "(?:{period}|{night}) ?(?:in|在)"
_NEXT = "{then}(?: ?(?:{to}|on|go|head|{transport}|坐)){0,3}|" + _STAY_IN


def stops_among(sheet: Sheet, found: list[Toponym]) -> list[Toponym]:
    """The surest destination, with the names that are listed beside it or said to follow it."""
    found = _since_the_correction(sheet, found)
    standings = [_standing(sheet, one) for one in found]
    if not any(standings):
        return []
    at = standings.index(max(standings))
    while at and _leads_the_list(sheet, found[at - 1], found[at]):
        at -= 1
    stops, keys = [found[at]], {key_of(found[at].name)}
    for one in found[at + 1 :]:
        follows = one.is_well_known and (sheet.before(one.span.start, _NEXT) or _lies_in(one, stops[0]))
        is_new = key_of(one.name) not in keys
        if is_new and (follows or are_joined(sheet, stops[-1], one)) and _is_apart(stops[-1], one):
            stops.append(one)
            keys.add(key_of(one.name))
    # "Japan: Tokyo and Kyoto" names the cities, so the region is only their setting.
    settings = [region for region in stops if any(_lies_in(one, region) for one in stops)]
    for region in settings:
        sheet.strike(region.span)
    return [one for one in stops if one not in settings]


def are_joined(sheet: Sheet, first: Toponym, second: Toponym) -> bool:
    joints = sheet.pattern(rf"(?:[ ,、/&+>→~():{READ}-]|{{city_joint}})*")
    gap = sheet.rest[first.span.end : second.span.start]
    return len(gap) < REACH and bool(joints.fullmatch(gap))


def _leads_the_list(sheet: Sheet, one: Toponym, following: Toponym) -> bool:
    is_a_town = one.is_well_known or (one.claim > WELL_KNOWN / 10 and _is_apart(following, one))
    return is_a_town and are_joined(sheet, one, following)


def _since_the_correction(sheet: Sheet, found: list[Toponym]) -> list[Toponym]:
    for at, one in enumerate(found):
        if one.is_well_known and sheet.earlier(one.span.start, "{correction}"):
            for dropped in found[:at]:
                if dropped.is_well_known:
                    sheet.strike(dropped.span)
            return found[at:]
    return found


def _standing(sheet: Sheet, one: Toponym) -> int:
    start, end = one.span
    ends_its_phrase = sheet.rest[end : end + REACH].lstrip(" ,")[:1] in (READ, "", "\n")
    is_followed = ends_its_phrase or sheet.after(end, "{to_tail}")
    if one.is_well_known:
        if sheet.before(start, "{destination}:?|{stopover} (?:in|at)") or sheet.after(end, "{stopover}"):
            return LABELLED
        return GONE_TO if is_followed or sheet.before(start, "{going_to}|" + _STAY_IN) else KNOWN
    # A lesser town's name may well be a plain word, so it needs a cue.
    if sheet.before(start, "{to}(?: the)?:?"):
        if not one.name[0].islower() and one.claim > WELL_KNOWN / 20:
            return KNOWN
        if one.name[0].isupper() or (not one.name.isascii() and is_followed):
            return LIKELY
        if is_followed or one.name.isascii():
            return POSSIBLE
    opens_its_clause = not has_content(sheet.rest[max(sheet.clause_at(start).start, start - REACH) : start])
    return POSSIBLE if is_followed and opens_its_clause else UNLIKELY


def _is_apart(last: Toponym, one: Toponym) -> bool:
    """A lesser town counts only as a neighbour: not a district of the last stop, nor half a world off."""
    before, towns = rank_towns(last.name, areas=last.areas), rank_towns(one.name, areas=one.areas)
    if not before or not towns or one.is_region or last.is_region:
        return one.is_well_known or _lies_in(one, last)
    gaps = [distance_km(before[0][1], town) for _, town in towns]
    if one.is_well_known:
        return gaps[0] > SAME_CITY_KM / 2
    return SAME_CITY_KM < min(gaps) < SAME_TRIP_KM and one.claim > WELL_KNOWN / 50


def _lies_in(one: Toponym, region: Toponym) -> bool:
    areas = areas_named(region.name) if region.is_only_a_region and not one.is_only_a_region else ()
    return bool(areas and rank_towns(one.name, areas=areas))
