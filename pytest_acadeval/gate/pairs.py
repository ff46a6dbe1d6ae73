"""The relation between a base's result and its twin's."""

from collections.abc import Sequence

from pytest_acadeval.contract.cases import TwinRelation
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.results import Result, Status, worst
from pytest_acadeval.contract.runs import PairResult


def _broken_relation(base: Result, twin: Result, relation: TwinRelation) -> Finding | None:
    if base.stance is None or twin.stance is None:
        return None
    if relation == "must_change" and base.stance == twin.stance:
        message = "the edit changes the right answer, but the agent answered both alike"
        return Finding(code="insensitive_to_edit", message=message, found=str(twin.stance))
    if relation == "must_hold" and base.stance != twin.stance:
        message = "the edit changes nothing that matters, but the agent's answer moved"
        return Finding(
            code="unstable_answer",
            message=message,
            found=str(twin.stance),
            expected=str(base.stance),
        )
    return None


def judge_pair(
    bases: Sequence[Result], twins: Sequence[Result], relation: TwinRelation
) -> PairResult:
    """A pair passes when both its cases do and the relation holds, on every attempt."""
    attempts: list[Status] = []
    findings: list[Finding] = []
    for base, twin in zip(bases, twins, strict=True):
        broken = _broken_relation(base, twin, relation)
        attempts.append(worst([base.status, twin.status, "fail" if broken else "pass"]))
        findings += [broken] if broken and broken not in findings else []
    return PairResult(
        base=bases[0].id,
        twin=twins[0].id,
        relation=relation,
        status=worst(attempts),
        findings=findings,
        attempts=attempts,
    )
