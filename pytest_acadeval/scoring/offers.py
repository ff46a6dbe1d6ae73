"""Locate each quote that an answer offers for one claim, or say why it cannot be evidence."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import Field

from pytest_acadeval.contract.base import Answer
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan, Locator, Relation
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.locating import Span, find, locator
from pytest_acadeval.scoring.quote_forms import meant_source, plain_quotes
from pytest_acadeval.scoring.quotes import check_quote

_NO_QUOTE = re.compile(r"\W*(?:(?:n/?a|none|null|not applicable|no evidence)\W*)?", re.IGNORECASE)


class Quote(Answer):
    """One unbroken passage of one source."""

    source: str = Field(description="The id of the source that holds the passage.")
    quote: str = Field("", description="The passage, copied word for word and not translated.")


class Place(NamedTuple):
    source: Source
    span: Span

    @property
    def text(self) -> str:
        return " ".join(self.source.text[self.span[0] : self.span[1]].split())

    def locator(self, relation: Relation = "uncertain") -> Locator:
        return locator(self.source, self.span, relation)

    def overlap(self, other: "Place") -> int:
        if self.source.id != other.source.id:
            return 0
        return max(0, min(self.span[1], other.span[1]) - max(self.span[0], other.span[0]))


class Offer(NamedTuple):
    """One quote of the answer. `place` is set if it can be evidence, `finding` if it is a fault."""

    quote: Quote
    where: ArtifactSpan
    source: Source | None
    place: Place | None
    finding: Finding | None


def _plain(sources: Sequence[Source], quote: Quote) -> list[Quote]:
    source = meant_source(sources, quote.source)
    if source is None:
        return [quote]
    return [quote.model_copy(update={"quote": text}) for text in plain_quotes(source, quote.quote)]


def _offer(
    sources: Sequence[Source], quote: Quote, where: ArtifactSpan, claim: str, keyed: list[Place]
) -> Offer:
    name = meant.id if (meant := meant_source(sources, quote.source)) else quote.source
    source, spans, finding = check_quote(sources, name, quote.quote, claim=claim, where=where)
    if source is None or finding:
        return Offer(quote, where, source, None, finding)
    # A quote that occurs twice stands for one place, or common words would cover any passage.
    places = [Place(source, span) for span in spans]
    place = max(places, key=lambda place: max(map(place.overlap, keyed), default=0))
    if not source.retracted:
        return Offer(quote, where, source, place, None)
    finding = Finding(
        code="retracted_source",
        message=f"{source.id} is retracted",
        claim=claim,
        found=quote.quote[:600],
        artifact_span=where,
        source_span=place.locator(),
    )
    return Offer(quote, where, source, None, finding)


def _only_explains(offer: Offer) -> bool:
    """Whether a faulty quote is harmless where nothing is asserted: blank, "N/A", or truly in a
    source that cannot be evidence."""
    if _NO_QUOTE.fullmatch(offer.quote.quote):
        return True
    return bool(offer.source and find(offer.source.text, offer.quote.quote))


def locate(
    sources: Sequence[Source],
    quotes: Sequence[Quote],
    keyed: list[Place],
    *,
    claim: str,
    pointer: str,
    asserted: bool,
) -> list[Offer]:
    """Locate `quotes`, which stand under `pointer` + "/evidence" in the answer.

    `asserted` is false where the answer says that there is no evidence, and quotes only to explain.
    """
    offers = [
        _offer(sources, plain, ArtifactSpan(pointer=f"{pointer}/evidence/{index}"), claim, keyed)
        for index, quote in enumerate(quotes)
        for plain in _plain(sources, quote)
    ]
    if asserted:
        return offers
    return [offer._replace(finding=None) if _only_explains(offer) else offer for offer in offers]
