"""Applies the editor's corrections. A cut, a remark or a new thought is no correction."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from pydantic import BaseModel

from roadcrew.story import prose
from roadcrew.story.brief import StoryBrief
from roadcrew.story.cleaning import has_remarks
from roadcrew.story.words import pattern

LONGEST, ONE_WORD = 200, 12  # characters
ALIKE = 0.75


class TextCorrection(BaseModel):
    wrong: str
    right: str


def corrected(text: str, corrections: Sequence[TextCorrection], brief: StoryBrief) -> str:
    """Each must fit one spot alone, and together they move the length by a word or 1% at most."""
    size = prose.count(text, brief.language)
    for correction in corrections:
        wrong, right = correction.wrong.strip(), correction.right.strip()
        # A small model adds what is already there, such as the next comma.
        if not _is_slight(wrong, right) or (wrong in right and right in text):
            continue
        spots = list(re.finditer(rf"(?<![A-Za-z]){re.escape(wrong)}(?![A-Za-z])", text))
        if len(spots) != 1 or brief.unsuitable(right) or brief.has_foreign(right):
            continue
        mended = text[: spots[0].start()] + right + text[spots[0].end() :]
        keeps_length = abs(prose.count(mended, brief.language) - size) <= max(1, size // 100)
        if keeps_length and prose.is_in(right, brief.language) and not has_remarks(mended):
            text = mended
    return text


def _is_slight(wrong: str, right: str) -> bool:
    if not all(0 < len(one) <= LONGEST and one.isprintable() for one in (wrong, right)):
        return False
    is_alike = len(wrong) <= ONE_WORD or SequenceMatcher(None, wrong, right).ratio() >= ALIKE
    return is_alike and not re.search("[*#`]", right) and _keeps_its_words(wrong, right)


def _keeps_its_words(wrong: str, right: str) -> bool:
    """A word may be changed, split or joined. Only a word of grammar may come or go."""
    old, new = (prose.TERM.findall(one.lower()) for one in (wrong, right))
    before, after = (
        {term for term in terms if not pattern("grammar").fullmatch(term)} for terms in (old, new)
    )
    return len(old) == len(new) or len(before) == len(after) or "".join(old) == "".join(new)
