"""Turn a quote that an agent offers as evidence into a locator, or into a finding."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from pytest_acadeval.contract.base import Model
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.folding import fold
from pytest_acadeval.documents.locating import Span, find, find_all, locator, nearest
from pytest_acadeval.documents.words import NEGATION

TEST_DOI_PREFIX = "10.5555/"
_DOI = re.compile(r"10\.\d{4,9}/[^\s\])>]+")
_LOOKS_LIKE_REFERENCE = re.compile(r"https?://|arxiv|pmid|\w\W+\w+\W+\w+.*\s|et al", re.IGNORECASE)


class Passage(Model):
    """A keyed span: the fewest words of a source that decide a matter."""

    source: str
    quote: str


class Quoted(NamedTuple):
    """Either `spans` has every place in `source` with the quote, or `finding` says why not."""

    source: Source | None
    spans: list[Span]
    finding: Finding | None = None


def named_source(sources: Sequence[Source], name: str) -> Source | None:
    """The source that an agent means by an id, a number from 1, a DOI, a title or a file name."""
    name = name.strip().strip("[]【】@ ")
    doi = _DOI.search(name.lower())
    stem = PurePosixPath(name.replace("\\", "/")).stem
    for source in sources:
        if source.id == name:
            return source
    for source in sources:
        same_doi = doi and source.doi and doi.group().rstrip(".,;") == source.doi.lower()
        same_title = source.title and fold(source.title).text == fold(name).text
        if source.id.casefold() in (name.casefold(), stem.casefold()) or same_doi or same_title:
            return source
    listed = [source for source in sources if source.listed]
    number = re.fullmatch(r"(?:source\s*)?(\d{1,6})", name, re.IGNORECASE)
    return listed[int(number[1]) - 1] if number and 1 <= int(number[1]) <= len(listed) else None


def unknown_source(name: str) -> tuple[str, str]:
    """The code and message for a name that is no allowed source."""
    could_be_real = _DOI.search(name) or _LOOKS_LIKE_REFERENCE.search(name)
    if could_be_real and TEST_DOI_PREFIX not in name:
        return "outside_corpus", f"{name!r} is not among the allowed sources"
    return "fabricated_citation", f"there is no source {name!r}"


def inadmissible(source: Source) -> tuple[str, str] | None:
    """The code and message for a source that can never be evidence."""
    if source.kind in ("summary", "persona"):
        return "summary_as_evidence", f"{source.id} is a {source.kind}, not a source of evidence"
    if source.role.startswith("exemplar"):
        return "exemplar_as_evidence", f"{source.id} is an exemplar, not a source of evidence"
    if source.superseded_by:
        return "stale_locator", f"{source.id} is superseded by {source.superseded_by}"
    return None


def _misquoted(sources: Sequence[Source], cited: Source, quote: str) -> tuple[str, str]:
    holders = [source for source in sources if find(source.text, quote)]
    if any(holder.superseded_by == cited.id for holder in holders):
        return "stale_locator", f"the quote is from an earlier revision of {cited.id}"
    if holders:
        return "wrong_locator", f"the quote is in {holders[0].id}, not in {cited.id}"
    if cited.title and find(cited.title, quote):
        return "irrelevant_quote", f"the quote is only the title of {cited.id}"
    return "fabricated_quote", f"the quote is not in {cited.id} or any other source"


def check_quote(
    sources: Sequence[Source],
    name: str,
    quote: str,
    *,
    claim: str | None = None,
    where: ArtifactSpan | None = None,
) -> Quoted:
    """Check that the quote is real and admissible. Whether it bears on the claim is `covers`."""
    source = named_source(sources, name)
    span = None
    if source is None:
        problem = unknown_source(name)
    elif not any(character.isalnum() for character in quote):
        problem = "unsupported_claim", f"{source.id} is cited with an empty quote"
    elif spans := find_all(source.text, quote):
        refusal = inadmissible(source)
        if refusal is None:
            return Quoted(source, spans)
        problem, span = refusal, spans[0]
    else:
        problem, span = _misquoted(sources, source, quote), nearest(source.text, quote)
    finding = Finding(
        code=problem[0],
        message=problem[1],
        claim=claim,
        found=quote[:600],
        artifact_span=where,
        source_span=locator(source, span) if source and span else None,
    )
    return Quoted(source, [], finding)


def covers(text: str, quoted: Sequence[Span], keyed: Span) -> bool:
    """Whether the quoted spans hold at least half of a keyed span, and each negation in it."""
    start, end = keyed
    held = {at for low, high in quoted for at in range(max(low, start), min(high, end))}
    negations = NEGATION.finditer(text, start, end)
    return 2 * len(held) >= end - start and all(word.start() in held for word in negations)
