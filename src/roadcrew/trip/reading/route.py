"""Where the trip starts and where it goes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from roadcrew.errors import InputError
from roadcrew.trip.reading.doubts import answer_to
from roadcrew.trip.reading.draft import Draft
from roadcrew.trip.reading.leftovers import has_content
from roadcrew.trip.reading.numbers import whole
from roadcrew.trip.reading.sheet import READ, Sheet, Span, pattern
from roadcrew.trip.reading.stance import refusal
from roadcrew.trip.reading.whereabouts import WELL_KNOWN, Toponym, find_toponyms
from roadcrew.world.areas import areas_named
from roadcrew.world.cities import AmbiguousCity, likeliest, neighbours, rank_towns
from roadcrew.world.gazetteer import key_of
from roadcrew.world.geo import distance_km
from roadcrew.world.place import City
from roadcrew.world.regions import find_region

MAX_CITIES = 10
SAME_CITY_KM, SAME_TRIP_KM = 20, 600


@dataclass
class Route:
    """Reads the route in two steps, since the cities of a region depend on the days."""

    sheet: Sheet
    draft: Draft
    known: Mapping[str, City]
    origin: Toponym | None = None
    stops: list[Toponym] = field(default_factory=list)
    city_count: int | None = None  # as in "3 cities in Texas"
    is_choice: bool = False

    def find(self, inside: list[str]) -> None:
        """`inside` are names already read, such as a booked hotel's, which may be all that tells the city."""
        sheet = self.sheet
        for match in sheet.take("({count}) ?(?:different |个|座)?(?:cities|city|towns|城市)"):
            self.city_count = whole(match[1])
        mentioned = find_toponyms(sheet, self.known)
        found = [one for one in mentioned if self._is_meant(one)]
        for one in mentioned:
            if one not in found and one.is_well_known and not one.in_a_name:
                sheet.strike(one.span)
                if refusal(sheet, one.span) and not sheet.after(one.span.end, "{described_thing}|local"):
                    self.draft.add("avoid_places", one.name)
        whole_names = [one for one in found if not one.in_a_name]
        self.origin = self._origin_among(whole_names)
        if host := self._host_among(whole_names):
            for one in whole_names:
                if sheet.before(one.span.start, "{from}"):
                    sheet.strike(one.span)
            self.origin, whole_names = None, [host]
        others = [
            one for one in whole_names if not self.origin or key_of(one.name) != key_of(self.origin.name)
        ]
        self.stops = self._stops_among(others)
        if self.origin:
            sheet.strike(self.origin.span)
            if (
                not self.stops
                and sheet.before(self.origin.span.start, "{being_in}")
                and not sheet.find("{nearby}|哪|somewhere|where")
            ):
                self.stops = [self.origin]  # "I'm in Paris for two days"
                self.origin = None
        named = {key_of(one.name) for one in (*self.stops, *([self.origin] if self.origin else []))}
        for one in whole_names:
            if key_of(one.name) in named:
                sheet.strike(one.span)
        if not self.stops:
            self._take_city_from_a_name(
                [one for one in found if one.in_a_name and key_of(one.name) not in named], inside
            )
        is_choice = sheet.take("{choosing}") or any(
            pattern("{either}").search(sheet.folded, first.span.end, second.span.start)
            for first, second in pairwise(self.stops)
        )
        self.draft.fields["choose"] = bool(is_choice) and len(self.stops) > 1
        self.is_choice = bool(is_choice)
        if len(self.stops) > MAX_CITIES:
            raise InputError(self.draft.say("too_many_cities", count=len(self.stops), most=MAX_CITIES))

    def resolve(self) -> None:
        fields, days = self.draft.fields, self.draft.fields.get("days")
        anchor = next(
            filter(None, map(self._unmistakable, [*self.stops, *filter(None, [self.origin])])), None
        )
        if self.origin:
            fields["origin"] = self._home(self.origin, anchor)
        cities: list[City] = []
        for stop in self.stops:
            near = cities[-1] if cities else self.draft.origin or anchor
            if not self._is_a_region(stop):
                cities += filter(None, [self._city(stop, near)])
                continue
            region = find_region(stop.name, self.draft.language, near).without(fields.get("avoid_places", ()))
            if len(self.stops) == 1 and self.is_choice and not self.city_count:
                picked, fields["choose"] = region.tour(30, 4, self.draft.origin), True
            else:
                count = 1 if fields["choose"] or fields.get("stay_days") else self.city_count
                picked = region.tour((days or 1) // len(self.stops), count, self.draft.origin)
            cities += picked
            fields["region"] = region.name
            names = self.draft.say("comma").join(city.name for city in picked)
            self.draft.assume("destinations", "region_as_cities", region=region.name, cities=names)
        if not self.stops and self.draft.origin and self.sheet.take("{nearby}"):
            cities = list(neighbours(self.draft.origin, self.draft.language, limit=4))
            fields["choose"] = len(cities) > 1
        fields["destinations"] = tuple({city.id or city.name: city for city in cities}.values())

    def _home(self, origin: Toponym, anchor: City | None) -> City | None:
        """People start from a town, so a region's name first means a large town of that name."""
        namesakes = rank_towns(origin.name, areas=(anchor.country,)) if anchor else []
        if not self._is_a_region(origin) or any(town.population > 100_000 for _, town in namesakes):
            return self._city(origin, anchor)
        gateway = find_region(origin.name, self.draft.language).gateway
        self.draft.assume("origin", "origin_in_region", region=origin.name, city=gateway.name)
        return gateway

    def _take_city_from_a_name(self, in_text: list[Toponym], names: list[str]) -> None:
        """上海迪士尼两天 is a trip to Shanghai, with a must-see."""
        sheet = self.sheet
        self.stops = [one for one in in_text if one.claim >= WELL_KNOWN][:1]
        for one in self.stops:
            rest = sheet.after(one.span.end, "{name_continues}")
            if rest and pattern("{sight_ending}").search(rest[0]):
                span = Span(one.span.start, rest.end())
                self.draft.add("must_see", sheet[span])
                sheet.strike(span)
        if not self.stops:
            inner = [
                one for name in names for one in find_toponyms(Sheet(name), {}) if one.claim >= WELL_KNOWN
            ]
            self.stops = [one._replace(span=Span(0, 0)) for one in inner[:1]]

    def _is_meant(self, one: Toponym) -> bool:
        sheet, start = self.sheet, one.span.start
        is_refused = sheet.before(start, "{negation}(?: ?{negation_glue}){0,6}") or (
            refusal(sheet, one.span) and sheet.before(start, "{list_joint}")
        )
        return (
            not is_refused
            and not sheet.earlier(start, "{been_there}")
            and not sheet.after(one.span.end, "已?经?去过")
        )

    def _host_among(self, found: list[Toponym]) -> Toponym | None:
        """The writer's own city, if guests are coming to it and no other is gone to."""
        sheet = self.sheet
        homes = [one for one in found if sheet.before(one.span.start, "{living_in}")]
        elsewhere = [
            one
            for one in found
            if one.is_well_known
            and not sheet.before(one.span.start, "{from}|{living_in}")
            and all(key_of(one.name) != key_of(home.name) for home in homes)
        ]
        return (
            homes[0]
            if homes and not elsewhere and not sheet.find("{nearby}") and sheet.take("{hosting}")
            else None
        )

    def _origin_among(self, found: list[Toponym]) -> Toponym | None:
        sheet = self.sheet
        marked = [
            one
            for one in found
            if sheet.before(one.span.start, "{from}(?: the| (?:the )?city of)?:?")
            or sheet.after(one.span.end, "{from_tail}")
        ]
        if corrected := [one for one in marked if sheet.earlier(one.span.start, "{correction}")]:
            return corrected[-1]
        if marked:
            return max(marked, key=lambda one: not self._is_a_region(one))
        for first, second in pairwise(found):
            gap = sheet.rest[first.span.end : second.span.start]
            is_arrow = pattern(f"[ {READ}]*(?:(?:坐|乘|搭)?{{transport}})? ?{{arrow}} ?").fullmatch(gap)
            is_a_stop = sheet.before(first.span.start, "先去?|first|{arrow}|去") or (
                gap.strip() == "-" and len(found) > 2
            )
            if (
                is_arrow
                and not is_a_stop
                and (first.is_well_known or second.is_well_known or first.name.istitle())
            ):
                return first
        return next((one for one in found[1:] if sheet.before(one.span.start, "{back_to}")), None)

    def _stops_among(self, found: list[Toponym]) -> list[Toponym]:
        sheet = self.sheet
        if corrected := [
            one for one in found if one.is_well_known and sheet.earlier(one.span.start, "{correction}")
        ]:
            for one in found[: found.index(corrected[0])]:
                if one.is_well_known:
                    sheet.strike(one.span)
            found = found[found.index(corrected[0]) :]
        likely = [one for one in found if self._standing(one)]
        if not likely:
            return []
        first = max(likely, key=self._standing)
        at = found.index(first)
        while at and found[at - 1].is_well_known and self._is_joined(found[at - 1], found[at]):
            at -= 1
        stops = [found[at]]
        for one in found[at + 1 :]:
            is_next = (
                sheet.before(one.span.start, "{then}(?: ?(?:{to}|on|go|head|{transport}|坐)){0,3}")
                and one.is_well_known
            )
            is_in_region = self._is_a_region(stops[0]) and self._lies_in(one, stops[0]) and one.is_well_known
            if (
                key_of(one.name) not in {key_of(stop.name) for stop in stops}
                and (is_next or is_in_region or self._is_joined(stops[-1], one))
                and self._is_apart(stops[-1], one)
            ):
                stops.append(one)
        # "Japan: Tokyo and Kyoto" names the cities, so the region is only their setting.
        settings = [
            one
            for one in stops
            if self._is_a_region(one)
            and any(self._lies_in(other, one) for other in stops if other is not one)
        ]
        for one in settings:
            sheet.strike(one.span)
        return [one for one in stops if one not in settings] or stops[:1]

    def _standing(self, one: Toponym) -> int:
        """How sure it is that this is where the trip goes; 0 is not at all."""
        sheet, (start, end) = self.sheet, one.span
        is_cued = sheet.before(start, "{to}(?: the)?:?")
        opens_a_line = not has_content(sheet.rest[sheet.clause_at(start).start : start])
        is_followed = sheet.after(end, "{to_tail}") or sheet.rest[end:].lstrip(" ,")[:1] in (READ, "", "\n")
        if one.is_well_known and sheet.before(start, "{destination}:?"):
            return 5
        if one.is_well_known:
            return 4 if is_followed or sheet.before(start, "{going_to}|{period} in|{night} in") else 3
        if is_cued and not one.name[0].islower() and one.claim > WELL_KNOWN / 20:
            return 3
        if is_cued and (one.name[0].isupper() or (not one.name.isascii() and is_followed)):
            return 2
        return int(
            bool(is_cued and (is_followed or one.name.isascii())) or bool(opens_a_line and is_followed)
        )

    def _is_joined(self, first: Toponym, second: Toponym) -> bool:
        gap = self.sheet.rest[first.span.end : second.span.start]
        return len(gap) < 60 and bool(pattern(rf"(?:[ ,、/&+>→~():{READ}-]|{{city_joint}})*").fullmatch(gap))

    def _is_apart(self, last: Toponym, one: Toponym) -> bool:
        """A lesser town counts only as a neighbour: not a district of the last stop, nor half a world off."""
        before, towns = rank_towns(last.name, areas=last.areas), rank_towns(one.name, areas=one.areas)
        if not before or not towns or one.is_region or last.is_region:
            return one.is_well_known or self._lies_in(one, last)
        gaps = [distance_km(before[0][1], town) for _, town in towns]
        if one.is_well_known:
            return gaps[0] > SAME_CITY_KM / 2
        return min(gaps) > SAME_CITY_KM and min(gaps) < SAME_TRIP_KM and one.claim > WELL_KNOWN / 50

    def _lies_in(self, one: Toponym, region: Toponym) -> bool:
        return not self._is_a_region(one) and bool(
            areas_named(region.name) and rank_towns(one.name, areas=areas_named(region.name))
        )

    def _is_a_region(self, one: Toponym) -> bool:
        """New York and Washington are cities, unless the trip is to several cities in them."""
        is_toured = (self.city_count or 1) > 1 and one is not self.origin and len(self.stops) < 2
        return one.is_region and (one.claim < WELL_KNOWN or is_toured)

    def _unmistakable(self, one: Toponym) -> City | None:
        claims = rank_towns(one.name, areas=one.areas)
        if self._is_a_region(one):
            return find_region(one.name, self.draft.language).gateway
        if claims and (len(claims) == 1 or claims[0][0] > 10 * claims[1][0]):
            return likeliest(one.name, claims[:1], self.draft.language)
        return None

    def _city(self, one: Toponym, near: City | None) -> City | None:
        for name, city in self.known.items():
            if key_of(name) == key_of(one.name):
                return city
        try:
            return likeliest(one.name, rank_towns(one.name, near, one.areas), self.draft.language)
        except AmbiguousCity as tie:
            answer = answer_to(tie, self.sheet)
            self.draft.question = self.draft.question or (None if answer else str(tie))
            return answer
