"""Counting, splitting and shortening prose, the same way in Chinese and English."""

import re
from collections.abc import Iterator

from roadcrew.story.words import pattern
from roadcrew.world.value import Language

HAN = re.compile(r"[\u3400-\u9fff]")
WORD = re.compile(r"[^\W\d_\u3400-\u9fff]+(?:['’][a-z]+)?")
TERM = re.compile(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+")
SENTENCE_END = re.compile(
    r"[。！？]+[”’」』）\"]*|……[”’」』]*|(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bSt)(?<!\bMrs)"
    r"(?<![.!?…])[.!?…]+[\"”’')]*(?=\s+[^\sa-z]|\s*$)"
)
LAST_STOP = re.compile(r"[.!?…。！？][\"”’')」』）]*$")
NARROW_MARK = re.compile(r"(?<=[\u3400-\u9fff”》])([,?!:;]) ?")
FULL_WIDTH = ord("，") - ord(",")
ENOUGH_TO_TELL = 25  # words


def one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


def punctuated(line: str) -> str:
    """With full-width marks in Chinese, where a small model writes English ones."""
    if language_of(line) == "en":
        return line
    line = re.sub(r' ?"([^"]*)" ?', r"“\1”", line)
    return NARROW_MARK.sub(lambda match: chr(ord(match[1]) + FULL_WIDTH), line)


def language_of(text: str) -> Language:
    return "zh" if len(HAN.findall(text)) > len(WORD.findall(text)) else "en"


def is_a_third_language(text: str) -> bool:
    """By its script, or by its commonest words."""
    words = WORD.findall(text)
    english, other = (
        sum(bool(pattern(name).fullmatch(word)) for word in words) for name in ("english", "not_english")
    )
    not_latin = sum(min(word) > "\u024f" for word in words)
    return other > english + 1 or not_latin > (len(words) + len(HAN.findall(text))) / 4


def is_in(text: str, language: Language) -> bool:
    """English is told from its neighbours by its commonest words, given enough of it."""
    words = WORD.findall(text)
    if language == "zh":
        return len(HAN.findall(text)) >= 2 * len(words)
    common = sum(bool(pattern("english").fullmatch(word)) for word in words)
    return language_of(text) == "en" and (len(words) < ENOUGH_TO_TELL or common >= len(words) / 12)


def count(text: str, language: Language) -> int:
    """As a word processor does: words in English, and characters with their punctuation in Chinese."""
    return len(text.split()) if language == "en" else len("".join(text.split()))


def sentences(text: str) -> Iterator[str]:
    """Each with the space or the paragraph break before it, so that they join up again."""
    for paragraph in re.findall(r"\s*[^\n]+", text):
        start = 0
        for end in SENTENCE_END.finditer(paragraph):
            yield paragraph[start : end.end()]
            start = end.end()
        if paragraph[start:].strip():
            yield paragraph[start:]


def speeches(text: str) -> Iterator[str]:
    """Sentences, with those inside one pair of quotation marks kept together."""
    speech = ""
    for sentence in sentences(text):
        if speech and "\n" in sentence:
            yield speech
            speech = ""
        speech += sentence
        if not _is_mid_speech(speech):
            yield speech
            speech = ""
    if speech:
        yield speech


def opening(text: str, most: int, language: Language) -> str:
    """As many whole sentences as fit. It stops neither inside a speech nor at one that was cut off."""
    kept, whole, used = "", "", 0
    for speech in speeches(text):
        used += count(speech, language)
        if used > most:
            break
        kept += speech
        if LAST_STOP.search(speech) and not _is_mid_speech(speech):
            whole = kept
    return whole.strip()


def ending(text: str, most: int, language: Language) -> str:
    kept = ""
    for speech in reversed(list(speeches(text))):
        if kept and count(speech + kept, language) > most:
            break
        kept = speech + kept
    return kept.strip()


def abridged(text: str, most: int, language: Language) -> str:
    """What is over is taken from just before the last lines, which stay."""
    whole = opening(text, len(text), language)
    if count(whole, language) <= most:
        return whole
    last = ending(whole, most // 2, language)
    first = opening(whole, most - count(last, language), language)
    return f"{first}\n\n{last}" if first else opening(whole, most, language)


def _is_mid_speech(paragraph: str) -> bool:
    return paragraph.count('"') % 2 == 1 or paragraph.count("“") > paragraph.count("”")
