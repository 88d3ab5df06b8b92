"""Reads the remarks on a plan, each in the light of the question that was last asked."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from roadcrew.trip.brief import Change
from roadcrew.trip.brief.edits import Edit, Remark
from roadcrew.trip.present.answers import is_a_question
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.understand.confirmations import read_pasted
from roadcrew.trip.understand.reader import read
from roadcrew.trip.understand.reading import Question, Reading, Situation, Whereabouts
from roadcrew.world.value import Value

MOST_EDITS = 40
QUOTED_CHARACTERS = 200


class Pending(Value):
    """Our open question, as it is stored with the plan."""

    question: Question
    remark: Remark | None = None  # that raised it
    change: Change = Change()  # the rest of that turn, if no option carries it
    edits: tuple[Edit, ...] = ()


class Heard(Value):
    """All that one turn asks for."""

    changes: tuple[Change, ...] = ()
    edits: tuple[Edit, ...] = ()
    now: Whereabouts | None = None
    queries: tuple[Remark, ...] = ()
    question: Question | None = None
    command: Literal["undo", "never_mind"] | None = None
    said: str = ""

    @property
    def is_a_change(self) -> bool:
        return bool(self.edits or self.now) or not all(change.is_empty for change in self.changes)

    @property
    def doubts(self) -> list[str]:
        return [doubt for change in self.changes for doubt in change.doubts]


async def hear(work: WorkingPlan, given: Heard, remarks: Sequence[Remark], pending: Pending | None) -> Heard:
    """`given` is what needed no reading."""
    split = [await read_pasted(one.comment, work.plan.brief, work.atlas.today, work.model) for one in remarks]
    remarks = [
        one.but(comment=own) for one, (own, _) in zip(remarks, split, strict=True) if own or not one.comment
    ]
    heard = given.but(
        said="\n".join(remark.comment for remark in remarks),
        changes=(*given.changes, *(booked for _, booked in split)),
    )
    for remark in remarks:
        work.require_targets(remark)
        if remark.version not in (None, work.plan.version):
            work.notes.append(work.say("older_pdf", old=remark.version, new=work.plan.version))
        reading = await _read(work, remark, pending if len(remarks) == 1 else None)
        if pending and pending.remark and _is_an_option(reading, pending.question):
            heard = heard.but(said=f"{pending.remark.comment}\n{heard.said}")
        heard = heard.but(
            changes=(*heard.changes, reading.change),
            edits=(*heard.edits, *reading.edits),
            now=reading.now or heard.now,
            queries=(*heard.queries, *[remark.but(comment=reading.query)] * bool(reading.query)),
            question=heard.question or reading.question,
            command=heard.command or reading.command,
        )
    if pending and remarks and (heard.is_a_change or heard.question):
        heard = heard.but(
            changes=(pending.change, *heard.changes),
            edits=tuple(dict.fromkeys((*pending.edits, *heard.edits))),
        )
    if len(heard.edits) > MOST_EDITS:
        raise work.refusal("too_many_edits", most=MOST_EDITS)
    if heard.question and heard.question.options:
        return Heard(question=_carrying_the_rest(heard.question, heard))
    if heard.question:
        return heard
    if heard.is_a_change or heard.queries or heard.command or (remarks and not heard.doubts):
        return heard
    if asking := tuple(remark for remark in remarks if is_a_question(remark.comment)):
        return heard.but(queries=asking)
    return heard.but(question=Question(text=_what_is_wanted(work, heard, remarks)))


def merged(changes: Sequence[Change]) -> Change:
    """One change that does what these do in turn."""
    total = Change()
    for change in changes:
        fields = {name: value for name, value in change if value}
        lists = {name: getattr(total, name) + getattr(change, name) for name in ("add", "drop", "doubts")}
        total = total.but(**fields | lists)
    return total


async def _read(work: WorkingPlan, remark: Remark, pending: Pending | None) -> Reading:
    plan, asked = work.plan, pending.question if pending else None
    if asked and pending and pending.remark and work.model:  # It is not shown the earlier turns.
        asked = asked.but(text=work.say("asked_about", question=asked.text, comment=pending.remark.comment))
    situation = Situation(plan.brief, work.atlas.today, plan, asked, remark, plan.total.currency, work.atlas)
    earlier = pending.remark if pending and not (pending.question.options or remark.targets) else None
    about_the_same = replace(situation, about=earlier.but(comment=remark.comment)) if earlier else situation
    # The stops that we asked about count only for a comment that does not stand on its own.
    for one in (
        (about_the_same,) if work.model or not (earlier and earlier.targets) else (situation, about_the_same)
    ):
        reading = await read(remark.comment, one, work.model)
        if reading.edits or reading.query or reading.command or not reading.change.is_empty:
            break
    return reading


def _is_an_option(reading: Reading, question: Question) -> bool:
    return any((reading.change, reading.edits) == (one.change, one.edits) for one in question.options)


def _carrying_the_rest(question: Question, heard: Heard) -> Question:
    """What else the turn asked for is done with whichever option is chosen."""
    options = (
        option.but(
            change=merged([*heard.changes, option.change]),
            edits=tuple(dict.fromkeys((*heard.edits, *option.edits))),
        )
        for option in question.options
    )
    return question.but(options=tuple(options))


def _what_is_wanted(work: WorkingPlan, heard: Heard, remarks: Sequence[Remark]) -> str:
    """For a turn of which nothing was understood. Its examples name the plan's own stops."""
    if not remarks:
        return work.say("what_change")
    comment = " ".join(heard.said.split())[:QUOTED_CHARACTERS]
    targets = {target for remark in remarks for target in remark.targets}
    if selected := [work.name_of(item) for _, item in work.plan.walk() if item.id in targets]:
        return work.say("what_about", comment=comment, names=work.words.listing(dict.fromkeys(selected)))
    if targets:
        return work.say("marked_no_stop")
    _, sight = next(work.plan.walk("sight"), None) or next(work.plan.walk())
    return work.say("not_understood", comment=comment, name=work.name_of(sight))
