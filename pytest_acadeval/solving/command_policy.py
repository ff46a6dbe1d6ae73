"""What a `cmd:` solver may read: the system, its own program, and what the user lists."""

import contextlib
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from pytest_acadeval.confinement import Policy, python_installation
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.solving.command_line import is_file
from pytest_acadeval.store.runs import PLAN, RUN

_SYSTEM = (
    "/bin", "/sbin", "/usr", "/etc", "/proc", "/sys", "/nix/store", "/run/systemd/resolve",
    "/dev/zero", "/dev/random", "/System", "/Library", "/opt/homebrew",
)  # fmt: skip
_SYSTEM_SECRETS = ("/etc/shadow", "/etc/gshadow", "/etc/ssh", "/etc/ssl/private")
_HISTORY = (".git", ".pytest_cache")
# These keep the user's credentials and data beside their `bin`.
_SHARED_PREFIXES = (".local", ".cargo")
_SHEBANG = re.compile(r"#!\s*(?:\S*/env\s+(?:-S\s+)?)?(\S+)")
_SIGNS_OF_REFUSAL = (
    "Operation not permitted",
    "EPERM",
    "Permission denied",
    "EACCES",
    "No module named",
    "Cannot find module",
)
_HINT = """
The command is confined, and starts in the task's folder, where alone it may write. To let it read
the project's files, add --acadeval-allow=. or name another folder."""


def _installation(program: Path, root: Path) -> Iterator[Path]:
    """The folder above `bin`, where an interpreter keeps its libraries."""
    for path in (program, program.resolve()):
        prefix = path.parent.parent
        holds_too_much = prefix.name in _SHARED_PREFIXES or any(
            place.is_relative_to(prefix) for place in (root, Path.home())
        )
        yield prefix if path.parent.name in ("bin", "shims") and not holds_too_much else path


def _programs(program: Path) -> Iterator[Path]:
    """The program, and the interpreter that its first line names."""
    yield program
    with contextlib.suppress(OSError), program.open("rb") as file:
        shebang = _SHEBANG.match(file.readline(512).decode("utf-8", "surrogateescape"))
        if shebang and (interpreter := shutil.which(shebang[1])):
            yield Path(interpreter).absolute()


def _keys_below(folder: Path) -> Iterator[Path]:
    """Packs, runs and history that lie inside a folder which the user allows."""
    for parent, folders, files in os.walk(folder):
        if "pack.lock" in files or {PLAN, RUN} <= set(files):
            yield Path(parent)
            folders.clear()
        yield from (Path(parent, name) for name in folders if name in _HISTORY)
        folders[:] = [
            name for name in folders if name not in (*_HISTORY, "site-packages", "node_modules")
        ]


class CommandAccess:
    def __init__(
        self, argv: Sequence[str], root: Path, readable: Sequence[Path], hidden: Sequence[Path]
    ) -> None:
        for path in readable:
            if not path.exists():
                raise InputError(f"--acadeval-allow: there is no {path}; correct the path")
        keys = [path.resolve() for path in hidden]
        keys += [key for folder in readable for key in _keys_below(folder.resolve())]
        script = [path for path in map(Path, argv[1:]) if path.is_absolute() and is_file(path)]
        installed = [
            p for program in _programs(Path(argv[0])) for p in _installation(program, root)
        ]
        wanted = [*installed, *script[:1], *readable]
        granted = [p for p in wanted if not any(p.resolve().is_relative_to(key) for key in keys)]
        system = [Path(name) for name in _SYSTEM if Path(name).exists()]
        self._read = (*system, *python_installation(), *granted)
        # The project may lie inside a system folder, such as /usr/src/app.
        self._hidden = (*keys, root, *map(Path, _SYSTEM_SECRETS))
        if any(root.resolve().is_relative_to(path.resolve()) for path in readable):
            self._hidden = tuple(path for path in self._hidden if path != root)

    def policy(self, workspace: Path) -> Policy:
        return Policy(read=self._read, write=(workspace,), hidden=self._hidden, network=True)

    @staticmethod
    def hint(log: str) -> str:
        return _HINT if any(sign in log for sign in _SIGNS_OF_REFUSAL) else ""
