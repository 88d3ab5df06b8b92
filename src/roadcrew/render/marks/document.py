"""Opens a PDF that may be anyone's."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2 as pdfium  # type: ignore[import-untyped]

from roadcrew.errors import InputError
from roadcrew.tools.documents import PDFIUM

MAX_BYTES = 50_000_000
MAX_PAGES = 200


def is_pdf(content: bytes) -> bool:
    return b"%PDF-" in content[:1024]


def check_size(content: bytes) -> None:
    if len(content) > MAX_BYTES:
        raise InputError(
            f"The marked file is over {MAX_BYTES // 1_000_000} MB. Send only the pages with marks."
        )


@contextmanager
def opened(content: bytes) -> Iterator[pdfium.PdfDocument]:
    check_size(content)
    with PDFIUM:
        try:
            with closing(pdfium.PdfDocument(content)) as document:
                if len(document) > MAX_PAGES:
                    raise InputError(f"The PDF has over {MAX_PAGES} pages, so it is not a Roadcrew guide.")
                yield document
        except pdfium.PdfiumError as error:
            raise InputError(f"The PDF cannot be read. Save it again, with no password. {error}") from error
