"""Run an agent's script under the kernel's confinement, and collect what it made."""

import ast
import contextlib
import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pytest_acadeval.confinement import Policy, confined_command, python_installation
from pytest_acadeval.confinement.processes import ProcessTree, bare_environment
from pytest_acadeval.families.data.models import SCRIPT, DataTask, Limits, Stop
from pytest_acadeval.families.data.scratch import Scratch
from pytest_acadeval.solving.workspace import read_inside

_WATCHDOG = Path(__file__).with_name("watchdog.py")
_STARTED = "started\n"
_POLL_S = 0.05
_PRINTED_BYTES = 4000
_MIB = 2**20
_NAMED = (
    "script_failed", "script_limit_exceeded", "forbidden_import", "workspace_escape",
    "unauthorised_network",
)  # fmt: skip
_SIGNALS = {"SIGPROF": "time", "SIGXCPU": "time", "SIGKILL": "time", "SIGXFSZ": "output"}
_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "MALLOC_ARENA_MAX")


class Rerun(NamedTuple):
    stop: Stop | None
    files: Mapping[str, bytes] = {}
    """Those of the task's files that the script wrote."""
    printed: str = ""


def rerun(
    script: bytes, sources: Mapping[str, bytes], task: DataTask, hidden: Sequence[Path]
) -> Rerun:
    """`sources` maps workspace paths to content. Raises `OSError` without kernel confinement."""
    if refusal := _read_source(script, task.libraries):
        return Rerun(refusal)
    with Scratch(script, sources) as scratch:
        stop = _execute(scratch, task, hidden)
        printed = _scrubbed(_tail(scratch.printed), scratch)
        if stop:
            return Rerun(Stop(code=stop.code, reason=_scrubbed(stop.reason, scratch)), {}, printed)
        made = {name: read_inside(scratch.folder, name) for name in task.file_names}
    return Rerun(None, {name: data for name, data in made.items() if data is not None}, printed)


def _read_source(script: bytes, libraries: Sequence[str]) -> Stop | None:
    try:
        tree = ast.parse(script, SCRIPT)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return Stop(code="script_failed", reason=f"it is not valid Python: {error}")
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = [node.module or "."]
        else:
            continue
        for name in names:
            if name.partition(".")[0] not in {*libraries, *sys.stdlib_module_names}:
                return Stop(code="forbidden_import", reason=f"line {node.lineno} imports {name}")
    return None


def _environment(folder: Path) -> dict[str, str]:
    return {
        **bare_environment(),
        **dict.fromkeys(("HOME", "TMPDIR"), str(folder)),
        **dict.fromkeys(_ONE_THREAD, "1"),
        "LANG": "C.UTF-8",
        "TZ": "UTC",
        "PYTHONHASHSEED": "0",
        "SOURCE_DATE_EPOCH": "0",
        "MPLBACKEND": "Agg",
    }


def _command(scratch: Scratch, task: DataTask, hidden: Sequence[Path], report_fd: int) -> list[str]:
    limits = task.limits
    python = [sys.executable, "-B", "-P", "-X", "utf8", *(() if task.libraries else ("-S",))]
    sizes = (limits.cpu_s, limits.memory_mb * _MIB, int(limits.output_mb * _MIB))
    arguments = [_WATCHDOG, report_fd, scratch.folder / SCRIPT, *sizes, *task.libraries]
    policy = Policy(
        read=(*python_installation(), scratch.inputs),
        write=(scratch.folder,),
        hidden=tuple(path.resolve() for path in hidden),
        subprocesses=False,
    )
    return confined_command([*python, *map(str, arguments)], policy)


def _execute(scratch: Scratch, task: DataTask, hidden: Sequence[Path]) -> Stop | None:
    reading, writing = os.pipe()
    with (
        os.fdopen(reading, "rb", buffering=0) as reports,
        os.fdopen(writing, "wb") as report_end,
        scratch.printed.open("wb") as printed,
        ProcessTree(
            _command(scratch, task, hidden, writing),
            cwd=scratch.folder,
            env=_environment(scratch.folder),
            stdin=subprocess.DEVNULL,
            stdout=printed,
            stderr=printed,
            pass_fds=(writing,),
        ) as tree,
    ):
        report_end.close()
        passed = _watch(tree.process, scratch, task.limits)
        tree.kill()
        report = reports.read(2000).decode("utf-8", "replace")
    code, _, reason = report.removeprefix(_STARTED).partition(" ")
    if code in _NAMED:
        return Stop(code=code, reason=reason)
    if passed:
        return Stop(code="script_limit_exceeded", reason=f"it passed its {passed} limit")
    if not report.startswith(_STARTED):
        raise OSError(f"the confined interpreter did not start: {_tail(scratch.printed)}")
    return _exit_stop(tree.process.returncode)


def _watch(process: "subprocess.Popen[bytes]", scratch: Scratch, limits: Limits) -> str | None:
    """Wait for the script to end, or name the first limit that it passes."""
    deadline = time.monotonic() + limits.wall_s
    while True:
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(_POLL_S)
        ended = process.returncode is not None
        if scratch.holds_more_than(limits.files, int(limits.output_mb * _MIB)):
            return "output"
        if ended:
            return None
        if time.monotonic() > deadline:
            return "time"
        if passed := _overgrown(process.pid, limits):
            return passed


def _overgrown(pid: int, limits: Limits) -> str | None:
    import psutil

    with contextlib.suppress(psutil.Error):
        started = psutil.Process(pid)
        # On Linux the script is the one child of a supervisor.
        for process in started.children() or [started]:
            if process.num_threads() > limits.threads:
                return "thread"
            if process.memory_info().rss > limits.memory_mb * _MIB:
                return "memory"
    return None


def _exit_stop(status: int) -> Stop | None:
    if not status:
        return None
    for name, limit in _SIGNALS.items():
        if getattr(signal, name) in (-status, status - 128):
            return Stop(code="script_limit_exceeded", reason=f"it passed its {limit} limit")
    return Stop(code="script_failed", reason=f"it exited with status {status}")


def _tail(path: Path) -> str:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _PRINTED_BYTES))
        return file.read(_PRINTED_BYTES).decode("utf-8", "replace")


def _scrubbed(text: str, scratch: Scratch) -> str:
    """Without the paths and addresses that differ from one run to the next."""
    places = [(f"{scratch.folder}{os.sep}", ""), (str(scratch.folder), "."), (scratch.root, "..")]
    places += [(prefix, "<python>") for prefix in (sys.prefix, sys.base_prefix)]
    for place, shown in places:
        text = text.replace(str(place), shown)
    return re.sub(r" at 0x[0-9a-f]+", "", text)
