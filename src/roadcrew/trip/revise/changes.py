"""Says how two versions of a plan differ."""

from collections.abc import Iterator

from roadcrew.tables import Phrases
from roadcrew.trip.plan import Day, Item, Plan
from roadcrew.trip.words import Words

MOST_TEXTS_NAMED = 3
Placed = tuple[int, Item]  # with the number of its day


def differences(old: Plan, new: Plan) -> tuple[list[str], list[str]]:
    """As sentences, and as the ids of the new version's items that differ."""
    say, words = Phrases("roadcrew.trip.revise", "phrases", new.request.language), Words(new.request.language)
    before, after = _by_id(old), _by_id(new)

    def name(item: Item) -> str:
        return words.short_name(item.place) if item.place else say("kind_journey")

    lines = list(_of_the_trip(old, new, say, words))
    for id, (number, item) in after.items():
        span = f"{item.start}–{item.end}"
        if id not in before:
            if item.kind != "hotel":
                lines.append(say("added", day=number, name=name(item), time=span))
            continue
        old_number, was = before[id]
        if (was.place and was.place.key) != (item.place and item.place.key):
            key = "new_hotel" if item.kind == "hotel" else "replaced"
            lines.append(say(key, day=number, old=name(was), name=name(item), time=span))
        elif old_number != number and item.kind != "hotel":
            lines.append(say("moved", name=name(item), old=old_number, day=number, time=span))
        elif (was.start, was.end) != (item.start, item.end) and item.kind != "hotel":
            lines.append(say("retimed", day=number, name=name(item), old=f"{was.start}–{was.end}", time=span))
        elif was.place and item.place and was.place.photo != item.place.photo:
            lines.append(say("new_photo", name=name(item)))
        if was.locked != item.locked:
            lines.append(say("now_locked" if item.locked else "now_unlocked", name=name(item)))
    gone = (placed for id, placed in before.items() if id not in after and placed[1].kind != "hotel")
    lines += (say("removed", day=number, name=name(item)) for number, item in gone)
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


def _of_the_trip(old: Plan, new: Plan, say: Phrases, words: Words) -> Iterator[str]:
    was, now = old.request, new.request
    if was.start != now.start:
        yield say("new_start", date=words.date(now.start))
    if was.days != now.days:
        yield say("new_length", old=was.days, new=now.days)
    if was.people != now.people:
        yield say("new_party", people=now.people)
    if was.not_before != now.not_before:
        yield say("new_morning", time=now.not_before)
    if was.pace != now.pace:
        yield say("new_pace", pace=say(f"pace_{now.pace}"))
    if now.budget and was.budget != now.budget:
        yield say("new_budget", budget=words.money(now.budget))
    if old.tone != new.tone:
        yield say(f"tone_{new.tone}")


def _by_id(plan: Plan) -> dict[str, Placed]:
    numbered: Iterator[tuple[int, Day]] = enumerate(plan.days, 1)
    return {item.id: (n, item) for n, day in numbered for item in day.items if item.kind != "transfer"}


def _prose(plan: Plan) -> object:
    return plan.title, plan.summary, plan.guides, [(day.title, day.summary) for day in plan.days]
