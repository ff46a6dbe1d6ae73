"""Find what there is to audit under a path, and who can read each part."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pytest_acadeval import importers
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.importers import Given, Imported, Importer


class Found(NamedTuple):
    path: Path
    format: str
    imported: Imported


def entries(folder: Path) -> list[Path]:
    """A folder's entries, without hidden ones, Word's lock files and links to other folders."""
    visible = (
        path for path in folder.iterdir() if not path.name.startswith((".", "~$", "__MACOSX"))
    )
    kept = (path for path in visible if path.is_file() or (path.is_dir() and not path.is_symlink()))
    return sorted(kept, key=lambda path: path.name)


def listed(names: list[str], most: int = 5) -> str:
    return ", ".join(names[:most]) + f" and {len(names) - most} more" * (len(names) > most)


def _walk(
    path: Path, chosen: Importer | None, skipped: Path | None
) -> Iterator[tuple[Path, Importer | None]]:
    given = Given(path)
    importer = (
        importers.detected(given) if chosen is None else chosen if chosen.detect(given) else None
    )
    if importer or not path.is_dir():
        yield path, importer
        return
    for entry in entries(path):
        if entry.resolve() != skipped:
            yield from _walk(entry, chosen, skipped)


def _load(given: Given, importer: Importer) -> list[Found]:
    found = [Found(given.path, importer.FORMAT, imported) for imported in importer.load(given)]
    if not found:
        raise InputError(f"{given.path}: no answer in the format {importer.FORMAT} is in it")
    return found


def _unrecognised(path: Path) -> InputError:
    return InputError(
        f"{path}: no answer in a known format was found; give a Markdown, DOCX or PDF draft or an "
        f"agent's output, and if need be name its --format: {', '.join(importers.importers())}"
    )


def find_answers(
    path: Path, format: str | None, sources: Path | None
) -> tuple[list[Found], list[str]]:
    """Every answer in a file or folder, and a note on the files that were left out."""
    chosen = importers.named(format) if format else None
    if not path.exists():
        raise InputError(f"{path}: there is no such file or folder")
    if not path.is_dir():
        given = Given(path)
        if not given.data.strip():
            raise InputError(f"{path}: the file is empty; check that the agent wrote its answer")
        importer = chosen or importers.detected(given)
        if importer is None:
            raise _unrecognised(path)
        return _load(given, importer), []
    parts = list(_walk(path, chosen, sources.resolve() if sources else None))
    known = [(part, importer) for part, importer in parts if importer]
    # Beside an agent's output, a text file is a licence or a log, not a draft.
    taken = [pair for pair in known if pair[1].FORMAT != importers.DRAFT] or known
    if not taken:
        raise _unrecognised(path)
    read = {part for part, _ in taken}
    left = [part.relative_to(path).as_posix() for part, _ in parts if part not in read]
    notes = [f"Left out, as not an agent's output: {listed(left)}."] if left else []
    return [found for part, importer in taken for found in _load(Given(part), importer)], notes
