"""Five short stories and one of the default length, on a real model. Run it again until it has finished.

python -m benchmarks.story --out FOLDER [--seconds 280]
"""

import argparse
import asyncio
import sys
import time
from pathlib import Path

from roadcrew import Run
from roadcrew.crew.journal import load_run
from roadcrew.models import resolve_model
from roadcrew.store import Database
from roadcrew.story.api import carry_out
from roadcrew.story.store import StoryStore
from roadcrew.story.story import StoryOrder

IDEAS = [
    ("A lighthouse keeper's cat must keep the lamp burning through a storm.", 400),
    ("Two rival bakers are snowed in together on the night before a contest.", 400),
    ("A robot gardener on Mars finds a weed that nobody planted.", 400),
    ("A girl returns a library book that is a hundred years overdue.", 400),
    ("An old ferryman's last passenger is the river itself.", 400),
    ("A boy inherits a clock shop in which every clock runs backwards.", 1200),
]
UNFINISHED = 75


async def write_all(model, database, out):
    for number, (idea, length) in enumerate(IDEAS, 1):
        order = StoryOrder(id=f"idea{number}", text=idea, length=length, out=str(out / "lore"))
        async with Run(order.id, database=database, spec={"kind": "benchmark", "text": idea}):
            await carry_out(order, model, database)


def report(database):
    print("| Title | Asked | Words | In the file | Checks | Calls | Tokens in | Out | Model time |")
    print("|---|---|---|---|---|---|---|---|---|")
    for number in range(1, len(IDEAS) + 1):
        story = StoryStore(database).find(f"idea{number}")
        if story is None:
            continue
        saved = Path(story.path).read_text(encoding="utf-8")
        problems = [*story.problems, *([] if saved == story.text else ["The file differs."])]
        seconds = sum(step.seconds for step in load_run(database, story.id).steps if step.kind == "model")
        used = story.usage
        cells = (story.title, story.length, story.counted, len(saved.split()), " ".join(problems) or "pass")
        costs = (used.calls, used.prompt_tokens, used.completion_tokens, f"{seconds:.0f} s")
        print("|", " | ".join(map(str, (*cells, *costs))), "|", *story.notes)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True, help="for the stories and the journal")
    parser.add_argument("--model", default="local/HuggingFaceTB/SmolLM2-1.7B-Instruct")
    parser.add_argument("--seconds", type=float, help="stop after this long; no finished call is lost")
    options = parser.parse_args()
    started, out = time.monotonic(), options.out.absolute()
    out.mkdir(parents=True, exist_ok=True)
    with Database.open(out / "stories.db") as database:
        work = write_all(resolve_model(options.model), database, out)
        try:
            asyncio.run(asyncio.wait_for(work, options.seconds))
        except TimeoutError:
            print(f"Stopped after {time.monotonic() - started:.0f} s. Run it again to go on.")
            sys.exit(UNFINISHED)
        finally:
            report(database)


if __name__ == "__main__":
    main()
