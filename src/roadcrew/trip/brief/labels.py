"""Says in a few words how a wish was understood."""

from collections.abc import Iterator

from babel.dates import format_date

from roadcrew.tables import Phrases
from roadcrew.trip.brief import wishes as w
from roadcrew.world.categories import label
from roadcrew.world.clock import DAY, Clock
from roadcrew.world.money import format_money
from roadcrew.world.value import Language


def label_of(wish: w.AnyWish, language: Language) -> str:
    say = Phrases("roadcrew.trip.brief", "labels", language)
    return say("comma").join([_head(wish, say, language), *_details(wish, say)])


def _head(wish: w.AnyWish, say: Phrases, language: Language) -> str:
    kind = getattr(wish, "category", "")
    what = getattr(wish, "place", "") or getattr(wish, "dish", "") or (kind and label(kind, language))
    match wish:
        case w.AvoidWish(at_most=count) if count:
            return say("avoid_limit", what=what, count=count)
        case w.AvoidWish(allergy=True):
            return say("avoid_allergy", what=what)
        case w.Appointment():
            return " · ".join(filter(None, (wish.title or say("untitled_appointment"), wish.place)))
        case w.BookedJourney():
            ends = " → ".join(filter(None, (wish.origin, wish.destination)))
            what = f"{wish.number or say(wish.mode or 'untitled_journey')} {ends}".strip()
        case w.BookedStay():
            what = wish.hotel
        case w.Cap():
            return say(f"cap_{wish.per}", what=format_money(wish.amount, language))
        case w.TransportWish():
            key = "transport" if not wish.avoid else "little_walking" if wish.mode == "walk" else "avoid"
            return say(key, what=say(wish.mode))
        case w.RoomWish(near=near) if near:
            return say("room_near", what=near)
        case w.RoomWish(bed=bed) if bed:
            what = say(bed)
        case w.PaceWish():
            return say(f"pace_{wish.pace}")
        case w.StyleWish():
            return say(f"style_{wish.style}")
        case w.TimeWish():
            return say(f"time_{wish.moment}")
        case w.DestinationWish():
            where = {True: "abroad", False: "domestic", None: None}[wish.abroad]
            parts = [say(key) for key in (wish.climate, where) if key]
            parts += [say("within", what=wish.within_minutes)] if wish.within_minutes else []
            what = say("comma").join(parts) or wish.quote
        case w.OtherWish():
            return wish.quote
    return say(wish.type, what=what)


def _details(wish: w.AnyWish, say: Phrases) -> Iterator[str]:
    fields = {name: value for name, value in wish if value}
    if "date" in fields:
        yield format_date(fields["date"], say("date_format"), locale=say.language)
    elif "day" in fields:
        yield say("day", what=fields["day"])
    if times := [fields[name] for name in ("at", "start", "end", "departs", "arrives") if name in fields]:
        yield "–".join(map(_on_the_dial, times))
    yield from (say(fields[name]) for name in ("part", "meal") if name in fields)
    yield from (
        say(name, what=fields[name])
        for name in ("before", "minutes", "nights", "check_in_by")
        if name in fields
    )
    yield from (say(name) for name in ("again", "at_hotel", "slow", "paid") if name in fields)
    yield from map(say, fields.get("excludes", ()))
    if "terminal" in fields:
        yield fields["terminal"]


def _on_the_dial(time: Clock) -> str:
    days, minutes = divmod(time.minutes, DAY)
    return f"{Clock.at(minutes)} (+{days})" if time.minutes > DAY else time
