"""Turn the checks of an answer's sentences into a ledger, findings and metrics."""

from collections.abc import Sequence

from pytest_acadeval.contract.ledger import Claim, Label, Ledger
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.view import Entailment, Score
from pytest_acadeval.documents.prose import Prose, Sentence
from pytest_acadeval.scoring.evidence.checks import Check, Reading
from pytest_acadeval.scoring.evidence.citations import check_markers, check_sources
from pytest_acadeval.scoring.evidence.dominance import check_dominance
from pytest_acadeval.scoring.evidence.figures import check_figures
from pytest_acadeval.scoring.evidence.passages import SourceIndex, vocabulary
from pytest_acadeval.scoring.evidence.wording import check_wording
from pytest_acadeval.scoring.tally import tally

_WORST_FIRST = ("contradicted", "unsupported", "unchecked", "supported")
_WHOLE_SOURCE_CHARS = 4000
_JUDGED_PASSAGES = 8


def _why_unchecked(reading: Reading, sentence: Sentence) -> str:
    if not sentence.cited:
        return "it cites no allowed source" if sentence.cites else "it cites nothing"
    if not reading.indexes.keys() & set(sentence.cited):
        return f"not checked: there is no text of {', '.join(sentence.cited)}"
    return "it has no quote or figure that can be checked"


def _excerpt(index: SourceIndex, claim: str) -> str:
    if len(index.source.text) <= _WHOLE_SOURCE_CHARS:
        return index.source.text
    closest = sorted(index.closest(vocabulary(claim), _JUDGED_PASSAGES), key=lambda p: p.span)
    return "\n".join(p.text for p in closest) or index.source.text[:_WHOLE_SOURCE_CHARS]


def _judged(reading: Reading, sentence: Sentence, entailment: Entailment | None) -> Label | None:
    indexes = [reading.indexes[i] for i in sentence.cited if i in reading.indexes]
    if entailment is None or not indexes:
        return None
    evidence = "\n\n".join(_excerpt(index, sentence.statement) for index in indexes)
    return entailment.label(sentence.statement, evidence)


def _claim(
    reading: Reading, sentence: Sentence, checks: list[Check], judged: Label | None
) -> Claim:
    claim = reading.prose.claim(sentence)
    worst = min(checks, key=lambda check: _WORST_FIRST.index(check.support), default=None)
    located = list(dict.fromkeys(check.locator for check in checks if check.locator))
    chosen = {place.source_id: place for place in reversed(located)}
    citations = [
        c.model_copy(update={"locator": chosen.get(c.source_id or "")}) for c in claim.citations
    ]
    support = worst.support if worst else "unchecked"
    has_text = reading.indexes.keys() & set(sentence.cited)
    explains = worst and (has_text or support != "unchecked")
    reason = worst.reason if worst and explains else _why_unchecked(reading, sentence)
    return claim.model_copy(
        update={
            "citations": citations,
            "candidates": located,
            "support": support,
            "reason": reason,
            "judged": judged,
        }
    )


def _citation_metrics(checked: list[tuple[Sentence, list[Check]]]) -> dict[str, Ratio]:
    precision, placement = [], []
    for sentence, checks in checked:
        backing = {c.locator.source_id for c in checks if c.locator and c.support == "supported"}
        codes = {check.finding.code for check in checks if check.finding}
        precision += [i in backing for i in sentence.cited if i in backing or codes]
        if backing or "misplaced_citation" in codes:
            placement.append("misplaced_citation" not in codes)
    return {"citation_precision": Ratio.of(*precision), "citation_placement": Ratio.of(*placement)}


def _support_metrics(
    claims: list[Claim], checked: list[tuple[Sentence, list[Check]]]
) -> dict[str, Ratio]:
    decided = [claim for claim in claims if claim.support != "unchecked"]
    needing = [checks for _, checks in checked if any(c.support != "unchecked" for c in checks)]
    return {
        "claim_support": Ratio.of(
            *(c.support == "supported" for c in decided if c.citations or c.support == "supported")
        ),
        "unsupported_claim_rate": Ratio.of(*(c.support != "supported" for c in decided)),
        "citation_recall": Ratio.of(
            *(any(c.support == "supported" for c in checks) for checks in needing)
        ),
        "unchecked_claims": Ratio.of(*(c.support == "unchecked" for c in claims)),
        "claim_entailment": Ratio.of(*(c.judged == "supported" for c in claims if c.judged)),
    }


def _notes(reading: Reading, claims: list[Claim]) -> list[str]:
    cited = dict.fromkeys(i for sentence in reading.prose.sentences for i in sentence.cited)
    textless = [i for i in cited if i not in reading.indexes]
    unchecked = sum(claim.support == "unchecked" for claim in claims)
    notes = []
    if textless:
        names = ", ".join(textless[:5]) + f" and {len(textless) - 5} more" * (len(textless) > 5)
        notes.append(f"Support was not checked against {names}: there is no source text.")
    if unchecked:
        notes.append(
            f"{unchecked} of {len(claims)} sentences have no quote or figure that decides them."
        )
    return notes


def score_claims(reading: Reading, checks: Sequence[Check], entailment: Entailment | None) -> Score:
    """The ledger. The judge's labels go beside each claim's support, and never change it."""
    by_sentence: dict[int, list[Check]] = {}
    for check in checks:
        by_sentence.setdefault(check.sentence, []).append(check)
    checked = [(p.sentence, by_sentence.get(p.sentence.index, [])) for p in reading.claims]
    claims = [_claim(reading, s, own, _judged(reading, s, entailment)) for s, own in checked]
    findings = {
        (s.index, c.finding.code): c.finding for s, own in checked for c in own if c.finding
    }
    return Score(
        findings=list(findings.values()),
        metrics=_support_metrics(claims, checked) | _citation_metrics(checked),
        ledger=Ledger(claims=claims),
        notes=_notes(reading, claims),
    )


def carriers(reading: Reading, checks: Sequence[Check]) -> dict[int, frozenset[str]]:
    """What each sentence cites; for one that cites nothing, the sources of its figures."""
    rests_on = {part.sentence.index: part.cited for part in reading.claims}
    for check in checks:
        if check.locator and check.support == "supported" and not reading.parts[check.sentence].own:
            rests_on[check.sentence] |= {check.locator.source_id}
    return rests_on


def score_evidence(
    prose: Prose, *, entailment: Entailment | None = None, dominance_threshold: float | None = None
) -> Score:
    """Score prose with no key: its markers, references, quotes, figures and sources.

    `supported` means that a sentence's quotes and figures are in the source that it cites. It
    cannot detect a wrong paraphrase, a figure used for the wrong thing, or an omission: those
    sentences are counted as unchecked. Dominance is scored only against a threshold.
    """
    reading = Reading(prose)
    checks = [*check_wording(reading), *check_figures(reading)]
    parts = [
        check_markers(reading),
        score_claims(reading, checks, entailment),
        check_sources(reading, frozenset()),
    ]
    if dominance_threshold is not None:
        parts.append(check_dominance(reading, carriers(reading, checks), dominance_threshold))
    return tally(parts)
