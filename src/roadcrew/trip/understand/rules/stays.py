"""Hotels that are booked or named: their nights, whether they are paid, and when their check-in closes."""

from typing import Any

from roadcrew.trip.brief import MAX_DAYS
from roadcrew.trip.brief.wishes import BookedStay
from roadcrew.trip.clock import Clock
from roadcrew.trip.understand.rules.message import Clause, Message

_HOTEL = "(place&hotel_name|name&capital|hotel_name&!lodging&!category|place&capital|place&!han)"


def mark_stays(message: Message) -> None:
    """Before the length is read, since "the first two nights" are not the whole trip."""
    for match in message.all.find("it:((before&han|ordinal|last_ones) nights) (?= _ (stay|at|booked))"):
        match["it"].becomes(some_nights=match.value("nights"), from_the_end=match.had("last_ones"))


def read_stays(message: Message, clause: Clause) -> None:
    earlier = [one for one in message.clauses if one.gave(BookedStay)]
    cue = "(booked|stay|(day|nights|some_nights read) at|lodging (be|colon))" + "?" * bool(earlier)
    # In Chinese, all between the verb and the word for a hotel is its name.
    whole = "stay&han it:(han&!hotel_name&!nights&!at&!booked&!near_tail{1,4} place&hotel_name)"
    for match in clause.find(f"({whole}|{cue} _ it:{_HOTEL}) (?! near_tail)"):
        name = match["it"]
        is_a_hotel = name.has("hotel_name") or any(
            p.kind == "hotel" and p.name == name.text for p in message.places
        )
        if is_a_hotel or (match.first("booked|stay at") and not name.has("place")):
            after = (
                token for token in clause.tokens if token["town"] and token.start > match.tokens[-1].start
            )
            fields = {"hotel": name.text[:200], "city": next((token.text for token in after), "")}
            clause.wish(BookedStay, **fields, paid=clause.had("paid"), **_nights(message, clause))
            match.read()
            clause.take_all("booked")
    _add_details(message, clause, clause if clause.gave(BookedStay) else next(iter(earlier[-1:]), None))


def _nights(message: Message, clause: Clause) -> dict[str, Any]:
    """As in "for 3 nights", "the first two nights" and 最后一晚."""
    days, is_one_night = message.current("days"), clause.first("day&part")
    counted = clause.take("nights|some_nights")
    nights = min(
        counted.value("nights") or counted.value("some_nights") or len(is_one_night.tokens), MAX_DAYS
    )
    if days and nights < days and (counted.value("from_the_end") or is_one_night.value("day") == -1):
        is_one_night.read()
        return {"nights": nights, "day": days - nights}
    if counted.value("from_the_end"):
        counted.tokens[0].state = "held"  # With no length, the last nights are in doubt.
    if is_one_night.value("day") == 1:  # The first stay begins with the first night anyway.
        is_one_night.read()
    return {"nights": nights or None} | message.take_day(clause)


def _add_details(message: Message, clause: Clause, about: Clause | None) -> None:
    """What a later clause says of the hotel: "already paid", "check-in closes at 22:00"."""
    details: dict[str, Any] = {}
    is_next = about and about is not clause and message.clauses[message.clauses.index(clause) - 1] is about
    if is_next and clause.first("^ glue* booked+ glue* $"):
        details["paid"] = clause.take_all("booked") and clause.had("paid")
    if clause.has("check_in") and clause.has("closing|before") and (time := clause.take("clock")):
        minutes = time.value("clock")
        details["check_in_by"] = Clock.at(
            minutes + 12 * 60 * (time.had("unsettled") and 6 * 60 <= minutes < 12 * 60)
        )
        clause.take_all("check_in|closing|before")
        if about is None and not message.brief.of(BookedStay):
            clause.wish(BookedStay, hotel=message.say("your_hotel"), **details)
        elif about is None:
            clause.wishes.append(message.brief.of(BookedStay)[0].but(**details))
    if about and details:
        about.wishes = [one.but(**details) if isinstance(one, BookedStay) else one for one in about.wishes]
