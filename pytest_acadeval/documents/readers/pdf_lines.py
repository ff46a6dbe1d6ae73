"""The lines of a PDF page, with the place and type size that say what each line is."""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from functools import lru_cache
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from pytest_acadeval.documents.readers.notation import raised

_ACCENTS = dict(zip("¨´`ˆ˜ˇ¸˚", "\u0308\u0301\u0300\u0302\u0303\u030c\u0327\u030a", strict=True))
_LOOSE_ACCENT = re.compile(f"[{''.join(_ACCENTS)}]")
# Fonts often map ligatures and common Chinese characters to look-alike code points.
_LOOK_ALIKES = re.compile("[\ufb00-\ufb06\u2f00-\u2fd5\uf900-\ufaff]")
# Symbol fonts of older journal PDFs that have no Unicode map, so that p < 0.05 reads "p , 0.05".
_SYMBOL_FONTS = (
    (
        rb"AdvPS?7DA6|AdvPS586B|Pi-One|GreekwithMathPi",
        str.maketrans("123568,.#$abm", "+−×=±°<>≤≥αβμ"),
    ),
    (rb"AdvP4C4E74", str.maketrans("¼þðÞ", "=+()")),
    (rb"AdvP3EAA99", str.maketrans("abmx", "αβμχ")),
    (rb"AdvP3D3256", str.maketrans("6", "±")),
    (rb"AdvP44E6F4", str.maketrans("u", "°")),
)
_MAYBE_SYMBOL = re.compile(f"[{''.join(chr(c) for _, table in _SYMBOL_FONTS for c in table)}]")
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
        self._font, self._flags = ctypes.create_string_buffer(128), ctypes.c_int()
        self.text = _MAYBE_SYMBOL.sub(self._printed, self.text)

    def _printed(self, match: re.Match[str]) -> str:
        return match[0].translate(_symbols(self.font(match.start())))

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

    def font(self, offset: int) -> bytes:
        index = self._indices[offset]
        size = pdfium.FPDFText_GetFontInfo(self._handle, index, self._font, 128, self._flags)
        return self._font.value if 0 < size <= 128 else b""


@lru_cache(maxsize=256)
def _symbols(font: bytes) -> dict[int, int]:
    return next((table for name, table in _SYMBOL_FONTS if re.search(name, font)), {})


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
        bold=all(_BOLD.search(glyphs.font(at)) for at in sampled),
        in_margin=not 0.12 * height < usual.y < 0.9 * height,
    )


def page_lines(page: Any, number: int) -> list[Line]:
    textpage = page.get_textpage()
    glyphs, height = _Glyphs(textpage), page.get_height()
    lines = [_line(glyphs, start, end, number, height) for start, end in _spans(glyphs)]
    textpage.close()
    return [line for line in lines if line.text]
