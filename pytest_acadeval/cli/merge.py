"""`acadeval merge`: join the shards of a run."""

import argparse
from pathlib import Path

from pytest_acadeval.cli._summary import print_summary
from pytest_acadeval.running.merging import merge


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It exits with 0 whatever the verdict: gate with `compare` or `release`."
    parser.add_argument("out", type=Path, metavar="OUT", help="a new folder for the whole run")
    parser.add_argument("shards", type=Path, nargs="+", metavar="RUN", help="each shard's folder")


def run(args: argparse.Namespace) -> int:
    print_summary(merge(args.out, args.shards), args.out)
    return 0
