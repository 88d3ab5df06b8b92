"""Reads the clauses about sights, meals and hotels."""

from collections.abc import Sequence

from roadcrew.trip.revise import edits as ed
from roadcrew.trip.revise.comments import phrasing as ph
from roadcrew.trip.revise.comments.clause import Clause, Reader
from roadcrew.world.categories import category, mentions, visit_minutes
from roadcrew.world.lexicon import fold

A_WHILE = 30  # minutes: "a bit longer"


def refined(clause: Clause, earlier: Sequence[ed.Edit]) -> list[ed.Edit]:
    """A clause that only says more of what the last one asked for: "a nicer hotel, ideally a ryokan"."""
    wish = _wish(clause, clause.text)
    if earlier and isinstance(earlier[-1], ed.Replace) and wish.get("category"):
        return [earlier[-1].but(category=wish["category"], dish=wish["dish"])]
    return []


def _wish(clause: Clause, words: str) -> dict[str, object]:
    """A name; or else the kind, the price and the whereabouts of the place that the words ask for."""
    if near := ph.pattern("near").search(fold(words)):
        return {"near": ph.bare(words[slice(*(ph.group(near, "to") or (0, 0)))])}
    price = next((key for key in ("cheaper", "dearer") if ph.pattern(key).search(fold(words))), None)
    start, end, kind = next(iter(mentions(words)), (0, 0, ""))
    rest = words[:start] + words[end:]
    for key in ("cheaper", "dearer", "generic"):
        rest = ph.without(rest, key)
    if ph.bare(rest):
        return {"place": ph.bare(words), "insist": clause.insists}
    is_a_dish = kind and category(kind).kind == "food" and fold(words[start:end]) not in _labels(kind)
    return {"category": kind, "price": price, "dish": words[start:end] if is_a_dish else ""}


def _labels(kind: str) -> str:
    return fold(" ".join([kind, *category(kind).labels.values()]))


def _replace(clause: Clause) -> list[ed.Edit]:
    wish = _wish(clause, clause.to)
    items = clause.items(clause.what, many=bool(wish.get("category")))
    if not ph.bare(clause.what) and (not items or ph.role_in(clause.to) == "hotel"):
        items = clause.items(clause.to)  # 换一家酒店, 换掉雷峰塔
        wish = {} if items and wish.get("place") and not ph.role_in(clause.to) else wish
    if len(items) > 1 and ph.role_in(clause.what) and not clause.about.targets:
        return [ed.Add(category=str(wish["category"]), dish=str(wish["dish"]), day=clause.day)]
    if len(items) > 1 and wish.get("place"):
        raise clause.which(items)
    return [ed.Replace.model_validate({"item": item.id, **wish}) for item in items]


def _exchange(clause: Clause) -> list[ed.Edit]:
    other = next((item.place.name for item in clause.items(clause.to) if item.place), ph.bare(clause.to))
    return [ed.Replace(item=item.id, place=other) for item in clause.items(clause.what)[:1]]


def _add(clause: Clause) -> list[ed.Edit]:
    day, at = ph.day_number(clause.text, clause.plan), ph.exact_time(clause.text)
    has_object = ph.bare(ph.without_times(clause.to)) not in ("", "去", "进去")
    wish = _wish(clause, ph.without_times(clause.to if has_object else clause.what))
    kind = category(str(wish["category"])).kind if wish.get("category") else ""
    role, hour = ph.role_in(clause.text), ph.part_of_day(clause.text)
    if hour and (kind == "food" or clause.says("eating")):
        role = "lunch" if hour < "15:00" else "dinner"
    if kind == "hotel" or wish.get("near"):
        slots = clause.items("hotel")
    elif role in ("lunch", "dinner") and day:
        slots = clause.items(f"day {day} {role}")
    elif clause.about.targets and kind == "food" and all(i.kind == "meal" for i in clause.items("")):
        slots = clause.items("")
    elif kind or wish.get("place") or clause.says("any_sight"):
        return [ed.Add.model_validate({"day": day, "at": at, **wish})]
    else:
        return []
    return [ed.Replace.model_validate({"item": item.id, **wish}) for item in slots]


def _remove(clause: Clause) -> list[ed.Edit]:
    words = f"{clause.what} {clause.to}".strip()
    kind = str(_wish(clause, words).get("category") or "")
    if kind and not (clause.says("definite") and len(clause.subject()) == 1):
        return [ed.Avoid(category=kind)]
    return [ed.Remove(item=item.id) for item in clause.subject()]


def _allergy(clause: Clause) -> list[ed.Edit]:
    return [
        ed.Avoid(category=kind, is_allergy=True)
        for *_, kind in mentions(clause.text)
        if category(kind).kind == "food"
    ]


def _negated(clause: Clause) -> list[ed.Edit]:
    """Asking that a stop not be removed or changed is asking to keep it."""
    return [ed.Lock(item=item.id) for item in clause.subject()] if clause.part("keeps") else []


def _move(clause: Clause) -> list[ed.Edit]:
    day, at = ph.day_number(clause.to, clause.plan), ph.exact_time(clause.to)
    around = None if at else ph.part_of_day(clause.to)
    if not (day or at or around) or len(ph.bare(ph.without_times(clause.to))) > 2:
        return []
    if items := clause.items(clause.what):
        return [ed.Move(item=item.id, day=day, at=at, around=around) for item in items]
    name = ph.bare(clause.what)
    return [ed.Add(place=name, day=day, at=at, insist=clause.insists)] if len(name) > 1 else []


def _resized(clause: Clause, sign: int) -> list[ed.Edit]:
    stated = ph.minutes_in(clause.text)
    is_total = stated and ph.pattern("up_to").search(fold(clause.to))
    edits: list[ed.Edit] = []
    for item in clause.items(clause.what) or clause.items(ph.without_times(clause.text)):
        now = item.end.minutes - item.start.minutes
        minutes = now + sign * (stated or A_WHILE)
        if not stated and item.place and item.kind == "sight":
            minutes = max(minutes, min(visit_minutes(item.place)[0], now - 5))
        edits.append(ed.Resize(item=item.id, minutes=stated if is_total else max(1, minutes)))
    return edits


def _length(clause: Clause) -> list[ed.Edit]:
    minutes = ph.minutes_in(clause.to)
    return [ed.Resize(item=i.id, minutes=minutes) for i in (clause.items(clause.what) if minutes else [])]


READERS: dict[str, Reader] = {
    "negated": _negated,
    "lock": lambda clause: [ed.Lock(item=item.id) for item in clause.subject()],
    "unlock": lambda clause: [ed.Lock(item=item.id, locked=False) for item in clause.subject()],
    "replace": _replace,
    "exchange": _exchange,
    "add": _add,
    "remove": _remove,
    "allergy": _allergy,
    "move": _move,
    "longer": lambda clause: _resized(clause, 1),
    "shorter": lambda clause: _resized(clause, -1),
    "length": _length,
}
