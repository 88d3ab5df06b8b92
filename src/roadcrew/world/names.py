"""Names of places: comparing them, showing them to a reader, and finding the one that a user means."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from roadcrew.tables import table
from roadcrew.world.lexicon import fold, simplified
from roadcrew.world.place import City, Place
from roadcrew.world.value import Language

__all__ = [
    "aliases",
    "bare_name",
    "display_name",
    "find_named",
    "is_famous_name",
    "language_of",
    "name_key",
    "simplified",
    "spoken_key",
    "spoken_name",
]

_ASIDE = re.compile(r"[(（【\[]([^()（）【】\[\]]*)[)）】\]]")
_BRANCH = re.compile(r"(?<=\w\w)[ ·・•-]+[^ ·・•-]{1,12}(?<![酒饭飯])店$")
_NOT_A_LETTER = re.compile(r"[\W_]+")
_HAN = re.compile(r"[㐀-鿿]+")
_NOT_LATIN = re.compile(r"[^\W\d_a-zA-ZÀ-ɏḀ-ỿ]")
_KANA = re.compile(r"[ぁ-ヺ]")
ROMANISED_IN_A_SEARCH = 400  # romanising is slow, and nobody asks for an obscure place by its pinyin


def language_of(text: str) -> Language:
    """Chinese if it has characters and no kana; otherwise English, the other language spoken here."""
    return "zh" if _HAN.search(text) and not _KANA.search(text) else "en"


def _words(name: str) -> Any:
    return table("roadcrew.world", "names")[name]


@cache
def _endings(name: str) -> tuple[str, ...]:
    return tuple(sorted(map(fold, _words(name)), key=len, reverse=True))


def _without_ending(text: str, endings: tuple[str, ...]) -> str:
    if text.endswith(endings):
        stem = text.removesuffix(next(filter(text.endswith, endings))).rstrip()
        if len(stem) >= 2:
            return stem
    return text


@lru_cache(maxsize=1 << 16)
def bare_name(name: str) -> str:
    """Folded, without what is in brackets, a branch, or an ending such as "scenic area"."""
    bare = _ASIDE.sub("", name).strip() or name
    if bare.endswith("店"):
        bare = _BRANCH.sub("", bare)
    return _without_ending(fold(bare), _endings("optional_endings"))


@lru_cache(maxsize=1 << 16)
def name_key(name: str) -> str:
    """Equal for the spellings of one name, and for the branches of one restaurant."""
    bare = bare_name(name)
    return bare if bare.isalnum() else _letters(bare) or bare


def _letters(text: str) -> str:
    joined = text.removeprefix("the ").replace(" ", "")
    return joined if joined.isalnum() else _NOT_A_LETTER.sub("", joined)


def spoken_key(name: str) -> str:
    """As `name_key`, also without the last word that speech drops: 故宫 for 故宫博物院."""
    return _without_ending(name_key(name), _endings("spoken_endings"))


def spoken_name(name: str) -> str:
    """As `spoken_key`, with the spaces that it has in running text: "fushimi inari"."""
    return _without_ending(bare_name(name), _endings("spoken_endings"))


def aliases(name: str) -> list[str]:
    """Every name of a well-known sight that has this one."""
    return [alias for names in _well_known().get(name_key(name), {}).values() for alias in names]


@cache
def _well_known() -> dict[str, dict[str, list[str]]]:
    return {name_key(name): row for row in _words("known") for names in row.values() for name in names}


@cache
def _emblems() -> dict[str, list[str]]:
    return {name_key(word): row["in_name"] for row in _words("emblems") for word in row["words"]}


def is_famous_name(name: str) -> bool:
    """Whether it is known to mean a sight, though it may be made of plain words: 长城, Summer Palace."""
    return name_key(name) in _well_known() or name_key(name) in _emblems()


def display_name(named: Place | City, language: str) -> str:
    """The name in the reader's language, or else romanised with the original beside it for the signs."""
    name = named.name
    if own := named.names.get(language):
        return own
    if not _NOT_LATIN.search(name) or (language == "zh" and (_HAN.search(name) or _KANA.search(name))):
        return name
    latin = named.names.get("en") or named.names.get("latin") or _romanised(name, _is_in_japan(named))
    if not latin:
        return name
    if isinstance(named, Place) and re.search("[A-Za-z]{4}", name) and _HAN.search(name):
        return latin  # the name's own Latin part would otherwise stand twice
    return latin if isinstance(named, City) else f"{latin} ({_ASIDE.sub('', name).strip() or name})"


def _is_in_japan(named: Place | City) -> bool:
    mainland = named.lon > 129.3 and (named.lat < 41.6 or named.lon > 139)
    return mainland or (named.lon > 122.9 and named.lat < 28.5)


@lru_cache(maxsize=4096)
def _romanised(name: str, japanese: bool = False) -> str:
    """The name in Latin letters, or "" for a Japanese name in kanji, whose reading no rule gives."""
    from anyascii import anyascii

    if known := _well_known().get(name_key(name)):
        return known["en"][0]
    if not _HAN.search(name):
        return anyascii(name).title()
    if japanese:
        return ""
    stem = _without_ending(simplified(_ASIDE.sub("", name).strip() or name), _endings("optional_endings"))
    generic = max((word for word in _words("generics") if stem.endswith(word)), key=len, default="")
    if len(stem) - len(generic) < 2:
        generic = ""
    translated = _translatable().sub(lambda word: f" {_translations()[word[0]]} ", stem.removesuffix(generic))
    spelled = _HAN.sub(lambda run: f" {_pinyin(run[0])} ", translated)
    words = anyascii(re.sub("[·・•]", " ", spelled)).split()
    return " ".join([*words, _words("generics").get(generic, "")]).strip()


@cache
def _translations() -> dict[str, str]:
    """Words that are not romanised wherever they stand. A lone character may be part of any name."""
    nouns = {word: english for word, english in _words("generics").items() if len(word) > 1}
    return {**nouns, **_words("spelled")}


@cache
def _translatable() -> re.Pattern[str]:
    return re.compile("|".join(sorted(_translations(), key=len, reverse=True)))


def _pinyin(characters: str) -> str:
    from pypinyin import lazy_pinyin

    syllables = [syllable.replace("v", "u") for syllable in lazy_pinyin(characters)]
    # Chinese words mostly have two syllables; an odd one out joins the last word.
    starts = range(0, max(1, len(syllables) - 1), 2)
    words = [syllables[start : start + 2 if start != starts[-1] else None] for start in starts]
    return " ".join(
        re.sub(r" (?=[aeo])", "'", " ".join(word)).replace(" ", "").capitalize() for word in words
    )


def find_named(name: str, places: Iterable[Place]) -> Place | None:
    """The place that a user means by a name: the most famous good match, and never a loose guess."""
    key = name_key(name)
    known = _well_known().get(key)
    if marks := _emblems().get(key):
        bearers = [
            place
            for place in places
            if place.kind == "sight"
            and any(mark in fold(text) for text in (place.name, *place.names.values()) for mark in marks)
        ]
        return max(bearers, key=lambda place: place.fame, default=None)
    if len(key) < 2 or (key in _generic_words() and not known):
        return None
    wanted = {key, *map(name_key, aliases(name))}
    ranked = sorted(places, key=lambda place: (place.kind != "sight", -place.fame))
    spelled = [(place, _spellings(place)) for place in ranked]
    found = _best_match(wanted, spelled)
    if key.isascii() and not known and (found is None or found.kind != "sight"):
        romanised = [
            (place, [_romanised(place.name, _is_in_japan(place))])
            for place in ranked[:ROMANISED_IN_A_SEARCH]
            if _NOT_LATIN.search(place.name)
        ]
        return _best_match(wanted, romanised + spelled)
    return found


@cache
def _generic_words() -> set[str]:
    """Words for a kind of place, which name no place in particular."""
    return {name_key(word) for word in (*_words("generics"), *_words("generics").values())}


def _spellings(place: Place) -> list[str]:
    asides = _ASIDE.findall(place.name) if place.kind == "sight" else []
    names = [place.name, *place.names.values(), *(aside for aside in asides if len(aside) > 3)]
    if note := place.note or place.food_note:
        names += filter(None, (note.zh, note.en, note.local, *note.also))
    if place.kind in ("station", "metro"):  # A map calls Kyoto Station plain "Kyoto".
        names += [name + ending for name in names for ending in _words("station_endings")]
    return names


def _best_match(wanted: set[str], spelled: list[tuple[Place, list[str]]]) -> Place | None:
    stems = {key: spoken_key(key) for key in wanted}
    best, best_score = None, 0.0
    for place, spellings in spelled:
        fit = max(
            (
                _fit(key, spelling, place.kind == "sight")
                for spelling in spellings
                for key, stem in stems.items()
                if stem in name_key(spelling) or name_key(spelling) in key
            ),
            default=0.0,
        )
        score = fit + place.fame / 4 + (place.kind == "sight") / 2
        if fit and score > best_score:
            best, best_score = place, score
    return best


def _fit(key: str, spelling: str, is_sight: bool) -> float:
    """How surely a key names the place of that spelling: 0 for not at all."""
    full, spoken = name_key(spelling), spoken_key(spelling)
    if key == full:
        return 1.0
    if key == spoken or spoken_key(key) == full:
        return 0.9
    if not is_sight:  # 西湖 is no name for the 西湖 Hotel
        return (
            0.4
            if len(key) >= (8 if key.isascii() else 4) and key in full and 2 * len(key) >= len(full)
            else 0.0
        )
    if key.isascii():
        words = _NOT_A_LETTER.sub(" ", bare_name(spelling)).split()
        runs = {"".join(words[i:j]) for i in range(len(words)) for j in range(i + 1, len(words) + 1)}
        return 0.7 if key in runs and len(key) >= 6 and 5 * len(key) >= 2 * len(full) else 0.0
    if full.endswith(key) or spoken.endswith(key):  # a city or a section before it: 杭州宋城, 八达岭长城
        return 0.8 if len(spoken) - len(key) <= 4 else 0.0
    if len(full) >= 2 and key.endswith(full):  # the user put the city before it; but 瘦西湖 is no 西湖
        return 0.7 if len(key) - len(full) in (2, 3) else 0.0
    return 0.6 if key in full and len(key) >= 3 and 5 * len(key) >= 2 * len(full) else 0.0
