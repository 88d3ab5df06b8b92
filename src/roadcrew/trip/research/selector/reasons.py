"""The reasons for a choice, built from the table's marks."""

from collections.abc import Iterator, Sequence

from roadcrew.trip.brief import Request
from roadcrew.trip.research.selector.table import CityFacts, marks, phrases, weights
from roadcrew.trip.words import Words

NOTICEABLE = 0.03  # of a mark


def scale(request: Request) -> str:
    words, say, shares = Words(request.language), phrases(request.language), weights(request)
    points = (
        say(f"points_{name}", n=round(100 * one / sum(shares.values()))) for name, one in shares.items()
    )
    return say("scale", points=words.listing(points))


def merits(request: Request, chosen: CityFacts, field: Sequence[CityFacts]) -> str:
    """What the chosen city is clearly the best at."""
    words, say = Words(request.language), phrases(request.language)
    leads = [_leads(request, chosen, other, field) for other in field if other is not chosen and other.sights]
    best = [
        name for name in weights(request) if leads and all(lead.get(name, 0) > NOTICEABLE for lead in leads)
    ]
    if best:
        return say("best_for", merits=words.listing(say(f"merit_{name}") for name in best))
    return say("best_overall") if leads else ""


def drawbacks(request: Request, chosen: CityFacts, field: Sequence[CityFacts]) -> Iterator[str]:
    """The main thing against each of the others, so that none is dropped in silence."""
    words, say = Words(request.language), phrases(request.language)
    behind: dict[str, list[str]] = {}
    for other in field:
        if other is not chosen:
            leads = _leads(request, chosen, other, field)
            worst = max(leads, key=lambda name: weights(request)[name] * leads[name])
            why = "unknown" if not other.sights else worst if leads[worst] > NOTICEABLE else "close"
            behind.setdefault(why, []).append(words.name(other.city))
    return (say(f"behind_{why}", cities=words.listing(cities)) for why, cities in behind.items())


def _leads(
    request: Request, chosen: CityFacts, other: CityFacts, field: Sequence[CityFacts]
) -> dict[str, float]:
    ours, theirs = marks(request, chosen, field), marks(request, other, field)
    comparable = (
        name
        for name in weights(request)
        if name != "weather" or all(f.weather or f.overview for f in (chosen, other))
    )
    return {name: ours[name] - theirs[name] for name in comparable}
