"""Pin a review issue to sentences of a manuscript, for the `review` family and imported reviews."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.locating import Span, find_all
from pytest_acadeval.documents.sentences import split_sentences
from pytest_acadeval.scoring.quotes import check_quote

MAX_SENTENCES = 2
# A figure often stands in both the abstract and the results.
_MAX_PLACES = 2


class Pin(NamedTuple):
    """Either the sentences that an issue points at, or the finding that says why there are none."""

    sentences: frozenset[Span] = frozenset()
    finding: Finding | None = None


@lru_cache(maxsize=16)
def _sentences(text: str) -> list[Span]:
    return split_sentences(text)


def sentences_at(text: str, spans: Sequence[Span]) -> frozenset[Span]:
    """The sentences that these spans touch."""
    return frozenset(
        (start, end)
        for start, end in _sentences(text)
        if any(low < end and start < high for low, high in spans)
    )


def unpinned(issue: str, why: str, where: ArtifactSpan) -> Finding:
    return Finding(
        code="unpinned_issue",
        message=f"the issue {why}",
        claim=issue[:600],
        expected="a quote of the passage concerned",
        artifact_span=where,
    )


def pin(
    sources: Sequence[Source], manuscript: Source, issue: str, quote: str, where: ArtifactSpan
) -> Pin:
    if not any(character.isalnum() for character in quote):
        return Pin(finding=unpinned(issue, "quotes nothing from the manuscript", where))
    text = manuscript.text
    # Both sides of a conflict may be quoted with an ellipsis, in either order.
    pieces = [piece for piece in quote.replace("…", "...").split("...") if piece.strip(" []().")]
    places = [find_all(text, piece) for piece in pieces]
    if not all(places):
        missing = pieces[[bool(found) for found in places].index(False)]
        quoted = check_quote(sources, manuscript.id, missing, claim=issue[:600], where=where)
        return Pin(finding=quoted.finding)
    places = [found for found in places if len(found) <= _MAX_PLACES]
    if not places:
        return Pin(finding=unpinned(issue, f"quotes {quote!r}, which is in many places", where))
    touched = sentences_at(text, [found[0] for found in places])
    if len(touched) > MAX_SENTENCES:
        finding = Finding(
            code="overlong_quote",
            message=f"the issue quotes {len(touched)} sentences",
            claim=issue[:600],
            expected=f"at most {MAX_SENTENCES} sentences",
            artifact_span=where,
        )
        return Pin(finding=finding)
    return Pin(sentences_at(text, [span for found in places for span in found]))
