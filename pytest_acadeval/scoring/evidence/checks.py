"""The outcome of checking one part of a sentence, and the state that all such checks share."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import Locator
from pytest_acadeval.documents.cues import cue
from pytest_acadeval.documents.prose import Prose, Sentence
from pytest_acadeval.scoring.evidence.attribution import Attributed, attribute
from pytest_acadeval.scoring.evidence.passages import SourceIndex

_PRONOUN = cue("its? this that su ese este", "該 其 此")


class Check(NamedTuple):
    sentence: int
    support: Literal["supported", "contradicted", "unsupported", "unchecked"]
    reason: str
    locator: Locator | None = None
    finding: Finding | None = None


@dataclass(frozen=True)
class Reading:
    """An answer beside its sources. With `closed`, the author had nothing but these sources and
    the `question`, so a figure that is in none of them was made up."""

    prose: Prose
    closed: bool = False
    question: str = ""

    @cached_property
    def parts(self) -> list[Attributed]:
        return attribute(self.prose)

    @cached_property
    def claims(self) -> list[Attributed]:
        return [part for part in self.parts if part.sentence.is_claim]

    @cached_property
    def indexes(self) -> dict[str, SourceIndex]:
        """Of the sources that have text."""
        sources = self.prose.sources.values()
        return {source.id: SourceIndex(source) for source in sources if source.text.strip()}

    def read_in_full(self, sentence: Sentence, ids: frozenset[str]) -> bool:
        """Whether what is absent from these sources is truly absent from all that is cited."""
        whole = (i in self.indexes and self.prose.sources[i].fulltext == "full" for i in ids)
        return all(cite.source_id for cite in sentence.cites) and (self.closed or all(whole))

    def said_of(self, source_id: str) -> list[str]:
        """Each sentence and reference entry that is about this source."""
        return self._said.get(source_id, [])

    @cached_property
    def _said(self) -> dict[str, list[str]]:
        said: dict[str, list[str]] = {}
        for part in self.parts:
            # "[2] claimed more. It was retracted, unlike [1]." is about both.
            earlier = [
                other for other in part.beside[:1] if other.sentence.index < part.sentence.index
            ]
            pointed = earlier if _PRONOUN.search(part.sentence.plain) else []
            for source_id in part.subject.union(*(other.cited for other in pointed)):
                said.setdefault(source_id, []).append(part.framed)
        for entry in self.prose.references:
            if entry.source_id and entry.reference:
                said.setdefault(entry.source_id, []).append(entry.reference.text)
        return said

    def fault(
        self,
        sentence: Sentence,
        code: str,
        message: str,
        *,
        span: tuple[int, int] | None = None,
        evidence: Locator | None = None,
        expected: str | None = None,
    ) -> Check:
        """A failed check of `span`, which is at offsets into the sentence."""
        start, end = span or (0, len(sentence.text))
        finding = Finding(
            code=code,
            message=message,
            claim=sentence.text[:600],
            found=sentence.text[start:end][:600],
            expected=expected,
            artifact_span=self.prose.place(sentence.start + start, sentence.start + end),
            source_span=evidence,
        )
        contradicts = code in ("contradicted_claim", "number_mismatch")
        return Check(
            sentence.index,
            "contradicted" if contradicts else "unsupported",
            message,
            evidence,
            finding,
        )
