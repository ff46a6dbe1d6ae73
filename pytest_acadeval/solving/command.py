"""The `cmd:` solver: a program in any language, run on a task folder. See docs/agents.md."""

import contextlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import IO

from pytest_acadeval.confinement import confined_command, kernel_confinement
from pytest_acadeval.confinement.processes import ProcessTree, bare_environment
from pytest_acadeval.contract.errors import InputError, ProviderOutage, Unsupported
from pytest_acadeval.contract.task import Task, TaskFile, ToolSpec
from pytest_acadeval.solving.answers import MAX_ANSWER_CHARS
from pytest_acadeval.solving.command_policy import CommandAccess
from pytest_acadeval.solving.workspace import read_inside, write_inside

EXIT_UNSUPPORTED, EXIT_OUTAGE = 69, 75
TASK, ANSWER, HOME = "task.json", "answer.json", ".home"
_MOST_OUTPUT_BYTES = 64 * 2**20
_LOG_TAIL_BYTES = 4000


class CommandFailed(Exception):
    pass


def _split(command: str) -> list[str]:
    try:
        words = shlex.split(command, posix=sys.platform != "win32")
    except ValueError as error:
        raise InputError(f"cannot read the solver's command {command!r}: {error}") from error
    if not words:
        raise InputError("cmd: names no command; write, for example, 'cmd:node agent.js'")
    return [word.strip('"') for word in words] if sys.platform == "win32" else words


def _in_full(word: str, root: Path) -> str:
    """The program runs in the task's folder, so a file of the project needs its whole path."""
    with contextlib.suppress(OSError, ValueError):
        if word not in ("", TASK, ANSWER) and (root / word).is_file():
            return str(root / word)
    return word


def _task_file(task: Task) -> bytes:
    tools = [
        ToolSpec(name=tool.name, description=tool.description, input_schema=tool.input_schema)
        for tool in task.tools.values()
    ]
    fields = {name: value for name, value in vars(task).items() if name != "host"}
    described = TaskFile.model_validate(fields | {"tools": tools})
    return described.model_dump_json(by_alias=True).encode("utf-8")


def _tail(log: IO[bytes]) -> str:
    """Whole lines only, because redaction would miss half a secret."""
    size = log.seek(0, os.SEEK_END)
    log.seek(max(0, size - _LOG_TAIL_BYTES))
    tail = log.read().decode("utf-8", "replace")
    return tail.partition("\n")[2] if size > _LOG_TAIL_BYTES else tail


class CommandSolver:
    def __init__(
        self,
        command: str,
        root: Path,
        variables: Sequence[str],
        readable: Sequence[Path],
        hidden: Sequence[Path],
    ) -> None:
        first, *rest = _split(command)
        program = shutil.which(first) or shutil.which(str(root / first))
        if program is None:
            raise InputError(
                f"cannot find the solver's program {first!r}; check PATH, and that it is executable"
            )
        named = [_in_full(word, root) for word in rest]
        self._argv = [str(Path(program).absolute()), *named]
        self._variables = variables
        self._access = CommandAccess(self._argv, root, readable, hidden)

    def _environment(self, task: Task) -> dict[str, str]:
        home = str(task.workspace / HOME)
        own = dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), home)
        listed = {}
        for entry in ("PATH", *self._variables):
            name, has_value, value = entry.partition("=")
            if has_value or name in os.environ:
                listed[name] = value if has_value else os.environ[name]
        protocol = {
            "ACADEVAL_TASK": str(task.workspace / TASK),
            "ACADEVAL_ANSWER": str(task.workspace / ANSWER),
            "ACADEVAL_URL": task.host.url(),
            "ACADEVAL_MCP_COMMAND": json.dumps(task.mcp_command()),
        }
        return bare_environment() | own | {"PYTHONUTF8": "1"} | listed | protocol

    def _run(self, task: Task, out: IO[bytes], log: IO[bytes]) -> int:
        argv, isolation = self._argv, kernel_confinement()
        if isolation:
            argv = confined_command(argv, self._access.policy(task.workspace))
        task.host.note_isolation(isolation or "none")
        with (task.workspace / TASK).open("rb") as stdin:
            options = {"stdin": stdin, "stdout": out, "stderr": log, "cwd": task.workspace}
            tree = ProcessTree(argv, env=self._environment(task), **options)
        task.host.on_stop(tree.kill)
        while sum(os.fstat(file.fileno()).st_size for file in (out, log)) <= _MOST_OUTPUT_BYTES:
            with contextlib.suppress(subprocess.TimeoutExpired):
                return tree.process.wait(0.1)
        raise CommandFailed(f"it printed more than {_MOST_OUTPUT_BYTES >> 20} MiB")

    def __call__(self, task: Task) -> bytes:
        def clear_up() -> None:
            shutil.rmtree(task.workspace / HOME, ignore_errors=True)
            for name in (TASK, ANSWER):
                with contextlib.suppress(OSError):
                    (task.workspace / name).unlink()

        write_inside(task.workspace, TASK, _task_file(task))
        (task.workspace / HOME).mkdir(exist_ok=True)
        task.host.on_stop(clear_up)
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as log:
            code, said = self._run(task, out, log), _tail(log)
            if code == EXIT_UNSUPPORTED:
                raise Unsupported(said.strip())
            if code == EXIT_OUTAGE:
                raise ProviderOutage(said.strip())
            if code:
                hint = self._access.hint(said)
                raise CommandFailed(f"it exited with the code {code}\n{said}{hint}")
            sys.stderr.write(said)
            out.seek(0)
            return read_inside(task.workspace, ANSWER) or out.read(4 * MAX_ANSWER_CHARS + 1)
