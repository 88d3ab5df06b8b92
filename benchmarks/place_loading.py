"""CPU time to read and merge a table, and the same table ten times over with other names and positions."""

import argparse
import csv
import random
import tempfile
import time
from pathlib import Path

from roadcrew.world.cities import find_city
from roadcrew.world.sources.files import read_files


def enlarged(table, times, path):
    rows, chance = list(csv.DictReader(table.read_text("utf-8").splitlines())), random.Random(0)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        for copy in range(times):
            for row in rows:
                moved = {axis: float(row[axis]) + chance.uniform(-0.01, 0.01) for axis in ("lat", "lon")}
                names = {column: f"{copy}{row[column]}" for column in ("name", "name_en") if row[column]}
                writer.writerow(row | moved | names)
    return path


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    table, city = parser.parse_args().data / "china/places/hangzhou.csv", find_city("Hangzhou")
    with tempfile.TemporaryDirectory() as folder:
        for path in (table, enlarged(table, 10, Path(folder, "large.csv"))):
            start = time.process_time()
            places = read_files([path]).survey(city).places
            print(f"{len(places):,} places: {time.process_time() - start:.2f} s of CPU")


if __name__ == "__main__":
    main()
