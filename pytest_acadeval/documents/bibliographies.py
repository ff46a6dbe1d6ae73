"""Reference lists kept in files: BibTeX, CSL-JSON, or one entry a line."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.documents.readers.limits import read_file
from pytest_acadeval.documents.readers.records import json_values
from pytest_acadeval.documents.readers.text import decode_text
from pytest_acadeval.documents.references import Reference, find_references

_ENTRY = re.compile(r"^[ \t]*@(\w+)\s*[{(]\s*(?:([^,\s{}=]+)\s*,)?", re.MULTILINE)
_FIELD = re.compile(r"([\w-]{1,40})\s*=\s*")
_DELIMITER = re.compile(r'\\.|[{}",]')
_ACCENT = re.compile(r"\\([`'^\"~]|c(?=[ {]))\s*\{?\\?([A-Za-z])")
_COMBINING = dict(zip("`'^\"~c", "\u0300\u0301\u0302\u0308\u0303\u0327", strict=True))


def _reference(key: str, *parts: object) -> Reference:
    return Reference(key, ". ".join(" ".join(str(part).split()) for part in parts if part))


def _value_end(body: str, start: int) -> int | None:
    depth, quoted = 0, False
    for mark in _DELIMITER.finditer(body, start):
        quoted ^= mark[0] == '"' and depth == 0
        depth += {"{": 1, "}": -1}.get(mark[0], 0)
        if depth < 0 or (mark[0] == "," and depth == 0 and not quoted):
            return mark.start()
    return None if depth or quoted else len(body)


def _plain(value: str) -> str:
    value = _ACCENT.sub(lambda accent: accent[2] + _COMBINING[accent[1]], value.strip().strip('"'))
    return unicodedata.normalize("NFC", re.sub(r"\\[A-Za-z]+(?=\{)|[{}\\]", "", value))


def _bibtex(text: str, name: str) -> Iterator[Reference]:
    entries = list(_ENTRY.finditer(text))
    for entry, stop in zip(entries, [*(e.start() for e in entries[1:]), len(text)], strict=True):
        if entry[1].lower() in ("comment", "string", "preamble"):
            continue
        body, fields, at = text[entry.end() : stop], {}, 0
        while field := _FIELD.search(body, at):
            end = _value_end(body, field.end()) if entry[2] else None
            if end is None:
                line = text.count("\n", 0, entry.start()) + 1
                raise InputError(f"{name}, line {line}: give the entry a key, and close its braces")
            fields[field[1].lower()], at = _plain(body[field.end() : end]), end
        year = fields.get("year") or fields.get("date", "")[:4]
        parts = (
            fields.get("author"),
            year,
            fields.get("title"),
            fields.get("doi"),
            fields.get("url"),
        )
        yield _reference(entry[2], *parts)


def _csl_item(item: Json, name: str, line: int) -> Reference:
    try:
        people = [who.get("family") or who.get("literal", "") for who in item.get("author") or []]
        issued = item.get("issued") or {}
        year = (issued.get("date-parts") or [[]])[0][:1] or [
            issued.get("raw") or issued.get("literal")
        ]
        key = str(item.get("citation-key") or item["id"])
        return _reference(
            key, ", ".join(people), year[0], item.get("title"), item.get("DOI"), item.get("URL")
        )
    except (AttributeError, KeyError, TypeError) as error:
        raise InputError(
            f"{name}, line {line}: not a CSL-JSON item; it needs an `id`, with `author` as a list "
            "of names and `issued` as an object"
        ) from error


def parse_bibliography(text: str, name: str) -> list[Reference]:
    """The entries of a text whose format is told by its content. Raises `InputError`."""
    if _ENTRY.search(text):
        references = list(_bibtex(text, name))
    elif re.search(r'\{\s*"[\w-]+"\s*:', text):
        items = json_values(text, name, open_arrays=True)
        references = [_csl_item(item, name, line) for line, item in items]
    else:
        references = [found._replace(span=None) for found in find_references(f"References\n{text}")]
    if not references:
        raise InputError(f"{name}: no references found; give BibTeX, CSL-JSON or one entry a line")
    return references


def read_bibliography(path: Path) -> list[Reference]:
    return parse_bibliography(decode_text(read_file(path), str(path)), str(path))
