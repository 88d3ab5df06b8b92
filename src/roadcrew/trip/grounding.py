"""Judges a sentence that a model wrote against the facts that it was given."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal

from roadcrew.tables import table
from roadcrew.world.lexicon import Lexicon, fold
from roadcrew.world.value import Language

__all__ = [
    "Facts",
    "Flaw",
    "GuideFacts",
    "is_boilerplate",
    "is_in",
    "is_measured",
    "numbers_agree",
    "place_like",
    "sentences",
]

Flaw = Literal["length", "language", "boilerplate", "loop", "number", "claim", "place", "word"]

LETTERS = {"zh": (6, 110), "en": (15, 280)}  # the shortest and the longest sentence
HAN = "㐀-鿿"
_DIGITS = re.compile(r"\d+(?:[.,:]\d+)*")
_MARKUP = re.compile(r"[<>{}\[\]|*#`_\\@]|https?:|www\.|\w\.(?:com|cn|org|net)\b")
_SENTENCE_END = re.compile(r"(?<=[。！？])(?![”」！？])|(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[SM]t\.)\s+(?=[A-Z])")
_WORD = re.compile(r"[^\W\d_]+(?:['’][a-z]+)?")
_TITLE_CASE = re.compile(r"(?<![a-zA-Z'])[A-ZÀ-Þ][a-zÀ-ɏ'-]+(?: (?:of |the )*[A-ZÀ-Þ][a-zÀ-ɏ'-]+)+")
LONGEST_HAN_NAME = 9
_NAME = "□"  # stands for a name that the facts have


class Facts:
    """`names` may be used freely, whatever their script and whatever numbers they hold.

    A `strict` judge also refuses any word that is neither in the facts nor plain: a small model invents
    rivers and rooftop bars in lower case, where no other rule would see them.
    """

    may_quote = False  # a phrase in the other language

    def __init__(
        self, text: str, language: Language, names: Iterable[str] = (), strict: bool = False
    ) -> None:
        self.language, self.strict = language, strict
        self._names = Lexicon((name, name) for name in names if name.strip())
        self._stated = fold(self._masked(text))
        self._text = " ".join([fold(text), *self._names.meanings])

    def supported(self, text: str) -> str:
        """The text up to its first flawed sentence."""
        text, end = " ".join(text.split()), 0
        for sentence in sentences(text):
            reach = text.index(sentence, end) + len(sentence)
            if self.flaw(sentence) or reach > LETTERS[self.language][1]:
                break
            end = reach
        return text[:end]

    def flaw(self, sentence: str) -> Flaw | None:
        shortest, longest = LETTERS[self.language]
        own = self._masked(sentence)
        folded = fold(own)
        if not shortest <= len(sentence) <= longest or not _WORD.search(own):
            return "length"
        if not is_in(own, self.language, self.may_quote):
            return "language"
        if is_boilerplate(own):
            return "boilerplate"
        if _loops(folded) or max(Counter(self.names_in(sentence)).values(), default=0) > 2:
            return "loop"
        if not set(self._figures(folded)) <= set(self._figures(self._stated)):
            return "number"
        if any(claim not in self._text for *_, claim in self._claims().find(folded)):
            return "claim"
        names = (*self._latin_names(own), *(folded[start:end] for start, end in _han_places(folded)))
        if any(name not in self._text for name in names):
            return "place"
        return "word" if self.strict and self._has_new_word(folded) else None

    def names_in(self, text: str) -> list[str]:
        return [name for *_, name in self._names.find(fold(text))]

    def _figures(self, folded: str) -> Iterable[str]:
        return _numbers(folded)

    def _claims(self) -> Lexicon[str]:
        return _claims()

    def _latin_names(self, sentence: str) -> Iterable[str]:
        return _capitalised(sentence)

    def _masked(self, text: str) -> str:
        for start, end, _ in reversed(self._names.find(fold(text))):
            text = text[:start] + _NAME + text[end:]
        return text

    def _has_new_word(self, folded: str) -> bool:
        known = {_stem(word) for word in (*re.findall("[a-z']+", self._stated), *_words("plain_words"))}
        if any(_stem(word) not in known for word in re.findall("[a-z']+", folded)):
            return True
        covered = {n for start, end, _ in _lexicon("plain_words").find(folded) for n in range(start, end)}
        for pair in re.finditer(f"(?=([{HAN}]{{2}}))", folded):
            if pair[1] in self._stated:
                covered |= {pair.start(), pair.start() + 1}
        return any(letter.start() not in covered for letter in re.finditer(f"[{HAN}]", folded))


class GuideFacts(Facts):
    """For a guide's own, labelled words. History is free; places, hours, prices and distances are not."""

    may_quote = True

    def sound_sentences(self, text: str) -> str:
        kept = [
            one for one in sentences(" ".join(text.split())[: 2 * LETTERS["en"][1]]) if not self.flaw(one)
        ]
        return ("" if self.language == "zh" else " ").join(kept)

    def _figures(self, folded: str) -> Iterable[str]:
        return _measurements().findall(folded)

    def _claims(self) -> Lexicon[str]:
        return _lexicon("practical_claims")

    def _latin_names(self, sentence: str) -> Iterable[str]:
        spans = (span for span in place_like(sentence) if sentence[span[0]].isascii())
        return (" ".join(fold(sentence[start:end]).split()[-2:]) for start, end in spans)


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def is_in(text: str, language: Language, loosely: bool = False) -> bool:
    """English has no other script in it, unless `loosely`, for names. Chinese may borrow a word or two."""
    han = len(re.findall(f"[{HAN}]", text))
    latin = len(re.findall("[A-Za-z]+", text))
    other = len(re.findall(rf"[^\W\d_A-Za-zÀ-ɏḀ-ỿ{HAN}]", text))
    if loosely:
        return han > 2 * latin if language == "zh" else latin > han + other
    if language == "zh":
        return han > 4 * latin and not other
    return not han and not other and (latin < 6 or bool(_lexicon("plain_words").find(fold(text))))


def place_like(text: str) -> Iterator[tuple[int, int]]:
    """Where the text seems to name a place: 云梦大峡谷 or Crystal Canyon, but not 逛老街."""
    folded = fold(text)
    for phrase in _TITLE_CASE.finditer(text):
        if fold(phrase[0]).rpartition(" ")[2] in _words("english_place_endings"):
            yield phrase.span()
    for run in re.finditer(f"(?:(?![{''.join(_words('never_in_a_name'))}])[{HAN}])+", folded):
        ends = [end for _, end in _han_places(run[0])]
        if ends and ends[-1] <= LONGEST_HAN_NAME:
            yield run.start(), run.start() + ends[-1]


def numbers_agree(text: str, original: str) -> bool:
    """Whether every figure in the text is in the original."""
    ours, theirs = ({d.replace(",", "") for d in _DIGITS.findall(fold(one))} for one in (text, original))
    return ours <= theirs


def is_measured(text: str) -> bool:
    """Whether it states a time, a price or a distance."""
    return bool(_measurements().search(fold(text)))


def is_boilerplate(text: str) -> bool:
    return bool(_MARKUP.search(text) or _lexicon("boilerplate").find(fold(text)))


def _words(name: str) -> list[str]:
    return [word.replace("_", " ") for word in table("roadcrew.trip", "grounding")[name].split()]


@cache
def _lexicon(name: str) -> Lexicon[str]:
    return Lexicon((word, fold(word)) for word in _words(name))


@cache
def _claims() -> Lexicon[str]:
    festivals = table("roadcrew.world", "calendar")["lunar_festivals"]
    words = (
        *_words("claims"),
        *_words("practical_claims"),
        *(festival[language] for festival in festivals for language in LETTERS),
    )
    return Lexicon((word, fold(word)) for word in words)


@cache
def _han_amounts() -> re.Pattern[str]:
    (numerals,), measures, of_one = (_words(name) for name in ("numerals", "measures", "one_measures"))
    return re.compile(f"[一{numerals}]*[{numerals}]一?(?:{'|'.join(measures)})|[一半](?:{'|'.join(of_one)})")


@cache
def _measurements() -> re.Pattern[str]:
    """A time of day, or an amount of money, time or distance."""
    number = rf"(?:\d[\d.,]*|[一半{_words('numerals')[0]}]+|\b(?:an?|one|{'|'.join(_words('numbers'))})\b)"
    units = "|".join(_words("units"))
    clock = rf"\d+:\d\d|(?:\d+|[{_words('numerals')[0]}])点"
    return re.compile(rf"[¥$€£]\s?\d[\d.,]*|{clock}|{number}[ -]?(?:{units})(?![a-z])")


def _numbers(folded: str) -> Iterator[str]:
    yield from (digits.replace(",", "") for digits in _DIGITS.findall(folded))
    yield from (word for *_, word in _lexicon("numbers").find(folded))
    yield from _han_amounts().findall(folded)


def _loops(folded: str) -> bool:
    units = re.findall(rf"[{HAN}]|\w+", folded)

    def commonest(length: int) -> int:
        runs = Counter(tuple(units[n : n + length]) for n in range(len(units) - length + 1))
        return max(runs.values(), default=0)

    stutters = any(len(set(units[n : n + 3])) == 1 for n in range(len(units) - 2))
    return stutters or commonest(3) > 2 or commonest(6) > 1


def _capitalised(sentence: str) -> Iterator[str]:
    """Runs of capitalised words. The first word counts only with a name's ending after it, or an 's."""
    for run in re.finditer(r"(?<![\w'’])[A-ZÀ-Þ][a-zA-ZÀ-ɏ]*(?: [A-ZÀ-Þ][a-zA-ZÀ-ɏ]*)*", sentence):
        words = fold(run[0]).split()
        if not _WORD.search(sentence[: run.start()].replace(_NAME, "x")):
            is_name = len(words) == 2 and words[1] in _words("english_place_endings")
            words = words if is_name or sentence.startswith(("'s", "’s"), run.end()) else words[1:]
            words = [word for word in words if word not in _words("plain_words") and word != "let"]
        if words and words != ["i"]:
            yield " ".join(words)


def _han_places(folded: str) -> Iterator[tuple[int, int]]:
    """The end of each thing that reads as a place's name: Chinese does not mark where one starts."""
    common = "".join(_words("before_a_common_noun"))
    innocent = {n for start, end, _ in _lexicon("not_places").find(folded) for n in range(start, end)}
    for start, end, _ in _lexicon("place_endings").find(folded):
        before = folded[start - 1 : start]
        if end - 1 not in innocent and re.match(f"[{HAN}]", before) and before not in common:
            yield start - 1, end


def _stem(word: str) -> str:
    return re.sub("(?:ing|ed|es|e|s|'s)$", "", word) if len(word) > 3 else word
