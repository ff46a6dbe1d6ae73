"""Turn what follows `cmd:` into a command that works from a task's folder."""

import contextlib
import re
import shlex
import shutil
import sys
from collections.abc import Collection
from pathlib import Path

from pytest_acadeval.contract.errors import InputError

_SHELL_WORDS = {"|", "||", "&&", ";", "<", ">", ">>", "2>&1"}
_SCRIPT = re.compile(r"[^-].*\.(py|[cm]?[jt]s|sh|R|jl|rb|pl)")


def _split(command: str) -> list[str]:
    try:
        words = shlex.split(command, posix=sys.platform != "win32")
    except ValueError as error:
        raise InputError(f"cannot read the solver's command {command!r}: {error}") from error
    if not words:
        raise InputError("cmd: names no command; write, for example, 'cmd:node agent.js'")
    if re.match(r"\w+=", words[0]):
        name = words[0].partition("=")[0]
        raise InputError(f"cmd: runs no shell; set {name} with --acadeval-env={name}=VALUE")
    if unquoted := _SHELL_WORDS.intersection(words, command.split()):
        raise InputError(f"cmd: runs no shell; to use {min(unquoted)}, put the command in a script")
    return [word.strip('"') for word in words] if sys.platform == "win32" else words


def is_file(path: Path) -> bool:
    """An argument may be too long, or otherwise unfit, to be a file's name."""
    with contextlib.suppress(OSError, ValueError):
        return path.is_file()
    return False


def full_command(command: str, root: Path, task_files: Collection[str]) -> list[str]:
    """The program, and each argument that names a file of the project, get their whole paths."""
    first, *rest = _split(command)
    is_path = Path(first).name != first
    program = (not is_path and shutil.which(first)) or shutil.which(str(root / first))
    if not program:
        raise InputError(
            f"cannot find the solver's program {first!r}; check PATH, and that it is executable"
        )
    if rest and _SCRIPT.fullmatch(rest[0]) and not is_file(root / rest[0]):
        raise InputError(f"the solver's script {rest[0]} is not in {root}; correct the path")
    named = [
        str(root / word) if word not in task_files and is_file(root / word) else word
        for word in rest
    ]
    return [str(Path(program).absolute()), *named]
