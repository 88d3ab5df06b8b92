"""Sights, restaurants and hotels that the request names."""

import re
from collections.abc import Iterator

from roadcrew.trip.reading.draft import Draft
from roadcrew.trip.reading.leftovers import has_content, is_filler_word, without_filler
from roadcrew.trip.reading.sheet import HAN, READ, Sheet, Span, pattern
from roadcrew.trip.reading.stance import refusal
from roadcrew.world.categories import mentions
from roadcrew.world.cities import rank_towns

_QUOTED = r"""(?<![a-z])'((?:[^'\n]|(?<=[a-z])'(?=[a-z])){2,70})'(?![a-z])|"([^"\n]{2,70})"|[「『《【]([^」』》】\n]{2,40})[」』》】]"""
_CAPITALISED = r"[A-ZÀ-ÖØ-Þ][\w'’-]*(?:(?<=St)\.|(?<=Mt)\.)?"
_PROPER_NAME = re.compile(rf"(?<![\w'’]){_CAPITALISED}(?: (?:(?:of|the|de|del|di|la|du|&|of the) |d['’])?{_CAPITALISED}| \d{{2,3}}\b(?! ?\w))*")


def find_quoted(sheet: Sheet) -> list[Span]:
    """Struck out early, so that the number or the city inside a name is not read as one."""
    names = []
    for match in sheet.find(_QUOTED):
        span = Span(*match.span(match.lastindex or 0))
        inside = sheet.folded[span.start : span.end]
        is_everything = len(match[0]) >= len(sheet.text) - 2
        if not is_everything and _is_particular(inside) and not any(town.population > 100_000 for _, town in rank_towns(inside)):
            sheet.strike(match.span())
            names.append(span)
    return names


def read_booked_hotel(sheet: Sheet, draft: Draft) -> None:
    for cue in sheet.find("{booked}"):
        clause = sheet.clause_at(cue.start())
        start = (sheet.after(cue.end(), r"(?:[ :]*{booked_link})*[ :'\"「]*") or cue).end()
        span = _name_from(sheet, start, clause.end)
        name = sheet.folded[span.start : span.end]
        is_lodging = pattern("{lodging}|{hotel_brand}").search(sheet.folded, *clause) or sheet[span][:1].isupper()
        is_named = cue[0] not in ("住", "住在") or pattern("{hotel_brand}").search(name)
        is_bed = not pattern("{transport}|{not_lodging}").search(name) and not sheet.after(span.end, "附近|旁|周边")
        is_city = any(town.population > 50_000 for _, town in rank_towns(name))
        if is_lodging and is_named and is_bed and not is_city and _is_particular(name) and not refusal(sheet, span):
            draft.fields["booked_hotel"] = sheet[span]
            sheet.strike((cue.start(), span.end))
            return


def _name_from(sheet: Sheet, start: int, limit: int) -> Span:
    if proper := _PROPER_NAME.match(sheet.text, start, limit):
        return Span(*proper.span())
    stop = pattern("{name_stop}|['\"」]").search(sheet.folded, start, min(limit, start + 50))
    name = sheet.folded[start : stop.start() if stop else min(limit, start + 50)].rstrip()
    return Span(start, start + len(name))


def read_names(sheet: Sheet, draft: Draft, quoted: list[Span]) -> None:
    for span in quoted:
        if sheet[span] != draft.fields.get("booked_hotel"):
            _file(sheet, draft, span)
    for span in [*_proper_names(sheet), *_listed_names(sheet)]:
        if sheet.is_unread(span):
            _file(sheet, draft, span)


def _file(sheet: Sheet, draft: Draft, span: Span) -> None:
    name = sheet.folded[span.start : span.end]
    is_a_bearing = sheet.before(span.start, "{near}(?: the)? ?['\"]?") or sheet.after(span.end, "['\"」]?{near_tail}")
    if refusal(sheet, span):
        field = "avoid_places"
    elif is_a_bearing or pattern("(?:{lodging}|{hotel_brand}|{terminal})\\Z").search(name):
        # "Lunch near the Bund" is a wish about lunch; only then is the Bund also to be seen.
        sheet.restore((span.start - 1, span.end + 1) if sheet.folded[span.start - 1 : span.start] in "'\"" and span.start else span)
        return
    elif pattern("{eatery}").search(name) or sheet.before(span.start, "{dining_at}(?: the)? ?['\"]?") or sheet.after(span.end, "['\"」]?{dining_tail}"):
        field = "must_eat" if not pattern("{sight_ending}\\Z").search(name) else "must_see"
    else:
        field = "must_see"
    draft.add(field, sheet[span])
    sheet.strike(span)


def _proper_names(sheet: Sheet) -> Iterator[Span]:
    """Capitalised names, where capitals mean something."""
    if len(re.findall(r"\b[a-z]", sheet.text)) < 2 and sheet.language == "en":
        return
    visible = "".join(READ if mark == READ else letter for mark, letter in zip(sheet.rest, sheet.text, strict=True))
    for match in _PROPER_NAME.finditer(visible):
        start, end = match.span()
        opens = not sheet.text[:start].strip() or sheet.before(start, "[.!?;:\n-]")
        while (first := re.match(r"([a-z']+) ", sheet.folded[start:end])) and is_filler_word(first[1]) and (opens or first[1] in ("i", "the", "of")):
            start, opens = start + first.end(), False
        name = sheet.folded[start:end]
        has_ending = pattern("{sight_ending}|{eatery}").search(name) and " " in name
        is_cued = sheet.earlier(start, "{seeing}|{must_see}|{dining_at}|{negation}") or sheet.later(end, "{is_a_must}")
        is_adjective = sheet.after(end, "{described_thing}") or sheet.text[start:end].isupper()
        is_known_wall = has_ending and name != sheet.text[start:end] and sheet.text[start:end].istitle()
        if (has_ending or (is_cued and not opens)) and not is_adjective and (_is_particular(name) or (is_known_wall and sheet.before(start, "the"))):
            yield Span(start, end)


def _listed_names(sheet: Sheet) -> Iterator[Span]:
    """The items after a verb of seeing, which have no capitals to show that they are names."""
    for cue in pattern("(?P<must>{must_see})|{seeing}|(?P<late>{is_a_must})").finditer(sheet.folded):
        clause = sheet.clause_at(cue.start())
        start, end = (max(clause.start, cue.start() - 40), cue.start()) if cue["late"] else (cue.end(), min(clause.end, cue.end() + 120))
        if not cue["late"] and (stop := pattern("{list_stop}").search(sheet.folded, start, end)):
            end = stop.start()
        for item in _items(sheet, start, end):
            name = sheet.folded[item.start : item.end]
            has_ending = pattern("{sight_ending}\\Z|\\A{sight_ending} of|{eatery}\\Z").search(name)
            is_short = len(name.split()) <= 4 and len(re.findall(f"[{HAN}]", name)) <= 12
            if name.isascii():
                is_named = cue["must"] or cue["late"] or sheet.before(item.start, "the") and (has_ending or " " not in name)
                is_named = is_named or (has_ending and " " in name and not sheet.before(item.start, r"\b(?:an?|some)"))
            else:
                is_named = has_ending or cue["must"] or cue["late"] or (cue[0][-1] in "去卡" and len(name) >= 3)
            if is_named and is_short and _is_particular(name) and not pattern("{not_in_a_name}").search(name):
                yield item


def _items(sheet: Sheet, start: int, end: int) -> Iterator[Span]:
    breaks = [match.span() for match in pattern(f"{{list_joint}}|{READ}+").finditer(sheet.rest, start, end)]
    for first, last in zip([start, *(gap[1] for gap in breaks)], [*(gap[0] for gap in breaks), end], strict=True):
        lead = pattern(r"(?:[ :]*{item_lead})*[ :]*").match(sheet.folded, first, last)
        first = lead.end() if lead else first
        tail = pattern(r"(?: ?{item_tail})*[\W_]*\Z").search(sheet.folded, first, last)
        last = tail.start() if tail else last
        if last - first >= 2:
            yield Span(first, last)


def _is_particular(folded: str) -> bool:
    """Whether it names one place (灵隐寺, 西湖) rather than a kind (old temples, 自然风光)."""
    rest = folded
    for start, end, _ in mentions(folded):
        rest = rest[:start] + " " * (end - start) + rest[end:]
    rest = pattern("{describing}|{lodging}|{pace}").sub(lambda word: " " * len(word[0]), rest)
    if rest == folded and re.fullmatch(f"[{HAN}]+", folded) and pattern(".{sight_ending}\\Z").search(folded):
        return bool(without_filler(folded[:-1]).strip()) or len(folded) == 2
    return has_content(rest)
