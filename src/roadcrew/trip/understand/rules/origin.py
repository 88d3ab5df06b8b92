"""Which of the names in the text is where the trip starts."""

from itertools import pairwise

from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.sheet import READ, Sheet, Span
from roadcrew.trip.understand.rules.stops import are_joined
from roadcrew.trip.understand.rules.whereabouts import Toponym
from roadcrew.world.gazetteer import key_of

BORN, LIVING, SETTING_OUT = range(3)  # how surely a mention marks the origin
_LENGTH = "{count}[ -]?(?:{period}|{night})"


def origin_among(sheet: Sheet, draft: Draft, found: list[Toponym]) -> Toponym | None:
    """From the plainest sign to the faintest. The faintest is a guess, and is listed as one."""
    if origin := _marked(sheet, found) or _before_an_arrow(sheet, found) or _returned_to(sheet, found):
        return origin
    cities = [one for one in found if one.is_well_known]
    for one in cities if len(cities) > 1 else ():
        if _is_hinted(sheet, one, cities[0]):
            draft.assume("origin", "origin_guessed", words=one.name)
            return one
    return None


def host_among(sheet: Sheet, found: list[Toponym]) -> Toponym | None:
    """The writer's own city, if guests are coming to it and no other is gone to."""
    homes = [one for one in found if sheet.before(one.span.start, "{living_in}")]
    known = {key_of(home.name) for home in homes}
    goes_elsewhere = any(
        one.is_well_known and not sheet.before(one.span.start, "{from}") and key_of(one.name) not in known
        for one in found
    )
    is_hosting = homes and not goes_elsewhere and not sheet.find("{nearby}") and sheet.take("{hosting}")
    return homes[0] if is_hosting else None


def is_a_home(sheet: Sheet, one: Toponym) -> bool:
    return _sureness(sheet, one) < SETTING_OUT


def _sureness(sheet: Sheet, one: Toponym) -> int:
    if sheet.before(one.span.start, "{born_in}") or sheet.after(one.span.end, "人"):
        return BORN
    return LIVING if sheet.before(one.span.start, "{living_in}") else SETTING_OUT


def _marked(sheet: Sheet, found: list[Toponym]) -> Toponym | None:
    """As in "from Oslo" and 北京出发."""

    def rank(one: Toponym) -> tuple[bool, int, bool]:
        may_be_a_stop = sheet.before(one.span.start, "start in")
        return not one.is_only_a_region, _sureness(sheet, one), not may_be_a_stop

    marked = [
        one
        for one in found
        if sheet.before(one.span.start, "{from}(?: the| (?:the )?city of| is)?[:-]?")
        or sheet.after(one.span.end, "{from_tail}")
    ]
    corrected = [one for one in marked if sheet.earlier(one.span.start, "{correction}")]
    return corrected[-1] if corrected else max(marked, key=rank, default=None)


def _before_an_arrow(sheet: Sheet, found: list[Toponym]) -> Toponym | None:
    """As in "Oslo to Rome" and 深圳飞三亚."""
    arrow = sheet.pattern(f"[ {READ}]*(?:[坐乘搭]?{{transport}})? ?{{arrow}} ?")
    for first, second in pairwise(found):
        gap = sheet.rest[first.span.end : second.span.start]
        is_in_a_chain = gap.strip() == "-" and len(found) > 2
        is_a_stop = is_in_a_chain or sheet.before(first.span.start, "先去?|first|{arrow}")
        is_a_town = first.is_well_known or second.is_well_known or first.name.istitle()
        if is_a_town and not is_a_stop and arrow.fullmatch(gap):
            return first
    return None


def _returned_to(sheet: Sheet, found: list[Toponym]) -> Toponym | None:
    """As in "then back to Oslo" and 广州-桂林-广州."""
    cities = [one for one in found if one.is_well_known]
    is_a_loop = len(cities) > 2 and cities[0].name == cities[-1].name
    if is_a_loop and all(are_joined(sheet, *pair) for pair in pairwise(cities)):
        return cities[0]
    return next((one for one in found[1:] if sheet.before(one.span.start, "{back_to}")), None)


def _is_hinted(sheet: Sheet, one: Toponym, first: Toponym) -> bool:
    """上海走, or a city that stands by itself well after the one that is gone to: 去三亚 7天 沈阳 3万."""
    start, end = one.span
    if one.is_only_a_region or sheet.before(start, "{going_to}|{then}|{list_joint}(?<!,)"):
        return False
    if sheet.before(start, "{from_hint}") or sheet.after(end, "{from_hint_tail}"):
        return True
    clause = sheet.surroundings(start)
    follows_the_length = sheet.within(Span(first.span.end, start), f"{_LENGTH}|{{day_trip}}")
    stands_alone = sheet.before(start, "[ ,;\n]") and sheet.rest[clause.start : start].rstrip()[-1:] in READ
    is_a_stop = (
        sheet.within(Span(end, clause.end), "{wanting}|{to_tail}|{as_well}")
        or sheet.after(end, f"[(:]?(?:{{stay_link}} ?)?{_LENGTH}")
        or sheet.before(first.span.start, f"{_LENGTH}(?: in)?")
    )
    return bool(follows_the_length and stands_alone and not is_a_stop)
