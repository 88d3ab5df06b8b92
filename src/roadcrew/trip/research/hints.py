"""Finds the noted sights that words which were not understood seem to speak of, such as 看牡丹."""

import re
from collections import defaultdict
from collections.abc import Sequence

from roadcrew.trip.brief import Request
from roadcrew.trip.understand.rules.message import tokenise
from roadcrew.world.lexicon import fold
from roadcrew.world.place import Place

MOST_ALIKE = 3  # a word in more names than this tells none of them apart
TERM = re.compile(r"(?=([㐀-鿿]{2}))|\b([a-z]{4,}?)s?\b")


def hinted_at(request: Request, sights: Sequence[Place]) -> set[int]:
    """The ids of those whose names share a telling word with a clause that has nothing against it."""
    unread = (*request.doubts, *request.other_wishes)
    said = [text for text in unread if not tokenise(text, request.start).has("negation|against|seen")]
    towns = (city for city in (request.origin, *request.destinations) if city)
    terms = _terms(*said) - _terms(*(name for city in towns for name in (city.name, *city.names.values())))
    named: defaultdict[str, set[int]] = defaultdict(set)
    for place in sights if terms else ():
        if note := place.note:
            for term in terms & _terms(getattr(note, request.language), *note.also):
                named[term].add(id(place))
    return {one for alike in named.values() if len(alike) <= MOST_ALIKE for one in alike}


def _terms(*texts: str) -> set[str]:
    return {han or latin for text in texts for han, latin in TERM.findall(fold(text))}
