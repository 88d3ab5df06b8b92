"""Reads the clauses about which sights, meals and hotels to have."""

from collections.abc import Sequence

from roadcrew.trip.brief import edits as ed
from roadcrew.trip.plan import Item
from roadcrew.trip.revise.comments import phrasing as ph
from roadcrew.trip.revise.comments.about_trip import sum_in
from roadcrew.trip.revise.comments.clause import Clause, Reader
from roadcrew.trip.revise.retiming import stops_of
from roadcrew.world.categories import category, mentions, serves
from roadcrew.world.lexicon import fold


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
    if not kind and ph.role_in(clause.text) in ("lunch", "dinner"):  # "Italian for dinner"
        start, end, kind = next((one for one in mentions(f"{words} food") if one[0] < len(words)), (0, 0, ""))
    rest = words[:start] + words[end:]
    for key in ("day", "cheaper", "dearer", "generic"):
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
    if not ph.bare(clause.what) and not wish.get("place") and ph.role_in(clause.to):
        items = _slots(clause, ph.role_in(clause.to))  # "a hotel near X" is not about X
    elif not ph.bare(clause.what) and (not items or ph.role_in(clause.to) == "hotel"):
        items = clause.items(clause.to)  # 换一家酒店, 换掉雷峰塔
        wish = {} if items and wish.get("place") and not ph.role_in(clause.to) else wish
    if len(items) > 1 and ph.role_in(clause.what) and not clause.about.targets:
        return [ed.Add(category=str(wish["category"]), dish=str(wish["dish"]), day=clause.day)]
    if len(items) > 1 and wish.get("place"):
        raise clause.which(items)
    if not (wish.get("place") or wish.get("near")) and ph.role_in(clause.text) == "hotel":
        items = _in_every_city(clause, items)
    return [ed.Replace.model_validate({"item": item.id, **wish}) for item in items]


def _in_every_city(clause: Clause, items: list[Item]) -> list[Item]:
    """ "A nicer hotel" is about each of the trip's, unless one is pointed at."""
    if clause.about.targets or clause.day or [item.kind for item in items] != ["hotel"]:
        return items
    nights = reversed(list(clause.plan.walk("hotel")))
    firsts = {day.city.id: (day.city, item) for day, item in nights}.values()
    named = [item for city, item in firsts if fold(city.name) in fold(clause.text)]
    return named or [item for _, item in reversed(firsts)]


def _slots(clause: Clause, role: str) -> list[Item]:
    return clause.items(f"day {clause.day} {role}" if clause.day and role != "hotel" else role)


def _price_cap(clause: Clause) -> list[ed.Edit]:
    most, role = sum_in(clause, clause.to), ph.role_in(clause.what) or "hotel"
    return [
        ed.Replace(item=item.id, at_most=most)
        for item in _in_every_city(clause, _slots(clause, role))
        if most
    ]


def _seen(clause: Clause) -> list[ed.Edit]:
    if ph.pattern("again").search(fold(clause.about.comment)):
        return []
    return [ed.Replace(item=item.id) for item in clause.items(clause.text) or clause.items("")]


def _must(clause: Clause) -> list[ed.Edit]:
    """A day or a time makes it a move, which a later form reads."""
    words = f"{clause.what} {clause.to}".strip()
    if ph.without_times(words) != words:
        return []
    locks: list[ed.Edit] = [ed.Lock(item=item.id) for item in clause.items(words)]
    return locks or ([ed.Add.model_validate(_wish(clause, words))] if ph.bare(words) else [])


def _exchange_chosen(clause: Clause) -> list[ed.Edit]:
    items = clause.items("")
    return (
        [ed.Replace(item=items[0].id, place=items[1].place.name)]
        if len(items) == 2 and items[1].place
        else []
    )


def _exchange(clause: Clause) -> list[ed.Edit]:
    other = next((item.place.name for item in clause.items(clause.to) if item.place), ph.bare(clause.to))
    return [ed.Replace(item=item.id, place=other) for item in clause.items(clause.what)[:1]]


def _add(clause: Clause) -> list[ed.Edit]:
    if ph.pattern("negation").search(fold(clause.what)):
        return []
    day, at = clause.day_in(clause.text), ph.exact_time(clause.text)
    has_object = ph.bare(ph.without_times(clause.to)) not in ("", "去", "进去")
    wish = _wish(clause, ph.without_times(clause.to if has_object else clause.what))
    kind = category(str(wish["category"])).kind if wish.get("category") else ""
    role, hour = ph.role_in(clause.text), ph.part_of_day(clause.text)
    if hour and (kind == "food" or clause.says("eating")):
        role = "lunch" if hour < "15:00" else "dinner"
    if kind == "hotel" and not (role == "hotel" or clause.says("staying")):  # "add a sauna"
        kind, wish = "", {"place": ph.bare(ph.without_times(clause.to))}
    if kind == "hotel" or wish.get("near"):
        slots = clause.items("hotel")
    elif role in ("lunch", "dinner") and day:
        slots = clause.items(f"day {day} {role}")
    elif clause.about.targets and kind == "food" and all(i.kind == "meal" for i in clause.items("")):
        slots = clause.items("")
    elif kind or wish.get("place") or clause.says("any_sight"):
        return [ed.Add.model_validate({"day": day, "at": at, "around": None if at else hour, **wish})]
    else:
        return []
    return [ed.Replace.model_validate({"item": item.id, **wish}) for item in slots]


def _remove(clause: Clause) -> list[ed.Edit]:
    if ph.pattern("degree").search(fold(clause.to)):  # 不要太早 says when, and not whether
        return []
    words = f"{clause.what} {clause.to}".strip()
    kind = str(_wish(clause, words).get("category") or "")
    if kind and (day := clause.day_in(clause.text)):  # of that day alone
        stops = [item for one in clause.plan.days[day - 1 : day] for item in one.items]
        return [ed.Remove(item=item.id) for item in stops if item.place and serves(item.place, kind)]
    if kind and not (clause.says("definite") and len(clause.subject()) == 1):
        return [ed.Avoid(category=kind)]
    return [ed.Remove(item=item.id) for item in clause.subject()]


def _allergy(clause: Clause) -> list[ed.Edit]:
    return [
        ed.Avoid(category=kind, is_allergy=True)
        for *_, kind in mentions(clause.text)
        if category(kind).kind == "food"
    ]


def _locked(clause: Clause, is_locked: bool = True) -> list[ed.Edit]:
    """Said of a day and nothing in it, it is about all that day's stops."""
    items, day = clause.subject(), clause.day_in(clause.text)
    if day and not items and ph.pattern("whole_day").match(fold(ph.without(clause.what + clause.to, "day"))):
        items = [item for one in clause.plan.days[day - 1 : day] for item in stops_of(one)]
    return [ed.Lock(item=item.id, locked=is_locked) for item in items]


def _negated(clause: Clause) -> list[ed.Edit]:
    """Asking that a stop not be removed or changed is asking to keep it."""
    return _locked(clause) if clause.part("keeps") else []


READERS: dict[str, Reader] = {
    "negated": _negated,
    "lock": _locked,
    "unlock": lambda clause: _locked(clause, is_locked=False),
    "replace": _replace,
    "exchange": _exchange,
    "add": _add,
    "remove": _remove,
    "allergy": _allergy,
    "diet": lambda clause: [ed.Diet(category="halal" if clause.part("halal") else "vegetarian")],
    "price_cap": _price_cap,
    "seen": _seen,
    "must": _must,
    "exchange_chosen": _exchange_chosen,
}
