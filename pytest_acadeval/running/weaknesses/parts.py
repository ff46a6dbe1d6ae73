"""The texts and decisions inside a case's plain data."""

from collections.abc import Iterator
from functools import cache

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.family import AnyFamily


def leaves(value: Json, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Json]]:
    """Every value that has no parts, with the steps that lead to it."""
    if isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*path, str(step)))
    else:
        yield path, value


def texts(value: Json) -> list[str]:
    return [leaf for _, leaf in leaves(value) if isinstance(leaf, str)]


def mappings(value: Json) -> Iterator[dict[str, Json]]:
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from mappings(item)


@cache
def _choices(family: AnyFamily) -> frozenset[str]:
    schemas = mappings(family.key_model.model_json_schema())
    return frozenset(choice for schema in schemas for choice in texts(schema.get("enum")))


def decisions(case: Case, family: AnyFamily) -> list[str]:
    """The key's values that come from a fixed list, such as verdicts and statuses."""
    return sorted(text for text in texts(case.key) if text in _choices(family))
