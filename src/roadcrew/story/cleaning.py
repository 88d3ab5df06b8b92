"""Takes out of a model's reply all that is not story: labels, remarks to the reader, and loops."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from roadcrew.story import prose
from roadcrew.story.brief import StoryBrief
from roadcrew.story.words import pattern
from roadcrew.world.value import Language

PHRASE = {"en": 4, "zh": 6}  # terms in a row that mark a sentence as said before
MOSTLY = 0.6
SAME_SHORT_SENTENCES = 2
MARKUP = re.compile(r"^#.*|^\*\*[^*]*\*\*:?$|^(?:[-•]|\d{1,2}[.)]) |[*`]")
TITLE = re.compile(r".{0,60}[\w》]")  # a short line that no stop ends
QUOTATION = re.compile(r"""["“”「」]|[,.!?]['’]""")


def usable(reply: str, before: Sequence[str], brief: StoryBrief) -> str:
    """The reply's story, less what is in another language, said before or unsuitable."""
    echoes = Echoes(brief.language, "\n".join(before))

    def is_sound(speech: str) -> bool:
        """A speech goes whole or not at all, so that no quotation mark is left open."""
        is_unfit = brief.unsuitable(speech) or brief.has_foreign(speech)
        return not is_unfit and not any(map(echoes.repeats, prose.sentences(speech)))

    paragraphs = (one for one in story_only(reply).split("\n\n") if prose.is_in(one, brief.language))
    kept = ("".join(filter(is_sound, prose.speeches(paragraph))).strip() for paragraph in paragraphs)
    return "\n\n".join(filter(None, kept))


def story_only(reply: str) -> str:
    """A model may put "Final Answer:" before the story or after it, so the longest part is taken."""
    paragraphs = max(map(list, map(_paragraphs, pattern("answer_label").split(reply))), key=_size)
    has_title = len(paragraphs) > 1 and TITLE.fullmatch(paragraphs[0])
    return "\n\n".join(paragraphs[1:] if has_title else paragraphs)


def has_remarks(text: str) -> bool:
    is_labelled = pattern("leak").search(text) or any(map(pattern("label").match, text.splitlines()))
    return bool(is_labelled) or any(map(_is_remark, prose.speeches(text)))


def _paragraphs(text: str) -> Iterator[str]:
    for line in text.splitlines():
        line = MARKUP.sub("", prose.punctuated(prose.one_line(line))).strip()
        if not pattern("label").match(line):
            told = (pattern("preamble").sub("", speech) for speech in prose.speeches(line))
            paragraph = "".join(speech for speech in told if not _is_remark(speech)).strip()
            if prose.TERM.search(paragraph):
                yield paragraph


def _size(paragraphs: list[str]) -> int:
    return sum(map(len, paragraphs))


def _is_remark(sentence: str) -> bool:
    """What stands in quotation marks is said to a character."""
    return bool(pattern("remark").match(sentence.strip())) and not QUOTATION.search(sentence)


class Echoes:
    """Tells whether a sentence has mostly been said before."""

    def __init__(self, language: Language, said: str) -> None:
        self._size = PHRASE[language]
        self._phrases: set[tuple[str, ...]] = set()
        self._short: Counter[tuple[str, ...]] = Counter()
        for sentence in prose.sentences(said):
            self.repeats(sentence)

    def repeats(self, sentence: str) -> bool:
        """A sentence that does not is remembered."""
        terms = tuple(prose.TERM.findall(sentence.lower()))
        if len(terms) <= self._size + 1:
            self._short[terms] += 1
            return self._short[terms] > SAME_SHORT_SENTENCES
        phrases = [terms[start : start + self._size] for start in range(len(terms) - self._size + 1)]
        if len(set(phrases) - self._phrases) <= (1 - MOSTLY) * len(phrases):
            return True
        self._phrases.update(phrases)
        return False
