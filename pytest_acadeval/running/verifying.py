"""Check a run offline: its hashes, its scores and its verdict."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from pytest_acadeval.contract.base import sha256
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.runs import Run
from pytest_acadeval.gate.verdict import case_result, judge_run
from pytest_acadeval.running.extensions import Extensions
from pytest_acadeval.running.grading import Grader, Judgements
from pytest_acadeval.scoring.process import ScorerProcess
from pytest_acadeval.scoring.protocol import Setup
from pytest_acadeval.store.atomic import PARTIAL
from pytest_acadeval.store.runs import RECORDS, RUN, RunFolder, load_run
from pytest_acadeval.store.seal import SEAL, broken_seal


def _misnamed(folder: RunFolder) -> Iterator[str]:
    """Artifacts and cases are named by their hashes, so they need no seal."""
    for path in sorted(folder.artifacts.root.glob("*")):
        if not path.name.startswith(PARTIAL) and not folder.artifacts.intact(path.name):
            yield f"artifacts/{path.name} does not match its hash"
    for path in sorted((folder.path / "cases").glob("*.json")):
        if sha256(path.read_bytes()) != path.stem:
            yield f"cases/{path.name} does not match its hash"


def _misreported(folder: RunFolder, run: Run) -> Iterator[str]:
    plan = folder.plan()
    if [case.case_sha256 for case in plan.cases] != [case.case_sha256 for case in run.cases]:
        yield f"{RUN} does not list the cases that were planned"
        return
    cases = [case_result(p, case.attempts) for p, case in zip(plan.cases, run.cases, strict=True)]
    recomputed = judge_run(plan, cases, folder.controls(), folder.baseline())
    # Wording and the list of metrics may differ between releases; these may not.
    for name in ("verdict", "planned", "digest", "counts", "critical", "scope", "environments"):
        if getattr(run, name) != getattr(recomputed, name):
            yield f"{RUN}: `{name}` does not follow from the results"
    for claimed, actual in zip(run.cases, recomputed.cases, strict=True):
        if claimed != actual:
            yield f"{RUN}: {claimed.id} does not follow from its attempts"
    actual_metrics = {estimate.name: estimate for estimate in recomputed.metrics}
    for estimate in run.metrics:
        if estimate != actual_metrics.get(estimate.name):
            yield f"{RUN}: the metric {estimate.name} does not follow from the results"


def _grader(folder: RunFolder, run: Run) -> Grader:
    families = Extensions.installed().families
    for case in run.cases:
        if (version := families[case.family].scorer_version) != case.scorer_version:
            raise InputError(
                f"{folder.path} was scored by version {case.scorer_version} of the {case.family} "
                f"scorer, and this is version {version}; install pytest-acadeval "
                f"{run.environments[0].versions['pytest-acadeval']} to recompute its scores"
            )
    specs = {case.family: families.specs[case.family] for case in run.cases}
    setup = Setup(families=specs, scorers=run.scorers, stores=[folder.artifacts.root])
    judgements = Judgements(folder.judgements, run.judge, None) if run.judge else None
    return Grader(families, ScorerProcess(setup), folder.artifacts, judgements)


def _misscored(folder: RunFolder, run: Run) -> Iterator[str]:
    grader = _grader(folder, run)
    with closing(grader.process) as process:
        process.start()
        for case in run.cases:
            for result in (r for r in case.attempts if r.status in ("pass", "fail")):
                stored = folder.solve(case.id, result.attempt)
                if stored is None or stored != result.solve:
                    yield f"{case.id}: its result does not rest on the stored solve"
                    continue
                again = grader.grade(folder.case(case.case_sha256), result.attempt, stored)
                if again.digest != result.digest:
                    found = ", ".join(finding.code for finding in again.findings) or "no finding"
                    yield f"{case.id}: recorded as {result.status}, but scoring it gives {found}"


def _changed_files(folder: RunFolder) -> list[str]:
    return [*broken_seal(folder.path, RECORDS), *_misnamed(folder)]


def verify_run(path: Path) -> list[str]:
    """A sentence for each thing that was altered. A run that never finished has only hashes."""
    folder = RunFolder(path)
    try:
        run = load_run(folder.path)
    except InputError:
        # Without a seal to show an alteration, an unreadable run is bad input.
        if (folder.path / SEAL).exists() and (problems := _changed_files(folder)):
            return problems
        raise
    if not run.finished and run.counts["not_evaluated"] == run.planned:
        return [*_misnamed(folder)]
    return _changed_files(folder) or [*_misreported(folder, run), *_misscored(folder, run)]
