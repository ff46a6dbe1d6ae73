"""Talk JSON-RPC to a server over stdio.

The SDK's client is not used here, because it hides what this check is about: it kills a server
that does not exit, and refuses a whole tool list for one bad schema.
"""

import contextlib
import json
import os
import shutil
import subprocess
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Self

from pytest_acadeval.confinement.processes import ProcessTree
from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import InputError

_METHOD_NOT_FOUND = -32601
_LOG_LINES = 12
_LINE_CHARS = 300


class NoReply(Exception):
    """The server exited or stayed silent."""


def _in_background(work: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread


def _shown(line: bytes) -> str:
    return line.decode("utf-8", "replace").rstrip()[:_LINE_CHARS]


def _start(
    command: Sequence[str | os.PathLike[str]],
    env: Mapping[str, str],
    cwd: str | os.PathLike[str] | None,
) -> ProcessTree:
    if isinstance(command, str) or not command:
        raise InputError('give the server\'s command as a list, such as ["python", "server.py"]')
    if cwd is not None and not Path(cwd).is_dir():
        raise InputError(f"{cwd}: no such folder; create the server's working folder first")
    environment = {**os.environ, **env}
    # Unlike Popen, which() finds npx.cmd and its like on Windows.
    name, *args = (os.fspath(word) for word in command)
    program = shutil.which(name, path=environment.get("PATH"))
    argv = [str(Path(program).absolute()) if program else name, *args]
    pipe = subprocess.PIPE
    try:
        return ProcessTree(
            argv,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            env=environment,
            cwd=cwd,
        )
    except OSError as error:
        remedy = "give the server's program, then each argument as a word of its own"
        raise InputError(f"cannot start {name}: {error.strerror}; {remedy}") from error


class Server:
    """A running server. Leaving the `with` block kills it and its children."""

    def __init__(
        self,
        command: Sequence[str | os.PathLike[str]],
        env: Mapping[str, str],
        cwd: str | os.PathLike[str] | None,
        timeout_s: float,
    ) -> None:
        if not 0 < timeout_s < threading.TIMEOUT_MAX:
            raise InputError(f"the timeout is {timeout_s}; give a number of seconds above 0")
        self.timeout_s = timeout_s
        self.meta: dict[str, Json] = {}
        self.stray_line: str | None = None
        self._tree = _start(command, env, cwd)
        self._process = self._tree.process
        self._sent = 0
        self._log: deque[str] = deque(maxlen=_LOG_LINES)
        self._incoming: SimpleQueue[dict[str, Json] | None] = SimpleQueue()
        self._outgoing: SimpleQueue[dict[str, Json] | None] = SimpleQueue()
        self._logger = _in_background(self._read_log)
        _in_background(self._read_messages)
        _in_background(self._write_messages)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._outgoing.put(None)
        self._tree.kill()

    def notify(self, method: str) -> None:
        self._outgoing.put({"method": method})

    def request(self, method: str, **params: Json) -> dict[str, Json]:
        """The reply, which holds `result` or `error`. Raises `NoReply`."""
        self._sent += 1
        meta = {"_meta": self.meta} if self.meta else {}
        self._outgoing.put({"id": self._sent, "method": method, "params": {**params, **meta}})
        deadline = time.monotonic() + self.timeout_s
        while (left := deadline - time.monotonic()) > 0:
            try:
                message = self._incoming.get(timeout=left)
            except Empty:
                break
            if message is None:
                raise NoReply(self._last_words(method))
            if "method" in message:
                self._answer(message)
            elif message.get("id") == self._sent:
                return message
        raise NoReply(f"no reply to {method} within {self.timeout_s:g} s")

    def close_input(self) -> int | None:
        """Ask the server to stop. Returns its exit code, or None if it runs on."""
        self._outgoing.put(None)
        return self._exit_code()

    def log(self) -> list[str]:
        """The end of the server's standard error."""
        return list(self._log)

    def _exit_code(self) -> int | None:
        try:
            code = self._process.wait(self.timeout_s)
        except subprocess.TimeoutExpired:
            return None
        self._logger.join(1)
        return code

    def _last_words(self, method: str) -> str:
        code = self._exit_code()
        ending = "closed its output" if code is None else f"exited with code {code}"
        return f"the server {ending} before it replied to {method}"

    def _answer(self, message: dict[str, Json]) -> None:
        if "id" in message:
            refusal = {"error": {"code": _METHOD_NOT_FOUND, "message": "Method not found"}}
            body = {"result": {}} if message["method"] == "ping" else refusal
            self._outgoing.put({"id": message["id"], **body})

    def _write_messages(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as pipe:
            while (message := self._outgoing.get()) is not None:
                pipe.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
                pipe.flush()

    def _read_messages(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            for line in pipe:
                try:
                    message = json.loads(line)
                except (ValueError, RecursionError):
                    message = None
                if isinstance(message, dict) and message.get("jsonrpc") == "2.0":
                    self._incoming.put(message)
                elif line.strip() and self.stray_line is None:
                    self.stray_line = _shown(line)
        self._incoming.put(None)

    def _read_log(self) -> None:
        assert self._process.stderr
        with self._process.stderr as pipe:
            for line in pipe:
                self._log.append(_shown(line))
