"""Names for the colours of marks."""

import re
from colorsys import rgb_to_hsv

from roadcrew.tables import table
from roadcrew.world.value import Language


def colour_of(red: int, green: int, blue: int) -> str:
    hue, saturation, value = rgb_to_hsv(red / 255, green / 255, blue / 255)
    if value < 0.22:
        return "black"
    if saturation < 0.14:
        return "white" if value > 0.9 else "grey"
    ranges = table("roadcrew.render", "colours")["colours"].items()
    name: str = next((name for name, colour in ranges if hue * 360 < colour.get("hue", 0)), "red")
    return "pink" if name == "red" and saturation < 0.42 else name


def colour_name(colour: str, language: Language) -> str:
    words = table("roadcrew.render", "colours")
    if colour not in words["colours"]:
        return colour
    return str(words["name"][language].format(word=words["colours"][colour][language][0]))


def colours_named(comment: str) -> tuple[str, ...]:
    """In the order that the comment names them. "Red Square" and 黄山 name none."""
    words = table("roadcrew.render", "colours")
    patterns = (
        rf"(?P<{name}>(?:{'|'.join(colour['zh'])})(?:{'|'.join(words['marks'])})"
        rf"|(?<![A-Za-z])(?i:{'|'.join(colour['en'])})(?![A-Za-z]|\s+[A-Z][a-z]))"
        for name, colour in words["colours"].items()
    )
    return tuple(dict.fromkeys(str(found.lastgroup) for found in re.finditer("|".join(patterns), comment)))
