"""A refusal that offers ways forward."""

from collections.abc import Sequence
from typing import Self

from roadcrew.trip.brief.edits import Refusal
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.trip.understand.reading import Option, Question, Unanswered


class Offer(Unanswered, Refusal):
    """A program sees a Refusal. In a conversation it is a question, and its options can be chosen."""

    @classmethod
    def of(cls, work: WorkingPlan, text: str, options: Sequence[Option]) -> Self:
        if len(options) == 1:
            text = work.words.sentences(text, work.say("shall_i", option=options[0].label))
        return cls(Question(text=text, options=tuple(options), is_refusal=True), work.plan.brief)
