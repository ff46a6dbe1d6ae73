"""Read users' JSON, JSON Lines, CSV and TSV as people and spreadsheets save them."""

import csv
import json
import re
from collections import deque
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.documents.readers.limits import MAX_FILE_BYTES, too_deep
from pytest_acadeval.documents.readers.text import read_text, unfenced

JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_DECODER = json.JSONDecoder(strict=False)
_BETWEEN_VALUES = re.compile(r"[\s\ufeff\x1a]*")
_BETWEEN_ITEMS = re.compile(r"[\s,]*")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_ROWS_BEFORE_HEADER = 20

Row = tuple[int, list[str]]


class Record(NamedTuple):
    line: int
    """Where the record starts, from 1."""
    fields: dict[str, Any]
    """By `field_name`. Strings are stripped, and a table's empty cell is an empty string."""


def field_name(written: str) -> str:
    """`Claim ID`, ` claim-id ` and `claim_id` are one name."""
    return re.sub(r"[\s_-]+", "_", written.strip().strip("\ufeff").casefold())


def _json_at(text: str, at: int, name: str) -> tuple[Json, int]:
    try:
        value, end = _DECODER.raw_decode(text, at)
        if _SURROGATE_ESCAPE.search(text, at, end):
            # Half of a pair, left by a tool that cut a string, cannot be written out again.
            value = _DECODER.decode(
                json.dumps(value, ensure_ascii=False).encode("utf-8", "replace").decode()
            )
    except json.JSONDecodeError as error:
        raise InputError(
            f"{name}, line {error.lineno}, column {error.colno}: invalid JSON ({error.msg}); "
            "look for a cut-off line, a stray comma, a comment, or single or curly quotes"
        ) from error
    except RecursionError as error:
        raise too_deep(name) from error
    except ValueError as error:
        raise InputError(f"{name}: a number has too many digits; write it as a string") from error
    return value, end


def _skip(gap: re.Pattern[str], text: str, at: int) -> int:
    match = gap.match(text, at)
    return match.end() if match else at


def json_values(text: str, name: str, *, open_arrays: bool = False) -> Iterator[tuple[int, Json]]:
    """Each top-level value with its line: one for JSON, many for JSON Lines."""
    at, line, counted = _skip(_BETWEEN_VALUES, text, 0), 1, 0
    while at < len(text):
        value, end = _json_at(text, at, name)
        items = _array_items(text, at, name) if open_arrays and text[at] == "[" else [(at, value)]
        for start, item in items:
            line, counted = line + text.count("\n", counted, start), start
            yield line, item
        at = _skip(_BETWEEN_VALUES, text, end)


def _array_items(text: str, at: int, name: str) -> Iterator[tuple[int, Json]]:
    end = at + 1
    while text[start := _skip(_BETWEEN_ITEMS, text, end)] != "]":
        item, end = _json_at(text, start, name)
        yield start, item


def read_json(path: Path) -> Json:
    """The one JSON value in a file. Raises `InputError`."""
    values = list(json_values(unfenced(read_text(path)), str(path)))
    if not values:
        raise InputError(f"{path}: the file is empty; it should hold JSON")
    if len(values) > 1:
        raise InputError(f"{path}, line {values[1][0]}: a second JSON value; the file may hold one")
    return values[0][1]


def _record(line: int, pairs: Collection[tuple[str, Any]], name: str) -> Record:
    fields: dict[str, Any] = {}
    for written, raw in pairs:
        value = raw.strip() if isinstance(raw, str) else raw
        if fields.setdefault(field_name(written), value) not in (value,):  # NaN is not equal to NaN
            raise InputError(f"{name}, line {line}: two fields are called {written!r}; rename one")
    return Record(line, fields)


def _json_records(text: str, name: str) -> Iterator[Record]:
    for line, value in json_values(text, name, open_arrays=True):
        if not isinstance(value, dict):
            raise InputError(
                f"{name}, line {line}: expected a JSON object, found {json.dumps(value)[:40]}; "
                'write each record as {"name": value, ...}'
            )
        yield _record(line, value.items(), name)


def _lines(text: str) -> Iterator[str]:
    return (line[0] for line in re.finditer(r".*\n|.+", text))


def _is_quoted_tsv(text: str) -> bool:
    """Tab-separated files are often written with no quoting, so a quote may open a cell."""
    try:
        deque(csv.reader(_lines(text), delimiter="\t", strict=True), maxlen=0)
    except csv.Error:
        return False
    return True


def _rows(text: str, delimiter: str, name: str, *, strict: bool) -> Iterator[Row]:
    """The rows that hold anything."""
    bare = delimiter == "\t" and not _is_quoted_tsv(text)
    reader = csv.reader(
        _lines(text),
        delimiter=delimiter,
        skipinitialspace=True,
        strict=strict,
        quoting=csv.QUOTE_NONE if bare else csv.QUOTE_MINIMAL,
    )
    line = 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{name}, line {line}: a quoted cell is not closed properly ({error}); "
            'inside a quoted cell, write each " twice'
        ) from error


def _header_rank(cells: list[str], expected: Collection[str]) -> tuple[int, int]:
    names = [field_name(cell) for cell in cells if cell]
    known = len(set(names) & set(expected))
    if cells[0].startswith("#") and len(cells[0]) > 1 and not known:
        return 0, 0
    return known, sum(len(name) <= 64 for name in names)


def _find_header(text: str, name: str, expected: Collection[str]) -> tuple[str, int]:
    """The delimiter and the header's line. Titles and comments may stand above the header."""
    declared = _SEPARATOR_LINE.match(text)
    candidates = []
    for delimiter in declared[1] if declared else "\t,;|":
        rows = _rows(text[: 1 << 20], delimiter, name, strict=False)
        top = [row for _, row in zip(range(_ROWS_BEFORE_HEADER), rows, strict=False)]
        for index, (line, cells) in enumerate(top):
            known, width = _header_rank(cells, expected)
            # A spreadsheet pads a title with empty cells; a header names the columns in use.
            named = sum(map(bool, cells))
            fitting = sum(
                len(row) == len(cells) and sum(map(bool, row)) <= named + (not cells[0])
                for _, row in top[index:]
            )
            candidates.append(((known, width > 1, fitting, -line, width), delimiter, line))
    _, delimiter, line = max(candidates, key=lambda found: found[0], default=(None, ",", 1))
    return delimiter, line


def _table_records(text: str, name: str, expected: Collection[str]) -> Iterator[Record]:
    csv.field_size_limit(MAX_FILE_BYTES)
    text = text.rstrip("\x1a")
    delimiter, header_line = _find_header(text, name, expected)
    from_header = "\n" * (header_line - 1) + text.split("\n", header_line - 1)[-1]
    rows = _rows(from_header, delimiter, name, strict=True)
    _, header = next(rows, (1, []))
    for line, cells in rows:
        if any(cells[len(header) :]):
            raise InputError(
                f"{name}, line {line}: {len(cells)} cells, but the header has {len(header)}; "
                f"put double quotes around a cell that contains {delimiter!r}"
            )
        cells += [""] * (len(header) - len(cells))
        comment = cells[0].startswith("#") and not any(cells[1:])
        if cells != header and not comment:
            yield _record(line, [p for p in zip(header, cells, strict=False) if p[0]], name)


def read_records(path: Path, expected: Collection[str] = ()) -> list[Record]:
    """The records of a JSON Lines file, a JSON array, or a CSV or TSV table, told apart by content.

    `expected` names fields that help to find a table's header; it is for the caller to demand
    them. Raises `InputError`, also when there is no record.
    """
    name = str(path)
    text = unfenced(read_text(path))
    is_json = path.suffix.lower() in JSON_SUFFIXES or re.match(r"\s*\[?\s*\{", text)
    records = list(_json_records(text, name) if is_json else _table_records(text, name, expected))
    if not records:
        raise InputError(f"{name}: no records; give JSON Lines, or a header row and rows under it")
    return records
