"""Resolve an imported answer's citations, to its own sources or to the user's files."""

import re

from pytest_acadeval.auditing.library import Library
from pytest_acadeval.auditing.matching import Matched, match_library
from pytest_acadeval.documents.prose import Cite, Prose, read_prose
from pytest_acadeval.documents.references import find_references
from pytest_acadeval.documents.resolving import Resolution
from pytest_acadeval.importers.base import NOWHERE, Imported

_BY_FILE_ORDER = "There is no reference list, so [1] was read as the first source, {}, and so on."


def read_citations(imported: Imported, library: Library, file: str) -> tuple[Prose, Matched]:
    if imported.markers is None and not imported.sources:
        return _read_draft(imported.text, library, file)
    matched = match_library(imported.sources, library)
    prose = read_prose(imported.text, matched.sources, markers=imported.markers, file=file)
    for sentence in prose.sentences if imported.markers is not None else ():
        sentence.cites[:] = [_settled(cite) for cite in sentence.cites if _is_in_format(cite)]
    return prose, matched


def _is_in_format(cite: Cite) -> bool:
    """Where a format fixes its markers, "Doe et al. (2020) showed" is only prose."""
    return cite.resolution.problem != "outside" or cite.resolution.reference is not None


def _settled(cite: Cite) -> Cite:
    return (
        cite._replace(resolution=Resolution(None, "dangling"))
        if cite.source_id == NOWHERE
        else cite
    )


def _markers_by_file(text: str, library: Library) -> dict[str, str] | None:
    """Numbers that the files' own names settle: 3.pdf is [3], and so is an entry that names it."""
    numbered = {ref.key: ref.text for ref in find_references(text) if (ref.key or "").isdigit()}
    if not numbered:
        ids = [source.id for source in library.sources]
        return (
            {name.lstrip("0") or "0": name for name in ids}
            if ids and all(map(str.isdigit, ids))
            else None
        )
    files = {path.rpartition("/")[2]: name for name, path in library.files.items()}
    words = (
        (key, word) for key, entry in numbered.items() for word in re.findall(r"[\w.-]*\w", entry)
    )
    return {key: files[word] for key, word in words if key and word in files} or None


def _read_draft(text: str, library: Library, file: str) -> tuple[Prose, Matched]:
    markers = _markers_by_file(text, library)
    prose = read_prose(
        text, library.sources, markers=markers, bibliography=library.bibliography, file=file
    )
    cites = [cite for sentence in prose.sentences for cite in sentence.cites]
    notes = [] if library.sources else ["Support: give the cited papers with --sources."]
    if not markers and any(
        c.key.isdigit() and c.source_id and not c.resolution.reference for c in cites
    ):
        notes.append(_BY_FILE_ORDER.format(library.sources[0].id))
    copies = {source.id: source.id for source in library.sources if source.text}
    return prose, Matched(library.sources, copies, [], notes)
