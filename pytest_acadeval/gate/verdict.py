"""Join a plan and its results into a run with a verdict. No planned case can go missing here."""

from collections.abc import Callable, Sequence

from pytest_acadeval.contract.base import digest
from pytest_acadeval.contract.baselines import Baseline
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.results import STATUSES, Result, worst
from pytest_acadeval.contract.runs import (
    CaseResult,
    Comparison,
    ControlsResult,
    Critical,
    PairResult,
    Plan,
    PlannedCase,
    Run,
    Setting,
    Verdict,
    mostly_broke,
)
from pytest_acadeval.gate.comparison import Gate
from pytest_acadeval.gate.estimates import estimates, tally_by_cluster
from pytest_acadeval.gate.pairs import judge_pair


def missing_result(case: PlannedCase, attempt: int, reason: str, *, broke: bool = False) -> Result:
    """Stands in for a solve that never ran or, if the harness `broke`, never ended."""
    return Result(
        **case.model_dump(exclude={"title", "twin_of", "relation"}),
        attempt=attempt,
        status="error" if broke else "not_evaluated",
        reason="" if broke else reason,
        findings=[Finding(code="harness_error", message=reason)] if broke else [],
        failure_type="harness_error" if broke else None,
    )


def case_result(case: PlannedCase, attempts: Sequence[Result]) -> CaseResult:
    status = worst(attempt.status for attempt in attempts)
    telling = next(attempt for attempt in attempts if attempt.status == status)
    findings = {finding.model_dump_json(): finding for a in attempts for finding in a.findings}
    return CaseResult(
        **{name: getattr(case, name) for name in PlannedCase.model_fields},
        status=status,
        reason=telling.reason,
        digest=digest([attempt.digest for attempt in attempts]),
        artifact_sha256=telling.artifact_sha256,
        isolation=telling.isolation,
        findings=sorted(findings.values(), key=lambda finding: not finding.critical),
        attempts=list(attempts),
    )


def _counted(count: int, noun: str) -> list[str]:
    return [f"{count} {noun.replace('(s)', '' if count == 1 else 's')}"] if count else []


def failures(
    cases: Sequence[CaseResult],
    pairs: Sequence[PairResult],
    critical: Sequence[Critical],
    comparison: Comparison | None,
) -> list[str]:
    """Why a run fails. Anything else that is wrong with it makes it incomplete."""
    reasons = _counted(sum(not finding.waived for finding in critical), "critical finding(s)")
    known = set(comparison.known_failures if comparison else [])
    failed = [c for c in cases if c.id not in known and any(a.status == "fail" for a in c.attempts)]
    reasons += _counted(len(failed), "failed case(s)")
    if comparison:
        reasons += ["most solves crashed or timed out"] * mostly_broke(cases)
        return reasons + _counted(len(comparison.regressions), "regression(s)")
    return reasons + _counted(sum(pair.status == "fail" for pair in pairs), "failed pair(s)")


def judge_run(
    setting: Setting,
    cases: list[CaseResult],
    controls: list[ControlsResult],
    baseline: Baseline | None,
) -> Run:
    by_id = {case.id: case for case in cases}
    pairs = [
        judge_pair(by_id[case.twin_of].attempts, case.attempts, case.relation)
        for case in cases
        if case.twin_of and case.relation
    ]
    tallies = tally_by_cluster(cases, pairs)
    gate = Gate(baseline, setting, cases) if baseline else None
    comparison = gate.compare(cases, pairs, tallies) if gate else None
    critical = [
        Critical(
            case=c.id, code=f.code, message=f.message, waived=gate and gate.waiver(c.id, f.code)
        )
        for c in cases
        for f in c.findings
        if f.critical
    ]
    counts = {status: sum(case.status == status for case in cases) for status in STATUSES}
    failing = failures(cases, pairs, critical, comparison)
    solves = [attempt.solve for case in cases for attempt in case.attempts if attempt.solve]
    solvers = list({(s.solver.name, s.solver.version): s.solver for s in solves}.values())
    lacking = [
        *["solves by several solvers"] * (len(solvers) > 1),
        *_counted(counts["error"], "error(s)"),
        *_counted(counts["not_evaluated"], "case(s) not evaluated"),
        *_counted(sum(len(control.problems) for control in controls), "failed control(s)"),
        *(["not comparable with the baseline"] if comparison and comparison.not_comparable else []),
    ]
    verdict: Verdict = "fail" if failing else "incomplete" if lacking else "pass"
    return Run(
        **{name: getattr(setting, name) for name in Setting.model_fields},
        verdict=verdict,
        reasons=failing + lacking,
        planned=len(cases),
        digest=digest([{c.id: c.digest for c in cases}, {p.twin: p.attempts for p in pairs}]),
        counts=counts,
        solvers=solvers,
        critical=critical,
        comparison=comparison,
        metrics=estimates(tallies),
        cases=cases,
        pairs=pairs,
        controls=controls,
    )


def assemble(
    plan: Plan,
    result_of: Callable[[PlannedCase, int], Result],
    controls: list[ControlsResult],
    baseline: Baseline | None,
) -> Run:
    attempts = range(1, plan.repeat + 1)
    cases = [case_result(case, [result_of(case, n) for n in attempts]) for case in plan.cases]
    return judge_run(plan, cases, controls, baseline)


def unfinished(plan: Plan) -> Run:
    """What run.json says until the run ends, and so also after a kill."""
    reason = "the run has not finished; if it was killed, go on with --acadeval-resume"
    run = assemble(plan, lambda case, attempt: missing_result(case, attempt, reason), [], None)
    return run.model_copy(update={"finished": False})
