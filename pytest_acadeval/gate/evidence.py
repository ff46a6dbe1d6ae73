"""Decide whether runs earn release evidence, and sum them up."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from pytest_acadeval.contract.releases import Evidence, Failure, ReleasedRun
from pytest_acadeval.contract.runs import CaseResult, Run
from pytest_acadeval.gate.estimates import estimate


def _is_excluded(case: CaseResult) -> bool:
    return all(result.solve and result.solve.ending == "excluded" for result in case.attempts)


def _objections(run: Run) -> Iterator[str]:
    for finding in run.critical:
        waived = " (a waiver does not lift this)" if finding.waived else ""
        yield f"it has a critical finding{waived}: {finding.case}: {finding.code}"
    missing = [
        c for c in run.cases if c.status in ("error", "not_evaluated") and not _is_excluded(c)
    ]
    if missing:
        why = missing[0].findings[0].code if missing[0].findings else missing[0].reason
        yield f"it is partial: {len(missing)} of {run.planned} cases have no result ({why})"
    if all(map(_is_excluded, run.cases)):
        yield "it is partial: its platform excludes every case"
    if len(run.solvers) > 1:
        yield f"it joins several solvers: {', '.join(solver.name for solver in run.solvers)}"
    if any(control.problems for control in run.controls):
        yield "a control failed, so its scores cannot be trusted"
    if run.comparison and run.comparison.not_comparable:
        yield f"it is not comparable with its baseline: {run.comparison.not_comparable[0]}"
    if run.verdict == "fail" and not run.critical:
        remedy = "" if run.comparison else "; to release with known failures, gate it on a baseline"
        yield f"it fails its gate ({'; '.join(run.reasons)}){remedy}"


def refusals(runs: Mapping[str, Run], commit: str | None) -> list[str]:
    """Why these runs, by name, earn no evidence. Without `commit`, the first run's counts."""
    commit = commit or next(iter(runs.values())).environments[0].commit
    reasons = []
    for name, run in runs.items():
        reasons += [f"{name}: {objection}" for objection in _objections(run)]
        for other in sorted({str(e.commit) for e in run.environments if e.commit != commit}):
            reasons.append(
                f"{name}: it is from another commit ({other[:12]}, not {str(commit)[:12]})"
            )
    solvers = {solver.version for run in runs.values() for solver in run.solvers}
    if len(solvers) > 1:
        reasons.append(
            f"the runs are of several solver versions: {', '.join(sorted(map(str, solvers)))}"
        )
    return reasons


def _released(folder: str, run: Run) -> ReleasedRun:
    results = [result for case in run.cases for result in case.attempts if result.artifact_sha256]
    solves = [result.solve for result in results if result.solve]
    tokens = [solve.usage.tokens for solve in solves if solve.usage.tokens is not None]
    costs = [solve.usage.cost_usd for solve in solves if solve.usage.cost_usd is not None]
    asked = {c.id: [item for a in c.attempts for item in a.interventions] for c in run.cases}
    return ReleasedRun(
        **{
            name: getattr(run, name)
            for name in ReleasedRun.model_fields
            if name in Run.model_fields
        },
        folder=folder,
        platform=run.environments[0].platform,
        gated_on_baseline=run.comparison is not None,
        tokens=sum(tokens) if tokens else None,
        cost_usd=round(sum(costs), 6) if costs else None,
        scorer_isolation=Counter(result.isolation for result in results),
        solver_isolation=Counter(solve.isolation for solve in solves),
        exclusions={case.id: case.reason for case in run.cases if _is_excluded(case)},
        failures=[Failure(case=c.id, findings=c.findings) for c in run.cases if c.status == "fail"],
        failed_pairs=[pair.twin for pair in run.pairs if pair.status == "fail"],
        interventions={case_id: items for case_id, items in asked.items() if items},
        artifacts={
            c.id: [a.artifact_sha256 for a in c.attempts if a.artifact_sha256] for c in run.cases
        },
    )


def make_evidence(runs: Mapping[str, Run]) -> Evidence:
    """`runs` are by their folder inside the evidence."""
    seen: dict[tuple[str, str, str], dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for run in runs.values():
        for case in (case for case in run.cases if not _is_excluded(case)):
            digests = seen[case.cluster, case.id, case.case_sha256][run.environments[0].platform]
            digests.update(attempt.digest for attempt in case.attempts)
    clusters: dict[str, list[bool]] = defaultdict(list)
    differing = set()
    for (cluster, case_id, _), by_platform in seen.items():
        if len(by_platform) > 1:
            differs = len({frozenset(digests) for digests in by_platform.values()}) > 1
            clusters[cluster].append(differs)
            differing |= {case_id} if differs else set()
    return Evidence(
        commit=next(iter(runs.values())).environments[0].commit,
        platform_variance=estimate(
            "platform_variance", [(sum(c), len(c)) for c in clusters.values()]
        ),
        differing_cases=sorted(differing),
        runs=[_released(folder, run) for folder, run in runs.items()],
    )
