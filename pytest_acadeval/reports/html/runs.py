"""The page of a run."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from pytest_acadeval.contract.baselines import Baseline
from pytest_acadeval.contract.runs import Run
from pytest_acadeval.reports import wording
from pytest_acadeval.reports.html.cases import shown_groups
from pytest_acadeval.reports.html.page import render
from pytest_acadeval.reports.terminal import change_lists
from pytest_acadeval.store.runs import RunFolder


def _missing(run: Run) -> dict[tuple[str, str], list[str]]:
    """The ids of the cases that have no result, by status and reason."""
    missing: dict[tuple[str, str], list[str]] = defaultdict(list)
    for case in run.cases:
        if case.status in ("error", "not_evaluated"):
            broken = [f for a in case.attempts if a.status == "error" for f in a.findings]
            reason = "; ".join(dict.fromkeys(f"{f.code}: {f.message}" for f in broken))
            missing[case.status, wording.one_line(reason or case.reason)].append(case.id)
    return missing


def _counted(names: Iterable[str]) -> str:
    return ", ".join(f"{name} ({count})" for name, count in Counter(names).most_common()) or "none"


def _self_reported(amounts: list[float | None], form: str) -> str:
    known = [amount for amount in amounts if amount is not None]
    if not known:
        return "not reported"
    return f"{sum(known):{form}}, self-reported by {len(known)} of {len(amounts)} solves"


def _cost(run: Run) -> dict[str, str]:
    usages = [a.solve.usage for case in run.cases for a in case.attempts if a.solve]
    models = sorted({model for usage in usages for model in usage.models})
    return {
        "Solves": f"{len(usages):,} of {run.planned * run.repeat:,} planned",
        "Time in the solver": f"{sum(usage.wall_time_s for usage in usages):,.1f} s",
        "Tool calls": f"{sum(usage.tool_calls for usage in usages):,}",
        "Retries": f"{sum(usage.retries for usage in usages):,}",
        "Tokens": _self_reported([usage.tokens for usage in usages], ",.0f"),
        "US dollars": _self_reported([usage.cost_usd for usage in usages], ",.4f"),
        "Models, self-reported": ", ".join(models) or "not reported",
    }


def _setting(run: Run) -> dict[str, str]:
    attempts = [attempt for case in run.cases for attempt in case.attempts if attempt.solve]
    return {
        "Packs": ", ".join(f"{pack.id} {pack.version}" for pack in run.scope.packs),
        "Judge": run.judge or "none",
        "Extra scorers": ", ".join(run.scorers) or "none",
        "Solver isolation": _counted(a.solve.isolation for a in attempts if a.solve),
        "Scorer isolation": _counted(attempt.isolation for attempt in attempts),
        "Controls replayed": f"{sum(control.replayed for control in run.controls):,}",
        "Digest": run.digest,
    }


def run_html(run: Run, folder: RunFolder, baseline: Baseline | None) -> bytes:
    """`baseline` is the one that `run` was gated on."""
    codes = {finding.code for case in run.cases for finding in case.findings}
    codes |= {finding.code for pair in run.pairs for finding in pair.findings}
    before = baseline.metrics if baseline else {}
    return render(
        "run.html",
        run=run,
        solver=", ".join(solver.label for solver in run.solvers),
        baseline=baseline,
        baseline_values={name: metric.hits / metric.total for name, metric in before.items()},
        changes=change_lists(run),
        missing=_missing(run),
        groups=shown_groups(run, folder),
        case_ids={case.id for case in run.cases},
        known_failures=set(run.comparison.known_failures if run.comparison else ()),
        families=sorted({case.family for case in run.cases}),
        codes=sorted(codes),
        setting=_setting(run),
        cost=_cost(run),
    )
