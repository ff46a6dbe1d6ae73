"""The fallback where the kernel offers nothing. It stops Python code, but not native code."""

import os
import sys
from pathlib import Path
from typing import Any

from pytest_acadeval.confinement.policy import Policy

_WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
_CHANGES = frozenset({
    "os.chflags", "os.chmod", "os.chown", "os.link", "os.mkdir", "os.remove", "os.removexattr",
    "os.rename", "os.rmdir", "os.setxattr", "os.symlink", "os.truncate", "os.utime",
})  # fmt: skip
_PROCESSES = frozenset({
    "os.exec", "os.fork", "os.forkpty", "os.kill", "os.posix_spawn", "os.spawn", "os.startfile",
    "os.system", "subprocess.Popen", "_winapi.CreateProcess",
})  # fmt: skip
_NETWORK = frozenset({
    "socket.bind", "socket.connect", "socket.getaddrinfo", "socket.sendmsg", "socket.sendto",
})  # fmt: skip

# A hook cannot be removed. A process that cannot fork serves one case after another, so the
# one hook reads the latest policy.
_policies: list[Policy] = []


def _permits(roots: tuple[Path, ...], name: Any) -> bool:
    if isinstance(name, int) or name == os.devnull:
        return True
    path = Path(os.path.realpath(os.fsdecode(name)))
    for folder in (path, *path.parents):
        if folder in roots or folder in _policies[-1].hidden:
            return folder in roots
    return False


def _allowed(event: str, args: tuple[Any, ...]) -> bool:
    policy = _policies[-1]
    if event == "open":
        writes = args[2] & _WRITE_FLAGS
        return _permits(policy.write if writes else policy.read + policy.write, args[0])
    if event in _CHANGES:
        paths = args[:2] if event in ("os.link", "os.rename", "os.symlink") else args[:1]
        return bool(policy.write) and all(_permits(policy.write, path) for path in paths)
    if event in _NETWORK:
        return policy.network
    return policy.subprocesses or event not in _PROCESSES


def _hook(event: str, args: tuple[Any, ...]) -> None:
    if not _allowed(event, args):
        raise PermissionError(f"{event} is refused in a confined process")


def restrict(policy: Policy) -> None:
    read, write, hidden = (
        tuple(path.resolve() for path in paths)
        for paths in (policy.read, policy.write, policy.hidden)
    )
    installed = bool(_policies)
    _policies[:] = [Policy(read, write, hidden, policy.network, policy.subprocesses)]
    if not installed:
        sys.addaudithook(_hook)
