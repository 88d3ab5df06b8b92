"""Where the trip starts and where it goes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from roadcrew.errors import InputError
from roadcrew.trip.reading.draft import Draft
from roadcrew.trip.reading.leftovers import has_content, is_filler_word
from roadcrew.trip.reading.numbers import whole
from roadcrew.trip.reading.sheet import HAN, READ, Sheet, Span, meaning_of, pattern
from roadcrew.trip.reading.stance import refusal
from roadcrew.trip.reading.whereabouts import WELL_KNOWN, Toponym, find_toponyms
from roadcrew.world.areas import areas_named
from roadcrew.world.categories import mentions
from roadcrew.world.cities import AmbiguousCity, UnknownCity, likeliest, rank_towns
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

    def find(self) -> None:
        sheet = self.sheet
        for match in sheet.take("({count}) ?(?:different |个|座)?(?:cities|city|towns|城市)"):
            self.city_count = whole(match[1])
        found = [one for one in find_toponyms(sheet, self.known) if self._is_meant(one)]
        whole_names = [one for one in found if not one.in_a_name]
        self.origin = self._origin_among(whole_names)
        others = [one for one in whole_names if not self.origin or key_of(one.name) != key_of(self.origin.name)]
        self.stops = self._stops_among(others)
        if self.origin:
            sheet.strike(self.origin.span)
        named = {key_of(one.name) for one in (*self.stops, *([self.origin] if self.origin else []))}
        for one in whole_names:
            if key_of(one.name) in named:
                sheet.strike(one.span)
        if not self.stops:  # 上海迪士尼两天
            self.stops = [one for one in found if one.in_a_name and one.claim >= WELL_KNOWN and key_of(one.name) not in named][:1]
        self._refuse_unknown_names()
        is_choice = sheet.take("{choosing}") or any(
            pattern("{either}").search(sheet.folded, first.span.end, second.span.start)
            for first, second in zip(self.stops, self.stops[1:], strict=False)
        )
        self.draft.fields["choose"] = bool(is_choice) and len(self.stops) > 1
        self._is_choice = bool(is_choice)
        if len(self.stops) > MAX_CITIES:
            raise InputError(self.draft.say("too_many_cities", count=len(self.stops), most=MAX_CITIES))

    def resolve(self) -> None:
        fields, days = self.draft.fields, self.draft.fields.get("days")
        anchor = next(filter(None, map(self._unmistakable, [*self.stops, *filter(None, [self.origin])])), None)
        if self.origin and not self._is_a_region(self.origin):
            fields["origin"] = self._city(self.origin, anchor)
        elif self.origin:
            fields["origin"] = find_region(self.origin.name, self.draft.language).gateway
            self.draft.assume("origin", "origin_in_region", region=self.origin.name, city=fields["origin"].name)
        cities: list[City] = []
        for stop in self.stops:
            near = cities[-1] if cities else self.draft.origin or anchor
            if not self._is_a_region(stop):
                cities += filter(None, [self._city(stop, near)])
                continue
            region = find_region(stop.name, self.draft.language, near)
            if len(self.stops) == 1 and self._is_choice and not self.city_count:
                picked, fields["choose"] = region.tour(30, 4, self.draft.origin), True
            else:
                count = 1 if fields["choose"] or fields.get("stay_days") else self.city_count
                picked = region.tour((days or 1) // len(self.stops), count, self.draft.origin)
            cities += picked
            fields["region"] = region.name
            names = self.draft.say("comma").join(city.name for city in picked)
            self.draft.assume("destinations", "region_as_cities", region=region.name, cities=names)
        fields["destinations"] = tuple({city.id or city.name: city for city in cities}.values())

    def _is_meant(self, one: Toponym) -> bool:
        sheet, start = self.sheet, one.span.start
        is_refused = sheet.before(start, "{negation}(?: ?{negation_glue}){0,6}") or (refusal(sheet, one.span) and sheet.before(start, "{list_joint}"))
        return not is_refused and not sheet.earlier(start, "{been_there}") and not sheet.after(one.span.end, "已?经?去过")

    def _origin_among(self, found: list[Toponym]) -> Toponym | None:
        sheet = self.sheet
        marked = [
            one for one in found
            if sheet.before(one.span.start, "{from}(?: the)?:?") or sheet.after(one.span.end, "{from_tail}")
        ]  # fmt: skip
        if corrected := [one for one in marked if sheet.earlier(one.span.start, "{correction}")]:
            return corrected[-1]
        if marked:
            return max(marked, key=lambda one: not self._is_a_region(one))
        for first, second in zip(found, found[1:], strict=False):
            gap = sheet.rest[first.span.end : second.span.start]
            is_arrow = pattern(f"[ {READ}]*(?:(?:坐|乘|搭)?{{transport}})? ?{{arrow}} ?").fullmatch(gap)
            is_a_stop = sheet.before(first.span.start, "先去?|first|{arrow}|去") or (gap.strip() == "-" and len(found) > 2)
            if is_arrow and not is_a_stop and (first.is_well_known or second.is_well_known or first.name.istitle()):
                return first
        return next((one for one in found[1:] if sheet.before(one.span.start, "{back_to}")), None)

    def _stops_among(self, found: list[Toponym]) -> list[Toponym]:
        sheet = self.sheet
        if corrected := [one for one in found if one.is_well_known and sheet.earlier(one.span.start, "{correction}")]:
            for one in found[: found.index(corrected[0])]:
                sheet.strike(one.span) if one.is_well_known else None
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
            is_next = sheet.before(one.span.start, "{then}(?: ?(?:{to}|on|go|head|{transport}|坐)){0,3}") and one.is_well_known
            is_in_region = self._is_a_region(stops[0]) and self._lies_in(one, stops[0]) and one.is_well_known
            if key_of(one.name) not in {key_of(stop.name) for stop in stops} and (is_next or is_in_region or self._is_joined(stops[-1], one)) and self._is_apart(stops[-1], one):
                stops.append(one)
        # "Japan: Tokyo and Kyoto" names the cities, so the region is only their setting.
        settings = [one for one in stops if self._is_a_region(one) and any(self._lies_in(other, one) for other in stops if other is not one)]
        for one in settings:
            sheet.strike(one.span)
        return [one for one in stops if one not in settings] or stops[:1]

    def _standing(self, one: Toponym) -> int:
        """How sure it is that this is where the trip goes; 0 is not at all."""
        sheet, (start, end) = self.sheet, one.span
        is_cued = sheet.before(start, "{to}(?: the)?:?")
        opens_a_line = not has_content(sheet.rest[sheet.clause_at(start).start : start])
        is_followed = sheet.after(end, "{to_tail}") or sheet.rest[end:].lstrip(" ,")[:1] in (READ, "", "\n")
        if one.is_well_known:
            return 3
        is_written_as_name = one.name[0].isupper() or (not one.name.isascii() and is_followed)
        if is_cued and is_written_as_name:
            return 3 if one.claim > WELL_KNOWN / 20 and one.name.isascii() else 2
        return int(bool(is_cued and (is_followed or one.name.isascii())) or bool(opens_a_line and is_followed))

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
        return not self._is_a_region(one) and bool(areas_named(region.name) and rank_towns(one.name, areas=areas_named(region.name)))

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
            city = self._answer_to(tie)
            self.draft.question = self.draft.question or (None if city else str(tie))
            return city

    def _answer_to(self, tie: AmbiguousCity) -> City | None:
        """A later line that names a candidate's province or country, or its place in the question."""
        start = self.sheet.text.find("\n") + 1
        for line in re.finditer(".+", self.sheet.folded[start:] if start else ""):
            span = Span(start + line.start(), start + line.end())
            pieces = [line[0], *re.findall(rf"(?=([{HAN}]{{2}}))", line[0]), *re.findall(r"[^\W\d]+", self.sheet[span])]
            areas = tuple(code for piece in pieces for code in areas_named(piece))
            inside = {f"geonames:{town.id}" for _, town in rank_towns(tie.name, areas=areas)} if areas else set()
            fitting = [city for city in tie.candidates if city.id in inside or (city.region and key_of(city.region) in key_of(line[0]))]
            if place := pattern("(?:the )?({nth})(?: one)?[.;]?").fullmatch(line[0]):
                fitting = list(tie.candidates[meaning_of("nth", place[1]) :][:1])
            if len(fitting) == 1 or (inside and not fitting):
                self.sheet.strike(span) if len(line[0]) < 30 else None
                return fitting[0] if fitting else likeliest(tie.name, rank_towns(tie.name, areas=areas)[:1], self.draft.language)
        return None

    def _refuse_unknown_names(self) -> None:
        """Raises for a name that stands where a city should and is none."""
        sheet = self.sheet
        places = [] if self.origin else [(rf"(?:\bfrom |从)(?P<name>{_NAME})(?= to\b|出发|去|到|[ ,]*{READ})", True)]
        if self.stops:
            places.append((rf"{READ},? (?:then|or) (?:to )?(?P<name>{_NAME})", True))
        else:
            places.append((rf"{{to}} ?(?P<name>{_NAME})", False))
            places.append((rf"(?m)^(?P<name>{_NAME})(?=[ ,]*(?:for )?{READ})", False))
        for template, needs_capital in places:
            for match in sheet.find(template):
                name = _bare_name(sheet, Span(*match.span("name")))
                follows_a_stop = match[0][0] != READ or match.start() + 1 in {one.span.end for one in self.stops}
                if name and follows_a_stop and not (needs_capital and name[0].islower()):
                    raise UnknownCity(name, self.draft.language)


_NAME = rf"[{HAN}]{{2,10}}?(?=[^{HAN}]|$|{{to_tail}}|出发|去|到)|[^\W\d_{HAN}][\w'-]{{2,30}}(?: [^\W\d_][\w'-]{{1,30}}){{0,2}}"


def _bare_name(sheet: Sheet, span: Span) -> str:
    """The words up to the first that cannot be part of a town's name; empty if they describe or name a sight."""
    kept = []
    for word in sheet[span].split():
        if is_filler_word(word.lower()) or (kept and kept[0][0].isupper() != word[0].isupper()):
            break
        kept.append(word)
    name = " ".join(kept)
    folded = sheet.folded[span.start : span.start + len(name)]
    is_described = pattern("{describing}|{not_in_a_name}|{pace}|{transport}|{building_ending}\\Z").search(folded)
    is_a_wish = any(end - start >= len(folded) - 1 for start, end, _ in mentions(folded))
    is_a_verb = name[:1].islower() and sheet.before(span.start, "{before_a_verb} to")
    return name if has_content(folded) and not (is_described or is_a_wish or is_a_verb) else ""
