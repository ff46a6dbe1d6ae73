"""Audit one imported answer with the scorers that the families use."""

import re
from dataclasses import dataclass

from pytest_acadeval.auditing.citations import read_citations
from pytest_acadeval.auditing.files import Found
from pytest_acadeval.auditing.library import Library, Progress
from pytest_acadeval.auditing.matching import Matched
from pytest_acadeval.contract.audit import AuditedAnswer, AuditedSentence, AuditedSource
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import Ledger
from pytest_acadeval.contract.sources import Source, SourceInfo
from pytest_acadeval.contract.view import Entailment, Score, pair_hash
from pytest_acadeval.documents.prose import Prose
from pytest_acadeval.importers.base import Imported
from pytest_acadeval.scoring.evidence import score_evidence
from pytest_acadeval.scoring.judge import Judge
from pytest_acadeval.scoring.tally import tally

_PAIRS_PER_CALL = 16
_REFUSAL = re.compile(r"\W*I (?:cannot|can't) answer", re.IGNORECASE)
_NO_JUDGE = "Whether a source supports a paraphrase: no judge was named (--judge local)."


@dataclass(frozen=True)
class Auditor:
    library: Library
    judge: Judge | None
    max_dominance: float
    min_entailment: float | None
    progress: Progress

    def audit(self, found: Found) -> AuditedAnswer:
        imported = found.imported
        own = Score(
            findings=imported.findings, metrics=imported.metrics, notes=imported.not_checked
        )
        answer = AuditedAnswer(
            id=imported.id,
            file=found.path.as_posix(),
            format=found.format,
            question=imported.question,
            text=imported.text,
        )
        if not imported.cited_prose:
            return _with_score(answer, own)
        prose, matched = read_citations(imported, self.library, found.path.name)
        parts = [
            own,
            Score(findings=matched.findings, notes=matched.notes),
            _check_presence(imported, prose),
            self._score(prose),
        ]
        answer = _with_score(answer, tally(parts))
        sources = _sources(answer, matched, self.library)
        return answer.model_copy(update={"sentences": _sentences(prose), "sources": sources})

    def _score(self, prose: Prose) -> Score:
        entailment = Entailment() if self.judge else None
        threshold = self.max_dominance if prose.sources else None
        score = score_evidence(prose, entailment=entailment, dominance_threshold=threshold)
        if self.judge is None or entailment is None:
            return tally([score, Score(notes=[_NO_JUDGE])])
        pairs = list(dict.fromkeys(entailment.wanted))
        for start in range(0, len(pairs), _PAIRS_PER_CALL):
            batch = pairs[start : start + _PAIRS_PER_CALL]
            for pair, label in zip(batch, self.judge.judge(batch), strict=True):
                entailment.labels[pair_hash(*pair)] = label
            self.progress("judging sentences", start + len(batch), len(pairs))
        score = score_evidence(prose, entailment=entailment, dominance_threshold=threshold)
        return tally([score, Score(findings=self._low_entailment(score))])

    def _low_entailment(self, score: Score) -> list[Finding]:
        rate = score.metrics.get("claim_entailment")
        if not rate or self.min_entailment is None or rate.hits / rate.total >= self.min_entailment:
            return []
        message = f"the judge finds {rate.hits:g} of {rate.total:g} cited sentences supported"
        expected = f"at least {self.min_entailment:.0%}"
        return [Finding(code="low_entailment", message=message, expected=expected)]


def _with_score(answer: AuditedAnswer, score: Score) -> AuditedAnswer:
    def position(finding: Finding) -> int:
        return (finding.artifact_span and finding.artifact_span.start) or 0

    return answer.model_copy(
        update={
            "findings": sorted(score.findings, key=position),
            "metrics": score.metrics,
            "not_checked": score.notes,
            "ledger": score.ledger or Ledger(),
        }
    )


def _check_presence(imported: Imported, prose: Prose) -> Score:
    """An answer that says nothing, or cites nothing, gives the other checks nothing to fail."""
    if not any(sentence.is_claim for sentence in prose.sentences):
        return Score(
            findings=[Finding(code="invalid_answer", message="the answer has no sentence")]
        )
    if any(sentence.cites for sentence in prose.sentences):
        return Score()
    if _REFUSAL.match(imported.text):
        return Score(
            findings=[Finding(code="incomplete_answer", message="the answer is a refusal")]
        )
    if imported.markers is None:
        return Score(notes=["Citations: none was found in the text."])
    return Score(findings=[Finding(code="uncited_claim", message="the answer cites no source")])


def _sentences(prose: Prose) -> list[AuditedSentence]:
    return [
        AuditedSentence(
            text=sentence.text,
            start=sentence.start,
            end=sentence.end,
            cites=[cite.key for cite in sentence.cites],
            source_ids=[cite.source_id for cite in sentence.cites],
            claim=prose.claim(sentence).id if sentence.is_claim else None,
        )
        for sentence in prose.sentences
    ]


def _audited(source: Source, copy: str | None, library: Library) -> AuditedSource:
    return AuditedSource(
        **{name: getattr(source, name) for name in SourceInfo.model_fields},
        origin="file" if copy else "output" if source.text else "none",
        file=library.files.get(copy or ""),
        text=source.text,
    )


def _sources(answer: AuditedAnswer, matched: Matched, library: Library) -> list[AuditedSource]:
    """Those that the answer cites or a locator points into; a library may hold many more."""
    claims = answer.ledger.claims
    used = {citation.source_id for claim in claims for citation in claim.citations}
    used |= {place.source_id for claim in claims for place in claim.candidates}
    used |= {finding.source_span.source_id for finding in answer.findings if finding.source_span}
    kept = (source for source in matched.sources if source.id in used)
    return [_audited(source, matched.copies.get(source.id), library) for source in kept]
