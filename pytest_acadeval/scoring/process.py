"""The harness's end of the scorer process."""

import contextlib
import subprocess
import threading

from pytest_acadeval.confinement import module_command
from pytest_acadeval.confinement.processes import ProcessTree, bare_environment
from pytest_acadeval.contract.base import Model
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.scoring.protocol import Reply, Request, Setup

_START_LIMIT_S = 120
# Otherwise macOS aborts the forked children once an extra scorer's import has started a thread.
_SURVIVE_FORKS = {"OBJC_DISABLE_INITIALIZE_FORK_SAFETY": "YES"}


class ScorerProcess:
    """Started on first use with no secret in its environment, and again after a hang or a death."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._tree: ProcessTree | None = None
        self._lock = threading.Lock()

    def _exchange(self, tree: ProcessTree, message: Model, limit_s: float) -> Reply:
        stdin, stdout = tree.process.stdin, tree.process.stdout
        assert stdin and stdout
        expired = threading.Event()

        def give_up() -> None:
            expired.set()
            tree.kill()

        timer = threading.Timer(limit_s, give_up)
        timer.daemon = True
        timer.start()
        line = b""
        try:
            with contextlib.suppress(OSError):
                stdin.write(message.model_dump_json().encode() + b"\n")
                stdin.flush()
                line = stdout.readline()
        finally:
            timer.cancel()
            if expired.is_set() or not line.endswith(b"\n"):
                self.close()
        if expired.is_set():
            return Reply(problem=f"a scorer ran for more than {limit_s:g} s", timed_out=True)
        if not line.endswith(b"\n"):
            return Reply(problem="the scorer's process died without a result")
        return Reply.model_validate_json(line)

    def start(self) -> ProcessTree:
        """Raises `InputError` if a scorer or a family cannot be imported."""
        if self._tree is None:
            self._tree = tree = ProcessTree(
                module_command("pytest_acadeval.scoring.worker"),
                env=bare_environment() | _SURVIVE_FORKS,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
            if problem := self._exchange(tree, self._setup, _START_LIMIT_S).problem:
                self.close()
                raise InputError(problem)
        return self._tree

    def score(self, request: Request) -> Reply:
        with self._lock:
            try:
                return self._exchange(self.start(), request, self._setup.timeout_s)
            except InputError as error:
                return Reply(problem=str(error))

    def close(self) -> None:
        tree, self._tree = self._tree, None
        if tree and tree.process.stdin and tree.process.stdout:
            # At the end of its input an idle scorer leaves by itself, which is cheaper than a kill.
            with contextlib.suppress(OSError, subprocess.TimeoutExpired):
                tree.process.stdin.close()
                tree.process.wait(0.3)
            tree.kill()
            tree.process.stdout.close()
