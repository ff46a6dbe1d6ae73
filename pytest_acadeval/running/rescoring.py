"""Score a run's stored solves again, with today's keys, rubrics and scorers."""

from collections.abc import Sequence
from pathlib import Path

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.results import Result
from pytest_acadeval.contract.runs import Plan, PlannedCase, Run
from pytest_acadeval.gate.verdict import missing_result
from pytest_acadeval.packs.loading import shipped_root
from pytest_acadeval.running.evaluation import Evaluation
from pytest_acadeval.running.extensions import Extensions
from pytest_acadeval.running.options import Options
from pytest_acadeval.store.runs import RunFolder


def _recorded_packs(plan: Plan) -> tuple[Path, ...]:
    folders = tuple(Path(pack.path or shipped_root() / pack.id) for pack in plan.scope.packs)
    for folder in folders:
        if not folder.is_dir():
            raise InputError(f"the run's pack is no longer at {folder}; name it with --pack")
    return folders


def _unsolved(case: PlannedCase, attempt: int) -> Result:
    reason = "no stored solve has this task; solve it with --acadeval-resume"
    return missing_result(case, attempt, reason)


def rescore(
    path: Path,
    *,
    packs: Sequence[Path] = (),
    scorers: Sequence[str] | None = None,
    judge: str | None = None,
    baseline: Path | None = None,
) -> Run:
    """What is not given stays as the run had it. No solver is called, and no solve is lost."""
    folder = RunFolder(path)
    plan = folder.plan()
    options = Options(
        profile=plan.scope.profile,
        root=Path.cwd(),
        packs=tuple(packs) or _recorded_packs(plan),
        families=tuple(plan.scope.families),
        cases=tuple(plan.scope.cases),
        repeat=plan.repeat,
        shard=plan.shard,
        scorers=tuple(plan.scorers if scorers is None else scorers),
        judge=judge,
        baseline=baseline,
        out=folder.path,
        resume=True,
        packs_are_named=not plan.scope.whole,
    )
    with Evaluation(options, Extensions.installed()) as evaluation:
        evaluation.baseline = evaluation.baseline or folder.baseline()
        if not judge:
            evaluation.plan = evaluation.plan.model_copy(update={"judge": plan.judge})
        evaluation.begin(None)
        for group in evaluation.own_groups:
            evaluation.check_controls(group)
            for case, attempt in ((c, n) for c in group.cases for n in evaluation.attempts):
                if solve := evaluation.stored_solve(case, attempt, None):
                    evaluation.grade(case, attempt, solve)
        return evaluation.finish(_unsolved)
