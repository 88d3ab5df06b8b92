"""The fonts that the PDF embeds, and what becomes of a character that they lack."""

from collections.abc import Container, Iterable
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
# The Noto font has all of these, so most guides need not spend a fifth of a second reading its table.
EVERYDAY = (
    *((0x4E00, 0x9FEF), (0x3000, 0x3011), (0x3041, 0x3096), (0x30A1, 0x30FF), (0xFF01, 0xFF5E)),
    *((ord(sign), ord(sign)) for sign in "–—‘’“”…•≈→↗"),
)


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
    code = ord(char)
    return any(first <= code <= last for first, last in (*LIBERTINUS, *EVERYDAY)) or code in _covered()


@cache
def _covered() -> Container[int]:
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    with TTFont(str(files(WIDEST[0]) / WIDEST[1]), lazy=True) as font:
        # The real names of 65,000 glyphs take a second to read, and only the codes matter.
        font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
        return set(font.getBestCmap())
