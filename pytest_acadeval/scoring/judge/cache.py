"""Remember labels by the hash of the pair and the judge's identity."""

import contextlib
import os
import sqlite3
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

from pytest_acadeval.contract.base import digest
from pytest_acadeval.contract.ledger import Label
from pytest_acadeval.scoring.judge.protocol import LABELS, Judge, Pair

CACHE_VARIABLE = "ACADEVAL_JUDGE_CACHE"
# An interrupted job loses at most this many labels.
_SAVE_EVERY = 32


def cache_file() -> Path | None:
    """Where labels are kept between runs, or None if the user turned that off."""
    if chosen := os.environ.get(CACHE_VARIABLE):
        return None if chosen == "off" else Path(chosen, "labels.sqlite")
    root = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(root or Path.home() / ".cache", "pytest-acadeval", "labels.sqlite")


class CachedJudge:
    """Asks `inner` once for each distinct pair. The file holds hashes and labels, never text."""

    def __init__(self, inner: Judge, file: Path | None) -> None:
        self._inner, self._file = inner, file
        self._known: dict[str, Label] = {}

    @property
    def identity(self) -> str:
        return self._inner.identity

    def judge(self, pairs: Sequence[Pair]) -> list[Label]:
        keys = [digest([self.identity, *pair]) for pair in pairs]
        for key, (claim, evidence) in zip(keys, pairs, strict=True):
            if not (claim.strip() and evidence.strip()):
                self._known[key] = "unsupported"
        self._load([key for key in keys if key not in self._known])
        new = {key: pair for key, pair in zip(keys, pairs, strict=True) if key not in self._known}
        waiting = list(new)
        for start in range(0, len(waiting), _SAVE_EVERY):
            batch = waiting[start : start + _SAVE_EVERY]
            labels = self._inner.judge([new[key] for key in batch])
            self._save(dict(zip(batch, labels, strict=True)))
        return [self._known[key] for key in keys]

    def close(self) -> None:
        self._inner.close()

    def _load(self, keys: list[str]) -> None:
        if self._file and keys and os.path.exists(self._file):  # noqa: PTH110 (never raises)
            with self._forgiving(), _database(self._file) as database:
                for key in keys:
                    rows = database.execute("SELECT label FROM labels WHERE key = ?", (key,))
                    self._known.update((key, label) for (label,) in rows if label in LABELS)

    def _save(self, labels: dict[str, Label]) -> None:
        self._known |= labels
        if self._file:
            with self._forgiving(), _database(self._file) as database:
                database.executemany("REPLACE INTO labels VALUES (?, ?)", labels.items())

    @contextlib.contextmanager
    def _forgiving(self) -> Iterator[None]:
        """A damaged or read-only cache costs time, not the result."""
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            file, self._file = self._file, None
            warnings.warn(
                f"{file}: the judge's cache is not used ({error}); "
                f"delete it, or set {CACHE_VARIABLE} to another folder or to off",
                stacklevel=1,
            )


@contextlib.contextmanager
def _database(file: Path) -> Iterator[sqlite3.Connection]:
    file.parent.mkdir(parents=True, exist_ok=True)
    with contextlib.closing(sqlite3.connect(file, timeout=30)) as database, database:
        database.execute("CREATE TABLE IF NOT EXISTS labels (key TEXT PRIMARY KEY, label TEXT)")
        yield database
