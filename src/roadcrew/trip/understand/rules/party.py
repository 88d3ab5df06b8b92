"""Who travels, and in how many rooms."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.leftovers import has_content
from roadcrew.trip.understand.rules.numbers import whole
from roadcrew.trip.understand.rules.sheet import READ, Sheet, Span, meaning_of, pattern

TODDLER_AGE, ADULT_AGE, SENIOR_AGE, OLD_AGE = 3, 18, 65, 70
SHORT_KINDS = {"大": "adults", "小": "children", "细": "children", "老": "seniors"}  # as in 2大1小
SHORT_KINDS |= {"a": "adults", "c": "children"}  # 2A1C

_TOTALS = (
    r"{group_of} ?({count})(?![ -]?(?:{member}|{period}))(?: ?{people})?",
    r"(?<!\d)({count})[ -]?[个位名]?{people}(?! ?{per_head_tail})",
    r"(?:我们|咱们?)([俩仨])",
    r"(?<![第\d])({count})[位名](?=[\s,;!]|$|于|去|从)",
    r"{we_are} ?({count})个(?!{member}|月|星期)",
    r"{we_are} ?(?!\d{3})({count})(?=[\s,.;░]|$)(?![ -]?(?:{member}|{unit_after_count}))",
    r"\bfor ({count})(?= ?(?:$|[,.;!?░\n]|{after_a_party}))",
)
_SHORT_RUN = r"(?:{count} ?[大小细老] ?[,+、]? ?){2,3}(?![人孩时])|{count}大(?=\W|$)|\b\da ?\dc\b"
_COUNTED = r"(?P<count>{count}|\ban?\b)[ -]?[个位名]?(?:(?:{member_adjective}|░+的?) ?){0,2}(?P<who>{member})"
_LABELLED = (
    r"(?<![\w ])(?P<who>{member})(?:: ?| ?[x×] ?|(?=\d\d?[名位人]))(?P<count>\d\d?)[名位人]?(?=[\s,;、]|$)"
)
_BROUGHT = "(?:{with}|[,、])(?: ?(?:{whose}|{member_adjective})){0,3}"
_AGES = (
    "(?:{count} ?{age_joint} ?){0,3}{count}[ -]?{years_old}|{aged} ?{count}(?: ?{age_joint} ?{count}){0,4}"
)
# An age with no unit, beside whoever has it: "my parents (75 and 78)", "mum is 80", 爸妈都70多了.
_BARE_AGES = (
    r"(?:{companion}|{member})(?:[ (,]{1,2}|{age_link})+"
    r"((?:\d\d? ?{age_joint} ?){0,3}(?:\d\d?|[六七八九]十[一二三四五六七八九]?)(?:s|多了?|了)?)"
    r"(?= ?(?:[,;)]|\.(?!\d)|$|and|who|but))"
)
# "Me, Sarah and Tom", and "Austin and I" where it opens a sentence, unlike "to Austin and I want...".
_FIRST_NAMES = re.compile(
    r"(?m)(?:^|(?<=[.!?] ))(?:[Mm]e(?:, [A-Z][a-z]+){0,8},? (?:and|&) [A-Z][a-z]+"
    r"|[A-Z][a-z]+ (?:and|&) (?:I|me)\b)"
)


class Total(NamedTuple):
    span: Span
    size: int


@dataclass
class Members:
    """Those whom the text lists. One who is mentioned twice counts once."""

    by_word: dict[str, tuple[str, int]] = field(default_factory=dict)
    include_the_speaker: bool = False
    are_guessed: bool = False  # "the kids" are two

    def count(self, kind: str | None = None) -> int:
        return sum(count for its_kind, count in self.by_word.values() if kind in (None, its_kind))


def read_party(sheet: Sheet, draft: Draft) -> list[Span]:
    """Returns where an age is given at which long days are too much."""
    for match in sheet.find(r"({count}) ?(?:{room_kind} ?)?(?:rooms?\b|间房?|个房间)"):
        draft.fields.setdefault("rooms", whole(match[1]) or None)
        sheet.strike(match.span(1))  # "2 family rooms" is also a wish
    aged = _ages(sheet)
    ages = [age for age, _ in aged]
    tiring = [span for age, span in aged if age <= TODDLER_AGE or age >= OLD_AGE]
    is_alone = sheet.take("{lone_parent}")
    members = _counted_members(sheet)
    if not (members.by_word and sheet.says("{member} (?:in )?total")):
        _add_companions(sheet, members)
        _add_first_names(sheet, members)
    children = members.count("children") or sum(age < ADULT_AGE for age in ages)
    seniors = members.count("seniors") or sum(age >= SENIOR_AGE for age in ages)
    listed = members.count() + children - members.count("children")

    if totals := _totals(sheet):
        people = _stated_size(sheet, totals, members, listed)
    elif listed:
        # "We are taking our son" and "a family with two kids" have two parents in them.
        is_we = not members.count("adults") and sheet.says("{both_parents}") and not is_alone
        speakers = 0 if members.include_the_speaker else 2 if is_we else 1
        people = listed + speakers
        if members.are_guessed or speakers == 2:
            draft.assume("people", "party_guessed", people=people)
    else:
        return tiring
    draft.fields |= {"people": people, "children": children, "seniors": seniors}
    return tiring


def _totals(sheet: Sheet) -> list[Total]:
    """Figures come before words such as "solo" and "honeymoon"."""
    found = [match for template in _TOTALS for match in sheet.take(template)]
    figures = [Total(Span(*match.span()), count) for match in found if (count := whole(match[1])) is not None]
    figures += [
        Total(Span(*match.span()), 2 * (whole(match[1]) or 0)) for match in sheet.take("({count}) ?{couples}")
    ]
    implied = [Total(Span(*match.span()), meaning_of("party", match[0])) for match in sheet.take("{party}")]
    # 一人两千 is a sum a head, so that one person is the party only for want of another.
    return sorted(
        [*sorted(figures), *implied],
        key=lambda one: one.size == 1 and sheet.rest.startswith(READ, one.span.end),
    )


def _stated_size(sheet: Sheet, totals: list[Total], members: Members, listed: int) -> int:
    if corrected := [total for total in totals if sheet.earlier(total.span.start, "{correction}")]:
        return corrected[-1].size
    span, count = totals[0]
    # 两个人带一个孩子, "a couple with two kids": the figure is of those who bring the others.
    brings_the_others = count <= 2 and not members.count("adults") and sheet.after(span.end, "{bringing}")
    if sheet.after(span.end, "{besides}") or (brings_the_others and not sheet.within(span, "family|[口家]")):
        return count + listed
    if sheet.within(span, "{couple}|{couples}"):
        return max(count + listed - members.count("adults") - members.count("seniors"), listed)
    return count and max(count, listed)


def _counted_members(sheet: Sheet) -> Members:
    short = [
        part
        for run in sheet.take(_SHORT_RUN)
        for part in sheet.pattern("(?P<count>{count}) ?(?P<who>[大小细老ac])").finditer(
            sheet.folded, *run.span()
        )
    ]
    members = Members()
    for part in [*short, *sheet.take(_LABELLED), *sheet.take(_COUNTED)]:
        kind = SHORT_KINDS.get(part["who"]) or meaning_of("member", part["who"])
        if kind == "friends" and sheet.before(part.start(), "{one_of}"):
            continue
        # "Three friends" and "2 adults" are the whole party, where "with three friends" is not.
        count, is_brought = whole(part["count"]) or 0, sheet.before(part.start(), "{with}(?: ?{whose})?")
        if pattern("{young_or_friends}").fullmatch(part["who"]) and not sheet.says("{family_sign}"):
            kind = "friends"
        if kind != "children" and not is_brought and not sheet.after(part.end(), "{and_i}"):
            members.include_the_speaker |= kind != "seniors" or not members.by_word
        members.include_the_speaker |= kind == "adults" and bool(members.by_word)
        members.by_word.setdefault(part["who"], (kind.replace("friends", "adults"), count))
    return members


def _add_companions(sheet: Sheet, members: Members) -> None:
    """Those who come with no figure: "my wife", 爸妈."""
    counted = {kind for kind, _ in members.by_word.values()}
    for match in sheet.find("{companion}(?!'|[ -]friendly|[ -]theme|{lodging})"):
        start, end = match.span()
        if _comes_along(sheet, Span(start, end)):
            sheet.strike((start, end))
            kind, count, *or_more = meaning_of("companion", match[0]).split()
            if figure := sheet.after(end, r"\(?({count}) of them\)?"):
                count, or_more = str(whole(figure[1])), []
                sheet.strike(figure.span())
            is_with_us = sheet.after(end, "{and_me}") or sheet.says(r"\bwe\b|我们")
            if sheet.before(start, "{on_behalf}") and not is_with_us:
                members.include_the_speaker = True
            if pattern("{one_parent}").fullmatch(match[0]) and sheet.says("{parents}"):
                continue  # "my parents; dad uses a stick"
            is_named_again = (
                or_more
                and kind != "adults"
                and members.count(kind)
                and not sheet.before(start, "[和跟加、]|and")
            )
            if is_named_again:
                continue  # 带女儿去，孩子想看熊猫
            if kind not in counted or (kind == "adults" and not members.include_the_speaker):
                members.by_word.setdefault(match[0], (kind, int(count)))
                members.are_guessed |= bool(or_more)


def _comes_along(sheet: Sheet, span: Span) -> bool:
    start, end = span
    if sheet.before(start, _BROUGHT) or sheet.after(end, "{and_me}|(?:is |are )?{coming_too}"):
        return True
    if sheet.rest[:start].rstrip("的 ").endswith(READ) and sheet.earlier(start, "{with}"):
        return True  # it follows another
    is_family = sheet.before(start, r"\b(?:my|our)|我") and not sheet.within(span, "{acquaintance}")
    return bool(is_family and not sheet.after(end, "{elsewhere}"))


def _add_first_names(sheet: Sheet, members: Members) -> None:
    for match in _FIRST_NAMES.finditer(sheet.text):
        for name in re.compile("[A-Z][a-z]{2,}").finditer(sheet.text, *match.span()):
            if sheet.is_unread(Span(*name.span())) and has_content(name[0].lower()):
                members.by_word.setdefault(name[0], ("adults", 1))
                sheet.strike(name.span())


def _ages(sheet: Sheet) -> list[tuple[int, Span]]:
    spans = [
        Span(*match.span())
        for match in sheet.take(_AGES)
        if not sheet.after(match.end(), "以[下上]") and not sheet.before(match.start(), "under(?: the)?")
    ]
    for match in sheet.find(_BARE_AGES):
        if not re.fullmatch(r"\d", match[1]) or "(" in match[0]:  # "kids 2" counts them
            spans.append(Span(*match.span(1)))
            sheet.strike(match.span(1))
    return [
        (whole(age[0]) or 0, span)
        for span in spans
        for age in sheet.pattern("{count}").finditer(sheet.folded, *span)
    ]
