"""Which of the names in the text is where the trip starts, and which are where it goes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise, starmap

from roadcrew.errors import InputError
from roadcrew.trip.reading.draft import Draft
from roadcrew.trip.reading.leftovers import has_content
from roadcrew.trip.reading.numbers import whole
from roadcrew.trip.reading.sheet import REACH, READ, Sheet, Span, pattern
from roadcrew.trip.reading.stance import is_bygone, refusal
from roadcrew.trip.reading.whereabouts import WELL_KNOWN, Toponym, find_toponyms
from roadcrew.world.areas import areas_named
from roadcrew.world.categories import mentions
from roadcrew.world.cities import rank_towns
from roadcrew.world.gazetteer import key_of
from roadcrew.world.geo import distance_km
from roadcrew.world.place import City

MAX_CITIES = 10
SAME_CITY_KM, SAME_TRIP_KM = 20, 600


@dataclass
class Route:
    """Names only. locating.py turns them into cities later, since those of a region depend on the days."""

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
        found = self._without_those_dismissed(find_toponyms(sheet, self.known))
        whole_names = [one for one in found if not one.in_a_name]
        self._cast(whole_names)
        named = {key_of(one.name) for one in (*self.stops, *filter(None, [self.origin]))}
        for one in whole_names:
            if key_of(one.name) in named:
                sheet.strike(one.span)
        if not self.stops:
            in_names = [one for one in found if one.in_a_name and key_of(one.name) not in named]
            self._take_city_from_a_name(in_names, inside)
        self._account_for([one for one in whole_names if self._is_stray(one)])
        self.is_choice = bool(sheet.take("{choosing}")) or any(
            sheet.within(Span(first.span.end, second.span.start), "{either}")
            for first, second in pairwise(self.stops)
        )
        self.draft.fields["choose"] = self.is_choice and len(self.stops) > 1
        if len(self.stops) > MAX_CITIES:
            raise InputError(self.draft.say("too_many_cities", count=len(self.stops), most=MAX_CITIES))

    def _without_those_dismissed(self, mentioned: list[Toponym]) -> list[Toponym]:
        sheet, meant = self.sheet, []
        for one in mentioned:
            if self._is_meant(one):
                meant.append(one)
            elif one.is_well_known and not one.in_a_name:
                sheet.strike(one.span)
                if refusal(sheet, one.span) and not sheet.after(one.span.end, "{described_thing}|local"):
                    self.draft.add("avoid_places", one.name)
        return meant

    def _cast(self, found: list[Toponym]) -> None:
        """Gives out the parts of origin and stop."""
        sheet = self.sheet
        if host := self._host_among(found):
            self.stops = [host]
            for one in found:
                if sheet.before(one.span.start, "{from}"):
                    sheet.strike(one.span)
            return
        self.origin = origin = self._origin_among(found)
        others = [one for one in found if not origin or key_of(one.name) != key_of(origin.name)]
        away = [one for one in others if not self._is_a_home(one)] or others
        for one in set(others) - set(away):
            sheet.strike(one.span)
        if origin:
            sheet.strike(origin.span)
            for cue in sheet.before(origin.span.start, "{from}"), sheet.after(origin.span.end, "{from_tail}"):
                if cue and not sheet.within(Span(*cue.span()), "{nearby}"):
                    sheet.strike(cue.span())
        self.stops = self._stops_among(away)
        is_there = origin and not self.stops and sheet.before(origin.span.start, "{being_in}")
        if origin and is_there and not sheet.find("{nearby}|哪|somewhere|where"):
            self.origin, self.stops = None, [origin]  # "I'm in Paris for two days"

    def _is_a_home(self, one: Toponym) -> bool:
        start, end = one.span
        return bool(self.sheet.before(start, "{born_in}|{living_in}") or self.sheet.after(end, "人"))

    def _is_stray(self, one: Toponym) -> bool:
        """A well-known city that got no part, unlike the one in "Chicago pizza"."""
        sheet, end = self.sheet, one.span.end
        is_adjective = any(at <= 1 for at, _, _ in mentions(sheet.folded[end : end + 20]))
        is_a_city = one.claim >= WELL_KNOWN and not one.name.islower() and not is_adjective
        return bool(self.stops) and is_a_city and sheet.is_unread(one.span)

    def _account_for(self, strays: list[Toponym]) -> None:
        """A stray city is the surest sign of a route misread, so the traveller is told what became of it."""
        sheet = self.sheet
        homely = [one for one in strays if sheet.beside(one.span.start, "{sign_of_home}")]
        if homely and not self.origin:
            self.origin = homely[0]
            sheet.strike(self.origin.span)
            self.draft.assume("origin", "origin_guessed", words=self.origin.name)
        if left := [one.name for one in strays if sheet.is_unread(one.span)]:
            self.draft.assume("strays", "not_on_route", city=left[0])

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
        return not is_refused and not is_bygone(sheet, start) and not sheet.after(one.span.end, "已?经?去过")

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
            if sheet.before(one.span.start, "{from}(?: the| (?:the )?city of| is)?[:-]?")
            or sheet.after(one.span.end, "{from_tail}")
        ]
        if corrected := [one for one in marked if sheet.earlier(one.span.start, "{correction}")]:
            return corrected[-1]
        if marked:
            return max(marked, key=self._sureness_as_origin)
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
        if home := next((one for one in found[1:] if sheet.before(one.span.start, "{back_to}")), None):
            return home
        cities = [one for one in found if one.is_well_known]
        if (
            len(cities) > 2
            and cities[0].name == cities[-1].name
            and all(starmap(self._is_joined, pairwise(cities)))
        ):
            return cities[0]  # 广州-桂林-广州
        for one in cities if len(cities) > 1 else ():
            if self._is_hinted_home(one, cities[0]):
                self.draft.assume("origin", "origin_guessed", words=one.name)
                return one
        return None

    def _sureness_as_origin(self, one: Toponym) -> tuple[bool, int]:
        """Where one sets out from counts before where one lives, and that before where one was born."""
        sheet, (start, end) = self.sheet, one.span
        is_born = sheet.before(start, "{born_in}") or sheet.after(end, "人")
        return not self.is_a_region(one), 0 if is_born else 1 if sheet.before(
            start, "{living_in}|start in"
        ) else 2

    def _is_hinted_home(self, one: Toponym, first: Toponym) -> bool:
        """上海走, or a city that stands by itself well after the one that is gone to: 去三亚 7天 沈阳 3万."""
        sheet, (start, end) = self.sheet, one.span
        if sheet.before(start, "{going_to}|{then}|{list_joint}(?<!,)") or self.is_a_region(one):
            return False
        if sheet.before(start, "{from_hint}") or sheet.after(end, "{from_hint_tail}"):
            return True
        clause, length = sheet.surroundings(start), "{count}[ -]?(?:{period}|{night})"
        return bool(
            sheet.within(Span(first.span.end, start), f"{length}|{{day_trip}}")
            and sheet.before(start, "[ ,;\n]")
            and sheet.rest[clause.start : start].rstrip()[-1:] in ("", READ)
            and not sheet.within(Span(end, clause.end), "{wanting}|{to_tail}|[也都]|too|also|as well|is")
            and not sheet.after(end, f"[(:]?(?:{{stay_link}} ?)?{length}")
            and not sheet.before(first.span.start, f"{length}(?: in)?")
        )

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
                sheet.before(
                    one.span.start,
                    "{then}(?: ?(?:{to}|on|go|head|{transport}|坐)){0,3}|(?:{period}|{night}) ?(?:in|在)",
                )
                and one.is_well_known
            )
            is_in_region = self.is_a_region(stops[0]) and self._lies_in(one, stops[0]) and one.is_well_known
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
            if self.is_a_region(one) and any(self._lies_in(other, one) for other in stops if other is not one)
        ]
        for one in settings:
            sheet.strike(one.span)
        return [one for one in stops if one not in settings] or stops[:1]

    def _standing(self, one: Toponym) -> int:
        """How sure it is that this is where the trip goes; 0 is not at all."""
        sheet, (start, end) = self.sheet, one.span
        is_cued = sheet.before(start, "{to}(?: the)?:?")
        opens_a_line = not has_content(sheet.rest[max(sheet.clause_at(start).start, start - REACH) : start])
        is_followed = sheet.after(end, "{to_tail}") or sheet.rest[end : end + REACH].lstrip(" ,")[:1] in (
            READ,
            "",
            "\n",
        )
        if one.is_well_known and (
            sheet.before(start, "{destination}:?|{stopover} (?:in|at)") or sheet.after(end, "{stopover}")
        ):
            return 5
        if one.is_well_known:
            return (
                4 if is_followed or sheet.before(start, "{going_to}|(?:{period}|{night}) ?(?:in|在)") else 3
            )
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
        return not self.is_a_region(one) and bool(
            areas_named(region.name) and rank_towns(one.name, areas=areas_named(region.name))
        )

    def is_a_region(self, one: Toponym) -> bool:
        """New York and Washington are cities, unless the trip is to several cities in them."""
        is_toured = (self.city_count or 1) > 1 and one is not self.origin and len(self.stops) < 2
        return one.is_region and (one.claim < WELL_KNOWN or is_toured)
