"""The files of a pack, and the lock that freezes them."""

import os
import shlex
from pathlib import Path

from pydantic import ValidationError

from pytest_acadeval.contract.base import sha256
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.packs import Lock
from pytest_acadeval.contract.problems import describe

MANIFEST, LOCK = "pack.yaml", "pack.lock"
_LITTER = ("__pycache__", "Thumbs.db", "desktop.ini", LOCK)


def is_text(data: bytes) -> bool:
    """Whether git may rewrite the line ends. A PDF can be all ASCII, but holds byte offsets."""
    return b"\0" not in data[:8000] and not data.startswith(b"%PDF")


def read_files(folder: Path) -> dict[str, bytes]:
    """Every file by its relative path, with LF line ends in text, whatever the checkout has."""
    if not (folder / MANIFEST).is_file():
        raise InputError(f"{folder} has no {MANIFEST}; start a pack with `acadeval pack new`")
    files = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name not in _LITTER and name[0] != "."]
        prefix = Path(parent).relative_to(folder)
        for name in names:
            if name not in _LITTER and name[0] != ".":
                data = Path(parent, name).read_bytes()
                portable = data.replace(b"\r\n", b"\n") if is_text(data) else data
                files[(prefix / name).as_posix()] = portable
    return dict(sorted(files.items()))


def lock_of(files: dict[str, bytes]) -> Lock:
    return Lock(files={name: sha256(data) for name, data in files.items()})


def check_lock(folder: Path, actual: Lock) -> None:
    remedy = f"acadeval pack freeze {shlex.quote(str(folder))}"
    try:
        frozen = Lock.model_validate_json((folder / LOCK).read_bytes())
    except FileNotFoundError:
        raise InputError(f"{folder} is not frozen; run: {remedy}") from None
    except ValidationError as error:
        raise InputError(f"{folder / LOCK}: {describe(error)}; run: {remedy}") from error
    changes = [
        f"  {name}: " + ("added" if before is None else "missing" if now is None else "changed")
        for name in sorted(frozen.files | actual.files)
        if (before := frozen.files.get(name)) != (now := actual.files.get(name))
    ]
    if changes:
        listed = "\n".join(changes[:20])
        raise InputError(
            f"{folder} differs from its lock:\n{listed}\n"
            f"Restore the files or, if the change is meant, run: {remedy}"
        )
