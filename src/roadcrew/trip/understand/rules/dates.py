"""When the trip starts, and when it ends."""

import datetime as dt
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from roadcrew.trip.understand.rules.date_forms import EXACT, NAMED, VAGUE, DateFinder, When
from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.sheet import Sheet, Span
from roadcrew.trip.understand.rules.stance import is_bygone


class Dates(NamedTuple):
    start: When | None
    end: dt.date | None
    is_return: bool = False  # the end is the day of coming back, not the close of a window


def read_dates(sheet: Sheet, draft: Draft) -> Dates:
    found = [when for when in DateFinder(sheet, draft).mentions() if _is_of_this_trip(sheet, when)]
    if not found:
        return Dates(None, None)
    free = [when for when in found if not sheet.beside(when.span.start, "{business}")]
    if free != found and any(not _is_the_return(sheet, when) for when in free):
        found = free  # the days of the conference are not the days to plan
    corrected = [when for when in found if sheet.earlier(when.span.start, "{correction}|{only_these_days}")]
    found = found[found.index(corrected[0]) :] if corrected else found
    returns = [when for when in found if _is_the_return(sheet, when)]
    if len(found) > 1 and returns and returns[0] is found[0] and returns[0].date < found[1].date:
        del returns[0]  # "leaving home on the 3rd"
    leaving = [when for when in found if when not in returns]
    if not leaving and sheet.says("{here_now}"):
        leaving = [When(Span(0, 0), draft.today, EXACT)]
    if not leaving:
        return Dates(None, returns[0].date)
    start = min(leaving, key=lambda when: (when.precision, not sheet.before(when.span.start, "{starting}")))
    if start.precision == VAGUE and (
        weekend := next((when for when in found if when.precision > VAGUE), None)
    ):
        start = start._replace(date=start.date + relativedelta(weekday=weekend.date.weekday()))
    later = returns or [when for when in found if when.span > start.span and _continues(sheet, start, when)]
    if not later:  # "in on April 3rd, out on the 9th"
        later = [
            when for when in found if when.precision == start.precision == EXACT and when.date > start.date
        ][-1:]
    end = later[0] if later else None
    if end and end.has_year and not start.has_year:
        year = end.date.year - ((end.date.month, end.date.day) < (start.date.month, start.date.day))
        start = start._replace(date=start.date + relativedelta(year=year), has_year=True)
    if start.precision >= VAGUE or (start.precision == NAMED and start.date != draft.today):
        draft.assume("start", "date_read_as", words=sheet[start.span].strip(), date=start.date)
    elif not start.has_year and start.date.year != draft.today.year and "start" not in draft.assumptions:
        draft.assume("start", "date_read_as", words=sheet[start.span], date=start.date)
    draft.fields["start"] = start.date
    return Dates(start, _end_after(start, end) if end else None, bool(returns))


def _is_of_this_trip(sheet: Sheet, when: When) -> bool:
    return when.precision == EXACT or not is_bygone(sheet, when.span.start)


def _is_the_return(sheet: Sheet, when: When) -> bool:
    verb = sheet.earlier(when.span.start, "(?P<back>{returning})|(?P<leaving>{leaving})|{arriving}")
    is_followed = sheet.after(when.span.end, r"(?:{day_part}|{transport}|[\d:点半就再才的坐 ])*[回返]")
    has_arrived = sheet.has_said(when.span.start, "{arriving}")
    leaves_again = has_arrived and (
        (verb and verb["leaving"]) or sheet.after(when.span.end, "{day_part}?(?:走|离开)")
    )
    return when.precision < VAGUE and bool((verb and verb["back"]) or leaves_again or is_followed)


def _continues(sheet: Sheet, start: When, other: When) -> bool:
    joined = sheet.before(other.span.start, "(?:{until}|and)(?: {about})?(?: the)?") or sheet.after(
        other.span.start, "{until}"
    )
    return other.precision < VAGUE and other.date != start.date and bool(joined)


def _end_after(start: When, end: When) -> dt.date:
    """A weekday or a date with no year means the first such after the start."""
    if not end.has_year:
        date = end.date + relativedelta(year=start.date.year)
        wraps = date < start.date and date.month != start.date.month
        return date + relativedelta(years=1) if wraps else date
    if end.precision == NAMED and end.date < start.date:
        return start.date + dt.timedelta((end.date.weekday() - start.date.weekday()) % 7)
    return end.date
