"""Names that are no city, or more than one."""

import re

from roadcrew.trip.understand.rules.leftovers import has_content, is_filler_word
from roadcrew.trip.understand.rules.sheet import HAN, READ, Sheet, Span, meaning_of, pattern
from roadcrew.trip.understand.rules.whereabouts import Toponym
from roadcrew.world.areas import areas_named
from roadcrew.world.categories import mentions
from roadcrew.world.cities import AmbiguousCity, UnknownCity, likeliest, rank_towns
from roadcrew.world.gazetteer import key_of
from roadcrew.world.lexicon import fold
from roadcrew.world.place import City
from roadcrew.world.value import Language

LONGEST_ANSWER = 30  # a longer line says more, and is left to be read

_CHINESE_NAME = rf"[{HAN}]{{2,10}}?(?=[^{HAN}]|$|{{to_tail}}|出发|去|到)"
_LATIN_NAME = rf"[^\W\d_{HAN}][\w'-]{{2,30}}(?: [^\W\d_][\w'-]{{1,30}}){{0,2}}"
_NAME = f"(?P<name>{_CHINESE_NAME}|{_LATIN_NAME})"


def answer_to(tie: AmbiguousCity, sheet: Sheet) -> City | None:
    """A later line that names a candidate's province or country, or its place in the question."""
    for line in list(re.finditer(".+", sheet.text))[:0:-1]:
        if city := _picked_by(line[0], tie, sheet.language):
            if len(line[0]) < LONGEST_ANSWER:
                sheet.strike(line.span())
            return city
    return None


def _picked_by(answer: str, tie: AmbiguousCity, language: Language) -> City | None:
    if place := pattern("(?:the )?({nth})(?: one)?[.。]?").fullmatch(fold(answer)):
        return next(iter(tie.candidates[meaning_of("nth", place[1]) :]), None)
    named = [city for city in tie.candidates if city.region and key_of(city.region) in key_of(answer)]
    if len(named) == 1:
        return named[0]
    pieces = [answer, *re.findall(rf"(?=([{HAN}]{{2}}))", answer), *re.findall(r"[^\W\d]+", answer)]
    areas = tuple(code for piece in pieces for code in areas_named(piece))
    try:
        return likeliest(tie.name, rank_towns(tie.name, areas=areas), language) if areas else None
    except (AmbiguousCity, UnknownCity):
        return None


def refuse_unknown_names(sheet: Sheet, has_origin: bool, stops: list[Toponym]) -> None:
    """Raises for a name that stands where a city should and is none."""
    beside_others = (
        [] if has_origin else sheet.find(rf"(?:\bfrom |从){_NAME}(?= to\b|出发|去|到|[ ,]*{READ})")
    )
    ends = {stop.span.end for stop in stops}
    beside_others += [
        match for match in sheet.find(f",? (?:then|or) (?:to )?{_NAME}") if match.start() in ends
    ]
    suspects = [match for match in beside_others if not sheet.text[match.start("name")].islower()]
    if not stops:
        suspects += sheet.find(f"{{to}} ?{_NAME}") + sheet.find(f"(?m)^{_NAME}(?=[ ,]*(?:for )?{READ})")
        suspects += sheet.find(rf"(?<=\n){_NAME}\Z")  # the answer to "Which city?"
    for match in suspects:
        name = _bare_name(sheet, Span(*match.span("name")))
        if name and not rank_towns(name):
            raise UnknownCity(name, sheet.language)


def _bare_name(sheet: Sheet, span: Span) -> str:
    """The words that can be a town's name; empty if they describe a place or name a sight."""
    kept: list[str] = []
    for word in sheet[span].split():
        if is_filler_word(word.lower()) or (kept and kept[0][0].isupper() != word[0].isupper()):
            break
        kept.append(word)
    name = " ".join(kept)
    folded = sheet.folded[span.start : span.start + len(name)]
    is_described = pattern("{describing}|{not_in_a_name}|{pace}|{transport}|{building_ending}\\Z").search(
        folded
    )
    is_a_wish = any(end - start >= len(folded) - 1 for start, end, _ in mentions(folded))
    is_a_verb = name[:1].islower() and sheet.before(span.start, "{before_a_verb} to")
    return name if has_content(folded) and not (is_described or is_a_wish or is_a_verb) else ""
