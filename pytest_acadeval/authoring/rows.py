"""Read the rows from which a pack is made, and name every bad one."""

import math
import re
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import TypeVar

from pytest_acadeval.authoring.writing import distinct, slug
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.documents.readers.records import Record, read_records

RowT = TypeVar("RowT")
_MOST_LISTED = 20
_EXPORT_LITTER = re.compile(r"\x1b\[[\d;]*m|\x00")


def text_field(record: Record, *names: str, required: bool = True) -> str:
    """The first of these fields that is filled in. A list of passages is joined."""
    for name in names:
        value = record.fields.get(name)
        if isinstance(value, list) and all(isinstance(part, str) for part in value):
            value = "\n\n".join(value)
        if isinstance(value, dict | list):
            raise InputError(f"`{name}` must be text; flatten it")
        # pandas writes NaN for an empty cell.
        is_empty = value is None or (isinstance(value, float) and math.isnan(value))
        if not is_empty and (text := _EXPORT_LITTER.sub("", str(value)).strip()):
            return text
    if required:
        present = ", ".join(name for name, value in record.fields.items() if value) or "none"
        raise InputError(
            f"`{names[0]}` is missing or empty; fill it in (the row's filled fields: {present})"
        )
    return ""


def read_rows(path: Path, columns: Collection[str], read: Callable[[Record], RowT]) -> list[RowT]:
    """What `read` makes of each record. Its errors are gathered into one, each with its line."""
    rows, problems = [], []
    for record in read_records(path, columns):
        try:
            rows.append(read(record))
        except InputError as error:
            problems.append(f"{path}, line {record.line}: {error}")
    if len(problems) > 1:
        more = [f"and {len(problems) - _MOST_LISTED} more"] * (len(problems) > _MOST_LISTED)
        heading = f"{len(problems)} rows are wrong, so nothing was written:"
        problems = [heading, *problems[:_MOST_LISTED], *more]
    if problems:
        raise InputError("\n".join(problems))
    return rows


def case_ids(given: Sequence[str], noun: str) -> list[str]:
    """The rows' own ids where they have any, and otherwise numbers."""
    return distinct(slug(name, f"{noun}-{number:04}") for number, name in enumerate(given, 1))
