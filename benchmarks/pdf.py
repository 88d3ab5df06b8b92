"""The CPU time of a 7-day PDF. Each is the first of a fresh process, so Typst has cached nothing."""

import argparse
import asyncio
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from benchmarks.pdf_plans import DATA, planned, real_plan, with_test_cards
from roadcrew.render import to_pdf
from roadcrew.render.artwork import Artwork
from roadcrew.render.gather import gather_artwork
from roadcrew.render.marks.reading import layout_of
from roadcrew.world.atlas import Atlas

CASES = ("Chinese", "English", "Chinese, photos", "English, streets")


def measure(case: str, data: Path) -> None:
    if case.endswith("streets"):
        extract = data / "osm" / "helsinki.osm.pbf"
        plan = planned("7 days in Helsinki next week", extract)
        artwork = asyncio.run(gather_artwork(plan, Atlas([extract], offline=True)))
    else:
        plan = real_plan(data, "beijing", "zh" if case.startswith("Chinese") else "en", 7)
        plan, artwork = with_test_cards(plan) if case.endswith("photos") else (plan, Artwork())
    began = time.process_time()
    pdf = to_pdf(plan, artwork)
    print(time.process_time() - began, layout_of(pdf).pages, len(pdf) // 1024)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--case", choices=CASES, help="measure this one, in this process")
    options = parser.parse_args()
    if options.case:
        measure(options.case, options.data)
        return
    for case in CASES:
        command = [sys.executable, "-m", "benchmarks.pdf", "--data", str(options.data), "--case", case]
        runs = [subprocess.check_output(command, text=True).split() for _ in range(options.runs)]
        seconds, (_, pages, size) = [float(run[0]) for run in runs], runs[0]
        print(
            f"{case:18} median {median(seconds):.2f} s, worst {max(seconds):.2f} s, {pages} pages, {size} KB"
        )


if __name__ == "__main__":
    main()
