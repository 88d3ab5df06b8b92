"""The public servers on a bad day, as their docs and users report them, and the rules that they set."""

import asyncio
import random
import re
from itertools import pairwise

WIKIMEDIA = ("wikivoyage", "wikidata", "commons")
AT_ONCE = {("overpass",): 1, ("tiles",): 3, WIKIMEDIA: 3, ("photon",): 1, ("osrm",): 1}
LEAST_GAP = {"osrm": 1, "amap": 1 / 3}
SLACK = 0.01  # seconds


class BadDay:
    """Set it as `Services.conduct`. Every figure but Overpass's queue and its 504s is a guess."""

    def __init__(self, seed, overpass_fails=0.5):
        self._seed, self._overpass_fails = seed, overpass_fails
        self._dice = {}

    async def __call__(self, request):
        """A refusal, or None to answer as usual."""
        dice = self._dice.setdefault(request.service, random.Random(f"{self._seed} {request.service}"))
        if request.service == "overpass":
            await asyncio.sleep(dice.uniform(0, 15))
            if dice.random() < self._overpass_fails:
                return 504, b"The server is probably too busy", {}
            if dice.random() < 0.1:
                return 429, b"Rate limited", {}
            await asyncio.sleep(dice.uniform(1, 8))
        elif request.service in WIKIMEDIA:
            if not has_contact(request):
                return 403, b"Please respect our robot policy", {}
            if dice.random() < 0.1:
                return 429, b"Too many requests", {"Retry-After": dice.choice((1, 5, 10, 60))}
            await asyncio.sleep(
                dice.uniform(1, 18) if request.service == "wikidata" else dice.uniform(0.2, 3)
            )
        else:
            await asyncio.sleep(dice.uniform(0.1, 1))
            if dice.random() < 0.05:
                return 503, b"Unavailable", {}
        return None


def has_contact(request):
    return bool(re.search(r"@|https?://", request.headers.get("User-Agent", "")))


def broken_rules(services):
    """What the requests so far did against the services' usage rules, judged from the servers' side."""
    broken = [
        f"{one.service} got a malformed request" for one in services.requests if one.status in (400, 406)
    ]
    for group, most in AT_ONCE.items():
        asked = services.asked(*group)
        if any(sum(b.started <= a.started < (b.ended or 1e18) for b in asked) > most for a in asked):
            broken.append(f"more than {most} at once to {group[0]}")
        for refused in (one for one in asked if one.status == 429):
            wait = 30 if group == ("overpass",) else float(refused.reply_headers.get("Retry-After", 0))
            if any(refused.ended + SLACK < one.started < refused.ended + wait - SLACK for one in asked):
                broken.append(f"{group[0]} was asked too soon after a 429")
    for service, gap in LEAST_GAP.items():
        if any(b.started - a.started < gap - SLACK for a, b in pairwise(services.asked(service))):
            broken.append(f"{service} was asked too often")
    asked = services.asked(*WIKIMEDIA)
    for one in asked:
        if sum(0 <= one.started - other.started < 60 for other in asked) > (200 if has_contact(one) else 10):
            broken.append("too many requests a minute to Wikimedia")
    if sum(one.size for one in services.asked("tiles")) > 55e6:
        broken.append("more than about 50 MB of tiles")
    return broken
