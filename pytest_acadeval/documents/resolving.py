"""Work out which allowed source a reference or a marker's target means."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from pytest_acadeval.contract.sources import SourceInfo
from pytest_acadeval.documents.markers import Target
from pytest_acadeval.documents.references import Reference
from pytest_acadeval.documents.words import CJK, unaccented

_SHORTEST_TITLE = 12
_SHORTENED_TITLE = 40


class Resolution(NamedTuple):
    """A source, or why there is none: `outside` may be real, `unknown` is a key that nothing
    defines, `dangling` is a number or footnote with no entry."""

    source_id: str | None = None
    problem: Literal["dangling", "outside", "unknown"] | None = None
    reference: Reference | None = None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unaccented(text)))


def surname(author: str) -> str:
    """Of "Okafor, N.", "N. Okafor" or "Okafor N". A Chinese name stays whole."""
    words = [
        word for word in author.split(",")[0].split() if not re.fullmatch(r"[A-Z.-]{1,3}", word)
    ]
    return words[-1] if words else author.strip()


def _names(text: str, author: str) -> bool:
    name = unaccented(surname(author))
    if re.match(f"[{CJK}]", name):
        return name in text or bool(re.search(rf"{name[0]}(?:等|[與和、]|\s\d)", text))
    return bool(name and re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", unaccented(text)))


def _by_title(text: str, sources: Sequence[SourceInfo]) -> list[SourceInfo]:
    letters = _letters(text)
    titles = [(_letters(source.title or ""), source) for source in sources]
    for size in (None, _SHORTENED_TITLE):
        found = [
            (len(title), source)
            for title, source in titles
            if title
            and (
                title == letters
                or (len(title.encode()) >= _SHORTEST_TITLE and title[:size] in letters)
            )
        ]
        if found:
            longest = max(length for length, _ in found)
            return [source for length, source in found if length == longest]
    return []


def _by_author(text: str, years: Sequence[str], sources: Sequence[SourceInfo]) -> list[SourceInfo]:
    dated = [source for source in sources if str(source.year) in years]
    return [source for source in dated if source.authors and _names(text, source.authors[0])]


def _has_other_title(reference: Reference, source: SourceInfo) -> bool:
    """An author writes many papers in a year, so an entry that gives a title must give this one."""
    words = re.findall(r"[^\W\d]{4,}", unaccented(reference.text))
    own = set(re.findall(r"[^\W\d]{4,}", unaccented(source.title or "")))
    known = unaccented(" ".join([*source.authors, source.design or ""]))
    rest = [word for word in words if word not in known]
    return bool(own) and len(rest) >= 5 and 3 * len(own.intersection(rest)) < len(own)


def match_source(reference: Reference, sources: Sequence[SourceInfo]) -> SourceInfo | None:
    """By DOI, then id, then title, then first author and year."""
    doi, text = reference.doi, reference.text
    words = set(re.findall(r"[\w-]+", text, re.ASCII)) | {reference.key, text}
    urls = set(re.findall(r"https?://[^\s)>\]]+", text))
    by_doi = [s for s in sources if doi and s.doi and s.doi.lower().endswith(doi)]
    by_id = [
        s
        for s in sources
        if s.id in urls or (s.id in words and (is_distinctive(s.id) or s.id == text))
    ]
    if found := by_doi or by_id:
        return found[0]
    by_title = _by_title(text, sources)
    by_author = _by_author(text[:80], reference.years, by_title or sources)
    if by_title:
        return (by_author or by_title)[0]
    return next((source for source in by_author if not _has_other_title(reference, source)), None)


def is_distinctive(source_id: str) -> bool:
    """Whether an id cannot be an ordinary word or number: doe2020, but not "trial", 3 or B12."""
    return len(source_id) >= 5 and bool(re.search(r"[A-Za-z][_-]?\d|\d[A-Za-z]", source_id))


class Resolver:
    """`[n]` is the caller's mapping if there is one, else the answer's own numbered list if it
    has one, else the nth of `numbered`."""

    def __init__(
        self,
        sources: Sequence[SourceInfo],
        numbered: Sequence[str],
        references: Sequence[Reference],
        mapping: Mapping[str, str] | None,
    ) -> None:
        self._sources, self._mapping = sources, mapping
        self._ids = {source.id.casefold(): source.id for source in sources}
        self._order = {str(at): source_id for at, source_id in enumerate(numbered, 1)}
        self._known: dict[Target, Resolution | None] = {}
        self.entries = [self._resolve_entry(reference) for reference in references]
        self._keep_order()
        self._keyed = {e.reference.key: e for e in reversed(self.entries) if e.reference}
        self._own_numbers = any(key and key.isdigit() for key in self._keyed)

    def _resolve_entry(self, reference: Reference) -> Resolution:
        if self._mapping and reference.key and reference.key in self._mapping:
            return Resolution(self._mapping[reference.key], None, reference)
        if source := match_source(reference, self._sources):
            return Resolution(source.id, None, reference)
        remark = (reference.key or "").startswith("^") and not reference.is_bibliographic
        return Resolution(None, None if remark else "outside", reference)

    def _keep_order(self) -> None:
        """In a list that follows the sources' order, "[3] Untitled report" is the third source."""
        labels = [(e.reference.key or "", e) for e in self.entries if e.reference]
        if any(
            key.isdigit() and e.source_id not in (None, self._order.get(key)) for key, e in labels
        ):
            return
        sources = {source.id: source for source in self._sources}
        for at, (key, entry) in enumerate(labels):
            source, written = sources.get(self._order.get(key, "")), entry.reference
            if not (entry.problem and source and written):
                continue
            if not source.title or _by_author(written.text[:80], written.years, [source]):
                self.entries[at] = Resolution(source.id, None, written)

    def resolve(self, target: Target) -> Resolution | None:
        """None if the target turns out to be no citation."""
        if target not in self._known:
            found = self._look_up(target)
            cited = found.source_id or (found.problem and (target.sure or found.reference))
            self._known[target] = found if cited else None
        return self._known[target]

    def _look_up(self, target: Target) -> Resolution:
        key = "^" * (target.kind == "footnote") + target.key
        if self._mapping and key in self._mapping:
            return Resolution(self._mapping[key])
        if key in self._keyed:
            return self._keyed[key]
        if target.kind == "author":
            return self._by_author_year(key)
        if target.kind in ("number", "footnote"):
            in_order = target.kind == "number" and self._mapping is None and not self._own_numbers
            found = self._order.get(key) if in_order else None
            return Resolution(found, None if found else "dangling")
        if key.casefold() in self._ids:
            return Resolution(self._ids[key.casefold()])
        source = match_source(Reference(None, key), self._sources) if target.kind != "key" else None
        if source:
            return Resolution(source.id)
        return Resolution(
            None, "unknown" if target.kind == "key" and "arXiv" not in key else "outside"
        )

    def _by_author_year(self, key: str) -> Resolution:
        who, _, year = unicodedata.normalize("NFKC", key).rpartition(" ")
        first = re.split(r",? (?:et|and|&|y|e|und)\b|,", who)[0]
        for entry in self.entries:
            opening = entry.reference.text[:300] if entry.reference else ""
            if year in opening and _names(opening[:40], first):
                return entry
        found = _by_author(key, [year[:4]], self._sources)
        suffixed = [source for source in found if source.id.endswith(year)]
        if not found:
            # Files named doe2020.pdf often carry no metadata.
            source_id = self._ids.get(_letters(surname(first)) + year)
            return Resolution(source_id, None if source_id else "outside")
        return Resolution((suffixed or found)[0].id)
