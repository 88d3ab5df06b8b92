"""Plans from the live sources, played on loopback: coverage, failures and time.

python -m benchmarks.sources [cities] [failures] [speed]
"""

import argparse
import datetime as dt
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from roadcrew.errors import InputError
from roadcrew.trip import plan_trip
from roadcrew.trip.plan import Plan
from roadcrew.world.sources.access.services import configured
from tests.support.services import AMAP_KEY, FAILURES, SERVICES, Services

START = dt.date.today() + dt.timedelta(days=14)  # A trip of three days straddles the end of the forecast.
CITIES = {
    "Helsinki": "osm/helsinki*",
    "Andorra la Vella": "osm/andorra*",
    "Kyoto": "osm/kyoto*",
    "Rhodes, Greece": "osm/overpass-rhodes*",
    "Takayama": "osm/overpass-takayama*",
    "Bangkok": "wikivoyage/en-bangkok*",
    "Tokyo": "wikivoyage/en-tokyo*",
    "Boston": "wikivoyage/en-boston*",
    "Hangzhou": "wikivoyage/en-hangzhou*",
    "安庆": "wikivoyage/zh-anqing*",
    "合肥": "wikivoyage/zh-hefei*",
    "惠州": "wikivoyage/zh-huizhou*",
    "湖州": "wikivoyage/zh-huzhou*",
}
PLACE_SERVICES = ("overpass", "wikivoyage", "wikidata", "photon")
# A request that makes use of each service, where the usual one does not.
USUAL_REQUEST = (
    f"3 days in Bangkok from {START}, budget 900 USD, must see the Giant Swing and Chatuchak Market"
)
REQUESTS = {"amap": f"{START}去杭州玩3天"}


def request_for(city: str) -> str:
    return f"3 days in {city} from {START}" if city.isascii() else f"{START}去{city}玩3天"


@contextmanager
def online(data: Path, delay: float = 0, amap: bool = False) -> Iterator[Services]:
    """With an empty cache, and every source on loopback."""
    with Services(data, delay) as services, tempfile.TemporaryDirectory() as home:
        own = {"ROADCREW_HOME": home, "ROADCREW_DATABASE": "", "AMAP_API_KEY": AMAP_KEY if amap else ""}
        with patch.dict(os.environ, services.environment | own):
            yield services


def outcome(text: str, files: list[Path], offline: bool) -> str:
    try:
        plan = plan_trip(text, data=files, model="none", offline=offline)
    except InputError as error:
        return f"no plan: {error}"
    return account(plan)


def account(plan: Plan) -> str:
    assert plan.verdict
    sights = [item.place for _, item in plan.walk("sight") if item.place]
    parts = ["passes" if plan.verdict.passed else f"FAILS ({plan.verdict.problems[0].message})"]
    parts.append(f"{len(sights)} sights")
    if any(place.standing == "unverified" for place in sights):
        parts.append("notes")
    if plan.unmet:
        parts.append("reports " + ", ".join(one.wish for one in plan.unmet))
    return ", ".join(parts)


def cities(data: Path) -> None:
    print("| City, 3 days | From files, offline | Live |\n|---|---|---|")
    for city, pattern in CITIES.items():
        with online(data):
            from_files = outcome(request_for(city), sorted(data.glob(pattern)), offline=True)
            print(f"| {city} | {from_files} | {outcome(request_for(city), [], offline=False)} |", flush=True)


def failures(data: Path) -> None:
    print(f"| Failing | {' | '.join(FAILURES)} |\n|---|{'---|' * len(FAILURES)}")
    for service in SERVICES:
        cells = []
        for how in FAILURES:
            with online(data, amap=service == "amap") as services:
                # Bangkok's sample is an article alone: Helsinki has the map to stand in for Wikivoyage.
                text = (
                    request_for("Helsinki")
                    if service == "wikivoyage"
                    else REQUESTS.get(service, USUAL_REQUEST)
                )
                services.fail(service, how)
                started = time.monotonic()
                plan = plan_trip(text, model="none")
                seconds = time.monotonic() - started
            told = any(configured(service).name in warning for warning in plan.warnings)
            state = f"{account(plan).partition(',')[0]}, {'told' if told else 'NOT TOLD'}"
            cells.append(f"{state}, {len(services.asked(service))} asked, {seconds:.0f} s")
        print(f"| {service} | {' | '.join(cells)} |", flush=True)


CHILD = """
import sys, time
from roadcrew.trip import plan_trip
def note(event):
    if event.kind == "timetable":
        print(time.monotonic())
plan_trip(sys.argv[1], model="none", on_event=note)
"""


def seconds_to_timetable(text: str) -> float:
    """In a new process, from its start."""
    started = time.monotonic()
    child = subprocess.run([sys.executable, "-c", CHILD, text], capture_output=True, text=True, check=True)
    return float(child.stdout) - started


def tokyo_in_full(data: Path) -> dict[tuple[str, str], str]:
    """The samples have one of Tokyo's district pages: repeat it, for a metropolis's amount of text."""
    district = (data / "wikivoyage" / "en-tokyo-roppongi.wiki").read_text("utf-8")
    pages = {("en", f"Tokyo/{n}"): district.replace("name=", f"name={n} ") for n in range(24)}
    return pages | {("en", "Tokyo"): " ".join(f"[[{title}]]" for _, title in pages)}


def speed(data: Path) -> None:
    print("| City | Requests | Places known | Checked timetable | Second trip | Its requests for places |")
    print("|---|---|---|---|---|---|")
    for city in ("Helsinki", "Kyoto", "Tokyo", "湖州", "北京"):
        amap = city == "北京"
        with online(data, amap=amap):
            outcome(request_for(city), [], offline=False)  # The server reads its extracts outside the timing.
        with online(data, delay=0.3, amap=amap) as services:
            services.pages |= tokyo_in_full(data)
            started = time.monotonic()
            first = seconds_to_timetable(request_for(city))
            asked = Counter(request.service for request in services.requests)
            surveying = [
                *services.asked(*PLACE_SERVICES),
                *(r for r in services.asked("amap") if "place" in r.path),
            ]
            known = max(request.ended for request in surveying) - started
            services.requests.clear()
            second = seconds_to_timetable(request_for(city).replace("3 days", "2 days").replace("3天", "2天"))
            again = len(services.asked(*PLACE_SERVICES)) + sum(
                "place" in r.path for r in services.asked("amap")
            )
        name = f"{city} (Amap)" if amap else city
        print(
            f"| {name} | {asked.total()} | {known:.1f} s | {first:.1f} s | {second:.1f} s | {again} |",
            flush=True,
        )


def main() -> None:
    parts = {part.__name__: part for part in (cities, failures, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    options = parser.parse_args()
    for name in options.parts or parts:
        parts[name](options.data.resolve())
        print()


if __name__ == "__main__":
    main()
