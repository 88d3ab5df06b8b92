"""What models get wrong, looked for once more in the finished story."""

from collections import Counter
from collections.abc import Sequence

from roadcrew.story import prose
from roadcrew.story.brief import TOLERANCE, Brief
from roadcrew.story.story import Story

LOOPED_FROM = 8  # words or characters: a shorter line may fairly come twice


def problems(story: Story, draft: Sequence[str], brief: Brief) -> tuple[str, ...]:
    language, words = story.language, brief.words
    counted, drafted = prose.count(story.body, language), prose.count("\n".join(draft), language)
    paragraphs = story.body.split("\n\n")
    said = Counter(" ".join(prose.TERM.findall(one.lower())) for one in prose.sentences(story.body))
    failed = {
        "language": not prose.is_in(story.body, language),
        "length": abs(counted - story.length) > story.length * TOLERANCE,
        "shortened": counted < drafted - max(len(draft), drafted // 100),
        "remarks": prose.pattern("leak").search(story.text)
        or any(map(prose.pattern("remark").match, paragraphs)),
        "loops": any(times > 1 and len(terms.split()) >= LOOPED_FROM for terms, times in said.items()),
        "unsuitable": brief.unsuitable(story.text),
    }
    return tuple(words(key, counted=counted, length=story.length) for key, found in failed.items() if found)
