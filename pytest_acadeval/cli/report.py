"""`acadeval report`: write a stored run's HTML or Markdown report."""

import argparse
from pathlib import Path

from pytest_acadeval.contract.baselines import Baseline
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.runs import Run
from pytest_acadeval.gate.baselines import load_baseline
from pytest_acadeval.gate.verdict import case_result, judge_run
from pytest_acadeval.reports.files import write_report
from pytest_acadeval.running.latest import run_path
from pytest_acadeval.running.releasing import EVIDENCE, RUNS
from pytest_acadeval.store.runs import RECORDS, RunFolder, load_intact_run
from pytest_acadeval.store.seal import SEAL


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It prints the report's path, and exits with 0 whatever the verdict."
    add = parser.add_argument
    add(
        "folder", type=run_path, metavar="RUN", help="the run's folder; its records are not changed"
    )
    add("--out", type=Path, metavar="FILE", help="by default RUN/report.html, or RUN/report.md")
    add("--markdown", action="store_true", help="write Markdown for a pull request instead")
    add("--baseline", type=Path, metavar="FILE", help="show changes against this baseline")


def _so_far(stored: Run, folder: RunFolder, baseline: Baseline | None) -> Run:
    """A killed run's run.json claims nothing, but each result that it reached is in its folder."""
    cases = [
        case_result(case, [folder.result(case.id, a.attempt) or a for a in case.attempts])
        for case in stored.cases
    ]
    run = judge_run(stored, cases, folder.controls(), baseline)
    return run.model_copy(
        update={
            "finished": False,
            "verdict": "fail" if run.verdict == "fail" else "incomplete",
            "reasons": ["the run has not finished", *run.reasons],
        }
    )


def _is_evidence(folder: Path) -> bool:
    return (folder / EVIDENCE).is_file() and (folder / SEAL).is_file()


def _destination(args: argparse.Namespace, folder: Path) -> Path:
    suffix = ".md" if args.markdown else ".html"
    is_released = _is_evidence(folder.resolve().parent.parent)
    path: Path = args.out or (
        Path(f"report-{folder.resolve().name}{suffix}")
        if is_released
        else folder / f"report{suffix}"
    )
    kept = [*(folder / name for name in (*RECORDS, SEAL)), *filter(None, [args.baseline])]
    if any(map(_is_evidence, path.resolve().parents)):
        raise InputError(f"{path} lies in release evidence; name a file outside it with --out")
    if any(path.resolve().is_relative_to(record.resolve()) for record in kept):
        raise InputError(f"{path} would alter the run or its baseline; name another --out")
    if path.is_dir():
        raise InputError(f"{path} is a folder; name a file, such as {path / f'report{suffix}'}")
    return path


def run(args: argparse.Namespace) -> int:
    if _is_evidence(args.folder):
        runs = ", ".join(map(str, sorted((args.folder / RUNS).glob("*"))))
        raise InputError(f"{args.folder} is release evidence; name one of its runs: {runs}")
    shown, folder = load_intact_run(args.folder), RunFolder(args.folder)
    path = _destination(args, folder.path)
    baseline = load_baseline(args.baseline) if args.baseline else None
    if not shown.finished:
        shown = _so_far(shown, folder, baseline)
    elif baseline:
        shown = judge_run(shown, shown.cases, shown.controls, baseline)
    write_report(shown, folder, path, "markdown" if args.markdown else "html", baseline)
    print(path)
    return 0
