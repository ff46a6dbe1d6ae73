"""Mend the form of an answer, never its content, so that formatting fails nobody."""

import contextlib
import json
import re

from pytest_acadeval.contract.base import Json

_TYPES: dict[type, tuple[str, ...]] = {
    dict: ("object",),
    list: ("array",),
    str: ("string",),
    bool: ("boolean",),
    int: ("integer", "number"),
    float: ("number",),
    type(None): ("null",),
}


def _spelling(word: Json) -> str:
    return re.sub(r"[\s_.-]+", "", str(word)).casefold()


def _resolve(schema: Json, root: Json) -> Json:
    return root["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema


def _object(value: Json, schema: Json, root: Json) -> Json:
    fields, required = schema.get("properties", {}), schema.get("required", [])
    lists = [name for name in required if fields[name].get("type") == "array"]
    if isinstance(value, list) and len(required) == len(lists) == 1:
        value = {lists[0]: value}
    if not isinstance(value, dict):
        return value
    names = {_spelling(name): name for name in fields if name not in value}
    others = schema.get("additionalProperties")
    tidied: dict[str, Json] = {}
    for given, item in value.items():
        name: str = names.get(_spelling(given)) or given
        if name in lists and item is None:
            tidied[name] = []
        elif name in fields and (item is not None or name in required):
            tidied[name] = tidy(item, fields[name], root)
        elif name not in fields:
            tidied[name] = tidy(item, others, root) if isinstance(others, dict) else item
    return tidied


def _scalar(value: Json, schema: Json) -> Json:
    kind = schema.get("type")
    if "enum" in schema:
        return {_spelling(choice): choice for choice in schema["enum"]}.get(_spelling(value), value)
    if kind == "string" and type(value) in (int, float):
        return str(value)
    if kind in ("integer", "number", "boolean") and isinstance(value, str):
        with contextlib.suppress(ValueError):
            return json.loads(value.lower().replace("−", "-"))
    return value


def tidy(value: Json, schema: Json, root: Json = None) -> Json:
    """Respell names and choices, drop null options, convert numbers, and wrap a lone item."""
    root = root or schema
    schema = _resolve(schema, root)
    if "anyOf" in schema:
        options = [_resolve(option, root) for option in schema["anyOf"]]
        fitting = [option for option in options if option.get("type") in _TYPES[type(value)]]
        return value if len(fitting) > 1 else tidy(value, (fitting or options)[0], root)
    if schema.get("type") == "object":
        return _object(value, schema, root)
    if schema.get("type") == "array" and value is not None:
        items = value if isinstance(value, list) else [value] if value else []
        return [tidy(item, schema.get("items", {}), root) for item in items]
    return _scalar(value, schema)
