"""Which of the names in the text is where the trip starts, and which are where it goes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from roadcrew.errors import InputError
from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.numbers import whole
from roadcrew.trip.understand.rules.origin import host_among, is_a_home, origin_among
from roadcrew.trip.understand.rules.sheet import Sheet, Span, pattern
from roadcrew.trip.understand.rules.stance import is_bygone, refusal
from roadcrew.trip.understand.rules.stops import stops_among
from roadcrew.trip.understand.rules.whereabouts import WELL_KNOWN, Toponym, find_toponyms
from roadcrew.world.categories import mentions
from roadcrew.world.gazetteer import key_of
from roadcrew.world.place import City

MAX_CITIES = 10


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
        if (self.city_count or 1) > 1 and len(self.stops) == 1 and self.stops[0].is_region:
            self.stops = [self.stops[0]._replace(claim=0)]  # "3 cities in New York" means the state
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
        if host := host_among(sheet, found):
            self.stops = [host]
            for one in found:
                if sheet.before(one.span.start, "{from}"):
                    sheet.strike(one.span)
            return
        self.origin = origin = origin_among(sheet, self.draft, found)
        others = [one for one in found if not origin or key_of(one.name) != key_of(origin.name)]
        away = [one for one in others if not is_a_home(sheet, one)] or others
        for one in set(others) - set(away):
            sheet.strike(one.span)
        if origin:
            sheet.strike(origin.span)
            for cue in sheet.before(origin.span.start, "{from}"), sheet.after(origin.span.end, "{from_tail}"):
                if cue and not sheet.within(Span(*cue.span()), "{nearby}"):
                    sheet.strike(cue.span())
        self.stops = stops_among(sheet, away)
        is_there = origin and not self.stops and sheet.before(origin.span.start, "{being_in}")
        if origin and is_there and not sheet.find("{nearby}|哪|somewhere|where"):
            self.origin, self.stops = None, [origin]  # "I'm in Paris for two days"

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
