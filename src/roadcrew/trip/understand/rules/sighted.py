"""A second look at the text, once the city's places are known."""

from collections.abc import Iterator, Sequence

from roadcrew.trip.brief import Request
from roadcrew.trip.understand.rules.leftovers import has_content
from roadcrew.trip.understand.rules.named import field_for_name, is_particular, kind_named
from roadcrew.trip.understand.rules.sheet import Sheet, Span, pattern
from roadcrew.world.categories import main_category, serves
from roadcrew.world.lexicon import fold
from roadcrew.world.names import bare_name, find_named, is_famous_name, spoken_key
from roadcrew.world.place import Place

MOST_SOUGHT = 12
SHORTEST_LATIN_NAME = 5


def with_named_places(request: Request, places: Sequence[Place]) -> Request:
    """Moves a wish that turns out to name a place ("杭州3天 宋城") to the must-sees or the ruled out."""
    sheet = Sheet(request.text)
    places = [place for place in places if place.kind in ("sight", "food")]
    fields = {name: list(getattr(request, name)) for name in ("must_see", "must_eat", "avoid_places")}
    fields["must_see"] = [_best_of_its_kind(words, places) for words in request.must_see]
    left = list(request.other_wishes)
    for wish in request.other_wishes[:MOST_SOUGHT]:
        at = sheet.text.find(wish)
        if at < 0:
            continue
        for span, place in _named_in(sheet, Span(at, at + len(wish)), places):
            field = field_for_name(sheet, span)
            if field:
                field = (
                    field if field == "avoid_places" else "must_eat" if place.kind == "food" else "must_see"
                )
                if not any(find_named(name, [place]) for name in fields[field]):
                    fields[field].append(sheet[span])
                sheet.strike(span)
        rest = sheet.rest[at : at + len(wish)]
        if rest != sheet.folded[at : at + len(wish)] and not has_content(pattern("{negation}").sub("", rest)):
            left.remove(wish)
    return request.but(other_wishes=tuple(left), **{name: tuple(names) for name, names in fields.items()})


def _best_of_its_kind(words: str, places: Sequence[Place]) -> str:
    """Whoever insists on "a museum" gets the most famous one."""
    kind = kind_named(words)
    if not kind or is_famous_name(words):
        return words
    serving = [place for place in places if place.kind == "sight" and serves(place, kind)]
    chiefly = [place for place in serving if (main := main_category(place.categories)) and main.id == kind]
    return max(chiefly or serving, key=lambda place: place.fame).name if serving else words


def _named_in(sheet: Sheet, wish: Span, places: Sequence[Place]) -> Iterator[tuple[Span, Place]]:
    """Each item of the wish that is a name as a whole, or else each full name inside it."""
    for item in sheet.pieces(
        wish, "{list_joint}|{negation}(?: ?{negation_glue})*|{affirmation}", sheet.folded
    ):
        start = item.start + len(text := sheet.folded[item.start : item.end]) - len(text.lstrip())
        item = Span(start, start + len(text := text.strip()))
        if not is_particular(text):
            continue
        if place := find_named(sheet[item], places):
            yield item, place
            continue
        taken: list[Span] = []
        inside = {name: place for place in reversed(places) for name in _spellings(place) if name in text}
        for name in sorted(inside, key=len, reverse=True):
            span = Span(start + text.index(name), start + text.index(name) + len(name))
            is_a_word = not name.isascii() or f" {name} " in f" {text} "
            if is_a_word and is_particular(name) and not any(map(span.overlaps, taken)):
                taken.append(span)
                yield span, inside[name]


def _spellings(place: Place) -> Iterator[str]:
    """A restaurant may be called anything, even "Birthday", so only sights are sought inside a phrase."""
    for name in (place.name, *place.names.values()) if place.kind == "sight" else ():
        for spelling in {bare_name(name), fold(spoken_key(name))}:
            if len(spelling) >= 2 and (
                not spelling.isascii() or (" " in spelling and len(spelling) >= SHORTEST_LATIN_NAME)
            ):
                yield spelling
