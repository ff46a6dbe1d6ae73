"""Runs one command confined, and outlives it in order to kill whatever it started."""

import contextlib
import json
import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

from pytest_acadeval.confinement import confine
from pytest_acadeval.confinement.policy import Policy

assert sys.platform != "win32"

_ADOPT_ORPHANS = 36


def _become(argv: list[str], described: str) -> NoReturn:
    fields = json.loads(described)
    fields |= {name: tuple(map(Path, fields[name])) for name in ("read", "write", "hidden")}
    try:
        signal.pthread_sigmask(signal.SIG_SETMASK, [])
        for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored_by_python, signal.SIG_DFL)
        confine(Policy(**fields))
        os.execvp(argv[0], argv)
    except OSError as error:
        print(f"cannot start {argv[0]}: {error}", file=sys.stderr, flush=True)
    os._exit(127)


def _kill_descendants() -> None:
    """Orphans come back to this process, so killing its children until none is left gets all."""
    with contextlib.suppress(ChildProcessError):
        while True:
            if os.waitpid(-1, os.WNOHANG)[0]:
                continue
            for entry in Path("/proc").glob("[0-9]*/stat"):
                with contextlib.suppress(OSError, IndexError):
                    if int(entry.read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                        os.kill(int(entry.parent.name), signal.SIGKILL)


def main() -> None:
    described, *argv = sys.argv[1:]
    if sys.platform != "linux":
        _become(argv, described)
    from pytest_acadeval.confinement.landlock import libc

    parent, watched = os.getppid(), {signal.SIGCHLD, signal.SIGTERM}
    libc.prctl(_ADOPT_ORPHANS, 1, 0, 0, 0)
    signal.pthread_sigmask(signal.SIG_BLOCK, watched)
    child = os.fork()
    if not child:
        os.setpgid(0, 0)
        _become(argv, described)
    code = -int(signal.SIGTERM)
    while os.getppid() == parent:
        arrived = signal.sigtimedwait(watched, 0.2)
        ended, status = os.waitpid(child, os.WNOHANG)
        if ended:
            code = os.waitstatus_to_exitcode(status)
        if ended or (arrived and arrived.si_signo == signal.SIGTERM):
            break
    with contextlib.suppress(OSError):
        os.killpg(child, signal.SIGKILL)
    _kill_descendants()
    os._exit(code if code >= 0 else 128 - code)
