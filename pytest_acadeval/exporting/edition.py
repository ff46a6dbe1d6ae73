"""One exported file, read back."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan
from pytest_acadeval.contract.sources import Document, SourceInfo
from pytest_acadeval.documents.markers import blanked
from pytest_acadeval.documents.readers import read_bytes
from pytest_acadeval.exporting.bibliography import read_entries
from pytest_acadeval.exporting.citing import (
    cited_units,
    cites_by_superscript,
    find_citations,
    with_names,
)
from pytest_acadeval.exporting.glyphs import boxed_characters
from pytest_acadeval.exporting.manuscript import Format
from pytest_acadeval.exporting.wording import Unit, flattened

_SIGNATURES: dict[Format, re.Pattern[bytes]] = {
    "docx": re.compile(rb"\APK\x03\x04|\A\xd0\xcf\x11\xe0"),
    "pdf": re.compile(rb"\A.{0,1024}%PDF-", re.DOTALL),
    "html": re.compile(rb"\A(?!%PDF-).*?<\0?[a-z]", re.DOTALL | re.IGNORECASE),
}
_LOST_CHARACTERS = re.compile("\ufffd+|□{2,}")
_CONTENTS_OR_NOTE_NUMBER = re.compile(
    r"^[^\n]{1,200}?(?: ?\.){6,}+ ?\d{1,4}$|(?<=\n\n)[⁰¹²³⁴-⁹]{1,3}", re.MULTILINE
)
_EXCERPT_CHARS = 400


class ExportFile(NamedTuple):
    format: Format
    name: str
    data: bytes


@lru_cache(maxsize=8)
def read_export(file: ExportFile) -> Document:
    """Raises `InputError` if the file is not of its format, is damaged or has no text."""
    if not _SIGNATURES[file.format].search(file.data):
        raise InputError(f"{file.name}: this is not {file.format.upper()}; export it again")
    named = file.name if file.name.endswith(f".{file.format}") else f"{file.name}.{file.format}"
    document = read_bytes(file.data, named)
    if not any(character.isalnum() for character in document.text):
        raise InputError(f"{file.name}: the file has no text; export it again")
    return document


def illegible(file: ExportFile) -> Finding | None:
    """Why a person could not read the file, in which case its text says nothing about drift."""
    place = ArtifactSpan(file=file.name)
    try:
        text = read_export(file).text
    except InputError as error:
        return Finding(code="unreadable_export", message=str(error), artifact_span=place)
    if file.format == "pdf" and (pages := boxed_characters(file.data)):
        page, characters = next(iter(pages.items()))
        return Finding(
            code="unreadable_glyphs",
            message=f"{file.name}, page {page}: characters print as empty boxes",
            found="".join(dict.fromkeys(characters))[:20],
            expected="a font that has these characters, such as Noto CJK for Chinese",
            artifact_span=place,
        )
    if lost := _LOST_CHARACTERS.search(text):
        return Finding(
            code="unreadable_glyphs",
            message=f"{file.name}: characters were replaced by boxes",
            found=text[max(0, lost.start() - 30) : lost.end() + 30],
            expected="the original characters",
            artifact_span=ArtifactSpan(file=file.name, start=lost.start(), end=lost.end()),
        )
    return None


class Edition:
    """A legible file, with its references identified among `works`. Offsets are into `text`.

    With `styled_names`, the authors named just before a citation count as part of it.
    """

    def __init__(self, file: ExportFile, works: Sequence[SourceInfo], styled_names: bool) -> None:
        document = read_export(file)
        self.file, self.text, self.layout = file, document.text, document.layout
        self.entries = read_entries(self.text, works)
        furniture = [match.span() for match in _CONTENTS_OR_NOTE_NUMBER.finditer(self.text)]
        self.body = blanked(self.text, [*furniture, *((e.start, e.end) for e in self.entries)])
        self._raised = cites_by_superscript(self.body, self.entries)
        self.citations = find_citations(self.body, self.entries, self._raised)
        if styled_names:
            self.citations = [with_names(self.body, c, self.entries) for c in self.citations]
        self.units = self.comparable(cited_units(self.body, self.citations))

    def comparable(self, units: list[Unit]) -> list[Unit]:
        return flattened(units) if self.file.format == "pdf" else units

    def as_printed(self, text: str) -> list[Unit]:
        """The units that a ledger's text would have here, where "[1, 3]" reads as a citation."""
        return cited_units(text, find_citations(text, self.entries, self._raised))

    def section(self, offset: int) -> str | None:
        at = bisect_right(self.layout.sections, offset, key=lambda mark: mark[0])
        return self.layout.sections[at - 1][1] if at else None

    def finding(
        self,
        code: str,
        problem: str,
        span: tuple[int, int] | None = None,
        *,
        expected: str | None = None,
        claim: str | None = None,
    ) -> Finding:
        where, found = [self.file.name], None
        if span:
            page, section = bisect_right(self.layout.pages, span[0]), self.section(span[0])
            where += [f"page {page}"] * bool(page) + [f'under "{section}"'] * bool(section)
            found = " ".join(self.text[span[0] : span[1]].split())[:_EXCERPT_CHARS]
        start, end = span or (None, None)
        return Finding(
            code=code,
            message=f"{', '.join(where)}: {problem}",
            claim=claim,
            found=found,
            expected=expected,
            artifact_span=ArtifactSpan(file=self.file.name, start=start, end=end),
        )
