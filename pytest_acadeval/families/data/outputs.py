"""Read what a script wrote: its results, tables and figures."""

import csv
import io
import json
from collections.abc import Iterator
from decimal import Decimal
from xml.etree.ElementTree import Element, ParseError

from defusedxml import ElementTree

from pytest_acadeval.assets import formats
from pytest_acadeval.contract.base import Json
from pytest_acadeval.documents.numbers import Number, find_numbers
from pytest_acadeval.families.data.models import WantedFile, as_number

_MAX_JSON_BYTES = 2**20
_MAX_DEPTH = 20
_MAX_TEXT_CHARS = 200_000
_MAX_PASSAGES = 5_000
_LABEL_COLUMNS = 3
_SHAPES = {"rect", "circle", "ellipse", "line", "polyline", "polygon", "path"}


def _plain(value: Json, depth: int = 0) -> Json:
    """Only what any JSON writer can store again: no NaN, lone surrogate or deep nesting."""
    if isinstance(value, dict) and depth < _MAX_DEPTH:
        return {_plain(name): _plain(item, depth + 1) for name, item in value.items()}
    if isinstance(value, list) and depth < _MAX_DEPTH:
        return [_plain(item, depth + 1) for item in value]
    if isinstance(value, str):
        return value.encode("utf-8", "replace").decode("utf-8")
    return value if isinstance(value, bool) or as_number(value) is not None else None


def read_json(content: bytes) -> dict[str, Json] | None:
    """The object in results.json; None if it is not one."""
    try:
        parsed = json.loads(content) if len(content) <= _MAX_JSON_BYTES else None
    except (ValueError, RecursionError):
        return None
    return _plain(parsed) if isinstance(parsed, dict) else None


def exactly(value: float) -> Number:
    return Number(Decimal(repr(value)), None, 0, 0)


def numbers_in(value: Json) -> Iterator[Number]:
    """Every number in parsed JSON, at any depth."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from numbers_in(item)
    elif (number := as_number(value)) is not None:
        yield exactly(number)
    elif isinstance(value, str):
        yield from find_numbers(value)


def table_rows(text: str) -> list[list[str]]:
    header = text.lstrip().partition("\n")[0]
    delimiter = max(",;\t", key=header.count)
    try:
        return [
            row for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter) if row
        ]
    except csv.Error:
        return []


def _table_cells(content: bytes) -> list[tuple[str, str]]:
    rows = table_rows(content.decode("utf-8-sig", "replace"))
    if len(rows) < 2:
        raise ValueError("is not a CSV table with a header and at least one row")
    headers = dict(enumerate(rows[0]))
    names = [" ".join(row[:_LABEL_COLUMNS]) for row in rows]
    return [
        (cell, f"{name} {headers.get(column, '')}")
        for row, name in zip(rows, names, strict=True)
        for column, cell in enumerate(row)
    ]


def _svg_elements(content: bytes) -> list[tuple[str, Element]]:
    try:
        root = ElementTree.fromstring(content.lstrip())
    except (ParseError, ValueError, LookupError) as error:
        raise ValueError(f"is not well-formed SVG: {error}") from None
    elements = [(element.tag.rpartition("}")[2], element) for element in root.iter()]
    if elements[0][0] != "svg" or _SHAPES.isdisjoint(tag for tag, _ in elements):
        raise ValueError("is not an SVG that draws any shape")
    return elements


def drawing(svg: bytes) -> list[tuple[str, dict[str, str]]]:
    """A well-formed SVG without its words."""
    return [(tag, element.attrib) for tag, element in _svg_elements(svg)]


def _passages(wanted: WantedFile, content: bytes) -> list[tuple[str, str]]:
    if wanted.format == "csv":
        return _table_cells(content)
    labels = (list(element.itertext()) for tag, element in _svg_elements(content) if tag == "text")
    return [(text, whole) for parts in labels for whole in [" ".join(parts)] for text in parts]


def labelled_texts(wanted: WantedFile, content: bytes) -> list[tuple[str, str]]:
    """The cells of a CSV or the labels of an SVG, each with the words that say what it is."""
    return _passages(wanted, content)[:_MAX_PASSAGES] if wanted.shows else []


def shown_numbers(wanted: WantedFile, content: bytes) -> list[Number]:
    """The numbers that a reader of the file sees. Raises `ValueError` if it is not of its kind."""
    if wanted.format in ("csv", "svg"):
        texts = (text for text, _ in _passages(wanted, content))
        return find_numbers(" | ".join(texts)[:_MAX_TEXT_CHARS])
    if formats.contradiction(wanted.name, formats.by_content(content)):
        raise ValueError(f"is not a {wanted.format.upper()} file")
    return []
