"""Sights and restaurants that the request names."""

import re
from collections.abc import Iterator

from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.leftovers import has_content, is_filler_word, without_filler
from roadcrew.trip.understand.rules.sheet import HAN, READ, Sheet, Span, pattern
from roadcrew.trip.understand.rules.stance import is_already_seen, is_wanted_again, refusal
from roadcrew.world.categories import category, mentions
from roadcrew.world.cities import rank_towns
from roadcrew.world.names import is_famous_name

_QUOTED = (
    r"(?<![a-z])'((?:[^'\n]|(?<=[a-z])'(?=[a-z])){2,100})'(?![a-z])"
    r'|"([^"\n]{2,100})"'
    r"|[「『《【]([^」』》】\n]{2,40})[」』》】]"
)
_CAPITALISED = r"[A-ZÀ-ÖØ-Þ][\w'’-]*(?:(?<=St)\.|(?<=Mt)\.)?"
_PARTICLE = r"(?:of|the|de|del|di|la|du|&|of the) |d['’]"
PROPER_NAME = re.compile(
    rf"(?<![\w'’]){_CAPITALISED}(?: (?:{_PARTICLE})?{_CAPITALISED}| \d{{2,3}}\b(?! ?\w))*"
)
LONGEST_LIST = 200  # characters


def find_quoted(sheet: Sheet) -> list[Span]:
    """Struck out early, so that the number or the city inside a name is not read as one."""
    names = []
    for match in sheet.find(_QUOTED):
        span = Span(*match.span(match.lastindex or 0))
        inside = sheet.folded[span.start : span.end]
        is_everything = len(match[0]) >= len(sheet.text) - 2
        if (
            not is_everything
            and is_particular(inside)
            and not any(town.population > 100_000 for _, town in rank_towns(inside))
        ):
            sheet.strike(match.span())
            names.append(span)
    return names


def read_names(sheet: Sheet, draft: Draft, quoted: list[Span]) -> list[Span]:
    """Returns the names that no field holds, such as a hotel chain or the Bund in "lunch near the Bund"."""
    unfiled, found = [], {}
    emblems = [Span(*match.span()) for match in sheet.find("{emblem}")]
    for span in [*quoted, *_proper_names(sheet), *_listed_names(sheet), *emblems]:
        if (span in quoted or sheet.is_unread(span)) and sheet[span] != draft.fields.get("booked_hotel"):
            field = field_for_name(sheet, span)
            for name in (span, *_rest_of_list(sheet, span)) if field else ():
                found[name] = field
                sheet.strike(name)
            if not field:
                sheet.strike(span)
                unfiled.append(span)
    for span, field in found.items():
        kind = kind_named(sheet[span])
        if kind and field == "avoid_places":
            draft.add("avoid", kind)  # no stretch of the Great Wall, rather than not the best one
        elif field:
            draft.add(field, sheet[span])
    for span in _insisted_kinds(sheet) if not draft.fields["choose"] else ():
        draft.add("must_see", sheet[span])  # left in view, since it is an interest too
    return unfiled


def kind_named(words: str) -> str | None:
    """The category of sight that the words are, with nothing more: 博物馆, "temples"."""
    whole = (id for start, end, id in mentions(words) if end - start == len(words))
    return next((id for id in whole if category(id).kind == "sight" and category(id).minutes), None)


def _insisted_kinds(sheet: Sheet) -> Iterator[Span]:
    for cue in sheet.every("(?P<late>{is_a_must})|(?P<must>{must_see})"):
        for item in _items(sheet, *_list_beside(sheet, cue)):
            if kind_named(sheet[item]) and field_for_name(sheet, item) == "must_see":
                yield item


def _rest_of_list(sheet: Sheet, first: Span) -> list[Span]:
    """A list runs on over its commas, where nothing but names follows: "skip Gion, Nijo and Uji"."""
    names, kept, at = [], 0, first.end
    while (joint := sheet.after(at, "(?:, (?:and |or )?|and |or )(?:the )?")) and (
        match := PROPER_NAME.match(sheet.text, joint.end())
    ):
        name, at = Span(*match.span()), match.end()
        if not sheet.is_unread(name) or not is_particular(sheet.folded[name.start : at]):
            break
        names.append(name)
        if sheet.after(at, r"[,.;!\n]|\Z|before|already"):
            kept = len(names)
    return names[:kept]


def field_for_name(sheet: Sheet, span: Span) -> str | None:
    name = sheet.folded[span.start : span.end]
    is_a_bearing = sheet.before(span.start, "{near}(?: the)? ?['\"]?") or sheet.after(
        span.end, "['\"」]?{near_tail}"
    )
    is_a_hotel = sheet.after(span.end, "['\"」]? ?(?:{lodging}|brand|chain|品牌)")
    if (
        is_a_bearing
        or is_a_hotel
        or pattern(r"(?:{lodging}|{hotel_brand}|{terminal}|airlines?|航空)\Z").search(name)
    ):
        return None
    is_seen = is_already_seen(sheet, span) or sheet.later(span.end, "{seen_tail}")
    if not is_wanted_again(sheet, span) if is_seen else refusal(sheet, span):
        return "avoid_places"
    is_dined_at = sheet.before(span.start, "{dining_at}(?: the)? ?['\"]?") or sheet.after(
        span.end, "['\"」]?{dining_tail}"
    )
    is_eatery = pattern("{eatery}").search(name) or (
        is_dined_at and not pattern(r"{sight_ending}\Z").search(name) and not is_famous_name(name)
    )
    return "must_eat" if is_eatery else "must_see"


def _proper_names(sheet: Sheet) -> Iterator[Span]:
    """Capitalised names, where capitals mean something."""
    if not re.search(r"\b[a-z]", sheet.text) and sheet.language == "en":
        return
    visible = "".join(
        READ if mark == READ else letter for mark, letter in zip(sheet.rest, sheet.text, strict=True)
    )
    for match in PROPER_NAME.finditer(visible):
        span, opens_a_sentence = _without_opening_word(sheet, Span(*match.span()))
        name = sheet.folded[span.start : span.end]
        has_ending = " " in name and pattern("{sight_ending}|{eatery}").search(name)
        is_cued = sheet.earlier(
            span.start, "{seeing}|{seen}|{must_see}|{dining_at}|{negation}"
        ) or sheet.later(span.end, "{is_a_must}")
        # The Great Wall and the Summer Palace are made of plain words.
        is_a_name = is_particular(name) or (has_ending and sheet.before(span.start, "the"))
        if (
            is_a_name
            and (has_ending or (is_cued and not opens_a_sentence))
            and not _is_an_adjective(sheet, span)
        ):
            yield span


def _without_opening_word(sheet: Sheet, span: Span) -> tuple[Span, bool]:
    """ "Visit Kew Gardens" owes its first capital to the sentence. Also tells whether the rest still may."""
    opens = span.start == 0 or bool(sheet.before(span.start, "[.!?;:\n-]"))
    while first := re.match(r"([a-z']+) ", sheet.folded[span.start : span.end]):
        if first[1] not in ("i", "the", "of") and not (opens and is_filler_word(first[1])):
            break
        span, opens = Span(span.start + first.end(), span.end), False
    return span, opens


def _is_an_adjective(sheet: Sheet, span: Span) -> bool:
    name = sheet[span]
    is_a_cuisine = " " not in name and any(end > len(name) for _, end, _ in mentions(f"{name} food")[:1])
    onward = mentions(sheet.folded[span.start : span.end + 20])[:1]
    opens_a_kind = any(start == 0 and end > len(name) for start, end, _ in onward)  # Peking opera
    return is_a_cuisine or opens_a_kind or name.isupper() or bool(sheet.after(span.end, "{described_thing}"))


def _listed_names(sheet: Sheet) -> Iterator[Span]:
    """The items beside a verb of seeing, which have no capitals to show that they are names."""
    for cue in sheet.every("(?P<late>{is_a_must})|(?P<must>{must_see}|{seen})|{seeing}"):
        yield from (item for item in _items(sheet, *_list_beside(sheet, cue)) if _is_a_name(sheet, item, cue))


def _list_beside(sheet: Sheet, cue: re.Match[str]) -> Span:
    clause = sheet.clause_at(cue.start())
    if cue["late"]:
        return Span(max(clause.start, cue.start() - LONGEST_LIST), cue.start())
    is_a_heading = cue["must"] and sheet.after(cue.end(), ":")  # its list runs on over commas
    end = min(cue.end() + LONGEST_LIST, len(sheet.text) if is_a_heading else clause.end)
    stop = sheet.pattern(r"{list_stop}|[;!?\n]|\. ").search(sheet.folded, cue.end(), end)
    return Span(cue.end(), stop.start() if stop else end)


def _is_a_name(sheet: Sheet, item: Span, cue: re.Match[str]) -> bool:
    name = sheet.folded[item.start : item.end]
    is_long = len(name.split()) > 4 or len(re.findall(f"[{HAN}]", name)) > 12
    if is_long or pattern("{not_in_a_name}").search(name) or not is_particular(name):
        return False
    if cue["must"] or cue["late"] or is_famous_name(name):
        return True
    has_ending = bool(pattern(r"{sight_ending}\Z|\A{sight_ending} of|{eatery}\Z").search(name))
    if not name.isascii():
        return has_ending or (cue[0].endswith(("去", "打卡")) and len(name) >= 3)
    if " " not in name:
        return bool(sheet.before(item.start, "the"))
    return has_ending and not sheet.before(item.start, r"\b(?:an?|some)")


def _items(sheet: Sheet, start: int, end: int) -> Iterator[Span]:
    for first, last in sheet.pieces(Span(start, end), f"{{list_joint}}|{READ}+", sheet.rest):
        lead = sheet.pattern(r"(?:[ :]*{item_lead})*[ :]*").match(sheet.folded, first, last)
        first = lead.end() if lead else first
        tail = sheet.pattern(r"(?: ?{item_tail})*[\W_]*\Z").search(sheet.folded, first, last)
        last = tail.start() if tail else last
        if last - first >= 2:
            yield Span(first, last)


def is_particular(folded: str) -> bool:
    """Whether it names one place (灵隐寺, 西湖) rather than a kind (old temples, 自然风光)."""
    if is_famous_name(folded):
        return True
    rest = folded
    for start, end, _ in mentions(folded):
        rest = rest[:start] + " " * (end - start) + rest[end:]
    rest = pattern("{describing}|{lodging}|{pace}").sub(lambda word: " " * len(word[0]), rest)
    if rest == folded and re.fullmatch(f"[{HAN}]+", folded) and pattern(".{sight_ending}\\Z").search(folded):
        return bool(without_filler(folded[:-1]).strip()) or len(folded) == 2
    return has_content(rest)
