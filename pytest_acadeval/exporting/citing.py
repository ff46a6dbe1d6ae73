"""The citations in a file's text, resolved through its own reference list, whatever the style."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pytest_acadeval.documents.markers import Marker, Target, blanked, find_markers
from pytest_acadeval.exporting.bibliography import Entry, squeezed
from pytest_acadeval.exporting.wording import UNRESOLVED, Cite, Unit, read_units

_NUMBERED = re.compile(r"\[\d{1,3}(?:\s*[,–-]\s*\d{1,3}){0,40}\]")
_ROUND = re.compile(r"[(（]([^()（）]{4,400})[)）]")
_NAME_AND_YEAR = re.compile(
    r"\s*(\D{2,120}?)[,，]?\s+(\d{4}[a-z]?|n\.\s?d\.)(?:[,:] ?(?:pp?\.\s?)?\d[\d–-]*)?\s*"
)
_NOT_A_NAME = re.compile(r",|\bet\.?\s+al\b\.?|\b(?:and|y|e|und|et)\b|[&、和與及]|等人?")
# How pandoc and LaTeX print a key that they do not know, and a key that nothing rendered.
_BROKEN = re.compile(
    r"[(\[][^()\[\]]{0,200}?(?:(?<![\w-])(?!fig-|tbl-)[A-Za-z][\w:-]*\d[a-z]?\?(?=[;,)\]])"
    r"|(?<![\w?])@(?!fig-|tbl-)\w+\d)[^()\[\]]{0,200}[)\]]|\[\?\]"
)
_WORD = re.compile(r"[^\W\d_]+")
_JOINER = re.compile(r"[A-Z]|and|et|al|y|e|und")
_NAMES = re.compile(r'[\W\d]*(.*?)(?:[\d“"]|(?<=\w\w)\. |$)')
_INITIALS_CHARS = 6


class Citation(NamedTuple):
    start: int
    end: int
    cites: tuple[Cite, ...]
    numeric: bool = False


def _by_author(key: str, entries: Sequence[Entry]) -> Cite:
    who, _, year = key.rpartition(" ")
    names = [name.split() for name in _NOT_A_NAME.split(who) if squeezed(name)]
    if not names:
        return frozenset()
    # Styles move particles such as "van der" about, so a name is known by its last word.
    first, *others = [squeezed(words[-1]) for words in names]
    dated = [(squeezed(e.text), e.identity) for e in entries if year in e.text.split("10.")[0]]
    named = [(text, work) for text, work in dated if all(name in text for name in others)]
    # Words such as "see also" may lead in.
    openings = tuple(
        filter(None, (squeezed("".join(names[0][at:])) for at in range(len(names[0]))))
    )
    leading = [work for text, work in named if text.startswith(openings)]
    return frozenset(
        leading or (w for text, w in named if 0 <= text.find(first) <= _INITIALS_CHARS)
    )


def _cite(target: Target, entries: Sequence[Entry]) -> Cite:
    if target.kind == "author":
        return _by_author(target.key, entries)
    return frozenset(entry.identity for entry in entries if entry.key == target.key)


def _overlooked(text: str) -> Iterator[Marker]:
    """What is ambiguous in an answer, but not beside a reference list: "the range [1, 2]", or
    a body's name and a year."""
    for match in _NUMBERED.finditer(text):
        for marker in find_markers(match[0]):
            yield Marker(*match.span(), marker.targets)
    for match in _ROUND.finditer(text):
        parts = [_NAME_AND_YEAR.fullmatch(part) for part in match[1].split(";")]
        if all(parts):
            keys = [f"{part[1]} {part[2].replace(' ', '')}" for part in parts if part]
            yield Marker(*match.span(), [Target("author", key, False) for key in keys])


def _citation(text: str, marker: Marker, entries: Sequence[Entry], raised: bool) -> Citation | None:
    kinds, written = {target.kind for target in marker.targets}, text[marker.start : marker.end]
    if kinds == {"footnote"} or (kinds == {"number"} and written[0].isdigit() and not raised):
        return Citation(marker.start, marker.end, ())
    if not kinds <= {"number", "author"}:
        return None
    found = [_cite(target, entries) for target in marker.targets]
    if not any(found) and not all(target.sure for target in marker.targets):
        return None
    cites = [c or frozenset({f"[{t.key}]"}) for c, t in zip(found, marker.targets, strict=True)]
    # In "Doe (2020) found", the name is a word of the sentence.
    skipped = max(written.rfind("("), written.rfind("（")) if marker.narrative else 0
    return Citation(marker.start + skipped, marker.end, tuple(cites), kinds == {"number"})


def cites_by_superscript(text: str, entries: Sequence[Entry]) -> bool:
    """If not, a raised number marks a footnote or an affiliation."""
    return any(entry.key for entry in entries) and not _NUMBERED.search(text)


def find_citations(text: str, entries: Sequence[Entry], raised: bool) -> list[Citation]:
    """In order. A footnote's mark is a citation of nothing."""
    found = [Citation(*m.span(), (frozenset({UNRESOLVED}),)) for m in _BROKEN.finditer(text)]
    for finder in (_overlooked, find_markers):
        rest = blanked(text.replace("\n", " "), [citation[:2] for citation in found])
        found += filter(None, (_citation(rest, marker, entries, raised) for marker in finder(rest)))
    return sorted(found, key=lambda citation: citation[:2])


def with_names(text: str, citation: Citation, entries: Sequence[Entry]) -> Citation:
    """Take in the authors before it, whom one style prints as "E. Lind [2]" and another as
    "Lind (2019)"."""
    cited = {work for cite in citation.cites for work in cite}
    heads = " ".join(_NAMES.findall(e.text)[0] for e in entries if e.identity in cited)
    names, start = set(_WORD.findall(heads)), citation.start
    edge = start
    for word in reversed(list(_WORD.finditer(text, max(0, start - 200), start))):
        between = text[word.end() : edge]
        named = word[0] in names and len(word[0]) > 1
        ends_sentence = "." in between and len(word[0]) > 1 and word[0] != "al"
        if ends_sentence or between.strip(" \n.,&-") or not (named or _JOINER.fullmatch(word[0])):
            break
        edge = word.start()
        # A capital on its own is an initial only before a name, not in "vitamin D [3]".
        if word[0][0].isupper() and (named or start < citation.start):
            start = edge
    return citation._replace(start=start)


def cited_units(text: str, citations: Sequence[Citation]) -> list[Unit]:
    """The units of the text around the citations, each of which goes to the unit before it."""
    units = read_units(blanked(text, [citation[:2] for citation in citations]))
    for citation in citations:
        at = bisect_right(units, citation.start, key=lambda unit: unit.start) - 1
        if at >= 0:
            units[at] = units[at]._replace(cites=units[at].cites + citation.cites)
    return units
