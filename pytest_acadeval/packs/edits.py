"""Apply a declared edit to plain data, leaving the original as it is."""

import re
from collections.abc import Iterable

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.packs import Edit


def _key(holder: Json, step: str, may_be_new: bool) -> str | int:
    if isinstance(holder, dict):
        if step in holder or may_be_new:
            return step
        raise InputError(f"there is no {step!r}; choose from {', '.join(map(str, holder))}")
    if not isinstance(holder, list):
        raise InputError(f"{step!r} is looked for in a value that has no parts")
    ids = [str(item.get("id")) if isinstance(item, dict) else None for item in holder]
    if step in ids:
        return ids.index(step)
    if re.fullmatch(r"-?\d+", step) and -len(holder) <= int(step) < len(holder):
        return int(step)
    raise InputError(f"no item has the id or index {step!r}; the list has {len(holder)} items")


def _replace(text: str, edit: Edit) -> str:
    old = edit.old or ""
    pattern = r"\s+".join(map(re.escape, re.split(r"\s+", old)))
    changed, count = re.subn(pattern, lambda _: edit.new, text)
    if count != edit.times:
        raise InputError(
            f"{old!r} occurs {count} times, not {edit.times}; quote more exactly, or set `times`"
        )
    return changed


def _change(value: Json, edit: Edit) -> Json:
    match edit.operation, value:
        case "append", list():
            return [*value, edit.value]
        case "append", str():
            return value + str(edit.value)
        case "reverse", list():
            return value[::-1]
        case "replace", str():
            return _replace(value, edit)
        case "rename", {"id": _}:
            return {**value, "id": edit.value}
    raise InputError(f"cannot {edit.operation} a value of type {type(value).__name__}")


def _descend(holder: Json, steps: list[str], edit: Edit) -> Json:
    last = len(steps) == 1
    key = _key(holder, steps[0], last and edit.operation in ("set", "append"))
    copy = holder.copy()
    if not last:
        copy[key] = _descend(holder[key], steps[1:], edit)
    elif edit.operation == "set":
        copy[key] = edit.value
    elif edit.operation == "remove":
        del copy[key]
    elif edit.operation == "insert" and isinstance(key, int):
        copy.insert(key, edit.value)
    else:
        copy[key] = _change(copy.get(key, []) if isinstance(copy, dict) else copy[key], edit)
    return copy


def apply_edit(data: Json, edit: Edit) -> Json:
    try:
        return _descend(data, edit.path.split("."), edit)
    except InputError as error:
        raise InputError(f"{edit.operation} {edit.path}: {error}") from None


def renamed(data: Json, old: str, new: str) -> Json:
    """The data with a source's new id wherever the old one stands alone, in a citation's square
    brackets, or in the path of its file."""
    if isinstance(data, dict):
        return {renamed(key, old, new): renamed(item, old, new) for key, item in data.items()}
    if isinstance(data, list):
        return [renamed(item, old, new) for item in data]
    if not isinstance(data, str):
        return data
    name = re.compile(rf"(?<![\w-]){re.escape(old)}(?![\w-])")
    uses = rf"\A{re.escape(old)}\Z|\[[^\[\]]*\]|(?<=sources/)[\w-]+"
    return re.sub(uses, lambda use: name.sub(lambda _: new, use[0]), data)


def apply_edits(data: Json, edits: Iterable[Edit]) -> Json:
    for edit in edits:
        data = apply_edit(data, edit)
    return data
