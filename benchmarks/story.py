"""Stories in both languages, each with one comment, on a real model. Run it again until it has finished.

python -m benchmarks.story --out FOLDER [--model NAME] [--only 1 2] [--seconds 280]
"""

import argparse
import asyncio
import sys
from pathlib import Path

from roadcrew import Run
from roadcrew.models import resolve_model
from roadcrew.store import Database
from roadcrew.story.api import carry_out
from roadcrew.story.store import StoryStore
from roadcrew.story.story import StoryOrder

STORIES = [
    (
        "A lighthouse keeper's cat must keep the lamp burning through a storm. 300 words.",
        "Make the ending funny.",
    ),
    ("一个小女孩去还一本逾期一百年的图书馆的书，三百字左右", "再加一百字，写写图书馆里的样子"),
    (
        "Two rival bakers are snowed in on the night before a contest. 800 words.",
        "Add 200 words about the storm.",
    ),
    ("老船夫的最后一位客人是河流本身，八百字", "结尾不要那么伤感"),
    ("A boy inherits a clock shop in which every clock runs backwards.", "Call the boy Idris."),
    ("火星上的园丁机器人发现了一株没人种过的野草", "开头太慢了"),
]
UNFINISHED = 75


async def write(number, model, database, out):
    idea, comment = STORIES[number - 1]
    first = StoryOrder(id=f"idea{number}", text=idea, out=str(out / "lore"))
    for order in (first, first.but(id=f"comment{number}", text=comment, revises=first.id)):
        async with Run(order.id, database=database, spec={"kind": "benchmark", "text": order.text}):
            await carry_out(order, model, database)


async def write_all(numbers, model, database, out):
    """A local model writes one at a time, and any other all at once."""
    for batch in [[number] for number in numbers] if model.small else [numbers]:
        await asyncio.gather(*(write(number, model, database, out) for number in batch))


def report(numbers, store):
    print("| Title | Comment | Asked | Written | Parts kept | Checks | Calls | Tokens in | Cached | Out |")
    print("|---" * 10 + "|")
    for story in filter(None, (store.find(f"{kind}{n}") for n in numbers for kind in ("idea", "comment"))):
        old = store.load(story.revises).sections if story.revises else ()
        kept = f"{sum(one.text in story.body for one in old)} of {len(old)}" if old else ""
        used, checks = story.usage, " ".join((*story.problems, *story.notes)) or "pass"
        cells = (story.title, " ".join(story.comments), story.length, story.counted, kept, checks)
        costs = (used.calls, used.prompt_tokens, used.cached_prompt_tokens, used.completion_tokens)
        print("|", " | ".join(map(str, (*cells, *costs))), "|")


def main():
    every = list(range(1, len(STORIES) + 1))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True, help="for the stories and the journal")
    parser.add_argument("--model", default="local/HuggingFaceTB/SmolLM3-3B")
    parser.add_argument("--only", type=int, nargs="+", choices=every, default=every)
    parser.add_argument("--seconds", type=float, help="stop after this long; no finished call is lost")
    options = parser.parse_args()
    out = options.out.absolute()
    out.mkdir(parents=True, exist_ok=True)
    with Database.open(out / "stories.db") as database:
        work = write_all(options.only, resolve_model(options.model), database, out)
        try:
            asyncio.run(asyncio.wait_for(work, options.seconds))
        except TimeoutError:
            print("Stopped. Run it again to go on.")
            sys.exit(UNFINISHED)
        finally:
            report(options.only, StoryStore(database))


if __name__ == "__main__":
    main()
