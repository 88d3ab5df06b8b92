"""The photos and map shapes that dress a guide. A guide is complete without them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO
from typing import TYPE_CHECKING

from roadcrew.world.survey import Credit, Shape

if TYPE_CHECKING:
    from roadcrew.render.maps.scenery import Scenery

IMAGE_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
IMAGE_ERRORS = (OSError, ValueError, SyntaxError)
MAX_PIXELS = 50_000_000
COVER = (1200, 800)
THUMBNAIL = (420, 300)

Bounds = tuple[float, float, float, float]  # south, west, north, east


@dataclass(frozen=True)
class Artwork:
    photos: Mapping[str, bytes] = field(default_factory=dict)  # by Photo.url
    shapes: Sequence[Shape] = ()  # for every map that has none of its own
    shapes_by_map: Mapping[Bounds, Sequence[Shape]] = field(default_factory=dict)  # by its frame's bounds
    credits: Sequence[Credit] = ()  # of the shapes

    @cached_property
    def usable_photos(self) -> dict[str, bytes]:
        """Thumbnails of the photos that can be read. One that cannot is as good as none."""
        return {url: small for url, data in self.photos.items() if (small := _cropped(data, THUMBNAIL))}

    def scenery(self, bounds: Bounds) -> "Scenery":
        from roadcrew.render.maps.scenery import Scenery

        return Scenery(own) if (own := self.shapes_by_map.get(bounds)) else self._shared_scenery

    @cached_property
    def _shared_scenery(self) -> "Scenery":
        from roadcrew.render.maps.scenery import Scenery

        return Scenery(self.shapes)

    @property
    def has_streets(self) -> bool:
        return bool(self.shapes or self.shapes_by_map)

    def cover(self, url: str) -> bytes:
        return _cropped(self.photos[url], COVER) or self.usable_photos[url]


def _cropped(data: bytes, size: tuple[int, int]) -> bytes | None:
    """A JPEG of that shape and at most that size, which carries none of the original's metadata."""
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(data), formats=IMAGE_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                return None
            image.draft("RGB", size)
            upright = ImageOps.exif_transpose(image).convert("RGB")
    except (*IMAGE_ERRORS, Image.DecompressionBombError):
        return None
    scale = min(1, upright.width / size[0], upright.height / size[1])
    fitted = (max(1, round(size[0] * scale)), max(1, round(size[1] * scale)))
    jpeg = BytesIO()
    ImageOps.fit(upright, fitted, Image.Resampling.BILINEAR, centering=(0.5, 0.4)).save(
        jpeg, "JPEG", quality=82
    )
    return jpeg.getvalue()
