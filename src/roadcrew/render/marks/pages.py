"""Pages as pictures: for the web page, and for a vision model when marks are only pixels."""

from contextlib import closing
from io import BytesIO
from typing import Any

from PIL import Image, ImageChops, ImageOps

from roadcrew.errors import InputError, NotFoundError
from roadcrew.render.artwork import IMAGE_ERRORS, IMAGE_FORMATS, MAX_PIXELS
from roadcrew.render.marks.document import check_size, is_pdf, opened

LONGEST_SIDE = 4200
SIDE_FOR_A_MODEL = 1400


def page_image(pdf: bytes, page: int, scale: float = 2.0) -> bytes:
    """A PNG with `scale` pixels to the point, and at most 4,200 on its longer side."""
    if not scale >= 0.05:
        raise InputError("A page's scale must be at least 0.05.")
    with opened(pdf) as document:
        if not 1 <= page <= len(document):
            raise NotFoundError(f"The guide has no page {page}: it has {len(document)}.")
        picture = _drawn(document, page - 1, LONGEST_SIDE, scale)
    return _png(picture)


def marked_images(content: bytes, limit: int = 4) -> list[bytes]:
    """PNGs of a screenshot, or of a PDF's pages, those with the most ink in a pen's vivid colours first."""
    if not is_pdf(content):
        try:
            picture = ImageOps.exif_transpose(screenshot(content)).convert("RGB")
        except (*IMAGE_ERRORS, Image.DecompressionBombError) as error:
            raise InputError(f"The image is damaged: {error}. Save it again.") from error
        picture.thumbnail((SIDE_FOR_A_MODEL, SIDE_FOR_A_MODEL))
        return [_png(picture)]
    with opened(content) as document:
        inked = sorted(range(len(document)), key=lambda index: -_pen_ink(_drawn(document, index, 900)))
        pictures = [_drawn(document, index, SIDE_FOR_A_MODEL) for index in inked[:limit]]
    return [_png(picture) for picture in pictures]


def screenshot(content: bytes) -> Image.Image:
    """Opened, but not yet decoded."""
    check_size(content)
    try:
        picture = Image.open(BytesIO(content), formats=IMAGE_FORMATS)
    except (*IMAGE_ERRORS, Image.DecompressionBombError) as error:
        raise InputError("The marked file is neither a PDF nor a PNG, JPEG, WebP or GIF image.") from error
    if picture.width * picture.height > MAX_PIXELS:
        raise InputError(f"The image has over {MAX_PIXELS // 1_000_000} million pixels. Send a smaller one.")
    return picture


def _drawn(document: Any, index: int, longest_side: int, scale: float = 100) -> Image.Image:
    with closing(document[index]) as page:
        scale = min(scale, longest_side / max(page.get_size()))
        with closing(page.render(scale=scale)) as bitmap:
            picture: Image.Image = bitmap.to_pil().convert("RGB")
    return picture


def _pen_ink(picture: Image.Image) -> int:
    """Vivid pixels beside white paper. The guide's own colours are muted, and a photo's are not on paper."""
    _, saturation, value = picture.convert("HSV").split()
    vivid = ImageChops.darker(
        saturation.point(lambda s: 255 * (s > 130)), value.point(lambda v: 255 * (v > 200))
    )
    paper = picture.convert("L").point(lambda light: 255 * (light > 235))
    on_paper = [
        ImageChops.darker(ImageChops.offset(paper, x, y), ImageChops.offset(paper, -x, -y))
        for x, y in ((0, 7), (7, 0))
    ]
    return ImageChops.darker(vivid, ImageChops.lighter(*on_paper)).histogram()[255]


def _png(picture: Image.Image) -> bytes:
    png = BytesIO()
    picture.save(png, "PNG", compress_level=3)
    return png.getvalue()
