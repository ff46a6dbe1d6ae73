"""`acadeval judge`: label claims against their evidence, and measure a judge against labels."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from pytest_acadeval.cli._progress import Progress
from pytest_acadeval.contract.ledger import Label
from pytest_acadeval.gate.agreement import Judged, describe
from pytest_acadeval.reports.wording import one_line, printable
from pytest_acadeval.scoring.judge import SPECS, Judge, load_judge
from pytest_acadeval.scoring.judge.rows import Row, read_rows

_ROWS_PER_CALL = 24


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="rows of id, claim, evidence and, if known, label")
    add("--judge", default="local", metavar="SPEC", help=f"{SPECS} (default local)")
    add("--json", action="store_true", help="print one JSON line of id and label for each row")


def _labelled(judge: Judge, rows: list[Row]) -> Iterator[tuple[Row, Label]]:
    progress = Progress()
    for start in range(0, len(rows), _ROWS_PER_CALL):
        progress("judging rows", start, len(rows))
        batch = rows[start : start + _ROWS_PER_CALL]
        yield from zip(batch, judge.judge([(r.claim, r.evidence) for r in batch]), strict=True)


def run(args: argparse.Namespace) -> int:
    rows = read_rows(args.file)
    judged = []
    with closing(load_judge(args.judge)) as judge:
        print(f"rows: {len(rows)}; judge: {judge.identity}", file=sys.stderr, flush=True)
        for row, label in _labelled(judge, rows):
            plain = f"{label:14}{one_line(str(row.id))}  {one_line(row.claim, 80)}"
            print(json.dumps({"id": row.id, "label": label}) if args.json else plain, flush=True)
            if row.label and row.label != "uncertain":
                judged.append(Judged(row.label, label, row.evidence, row.source_set))
    if judged:
        print(f"\n{printable(describe(judged))}", file=sys.stderr if args.json else sys.stdout)
    return 0
