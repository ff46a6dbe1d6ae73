"""Score verdicts on claims, and the quotes behind them.

It cannot detect a right verdict reached for a wrong `reason`, or idle context quoted beside a
deciding passage. Where the key has no passage, it cannot tell whether a real quote bears on the
claim.
"""

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan, Claim, Label, Ledger, Relation
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.view import Score, View
from pytest_acadeval.families.claims.models import (
    ClaimsAnswer,
    ClaimsKey,
    ClaimsTask,
    Judgement,
    KeyedClaim,
    Verdict,
)
from pytest_acadeval.scoring.entries import Asked, score_entries
from pytest_acadeval.scoring.grounding import Grounding

ClaimsView = View[ClaimsTask, ClaimsKey]

_RELATIONS: dict[Verdict, Relation] = {
    "supported": "supports",
    "contradicted": "contradicts",
    "unsupported": "uncertain",
}


def _against_key(keyed: KeyedClaim, right: bool, credited: bool) -> dict[str, Ratio]:
    """The metrics whose totals the key fixes, so that saying less never raises them."""
    metrics = {"verdict_accuracy": Ratio.of(right)}
    if keyed.verdict != "unsupported":
        metrics["citation_recall"] = Ratio.of(credited)
    if keyed.verdict == "contradicted":
        metrics["contradiction_handling"] = Ratio.of(right)
    return metrics


def missed(keyed: KeyedClaim) -> Score:
    return Score(metrics={**_against_key(keyed, False, False), "completeness": Ratio.of(False)})


def _left_out(keyed: KeyedClaim, text: str) -> Score:
    finding = Finding(
        code="incomplete_answer",
        message=f"claim {keyed.id} has no verdict",
        claim=text,
        expected="a verdict on every claim",
        artifact_span=ArtifactSpan(pointer="/claims"),
    )
    return missed(keyed).model_copy(update={"findings": [finding]})


def _verdict_findings(keyed: KeyedClaim, given: Judgement, grounding: Grounding) -> list[Finding]:
    if given.verdict == keyed.verdict:
        return [] if keyed.verdict == "unsupported" else grounding.shortfall()
    message = f"claim {keyed.id} is called {given.verdict}, but is {keyed.verdict}"
    return [grounding.finding("wrong_verdict", message, keyed.verdict, grounding.deciding)]


def _judged(view: ClaimsView, given: Judgement, grounding: Grounding) -> Label | None:
    if view.entailment is None or given.verdict != "supported" or not grounding.places:
        return None
    return view.entailment.label(grounding.claim, " ".join(p.text for p in grounding.places))


def _score_claim(
    view: ClaimsView, keyed: KeyedClaim, given: Judgement, grounding: Grounding
) -> Score:
    right = given.verdict == keyed.verdict
    credited = right and grounding.holds
    metrics = {**_against_key(keyed, right, credited), "completeness": Ratio.of(True)}
    if given.verdict != "unsupported":
        metrics |= grounding.metrics(credited)
        metrics["unsupported_claim_rate"] = Ratio.of(not credited)
    if given.verdict == "supported":
        metrics["claim_support"] = Ratio.of(credited)
    if judged := _judged(view, given, grounding):
        metrics["claim_entailment"] = Ratio.of(judged == "supported")
    relation = _RELATIONS[keyed.verdict]
    claim = Claim(
        id=keyed.id,
        text=grounding.claim,
        span=grounding.where,
        citations=grounding.citations(relation),
        candidates=[place.locator(relation) for group in grounding.groups for place in group],
        support="unsupported" if keyed.verdict == "supported" and not credited else keyed.verdict,
        judged=judged,
        reason=given.reason,
    )
    unchecked = credited and keyed.verdict != "unsupported" and not keyed.evidence
    return Score(
        findings=[*grounding.quote_findings(), *_verdict_findings(keyed, given, grounding)],
        metrics=metrics,
        ledger=Ledger(claims=[claim]),
        stance=given.verdict,
        notes=[f"{keyed.id}: the key has no passage, so any real quote passes"] * unchecked,
    )


def score_claims(view: ClaimsView, answer: ClaimsAnswer) -> Score:
    texts = {claim.id: claim.text for claim in view.task.claims}
    key = {claim.id: claim for claim in view.key.claims}

    def score(name: str | None, given: Judgement, grounding: Grounding) -> Score:
        if name is None:
            return Score(findings=grounding.quote_findings())
        return _score_claim(view, key[name], given, grounding)

    return score_entries(
        view.case.sources,
        {name: Asked(texts[name], keyed.evidence) for name, keyed in key.items()},
        answer.claims,
        pointer="/claims",
        max_quote_chars=view.task.max_quote_chars,
        score=score,
        left_out=lambda name: _left_out(key[name], texts[name]),
    )
