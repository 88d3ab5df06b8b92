import datetime as dt

import pytest

from roadcrew.trip.brief import Brief, party, request_of
from roadcrew.trip.brief.wishes import AvoidWish, DestinationWish
from roadcrew.trip.research import selector
from roadcrew.trip.understand.reading import Unanswered
from roadcrew.world.atlas import Atlas
from roadcrew.world.cities import find_city
from roadcrew.world.geo import distance_km
from roadcrew.world.sources.shipped_notes import shipped_notes

SHANGHAI, DECEMBER = find_city("Shanghai"), dt.date(2027, 12, 12)


async def compared(*wishes, days=5, **fields):
    brief = Brief(language="en", choose=True, origin=SHANGHAI, start=DECEMBER, days=days, wishes=wishes)
    with Atlas((), True, DECEMBER, "en") as atlas:
        request = await selector.with_ideas(request_of(brief.but(**fields)), atlas)
        return await selector.choose(request, atlas, None)


async def test_somewhere_warm_in_december_is_warm_and_the_scale_is_explained():
    choice = await compared(DestinationWish(climate="warm"), AvoidWish(place="Sanya"))
    assert 3 <= len(choice.candidates) <= 5
    assert all(shipped_notes(row.city).highs[11] >= 20 and "°C" in row.weather for row in choice.candidates)
    assert "Sanya" not in [row.city.name for row in choice.candidates]
    assert "out of 100" in choice.reason


async def test_a_short_drive_stays_near_home_and_is_not_home():
    choice = await compared(DestinationWish(within_minutes=150), days=2, travellers=party(3, 1))
    assert len(choice.candidates) >= 2
    assert all(
        distance_km(SHANGHAI, row.city) > 30 and row.travel.minutes <= 150 for row in choice.candidates
    )
    assert "Hangzhou" in [row.city.name for row in choice.candidates]


async def test_abroad_means_another_country():
    choice = await compared(DestinationWish(abroad=True))
    assert "CN" not in {row.city.country for row in choice.candidates}


async def test_candidates_that_the_traveller_named_get_no_others():
    named = (find_city("Suzhou"), find_city("Hangzhou"))
    choice = await compared(destinations=named, said=("Suzhou or Hangzhou?",))
    assert tuple(row.city for row in choice.candidates) == named


async def test_with_nothing_that_fits_it_asks_and_keeps_the_brief():
    with pytest.raises(Unanswered) as asked:
        await compared(DestinationWish(climate="snowy", within_minutes=60))
    assert (asked.value.question.about, asked.value.brief.days) == ("destinations", 5)
