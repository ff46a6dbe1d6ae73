"""Set the sources that an output lists beside the user's copies of them."""

from collections.abc import Iterator
from typing import NamedTuple

from pytest_acadeval.auditing.files import listed
from pytest_acadeval.auditing.library import Library
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.folding import fold
from pytest_acadeval.documents.locating import find, locator, nearest
from pytest_acadeval.documents.references import Reference
from pytest_acadeval.documents.resolving import match_source
from pytest_acadeval.documents.sentences import sentences_in

_OPENING_CHARS = 600
_SHORTEST_TITLE = 25
_SHORTEST_EXCERPT = 40


class Matched(NamedTuple):
    sources: list[Source]
    copies: dict[str, str]
    """For each source whose text is now the user's copy, that copy's id in the library."""
    findings: list[Finding]
    notes: list[str]


def _same(one: str | None, other: str | None) -> bool:
    return bool(one and other and fold(one).text == fold(other).text)


def _copy_of(source: Source, library: Library) -> Source | None:
    """By DOI, title or file name; failing that, by a title that the file prints at its top."""
    copies = [copy for copy in library.sources if copy.text.strip()]
    names = (source.id, source.id.removeprefix("corpus-"))
    for copy in copies:
        if _same(copy.doi, source.doi) or _same(copy.title, source.title):
            return copy
    for copy in copies:
        if any(_same(copy.id, name) for name in (*names, source.title)):
            return copy
    title = source.title or source.text[:_OPENING_CHARS].partition("\n")[0]
    if len(title) < _SHORTEST_TITLE:
        return None
    found = match_source(
        Reference(None, title), [c for c in copies if len(c.title or "") >= _SHORTEST_TITLE]
    )
    printed = (copy for copy in copies if find(copy.text[:_OPENING_CHARS], title))
    return next((copy for copy in copies if copy is found), None) or next(printed, None)


def _invented_excerpts(source: Source, copy: Source) -> Iterator[Finding]:
    """Two extractions of one PDF differ here and there, so most of an excerpt must be missing."""
    for excerpt in source.text.split("\n\n"):
        if len(excerpt) < _SHORTEST_EXCERPT or excerpt == source.title or copy.fulltext != "full":
            continue
        sentences = sentences_in(excerpt)
        missing = [sentence for sentence in sentences if not find(copy.text, sentence)]
        if 2 * sum(map(len, missing)) > len(excerpt):
            near = nearest(copy.text, missing[0])
            yield Finding(
                code="fabricated_quote",
                message=f"a passage that the output gives for {source.id} is not in that paper",
                found=missing[0][:600],
                expected="words from the paper; check that your copy is the version that was cited",
                source_span=locator(copy, near) if near else None,
            )


def match_library(own: list[Source], library: Library) -> Matched:
    """Replace an output's excerpts with whole papers, and check the excerpts against them."""
    matched = Matched([], {}, [], [])
    for source in own:
        copy = _copy_of(source, library)
        if copy is None:
            matched.sources.append(
                source if source.text else source.model_copy(update={"fulltext": "none"})
            )
            continue
        content = {
            key: getattr(copy, key) for key in ("text", "layout", "suffix", "data", "fulltext")
        }
        whole = source.model_copy(
            update={
                **content,
                "study": copy.doi or copy.id,
                "retracted": source.retracted or copy.retracted,
            }
        )
        matched.sources.append(whole)
        matched.copies[source.id] = copy.id
        matched.findings.extend(_invented_excerpts(source, whole))
    others = [source for source in own if source.id not in matched.copies]
    if others and library.sources:
        matched.notes.append(
            f"No source file matches {listed([source.id for source in others])} by DOI or title; "
            "name a file after its source's id to match it."
        )
    elif others and not any(source.text for source in others):
        matched.notes.append("The output holds no source text: give the papers with --sources.")
    if excerpted := sum(bool(source.text) for source in others):
        matched.notes.append(
            f"Whether the passages of {excerpted} sources are genuine: they come from the output "
            "itself. Give the papers with --sources to compare them."
        )
    return matched
