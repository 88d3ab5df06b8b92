"""The text of a PDF."""

import threading

from roadcrew.errors import InputError

PDFIUM = threading.RLock()  # PDFium is not safe to use from two threads, even on different files


def pdf_text(content: bytes, name: str) -> str:
    import pypdfium2  # type: ignore[import-untyped]

    try:
        with PDFIUM, pypdfium2.PdfDocument(content) as document:
            pages = [page.get_textpage().get_text_bounded() for page in document]
    except pypdfium2.PdfiumError as error:
        raise InputError(f"{name} is not a readable PDF: {error}") from error
    return "\n\n".join(pages).replace("\r\n", "\n")
