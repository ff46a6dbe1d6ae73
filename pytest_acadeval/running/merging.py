"""Join the shards of one run."""

import shutil
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.runs import Run
from pytest_acadeval.gate.verdict import judge_run
from pytest_acadeval.store.atomic import new_folder, write_model
from pytest_acadeval.store.runs import PLAN, RECORDS, RunFolder, load_intact_run

_MUST_MATCH: dict[str, Callable[[Run], object]] = {
    "number of shards": lambda run: run.shard and run.shard[1],
    "profile": lambda run: run.scope.profile,
    "families": lambda run: run.scope.families,
    "packs": lambda run: [f"{pack.id} {pack.lock_sha256[:12]}" for pack in run.scope.packs],
    "number of repeats": lambda run: run.repeat,
    "extra scorers": lambda run: run.scorers,
    "judge": lambda run: run.judge,
    "commit": lambda run: run.environments[-1].commit,
    "platform": lambda run: run.environments[0].platform,
    "plugin version": lambda run: run.environments[0].versions["pytest-acadeval"],
    "cases": lambda run: sorted({(c.case_sha256, c.scorer_version) for c in run.cases}),
}


def _load_shard(folder: RunFolder) -> tuple[int, int, Run]:
    run = load_intact_run(folder.path)
    if run.shard is None:
        raise InputError(f"{folder.path} is no shard; make shards with --acadeval-shard=I/N")
    if not run.finished:
        raise InputError(f"{folder.path} never finished; go on with it with --acadeval-resume")
    return *run.shard, run


def _refuse_mismatch(folders: Sequence[RunFolder], runs: Sequence[Run]) -> None:
    for folder, run in zip(folders, runs, strict=True):
        for what, value in _MUST_MATCH.items():
            if value(run) != value(runs[0]):
                values = "" if what == "cases" else f" ({value(runs[0])} and {value(run)})"
                raise InputError(
                    f"{folders[0].path} and {folder.path} differ in their {what}{values}; "
                    "run every shard with the same options, on the same commit"
                )
    solvers = {solver.label for run in runs for solver in run.solvers}
    if len(solvers) > 1:
        named = " and ".join(sorted(solvers))
        raise InputError(f"the shards differ in their solver ({named}); run all with one")
    if (
        len(
            {
                baseline and baseline.model_dump_json()
                for baseline in map(RunFolder.baseline, folders)
            }
        )
        > 1
    ):
        raise InputError("the shards differ in their baseline; run all with one, or with none")


def merge(out: Path, paths: Sequence[Path]) -> Run:
    """Raises `InputError` for a missing, repeated or mismatched shard, and then writes nothing."""
    folders = [RunFolder(path) for path in paths]
    indexes, counts, runs = zip(*map(_load_shard, folders), strict=True)
    _refuse_mismatch(folders, runs)
    given = Counter(indexes)
    for index in range(1, counts[0] + 1):
        if given[index] != 1:
            state = "repeated" if given[index] else "missing"
            raise InputError(f"shard {index}/{counts[0]} is {state}; name each shard's folder once")
    ordered = [runs[indexes.index(index)] for index in range(1, counts[0] + 1)]
    whole = {"shard": None, "environments": [e for run in ordered for e in run.environments]}
    plan = folders[0].plan().model_copy(update=whole)
    bases = list(dict.fromkeys(case.cluster for case in plan.cases))
    owner = {base: ordered[position % len(ordered)] for position, base in enumerate(bases)}
    cases = [owner[case.cluster].cases[position] for position, case in enumerate(plan.cases)]
    with new_folder(out) as draft:
        merged = RunFolder(draft)
        for source in (f.path / name for f in folders for name in RECORDS):
            if source.is_dir():
                shutil.copytree(source, draft / source.name, dirs_exist_ok=True)
        write_model(draft / PLAN, plan)
        run = judge_run(plan, cases, merged.controls(), folders[0].baseline())
        merged.finish(run, folders[0].baseline())
    return run
