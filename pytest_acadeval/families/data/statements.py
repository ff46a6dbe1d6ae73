"""Whether the numbers in a summary, a table or a figure are the script's results."""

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
_CONVENTIONS = "0 0.0001 0.001 0.01 0.05 1.96 2.5 5 50 90 95 97.5 99 100"


def states(stated: Number, wanted: WantedResult, value: float, *, signed: bool) -> bool:
    """Whether `stated` is the value, within its tolerance or rounded to two digits or more."""
    signed = signed or stated.value < 0
    readings = [float(reading) for reading in (stated.value, stated.other) if reading is not None]
    if any(wanted.accepts(said, value if signed else abs(value)) for said in readings):
        return True
    return len(stated.value.as_tuple().digits) > 1 and agrees(stated, exactly(value), signed=signed)


def _given(case: Case, task: DataTask, script: str) -> tuple[set[Decimal], int]:
    """The magnitudes that a summary may repeat as they stand, and the largest count of rows."""
    texts = [_CONVENTIONS.replace(" ", " | "), script.replace(",", " | ").replace("_", "")]
    texts += [task.question, *task.conclusions.values(), *(r.description for r in task.results)]
    most_rows = 0
    for source in case.listed_sources:
        rows = table_rows(source.text) if source.kind == "data" else [[source.text]]
        texts += [cell for row in rows for cell in row]
        most_rows = max(most_rows, len(rows))
    numbers = find_numbers(" | ".join(dict.fromkeys(texts)))
    return {abs(v) for n in numbers for v in (n.value, n.other) if v is not None}, most_rows


def summary_findings(
    summary: str,
    results: Sequence[tuple[WantedResult, float]],
    computed: Sequence[Number],
    case: Case,
    task: DataTask,
    script: str,
) -> Iterator[Finding]:
    """`computed` is every number that the script wrote or printed."""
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
    given, most_rows = _given(case, task, script)
    gaps = [exactly(one - other) for (_, one), (_, other) in permutations(results, 2)]
    for number in stated:
        is_whole = number.value.as_tuple().exponent == 0 and number.unit not in ("%", "pp")
        if (
            (is_whole and 0 <= number.value <= most_rows)
            or not given.isdisjoint(abs(v) for v in (number.value, number.other) if v is not None)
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
