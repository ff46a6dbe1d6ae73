"""Hypothesis strategies for people who write scorers. See docs/twins.md."""

from collections.abc import Iterable

from hypothesis import reject
from hypothesis import strategies as st

from pytest_acadeval.authoring.twins.deriving import KINDS, GeneratedTwin, derive
from pytest_acadeval.authoring.twins.texts import (
    other_numbers,
    source_ids,
    unicode_forms,
    unrelated_texts,
)
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.packs.groups import Group
from pytest_acadeval.running.extensions import Extensions

__all__ = [
    "GeneratedTwin",
    "other_numbers",
    "source_ids",
    "twins",
    "unicode_forms",
    "unrelated_texts",
]


def twins(group: Group, kinds: Iterable[str] = tuple(KINDS)) -> st.SearchStrategy[GeneratedTwin]:
    """Twins of the group's base, each with its `case` and its `good` control. Empty if no kind
    applies. No control is replayed, so that a test can hold a scorer to them."""
    chosen, families = list(kinds), Extensions.installed().families
    if unknown := [kind for kind in chosen if kind not in KINDS]:
        raise InputError(f"there is no kind of twin {unknown[0]!r}; choose from {', '.join(KINDS)}")
    family = families[group.base.family]
    drawn = st.one_of([KINDS[kind](group, family) for kind in chosen])
    return drawn.map(lambda twin: derive(group, twin, families) or reject())
