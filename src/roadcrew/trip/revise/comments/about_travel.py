"""Reads the clauses about journeys, and about getting around."""

from roadcrew.trip.brief import edits as ed
from roadcrew.trip.revise.comments import phrasing as ph
from roadcrew.trip.revise.comments.clause import Clause, Reader
from roadcrew.world.lexicon import fold

IN_TOWN = ("taxi", "transit", "walk")


def _travel(clause: Clause) -> list[ed.Edit]:
    """Only a clause about nothing else: "add the Railway Museum" and "move the train to 6pm" are not."""
    rest = clause.text
    for key in (*ph.WORDS["modes"].values(), "travel_words"):
        rest = ph.without(rest, key)
    wanted = fold(ph.without(clause.text, "supplanted"))
    found = [
        (m.start(), mode)
        for mode, words in ph.WORDS["modes"].items()
        if (m := ph.pattern(words).search(wanted))
    ]
    if ph.bare(rest) or not found:
        return []
    at, mode = min(found, key=lambda one: one[0])
    edit = ed.Travel(mode=mode, avoid=bool(ph.pattern("against").search(wanted[: at + 1])))
    if mode in IN_TOWN:
        return [] if clause.items("") or (mode == "walk" and not edit.avoid) else [edit]
    ways = [role for role, key in (("return", "homeward"), ("outbound", "outward")) if clause.says(key)]
    chosen = clause.items(ways[0]) if len(ways) == 1 else [i for i in clause.items("") if i.kind == "journey"]
    return [edit.but(item=item.id) for item in chosen] or [edit]


def _home_at(clause: Clause) -> list[ed.Edit]:
    time = ph.exact_time(clause.text)
    return [ed.Move(item=item.id, at=time) for item in clause.items("return") if time]


READERS: dict[str, Reader] = {"travel": _travel, "home_at": _home_at}
