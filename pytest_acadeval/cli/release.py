"""`acadeval release`: write release evidence."""

import argparse
from pathlib import Path

from pytest_acadeval.reports.wording import one_line
from pytest_acadeval.running.latest import run_path
from pytest_acadeval.running.releasing import SUMMARY, release
from pytest_acadeval.scoring.registry import import_from


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("out", type=Path, metavar="OUT", help="a new folder for the evidence")
    add("runs", type=run_path, nargs="+", metavar="RUN", help="a run for each profile and platform")
    add("--commit", metavar="REV", help="the commit being released (default: HEAD)")


def run(args: argparse.Namespace) -> int:
    import_from(Path.cwd())
    if reasons := release(args.out, args.runs, args.commit):
        print("Release evidence is refused:", *(f"  {one_line(r)}" for r in reasons), sep="\n")
        return 1
    print(f"Wrote release evidence to {args.out}; read {args.out / SUMMARY}.")
    return 0
