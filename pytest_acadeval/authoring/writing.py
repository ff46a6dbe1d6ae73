"""Write a new pack, whole and frozen, or not at all."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from pytest_acadeval.contract.base import Json
from pytest_acadeval.packs import yaml_files
from pytest_acadeval.packs.files import MANIFEST
from pytest_acadeval.packs.freezing import freeze
from pytest_acadeval.packs.loading import Pack
from pytest_acadeval.running.extensions import Extensions
from pytest_acadeval.running.validation import validate_group
from pytest_acadeval.scoring.registry import Families
from pytest_acadeval.store.atomic import new_folder

COMPACT_CASES = 12
_MOST_ID_CHARS = 80


def slug(text: str, fallback: str) -> str:
    """The text as an id."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.sub(r"[^A-Za-z0-9_]+", "-", plain)[:_MOST_ID_CHARS].strip("-_") or fallback


def distinct(ids: Iterable[str]) -> list[str]:
    """The ids, with a number after each repeat. Case does not count, as on Windows and macOS."""
    taken: dict[str, str] = {}
    for name in ids:
        candidate, number = name, 1
        while candidate.casefold() in taken:
            number += 1
            candidate = f"{name}-{number}"
        taken[candidate.casefold()] = candidate
    return list(taken.values())


def freeze_if_valid(folder: Path, families: Families) -> Pack:
    """Raises `InputError` for a case that does not fit its family's models."""
    return freeze(folder, lambda group: validate_group(group, families))


def write_pack(
    folder: Path,
    cases: Sequence[dict[str, Json]],
    files: Mapping[str, bytes],
    *,
    licence: str,
    description: str,
) -> None:
    """`files` may hold further case files. `compact` takes cases at even steps."""
    contents = {f"cases/{case['id']}.yaml": yaml_files.dump(case) for case in cases} | dict(files)
    ids = [Path(name).stem for name in contents if name.startswith("cases/")]
    step = max(1, len(ids) // COMPACT_CASES)
    manifest = {
        "format": 1,
        "id": slug(folder.resolve().name, "pack"),
        "version": "1",
        "licence": licence,
        "description": description,
        "profiles": {"compact": ids[::step][:COMPACT_CASES]},
    }
    families = Extensions.installed().families
    with new_folder(folder) as draft:
        for name, data in {MANIFEST: yaml_files.dump(manifest), **contents}.items():
            (draft / name).parent.mkdir(exist_ok=True)
            (draft / name).write_bytes(data)
        freeze_if_valid(draft, families)
