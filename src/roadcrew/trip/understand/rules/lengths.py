"""How many days the trip has, and how they are shared among its cities."""

import datetime as dt
from collections.abc import Sequence

from roadcrew.errors import InputError
from roadcrew.trip.understand.rules.dates import Dates
from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.length_forms import LOOSE, STATED, Length
from roadcrew.trip.understand.rules.numbers import whole
from roadcrew.trip.understand.rules.sheet import Sheet, Span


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
