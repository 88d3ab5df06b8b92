"""Finds the names of towns and regions in the text. What part each plays is route.py's business."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from roadcrew.trip.understand.rules.leftovers import is_filler_word
from roadcrew.trip.understand.rules.sheet import HAN, READ, Sheet, Span, words
from roadcrew.world.areas import areas_named
from roadcrew.world.categories import mentions
from roadcrew.world.cities import rank_towns
from roadcrew.world.gazetteer import begins_a_name, key_of
from roadcrew.world.place import City
from roadcrew.world.regions import begins_a_region, is_region

WELL_KNOWN = 1_000_000  # the claim of a town that needs no "to" or 去 to be taken for one
LONGEST_NAME = 6  # in words, or one more than half as many characters
_WORD = re.compile(rf"[{HAN}]|[^\W\d_{HAN}]+")


class Toponym(NamedTuple):
    span: Span
    name: str
    claim: float  # of its likeliest town; 0 if it names none
    is_region: bool
    areas: tuple[str, ...] = ()  # the province or country that it is said to lie in
    in_a_name: bool = False  # as Nanjing is in 南京西路, and London in the Tower of London

    @property
    def is_well_known(self) -> bool:
        return self.claim >= WELL_KNOWN or self.is_region

    @property
    def is_only_a_region(self) -> bool:
        """Texas is; New York and Washington are first of all cities."""
        return self.is_region and self.claim < WELL_KNOWN


def find_toponyms(sheet: Sheet, known: Mapping[str, City]) -> list[Toponym]:
    wishes = [Span(start, end) for start, end, _ in mentions(sheet.rest)]
    wish_ends = {at: wish for wish in wishes for at in range(*wish)}
    found: list[Toponym] = []
    for toponym in _longest_matches(sheet, {key_of(name) for name in known}):
        start, end = toponym.span
        wish = wish_ends.get(start) or wish_ends.get(end - 1)
        if wish and (
            wish.start < start
            or wish.end > end
            or (wish == toponym.span and not toponym.is_region and not sheet[wish].istitle())
        ):
            continue  # Beijing cuisine
        if _is_a_plain_word(sheet, toponym):
            continue
        if found and (joined := _qualified(sheet, found[-1], toponym)):
            found[-1] = joined
        else:
            found.append(toponym)
    starts, ends = {one.span.start for one in found}, {one.span.end for one in found}
    return [
        _with_postal_code(sheet, one)._replace(in_a_name=_is_in_a_name(sheet, one, starts, ends))
        for one in found
    ]


def _longest_matches(sheet: Sheet, known: set[str]) -> Iterator[Toponym]:
    tokens = [Span(*token.span()) for token in _WORD.finditer(sheet.rest)]
    reached = 0
    for index, first in enumerate(tokens):
        best = None
        for last in tokens[index : index + (LONGEST_NAME if sheet.rest[first.start].isascii() else 10)]:
            written = sheet.rest[first.start : last.end]
            if (
                first.start < reached
                or written.startswith("ex-")
                or re.search(rf"[^\w .'-]|\d|[{HAN}] |\w{{3}}\.", written)
            ):
                break
            span, key = Span(first.start, last.end), key_of(written)
            if len(key) >= 2 and (toponym := _toponym(sheet, span, key in known)):
                best = toponym
            if not (
                begins_a_name(key) or begins_a_region(key) or any(name.startswith(key) for name in known)
            ):
                break
        if best:
            if rank := sheet.after(best.span.end, "{rank}"):
                is_state = rank[0].strip() in ("state", "省", "州") and is_region(best.name)
                best = best._replace(
                    span=Span(best.span.start, rank.end()), claim=0 if is_state else best.claim
                )
            reached = best.span.end
            yield best


def _toponym(sheet: Sheet, span: Span, is_known: bool) -> Toponym | None:
    name = sheet[span]
    claims = rank_towns(name)
    claim = WELL_KNOWN if is_known else claims[0][0] if claims else 0
    pieces = re.findall("[a-z']+", sheet.folded[span.start : span.end])
    if len(pieces) > 1 and not is_known:
        # Spaces are not part of a key, so "to do" and "in Bath" would otherwise be towns.
        is_spelled_so = any(len(re.findall("[^ .-]+", town.en)) > 1 for _, town in claims)
        if not is_spelled_so and any(map(is_filler_word, pieces)) and not name.istitle():
            claim = 0
    region = is_region(name) and not is_known
    return Toponym(span, name, claim, region) if claim or region else None


def _is_a_plain_word(sheet: Sheet, toponym: Toponym) -> bool:
    """Nice, Reading, Bath and 同行 are towns only where they are written and placed as such."""
    word = sheet.folded[toponym.span.start : toponym.span.end]
    if len(word) <= 2 and word.isascii():
        is_short_form = word in words("short_city_names") and sheet.before(toponym.span.start, "{from}|{to}")
        return not (
            is_short_form
            or (toponym.name.isupper() and toponym.is_well_known and word not in ("us", "am", "pm"))
            or (toponym.name == "US" and sheet.before(toponym.span.start, "the"))
        )
    if toponym.name.islower() and sheet.before(toponym.span.start, r"\b(?:an?|our|my|family)"):
        return not sheet.after(
            toponym.span.end, "{to_tail}(?<!for)|weekend|{count}"
        )  # "a reunion", not "a rome trip"
    if word in words("towns_that_are_words"):
        is_placed = sheet.before(toponym.span.start, "{from}|{to}|then|or") or sheet.after(
            toponym.span.end,
            ",? ?(?:for )?\\d|to\\b|[,.\n]|\\Z|(?![a-z])(?:{from_tail}|{to_tail}|{arrow}|{count})",
        )
        is_placed = is_placed or re.match(
            r" (?:and|or|then) [A-Z]", sheet.text[toponym.span.end : toponym.span.end + 8]
        )
        return not is_placed or (
            not toponym.name.istitle()
            and word.isascii()
            and not sheet.after(toponym.span.end, r"[,.\n\d]|\Z|{after_a_city}")
        )
    if word.isascii():
        return all(map(is_filler_word, re.findall("[a-z']+", word))) and not (
            " " in word and toponym.name.istitle()
        )
    onward = sheet.folded[toponym.span.start : toponym.span.end + 1]  # 自由 is a town, but not in 自由行
    return is_filler_word(word) or (len(word) == 2 and is_filler_word(onward))


def _qualified(sheet: Sheet, first: Toponym, second: Toponym) -> Toponym | None:
    """ "Portland, Maine" and 浙江杭州 are one place each."""
    gap = sheet.folded[first.span.end : second.span.start]
    span = Span(first.span.start, second.span.end)
    if (
        re.fullmatch(r",? ?\(?| in ", gap)
        and (areas := areas_named(second.name))
        and second.claim < 50 * WELL_KNOWN
    ):
        if claims := rank_towns(first.name, areas=areas):
            return first._replace(
                span=span, areas=first.areas or areas, is_region=False, claim=max(WELL_KNOWN, claims[0][0])
            )
        if (
            first.is_region
            and second.is_region
            and any(code[:2] in areas for code in areas_named(first.name))
        ):
            return first._replace(span=span)
    if gap in ("", "的", " ") and first.is_only_a_region and (areas := areas_named(first.name)):
        if claims := rank_towns(second.name, areas=areas):
            return second._replace(
                span=span, areas=areas, is_region=False, claim=max(WELL_KNOWN, claims[0][0])
            )
        if second.is_region and any(code[:2] in areas and "." in code for code in areas_named(second.name)):
            return second._replace(span=span)
    return None


def _with_postal_code(sheet: Sheet, toponym: Toponym) -> Toponym:
    code = re.match(r",? ([A-Z]{2})\b|, ([a-z]{2})\b", sheet.text[toponym.span.end : toponym.span.end + 5])
    areas = areas_named((code[1] or code[2]).upper()) if code and not is_filler_word(code[2] or "_") else ()
    if code and areas and rank_towns(toponym.name, areas=areas):
        return toponym._replace(
            span=Span(toponym.span.start, toponym.span.end + code.end()),
            areas=areas,
            claim=WELL_KNOWN,
            is_region=False,
        )
    return toponym


def _is_in_a_name(sheet: Sheet, toponym: Toponym, starts: set[int], ends: set[int]) -> bool:
    start, end = toponym.span
    if (
        end not in starts
        and sheet.after(end, "{name_continues}")
        and sheet.rest[end : end + 2].strip()[:1] != READ
    ):
        return True
    following = re.match(r" ([A-Z][a-z]+)", sheet.text[end : end + 20])
    is_run_on = (
        following
        and end + 1 not in starts
        and sheet.rest[end + 1] != READ
        and not is_filler_word(following[1].lower())
    )
    preceding = re.search(
        r"(?<=[a-z] )([A-Z][a-z]+) (?:of )?\Z|([A-Z][a-z]+) of \Z", sheet.text[max(0, start - 30) : start]
    )
    is_tail = (
        preceding
        and start - 1 not in ends
        and sheet.rest[start - 2] != READ
        and not is_filler_word((preceding[1] or preceding[2]).lower())
    )
    return bool(
        is_run_on
        or is_tail
        or sheet.pattern("{sight_ending} of \\Z").search(sheet.folded, max(0, start - 20), start)
    )
