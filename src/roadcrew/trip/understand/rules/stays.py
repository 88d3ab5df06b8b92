"""Hotels that are booked or named: their nights, whether they are paid, and when their check-in closes."""

from dataclasses import dataclass
from typing import Any

from roadcrew.trip.brief import MAX_DAYS
from roadcrew.trip.brief.wishes import BookedStay
from roadcrew.trip.understand.rules import budget
from roadcrew.trip.understand.rules.appointments import day_tokens, days_of
from roadcrew.trip.understand.rules.message import Clause, Parse
from roadcrew.trip.understand.rules.names import town_in
from roadcrew.trip.understand.rules.numbers import Sum
from roadcrew.trip.understand.rules.tokens import Token, Tokens
from roadcrew.world.clock import Clock
from roadcrew.world.names import find_named

_WORD = "(place&!han|place&hotel_name|name&capital|town&capital|capital&!opening&!me&!date&!day)"
_LATIN = (
    f"({_WORD} ((of|the|dash|and|by|at&!han (?= place))? {_WORD})* hotel_name?|hotel_name&!lodging&!category)"
)
_HAN_WORD = "han&!read&!nights&!some_nights&!date&!day&!at&!booked"
_HAN_WORD += "&!near_tail&!particle&!of&!stay&!be&!length"
_NIGHTS = "nights|some_nights|day&part|all_nights"
_CUE = (
    "(booked|stay|(day|date|nights|some_nights read?|(we|me) be) at|at&han|(lodging|hotel_name) (be|colon))"
)
_DETAIL = "^ (glue&!stay&!budget|money|booked|"
_DETAIL += "nights|some_nights|date|day|until|check_in|check_out|stay&han|unit)+ $"


@dataclass
class FoundStay:
    clause: Clause
    run: Tokens  # with the clauses that only add to it
    fields: dict[str, Any]
    days: list[Token]
    price: Sum | None = None


def mark_stays(message: Parse) -> list[FoundStay]:
    """Before the route and the length: a hotel may bear a town's name, and its nights are not the trip's."""
    for match in message.all.find(
        "it:((before&han|ordinal|last_ones) nights) (?= _ (stay|at|booked|break|$))"
    ):
        match["it"].becomes(some_nights=match.value("nights"), from_the_end=match.had("last_ones"))
    for match in message.all.find("all it:unit"):
        match["it"].tag(**{"all_nights": True} if match.value("unit") == "nights" else {})
    found: list[FoundStay] = []
    for clause in message.clauses:
        is_timed = clause.has("clock|hours") and not clause.has("stay|check_in|arriving")
        if is_timed or clause.has("negation|(held)|meeting|performance|meal|eat|table"):
            continue
        names = _hotels(message, clause, follows=bool(found))
        joints = [clause.tokens.index(name.tokens[0]) for name in names[1:]]
        # Of "A for two nights and B for one", each has its own words.
        cuts = [
            0,
            *(
                max((n for n in range(at) if clause.tokens[n].has("and", "then")), default=at)
                for at in joints
            ),
        ]
        for name, start, end in zip(names, cuts, [*cuts[1:], None], strict=False):
            run = Tokens(clause.tokens[start:end], clause.source)
            city = next((token.text for token in run.tagged("city") if token not in name.tokens), "")
            found.append(FoundStay(clause, run, {"hotel": name.text[:200], "city": city}, []))
            # In "two nights at the Hilton Tokyo", the hotel alone tells the route.
            towns = [] if message.brief.destinations else message.all.tagged("city")
            is_the_route = all(town in name.tokens for town in towns)
            Tokens((token for token in name.tokens if not (is_the_route and token in towns)), "").read()
            if is_the_route and not towns and not message.brief.destinations and (town := town_in(name.text)):
                name.becomes(town=town, city=True)
        last = found[-1].run if found and not names else None
        if last and _adds_to(message, last, clause):
            last.tokens += clause.tokens
    for one in found:
        _take(message, one)
    for clause in message.clauses if found else ():  # 酒店已经订好了
        if clause.has("lodging") and clause.has("booked") and clause.has("^ (glue|booked)+ $"):
            for one in found:
                one.fields["paid"] |= clause.has("paid")
            clause.read()
    return found


def read_stays(message: Parse, found: list[FoundStay]) -> None:
    for one in found:
        fields = one.fields | _nights(message, one) | {"quote": one.run.text}
        price = one.price and budget.money_of(message, one.price)
        one.clause.wishes.append(BookedStay(**fields, price=price))
    for clause in message.clauses:
        _check_in(message, clause, found[-1].clause if found else None)


def _hotels(message: Parse, clause: Clause, follows: bool) -> list[Tokens]:
    """A name counts if it has a word for a hotel, is a known one, or is plainly slept at."""
    cue = _CUE + "?" * (
        follows or clause.has("nights|some_nights|booked|check_in|date until date|^ place&hotel_name $")
    )
    han = "(stay&han|booked&han|lodging&han (be|booked|trip at)) (at|be|particle)*"
    han += f" it:(({_HAN_WORD}+ of (?= .? hotel_name|name|in_names))? ({_HAN_WORD}|capital){{1,8}})"
    sentence, names = message.sentence_of(clause), list[Tokens]()
    for match in clause.find(f"{han} (?! {_HAN_WORD}|near_tail|of) | {cue} _ it:{_LATIN} (?! near_tail)"):
        name = match["it"]
        if (match.has("near|at&han") and not clause.has("stay|nights|lodging trip")) or name.has(
            "^ (lodging&!place)* city? (lodging&!place)* $"
        ):
            continue
        if name.has("han"):
            name = name.first("^ .* hotel_name (category|lodging)?") or name
        is_known = any(place.kind == "hotel" and place.name == name.text for place in message.places)
        is_sight = bool(find_named(name.text, [one for one in message.places if one.kind == "sight"]))
        is_slept_at = (
            match.has("(lodging|hotel_name) (be|colon)")
            or (match.has("at&!han") and clause.has("stay"))
            or (match.has("stay&han|booked") and sentence.has("lodging") and sentence.had("booked"))
            or bool(names and clause.has("then"))
            or (follows and clause.has("^ and? then") and clause.has("date|nights"))
        )
        is_proper = name.has("name|town&!city|capital") and not name.has("place|category|bed|centre|terminal")
        is_proper |= name.has("^ (name&capital|town&capital capital)") and not name.has("centre|terminal")
        has_nights = clause.has(_NIGHTS, "date until date") or (
            match.has("booked") and sentence.has("stay _ date? nights")
        )
        is_booked = has_nights and (
            match.has("at&!han") or (sentence.had("booked") and match.has("booked|stay"))
        )
        if (
            is_known
            or name.has("place&hotel_name|hotel_name&!lodging&!category")
            or (
                is_booked
                and name.has("name|place|capital|town|ending")
                and not (is_sight or clause.has("ticket|centre|terminal"))
            )
            or (is_slept_at and is_proper)
        ):
            names.append(name)
    return names


def _adds_to(message: Parse, stay: Tokens, clause: Clause) -> bool:
    """As do "2 nights" and "already paid" straight after it."""
    tokens = message.all.tokens
    is_next = tokens.index(clause.tokens[0]) - tokens.index(stay.tokens[-1]) <= 2
    is_told_twice = any(stay.has(slot) and clause.has(slot) for slot in ("nights|some_nights", "date|day"))
    is_detail = clause.has(_DETAIL) and not clause.has("fare|ticket|setting_out|home|from (?! date until)")
    is_detail = is_detail and (clause.has("booked") or not clause.has("money"))
    return is_next and is_detail and (not is_told_twice or clause.has("check_out"))


def _take(message: Parse, one: FoundStay) -> None:
    """The trip's first date and its only length are left, since they may be the trip's too."""
    run = one.run
    one.days = run.tagged("date") if run.has("check_out") else day_tokens(run)
    if len(one.days) == 1 and run.has("until&!han&!to date"):  # Only its end is told.
        one.days = Tokens(one.days, "").read().tokens[:0]
    opening = next(iter(message.all.tagged("date")), None)
    is_the_only_range = run.has("date until date") and len(message.all.find("date until date|length")) == 1
    is_dated = opening is not None and opening not in one.days and not is_the_only_range
    has_length = message.brief.days or any(t not in run.tokens for t in message.all.tagged("length", "date"))
    if is_dated or message.plan:
        Tokens(one.days, "").read()
    if has_length:
        run.take_all("nights|some_nights&!from_the_end")
    one.fields["paid"] = run.had("paid")
    if one.fields["paid"] and not run.has("nightly|per_person|budget"):
        one.price = run.take("money").value("money")
    run.take_all("booked|move|until|check_out|unit|check_in (?= _ read)")


def _nights(message: Parse, one: FoundStay) -> dict[str, Any]:
    """As in "for 3 nights", "the first two nights", "5 to 7 April" and 最后一晚."""
    run, days = one.run, message.current("days")
    is_one_night = any(token["day"] and token["part"] for token in run.tokens)
    nights = min(run.value("nights") or run.value("some_nights") or 0, MAX_DAYS)
    if run.value("from_the_end") or (is_one_night and run.value("day") == -1):
        if not (days and max(nights, 1) < days):
            run.first("some_nights|day").hold()  # With no length, the last nights are in doubt.
            return {"nights": max(nights, 1)}
        run.take_all("some_nights|day")
        return {"nights": max(nights, 1), "day": days - max(nights, 1)}
    run.take_all("nights|some_nights")
    when = days_of(message, one.days)
    if all(when):
        Tokens(one.days, "").read()
    if len(when) > 1 and all(when) and when[0].keys() == when[-1].keys():
        gap = next(iter(when[-1].values())) - next(iter(when[0].values()))
        is_until_morning = run.had("check_out") or any(token["until"] for token in one.days)
        nights = nights or min(
            max(1, getattr(gap, "days", gap) + (not is_until_morning or is_one_night)), MAX_DAYS
        )
    first = when[0] if when and not (is_one_night and when[0] == {"day": 1}) else {}
    return {"nights": nights or int(is_one_night) or None} | first


def _check_in(message: Parse, clause: Clause, about: Clause | None) -> None:
    """As in "check-in closes at 22:00"."""
    if not (clause.has("check_in") and clause.has("closing|before") and (time := clause.take("clock"))):
        return
    minutes = time.value("clock")
    by = Clock.at(minutes + 12 * 60 * (time.had("unsettled") and 6 * 60 <= minutes < 12 * 60))
    clause.take_all("check_in|closing|before")
    if about:
        about.wishes = [
            one.but(check_in_by=by) if isinstance(one, BookedStay) else one for one in about.wishes
        ]
    elif booked := message.brief.of(BookedStay):
        clause.wishes.append(booked[0].but(check_in_by=by))
    else:
        clause.wish(BookedStay, hotel=message.say("your_hotel"), check_in_by=by)
