"""The folder in which a solver works. After a solve, nothing in it is trusted."""

import os
import re
import shutil
import stat
import tempfile
from collections.abc import Iterator
from pathlib import Path

from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.errors import ToolError
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan

MAX_FILE_BYTES = 100 * 2**20
MAX_TOTAL_BYTES = 256 * 2**20
MAX_FILES = 2000
MAX_NAME_CHARS = 200
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *(\..*)?", re.IGNORECASE)
_UNPORTABLE = re.compile(r'[\x00-\x1f<>:"|?*\\\ud800-\udfff]|[. ]$|^$')
_NO_FOLLOW = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0)


def is_safe_name(relative: str) -> bool:
    """Whether the path stays inside its folder, and can be stored on every platform."""
    return len(relative.encode("utf-8", "replace")) <= MAX_NAME_CHARS and not any(
        _UNPORTABLE.search(part) or _DEVICE.fullmatch(part) for part in relative.split("/")
    )


def _inside(root: Path, relative: str) -> Path | None:
    if not is_safe_name(relative):
        return None
    path = root.parent.resolve() / root.name / relative
    return path if Path(os.path.realpath(path)) == path else None


def read_inside(root: Path, relative: str) -> bytes | None:
    """A regular file's content; None if it is missing, too large, or reached through a link."""
    path = _inside(root, relative)
    try:
        if path is None or not stat.S_ISREG(path.lstat().st_mode):
            return None
        with open(path, "rb", opener=lambda name, how: os.open(name, how | _NO_FOLLOW)) as file:
            facts = os.fstat(file.fileno())
            is_plain = facts.st_size <= MAX_FILE_BYTES and facts.st_nlink <= 1
            return file.read(facts.st_size) if is_plain else None
    except OSError:
        return None


def write_inside(root: Path, relative: str, data: bytes) -> None:
    """Write a file, or raise `ToolError` if the path leaves the folder or goes through a link."""
    path = _inside(root, relative)
    if path is None:
        raise ToolError(f"{relative!r} is not a plain path inside the workspace")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        with path.open("xb") as file:
            file.write(data)
    except (FileExistsError, NotADirectoryError, IsADirectoryError, PermissionError) as error:
        raise ToolError(f"{relative!r} cannot be written: something is in the way") from error


def _entries(root: Path) -> Iterator[str]:
    """Everything but real folders, in a fixed order. Links are named and never followed."""
    pending = [""]
    while pending:
        prefix = pending.pop()
        try:
            found = sorted(os.scandir(root / prefix), key=lambda entry: entry.name)
        except OSError:
            continue
        for entry in found:
            if entry.is_dir(follow_symlinks=False) and len(prefix) < MAX_NAME_CHARS:
                pending += [f"{prefix}{entry.name}/"] if entry.name != "__pycache__" else []
            else:
                yield prefix + entry.name


def _finding(code: str, name: str, message: str) -> Finding:
    shown = name.encode("utf-8", "replace").decode()[:MAX_NAME_CHARS]
    return Finding(code=code, message=f"{shown} {message}", artifact_span=ArtifactSpan(file=shown))


class Workspace:
    """It lies two folders down, so that a path which climbs out lands where it is seen."""

    def __init__(self, case: Case) -> None:
        self._guard = Path(tempfile.mkdtemp(prefix="acadeval-")).resolve()
        self.path = self._guard / "solve" / "workspace"
        self._originals = {source.workspace_path: source.content for source in case.listed_sources}
        (self.path / "sources").mkdir(parents=True, exist_ok=True)
        for name, content in self._originals.items():
            (self.path / name).write_bytes(content)

    def remove(self) -> None:
        shutil.rmtree(self._guard, ignore_errors=True)

    def violations(self) -> list[Finding]:
        findings = [
            _finding("tampered_original", name, "was changed or deleted")
            for name, content in self._originals.items()
            if read_inside(self.path, name) != content
        ]
        for climb, own in (("../", self.path), ("../../", self.path.parent)):
            strays = sorted(own.parent.iterdir()) if own.parent.is_dir() else []
            findings += [
                _finding("workspace_escape", climb + stray.name, "was made outside the workspace")
                for stray in strays[:10]
                if stray != own
            ]
        return findings

    def delivered(self) -> tuple[dict[str, bytes], list[Finding]]:
        """The files that the solver added, and a finding for each that cannot be kept."""
        files: dict[str, bytes] = {}
        findings: list[Finding] = []
        total = 0
        claimed: dict[str, str] = {}
        for count, name in enumerate(_entries(self.path)):
            if name in self._originals:
                continue
            content = read_inside(self.path, name)
            total += len(content or b"")
            if count >= MAX_FILES or total > MAX_TOTAL_BYTES:
                limit = f"is past the limit of {MAX_FILES} files or {MAX_TOTAL_BYTES >> 20} MiB"
                return files, [*findings[:20], _finding("unsafe_artifact", name, limit)]
            # Names that differ only in case are one file on Windows and macOS.
            if content is None or claimed.setdefault(name.casefold(), name) != name:
                why = f"is a link or a device, over {MAX_FILE_BYTES >> 20} MiB, or unsafely named"
                findings.append(_finding("unsafe_artifact", name, why))
            else:
                files[name] = content
        return files, findings[:20]
