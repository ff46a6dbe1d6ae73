"""The lines of a PDF page, with the place and type size that say what each line is."""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from pytest_acadeval.documents.readers.notation import raised

_ACCENTS = dict(zip("¨´`ˆ˜ˇ¸˚", "\u0308\u0301\u0300\u0302\u0303\u030c\u0327\u030a", strict=True))
_LOOSE_ACCENT = re.compile(f"[{''.join(_ACCENTS)}]")
# Fonts often map ligatures and common Chinese characters to look-alike code points.
_LOOK_ALIKES = re.compile("[\ufb00-\ufb06\u2f00-\u2fd5\uf900-\ufaff]")
_BOLD = re.compile(rb"bold|black|heavy|demi|cmbx|-medi|\.b$|-b$", re.IGNORECASE)
_LINE = re.compile(r"[^\s\ufffe][^\r\n\ufffe]*\ufffe?")
_SAMPLES_PER_LINE = 5


class Line(NamedTuple):
    text: str
    """Ends in U+FFFE where PDFium found a word broken by a hyphen."""
    page: int
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    in_margin: bool


class _Glyph(NamedTuple):
    x: float
    y: float
    size: float


class _Glyphs:
    """Looks up characters by their offset in the page's text."""

    def __init__(self, textpage: Any) -> None:
        self._handle = textpage.raw
        self.text: str = textpage.get_text_range(errors="replace")
        self._indices = list(range(len(self.text)))
        if len(self.text) != textpage.count_chars():
            self._align(textpage.count_chars())

    def _align(self, count: int) -> None:
        """PDFium leaves some characters out of the text, and counts others twice."""
        codes = [pdfium.FPDFText_GetUnicode(self._handle, index) for index in range(count)]
        index = 0
        for offset, character in enumerate(self.text):
            ahead = codes[index : index + 8]
            index += ahead.index(ord(character)) if ord(character) in ahead else 0
            self._indices[offset] = min(index, count - 1)
            index += 1

    def at(self, offset: int) -> _Glyph:
        index = self._indices[offset]
        x, y, matrix = ctypes.c_double(), ctypes.c_double(), pdfium.FS_MATRIX()
        pdfium.FPDFText_GetCharOrigin(self._handle, index, x, y)
        pdfium.FPDFText_GetMatrix(self._handle, index, matrix)
        size = pdfium.FPDFText_GetFontSize(self._handle, index) * math.hypot(matrix.c, matrix.d)
        return _Glyph(x.value, y.value, round(abs(size), 1))

    def bottom(self, offset: int) -> float:
        left, right, bottom, top = (ctypes.c_double() for _ in range(4))
        pdfium.FPDFText_GetCharBox(self._handle, self._indices[offset], left, right, bottom, top)
        return bottom.value

    def is_bold(self, offset: int) -> bool:
        name = ctypes.create_string_buffer(128)
        pdfium.FPDFText_GetFontInfo(self._handle, self._indices[offset], name, 128, ctypes.c_int())
        return bool(_BOLD.search(name.value))


def _raise_digits(glyphs: _Glyphs, start: int, characters: list[str], usual: _Glyph) -> None:
    # The ink is measured, not the origin: a font's own superscript digits sit on the baseline.
    for digit in re.finditer(r"\d", "".join(characters)):
        at = digit.start()
        if 0.2 * usual.size < glyphs.bottom(start + at) - usual.y < 0.8 * usual.size:
            characters[at] = raised(digit[0])
            if at and characters[at - 1] in "−–-" and _is_high_dash(glyphs, start + at - 1, usual):
                characters[at - 1] = "⁻"


def _is_high_dash(glyphs: _Glyphs, offset: int, usual: _Glyph) -> bool:
    return glyphs.bottom(offset) - usual.y > 0.36 * usual.size


def _attach_accents(glyphs: _Glyphs, start: int, characters: list[str]) -> None:
    """Older typesetters draw an accent apart from its letter, either before or after it."""
    for accent in _LOOSE_ACCENT.finditer("".join(characters)):
        at = accent.start()
        glyph = glyphs.at(start + at)
        for side in (at - 1, at + 1):
            letter = 0 <= side < len(characters) and characters[side].isalpha()
            if letter and abs(glyphs.at(start + side).x - glyph.x) < 0.25 * glyph.size:
                whole = characters[side].replace("ı", "i") + _ACCENTS[accent[0]]
                characters[side], characters[at] = unicodedata.normalize("NFC", whole), ""
                break


def _spans(glyphs: _Glyphs) -> list[tuple[int, int]]:
    """Where each printed line is. PDFium also breaks lines around raised and lowered text."""
    spans: list[tuple[int, int]] = []
    for match in _LINE.finditer(glyphs.text):
        start, end = match.start(), match.start() + len(match[0].rstrip())
        if spans:
            last, first = glyphs.at(spans[-1][1] - 1), glyphs.at(start)
            size = max(last.size, first.size)
            if abs(first.y - last.y) < 0.7 * size and 0 <= first.x - last.x < 2 * size:
                start = spans.pop()[0]
        spans.append((start, end))
    return spans


def _line(glyphs: _Glyphs, start: int, end: int, number: int, height: float) -> Line:
    printed = [at for at in range(start, end) if glyphs.text[at].isalpha()] or [start]
    sampled = [*printed[:: len(printed) // _SAMPLES_PER_LINE + 1], printed[-1]]
    samples = [glyphs.at(at) for at in sampled]
    size = Counter(sample.size for sample in samples).most_common(1)[0][0]
    usual = next(sample for sample in samples if sample.size == size)
    characters = list(glyphs.text[start:end])
    _raise_digits(glyphs, start, characters, usual)
    _attach_accents(glyphs, start, characters)
    text = re.sub(r"\r\n(?=[⁰¹²³⁴-⁹⁻,.;)])", "", "".join(characters))
    text = _LOOK_ALIKES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return Line(
        text=" ".join(re.sub(r"[\x00-\x08\x0e-\x1f]", "", text).split()),
        page=number,
        left=glyphs.at(start).x,
        right=glyphs.at(end - 1).x,
        baseline=usual.y,
        size=size,
        bold=all(glyphs.is_bold(at) for at in sampled),
        in_margin=not 0.12 * height < usual.y < 0.9 * height,
    )


def page_lines(page: Any, number: int) -> list[Line]:
    textpage = page.get_textpage()
    glyphs, height = _Glyphs(textpage), page.get_height()
    lines = [_line(glyphs, start, end, number, height) for start, end in _spans(glyphs)]
    textpage.close()
    return [line for line in lines if line.text]
