"""A message as clauses of tokens, with what it is read against and what has been read so far."""

import datetime as dt
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from roadcrew.errors import InputError
from roadcrew.trip.brief import MAX_DAYS, Brief
from roadcrew.trip.brief.edits import Edit, Lighten, Remark
from roadcrew.trip.brief.wishes import AnyWish, Booking, PaceWish
from roadcrew.trip.plan import Plan
from roadcrew.trip.understand.phrases import phrases
from roadcrew.trip.understand.reading import Question
from roadcrew.trip.understand.rules.dates import figures, merge_dates, merge_dates_ahead
from roadcrew.trip.understand.rules.names import merge_names, place_names, service_numbers, towns
from roadcrew.trip.understand.rules.numbers import merge_quantities, with_numbers
from roadcrew.trip.understand.rules.scanning import Text, Word
from roadcrew.trip.understand.rules.tokens import Token, Tokens
from roadcrew.world.place import City, Place

MOST_CLAUSES = 300
LONGEST_CLAUSE = 80  # in tokens, which keeps reading linear in the text's length
ITEM = "(category|place|name|town|mode|bed|dish|stop)"

_NEW_THOUGHT = (
    "but|because|so (?= negation|we|me)|then&!han (?= _ (remove|replace|move|add))"
    "|and (?= (we|me) !and | also? (want|negation|remove|replace|move|add|keep|make&!be))"
    "|(clock|date|bracket) it:(and (?= mode? (leaving|home))|leaving&!han|home&!han)"
    "|nights _ date? it:and (?= .* clock)|clock it:and (?= .* nights)"
    "|(clock|hours) it:(this|bracket) (?= me|we)"
    f"|(by|eat|stay|want) {ITEM}+ it:instead_not (?= {ITEM})"
    f"|(?:day _ {ITEM} | {ITEM} _ day) it:and (?= day _ {ITEM} | _ {ITEM} _ day)"
)


class Clause(Tokens):
    """What it gives counts only if the rules account for the rest of it."""

    def __init__(self, tokens: Sequence[Token], source: str, sentence: int) -> None:
        super().__init__(tokens, source)
        self.sentence = sentence
        self.wishes: list[AnyWish] = []
        self.edits: list[Edit] = []
        self.question: Question | None = None

    def gave(self, kind: type) -> bool:
        return any(isinstance(one, kind) for one in (*self.wishes, *self.edits))

    def loose_ends(self) -> list[Token]:
        return [
            token
            for token in self.tokens
            if token.state != "read" and not token.has("glue", "break", "but", "question_mark")
        ]

    @property
    def text(self) -> str:
        return Tokens(
            self.tokens[len(self.tokens) > 1 and "but" in self.tokens[0].meanings :], self.source
        ).text

    def take_articles(self) -> None:
        """一个, 一份 and "one" say no more than "a" does."""
        for match in self.find("number&han counter | another number | number (?= $|part|_ read)"):
            if match.value("number") == 1 and not match.has("digits"):
                match.read()

    def wish(self, kind: type[AnyWish], /, **fields: Any) -> None:
        self.wishes.append(kind(quote=self.text, **fields))


@dataclass
class Parse:
    text: str
    brief: Brief
    today: dt.date
    plan: Plan | None = None
    about: Remark | None = None
    known: Mapping[str, City] = field(default_factory=dict)
    places: Sequence[Place] = ()
    currency: str = ""
    has_towns: bool = True  # else Turkey and Chili are foods

    def __post_init__(self) -> None:
        self.said: dict[str, Any] = {}  # fields of Change
        self.assumptions: dict[str, str] = {}
        self.queries: list[str] = []
        self.question: Question | None = None
        self.say = phrases(self.brief.language)
        targets = self.about.targets if self.about else ()
        self.selected = [item for _, item in self.plan.walk() if item.id in targets] if self.plan else []
        planned = [item.place for _, item in self.plan.walk() if item.place] if self.plan else []
        named = partial(place_names, places=self.places, planned=planned)
        finders = [partial(towns, known=self.known)] if self.has_towns else []
        self.all = tokenise(self.text, self.today, *finders, named, service_numbers)
        merge_names(self.all, [*planned, *self.places])
        self.all.merge(
            "it:cuisine (?= (comma? (and|or)? cuisine)* (eatery|for? meal|trip&!aspect))"
            " | (replace|eat) _ it:cuisine (?= break|$)",
            lambda m: {"category": m.value("cuisine")},
        )
        self.all.merge("category it:enthusiast", lambda m: {"want": True, "glue": True})
        self.all.merge("(^|add|replace) it:(!break&!add&!replace{1,8} position)", lambda m: {"place": True})
        if self.plan:
            self.all.merge(
                "for the? member&plural",
                lambda m: {"category": "family"} if m.value("member") == "child" else None,
            )
            # The traveller's own words for the guide run to the end.
            self.all.merge(
                "(wording|title) !break{0,6}? (replace|to) colon it:(!quoted .*)", lambda m: {"quoted": True}
            )
            self.all.merge("title _ (replace|to) it:(!quoted !full_stop*)", lambda m: {"quoted": True})
        self._sentences = self.all.find("!full_stop+ full_stop*")
        self.clauses = list(_clauses(self.all, self._sentences))
        if rest := self.clauses[MOST_CLAUSES:]:  # these become one doubt
            tokens = [token for clause in rest for token in clause.tokens]
            self.clauses[MOST_CLAUSES:] = [Clause(tokens, self.all.source, rest[0].sentence)]
            self.clauses[-1].hold()

    def current(self, name: str) -> Any:
        """A field of the brief, as this message leaves it."""
        return self.said.get(name, getattr(self.brief, name))

    def sentence_of(self, clause: Clause) -> Tokens:
        """With the mark that ends it."""
        return self._sentences[clause.sentence]

    def assume(self, about: str, key: str, /, **values: object) -> None:
        self.assumptions[about] = self.say(key, **values)

    def date_of(self, token: Token, start: dt.date | None) -> dt.date:
        """A weekday or a day of the month is the first from the trip's start, or else near its bookings."""
        booked = (wish.date for wish in self.brief.wishes if isinstance(wish, Booking) and wish.date)
        start = start or max(self.today, min(booked, default=self.today) - dt.timedelta(3))
        date: dt.date | None = token["date"].on_or_after(self.today if token["date"].month else start)
        if date is None:
            raise InputError(self.say("no_such_date", words=token.text))
        return date

    def take_day(self, run: Tokens) -> dict[str, Any]:
        """The `day` or `date` of a wish or an edit. In a plan it is always a day of that plan."""
        token = next(iter(run.tagged("day", "date")), None)
        start, days = self.current("start"), self.current("days")
        if token is None or (token["day"] == -1 and not days):
            return {}
        if token.has("date") and not self.plan:
            token.state = "read"
            return {"date": self.date_of(token, start)}
        day = (self.date_of(token, start) - start).days + 1 if token.has("date") else token["day"]
        day = days if token["day"] == -1 else day
        if 1 <= day <= min(days or MAX_DAYS, MAX_DAYS):
            token.state = "read"
            return {"day": day}
        token.meanings["outside"] = True
        return {}

    def day_in_view(self, clause: Clause) -> int | None:
        """The day that is selected, or that an earlier clause found too full or too empty."""
        days = enumerate(self.plan.days if self.plan and self.about else (), 1)
        found = [number for number, day in days if self.about and day.date.isoformat() in self.about.targets]
        for earlier in self.clauses[: self.clauses.index(clause)][-5:] if self.plan else ():
            found += [
                one.day
                for one in (*earlier.edits, *earlier.wishes)
                if isinstance(one, Lighten | PaceWish) and one.day
            ]
            if clause.sentence - earlier.sentence < 2 and earlier.first(
                "^ glue* day&!part glue* $"
            ):  # "day 1 is a lot"
                found += self.take_day(Tokens([replace(earlier.tagged("day")[0])], "")).values()
        return found[-1] if found else None


def tokenise(text: str, today: dt.date, *finders: Callable[[Text], Iterable[Word]]) -> Tokens:
    run = with_numbers(text, figures, *finders)
    merge_dates(run, today)
    merge_quantities(run)
    merge_dates_ahead(run, today)
    return run


def _clauses(run: Tokens, sentences: list[Tokens]) -> Iterator[Clause]:
    # A comma ends no clause in "A, B or C", after an opening "On day 2", or before a closing "at dawn".
    lists = run.find(f"negation _ {ITEM} it:((comma {ITEM})+ comma? (or|and)) {ITEM} (?= break|but|$)")
    for match in (
        *lists,
        *run.find(
            "(^|break) at? day part? it:comma"
            " | (place|name) !break* it:comma (_ (day|part|clock))+ (?= full_stop|$)"
        ),
    ):
        for comma in (
            match["it"].tagged("comma")
            if match not in lists or match.has("or") or len(match.tagged("comma")) > 1
            else ()
        ):
            comma.meanings = {"and": True, "glue": True}
    joints = {(match["it"] or match).tokens[0] for match in run.find(_NEW_THOUGHT)}
    for number, sentence in enumerate(sentences):
        tokens: list[Token] = []
        for token in sentence.tokens:
            is_joint = token.has("break") or token in joints
            if tokens and (is_joint or len(tokens) == LONGEST_CLAUSE):
                yield Clause(tokens, run.source, number)
                tokens = []
            tokens += [] if is_joint and token.has("break", "and") else [token]
        if tokens:
            yield Clause(tokens, run.source, number)
