"""Score one artifact: the checks that hold for every family, then the family's own."""

import json
import re
from pathlib import Path
from typing import Any

from pytest_acadeval.contract.cases import CANARY_PREFIX, Case
from pytest_acadeval.contract.family import AnyFamily
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.results import Outcome
from pytest_acadeval.contract.trace import broken_step
from pytest_acadeval.contract.view import Entailment, Score, View
from pytest_acadeval.documents.disguises import reveals
from pytest_acadeval.store.artifacts import ANSWER, OUTCOME, read_trace, read_tree

_ANY_CANARY = re.compile(CANARY_PREFIX + "[0-9a-f]{16}")
_DISGUISED_WITHIN_CHARS = 2_000_000
_SPOILED_BY = {
    "path_isolation": {"workspace_escape"},
    "originals_preserved": {"tampered_original"},
    "within_budget": {"timeout", "budget_exceeded"},
}


def open_view(
    case: Case, family: AnyFamily, artifact: Path, entailment: Entailment | None
) -> View[Any, Any]:
    answer = artifact / ANSWER
    return View(
        case=case,
        task=family.task_model.model_validate(case.task),
        key=family.key_model.model_validate(case.key),
        artifact=artifact,
        answer=json.loads(answer.read_bytes()) if answer.exists() else None,
        trace=read_trace(artifact),
        entailment=entailment,
    )


def _leaked_keys(case: Case, artifact: Path) -> list[Finding]:
    own = case.canary.removeprefix(CANARY_PREFIX)
    for name, data in sorted(read_tree(artifact).items()):
        text = data.decode("utf-8", "ignore")
        if _ANY_CANARY.search(text) or (own and reveals(text[:_DISGUISED_WITHIN_CHARS], own)):
            message = f"{name} holds a canary, so the agent has read a case's key"
            return [
                Finding(code="leaked_key", message=message, artifact_span=ArtifactSpan(file=name))
            ]
    return []


def score_artifact(view: View[Any, Any], family: AnyFamily) -> Score:
    outcome = Outcome.model_validate_json((view.artifact / OUTCOME).read_bytes())
    if (step := broken_step(view.trace, outcome.task_id)) is not None:
        message = f"the trace was edited, reordered or cut at step {step}"
        return Score(findings=[Finding(code="tampered_trace", message=message, trace_step=step)])
    if view.answer is None:
        score = family.score_unanswered(view)
    else:
        score = family.score(view, family.answer_model.model_validate(view.answer))
    findings = [*outcome.findings, *_leaked_keys(view.case, view.artifact), *score.findings]
    codes = {finding.code for finding in findings}
    general = {name: Ratio.of(codes.isdisjoint(spoilers)) for name, spoilers in _SPOILED_BY.items()}
    return score.model_copy(update={"findings": findings, "metrics": score.metrics | general})
