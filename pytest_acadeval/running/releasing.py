"""Write release evidence, and check it later."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from pytest_acadeval.contract.releases import Evidence
from pytest_acadeval.contract.runs import Run
from pytest_acadeval.gate.evidence import make_evidence, refusals
from pytest_acadeval.reports.markdown import evidence_markdown
from pytest_acadeval.running.environment import git
from pytest_acadeval.running.verifying import verify_run
from pytest_acadeval.store.atomic import new_folder, read_model, write_atomic, write_model
from pytest_acadeval.store.runs import RECORDS, RunFolder, load_run
from pytest_acadeval.store.seal import SEAL, broken_seal, write_seal

EVIDENCE, SUMMARY, RUNS = "evidence.json", "EVIDENCE.md", "runs"
_SEALED = (EVIDENCE, SUMMARY, RUNS)


def _commit_to_release(named: str | None, first: Run) -> str | None:
    """The one named or, inside the repository that the runs come from, its HEAD."""
    here, own = Path.cwd(), first.environments[0].commit
    if named:
        resolved = git(here, "rev-parse", "--verify", "--end-of-options", f"{named}^{{commit}}")
        return resolved or (own if own and own.startswith(named) else named)
    is_known = own and git(here, "cat-file", "-e", "--end-of-options", own) is not None
    return git(here, "rev-parse", "HEAD") if is_known else None


def release(out: Path, paths: Sequence[Path], commit: str | None = None) -> list[str]:
    """Write evidence that holds the runs themselves, or write nothing and return the reasons."""
    folders = list({RunFolder(path).path.resolve(): None for path in paths})
    altered = [f"{folder}: it was altered: {p}" for folder in folders for p in verify_run(folder)]
    if altered:
        return altered
    runs = {str(folder): load_run(folder) for folder in folders}
    if reasons := refusals(runs, _commit_to_release(commit, runs[str(folders[0])])):
        return reasons
    with new_folder(out) as draft:
        copies = {}
        for number, (folder, run) in enumerate(zip(folders, runs.values(), strict=True), 1):
            label = re.sub(r"[^\w-]+", "-", f"{run.scope.profile}-{run.environments[0].platform}")
            copy = f"{RUNS}/{number}-{label}"
            (draft / copy).mkdir(parents=True)
            for source in (folder / name for name in (*RECORDS, SEAL) if (folder / name).exists()):
                (shutil.copytree if source.is_dir() else shutil.copyfile)(
                    source, draft / copy / source.name
                )
            copies[copy] = run
        evidence = make_evidence(copies)
        write_model(draft / EVIDENCE, evidence, indent=1)
        write_atomic(draft / SUMMARY, evidence_markdown(evidence).encode("utf-8"))
        write_seal(draft, _SEALED, {})
    return []


def is_evidence(folder: Path) -> bool:
    return any((folder / name).exists() for name in _SEALED)


def verify_evidence(folder: Path) -> list[str]:
    if problems := broken_seal(folder, _SEALED):
        return problems
    evidence = read_model(folder / EVIDENCE, Evidence)
    present = {f"{RUNS}/{path.name}" for path in (folder / RUNS).glob("*")}
    if not present or present != {run.folder for run in evidence.runs}:
        return [f"{EVIDENCE} does not list the runs that {RUNS}/ holds"]
    runs = {run.folder: load_run(folder / run.folder) for run in evidence.runs}
    problems = [f"{name}: {problem}" for name in runs for problem in verify_run(folder / name)]
    problems += refusals(runs, evidence.commit)
    if make_evidence(runs) != evidence:
        problems.append(f"{EVIDENCE} does not follow from its runs")
    if (folder / SUMMARY).read_bytes() != evidence_markdown(evidence).encode("utf-8"):
        problems.append(f"{SUMMARY} does not follow from {EVIDENCE}")
    return problems
