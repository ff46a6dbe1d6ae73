"""Describe the machine, the project and the command that a run comes from."""

import contextlib
import platform
import subprocess
import sys
from datetime import UTC, datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from pytest_acadeval._version import __version__
from pytest_acadeval.contract.base import sha256
from pytest_acadeval.contract.runs import Environment

_LIBRARIES = ("pytest", "pydantic", "pypdfium2", "sentencex", "c2pa-python", "remove-ai-watermarks")
_LOCK_FILES = (
    "uv.lock", "poetry.lock", "pdm.lock", "pylock.toml", "Pipfile.lock", "requirements.lock",
    "requirements.txt", "package-lock.json",
)  # fmt: skip


def git(folder: Path, *words: str) -> str | None:
    """The command's output; None outside a repository, or without git."""
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        done = subprocess.run(
            ["git", "--no-optional-locks", *words],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=True,
            timeout=30,
        )
        return done.stdout.decode("utf-8", "replace").strip()
    return None


def _platform_name() -> str:
    if sys.platform == "win32":
        import ctypes

        if hasattr(ctypes.windll.ntdll, "wine_get_version"):
            return f"wine-{platform.machine().lower()}"
    return f"{platform.system()}-{platform.machine()}".lower()


def describe_environment(root: Path, command: str) -> Environment:
    versions = {"pytest-acadeval": __version__}
    for library in _LIBRARIES:
        with contextlib.suppress(PackageNotFoundError):
            versions[library] = version(library)
    commit = git(root, "rev-parse", "HEAD")
    return Environment(
        started=datetime.now(UTC).isoformat(timespec="seconds"),
        command=command,
        platform=_platform_name(),
        python=platform.python_version(),
        versions=versions,
        commit=commit,
        dirty=bool(commit and git(root, "status", "--porcelain", "--untracked-files=no")),
        lock_sha256={
            name: sha256((root / name).read_bytes().replace(b"\r\n", b"\n"))
            for name in _LOCK_FILES
            if (root / name).is_file()
        },
    )
