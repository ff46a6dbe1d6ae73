"""Check the JSON Schemas that tools declare. No reference is ever fetched."""

from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import SchemaError
from jsonschema.validators import validator_for
from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from pytest_acadeval.contract.base import Json


def _dangling(resource: Resource[Json], resolver: Any) -> Iterator[str]:
    target = resource.contents.get("$ref") if isinstance(resource.contents, dict) else None
    if isinstance(target, str):
        try:
            resolver.lookup(target)
        except Unresolvable:
            yield target
    for part in resource.subresources():
        yield from _dangling(part, resolver.in_subresource(part))


def schema_problem(schema: Json) -> str | None:
    """Why this is not a self-contained JSON Schema for an object; None if it is one."""
    if not isinstance(schema, dict):
        return "is missing" if schema is None else "is not a JSON object"
    if schema.get("type") != "object":
        return f"has the type {schema.get('type')!r}, not 'object'"
    if not isinstance(schema.get("$schema", ""), str):
        return "has a $schema that is not a string"
    dialect: Any = validator_for(schema, Draft202012Validator)
    try:
        # No format checker: patterns are JavaScript's, some of which Python's re refuses.
        dialect.check_schema(schema, format_checker=None)
    except SchemaError as error:
        return f"is invalid at {error.json_path}: {error.message}"
    resource = Resource.from_contents(schema, default_specification=DRAFT202012)
    target = next(_dangling(resource, Registry().resolver_with_root(resource)), None)
    return None if target is None else f"refers to {target!r}, which it does not hold"
