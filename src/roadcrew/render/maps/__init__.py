"""Maps drawn from the plan and from whatever streets and water the sources gave."""

from roadcrew.render.maps.cover import cover_map
from roadcrew.render.maps.drawing import DayMap, day_map
from roadcrew.render.maps.svg import map_svg

__all__ = ["DayMap", "cover_map", "day_map", "map_svg"]
