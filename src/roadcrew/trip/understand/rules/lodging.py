"""Where to sleep: a hotel that is booked, or a place to be near."""

from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.named import PROPER_NAME, is_particular
from roadcrew.trip.understand.rules.sheet import HAN, Sheet, Span, pattern
from roadcrew.trip.understand.rules.stance import refusal
from roadcrew.world.cities import rank_towns

_NEAR_IN_CHINESE = (
    rf"{{staying}}(?:{{staying_link}}|{{lodging}})*(?P<near>{{near}})?"
    rf"(?P<name>(?:(?!{{staying}})[{HAN}\d]){{2,12}}?)"
    r"(?:{near_tail}|边|(?(near)(?:近一?[点些]?|(?=[的\W]|$))|(?!)))"
)
_NEAR_IN_ENGLISH = r"{staying}(?: {staying_link}| {lodging})* (?:{near}|(?P<loosely>in|by|on))(?: the)? "


def read_booked_hotel(sheet: Sheet, draft: Draft) -> None:
    for cue in sheet.find("{booked}"):
        clause = sheet.surroundings(cue.start())
        start = (sheet.after(cue.end(), r"(?:[ :]*{booked_link})*[ :'\"「]*") or cue).end()
        span = _name_from(sheet, start, clause.end)
        name = sheet.folded[span.start : span.end]
        is_lodging = sheet.within(clause, "{lodging}|{hotel_brand}") or sheet[span][:1].isupper()
        is_named = cue[0] not in ("住", "住在") or (
            pattern(".{hotel_brand}|{hotel_brand}.").search(name)
            and not sheet.before(cue.start(), "{wanting}")
        )
        is_bed = not pattern("{transport}|{not_lodging}").search(name) and not sheet.after(
            span.end, "附近|旁|周边"
        )
        is_city = any(town.population > 50_000 for _, town in rank_towns(name))
        if (
            is_lodging
            and is_named
            and not sheet.before(cue.start(), "{habit}")
            and is_bed
            and not is_city
            and is_particular(name)
            and not refusal(sheet, span)
        ):
            draft.fields["booked_hotel"] = sheet[span]
            sheet.strike((cue.start(), span.end))
            return


def _name_from(sheet: Sheet, start: int, limit: int) -> Span:
    if proper := PROPER_NAME.match(sheet.text, start, limit):
        return Span(*proper.span())
    stop = pattern("{name_stop}|['\"」]").search(sheet.folded, start, min(limit, start + 50))
    name = sheet.folded[start : stop.start() if stop else min(limit, start + 50)].rstrip()
    return Span(start, start + len(name))


def read_stay_near(sheet: Sheet, draft: Draft) -> None:
    """Only a named place counts: "near a metro station" stays a wish."""
    found = [(Span(*match.span()), Span(*match.span("name"))) for match in sheet.every(_NEAR_IN_CHINESE)]
    for match in sheet.every(_NEAR_IN_ENGLISH):
        name = _name_from(sheet, match.end(), sheet.surroundings(match.start()).end)
        if not match["loosely"] or sheet[name][:1].isupper():
            found.append((Span(match.start(), name.end), name))
    for phrase, name in found:
        words = sheet.folded[name.start : name.end]
        if (
            any(letter.isalpha() for letter in sheet.rest[name.start : name.end])
            and (is_particular(words) or (" " in words and sheet[name].istitle()))
            and len(words.split()) <= 4
            and not pattern(r"\A{no_landmark}|{not_in_a_name}").search(words)
            and not sheet.before(phrase.start, "{dweller}")
            and not refusal(sheet, name)
        ):
            draft.fields["stay_near"] = sheet[name]
            sheet.strike(name)
            for cue in sheet.pattern("{staying}|{near}|{near_tail}|边|近").finditer(sheet.folded, *phrase):
                sheet.strike(cue.span())
            return
