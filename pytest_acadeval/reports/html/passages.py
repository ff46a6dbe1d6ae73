"""Pieces of long texts: a span in its context, or a text cut to size."""

import json
import re
from collections.abc import Mapping
from typing import NamedTuple

from pytest_acadeval.contract.audit import AuditedSource
from pytest_acadeval.contract.base import Json, sha256
from pytest_acadeval.contract.ledger import Locator
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.locating import resolves
from pytest_acadeval.documents.words import CJK

_CONTEXT_CHARS = 110
_WIDE = re.compile(f"[{CJK}]")
_LONGEST_WORD = 20
_BLANK_LINES = re.compile(r"\n\s*\n")


class Passage(NamedTuple):
    before: str
    span: str
    after: str
    resolves: bool


def cut(text: str, most: int) -> tuple[str, int]:
    """The start of the text, and how many characters were left out."""
    return text[:most], max(0, len(text) - most)


def as_text(value: Json, indent: int | None = None) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=indent)


def context(text: str, start: int, end: int) -> tuple[str, str]:
    """What stands before and after a span, cut between words where the script has spaces."""
    # A Chinese character says, and fills, about as much as three letters.
    reach = _CONTEXT_CHARS // (3 if _WIDE.search(text, start, end + _LONGEST_WORD) else 1)
    before, after = text[max(0, start - reach) : start], text[end : end + reach]
    if start > reach:
        before = "…" + before[before.find(" ", 0, _LONGEST_WORD) + 1 :]
    if end + reach < len(text):
        space = after.rfind(" ", -_LONGEST_WORD)
        after = (after[:space] if space > 0 else after) + "…"
    return _BLANK_LINES.sub("\n", before), _BLANK_LINES.sub("\n", after)


def _resolves(place: Locator, source: Source | AuditedSource) -> bool:
    if isinstance(source, Source):
        return resolves(place, source)
    # An audit keeps a file's text but not its bytes, so the revision cannot be recomputed.
    return sha256(source.text[place.start : place.end]) == place.span_sha256


def passage(place: Locator, sources: Mapping[str, Source | AuditedSource]) -> Passage:
    """A locator that no longer resolves gives only the excerpt that it recorded."""
    source = sources.get(place.source_id)
    if source is None or not _resolves(place, source):
        return Passage("", place.excerpt, "", resolves=False)
    before, after = context(source.text, place.start, place.end)
    return Passage(before, source.text[place.start : place.end], after, resolves=True)
