"""Add a twin to a case file, leaving every byte that its author wrote."""

import json
import re
from pathlib import Path
from typing import Any

import yaml

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.packs import CaseFile, Twin
from pytest_acadeval.packs import yaml_files
from pytest_acadeval.store.atomic import write_atomic


def _plain(twin: Twin) -> Json:
    return twin.model_dump(exclude_defaults=True)


def as_yaml(twin: Twin) -> str:
    """One item of a case file's `twins`."""
    # Escapes show what a respelling changed, and no editor can normalise them away.
    readable = not twin.id.startswith("unicode-")
    return yaml.safe_dump(
        [_plain(twin)], sort_keys=False, allow_unicode=readable, default_flow_style=None, width=200
    )


def _with_twin(text: str, twin: Twin) -> str:
    root: Any = yaml.compose(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    twins = next(value for key, value in root.value if key.value == "twins")
    lines = re.findall(r".*\n|.+", text)
    if twins.flow_style:
        end = twins.value[-1].end_mark
        at = sum(map(len, lines[: end.line])) + end.column
        return f"{text[:at]}, {json.dumps(_plain(twin), ensure_ascii=False)}{text[at:]}"
    # The list ends where the next key starts. Comments just above that key belong to it.
    del lines[twins.end_mark.line + bool(twins.end_mark.column) :]
    indent = next(m[1] for line in lines[twins.start_mark.line :] if (m := re.match("( *)-", line)))
    while re.fullmatch(rf"\s*| {{0,{len(indent)}}}#.*\s*", lines[-1]):
        lines.pop()
    head, newline = "".join(lines), "\r\n" if "\r\n" in text else "\n"
    item = "".join(indent + line + newline for line in as_yaml(twin).rstrip("\n").split("\n"))
    return head + ("" if head.endswith("\n") else newline) + item + text[len(head) :]


def append_twin(path: Path, twin: Twin) -> None:
    """The file is read back first, and is written only if it gained this twin and nothing else."""
    before = path.read_bytes()
    old = yaml_files.parse(before, CaseFile, str(path))
    try:
        after = _with_twin(before.decode("utf-8"), twin).encode("utf-8")
        new = yaml_files.parse(after, CaseFile, str(path))
    except (InputError, yaml.YAMLError, UnicodeError, StopIteration):
        new = None
    if new != old.model_copy(update={"twins": [*old.twins, twin]}):
        raise InputError(
            f"{path}: its `twins` are laid out in a way that cannot be extended; paste the twin "
            "there yourself, and run `acadeval pack freeze`"
        )
    write_atomic(path, after)
