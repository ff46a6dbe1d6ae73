"""PDF, through PDFium. Only a text layer is read: there is no character recognition."""

import threading
from typing import Any

import pypdfium2

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.sources import Document
from pytest_acadeval.documents.folding import fold
from pytest_acadeval.documents.readers.front import (
    SCANNED_PAGES,
    doi_in,
    is_usual_heading,
    names_in,
    own_doi,
)
from pytest_acadeval.documents.readers.limits import MAX_PAGES, check_length
from pytest_acadeval.documents.readers.pdf_flow import write_pages
from pytest_acadeval.documents.readers.pdf_lines import Line, page_lines

# PDFium crashes when two threads call it, even on different files.
PDFIUM_LOCK = threading.RLock()
# A scan may still carry a page number or a library's download stamp as text.
_STAMP_CHARS = 120
_SHORTEST_TITLE = 16


def _open(data: bytes, name: str) -> Any:
    if b"%PDF-" not in data[:1024]:
        found = "a web page" if b"<html" in data[:2048].lower() else "something else"
        raise InputError(f"{name}: not a PDF but {found if data else 'empty'}; download it again")
    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise InputError(f"{name}: the PDF needs a password; save a copy without") from error
        raise


def _is_scan(page: Any, lines: list[Line]) -> bool:
    if sum(len(line.text) for line in lines) > _STAMP_CHARS:
        return False
    images = page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    boxes = (image.get_bounds() for image in images)
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return bool(covered > 0.7 * page.get_width() * page.get_height())


def _lines(pdf: Any, name: str) -> tuple[list[Line], list[int]]:
    if len(pdf) > MAX_PAGES:
        raise InputError(f"{name}: {len(pdf):,} pages is over the limit of {MAX_PAGES:,}; split it")
    lines, scanned, length = [], [], 0
    for number, page in enumerate(pdf, 1):
        found = page_lines(page, number)
        scanned += [number] if _is_scan(page, found) else []
        page.close()
        lines += found
        length += sum(len(line.text) for line in found)
        check_length(length, name)
    if not lines or len(scanned) == len(pdf):
        raise InputError(
            f"{name}: the PDF has no text layer, so it is probably scanned; "
            "run OCR on it (for example with ocrmypdf), or give the text in another format"
        )
    return lines, scanned


def _title(declared: str, text: str, sections: list[tuple[int, str]]) -> str | None:
    """Producers fill the title field with file names, so a printed title is trusted more."""
    if len(declared) >= _SHORTEST_TITLE and fold(declared).text in fold(text[:4000]).text:
        return declared
    printed = (words for at, words in sections[:3] if at < 500 and not is_usual_heading(words))
    return max(printed, key=len, default=declared or None)


def read(data: bytes, name: str) -> Document:
    try:
        with PDFIUM_LOCK, _open(data, name) as pdf:
            lines, scanned = _lines(pdf, name)
            properties, page_count = pdf.get_metadata_dict(skip_empty=True), len(pdf)
    except (pypdfium2.PdfiumError, UnicodeDecodeError) as error:
        raise InputError(f"{name}: the PDF is damaged or cut short; download it again") from error
    text, layout = write_pages(lines, page_count)
    if scanned:
        properties[SCANNED_PAGES] = ", ".join(map(str, scanned))
    return Document(
        text=text,
        layout=layout,
        title=_title(properties.get("Title", ""), text, layout.sections),
        authors=names_in(properties.get("Author")),
        doi=doi_in(properties.get("Subject")) or own_doi(text),
        properties=properties,
    )
