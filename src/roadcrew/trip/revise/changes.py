"""Says how two versions of a plan differ."""

from collections.abc import Container, Iterator

from roadcrew.tables import Phrases
from roadcrew.trip.brief.labels import label_of
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.revise.phrases import phrases
from roadcrew.trip.words import Words

MOST_TEXTS_NAMED = 3
NUDGE_MINUTES, FEWEST_SUMMED_UP = 15, 3
Placed = tuple[int, Item]  # with the number of its day


def differences(
    old: Plan, new: Plan, asked: Container[str] = (), implied: Container[str] = ()
) -> tuple[list[str], list[str]]:
    """As sentences, and as the ids of the new version's items that differ. The `asked` items come first.

    Wishes that are `implied` by a change to a stop are not told beside it.
    """
    say, words = phrases(new.request.language), Words(new.request.language)
    before, after = _by_id(old), _by_id(new)

    def name(item: Item) -> str:
        return item.title or (
            words.short_name(item.place)
            if item.place
            else say("by", mode=words(item.leg.mode) if item.leg else "")
        )

    def told(key: str, was: Placed, now: Placed) -> str:
        then = {"moved": was[0], "retimed": _span(was[1])}.get(key, name(was[1]))
        return say(key, day=now[0], name=name(now[1]), time=_span(now[1]), old=then)

    def rank(change: tuple[str, Placed, Placed]) -> tuple[bool, bool, bool]:
        key, _, (_, item) = change
        return item.id not in asked, key == "retimed", item.kind == "meal"

    found = [
        (key, before.get(id) or after[id], after.get(id) or before[id])
        for id in after | before
        for key in _what_happened(before.get(id), after.get(id))
    ]
    nudged = [change for change in found if change[2][1].id not in asked and _is_a_nudge(*change)]
    if len(nudged) < FEWEST_SUMMED_UP:
        nudged = []
    named = sorted((change for change in found if change not in nudged), key=rank)
    lines = [*_of_the_trip(old, new, say, words), *_of_the_wishes(old, new, say, implied, bool(found))]
    if _route(old, words) != _route(new, words):
        named, nudged = [], []
    lines += (told(*change) for change in named)
    if nudged:
        lines.append(say("nudged", count=len(nudged), minutes=NUDGE_MINUTES))
    if not lines or old.tone != new.tone:
        reworded = [
            name(item) for id, (_, item) in after.items() if id in before and before[id][1].why != item.why
        ]
        if 0 < len(reworded) <= MOST_TEXTS_NAMED:
            lines.append(say("reworded", names=words.listing(reworded)))
        elif reworded or _prose(old) != _prose(new):
            lines.append(say("new_text"))
    if old.total != new.total:
        lines.append(say("new_total", old=words.money(old.total), new=words.money(new.total)))
    changed = [id for id, placed in after.items() if before.get(id) != placed]
    return list(dict.fromkeys(lines)), changed


def _what_happened(then: Placed | None, now: Placed | None) -> Iterator[str]:
    """As keys of phrases. A night more or less, or a later return to the hotel, is no news."""
    if not (then and now):
        yield from (
            "added" if now else "removed" for _, item in filter(None, (then, now)) if item.kind != "hotel"
        )
        return
    (old_day, was), (day, item) = then, now
    if _identity(was) != _identity(item):
        yield "new_hotel" if item.kind == "hotel" else "replaced"
    elif item.kind != "hotel" and (old_day, _span(was)) != (day, _span(item)):
        yield "retimed" if old_day == day else "moved"
    elif was.place and item.place and was.place.photo != item.place.photo:
        yield "new_photo"
    if was.locked != item.locked:
        yield "now_locked" if item.locked else "now_unlocked"


def _is_a_nudge(key: str, was: Placed, now: Placed) -> bool:
    """A journey's time is always news, since it is booked."""
    (_, old), (_, new) = was, now
    shift = max(abs(old.start.minutes - new.start.minutes), abs(old.end.minutes - new.end.minutes))
    return key == "retimed" and new.kind != "journey" and shift <= NUDGE_MINUTES


def _identity(item: Item) -> str | None:
    return item.place.key if item.place else item.leg.mode if item.leg else None


def _span(item: Item) -> str:
    return f"{item.start}–{item.end}"


def _of_the_trip(old: Plan, new: Plan, say: Phrases, words: Words) -> Iterator[str]:
    was, now = old.request, new.request
    if was.start != now.start:
        yield say("new_start", date=words.date(now.start))
    if was.days != now.days:
        yield say("new_length", old=was.days, new=now.days)
    if (was.people, was.children, was.seniors) != (now.people, now.children, now.seniors):
        groups = [say(name, count=count) for name in ("children", "seniors") if (count := getattr(now, name))]
        yield say(
            "new_mixed_party" if groups else "new_party", people=now.people, groups=words.listing(groups)
        )
    if was.rooms_needed != now.rooms_needed and was.people == now.people:
        yield say("new_rooms", rooms=now.rooms_needed)
    if was.origin != now.origin:
        yield say("new_origin", city=words.name(now.origin)) if now.origin else say("no_origin")
    if _route(old, words) != _route(new, words):
        yield say("new_route", old=_route(old, words), new=_route(new, words))
    if old.tone != new.tone:
        yield say(f"tone_{new.tone}")


def _of_the_wishes(
    old: Plan, new: Plan, say: Phrases, implied: Container[str], has_moved: bool
) -> Iterator[str]:
    before, subjects = {wish.id for wish in old.brief.wishes}, {wish.subject for wish in new.brief.wishes}
    was_unmet = {wish.id for wish in old.wishes if wish.status == "unmet"}
    for wish in new.wishes:
        if wish.status == "unmet" and wish.id not in was_unmet:
            yield say("wish_unmet", wish=wish.label, reason=wish.reason)
        elif wish.id not in before and wish.id not in implied:
            # With no change to show, the reason tells where the plan meets it already.
            is_plain = has_moved and wish.status == "met"
            yield say("wish_met" if is_plain else "wish_noted", wish=wish.label, reason=wish.reason)
    for gone in old.brief.wishes:
        if gone.subject not in subjects and gone.id not in implied:
            yield say("wish_dropped", wish=label_of(gone, new.brief.language))
    yield from (say("doubt_dropped", text=text) for text in old.brief.doubts if text not in new.brief.doubts)


def _route(plan: Plan, words: Words) -> str:
    return " → ".join(dict.fromkeys(words.name(day.city) for day in plan.days))


def _by_id(plan: Plan) -> dict[str, Placed]:
    numbered: Iterator[tuple[int, Day]] = enumerate(plan.days, 1)
    return {
        item.id: (n, next((whole for whole in day.visits if whole.id == item.id), item))
        for n, day in numbered
        for item in day.items
        if item.kind != "transfer" and not item.resumes
    }


def _prose(plan: Plan) -> object:
    return plan.title, plan.summary, plan.guides, [(day.title, day.summary) for day in plan.days]
