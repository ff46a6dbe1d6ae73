"""Check the quotes that an answer offers for one claim against the passages that decide it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from pydantic import Field

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan, Citation, Relation
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.locating import find, find_all
from pytest_acadeval.scoring.offers import Offer, Place, Quote, locate
from pytest_acadeval.scoring.quote_forms import shown_spans
from pytest_acadeval.scoring.quotes import Passage, covers, inadmissible

Evidence = list[Annotated[list[Passage], Field(min_length=1)]]
"""Groups of alternatives: one passage of every group must be quoted."""

_DIGITS = re.compile(r"(?<![A-Za-z\d])(?<![A-Z]-)\d+")


def quoting_rules(max_quote_chars: int, subject: str) -> str:
    """What `ground` enforces, in words for the solver."""
    return (
        "- Copy each quote word for word from the source that you name for it, in the source's "
        "language. Quote whole sentences or whole table rows, one passage to an entry.\n"
        f"- Quote at most {max_quote_chars} characters in all for one {subject}. Words skipped "
        "with an ellipsis count, so give passages that lie apart as separate entries.\n"
        "- These are never evidence, so do not quote them: a summary, a simulated persona, an "
        "exemplar of style or structure, a retracted source, and a source that a later revision "
        "supersedes."
    )


def keyed_places(sources: Sequence[Source], passages: Sequence[Passage]) -> list[Place]:
    by_id = {source.id: source for source in sources}
    return [
        Place(by_id[passage.source], span)
        for passage in passages
        for span in find_all(by_id[passage.source].text, passage.quote)
    ]


def key_problems(sources: Sequence[Source], passages: Sequence[Passage]) -> Iterator[str]:
    """Name each keyed passage that no answer could quote."""
    by_id = {source.id: source for source in sources if source.listed}
    for passage in passages:
        source = by_id.get(passage.source)
        if source is None:
            yield f"the key names {passage.source!r}, which is no listed source"
        elif not find(source.text, passage.quote):
            yield f"{source.id} does not hold the keyed passage {passage.quote!r}"
        elif inadmissible(source) or source.retracted:
            yield f"the key quotes {source.id}, which cannot be evidence"


@dataclass(frozen=True)
class Grounding:
    """The quotes for one claim, located and set beside the keyed groups."""

    claim: str
    where: ArtifactSpan
    offers: list[Offer]
    groups: list[list[Place]]
    max_quote_chars: int

    @cached_property
    def places(self) -> list[Place]:
        return [offer.place for offer in self.offers if offer.place]

    @property
    def quoted(self) -> str | None:
        """What the agent quoted, to show in a finding."""
        quotes = [f"{offer.quote.source}: {offer.quote.quote[:300]}" for offer in self.offers[:3]]
        return " | ".join(quotes) or None

    @cached_property
    def length(self) -> int:
        """Characters quoted, without white space, and counting each once."""
        total = 0
        reached: dict[str, int] = {}
        for source, (start, end) in sorted(self.places, key=lambda place: place.span):
            counted = reached.get(source.id, 0)
            total += sum(map(len, source.text[max(start, counted) : end].split()))
            reached[source.id] = max(end, counted)
        return total

    @cached_property
    def _shown(self) -> list[Place]:
        return [
            Place(place.source, span)
            for quote, _, _, place, _ in self.offers
            if place
            for span in shown_spans(place.source.text, quote.quote, place.span)
        ]

    def reaches(self, keyed: Place) -> bool:
        """Whether the quotes cover the passage and spell out some of it: one of its figures, if it
        has any. Neither a row's label nor the words around an ellipsis are enough."""
        text = keyed.source.text
        spans = [place.span for place in self.places if place.source.id == keyed.source.id]
        figures = [Place(keyed.source, n.span()) for n in _DIGITS.finditer(text, *keyed.span)]
        return covers(text, spans, keyed.span) and any(
            shown.overlap(part) for part in figures or [keyed] for shown in self._shown
        )

    @cached_property
    def _covered(self) -> list[list[Place]]:
        return [list(filter(self.reaches, group)) for group in self.groups]

    @property
    def uncovered(self) -> list[list[Place]]:
        return [group for group, hit in zip(self.groups, self._covered, strict=True) if not hit]

    @property
    def deciding(self) -> Place | None:
        """The first keyed passage, to show beside a finding."""
        return next((place for group in self.groups for place in group), None)

    @property
    def holds(self) -> bool:
        """Whether the quotes are enough, and few enough, to earn credit."""
        return bool(self.places) and not self.uncovered and self.length <= self.max_quote_chars

    def finding(self, code: str, message: str, expected: str | None, at: Place | None) -> Finding:
        return Finding(
            code=code,
            message=message,
            claim=self.claim,
            found=self.quoted,
            expected=expected,
            artifact_span=self.where,
            source_span=at.locator() if at else None,
        )

    def quote_findings(self) -> list[Finding]:
        """What is wrong with the quotes, whatever they are offered for."""
        findings = [offer.finding for offer in self.offers if offer.finding]
        if self.length > self.max_quote_chars:
            message = f"{self.length} characters are quoted"
            limit = f"at most {self.max_quote_chars} characters"
            findings.append(self.finding("overlong_quote", message, limit, None))
        return findings

    def shortfall(self) -> list[Finding]:
        """Why the quotes do not decide the claim, unless a faulty quote already explains it."""
        uncovered = self.uncovered
        if (self.places and not uncovered) or any(offer.finding for offer in self.offers):
            return []
        if not self.places:
            code, message = "unsupported_claim", "no passage is quoted"
        elif len(uncovered) < len(self.groups):
            code, message = "unsupported_claim", "the quotes cover only part of what is needed"
        else:
            code, message = "irrelevant_quote", "the quotes are real, but do not decide the matter"
        keyed = uncovered[0][0] if uncovered else None
        expected = f"a quote that holds {keyed.text!r}" if keyed else "a quote from a source"
        return [self.finding(code, message, expected, keyed)]

    def _decides(self, place: Place) -> bool:
        return any(place.overlap(keyed) for group in self._covered for keyed in group)

    def citations(self, relation: Relation) -> list[Citation]:
        """For the ledger. Only a quote that covers a keyed passage is given the `relation`."""
        return [
            Citation(
                marker=quote.source,
                source_id=source.id if source else None,
                role=source.role if source else "claim_evidence",
                span=where,
                quote=quote.quote,
                locator=place.locator(relation if self._decides(place) else "uncertain")
                if place
                else None,
            )
            for quote, where, source, place, _ in self.offers
        ]

    def metrics(self, credited: bool) -> dict[str, Ratio]:
        """Context quoted beside a deciding passage is neither a hit nor a miss, and nor is a
        quote for which the key has no passage."""
        faulty = [offer for offer in self.offers if offer.finding]
        deciding = sum(self._decides(place) for place in self.places) if credited else 0
        idle = len(self.places) if self.groups and not credited else 0
        cited = [offer.source for offer in self.offers if offer.source and offer.finding]
        cited += [place.source for place in self.places]
        return {
            "locator_validity": Ratio(hits=len(self.places), total=len(self.places) + len(faulty)),
            "citation_precision": Ratio(hits=deciding, total=deciding + idle + len(faulty)),
            "source_quality": Ratio.of(*(not (inadmissible(s) or s.retracted) for s in cited)),
        }


def ground(
    sources: Sequence[Source],
    quotes: Sequence[Quote],
    evidence: Evidence,
    *,
    claim: str,
    pointer: str,
    max_quote_chars: int,
    asserted: bool,
) -> Grounding:
    """Locate `quotes`, as `locate` does, and set them beside the keyed `evidence`."""
    groups = [keyed_places(sources, group) for group in evidence]
    keyed = [place for group in groups for place in group]
    offers = locate(sources, quotes, keyed, claim=claim, pointer=pointer, asserted=asserted)
    return Grounding(claim, ArtifactSpan(pointer=pointer), offers, groups, max_quote_chars)
