"""What models get wrong, looked for once more in the finished story."""

from collections import Counter
from collections.abc import Sequence

from roadcrew.story import prose
from roadcrew.story.brief import TOLERANCE, StoryBrief
from roadcrew.story.cleaning import has_remarks
from roadcrew.story.story import Story
from roadcrew.story.words import pattern

LOOPED_FROM = 8  # words or characters: a shorter line may fairly come twice


def problems(story: Story, draft: Sequence[str], brief: StoryBrief) -> tuple[str, ...]:
    language, words = story.language, brief.words
    counted, drafted = prose.count(story.body, language), prose.count("\n".join(draft), language)
    said = Counter(" ".join(prose.TERM.findall(one.lower())) for one in prose.sentences(story.body))
    failed = {
        "language": not prose.is_in(story.body, language) or brief.has_foreign(story.body),
        "length": abs(counted - story.length) > story.length * TOLERANCE,
        "shortened": counted < drafted - max(len(draft), drafted // 100),
        "remarks": has_remarks(story.body) or pattern("leak").search(story.text),
        "loops": any(times > 1 and len(terms.split()) >= LOOPED_FROM for terms, times in said.items()),
        "unsuitable": brief.unsuitable(story.text),
    }
    return tuple(words(key, counted=counted, length=story.length) for key, found in failed.items() if found)
