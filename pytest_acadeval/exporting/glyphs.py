"""Characters that a PDF prints as empty boxes, although its text extracts intact."""

import ctypes
import unicodedata
from typing import Any

Outline = list[tuple[float, float]]

_UNASSIGNED = 0x2FE0
_SHAPE_TOLERANCE = 0.05


def _outline(font: Any, code: int) -> Outline:
    from pypdfium2 import raw

    path = raw.FPDFFont_GetGlyphPath(font, code, 1.0)
    points, x, y = [], ctypes.c_float(), ctypes.c_float()
    for index in range(raw.FPDFGlyphPath_CountGlyphSegments(path) if path else 0):
        raw.FPDFPathSegment_GetPoint(raw.FPDFGlyphPath_GetGlyphPathSegment(path, index), x, y)
        points.append((x.value, y.value))
    return points


def _is_box(text: Any, index: int, code: int) -> bool:
    """Whether the font draws this character as it draws one that no font has."""
    from pypdfium2 import raw

    holder = raw.FPDFText_GetTextObject(text, index)
    font = raw.FPDFTextObj_GetFont(holder) if holder else None
    box = _outline(font, _UNASSIGNED) if font else []
    if not box or _outline(font, code) != box:
        return False
    # A character that shares a ligature has no outline of its own either, but fills another space.
    left, bottom, right, top = text.get_charbox(index)
    height = max(y for _, y in box) - min(y for _, y in box)
    width = max(max(x for x, _ in box) - min(x for x, _ in box), 1e-6)
    return bool(abs((top - bottom) / max(right - left, 1e-6) * width - height) < _SHAPE_TOLERANCE)


def _boxes(text: Any) -> str:
    from pypdfium2 import raw

    codes = (raw.FPDFText_GetUnicode(text, index) for index in range(text.count_chars()))
    return "".join(
        chr(code)
        for index, code in enumerate(codes)
        if 0x7F < code <= 0x10FFFF
        and unicodedata.category(chr(code))[0] in "LNS"
        and _is_box(text, index, code)
    )


def boxed_characters(pdf: bytes) -> dict[int, str]:
    """The boxed characters of each page that has any, by its number from 1.

    A box with no text behind it is not seen here; it shows as a missing character instead.
    """
    import pypdfium2

    from pytest_acadeval.documents.readers.pdf import PDFIUM_LOCK

    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        pages = {number: _boxes(page.get_textpage()) for number, page in enumerate(document, 1)}
    return {number: boxes for number, boxes in pages.items() if boxes}
