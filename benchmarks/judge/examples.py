"""The labelled rows, their fixed split, and a model's features for them."""

import argparse
import json
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import psutil

from pytest_acadeval.contract.base import sha256
from pytest_acadeval.scoring.judge.blend import Features
from pytest_acadeval.scoring.judge.local import LocalJudge
from pytest_acadeval.scoring.judge.models import DEFAULT
from pytest_acadeval.scoring.judge.rows import Row, read_rows

_ROWS_PER_CALL = 24


class Example(NamedTuple):
    row: Row
    features: Features


def held_out(row: Row) -> bool:
    """About a third of the rows. Rows that share a passage stay on one side."""
    return int(sha256(row.evidence), 16) % 3 == 0


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="a folder of labelled *.jsonl with source_set")
    parser.add_argument("--features", type=Path, help="keep the features here, and reuse them")
    return parser


def load_rows(folder: Path) -> list[Row]:
    return [row for file in sorted(folder.glob("*.jsonl")) for row in read_rows(file)]


def cpu_seconds() -> float:
    """Of this process and its living children."""
    me = psutil.Process()
    return sum(sum(process.cpu_times()[:2]) for process in (me, *me.children(recursive=True)))


def _extract(rows: Sequence[Row]) -> dict:
    start = cpu_seconds()
    features: list[Features] = []
    with closing(LocalJudge(DEFAULT)) as judge:
        for at in range(0, len(rows), _ROWS_PER_CALL):
            print(f"read {at} of {len(rows)}", end="\r", file=sys.stderr, flush=True)
            batch = rows[at : at + _ROWS_PER_CALL]
            features += judge.features([(row.claim, row.evidence) for row in batch])
        return {"features": features, "cpu_s": cpu_seconds() - start}


def load_examples(rows: Sequence[Row], kept: Path | None) -> tuple[list[Example], float]:
    """The examples, and the CPU seconds that they took, loading the model included."""
    found = json.loads(kept.read_bytes()) if kept and kept.exists() else _extract(rows)
    if kept:
        kept.write_text(json.dumps(found), encoding="utf-8")
    features = [Features(*values) for values in found["features"]]
    return [Example(*pair) for pair in zip(rows, features, strict=True)], found["cpu_s"]
