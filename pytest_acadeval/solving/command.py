"""The `cmd:` solver: a program in any language, run on a task folder. See docs/agents.md."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import IO

from pytest_acadeval.confinement import confined_command, kernel_confinement
from pytest_acadeval.confinement.processes import ProcessTree, bare_environment
from pytest_acadeval.contract.errors import ProviderOutage, Unsupported
from pytest_acadeval.contract.task import Task, TaskFile, ToolSpec
from pytest_acadeval.solving.answers import MAX_ANSWER_CHARS
from pytest_acadeval.solving.command_line import full_command
from pytest_acadeval.solving.command_policy import CommandAccess
from pytest_acadeval.solving.workspace import read_inside, write_inside

EXIT_UNSUPPORTED, EXIT_OUTAGE = 69, 75
TASK, ANSWER, HOME = "task.json", "answer.json", ".home"
_MOST_OUTPUT_BYTES = 64 * 2**20
_LOG_TAIL_BYTES = 4000
_DRAIN_S = 5


class CommandFailed(Exception):
    pass


def _task_file(task: Task) -> bytes:
    tools = [
        ToolSpec(name=tool.name, description=tool.description, input_schema=tool.input_schema)
        for tool in task.tools.values()
    ]
    fields = {name: value for name, value in vars(task).items() if name != "host"}
    described = TaskFile.model_validate(fields | {"tools": tools})
    return described.model_dump_json(by_alias=True).encode("utf-8")


class _Output:
    """Collects a pipe. A file would not do: a confined script could not write to /dev/stderr."""

    def __init__(self, pipe: IO[bytes] | None) -> None:
        assert pipe
        self.data = bytearray()
        self._reader = threading.Thread(target=self._read, args=(pipe,), daemon=True)
        self._reader.start()

    @property
    def is_too_long(self) -> bool:
        return len(self.data) > _MOST_OUTPUT_BYTES

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while not self.is_too_long and (chunk := pipe.read(2**16)):
                self.data += chunk

    def finish(self) -> bytes:
        # Where there is no supervisor, a detached process may hold the pipe open for ever.
        self._reader.join(_DRAIN_S)
        if self.is_too_long:
            raise CommandFailed(f"it printed more than {_MOST_OUTPUT_BYTES >> 20} MiB")
        return bytes(self.data)


def _tail(log: bytes) -> str:
    """Whole lines only, because redaction would miss half a secret."""
    tail = log[-_LOG_TAIL_BYTES:].decode("utf-8", "replace")
    return tail.partition("\n")[2] if len(log) > _LOG_TAIL_BYTES else tail


class CommandSolver:
    def __init__(
        self,
        command: str,
        root: Path,
        variables: Sequence[str],
        readable: Sequence[Path],
        hidden: Sequence[Path],
    ) -> None:
        self._argv = full_command(command, root, (TASK, ANSWER))
        self._root = root
        self._variables = variables
        self._access = CommandAccess(self._argv, root, readable, hidden)

    def _environment(self, task: Task) -> dict[str, str]:
        home = str(task.workspace / HOME)
        own = dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), home)
        if "-m" in self._argv:
            # `python -m` looks in the current folder, which is the task's and not the project's.
            own["PYTHONPATH"] = str(self._root)
        listed = {}
        for entry in ("PATH", *self._variables):
            name, has_value, value = entry.partition("=")
            if has_value or name in os.environ:
                listed[name] = value if has_value else os.environ[name]
        protocol = {
            "ACADEVAL_TASK": str(task.workspace / TASK),
            "ACADEVAL_ANSWER": str(task.workspace / ANSWER),
            "ACADEVAL_ROOT": str(self._root),
            "ACADEVAL_URL": task.host.url(),
            "ACADEVAL_MCP_COMMAND": json.dumps(task.mcp_command()),
        }
        return bare_environment() | own | {"PYTHONUTF8": "1"} | listed | protocol

    def _run(self, task: Task) -> tuple[int, bytes, str]:
        """The exit code, the standard output, and the end of the standard error."""
        argv, isolation = self._argv, kernel_confinement()
        if isolation:
            argv = confined_command(argv, self._access.policy(task.workspace))
        task.host.note_isolation(isolation or "none")
        with (task.workspace / TASK).open("rb") as stdin:
            streams = {"stdin": stdin, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
            environment = self._environment(task)
            tree = ProcessTree(argv, env=environment, cwd=task.workspace, bufsize=0, **streams)
        task.host.on_stop(tree.kill)
        with tree:
            out, log = _Output(tree.process.stdout), _Output(tree.process.stderr)
            while tree.process.poll() is None and not (out.is_too_long or log.is_too_long):
                with contextlib.suppress(subprocess.TimeoutExpired):
                    tree.process.wait(0.1)
        return tree.process.returncode, out.finish(), _tail(log.finish())

    def __call__(self, task: Task) -> bytes:
        def clear_up() -> None:
            shutil.rmtree(task.workspace / HOME, ignore_errors=True)
            for name in (TASK, ANSWER):
                with contextlib.suppress(OSError):
                    (task.workspace / name).unlink()

        write_inside(task.workspace, TASK, _task_file(task))
        (task.workspace / HOME).mkdir(exist_ok=True)
        task.host.on_stop(clear_up)
        code, printed, said = self._run(task)
        if code == EXIT_UNSUPPORTED:
            raise Unsupported(said.strip())
        if code == EXIT_OUTAGE:
            raise ProviderOutage(said.strip())
        if code:
            raise CommandFailed(f"it exited with the code {code}\n{said}{self._access.hint(said)}")
        sys.stderr.write(said)
        return read_inside(task.workspace, ANSWER) or printed[: 4 * MAX_ANSWER_CHARS + 1]
