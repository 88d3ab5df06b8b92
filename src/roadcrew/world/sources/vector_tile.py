"""Mapbox vector tiles: which ones cover an area, and the features in one."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import asinh, atan, degrees, floor, pi, radians, sinh, tan
from typing import Any, NamedTuple, Self

from roadcrew.world.geo import Box, Located, Point

MERCATOR_LIMIT = 85.05
LINE, POLYGON = 2, 3
MOVE_TO, CLOSE_PATH = 1, 7

# The fields of vector_tile.proto that are read: name, number and type. "*" marks a repeated one.
MESSAGES = {
    "Tile": [("layers", 3, "*Layer")],
    "Layer": [
        ("name", 1, "string"), ("features", 2, "*Feature"), ("keys", 3, "*string"), ("values", 4, "*Value"),
        ("extent", 5, "uint32"),
    ],
    "Feature": [
        ("id", 1, "uint64"), ("tags", 2, "*uint32"), ("type", 3, "uint32"), ("geometry", 4, "*uint32"),
    ],
    "Value": [("text", 1, "string")],
}  # fmt: skip


class Tile(NamedTuple):
    zoom: int
    x: int
    y: int

    @classmethod
    def at(cls, point: Located, zoom: int) -> Self:
        lat, across = min(max(point.lat, -MERCATOR_LIMIT), MERCATOR_LIMIT), 2**zoom
        y = (1 - asinh(tan(radians(lat))) / pi) / 2
        return cls(zoom, floor((point.lon + 180) / 360 * across), floor(y * across))

    def point(self, right: float = 0.5, down: float = 0.5) -> Point:
        """The position at these fractions of the tile's width and height."""
        across = 2**self.zoom
        lat = degrees(atan(sinh(pi * (1 - 2 * (self.y + down) / across))))
        return Point(round(lat, 6), round((self.x + right) / across * 360 - 180, 6))


def covering(box: Box, zoom: int) -> Iterator[Tile]:
    """West of -180° and east of 180°, x runs on outside its usual range."""
    first, last = Tile.at(Point(box.north, box.west), zoom), Tile.at(Point(box.south, box.east), zoom)
    return (Tile(zoom, x, y) for x in range(first.x, last.x + 1) for y in range(first.y, last.y + 1))


class Feature(NamedTuple):
    id: int
    type: int
    tags: dict[str, str]  # those whose value is text
    commands: Sequence[int]
    extent: int

    def paths(self, tile: Tile) -> list[list[Point]]:
        """Each point, line or ring. A polygon's outer rings run clockwise, each followed by its holes."""
        paths: list[list[Point]] = []
        x = y = 0
        numbers = iter(self.commands)
        for command in numbers:
            if command & 7 == CLOSE_PATH:
                if paths:
                    paths[-1].append(paths[-1][0])
                continue
            for _, right, down in zip(range(command >> 3), numbers, numbers, strict=False):
                x += (right >> 1) ^ -(right & 1)
                y += (down >> 1) ^ -(down & 1)
                if command & 7 == MOVE_TO or not paths:
                    paths.append([])
                # No tile's margin is as wide as the tile.
                paths[-1].append(
                    tile.point(min(max(x / self.extent, -1), 2), min(max(y / self.extent, -1), 2))
                )
        return paths


def read_layers(body: bytes) -> dict[str, Any]:
    """Raises ValueError for what is no vector tile."""
    from google.protobuf.message import DecodeError

    try:
        return {layer.name: layer for layer in _tile_message().FromString(body).layers}
    except DecodeError as error:
        raise ValueError("not a vector tile") from error


def features(layers: dict[str, Any], name: str) -> Iterator[Feature]:
    if (layer := layers.get(name)) is None:
        return
    keys, values = dict(enumerate(layer.keys)), dict(enumerate(value.text for value in layer.values))
    for one in layer.features:
        pairs = zip(one.tags[::2], one.tags[1::2], strict=False)
        tags = {keys[key]: values[value] for key, value in pairs if key in keys and values.get(value)}
        yield Feature(one.id, one.type, tags, one.geometry, layer.extent or 4096)


@cache
def _tile_message() -> Any:
    from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

    file = descriptor_pb2.FileDescriptorProto(name="vector_tile.proto", syntax="proto3")
    for message, fields in MESSAGES.items():
        add: Any = file.message_type.add(name=message).field.add
        for name, number, declared in fields:
            kind, label = declared.lstrip("*"), "LABEL_REPEATED" if "*" in declared else "LABEL_OPTIONAL"
            typed = {"type_name": kind} if kind in MESSAGES else {"type": f"TYPE_{kind.upper()}"}
            add(name=name, number=number, label=label, **typed)
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName("Tile"))
