"""Whether the numbers in a summary, a table or a figure are the script's results."""

import ast
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import permutations

from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan
from pytest_acadeval.documents.numbers import Number, agrees, find_numbers, spelled_numbers
from pytest_acadeval.families.data.models import DataTask, WantedResult
from pytest_acadeval.families.data.outputs import exactly, table_rows

# Levels of confidence and significance, and the whole in per cent.
_CONVENTIONS = "0 0.0001 0.001 0.01 0.05 1 1.96 2.5 5 50 90 95 97.5 99 100"


def states(stated: Number, wanted: WantedResult, value: float, *, signed: bool) -> bool:
    """Whether `stated` is the value, within its tolerance or rounded to two digits or more."""
    signed = signed or stated.value < 0
    readings = [float(reading) for reading in (stated.value, stated.other) if reading is not None]
    if any(wanted.accepts(said, value if signed else abs(value)) for said in readings):
        return True
    return len(stated.value.as_tuple().digits) > 1 and agrees(stated, exactly(value), signed=signed)


def _constants(script: bytes) -> set[Decimal]:
    """Its settings, such as a count of resamples. A number in a comment is none."""
    values = (node.value for node in ast.walk(ast.parse(script)) if isinstance(node, ast.Constant))
    return {
        Decimal(repr(v) if isinstance(v, float) else v)
        for v in values
        if isinstance(v, int | float)
    }


def _given(case: Case, task: DataTask) -> tuple[list[Number], int]:
    """The numbers that a summary may repeat, and the largest count of rows."""
    texts = [_CONVENTIONS.replace(" ", " | ")]
    texts += [task.question, *task.conclusions.values(), *(r.description for r in task.results)]
    most_rows = 0
    for source in case.listed_sources:
        rows = table_rows(source.text) if source.kind == "data" else [[source.text]]
        texts += [cell for row in rows for cell in row]
        most_rows = max(most_rows, len(rows))
    text = " | ".join(dict.fromkeys(texts))
    return find_numbers(text) + spelled_numbers(text), most_rows


def _magnitudes(numbers: Sequence[Number]) -> set[Decimal]:
    return {abs(v) for number in numbers for v in (number.value, number.other) if v is not None}


def summary_findings(
    summary: str,
    results: Sequence[tuple[WantedResult, float]],
    computed: Sequence[Number],
    case: Case,
    task: DataTask,
    script: bytes,
) -> Iterator[Finding]:
    """`computed` is every number that the final script wrote or printed."""
    stated = find_numbers(summary)
    for wanted, value in results:
        candidates = [*stated, *spelled_numbers(summary)]
        if not any(states(number, wanted, value, signed=False) for number in candidates):
            yield Finding(
                code="missing_fact",
                message=f"the summary does not state {wanted.id}",
                expected=f"{value:.6g}",
                artifact_span=ArtifactSpan(pointer="/summary"),
            )
    given, most_rows = _given(case, task)
    known, measures = _magnitudes(given) | _constants(script), [n for n in given if n.unit]
    # Results that share a tolerance are taken to be of one kind: a count less a mean is nothing.
    pairs = permutations(results, 2)
    gaps = [exactly(one - other) for (a, one), (b, other) in pairs if a.tolerance == b.tolerance]
    for number in stated:
        is_count = number.value.as_tuple().exponent == 0 and not number.unit
        if (
            (is_count and 0 <= number.value <= most_rows)
            or not known.isdisjoint(_magnitudes([number]))
            or (number.unit and any(agrees(number, measure) for measure in measures))
            or any(states(number, wanted, value, signed=False) for wanted, value in results)
            or any(agrees(number, made, signed=number.value < 0) for made in (*computed, *gaps))
        ):
            continue
        yield Finding(
            code="number_mismatch",
            message="the summary gives a number that is neither the script's nor the task's",
            found=summary[number.start : number.end],
            expected=", ".join(f"{wanted.id} {value:.6g}" for wanted, value in results),
            artifact_span=ArtifactSpan(pointer="/summary", start=number.start, end=number.end),
        )
