"""The city guide: the sources' prose where they have any, and sentences built from the facts where not."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice
from typing import get_args

from roadcrew.tables import Phrases
from roadcrew.trip.brief import Request
from roadcrew.trip.grounding import is_in
from roadcrew.trip.plan import Guide
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.words import Words
from roadcrew.world.annotating import dish_name
from roadcrew.world.areas import country_name
from roadcrew.world.categories import implied, local_cuisines, main_category, serves
from roadcrew.world.costs import tariff, two_figures
from roadcrew.world.geo import distance_km
from roadcrew.world.money import Money
from roadcrew.world.names import find_named, name_key
from roadcrew.world.notes import Bilingual, Topic
from roadcrew.world.place import NOTES, Place
from roadcrew.world.survey import Passage, Survey

FROM_FACTS = "facts"  # the source of a built passage
PASSAGES_A_TOPIC = 3
LEADING = 20
WALK_KM, NEAR_KM, FAR_KM, RIDE_KM = 1, 5, 25, 5
MOST_DISHES = MOST_UNLOCATED = 8
ALSO_SEE_KM = 60
CHINESE_SPEAKING = ("CN", "TW", "HK", "MO")


def guide_for(
    request: Request, places: Shortlist, found: Sequence[Passage] = (), dishes: Sequence[str] = ()
) -> Guide:
    """`found` and `dishes` come from the web. "Also see" is cut down once there is a timetable."""
    built = _Built(request, places)
    sourced = [passage for passage in places.survey.passages if passage.language == request.language]
    passages: list[Passage] = []
    for topic in get_args(Topic):
        told = [passage for passage in sourced if passage.topic == topic][:PASSAGES_A_TOPIC]
        told += [passage for passage in _from_notes(request, places.survey) if passage.topic == topic]
        texts = [] if told or places.survey.notes else [built.on(topic)]
        texts += [built.unlocated()] if topic == "hidden" else []
        passages += told
        passages += [
            Passage(topic=topic, text=text, language=request.language, source=FROM_FACTS)
            for text in texts
            if text
        ]
        passages += [passage for passage in found if passage.topic == topic]
    within_reach = [pick for pick in places.sights if distance_km(pick.place, places.city) <= ALSO_SEE_KM]
    best = within_reach[: 6 * (request.days or 1) + 10]
    notes = places.survey.notes
    language = request.language
    eaten = [dish for dish in notes.dishes if implied(dish.kinds) >= set(request.diets)] if notes else []
    noted = {dish_name(dish, notes, language): dish.why.text(language) for dish in eaten if notes}
    return Guide(
        city=places.city,
        passages=tuple(passages),
        dishes=tuple(dict.fromkeys((*dishes, *noted, *built.dishes())))[:MOST_DISHES],
        dish_notes=noted,
        usual_highs=notes.highs if notes else (),
        also_see=tuple(built.words.name(pick.place) for pick in best),
    )


def _from_notes(request: Request, survey: Survey) -> list[Passage]:
    notes, language = survey.notes, request.language
    if notes is None:
        return []
    home = request.origin.country if request.origin else "CN" if language == "zh" else ""
    is_at_home = home == notes.country
    texts: list[tuple[Topic, Bilingual]] = [("about", notes.about)]
    texts += [(tip.topic, tip) for tip in notes.tips if not (tip.foreigners and is_at_home)]
    return [
        Passage(topic=topic, text=text.text(language), language=language, source=NOTES)
        for topic, text in texts
    ]


class _Built:
    def __init__(self, request: Request, places: Shortlist) -> None:
        self.words = Words(request.language)
        self._say = Phrases("roadcrew.trip.research.expert", "phrases", request.language)
        self._places, self._city = places, places.city
        self._sights = sorted((pick.place for pick in places.sights), key=lambda place: -place.fame)

    def on(self, topic: Topic) -> str:
        writers = {
            "about": self._about,
            "food": self._food,
            "getting_around": self._getting_around,
            "hidden": self._hidden,
        }
        return self.words.sentences(*writers[topic]()) if topic in writers else ""

    def unlocated(self) -> str:
        """A sentence naming the listed sights that no source locates, where the reader can read the names."""
        is_at_home = self.words.language == "zh" and self._city.country in CHINESE_SPEAKING
        listed = (name for name in self._places.survey.unlocated if not (is_at_home and name.isascii()))
        unknown = (name for name in filter(self._is_readable, listed) if not find_named(name, self._sights))
        names = list(islice(unknown, MOST_UNLOCATED))
        return self._say("unlocated", names=self.words.listing(names)) if names else ""

    def dishes(self) -> list[str]:
        """The dishes that several local restaurants are known for. A chain counts once."""
        own = local_cuisines(self._city)[0]
        kitchens = {name_key(p.name): p for p in self._places.restaurants if p.dishes and serves(p, own)}
        served = Counter(dish for place in kitchens.values() for dish in dict.fromkeys(place.dishes))
        return [dish for dish, count in served.most_common() if count > 1 and self._is_readable(dish)]

    def _about(self) -> Iterable[str]:
        city, language = self._city, self.words.language
        name, country = self.words.name(city), country_name(city.country, language)
        has_region = city.region and not city.region.startswith(name) and self._is_readable(city.region)
        area = self._say("area", region=city.region, country=country) if has_region else country
        yield self._say("where", city=name, area=area)
        if self._sights:
            yield self._say("best_known", sights=self._names(self._sights[:3]))
        kinds = (
            main.id for place in self._sights[: 2 * LEADING] if (main := main_category(place.categories))
        )
        if common := self._commonest(kinds):
            yield self._say("strong_in", kinds=common)

    def _food(self) -> Iterable[str]:
        if local := local_cuisines(self._city)[:-1]:
            yield self._say("local_food", kinds=self.words.listing(map(self.words.label, local)))
            kitchens = (
                p for p in self._places.restaurants if serves(p, local[0]) and not serves(p, "fast_food")
            )
            if best := list({name_key(p.name): p for p in islice(kitchens, 3)}.values()):
                yield self._say("local_kitchens", names=self._names(best))

    def _getting_around(self) -> Iterable[str]:
        leading, city = self._sights[:LEADING], self._city

        def around(middle: Place) -> int:
            return sum(distance_km(middle, place) <= NEAR_KM for place in leading)

        if len(leading) >= 5:
            middle = max(leading, key=around)
            name = self.words.short_name(middle)
            if around(middle) > 2:
                key = "all_near" if around(middle) == len(leading) else "compact"
                yield self._say(key, count=len(leading), near=around(middle), km=NEAR_KM, middle=name)
            far = [
                self._say("far_sight", name=self.words.short_name(place), km=5 * round(km / 5))
                for place in leading
                if (km := distance_km(middle, place)) > FAR_KM
            ]
            if far:
                yield self._say("far_off", sights=self._say("between").join(far[:3]))
        stations = [place for place in self._places.survey.places if place.kind == "metro"]
        for sight in leading[:3] if stations else ():
            if distance_km(station := min(stations, key=partial(distance_km, sight)), sight) <= WALK_KM:
                yield self._say(
                    "metro", sight=self.words.short_name(sight), station=self.words.short_name(station)
                )
                break
        transit, taxi = (
            self.words.money(Money.of(_rough(line.fare(RIDE_KM)), city.currency))
            for line in (
                tariff("transit", city.country, city.currency),
                tariff("taxi", city.country, city.currency),
            )
        )
        yield self._say("fares", km=RIDE_KM, transit=transit, taxi=taxi)

    def _hidden(self) -> Iterable[str]:
        if gems := [place for place in self._sights[LEADING // 2 :] if serves(place, "hidden_gem")]:
            yield self._say("lesser_known", sights=self._names(gems[:4]))

    def _names(self, places: Iterable[Place]) -> str:
        return self.words.listing(map(self.words.short_name, places))

    def _commonest(self, ids: Iterable[str]) -> str:
        return self.words.listing(
            self.words.label(id) for id, count in Counter(ids).most_common(3) if count > 2
        )

    def _is_readable(self, name: str) -> bool:
        return self.words.language == "zh" or is_in(name, "en")


def _rough(fare: float) -> float:
    return round(two_figures(fare)) or two_figures(fare)
