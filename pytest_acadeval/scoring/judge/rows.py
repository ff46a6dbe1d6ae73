"""Read a user's claims, their evidence and, where there are any, their labels."""

import re
from pathlib import Path
from typing import NamedTuple

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.ledger import Label
from pytest_acadeval.documents.readers.records import Record, read_records
from pytest_acadeval.scoring.judge.protocol import LABELS

_SPELLINGS: dict[Label, str] = {
    "supported": "support supports entailment entails entailed",
    "contradicted": "contradict contradicts contradiction refute refutes refuted",
    "unsupported": "notsupported neutral nei notenoughinfo noevidence",
    "uncertain": "",
}
_LABELS = {word: label for label, words in _SPELLINGS.items() for word in (label, *words.split())}


class Row(NamedTuple):
    id: Json
    claim: str
    evidence: str
    label: Label | None
    source_set: str


def label_named(written: str) -> Label | None:
    """The label that a data set means by `SUPPORTS`, `not enough info` and the like."""
    return _LABELS.get(re.sub(r"[\W_]+", "", written.casefold()))


def _text(record: Record, name: str, path: Path) -> str:
    value = record.fields.get(name)
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return "\n\n".join(value)
    if isinstance(value, str):
        return value
    found = f"it is {value!r:.40}" if name in record.fields else "there is no such field"
    raise InputError(
        f"{path}, line {record.line}: {name} must be text, but {found}; "
        "give each row id, claim and evidence"
    )


def _label(record: Record, path: Path) -> Label | None:
    written = record.fields.get("label")
    if written is None or not str(written).strip():
        return None
    if label := label_named(str(written)):
        return label
    raise InputError(
        f"{path}, line {record.line}: the label {written!r:.40} is not known; "
        f"write one of {', '.join(LABELS)}, or leave it out"
    )


def read_rows(path: Path) -> list[Row]:
    """Rows of JSON Lines, JSON, CSV or TSV. A row with no id gets its number, from 1."""
    rows = []
    for number, record in enumerate(read_records(path, ("id", "claim", "evidence", "label")), 1):
        claim, evidence = _text(record, "claim", path), _text(record, "evidence", path)
        given = record.fields.get("id")
        source_set = str(record.fields.get("source_set") or "").strip()
        row_id = number if given in (None, "") else given
        rows.append(Row(row_id, claim, evidence, _label(record, path), source_set))
    return rows
