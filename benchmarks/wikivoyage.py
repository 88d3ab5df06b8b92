"""How much of Wikivoyage's free-text hours and prices is read right, against model-written labels.

Labels are keyed by a hash of the text. Hours are labelled in OSM syntax and compared day by day over a year;
a price is labelled with the range that the text allows. A null label means that the text gives none.
"""

import argparse
import datetime as dt
import json
from collections import Counter
from hashlib import blake2s
from pathlib import Path

from roadcrew.world.cities import find_city
from roadcrew.world.hours import open_intervals, read_hours
from roadcrew.world.prices import read_price
from roadcrew.world.sources.wiki_markup import Brackets, parse_markup, plain_text

LABELS = Path(__file__).with_name("wikivoyage_labels.json")
CURRENCIES = {"bangkok": "THB", "boston": "USD", "tokyo": "JPY"}  # the other articles are of China
YEAR = [dt.date(2027, 1, 1) + dt.timedelta(days) for days in range(365)]


def values(folder, field):
    """Each distinct text of a field, with its article's currency where that matters."""
    found = {}
    for path in sorted(folder.glob("*.wiki")):
        currency = next((code for city, code in CURRENCIES.items() if city in path.name), "CNY")
        for listing in parse_markup(path.read_text("utf-8")):
            fields = dict(listing.parameters()) if isinstance(listing, Brackets) else {}
            if "name" in fields and (text := plain_text(fields.get(field, []))):
                found[text, currency if field == "price" else ""] = None
    return list(found)


def judge_hours(text, _, label):
    if (hours := read_hours(text)) is None:
        return "unknown"
    city = find_city("Hangzhou")
    same = label and all(
        open_intervals(hours, date, city) == open_intervals(label, date, city) for date in YEAR
    )
    return "right" if same else "wrong"


def judge_price(text, currency, label):
    if (price := read_price(text, currency)) is None:
        return "unknown"
    return (
        "right" if label and price.currency == currency and label[0] <= price.amount <= label[1] else "wrong"
    )


def score(folder, show=lambda *_: None):
    """By field, counts of right, unknown and wrong, and of texts that give no value and were left unknown."""
    labels, scores = json.loads(LABELS.read_text("utf-8")), {}
    for field, judge in (("hours", judge_hours), ("price", judge_price)):
        scores[field] = Counter()
        for text, currency in values(folder, field):
            label = labels[field][blake2s(f"{currency}{text}".encode(), digest_size=4).hexdigest()]
            verdict = judge(text, currency, label)
            verdict = "nothing to read" if verdict == "unknown" and label is None else verdict
            scores[field][verdict] += 1
            if verdict in ("unknown", "wrong"):
                show(f"  {verdict}: {text}")
    return scores


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    for field, counts in score(parser.parse_args().data / "wikivoyage", print).items():
        print(
            f"{field}: {counts['right'] / counts.total():.1%} of {counts.total()} read right; {dict(counts)}"
        )


if __name__ == "__main__":
    main()
