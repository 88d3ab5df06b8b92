"""`roadcrew fetch`: fill the cache ahead of a trip."""

import datetime as dt
from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from roadcrew.cli.contact import ask_for_contact
from roadcrew.errors import SourceError

if TYPE_CHECKING:
    from roadcrew.world.atlas import Atlas
    from roadcrew.world.survey import Survey


def fetch(
    cities: Annotated[
        list[str], typer.Argument(metavar="CITY...", help='Such as Kyoto, 湖州 or "Portland, Maine".')
    ],
    photos: Annotated[
        int, typer.Option(min=0, max=100, help="How many of the top sights' photos to save.")
    ] = 20,
    refresh: Annotated[
        bool, typer.Option("--refresh", help="Ask again even for what is already saved.")
    ] = False,
    offline: Annotated[bool, typer.Option("--offline", help="Ask nothing, and show what is saved.")] = False,
) -> None:
    """Save a city's places, weather and photos, so that a trip there can be planned with --offline."""
    import asyncio

    from roadcrew.tables import Phrases
    from roadcrew.world.atlas import Atlas
    from roadcrew.world.cities import city_label
    from roadcrew.world.names import language_of

    def tell(line: str) -> None:
        if line:
            typer.echo(f"{line}…", err=True)

    ask_for_contact(cities[0], offline)
    incomplete, empty = [], []
    for name in cities:
        language = language_of(name)
        words = Phrases("roadcrew.world", "gaps", language)
        with Atlas(offline=offline, language=language, stocking=True, refresh=refresh, on_wait=tell) as atlas:
            survey = asyncio.run(_fetch(atlas, name, photos))
        counts = Counter(place.kind for place in survey.places if place.standing == "sourced")
        saved = {kind: counts[kind] for kind in ("sight", "food", "hotel")}
        typer.echo(words("saved", city=city_label(survey.city, language), **saved))
        for gap in atlas.gaps:
            typer.echo(f"  {gap.source}: {gap.reason}", err=True)
        if atlas.gaps:
            incomplete.append(name)
        elif not counts["sight"]:
            empty.append(name)
    if incomplete:
        raise SourceError(words("incomplete", cities=", ".join(incomplete)))
    if empty:
        raise SourceError(words("empty", cities=", ".join(empty)))


async def _fetch(atlas: "Atlas", name: str, photos: int) -> "Survey":
    import asyncio

    from roadcrew.world.cities import UnknownCity, find_city

    try:
        city = find_city(name, atlas.language)
    except UnknownCity:
        if not (found := await atlas.find_city(name)):
            raise
        city = found
    # A date within the forecast and one beyond it bring in both kinds of weather.
    dates = [atlas.today, atlas.today + dt.timedelta(days=60)]
    survey, *_ = await asyncio.gather(
        atlas.survey(city), atlas.weather(city, dates), atlas.rate("EUR", "USD")
    )
    for place in await atlas.illustrate([place for place in survey.places if place.kind == "sight"][:photos]):
        if place.photo:
            await atlas.photo(place.photo.url)
    return survey
