"""How many days the trip has, and how they are shared among its cities."""

import datetime as dt
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from roadcrew.errors import InputError
from roadcrew.trip.reading.dates import Dates
from roadcrew.trip.reading.draft import Draft
from roadcrew.trip.reading.numbers import whole
from roadcrew.trip.reading.sheet import Sheet, Span, meaning_of
from roadcrew.trip.reading.stance import is_bygone

DAYS_IN = {"days": 1, "weeks": 7, "months": 30, "years": 365}
STATED, LOOSE, PASSING = range(3)  # "3 days"; "a few days" or "the weekend"; "one day I'd like to..."
_COUNT = r"(?:(?<![\w░])(?P<minus>-))?(?:{count} ?{until_or} ?)?(?P<count>{count}|\ban?\b)(?: \(\d\d?\))?"
_HOURS = (
    r"(?<![\d.:])(24|36|48|72|96)[ -]?(?:hours?|hrs?|h|个?小时)(?= in\b| ?(?:[,.;!\n]|$)|(?<=时)[ 游玩怎])"
)


class Length(NamedTuple):
    span: Span
    days: int
    firmness: int
    in_nights: bool = False


def find_lengths(sheet: Sheet) -> list[Length]:
    found = []
    for match in sheet.take(r"(?<![a-z\d])(\d\d?) ?d ?/?(\d\d?) ?n\b|(?<![a-z\d])(\d\d?)d\b"):
        found.append(Length(Span(*match.span()), int(match[1] or match[3]), STATED))
    for match in sheet.take("{loose_length}"):
        found.append(Length(Span(*match.span()), meaning_of("loose_length", match[0]), LOOSE))
    for match in sheet.find(
        rf"{_COUNT}[ -]?(?:{{whole}} ?)?个?(?:(?P<unit>{{period}})|{{night}})(?P<half>半| and a half)?"
    ):
        count = whole(match["count"])
        if (
            count is None
            or is_bygone(sheet, match.start())
            or sheet.before(match.start(), "{not_the_length}")
            or (match["count"] == "a" and sheet.before(match.start(), r"\d|{currency}"))  # 150 a night
            or sheet.after(match.end(), "{not_a_length}")
        ):
            continue
        sheet.strike(match.span())
        each = DAYS_IN[meaning_of("period", match["unit"])] if match["unit"] else 1
        days = count * each + ((each + 1) // 2 if match["half"] else 0) + (not match["unit"])
        is_passing = count == 1 and each == 1 and not sheet.after(match.end(), "-?(?:trip|tour|游)")
        firmness = (
            PASSING if is_passing else LOOSE if sheet.after(match.end(), "{leave_from_work}") else STATED
        )
        found.append(
            Length(Span(*match.span()), -days if match["minus"] else days, firmness, not match["unit"])
        )
    for match in sheet.take(r"{length_label}(?: ?[:=] ?|(?<![a-z]) ?)(\d{1,4})(?!\d)"):
        found.append(Length(Span(*match.span()), int(match[1]), STATED))
    for match in sheet.take(_HOURS):
        found.append(Length(Span(*match.span()), ceil(int(match[1]) / 24), LOOSE))
    for match in sheet.find("{correction} ({count})(?=[.,;!\n]|$)") if found else ():  # "3 days, make it 4"
        if count := whole(match[1]):
            sheet.strike(match.span())
            found.append(found[0]._replace(span=Span(*match.span(1)), days=count + found[0].in_nights))
    for match in sheet.take(r"nights: ?(\d\d?)(?!\d)"):
        found.append(Length(Span(*match.span()), int(match[1]) + 1, STATED, in_nights=True))
    for match in sheet.find("第([二三四五六七八九十\\d])天"):
        if sheet.later(match.end(), "{going_home}|走(?=\\W|$)") and not sheet.later(match.end(), "{lodging}"):
            found.append(Length(Span(*match.span()), whole(match[1]) or 0, PASSING))
    found += [Length(Span(*match.span()), 1, LOOSE) for match in sheet.take("{day_trip}")]
    for match in sheet.every("{weekend}"):
        is_long = sheet.before(match.start(), "long")
        span = Span(is_long.start() if is_long else match.start(), match.end())
        sheet.strike(span)
        found.append(Length(span, 3 if is_long else 2, LOOSE))
    return _without_restated_nights(sheet, sorted(found))


def _without_restated_nights(sheet: Sheet, lengths: list[Length]) -> list[Length]:
    """In 3天2晚 the nights only repeat the days."""

    def restates(nights: Length, other: Length) -> bool:
        gap = max(nights.span.start - other.span.end, other.span.start - nights.span.end)
        return nights.in_nights and not other.in_nights and gap <= 5 and abs(nights.days - other.days) <= 1

    return [
        length
        for at, length in enumerate(lengths)
        if not any(restates(length, other) for other in lengths[max(0, at - 1) : at + 2])
    ]


def read_length(
    sheet: Sheet, draft: Draft, lengths: list[Length], dates: Dates, stops: Sequence[Span]
) -> None:
    """`stops` are where the destinations are named, if all of them are to be visited."""
    spanned = (dates.end - dates.start.date).days + 1 if dates.start and dates.end else None
    if spanned is not None and spanned < 1:
        raise InputError(draft.say("ends_before_start", start=draft.fields["start"], end=dates.end))
    corrected = [length for length in lengths if sheet.earlier(length.span.start, "{correction}")]
    if not corrected and (stays := _stays(sheet, lengths, stops)):
        draft.fields |= {"stay_days": stays, "days": sum(stays)}
        return
    totals = [length for length in lengths if _is_the_total(sheet, length)]
    firmest = min(totals or lengths, key=lambda one: (one.firmness, one.days == 1), default=None)
    chosen = corrected[-1] if corrected else firmest
    # Dates outrank a length, which people often give in nights, unless they are a window to fit it in.
    if (
        spanned
        and not corrected
        and (not chosen or chosen.firmness != STATED or dates.is_return or spanned == chosen.days + 1)
    ):
        draft.fields["days"] = spanned
        if chosen and chosen.firmness == STATED and chosen.days != spanned:
            draft.assume("days", "dates_over_length", words=sheet[chosen.span], days=spanned)
            lengths = [length for length in lengths if length is not chosen]
    elif chosen:
        draft.fields["days"] = chosen.days
        if dates.start and dates.start.span.overlaps(chosen.span):  # "a weekend" gives both, so say it once
            words = sheet[Span(min(chosen.span.start, dates.start.span.start), chosen.span.end)].strip()
            draft.assume("start", "days_from", words=words, days=chosen.days, date=dates.start.date)
        elif chosen.firmness == LOOSE or (spanned and spanned != chosen.days):
            draft.assume("days", "length_read_as", words=sheet[chosen.span], days=chosen.days)
        if dates.end and not dates.start and 0 < chosen.days < 1000:
            draft.fields["start"] = dates.end - dt.timedelta(chosen.days - 1)
    elif answers := sheet.take(r"(?m)^(?:{about} ?)?(-?)({count})(?: ?{about})?[.;!]?$"):
        minus, count = answers[-1].groups()  # a bare number answers "how many days?"
        draft.fields["days"] = (whole(count) or 0) * (-1 if minus else 1)
    for length in lengths:
        if length.firmness == STATED and length.days != draft.fields.get("days") and not corrected:
            sheet.restore(length.span)  # "two days at Disneyland" is a wish


def _is_the_total(sheet: Sheet, length: Length) -> bool:
    start, end = length.span
    return bool(
        sheet.before(start, "{in_total}(?: of|玩|是)?") or sheet.after(end, "(?:in )?total|altogether")
    )


def _stays(sheet: Sheet, lengths: list[Length], stops: Sequence[Span]) -> tuple[int, ...]:
    """A length on the same side of each city: "3 days in Kyoto, 2 in Osaka", 京都3天大阪2天."""
    if len(stops) < 2 or not lengths:
        return ()
    for length in lengths:
        if length.days > 0 and (
            sheet.after(length.span.end, "(?:in )?each") or sheet.before(length.span.start, "各[玩待住]?")
        ):
            return (length.days - length.in_nights,) * (len(stops) - 1) + (length.days,)
    elliptical = [
        Length(
            Span(*match.span()), (whole(match[1]) or 0) + lengths[0].in_nights, STATED, lengths[0].in_nights
        )
        for match in sheet.find("({count})(?: more)?(?= in ░)")
    ]
    ordered = sorted([*lengths, *elliptical])
    for leads in (True, False):
        paired = [_beside(sheet, stop, ordered, leads) for stop in stops]
        own = [length for length in paired if length and length.days > 0]
        if len(set(own)) == len(stops):
            for length in own:
                sheet.strike(length.span)
            # A day is counted where its night is spent, and the last city also has the day of leaving.
            return tuple(length.days - (length.in_nights and length is not own[-1]) for length in own)
    return ()


def _beside(sheet: Sheet, stop: Span, lengths: list[Length], leads: bool) -> Length | None:
    for length in lengths:
        start, end = (length.span.end, stop.start) if leads else (stop.end, length.span.start)
        if start <= end and sheet.pattern(r"[ (:]*(?:{stay_link} ?){0,2}").fullmatch(
            sheet.folded, start, end
        ):
            return length
    return None
