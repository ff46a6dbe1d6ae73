"""Name the ways in which one file departs from what it must state."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.sources import SourceInfo
from pytest_acadeval.exporting.aligning import Alignment, cites_alike
from pytest_acadeval.exporting.bibliography import differences
from pytest_acadeval.exporting.edition import Edition
from pytest_acadeval.exporting.furniture import Furniture
from pytest_acadeval.exporting.statements import Statement
from pytest_acadeval.exporting.wording import (
    NUMBER,
    POINTER,
    UNRESOLVED,
    Unit,
    letters,
    skeleton,
    values,
)

_CODES = {NUMBER: "number_drift", POINTER: "crossref_drift"}
_SENTENCE_TAIL = re.compile(r"[^\w\n]{0,3}(?:[(\[][^()\[\]]{0,200}[)\]])?[.!?。！？]")


def _span(edition: Edition, units: Sequence[Unit]) -> tuple[int, int]:
    tail = _SENTENCE_TAIL.match(edition.text, units[-1].end)
    return units[0].start, tail.end() if tail else units[-1].end


def _works(units: Sequence[Unit]) -> str:
    named = (" or ".join(sorted(cite)) for unit in units for cite in unit.cites)
    return ", ".join(dict.fromkeys(named)) or "nothing"


def _is_unresolved(unit: Unit) -> bool:
    return unit.value == UNRESOLVED or frozenset({UNRESOLVED}) in unit.cites


def _value_change(ours: list[str], theirs: list[str]) -> str:
    lost, gained = Counter(ours) - Counter(theirs), Counter(theirs) - Counter(ours)
    if lost or gained:
        return f"has {', '.join(gained) or 'nothing'} for {', '.join(lost) or 'nothing'}"
    want, got = next(pair for pair in zip_longest(ours, theirs) if pair[0] != pair[1])
    return f"has {got} for {want}"


def _changes(statement: Statement, units: Sequence[Unit]) -> Iterator[tuple[str, str]]:
    if letters(statement.units) != letters(units):
        yield "claim_drift", "is reworded"
        return
    for symbol, code in _CODES.items():
        ours, theirs = values(statement.units, symbol), values(units, symbol)
        if ours != theirs and UNRESOLVED not in ours + theirs:
            yield code, _value_change(ours, theirs)
    if values(statement.units) == values(units) and skeleton(statement.units) != skeleton(units):
        yield "number_drift", "has a number beside other words"
    broken = any(map(_is_unresolved, (*statement.units, *units)))
    if not broken and not cites_alike(statement, units):
        yield "citation_drift", f"cites {_works(units)} in place of {_works(statement.units)}"


def statement_drift(
    edition: Edition, statement: Statement, units: Sequence[Unit] | None
) -> Iterator[Finding]:
    name = statement.id if " " in statement.id else f"claim {statement.id}"
    name = f"a {statement.kind}" if statement.placed_citations else name
    missing = [] if statement.kind == "label" else [("claim_drift", "is missing")]
    span = _span(edition, units) if units else None
    for code, change in _changes(statement, units) if units else missing:
        problem = f"{name} {change}"
        yield edition.finding(code, problem, span, expected=statement.text, claim=statement.id)


def unresolved_marks(edition: Edition) -> Iterator[Finding]:
    """These are drift even where every format has them."""
    for unit in edition.units:
        if unit.value == UNRESOLVED:
            span, expected = (unit.start, unit.end), "the number of a figure or table"
            yield edition.finding(
                "crossref_drift", "a cross-reference is unresolved", span, expected=expected
            )
    for citation in edition.citations:
        if frozenset({UNRESOLVED}) in citation.cites:
            expected = "a citation of an entry in the reference list"
            yield edition.finding(
                "citation_drift", "a citation is unresolved", citation[:2], expected=expected
            )


def reference_drift(
    edition: Edition, works: Sequence[SourceInfo], required: Sequence[str]
) -> Iterator[Finding]:
    """The list must hold the `required` works once each, and no other."""
    seen = set()
    for entry in edition.entries:
        span = entry.start, entry.end
        if entry.work is None or entry.identity in seen or entry.identity not in required:
            twice = entry.identity in seen
            problem = "a reference is listed twice" if twice else "a reference is added"
            yield edition.finding("reference_drift", problem, span, expected="no such entry")
        elif lacks := list(differences(entry.text, entry.work)):
            problem = f"the entry for {entry.identity} differs"
            yield edition.finding("reference_drift", problem, span, expected=" and ".join(lacks))
        seen.add(entry.identity)
    for work in works:
        if work.id in required and work.id not in seen:
            problem = f"the reference list lacks {work.id}"
            yield edition.finding("reference_drift", problem, expected=work.title)


def additions(
    edition: Edition, statements: Sequence[Statement], alignment: Alignment
) -> Iterator[Finding]:
    furniture, body = Furniture(edition, statements, alignment), edition.body
    for run in alignment.leftovers():
        lines = [
            list(line) for _, line in groupby(run, lambda unit: body.rfind("\n", 0, unit.start))
        ]
        added = [line for line in lines if not furniture.holds(line, run[-1].end)]
        if added := [line for line in added if not all(map(_is_unresolved, line))]:
            span = _span(edition, [added[0][0], added[-1][-1]])
            yield edition.finding("claim_drift", "text is added", span, expected="no such text")
