"""Artifacts: folders named by the hash of their content."""

import io
import os
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from pydantic import ValidationError

from pytest_acadeval.contract.base import digest, sha256
from pytest_acadeval.contract.trace import TraceEntry
from pytest_acadeval.store.atomic import partial_beside, saving

ANSWER, RAW_ANSWER, OUTCOME, TRACE = "answer.json", "answer.txt", "outcome.json", "trace.jsonl"


def artifact_hash(files: Mapping[str, bytes]) -> str:
    return digest({name: sha256(data) for name, data in files.items()})


def walk(folder: str, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    """Each file's relative path and content. A link or a device reads as empty."""
    # Asked first, because the error for listing a file differs from system to system.
    if not os.path.isdir(folder):  # noqa: PTH112
        return
    for entry in list(os.scandir(folder)):
        if entry.is_dir(follow_symlinks=False):
            yield from walk(entry.path, f"{prefix}{entry.name}/")
        elif entry.is_file(follow_symlinks=False):
            with io.FileIO(entry.path) as file:
                yield prefix + entry.name, file.readall()
        else:
            yield prefix + entry.name, b""


def read_tree(folder: Path) -> dict[str, bytes]:
    return dict(walk(str(folder)))


def read_trace(artifact: Path) -> list[TraceEntry]:
    """The entries up to the first that cannot be read; the chain then shows the break."""
    entries = []
    try:
        for line in (artifact / TRACE).read_bytes().splitlines():
            entries.append(TraceEntry.model_validate_json(line))
    except (OSError, ValidationError):
        pass
    return entries


class Artifacts:
    def __init__(self, root: Path) -> None:
        self.root = root

    def path(self, sha: str) -> Path:
        return self.root / sha

    def intact(self, sha: str) -> bool:
        return artifact_hash(read_tree(self.path(sha))) == sha

    def put(self, files: Mapping[str, bytes]) -> str:
        """The folder appears whole, by one rename, or not at all."""
        sha = artifact_hash(files)
        final = self.path(sha)
        if final.exists():
            if self.intact(sha):
                return sha
            shutil.rmtree(final)
        partial = partial_beside(final)
        with saving(final):
            try:
                for folder in {name.rpartition("/")[0] for name in files}:
                    (partial / folder).mkdir(parents=True, exist_ok=True)
                for name, data in files.items():
                    (partial / name).write_bytes(data)
                partial.rename(final)
            except OSError:
                shutil.rmtree(partial, ignore_errors=True)
                # Another worker may have stored the same bytes first.
                if not self.intact(sha):
                    raise
        return sha
