"""Labels, dates, times and distances as a reader of one language writes them."""

import datetime as dt
import re
from collections.abc import Iterable
from urllib.parse import quote

from babel.dates import format_date

from roadcrew.tables import Phrases
from roadcrew.trip.plan import Plan
from roadcrew.world.clock import DAY, Clock
from roadcrew.world.money import Money, format_money

# Terminal escapes, direction overrides, and what XML cannot hold.
UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def one_line(text: str) -> str:
    return " ".join(UNPRINTABLE.sub("", text).split())


def web_link(url: str | None) -> str:
    """The address, safe to put in any format; nothing if it is not a web address."""
    if not url or not re.match(r"https?://\S", url, re.IGNORECASE):
        return ""
    return quote(one_line(url), safe="%/:?#@!$&+,;=~")


class ViewWords:
    def __init__(self, plan: Plan) -> None:
        self.language = plan.request.language
        self._plain = Phrases("roadcrew.render", "words", self.language)
        self._toned = Phrases("roadcrew.render", "lively", self.language) if plan.tone == "lively" else None

    def __call__(self, key: str, /, **fields: object) -> str:
        phrases = self._toned if self._toned and key in self._toned else self._plain
        return one_line(phrases(key, **fields))

    def count(self, key: str, n: int) -> str:
        return self(f"{key}_one") if n == 1 else self(key, n=n)

    def series(self, names: Iterable[str]) -> str:
        return self._plain("comma").join(map(one_line, names))

    def labelled(self, label: str, text: str) -> str:
        return f"{label}{self._plain('colon')}{text}" if label else text

    def date(self, date: dt.date, pattern: str = "date") -> str:
        return format_date(date, self(pattern), locale=self.language)

    def dates(self, first: dt.date, last: dt.date) -> str:
        if first == last:
            return self.date(first, "date_range")
        start, end = ("range_start", "range_end") if first.year == last.year else ("date_range", "date_range")
        return f"{self.date(first, start)} – {self.date(last, end)}"

    def time(self, clock: Clock) -> str:
        """As on a ticket: 31:05 is 07:05 the next day."""
        days, minutes = divmod(clock.minutes, DAY)
        if not days or clock.minutes == DAY:
            return str(clock)
        return self("next_day" if days == 1 else "later_day", time=Clock.at(minutes), n=days)

    def duration(self, minutes: int) -> str:
        h, m = divmod(minutes, 60)
        return self("hours_minutes" if h and m else "hours" if h else "minutes", h=h, m=m)

    def distance(self, km: float) -> str:
        if km < 0.995:
            return self("metres", n=max(10, round(km * 100) * 10))
        return self("km", n=f"{round(km, 1):g}" if km < 20 else f"{km:,.0f}")

    def money(self, money: Money, estimate: bool = False) -> str:
        return about(format_money(money, self.language), estimate)


def whole(money: Money) -> Money:
    """Without the small change, which an estimate cannot know."""
    return Money.of(round(money.amount), money.currency) if money.amount >= 10 else money


def about(text: str, estimate: bool = True) -> str:
    return f"≈ {text}" if estimate else text
