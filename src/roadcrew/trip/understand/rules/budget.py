"""The budget, for the whole party and trip."""

import re
from decimal import Decimal
from typing import NamedTuple

from roadcrew.errors import InputError
from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.numbers import number
from roadcrew.trip.understand.rules.sheet import Sheet, Span, meaning_of, words
from roadcrew.trip.understand.rules.stance import is_bygone
from roadcrew.world.exchange import is_known
from roadcrew.world.lexicon import simplified
from roadcrew.world.money import Money

MOST = 10**12
_AMOUNT = (
    r"(?:(?P<sign>{currency}|\b[a-z]{3}(?= ?\d)) ?)?(?P<minus>(?<![\d ])-|(?<=[a-z] )-)?"
    r"(?P<amount>(?<![\d.])\d{1,3}(?: \d{3})+(?!\d)|{number}|\ba(?= grand))"
    r"(?: ?(?P<scale>{scale})(?P<tail>[1-9](?![\d天日人个晚大号月])千?)?)?[多来]?"
    r"(?: ?(?P<unit>{currency}|[a-z]{3}\b))?"
)
_COSTS = "{cost_item}(?: ?(?:and|or|&|/|和|及|、)? ?(?:the )?{cost_item}){0,4}"
_EXCLUSION = f"{{not_counted}} ?{_COSTS}|{_COSTS} ?{{not_counted_tail}}"


class Amount(NamedTuple):
    span: Span
    value: Decimal
    currency: str | None  # a code, or a key of `shared_signs` in words.yaml
    per_person: bool
    per_day: bool
    is_total: bool
    figure: int  # where the sum itself starts, after words such as 每人


def find_amounts(sheet: Sheet) -> list[Amount]:
    """The sums that may be the trip's budget. The price of a room or a meal is left as a wish."""
    found: list[Amount] = []
    for match in sheet.find(_AMOUNT):
        sign, unit = (_currency(sheet, match, side) for side in ("sign", "unit"))
        if sign and match["sign"].isalpha() and sheet.after(match.end("amount"), "{unit_after_count}"):
            continue  # 广元3天 is no sum in 元
        start = match.start() if sign or not match["sign"] else match.end("sign")
        span = Span(start, match.end() if unit or not match["unit"] else match.start("unit"))
        value = _value(match)
        if value is None or not (sign or unit or _is_money(sheet, span, value, bool(match["scale"]))):
            continue
        currency = unit if unit and unit not in words("shared_signs") else sign or unit
        if (
            found
            and sheet.after(found[-1].span.end, "{until_or}|and")
            and span.start - found[-1].span.end <= 5
        ):
            lower = found.pop()  # of a range, the upper end is the limit
            span, currency, value = Span(lower.figure, span.end), currency or lower.currency, abs(value)
        elif (
            value > 0
            and (bare := sheet.before(span.start, r"(?<![\d/.])\d{2,6} ?{until}"))
            and sheet.is_unread(Span(*bare.span()))
        ):
            span = Span(bare.start(), span.end)
        found.append(_qualified(sheet, span, value, currency))
    found = [amount for amount in found if not is_bygone(sheet, amount.figure)]
    kept = [amount for amount in found if amount.is_total or not _is_for_one_thing(sheet, amount.span)]
    for amount in kept:
        sheet.strike(amount.span)
    return kept


def currencies_of(amounts: list[Amount]) -> set[str]:
    """Every currency that the sums could be in, by the way they are written."""
    written = {amount.currency for amount in amounts if amount.currency}
    return {code for sign in written for code in words("shared_signs").get(sign, [sign])}


def _value(match: re.Match[str]) -> Decimal | None:
    value = number(match["amount"])
    if value is None:
        return None
    value += Decimal(match["tail"][0]) / 10 if match["tail"] else 0
    return (
        value * (meaning_of("scale", match["scale"]) if match["scale"] else 1) * (-1 if match["minus"] else 1)
    )


def _currency(sheet: Sheet, match: re.Match[str], side: str) -> str | None:
    if not match[side]:
        return None
    if (listed := sheet.after(match.start(side), "(?P<word>{currency})")) and listed["word"] == match[side]:
        return str(meaning_of("currency", match[side]))
    code = sheet[Span(*match.span(side))]
    is_a_code = code.isupper() or (side == "unit" and code.upper() not in words("codes_that_are_words"))
    code = code.upper()
    return code if is_a_code and code not in words("not_currency_codes") and is_known(code) else None


def _is_money(sheet: Sheet, span: Span, value: Decimal, is_scaled: bool) -> bool:
    """A bare number is money only beside a word for it."""
    if sheet.after(span.end, "-?(?:{unit_after_count}|{not_money})") and not sheet.after(span.end, "人均"):
        return False
    is_named = sheet.before(span.start, "{budget}(?:[ :=]*{link_to_amount}){0,6}[ :=]*")
    if is_named and (value >= 20 or value <= 0):
        return True
    is_beside = sheet.earlier(
        span.start, "{budget}|{per_person}|{per_day}|{not_counted}|一天|{at_most}|{in_total}"
    ) or sheet.after(span.end, "(?:{about}|的)? ?(?:{budget}|{per_person}|{at_most}|{in_total}|够)")
    is_figures = not sheet[span][0].isascii() or sheet[span][0].isdigit()  # 两千五, but not "a thousand"
    is_round = value >= 300 and value % 50 == 0
    is_sum_like = is_scaled or (
        is_round
        and sheet.pattern("{about}?").fullmatch(sheet.folded, span.end, sheet.clause_at(span.start).end)
    )
    return value >= 100 and bool(is_beside or (is_figures and is_sum_like))


def _qualified(sheet: Sheet, span: Span, value: Decimal, currency: str | None) -> Amount:
    start, end = span
    qualifiers = set()
    link = "(?:[ :]*(?:{link_to_amount}|{budget})){0,5}[ :]*"
    for _ in range(2):
        for name in ("per_person", "per_day"):
            if tail := sheet.after(end, f"(?:(?:{{about}}|{{at_most}}|{{budget}}) ?)?{{{name}}}"):
                end = tail.end()
                qualifiers.add(name)
            elif head := sheet.before(start, f"{{{name}}}{link}"):
                start = head.start()
                qualifiers.add(name)
    if sheet.after(end, "(?:/|一个?)人(?!均)") and sheet.clause_at(end - 1).end - end <= 3:
        end = sheet.clause_at(end - 1).end
        qualifiers.add("per_person")
    # These stay in view, since they may also be the party and the length.
    if sheet.before(start, "(?<![我就])一个?人"):
        qualifiers.add("per_person")
    if sheet.before(start, r"(?<!\w)一天"):
        qualifiers.add("per_day")
    is_total = bool(sheet.before(start, "{in_total}" + link) or sheet.after(end, "(?:in )?total|all[ -]in"))
    if (
        not is_total
        and (payers := sheet.earlier(span.start, "{everyone_pays}"))
        and not re.search(r"\d", sheet.folded[payers.end() : span.start])
    ):
        qualifiers.add("per_person")  # "each of us can put in $1,200"
    per_person, per_day = "per_person" in qualifiers, "per_day" in qualifiers
    return Amount(Span(start, end), value, currency, per_person, per_day, is_total, span.start)


def _is_for_one_thing(sheet: Sheet, span: Span) -> bool:
    thing = sheet.earlier(span.start, "{priced_thing}")
    if thing and sheet.earlier(thing.start(), "{including}|{not_counted}"):
        return False
    is_close = thing and not re.search("budget|预算", sheet.folded[thing.end() : span.start])
    is_its_budget = thing and sheet.after(thing.end(), "的?(?:budget|预算)")
    return bool(is_close or is_its_budget or sheet.after(span.end, "(?:{at_most})? ?{for_one_thing}"))


def read_budget(sheet: Sheet, draft: Draft, amounts: list[Amount], usual_currency: str = "") -> None:
    if not amounts:
        return
    corrected = [amount for amount in amounts if sheet.earlier(amount.span.start, "{correction}")]
    amount = corrected[-1] if corrected else max(amounts, key=lambda one: one.is_total)
    for other in amounts:
        if other is not amount and not corrected:
            sheet.restore(other.span)
    if not 0 < amount.value < MOST:
        raise InputError(draft.say("bad_budget", words=sheet[amount.span].strip()))
    currency = _settled_currency(draft, amount.currency, usual_currency, simplified(sheet.text) != sheet.text)
    times = draft.fields.get("people", 1) if amount.per_person else 1
    times *= max(1, draft.fields.get("days") or 1) if amount.per_day else 1
    budget = draft.fields["budget"] = Money.of(amount.value * min(times, 10_000), currency)
    is_plain = currency == amount.currency or (amount.currency, currency) in {
        ("dollar", "USD"),
        ("yuan", "CNY"),
    }
    if times > 1 or not (is_plain or (draft.language, currency) == ("zh", "CNY")):
        draft.assume(
            "budget",
            "budget_read_as",
            words=sheet[amount.span].strip(),
            amount=budget.amount,
            currency=currency,
        )


def read_exclusion(sheet: Sheet, draft: Draft) -> None:
    """A plan has one total, so a budget "not including the hotel" has to say that it does include it."""
    for match in sheet.find(_EXCLUSION) if "budget" in draft.fields else ():
        sheet.strike(match.span())
        draft.assume("exclusion", "budget_covers_all", words=sheet[Span(*match.span())])


def _settled_currency(draft: Draft, written: str | None, usual: str, is_traditional: bool) -> str:
    """A sign that several currencies share means the traveller's own."""
    if written and written not in words("shared_signs"):
        return written
    home = [code for code in (usual, draft.origin and draft.origin.currency) if code]
    away = [city.currency for city in draft.destinations]
    if written is None and draft.language == "en":
        return [*home, *away, "USD"][0]
    if written is None and home:
        return home[0]
    written = written or "yuan"
    sharing = words("shared_signs")[written]
    is_local = {"dollar": False, "yuan": is_traditional, "yen_or_yuan": draft.language == "en"}.get(
        written, True
    )
    return str(next((code for code in home + (away if is_local else []) if code in sharing), sharing[0]))
