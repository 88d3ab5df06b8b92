"""Whether a thing is named as wanted or as ruled out: 喜欢江浙菜但不吃川菜和火锅."""

import re

from roadcrew.trip.understand.rules.sheet import Sheet, Span

_CUE = "(?P<keen>{false_negation})|(?P<no>{negation})(?: ?{negation_glue}){0,6}|{affirmation}"


def refusal(sheet: Sheet, span: Span) -> re.Match[str] | None:
    """The words that rule out what stands in the span, if any do.

    A negation reaches over a list, until "but", a verb of wanting or the clause's end.
    """
    clause = sheet.clause_at(span.start)
    cues = sheet.pattern(_CUE).finditer(
        sheet.folded, max(clause.start, span.start - 120), min(clause.end, span.end + 12)
    )
    *former, last = [None, *(cue for cue in cues if cue.start() < span.start)]
    if last and last["no"] and not _is_cut_off(sheet, last.end(), span.start):
        is_spared = sheet.within(Span(*last.span()), "{exception}") and any(
            cue and cue["no"] for cue in former
        )
        return None if is_spared else last  # "no museums except the Louvre"
    if comparison := sheet.before(span.start, "{outranked}"):
        return comparison
    following = sheet.later(span.end, f"{{false_negation}}|(?P<late>{{late_negation}})|{_CUE}")
    return following if following and following["late"] else sheet.after(span.end, r"\? ?{turned_down}")


def is_denied(sheet: Sheet, at: int) -> bool:
    """Whether a negation stands right before this position: "no mobility issues"."""
    return sheet.before(at, "{negation}(?: ?{negation_glue}){0,6}") is not None


def is_already_seen(sheet: Sheet, span: Span) -> bool:
    """As in "been to Gion before", but not in "never been to Gion"."""
    cue = sheet.earlier(span.start, "(?P<seen>{seen})|{turn_to_wanting}")
    return bool(cue and cue["seen"] and not sheet.before(cue.start(), "{not_yet}"))


def is_bygone(sheet: Sheet, at: int) -> bool:
    """Whether what stands here belongs to an earlier trip, or to a plan that was given up."""
    cue = sheet.earlier(at, "(?P<past>(?:{been_there}|{given_up})(?:想|要)?)|{turn_to_wanting}")
    return bool(cue and cue["past"] and not sheet.before(cue.start(), "{not_yet}"))


def is_wanted_again(sheet: Sheet, span: Span) -> bool:
    return sheet.after(span.end, "[^.;!?\n]{0,40}?{once_more}") is not None and not sheet.after(
        span.end, "[^.;!?\n]{0,40}?{negation}(?: ?{negation_glue}){0,6} ?{once_more}"
    )


def has_cue(sheet: Sheet, at: int) -> bool:
    return sheet.earlier(at, _CUE) is not None


def _is_cut_off(sheet: Sheet, start: int, end: int) -> bool:
    """With no punctuation, a figure or "from" shows that a new thought has begun."""
    return bool(sheet.pattern(r"\d|\bfrom\b|从|{budget}").search(sheet.folded, start, end))
