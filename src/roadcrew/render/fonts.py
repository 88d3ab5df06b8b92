"""The fonts that the PDF embeds, and what becomes of a character that they lack."""

import struct
from bisect import bisect
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from unicodedata import category, normalize

import typst

PACKAGES = ("pylopdf_fonts_zh_cn", "noto_cjk_sans_jp_regular")
WIDEST = ("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf")
# Accented Latin, Greek and Cyrillic come from Libertinus, which is part of Typst.
LIBERTINUS = ((0x20, 0x24F), (0x370, 0x3FF), (0x400, 0x4FF), (0x1E00, 0x1EFF), (0x20AC, 0x20AC))


@cache
def fonts() -> typst.Fonts:
    folders = [Path(str(files(package))) for package in PACKAGES]
    return typst.Fonts(include_system_fonts=False, font_paths=folders)


@lru_cache(maxsize=2048)
def printable(text: str) -> str:
    """Scripts with no glyphs here, such as Thai, are romanised; emoji are left out."""
    if text.isascii():
        return text
    runs = groupby(normalize("NFC", text), _has_glyph)
    return "".join("".join(run) if known else _stand_in(run) for known, run in runs).strip()


def _stand_in(missing: Iterable[str]) -> str:
    from anyascii import anyascii

    return anyascii("".join(char for char in missing if category(char) not in ("So", "Sk", "Cf", "Co")))


@lru_cache(maxsize=8192)
def _has_glyph(char: str) -> bool:
    code, ranges = ord(char), _character_map()
    first, last = ranges[bisect(ranges, (code + 1, 0)) - 1]
    return first <= code <= last or any(first <= code <= last for first, last in LIBERTINUS)


@cache
def _character_map() -> list[tuple[int, int]]:
    """The ranges in the font's format 12 cmap, which lists all of Unicode that it covers."""
    with (files(WIDEST[0]) / WIDEST[1]).open("rb") as font:
        (count,) = struct.unpack(">4xH6x", font.read(12))
        tables = {tag: (at, size) for tag, at, size in struct.iter_unpack(">4s4xII", font.read(16 * count))}
        font.seek(tables[b"cmap"][0])
        cmap = font.read(tables[b"cmap"][1])
    (count,) = struct.unpack_from(">H", cmap, 2)
    encodings = struct.iter_unpack(">HHI", cmap[4 : 4 + 8 * count])
    at = next(at for platform, encoding, at in encodings if (platform, encoding) == (3, 10))
    (count,) = struct.unpack_from(">I", cmap, at + 12)
    return list(struct.iter_unpack(">II4x", cmap[at + 16 : at + 16 + 12 * count]))
