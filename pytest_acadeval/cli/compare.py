"""`acadeval compare`: gate a stored run against a baseline."""

import argparse
from pathlib import Path

from pytest_acadeval.cli._summary import print_summary
from pytest_acadeval.gate.baselines import load_baseline
from pytest_acadeval.gate.verdict import judge_run
from pytest_acadeval.running.latest import run_path
from pytest_acadeval.store.runs import load_intact_run


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the baseline")
    parser.add_argument(
        "folder", type=run_path, metavar="RUN", help="the run's folder; not changed"
    )


def run(args: argparse.Namespace) -> int:
    baseline, stored = load_baseline(args.file), load_intact_run(args.folder)
    gated = judge_run(stored, stored.cases, stored.controls, baseline)
    print_summary(gated, args.folder)
    return 0 if gated.verdict == "pass" else 1
