"""Two groups' results, each given under the other's name."""

import re
from collections.abc import Sequence
from itertools import combinations

from pytest_acadeval.documents.numbers import find_numbers
from pytest_acadeval.families.data.models import WantedResult
from pytest_acadeval.families.data.statements import states

_CLAUSE_END = re.compile(
    r"[,.](?!\d)|[;\n，；。、]|\b(?:and|but|vs|versus|against|than|while|whereas|compared|"
    r"from|to|above|below|over|under)\b",
    re.IGNORECASE,
)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))


def _group(wanted: WantedResult) -> set[str]:
    """`light`, for the result mean_light whose description quotes that label."""
    return _words(wanted.id) & {name.casefold() for name in wanted.description.split("`")[1::2]}


def clauses(prose: str) -> list[tuple[str, str]]:
    return [(clause, clause) for clause in _CLAUSE_END.split(prose)]


def swapped(
    passages: Sequence[tuple[str, str]], results: Sequence[tuple[WantedResult, float]]
) -> tuple[str, str] | None:
    """The ids of the first such two. A passage is a text and the words that label it.

    Prose can put one number beside another group's name in good faith, so this needs both numbers
    under the wrong name alone, and neither ever beside its own.
    """

    def labels(wanted: WantedResult, value: float) -> list[set[str]]:
        return [
            _words(label)
            for text, label in passages
            if any(states(number, wanted, value, signed=False) for number in find_numbers(text))
        ]

    def strays(places: list[set[str]], own: set[str], other: set[str]) -> bool:
        return any(words & other for words in places) and not any(words & own for words in places)

    named = [(r.id, _group(r), labels(r, value)) for r, value in results if _group(r)]
    for (one, ours, here), (other, theirs, there) in combinations(named, 2):
        if strays(here, ours - theirs, theirs - ours) and strays(
            there, theirs - ours, ours - theirs
        ):
            return one, other
    return None
