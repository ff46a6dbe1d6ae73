"""A list of every file's hash, in the format of `sha256sum`."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from pytest_acadeval.contract.base import sha256
from pytest_acadeval.store.artifacts import walk
from pytest_acadeval.store.atomic import write_atomic

SEAL = "SHA256SUMS"


def _lines(folder: Path, names: Sequence[str], coming: Mapping[str, bytes]) -> list[bytes]:
    hashes = {n: sha256((folder / n).read_bytes()) for n in names if (folder / n).is_file()}
    for name in names:
        hashes |= {path: sha256(data) for path, data in walk(str(folder / name), f"{name}/")}
    hashes |= {name: sha256(data) for name, data in coming.items()}
    return [f"{hashes[name]}  {name}\n".encode("utf-8", "replace") for name in sorted(hashes)]


def write_seal(folder: Path, names: Sequence[str], coming: Mapping[str, bytes]) -> None:
    """Seal the named files and folders, and the files that are about to be written."""
    write_atomic(folder / SEAL, b"".join(_lines(folder, names, coming)))


def broken_seal(folder: Path, names: Sequence[str]) -> list[str]:
    """A sentence for each file that was changed, added or removed since it was sealed."""
    if not (folder / SEAL).is_file():
        return [f"{SEAL} is missing"]
    sealed, actual = (
        (folder / SEAL).read_bytes().splitlines(keepends=True),
        _lines(folder, names, {}),
    )
    differing = {line[66:].decode("utf-8", "replace").strip() for line in set(sealed) ^ set(actual)}
    problems = [f"{name} does not match {SEAL}" for name in sorted(differing)]
    return problems or ([] if sealed == actual else [f"{SEAL} was changed"])
