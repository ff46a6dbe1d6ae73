"""`acadeval verify`: check a run or release evidence for changes."""

import argparse
from pathlib import Path

from pytest_acadeval.reports.wording import one_line
from pytest_acadeval.running.latest import run_path
from pytest_acadeval.running.releasing import EVIDENCE, is_evidence, verify_evidence
from pytest_acadeval.running.verifying import verify_run
from pytest_acadeval.scoring.registry import import_from
from pytest_acadeval.store.runs import RUN, load_run


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=run_path, metavar="PATH", help="a run's or evidence's folder")


def run(args: argparse.Namespace) -> int:
    import_from(Path.cwd())
    folder = args.path.parent if args.path.name in (RUN, EVIDENCE) else args.path
    holds_evidence = is_evidence(folder) and not (folder / RUN).exists()
    if problems := verify_evidence(folder) if holds_evidence else verify_run(folder):
        print(f"{folder} was altered:", *(f"  {one_line(p)}" for p in problems), sep="\n")
        return 1
    if holds_evidence:
        print(f"{folder} is intact release evidence: its hashes and scores were recomputed.")
    elif (stored := load_run(folder)).finished:
        print(
            f"{folder} is intact: its hashes and scores were recomputed. Verdict: {stored.verdict}."
        )
    else:
        print(f"{folder} never finished. Its stored artifacts match their hashes.")
    return 0
