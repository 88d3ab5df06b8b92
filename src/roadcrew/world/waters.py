"""Whether water lies in the way of a walk."""

from collections.abc import Iterable
from math import cos, radians

import shapely

from roadcrew.world.geo import KM_A_DEGREE, Located
from roadcrew.world.survey import WATERS_AND_BRIDGES, Shape

__all__ = ["Waters"]

# A walk may stray this far from the straight line to reach a bridge: metres, or a share of its length.
LEAST_DETOUR_METRES, DETOUR_SHARE = 250, 0.3
RIVER_METRES, BRIDGE_METRES = 2, 12  # either side of the mapped line


class Waters:
    """The water and bridges of an area. Where it has no map, nothing is in the way."""

    def __init__(self, shapes: Iterable[Shape] = ()) -> None:
        wanted = [shape for shape in shapes if shape.kind in WATERS_AND_BRIDGES]
        self._stretch = cos(radians(wanted[0].points[0].lat)) if wanted else 1
        self._water = shapely.STRtree([self._outline(shape) for shape in wanted if shape.kind != "bridge"])
        self._bridges = shapely.STRtree([self._outline(shape) for shape in wanted if shape.kind == "bridge"])

    def block(self, start: Located, end: Located) -> bool:
        """Whether the straight walk crosses water, with no bridge or way round near the line.

        A position in the water, such as a lake's own, counts as its nearest shore.
        """

        line = shapely.LineString([self._metres(start), self._metres(end)])
        if not len(self._water.query(line, "intersects")):
            return False
        corridor = line.buffer(max(LEAST_DETOUR_METRES, DETOUR_SHARE * line.length))
        around = corridor.buffer(1)  # Water cut at the very edge would leave slivers that join its shores.
        water, bridges = (
            shapely.union_all(shapely.intersection(tree.geometries[tree.query(corridor)], around))
            for tree in (self._water, self._bridges)
        )
        shores = shapely.get_parts(corridor.difference(water).union(bridges))
        if corridor.within(water):
            return True
        return len({int(shapely.distance(shores, at).argmin()) for at in map(shapely.Point, line.coords)}) > 1

    def _outline(self, shape: Shape) -> shapely.Geometry:
        line, *holes = ([self._metres(at) for at in ring] for ring in (shape.points, *shape.holes))
        if shape.kind == "water" and len(line) > 3 and line[0] == line[-1]:
            polygon = shapely.Polygon(line, [hole for hole in holes if len(hole) > 3])
            return shapely.make_valid(polygon, method="structure", keep_collapsed=False)
        return shapely.LineString(line).buffer(BRIDGE_METRES if shape.kind == "bridge" else RIVER_METRES, 2)

    def _metres(self, at: Located) -> tuple[float, float]:
        return at.lon * self._stretch * KM_A_DEGREE * 1000, at.lat * KM_A_DEGREE * 1000
