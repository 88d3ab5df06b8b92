"""CPU for the whole of `roadcrew trip`, with every file written, beside an earlier commit's."""

import argparse
import io
import os
import resource
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.speed import REQUEST, TODAY

ROOT = Path(__file__).parents[1]


def cpu_seconds(python: str, source: Path, table: Path, bytecode: Path) -> float:
    with tempfile.TemporaryDirectory() as home:
        command = [python, "-m", "roadcrew", "trip", REQUEST, "--data", str(table), "--model", "none"]
        command += ["--offline", "--today", str(TODAY), "--out", str(Path(home, "out"))]
        own = {"ROADCREW_HOME": home, "PYTHONPATH": str(source), "PYTHONPYCACHEPREFIX": str(bytecode)}
        environment = os.environ | own | {"PYTHONDONTWRITEBYTECODE": ""}
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run(command, env=environment, capture_output=True, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="a Python that has the earlier commit's dependencies")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--beside", default="cc4de9f", metavar="COMMIT")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    table = options.data.resolve() / "china/places/hangzhou.csv"
    archive = subprocess.run(
        ["git", "archive", options.beside, "src"], cwd=ROOT, capture_output=True, check=True
    )
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(folder)
        sources = ((options.python, Path(folder, "src")), (sys.executable, ROOT / "src"))
        rounds = [
            [cpu_seconds(*one, table, Path(folder, "pyc")) for one in sources]
            for _ in range(1 + options.runs)
        ]
    then, now = (median(seconds) for seconds in zip(*rounds[1:], strict=True))  # the first round compiles
    print(f"{options.beside}: {then:.2f} s. Now: {now:.2f} s. Ratio: {now / then:.2f}")


if __name__ == "__main__":
    main()
