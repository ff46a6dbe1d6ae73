"""Whether a figure that is marked "about" or "calculated" could have come from the sources.

This is more generous than `arithmetic`: it converts units, scales to a week or a year, averages,
and rounds coarsely. So it cannot detect an invented figure that some such sum happens to give.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from pytest_acadeval.documents.numbers import Number
from pytest_acadeval.documents.units import UNITS

_MOST_OPERANDS = 40
_MOST_TERMS = 8
# One arm of a trial; days of a school week, week, month, school year and year; months; weeks.
_SCALES = (1 / 2, 2, 5, 7, 30, 180, 190, 365, 12, 1 / 12, 52)
# Over half of the last place, since a sum of rounded figures may round the other way.
_SLACK = 0.7
_SHARE = "share"


class _Amount(NamedTuple):
    """In the base unit of its dimension. Percentages and points are both shares."""

    size: float
    dimension: str | None


def _amount(number: Number) -> _Amount:
    size = abs(float(number.value))
    if number.unit is None:
        return _Amount(size, None)
    unit = UNITS[number.unit]
    return _Amount(size * float(unit.size), _SHARE if number.unit == "pp" else unit.dimension)


def _shares(amounts: list[_Amount]) -> Iterator[float]:
    yield from (100 - a.size for a in amounts if a.dimension == _SHARE)
    for a, b in permutations(amounts, 2):
        if a.dimension == b.dimension:
            yield from (100 * a.size / b.size, 100 * abs(a.size - b.size) / b.size)


def _counts(amounts: list[_Amount]) -> Iterator[float]:
    """Ratios, numbers needed to treat, and cases in a hundred or a thousand."""
    for a in (a for a in amounts if a.dimension == _SHARE):
        yield from (100 / a.size, a.size, 10 * a.size, 1 - a.size / 100, 1 + a.size / 100)
    yield from (a.size / b.size for a, b in permutations(amounts, 2) if a.dimension == b.dimension)


def _quantities(amounts: list[_Amount], dimension: str | None) -> Iterator[float]:
    alike = [a.size for a in amounts if a.dimension == dimension]
    yield from alike
    for a, b in combinations(alike, 2):
        yield from (abs(a - b), a + b, (a + b) / 2)
    if dimension != _SHARE:
        shares = [a.size / 100 for a in amounts if a.dimension == _SHARE]
        parts = [size * share for size in alike for share in shares]
        yield from parts
        yield from (
            size * (1 + way * share) for size in alike for share in shares for way in (1, -1)
        )
        yield from (size * scale for size in (*alike, *parts) for scale in _SCALES)


def _pooled(sizes: list[float]) -> Iterator[float]:
    for count in range(3, len(sizes) + 1):
        for group in combinations(sizes, count):
            yield from (sum(group), sum(group) / count)


def could_follow(stated: Number, studies: Sequence[Sequence[Number]]) -> bool:
    """Each of `studies` has numbers that may be combined with one another."""
    size, dimension = _amount(stated)
    last_place = 10.0 ** int(stated.value.normalize().as_tuple().exponent)
    slack = size * min(_SLACK * last_place / (abs(float(stated.value)) or 1), 1 / 4)
    for numbers in studies:
        usable = (_amount(n) for n in numbers if n.value and not n.is_year)
        amounts = list(dict.fromkeys(usable))[:_MOST_OPERANDS]
        results = [
            *_quantities(amounts, dimension),
            *_pooled([a.size for a in amounts if a.dimension == dimension][:_MOST_TERMS]),
            *(_shares(amounts) if dimension == _SHARE else ()),
            *(_counts(amounts) if dimension is None else ()),
        ]
        if any(abs(result - size) <= slack for result in results):
            return True
    return False
