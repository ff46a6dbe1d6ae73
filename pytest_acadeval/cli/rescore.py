"""`acadeval rescore`: score a run again, with no solver call."""

import argparse
from pathlib import Path

from pytest_acadeval.cli._summary import print_summary
from pytest_acadeval.running.latest import run_path
from pytest_acadeval.running.rescoring import rescore
from pytest_acadeval.scoring.registry import import_from


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "What is not given stays as the run had it. It exits with 0 whatever the verdict."
    )
    add = parser.add_argument
    add("folder", type=run_path, metavar="RUN", help="the run's folder; its results are replaced")
    add("--pack", type=Path, action="append", default=[], metavar="DIR", help="repeatable")
    add("--scorer", action="append", metavar="SPEC", help="module:callable; repeatable")
    add("--judge", metavar="SPEC", help="needed only for claims that have no stored label")
    add("--baseline", type=Path, metavar="FILE", help="gate against this baseline")


def run(args: argparse.Namespace) -> int:
    import_from(Path.cwd())
    rescored = rescore(
        args.folder, packs=args.pack, scorers=args.scorer, judge=args.judge, baseline=args.baseline
    )
    print_summary(rescored, args.folder)
    return 0
