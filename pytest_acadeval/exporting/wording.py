"""Reduce text to what every format must keep: its letters, numbers and cross-references."""

import html.entities
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from pytest_acadeval.documents.words import CJK

NUMBER = "#"
POINTER = "§"
UNRESOLVED = "?"

Cite = frozenset[str]
"""The references that one citation can mean: more than one where author and year are shared."""

_DIGIT = "0-9０-９⁰¹²³⁴-⁹₀-₉"
_MINUS = "-‐‑‒–−﹣－"
_FLOAT = (
    r"(?<![A-Za-z])(?:(?P<fig>fig(?:ure|ura|\.)?|abb(?:ildung|\.))|tab(?:le|la|ela|elle|leau|\.))"
)
# `documents.numbers` reads prose, where "12 −3" is a range and "12 345" one number. In a PDF
# these are neighbouring cells of a table, so numbers are taken as written here.
_TOKEN = re.compile(
    rf"(?P<pointer>(?:{_FLOAT}|(?P<tu>[圖图])|表)\s*(?P<n>\d+(?:\.\d+)?|\?\?))"
    r"|(?P<broken>\??@(?:fig|tbl)-[a-z0-9_-]+|(?:fig|tbl)-[a-z0-9_-]+\?"
    r"|Error!\s+Reference\s+source\s+not\s+found)"
    rf"|(?P<number>(?:(?<![^\W{CJK}])(?<![%)\]{_MINUS}])[{_MINUS}])?(?:(?<![\w.)\]%])\.)?"
    rf"[{_DIGIT}]+(?:(?:[.,·]|⁻)[{_DIGIT}]+)*|[<>=≤≥≠≈±×%‰$€£°+＜＞＝％⁺⁻])"
    r"|\\(?P<tex>[a-z]+)|[^\W\d_]",
    re.IGNORECASE,
)
_PLAIN_SIGNS = str.maketrans(dict.fromkeys(_MINUS, "-") | {"·": "."})
_RAISED = frozenset("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")


class Unit(NamedTuple):
    """One letter, or a number or a cross-reference with its `value`."""

    symbol: str
    value: str
    start: int
    end: int
    cites: tuple[Cite, ...] = ()
    """The citations that follow it."""


def _value(written: str, flat: bool) -> str:
    plain = (c if c in _RAISED and not flat else unicodedata.normalize("NFKC", c) for c in written)
    return "".join(plain).translate(_PLAIN_SIGNS)


def _tex(command: str) -> list[Unit]:
    """A web page leaves its formulae to a script, so it has \\beta where the others have β."""
    # HTML's names for characters are mostly TeX's. The other commands only arrange a formula.
    return read_units(html.entities.html5.get(f"{command.replace('neq', 'ne')};", ""))


def _units(match: re.Match[str]) -> list[Unit]:
    if match["tex"]:
        return [unit._replace(start=match.start(), end=match.end()) for unit in _tex(match["tex"])]
    if match["number"]:
        return [Unit(NUMBER, _value(match[0], flat=False), *match.span())]
    if match["broken"] or match["n"] == "??":
        return [Unit(POINTER, UNRESOLVED, *match.span())]
    if match["pointer"]:
        kind = "Figure" if match["fig"] or match["tu"] else "Table"
        return [Unit(POINTER, f"{kind} {match['n']}", *match.span())]
    # Decomposing opens ligatures, and makes the two Unicode forms of an accent alike.
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", match[0]).casefold())
    return [Unit(letter, "", *match.span()) for letter in letters if letter.isalnum()]


def read_units(text: str) -> list[Unit]:
    """Without case, accents, white space and punctuation, and so without hyphenation."""
    return [unit for match in _TOKEN.finditer(text) for unit in _units(match)]


def flattened(units: Sequence[Unit]) -> list[Unit]:
    """With 10³ as 103, which is how many PDFs record it."""
    return [unit._replace(value=_value(unit.value, True)) if unit.value else unit for unit in units]


def skeleton(units: Sequence[Unit]) -> str:
    return "".join(unit.symbol for unit in units)


def values(units: Sequence[Unit], symbol: str | None = None) -> list[str]:
    return [unit.value for unit in units if unit.value and symbol in (None, unit.symbol)]


def letters(units: Sequence[Unit]) -> str:
    return "".join(unit.symbol for unit in units if not unit.value)
