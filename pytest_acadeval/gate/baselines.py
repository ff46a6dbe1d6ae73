"""Record a run as a baseline, in a file that has one line for each case."""

import json
from collections.abc import Sequence
from pathlib import Path

from pytest_acadeval.contract.baselines import Baseline, BaselineCase, BaselineMetric, Waiver
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.metrics import METRICS
from pytest_acadeval.contract.runs import CaseResult, Run, mostly_broke
from pytest_acadeval.gate.estimates import tally_by_cluster
from pytest_acadeval.store.atomic import read_model, write_atomic

HASH_CHARS = 12
# The pass rates are left out: the cases themselves are gated.
GATED_METRICS = [
    name for name, metric in METRICS.items() if metric.better != "neither" and "pass_" not in name
]


def load_baseline(path: Path) -> Baseline:
    if not path.exists():
        raise InputError(f"there is no baseline {path}; record one: acadeval baseline RUN {path}")
    return read_model(path, Baseline)


def base_ids(cases: Sequence[CaseResult]) -> list[str]:
    return sorted({case.cluster for case in cases})


def _metrics(run: Run) -> dict[str, BaselineMetric]:
    tallies, bases = (
        tally_by_cluster(run.cases, run.pairs),
        base_ids(run.cases) if run.repeat > 1 else [],
    )
    return {
        name: BaselineMetric(
            hits=round(sum(hits for hits, _ in clusters.values()), 6),
            total=round(sum(total for _, total in clusters.values()), 6),
            by_base=[
                round(clusters[base][0] / clusters[base][1], 3) if base in clusters else None
                for base in bases
            ],
        )
        for name in GATED_METRICS
        if (clusters := tallies.get(name))
    }


def _checked_waivers(run: Run, new: Sequence[Waiver], earlier: Sequence[Waiver]) -> list[Waiver]:
    critical = {(finding.case, finding.code) for finding in run.critical}
    for waiver in new:
        if (waiver.case, waiver.code) not in critical:
            raise InputError(f"{waiver.case} has no critical {waiver.code} to waive in this run")
    waivers = {(w.case, w.code): w for w in (*earlier, *new) if (w.case, w.code) in critical}
    if unwaived := sorted(critical - set(waivers)):
        options = "".join(f"\n  --waive {case}:{code} 'REASON'" for case, code in unwaived)
        raise InputError(
            f"a baseline never absorbs a critical finding. Fix the agent, or waive each:{options}"
        )
    return [waivers[name] for name in sorted(waivers)]


def make_baseline(run: Run, waivers: Sequence[Waiver], earlier: Baseline | None) -> Baseline:
    """Tolerances, and waivers that still apply, carry over from the `earlier` baseline."""
    if not run.complete:
        cause = "; ".join(run.reasons)
        raise InputError(
            f"a partial run cannot become a baseline: {cause}. Finish it with --acadeval-resume, "
            "join its shards with `acadeval merge`, or narrow the scope with --acadeval-family"
        )
    if mostly_broke(run.cases):
        raise InputError("most solves crashed or timed out; mend that, and record a new run")
    failed_pairs = {pair.twin for pair in run.pairs if pair.status == "fail"}
    return Baseline(
        profile=run.scope.profile,
        families=run.scope.families,
        repeat=run.repeat,
        solver=", ".join(solver.label for solver in run.solvers),
        commit=run.environments[-1].commit,
        scorers=run.scorers,
        judge=run.judge,
        waivers=_checked_waivers(run, waivers, earlier.waivers if earlier else []),
        tolerances=earlier.tolerances if earlier else {},
        metrics=_metrics(run),
        cases={
            case.id: BaselineCase(
                passes=[1 if attempt.status == "pass" else 0 for attempt in case.attempts],
                findings=sorted({finding.code for finding in case.findings}),
                pair_fails=case.id in failed_pairs,
                case=case.case_sha256[:HASH_CHARS],
                rubric=case.rubric_version,
                scorer=case.scorer_version,
            )
            for case in sorted(run.cases, key=lambda case: case.id)
        },
    )


def write_baseline(path: Path, baseline: Baseline) -> None:
    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    short, parts = baseline.model_dump(exclude_defaults=True), []
    for name, whole in baseline.model_dump().items():
        value, text = short.get(name, whole), line(whole)
        if value and name in ("metrics", "cases"):
            rows = ",\n".join(f"    {line(key)}: {line(row)}" for key, row in value.items())
            text = f"{{\n{rows}\n  }}"
        elif value and name == "waivers":
            text = "[\n" + ",\n".join(f"    {line(row)}" for row in value) + "\n  ]"
        parts.append(f"  {line(name)}: {text}")
    write_atomic(path, ("{\n" + ",\n".join(parts) + "\n}\n").encode("utf-8"))
