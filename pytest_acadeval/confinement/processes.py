"""Start a process, and later kill everything that it started."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from typing import Any

_GRACE_S = 5
# Windows programs do not start without these. None holds a secret.
_SYSTEM_VARIABLES = ("SYSTEMROOT", "WINDIR", "COMSPEC", "PATHEXT", "LD_LIBRARY_PATH", "LANG")


def bare_environment() -> dict[str, str]:
    return {name: os.environ[name] for name in _SYSTEM_VARIABLES if name in os.environ}


class ProcessTree:
    """`subprocess.Popen` in its own session or job. As a context manager, it kills the tree.

    A command from `confined_command` reports death by signal N as the exit code 128 + N on Linux.
    """

    def __init__(self, argv: Sequence[str], **options: Any) -> None:
        self.process: subprocess.Popen[bytes] = subprocess.Popen(
            argv, start_new_session=True, **options
        )
        if sys.platform == "win32":
            from pytest_acadeval.confinement.windows_job import Job

            self._job = Job(self.process.pid)
        self._killing = threading.Lock()
        self._dead = False

    def __enter__(self) -> "ProcessTree":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def kill(self) -> None:
        with self._killing:
            if self._dead:
                return
            self._dead = True
            if self.process.poll() is None:
                self._kill_living()
            if sys.platform == "win32":
                self._job.kill()
            else:
                with contextlib.suppress(OSError):
                    os.killpg(self.process.pid, signal.SIGKILL)
            self.process.kill()
            self.process.wait()

    def _kill_living(self) -> None:
        import psutil

        descendants = []
        with contextlib.suppress(psutil.Error):
            descendants = psutil.Process(self.process.pid).children(recursive=True)
        # A supervisor answers this by killing all that it adopted, which a listing can miss.
        self.process.terminate()
        for descendant in descendants:
            with contextlib.suppress(psutil.Error):
                descendant.kill()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(_GRACE_S)
