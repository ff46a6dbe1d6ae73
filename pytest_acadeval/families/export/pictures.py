"""Count the pictures in an exported file, so that a caption alone is not taken for a figure."""

import io
import re
import zipfile

from pytest_acadeval.documents.readers.limits import MAX_MARKUP_BYTES
from pytest_acadeval.exporting.edition import ExportFile


def _in_pdf(data: bytes) -> int:
    import pypdfium2

    from pytest_acadeval.documents.readers.pdf import PDFIUM_LOCK

    images = [pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]
    with PDFIUM_LOCK, pypdfium2.PdfDocument(data) as document:
        return sum(1 for page in document for _ in page.get_objects(filter=images))


def _in_docx(data: bytes) -> int:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = (
            name for name in archive.namelist() if re.fullmatch(r"word/document\d*\.xml", name)
        )
        main = next(parts, None)
        markup = archive.open(main).read(MAX_MARKUP_BYTES) if main else b""
    return len(re.findall(rb"<\w+:(?:blip|imagedata)\b", markup))


def count_pictures(file: ExportFile) -> int:
    """The file must be legible."""
    if file.format == "html":
        return len(re.findall(rb"<img\b", file.data, re.IGNORECASE))
    return _in_pdf(file.data) if file.format == "pdf" else _in_docx(file.data)
