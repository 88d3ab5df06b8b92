"""Reads the clauses that ask for other words, another tone or another photo."""

import re

from roadcrew.trip.brief import edits as ed
from roadcrew.trip.revise.comments import phrasing as ph
from roadcrew.trip.revise.comments.clause import Clause, Reader
from roadcrew.world.lexicon import fold


def _targets(clause: Clause) -> list[str]:
    if items := clause.items(clause.what):
        return [item.id for item in items]
    number = ph.day_number(clause.what, clause.plan)
    dates = clause.plan.request.dates[number - 1 : number] if number else ()
    return [date.isoformat() for date in dates] or list(clause.about.targets) or [""]


def _text(clause: Clause) -> list[ed.Edit]:
    is_title = clause.about.part == "title" or ph.pattern("title").search(fold(clause.part("part")))
    text = clause.to.strip(' "“”「」')
    return [
        ed.Rewrite(target=one, part="title" if is_title else "text", text=text) for one in _targets(clause)
    ]


def _rewrite(clause: Clause) -> list[ed.Edit]:
    return [ed.Rewrite(target=one, instruction=clause.about.comment) for one in _targets(clause)]


def _photo(clause: Clause) -> list[ed.Edit]:
    url = re.search(r"https?://\S+", clause.text)
    remove = clause.says("removing") and not url
    items = clause.items(clause.what) or clause.items(clause.text) or clause.items("")
    return [ed.Rephoto(item=item.id, url=url[0] if url else "", remove=remove) for item in items]


READERS: dict[str, Reader] = {
    "text": _text,
    "rewrite": _rewrite,
    "photo": _photo,
    "plain": lambda _: [ed.Retone(tone="plain")],
    "lively": lambda _: [ed.Retone(tone="lively")],
}
