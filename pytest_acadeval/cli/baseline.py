"""`acadeval baseline`: record a run as a baseline."""

import argparse
from pathlib import Path

from pytest_acadeval.contract.baselines import Waiver
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.gate.baselines import load_baseline, make_baseline, write_baseline
from pytest_acadeval.running.latest import run_path
from pytest_acadeval.store.runs import load_intact_run


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=run_path, metavar="RUN", help="the folder of a complete run")
    parser.add_argument("file", type=Path, metavar="FILE", help="the baseline to write or update")
    parser.add_argument(
        "--waive",
        nargs=2,
        action="append",
        default=[],
        metavar=("CASE:CODE", "REASON"),
        help="let one critical finding pass the gate; it still blocks release evidence",
    )


def _waiver(name: str, reason: str) -> Waiver:
    case, _, code = name.partition(":")
    if not code or not reason.strip():
        raise InputError(f"--waive {name}: write CASE:CODE, and then a reason that is not empty")
    return Waiver(case=case, code=code, reason=reason)


def run(args: argparse.Namespace) -> int:
    is_update = args.file.exists() and args.file.stat().st_size > 0
    earlier = load_baseline(args.file) if is_update else None
    waivers = [_waiver(*given) for given in args.waive]
    baseline = make_baseline(load_intact_run(args.folder), waivers, earlier)
    write_baseline(args.file, baseline)
    failing = sum(not all(case.passes) for case in baseline.cases.values())
    print(
        f"Wrote {args.file}: {len(baseline.cases)} cases and twins, {failing} known to fail, "
        f"{len(baseline.waivers)} waived."
    )
    return 0
