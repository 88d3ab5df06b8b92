"""Wikimedia Commons: photos, each with its author and licence."""

import html
import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from pydantic import BaseModel

from roadcrew.world.place import Photo
from roadcrew.world.sources import mediawiki
from roadcrew.world.sources.access.fetcher import Blob, Fetcher
from roadcrew.world.sources.access.services import Unavailable

WIDTH = 960  # Only a few standard widths are served.
IMAGE_ORIGINS = ("https://upload.wikimedia.org/", "https://thumb.wikimedia.org/")
SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"RIFF")
LONGEST_CREDIT = 100
FILES_A_REQUEST = 20  # Their metadata is slow to gather.


class Found(BaseModel):
    photo: Photo | None = None


class Commons:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self.service = fetcher.service("commons")

    async def photos(self, file_names: Iterable[str]) -> dict[str, Photo]:
        """The photos by file name, without any whose licence is not stated."""
        found = await self._fetcher.remember_each(
            self.service, mediawiki.titles(file_names), Found, self._look_up, batch=FILES_A_REQUEST
        )
        return {name: one.photo for name, one in found.items() if one.photo}

    def hosts(self, url: str) -> bool:
        """Whether the URL is on one of Commons' own hosts. Images are fetched from no other."""
        own = urlsplit(self.service.url)
        return url.startswith((*IMAGE_ORIGINS, f"{own.scheme}://{own.netloc}/"))

    async def download(self, url: str) -> bytes:
        def read(body: bytes) -> Blob:
            if not body.startswith(SIGNATURES):
                raise Unavailable(self.service, "garbage", rest=0)
            return Blob(body)

        fetcher = self._fetcher
        return (
            await fetcher.remember(self.service, url, Blob, lambda: fetcher.ask(self.service, read, url))
        ).root

    async def probe(self) -> object:
        return await self._look_up(["Example.jpg"])

    async def _look_up(self, names: list[str]) -> dict[str, Found]:
        reply = await mediawiki.query(
            self._fetcher,
            self.service,
            self.service.url,
            titles="|".join(f"File:{name}" for name in names),
            redirects=1,
            prop="imageinfo",
            iiprop="url|extmetadata",
            iiurlwidth=WIDTH,
            iiextmetadatafilter="Artist|Attribution|LicenseShortName",
        )
        return {name: Found(photo=self._photo(reply.page(f"File:{name}"))) for name in names}

    def _photo(self, page: mediawiki.WikiPage | None) -> Photo | None:
        if page is None or not page.imageinfo:
            return None
        info = page.imageinfo[0]
        facts = {name: _plain(str(datum.value)) for name, datum in info.extmetadata.items()}
        if not facts.get("LicenseShortName") or not self.hosts(info.thumburl):
            return None
        author = (facts.get("Attribution") or facts.get("Artist") or "")[:LONGEST_CREDIT]
        return Photo(
            url=info.thumburl,
            credit=f"{author} / Wikimedia Commons" if author else "Wikimedia Commons",
            licence=facts["LicenseShortName"],
            page=info.descriptionurl if info.descriptionurl.startswith("https://") else "",
        )


def _plain(markup: str) -> str:
    return " ".join(html.unescape(re.sub(r"<[^<>]*>", "", markup)).split())
