"""Streets, water and parks as SVG paths, thinned to what a small map can show."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from roadcrew.render.maps.projection import Projection
from roadcrew.world.survey import Shape

# Back to front, each with the smallest scale (drawing units a kilometre) at which it helps.
LAYERS = {"park": 0, "water": 0, "coast": 0, "river": 0, "street": 28, "rail": 10, "main_road": 2}
AREAS = ("park", "water")
MOST_POINTS = 12_000  # in one layer of one map
STEPS = 2  # positions a drawing unit: paths hold whole numbers, to be scaled back down


class Scenery:
    """Holds shapes as arrays, so that each of a guide's maps costs little however many there are."""

    def __init__(self, shapes: Sequence[Shape]) -> None:
        lines = {
            kind: [line for s in shapes if s.kind == kind for line in (s.points, *s.holes) if len(line) > 1]
            for kind in LAYERS
        }
        self._layers = {kind: _Layer(found) for kind, found in lines.items() if found}

    def paths(self, frame: Projection) -> dict[str, str]:
        wanted = (kind for kind in self._layers if frame.scale >= LAYERS[kind])
        return {kind: path for kind in wanted if (path := self._layers[kind].path(frame, kind in AREAS))}


class _Layer:
    def __init__(self, lines: Sequence[Sequence[tuple[float, float]]]) -> None:
        self.counts = np.array([len(line) for line in lines])
        self.points = np.fromiter(chain.from_iterable(chain.from_iterable(lines)), float).reshape(-1, 2)
        starts = np.cumsum(self.counts) - self.counts
        self.lows = np.minimum.reduceat(self.points, starts)
        self.highs = np.maximum.reduceat(self.points, starts)

    def path(self, frame: Projection, is_area: bool) -> str:
        south, west, north, east = frame.bounds
        per_lon, per_lat = frame.per_degree
        extent = ((self.highs - self.lows) * (per_lat, per_lon)).max(axis=1)
        shown = (self.highs >= (south, west)).all(axis=1) & (self.lows <= (north, east)).all(axis=1)
        shown &= extent >= (3 if is_area else 0.4)
        if not shown.any():
            return ""
        points, counts = self.points[np.repeat(shown, self.counts)], self.counts[shown]
        xy = np.column_stack([(points[:, 1] - west) * per_lon, (north - points[:, 0]) * per_lat])
        first = np.zeros(len(xy), bool)
        first[np.cumsum(counts) - counts] = True
        ends = first | np.roll(first, -1)
        for cell in (1.5, 3, 6):
            cells = np.floor(xy / cell)
            keep = ends | (cells != np.roll(cells, 1, axis=0)).any(axis=1)
            if keep.sum() <= MOST_POINTS:
                break
        else:  # Still too many: the longest shapes say the most.
            order = np.argsort(-extent[shown], kind="stable")
            kept = np.add.reduceat(keep, np.flatnonzero(first))
            longest = np.zeros(len(counts), bool)
            longest[order[np.cumsum(kept[order]) <= MOST_POINTS]] = True
            keep &= np.repeat(longest, counts)
        steps = zip(first[keep].tolist(), np.rint(xy[keep] * STEPS).astype(int).tolist(), strict=True)
        return "".join(f"{'M' if moves else 'L'}{x} {y}" for moves, (x, y) in steps)
