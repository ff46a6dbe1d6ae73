"""Lock a pack's files by hash."""

import secrets
from collections.abc import Callable
from pathlib import Path

from pytest_acadeval.contract.cases import CANARY_PREFIX
from pytest_acadeval.packs.files import LOCK, read_files
from pytest_acadeval.packs.groups import Group
from pytest_acadeval.packs.loading import Pack
from pytest_acadeval.store.atomic import write_atomic


def freeze(folder: Path, validate: Callable[[Group], None]) -> Pack:
    """Refuse a broken pack before anything is written, give each key a canary, and lock."""
    draft = Pack(folder, read_files(folder))
    for group in draft.groups:
        validate(group)
        _ = group.controls
    for group in draft.groups:
        if not group.file.canary:
            text = draft.read(f"cases/{group.file.id}.yaml").removesuffix(b"\n")
            canary = f"\ncanary: {CANARY_PREFIX}{secrets.token_hex(8)}\n"
            write_atomic(Path(group.path), text + canary.encode())
    pack = Pack(folder, read_files(folder))
    write_atomic(folder / LOCK, pack.lock.model_dump_json(indent=1).encode() + b"\n")
    return pack
