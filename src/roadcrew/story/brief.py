"""What is to be written, read from the order by code, and the prompts that ask for it."""

import math
import re
from dataclasses import dataclass

from roadcrew.aptitude import Aptitude, aptitude_of
from roadcrew.errors import InputError
from roadcrew.models import Model
from roadcrew.story.prose import HAN, WORD, is_a_third_language
from roadcrew.story.reading import LONGEST, SHORTEST, Length, length_after, length_of_idea
from roadcrew.story.story import Story, StoryOrder
from roadcrew.story.words import pattern, phrases
from roadcrew.tables import Phrases
from roadcrew.world.value import Language

MOST_READ_WHOLE = 5000  # past this, sending the story so far with every passage costs too much
LONGEST_IDEA, LONGEST_COMMENT = 2000, 500  # characters, so that every prompt fits an 8k context
TOLERANCE = 0.1
FOREIGN = {"en": re.compile(f"{HAN.pattern}+"), "zh": re.compile(r"[A-Za-z']+(?:,? [A-Za-z']+){3,}")}


@dataclass(frozen=True)
class StoryBrief:
    order: StoryOrder
    model: Model
    idea: str
    language: Language
    length: int
    mature: bool
    earlier: Story | None = None
    comment: str = ""
    is_addition: bool = False

    @property
    def is_read_whole(self) -> bool:
        """Whether a prompt can hold the whole story. A longer one is summed up as it goes."""
        return self.length <= min(MOST_READ_WHOLE, self.model.context_window // 4)

    @property
    def section_count(self) -> int:
        """Scenes of 130 to 500 words: a model overruns a shorter one, and may not manage a longer."""
        return max(min(3, self.length // 130), min(5, self.length // 240), math.ceil(self.length / 500), 2)

    @property
    def words(self) -> Phrases:
        return phrases(self.language)

    def prompt(self, key: str, /, **fields: object) -> str:
        say = Phrases("roadcrew.story", "prompts", self.language)
        audience = say("adults" if self.mature else "all_ages")
        return say(
            key, **{"idea": self.idea, "comment": self.comment, "audience": audience, **fields}
        ).strip()

    @property
    def aptitude(self) -> Aptitude:
        return aptitude_of(self.model)

    def unsuitable(self, text: str) -> str:
        """A word of `text` that does not suit all ages, unless the user asked for such or used it."""
        found = () if self.mature else (match[0] for match in pattern("adult").finditer(text))
        return next((word for word in found if word.lower() not in self.idea.lower()), "")

    def has_foreign(self, text: str) -> bool:
        """Whether it lapses into the other language. The user's own words, such as a name, do not count."""
        return any(run not in f"{self.idea} {self.comment}" for run in FOREIGN[self.language].findall(text))


def read_brief(order: StoryOrder, model: Model, earlier: Story | None = None) -> StoryBrief:
    text, words = " ".join(order.text.split()), phrases(order.spoken)
    what, longest = (words("comment"), LONGEST_COMMENT) if earlier else (words("idea"), LONGEST_IDEA)
    if len(text) > longest:
        raise InputError(words("too_long", what=what, most=longest, count=len(text)))
    if not WORD.search(text) and not HAN.search(text):
        raise InputError(words("empty", what=what))
    if is_a_third_language(text):
        raise InputError(words("other_language", what=what))
    if order.length is not None:
        length, is_addition = Length(order.length)
    else:
        length, is_addition = length_after(text, earlier) if earlier else Length(length_of_idea(text))
    if not SHORTEST <= length <= LONGEST:
        raise InputError(words("bad_length", least=SHORTEST, most=LONGEST, length=length))
    is_for_adults = bool(pattern("for_adults").search(text)) and not pattern("not_adult").search(text)
    mature = order.mature or is_for_adults or bool(earlier and earlier.mature)
    if earlier:
        return StoryBrief(
            order, model, earlier.idea, earlier.language, length, mature, earlier, text, is_addition
        )
    return StoryBrief(order, model, text, order.spoken, length, mature)
