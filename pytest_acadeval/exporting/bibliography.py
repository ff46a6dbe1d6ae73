"""A file's reference list, and which known work each of its entries is."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pytest_acadeval.contract.sources import SourceInfo
from pytest_acadeval.documents.markers import DOI, YEAR
from pytest_acadeval.documents.references import Reference, find_references, is_list_title
from pytest_acadeval.documents.resolving import match_source, surname
from pytest_acadeval.documents.words import CJK, unaccented

_SEGMENT_END = re.compile(r"[.?!][”\"]?\s+|[“”。]|\(\d{4}[a-z]?\)")
_LONG_WORD = re.compile(rf"[^\W\d_{CJK}]{{3,}}|[{CJK}]{{2}}")
_SECTION = re.compile(r"^#+ (.+)(?:\n(?!#).*)*", re.MULTILINE)
_NAMES_AND_DATE = re.compile(
    r"^[^\W\d][^\d\n]{1,300}(?:\((?:\d{4}[a-z]?|n\.d\.)\)|\. (?:\d{4}[a-z]?|n\.d)\.)", re.MULTILINE
)
_DATE = re.compile(rf"{YEAR.pattern}|\bn\.d\.")
_DATE_FIELD = re.compile(r"(?:\(|\. )(\d{4})[a-z]?[).]")
_LAST_LINE = re.compile(r"\d{4}[a-z]?\.|doi:|https?://")
_HAS_DOI = re.compile(r"10\.\s?\d{4,9}\s?/")


class Entry(NamedTuple):
    key: str | None
    """Its number, in a numbered list."""
    text: str
    start: int
    end: int
    work: SourceInfo | None = None

    @property
    def identity(self) -> str:
        return self.work.id if self.work else self.text[:60]


def squeezed(text: str) -> str:
    return "".join(filter(str.isalnum, unaccented(text)))


def _identify(text: str, works: Sequence[SourceInfo]) -> SourceInfo | None:
    """The title counts before the DOI, so that a wrong DOI is reported as just that."""
    reference = Reference(None, text)
    titled = [work for work in works if squeezed(work.title or "") in squeezed(text)]
    faultless = [work for work in titled if not any(differences(text, work))]
    if faultless:
        return max(faultless, key=lambda work: len(work.title or ""))
    return match_source(reference, titled) or match_source(reference, works)


def _starts(text: str) -> list[tuple[int, str | None]]:
    """Where an entry may start, with its label. A line of any names and a date may start one."""
    listed = (r for r in find_references(text) if "^" not in (r.key or ""))
    starts = {reference.span[0]: reference.key for reference in listed if reference.span}
    for section in _SECTION.finditer(text):
        if is_list_title(section[1]):
            dated = _NAMES_AND_DATE.finditer(text, *section.span())
            starts = {match.start(): None for match in dated} | starts
    return sorted(starts.items())


def _continues(text: str, last: Entry, key: str | None, start: int) -> bool:
    """In a PDF a wrapped line can look like a new entry."""
    if text[last.end : start].strip():
        return False
    if last.key:
        return key is None or (text[last.start] == "[") != (text[start] == "[")
    wrapped = "\n\n" not in text[last.end - 2 : start]
    dated = _DATE.search(last.text) and _DATE.search(text[start:].partition("\n\n")[0])
    return bool(_LAST_LINE.match(text, start) or (wrapped and not dated))


def _end(text: str, end: int, limit: int) -> int:
    while (gap := text.find("\n\n", end, limit)) >= 0:
        if not _LAST_LINE.match(text, gap + 2, limit):
            return gap
        end = gap + 2
    return limit


def read_entries(text: str, works: Sequence[SourceInfo] = ()) -> list[Entry]:
    entries: list[Entry] = []
    for (at, key), (limit, _) in pairwise([*_starts(text), (len(text), None)]):
        start, end = at, _end(text, at, limit)
        if entries and _continues(text, entries[-1], key, at):
            key, start = entries[-1].key, entries.pop().start
        entries.append(Entry(key, " ".join(text[start:end].split()), start, end))
    return [entry._replace(work=_identify(entry.text, works)) for entry in entries]


def has_doi(text: str) -> bool:
    return bool(_HAS_DOI.search(text))


def differences(text: str, work: SourceInfo) -> Iterator[str]:
    """What an entry lacks. Styles differ in all else, and some leave out the DOI."""
    plain = squeezed(text)
    if squeezed(work.title or "") not in plain:
        yield f"the title {work.title!r}"
    if work.authors and squeezed(surname(work.authors[0])) not in plain:
        yield f"the first author {work.authors[0]}"
    before_doi = _HAS_DOI.split(text)[0]
    if work.year and not re.search(rf"(?<!\d){work.year}(?!\d)", before_doi):
        yield f"the year {work.year}"
    doi = r"\W*".join(squeezed(work.doi or "")) + r"(?![^\W_]|[.-][^\W_])"
    if work.doi and before_doi != text and not re.search(doi, text.replace("_", "-"), re.I):
        yield f"the DOI {work.doi}"


def _title(text: str) -> str:
    """The first stretch of words after the authors. It need not be the whole title."""
    segments = [segment.strip() for segment in _SEGMENT_END.split(DOI.sub("", text))]
    worded = (s for s in segments[1:] if len(_LONG_WORD.findall(s)) >= 3 + 2 * s.count(","))
    return next(worded, max(segments, key=len))


def guess_works(entries: Sequence[Entry]) -> list[SourceInfo]:
    """The works that a list describes, for comparing files that come with no ledger."""
    works = []
    for number, entry in enumerate(entries, 1):
        name, reference = _LONG_WORD.search(entry.text), Reference(None, entry.text)
        # A second year may be part of the title, or a page number.
        years = set(_DATE_FIELD.findall(entry.text) or reference.years)
        year = int(years.pop()) if len(years) == 1 else None
        label = " ".join(str(part) for part in (name and name[0], year) if part)
        works.append(
            SourceInfo(
                id=f"reference {number} ({label})",
                title=_title(entry.text),
                authors=[name[0]] if name else [],
                year=year,
                doi=reference.doi,
            )
        )
    return works
