from roadcrew.world.cities import find_city
from roadcrew.world.costs import ticket_estimate, usual_prices
from roadcrew.world.exchange import rate
from roadcrew.world.gazetteer import countries
from roadcrew.world.place import Place


def test_every_country_has_believable_prices_in_its_own_currency():
    for code, country in countries().items():
        if not country["currency"]:
            continue
        prices = usual_prices(find_city("Paris").but(country=code, currency=country["currency"]))
        dollars = float(rate(country["currency"], "USD").rate)
        assert prices.room.thrifty < prices.room.usual < prices.room.luxury, code
        assert 25 <= prices.room.usual * dollars <= 300, code
        assert 4 <= prices.meal.usual * dollars <= 50, code


def test_a_ticket_is_judged_by_what_the_sight_is():
    def ticket(*categories):
        sight = Place(name="X", lat=0, lon=0, source="t", kind="sight", categories=categories)
        return ticket_estimate(sight, find_city("Helsinki"))

    assert ticket("park") == ticket("square") == 0
    assert 0 < ticket("photo_spot", "museum") < ticket("theme_park")
