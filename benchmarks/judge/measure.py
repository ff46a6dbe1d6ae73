"""Measure the default judge on held-out rows and by leaving one set out, or another on the former.

    python -m benchmarks.judge.measure DATA [--features FILE] [--judge SPEC]

Exits with 1 if a target is missed.
"""

import os
import sys
from collections.abc import Sequence
from contextlib import closing

from benchmarks.judge.examples import (
    Example,
    cpu_seconds,
    held_out,
    load_examples,
    load_rows,
    parser_for,
)
from benchmarks.judge.fit import FEATURES, fit
from pytest_acadeval.contract.ledger import Label
from pytest_acadeval.gate.agreement import Judged, agreement, describe
from pytest_acadeval.scoring.judge import load_judge
from pytest_acadeval.scoring.judge.blend import fitted
from pytest_acadeval.scoring.judge.cache import CACHE_VARIABLE
from pytest_acadeval.scoring.judge.rows import Row

BALANCED_ACCURACY, FALSE_SUPPORT, PAIRS_PER_CPU_S = 0.73, 0.18, 4

Results = dict[str, list[Judged]]


def _judged(row: Row, found: Label) -> Judged:
    return Judged(row.label, found, row.evidence, row.source_set)


def leave_one_set_out(examples: Sequence[Example]) -> list[Judged]:
    """Each set is labelled with weights and cut-offs fitted on the other sets alone."""
    blends = {
        name: fit([e for e in examples if e.row.source_set != name], FEATURES["default"])
        for name in {example.row.source_set for example in examples}
    }
    return [_judged(row, blends[row.source_set].label(features)) for row, features in examples]


def _default(examples: Sequence[Example]) -> Results:
    shipped = fitted()["default"]
    unseen = [_judged(row, shipped.label(features)) for row, features in examples if held_out(row)]
    return {"Held out": unseen, "Leaving one set out": leave_one_set_out(examples)}


def _other(spec: str, rows: Sequence[Row]) -> tuple[Results, float]:
    os.environ[CACHE_VARIABLE] = "off"
    start = cpu_seconds()
    with closing(load_judge(spec)) as judge:
        print(judge.identity, flush=True)
        labels = judge.judge([(row.claim, row.evidence) for row in rows])
        return {"Held out": list(map(_judged, rows, labels))}, cpu_seconds() - start


def main() -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--judge", metavar="SPEC")
    args = parser.parse_args()
    rows = load_rows(args.data)
    if args.judge:
        rows = list(filter(held_out, rows))
        results, cpu_s = _other(args.judge, rows)
    else:
        examples, cpu_s = load_examples(rows, args.features)
        results = _default(examples)
    speed = len(rows) / cpu_s
    missed = [] if speed >= PAIRS_PER_CPU_S else [f"at least {PAIRS_PER_CPU_S} pairs a CPU second"]
    for title, judged in results.items():
        print(f"{title}. {describe(judged)}\n")
        figures = agreement(judged)
        if figures["balanced accuracy"].value < BALANCED_ACCURACY:
            missed.append(f"balanced accuracy of at least {BALANCED_ACCURACY} ({title.lower()})")
        if figures["false support"].value > FALSE_SUPPORT:
            missed.append(f"false support of at most {FALSE_SUPPORT} ({title.lower()})")
    print(f"{speed:.2f} pairs a CPU second, over {len(rows)} pairs and loading the model")
    for target in missed:
        print(f"Missed: {target}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
