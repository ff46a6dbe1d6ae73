"""Whether a figure follows from two others by the arithmetic that summaries commonly do."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from pytest_acadeval.documents.numbers import Number

_MOST_OPERANDS = 12
_MOST_COUNTS = 8


def _from_one(number: Number) -> Iterator[float]:
    size = abs(float(number.value))
    if number.unit == "%":
        yield 100 - size
    if number.unit in ("%", "pp") and size:
        yield from (100 / size, 10 * size)
    if number.unit is None and size < 10 and size != int(size):
        yield abs(100 * (1 - size))


def _from_two(first: Number, second: Number, unit: str | None) -> Iterator[float]:
    a, b = abs(float(first.value)), abs(float(second.value))
    if first.unit == "%" and unit == second.unit:
        yield a * b / 100
    units = {"%" if number.unit == "pp" else number.unit for number in (first, second)} - {None}
    if not a or not b or a == b or len(units) > 1:
        return
    yield from (abs(a - b), a + b)
    if unit == "%":
        yield from (100 * a / b, 100 * abs(a - b) / b)
    if unit is None:
        yield a / b
        yield 100 / abs(a - b) if first.unit == "%" else 0


def is_total(stated: Number, counts: Sequence[Number]) -> bool:
    """Whether it adds up some of these counts, as a review adds up sample sizes."""
    values = [count.value for count in counts[:_MOST_COUNTS]]
    groups = (group for size in range(2, len(values) + 1) for group in combinations(values, size))
    return stated.unit is None and any(sum(group) == stated.value for group in groups)


def follows_from(stated: Number, operands: Sequence[Number]) -> bool:
    """As a difference, sum, ratio, share, part, relative change or number needed to treat."""
    operands = [number for number in operands if not number.is_year][:_MOST_OPERANDS]
    results = [result for number in operands for result in _from_one(number)]
    results += [r for a, b in permutations(operands, 2) for r in _from_two(a, b, stated.unit)]
    size = abs(float(stated.value))
    slack = 10.0 ** int(stated.value.as_tuple().exponent) / 2
    return any(abs(result - size) <= min(slack, size / 8) + 1e-9 for result in results)
