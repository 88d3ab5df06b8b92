"""Who travels, and in how many rooms."""

import re
from collections import Counter

from roadcrew.trip.reading.draft import Draft
from roadcrew.trip.reading.numbers import whole
from roadcrew.trip.reading.sheet import Sheet, meaning_of, pattern

ADULT_AGE, SENIOR_AGE = 18, 65
_COUNT = r"(?P<count>{count})"
_TOTALS = (
    rf"{{group_of}} ?{_COUNT}(?![ -]?(?:{{member}}|{{period}}))(?: ?{{people}})?",
    rf"{_COUNT}[ -]?(?:个|位|名)?(?:{{people}})(?! ?{{per_head_tail}})",
    rf"(?:{{we_are}}) ?{_COUNT}(?![ -]?[个位名]?(?:{{member}}|{{unit_after_count}}))个?",
    rf"\bfor {_COUNT}(?= ?(?:$|[,.;!?░\n]|(?:in|from|to|on|with|and|at|next|this|under|budget)\b))",
)


def read_party(sheet: Sheet, draft: Draft) -> None:
    for match in sheet.take(rf"{_COUNT} ?(?:{{room_kind}} ?)?(?:rooms?\b|间房?|个房间)(?= ?\w?)"):
        draft.fields.setdefault("rooms", whole(match["count"]) or None)
        sheet.restore((match.end("count"), match.end()))  # "2 family rooms" is also a wish
    ages = _ages(sheet)
    members, is_speaker_counted = _members(sheet)
    totals = sorted(
        (match.start(), count)
        for template in _TOTALS
        for match in sheet.take(template)
        if (count := whole(match["count"])) is not None
    )
    totals += [(match.start(), meaning_of("party", match[0])) for match in sheet.take("{party}")]
    if not members["children"] and not members["seniors"]:
        members["children"] = sum(age < ADULT_AGE for age in ages)
    if members["adults"] and not members["seniors"] and any(age >= SENIOR_AGE for age in ages):
        members["seniors"] = min(members["adults"], sum(age >= SENIOR_AGE for age in ages))
        members["adults"] -= members["seniors"]
    named = members.total() - members["guessed"]
    corrected = [count for at, count in totals if sheet.earlier(at, "{correction}")]
    if totals:
        stated = corrected[-1] if corrected else totals[0][1]
        # 两个人带一个孩子, "a couple with two kids": the count is of those who bring the others.
        brings = sheet.after(_end_of_read(sheet, totals[0][0]), "{bringing}") and not members["adults"]
        is_whole_family = re.search("family|[口家]", sheet.folded[totals[0][0] : _end_of_read(sheet, totals[0][0])])
        people = stated + named if brings and not is_whole_family and stated <= 2 else stated
        people = max(people, named) if stated and not corrected else people
    elif named:
        speakers = 0 if is_speaker_counted else 2 if _speaks_as_we(sheet, members) else 1
        people = named + speakers
        if members["guessed"] or speakers == 2:
            draft.assume("people", "party_guessed", people=people)
    else:
        return
    children = min(members["children"], max(0, people - 1))
    draft.fields |= {"people": people, "children": children, "seniors": min(members["seniors"], people - children)}


def _members(sheet: Sheet) -> tuple[Counter[str], bool]:
    """How many adults, children and seniors are named, and whether the speaker is among them."""
    counted: dict[str, int] = {}
    kinds: dict[str, str] = {}
    is_speaker_counted, guessed = False, 0
    short = sheet.find(r"(?:{count} ?[大小老] ?[,+、]? ?){2,3}(?![人孩时])|{count}大(?=\W|$)")
    parts = [part for run in short for part in pattern(rf"{_COUNT} ?(?P<who>[大小老])").finditer(sheet.rest, *run.span())]
    for run in short:
        sheet.strike(run.span())
    parts += sheet.take(rf"(?P<count>{{count}}|\ban?\b)[ -]?[个位名]?(?:(?:{{member_adjective}}|░+的?) ?){{0,2}}(?P<who>{{member}})")
    for part in parts:
        kind = {"大": "adults", "小": "children", "老": "seniors"}.get(part["who"]) or meaning_of("member", part["who"])
        is_brought = sheet.before(part.start(), "{with}(?: ?(?:my|our|我的?))?")
        if kind == "friends" and sheet.before(part.start(), "{one_of}"):
            continue
        if kind == "adults" or (kind == "friends" and not is_brought):
            is_speaker_counted |= kind == "adults" and not (is_brought and not counted) or kind == "friends"
        counted.setdefault(part["who"], whole(part["count"]) or 0)
        kinds[part["who"]] = kind if kind != "friends" else "adults"
    if parts and set(kinds.values()) == {"seniors"} and not sheet.before(parts[0].start(), "{with}(?: my| our)?"):
        is_speaker_counted = True
    stated = set(kinds.values())
    for match in sheet.find("{companion}"):
        is_along = sheet.before(match.start(), "(?:{with}|{bringing}|[,、░])(?: ?(?:my|our|the|an?|some|我的?|░+的?|{member_adjective})){0,3}") or _follows_read(sheet, match.start())
        if not is_along and not sheet.after(match.end(), "(?:and|&) (?:i|me)\\b|和我|一起|同行"):
            continue
        sheet.strike(match.span())
        kind, count, *vague = meaning_of("companion", match[0]).split()
        if kind not in stated or (kind == "adults" and not is_speaker_counted):
            counted.setdefault(match[0], int(count))
            kinds[match[0]] = kind
            guessed += bool(vague)
    members: Counter[str] = Counter(guessed=guessed)
    for who, count in counted.items():
        members[kinds[who]] += count
    return members, is_speaker_counted


def _ages(sheet: Sheet) -> list[int]:
    found = sheet.take(r"(?:{count} ?(?:,|and|&|和|、) ?){0,3}{count}[ -]?{years_old}|{aged} ?{count}(?: ?(?:,|and|&) ?{count}){0,4}")
    return [
        whole(age[0]) or 0
        for match in found
        if not sheet.after(match.end(), "以[下上]") and not sheet.before(match.start(), "under(?: the)?")
        for age in pattern("{count}").finditer(match[0])
    ]


def _follows_read(sheet: Sheet, at: int) -> bool:
    """As 孩子 does in 带老婆孩子, and 女儿 in 5岁的女儿."""
    return sheet.rest[:at].rstrip("的 ").endswith("░") and bool(sheet.earlier(at, "{with}|{bringing}"))


def _end_of_read(sheet: Sheet, at: int) -> int:
    spans = (pattern(template).match(sheet.folded, at) for template in (*_TOTALS, "{party}"))
    return next((match.end() for match in spans if match), at)


def _speaks_as_we(sheet: Sheet, members: Counter[str]) -> bool:
    """ "We are taking our son" has two parents in it."""
    return not members["adults"] and bool(pattern(r"\b(?:we|our)\b|我们").search(sheet.folded))
