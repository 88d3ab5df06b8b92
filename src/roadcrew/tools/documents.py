"""The text of a PDF."""

import threading

from roadcrew.errors import InputError

_PDFIUM = threading.Lock()  # PDFium is not thread-safe, and tools run in threads


def pdf_text(content: bytes, name: str) -> str:
    import pypdfium2  # type: ignore[import-untyped]

    try:
        with _PDFIUM, pypdfium2.PdfDocument(content) as document:
            pages = [page.get_textpage().get_text_bounded() for page in document]
    except pypdfium2.PdfiumError as error:
        raise InputError(f"{name} is not a readable PDF: {error}") from error
    return "\n\n".join(pages).replace("\r\n", "\n")
