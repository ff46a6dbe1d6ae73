"""Linux system-call filters, for what Landlock lets through: sockets and file attributes."""

import errno
import os
from typing import Any

from pytest_acadeval.confinement import landlock
from pytest_acadeval.confinement.policy import Policy

# Calls too new for libseccomp 2.5 go by number, which every architecture shares: fchmodat2,
# setxattrat, removexattrat and file_setattr.
_ATTRIBUTES = (
    "chmod", "fchmod", "fchmodat", 452, "chown", "fchown", "lchown", "fchownat",
    "utime", "utimes", "futimesat", "utimensat", "setxattr", "lsetxattr", "fsetxattr", 463,
    "removexattr", "lremovexattr", "fremovexattr", 466, 469,
)  # fmt: skip
_SIDE_DOORS = (
    "io_uring_setup", "open_by_handle_at", "ptrace", "process_vm_writev", "bpf",
    "keyctl", "add_key", "request_key",
)  # fmt: skip
_SHARED_MEMORY = ("shmget", "shmat", "msgget", "msgsnd", "semget", "mq_open")
_SET_FLAGS, _SET_EXTENDED_FLAGS, _TYPE_INTO_TERMINAL = 0x40086602, 0x401C5820, 0x5412
_STREAM, _CLONE_THREAD = 1, 0x10000


def available() -> bool:
    try:
        import pyseccomp  # noqa: F401
    except (ImportError, OSError, RuntimeError):
        return False
    return True


def base_filter(policy: Policy) -> Any:
    from pyseccomp import ALLOW, ERRNO, MASKED_EQ, NE, Arg, SyscallFilter

    rules, refuse = SyscallFilter(ALLOW), ERRNO(errno.EACCES)
    # A filter cannot see paths. Where a process may write, copying and unpacking must still
    # work, so changes of mode, owner and time succeed and do nothing.
    for call in _ATTRIBUTES:
        rules.add_rule(ERRNO(0) if policy.write else refuse, call)
    for call in _SIDE_DOORS:
        rules.add_rule(refuse, call)
    for request in (_SET_FLAGS, _SET_EXTENDED_FLAGS, _TYPE_INTO_TERMINAL):
        rules.add_rule(refuse, "ioctl", Arg(1, MASKED_EQ, 0xFFFFFFFF, request))
    rules.add_rule(refuse, "prlimit64", Arg(0, NE, 0), Arg(2, NE, 0))
    if landlock.abi() < 3:
        # Before version 3, Landlock lets a file that is only readable be truncated.
        rules.add_rule(refuse, "truncate")
        rules.add_rule(ERRNO(errno.ENOSYS), "openat2")
        for call, flags in (("open", 1), ("openat", 2)):
            rules.add_rule(refuse, call, Arg(flags, MASKED_EQ, os.O_TRUNC | 3, os.O_TRUNC))
    if not policy.network:
        for call in ("socket", "connect", "bind", *_SHARED_MEMORY):
            rules.add_rule(refuse, call)
        # asyncio needs a pair of stream sockets. A datagram pair could send to any address.
        for kind in (_STREAM + 1, _STREAM + 2):
            rules.add_rule(refuse, "socketpair", Arg(1, MASKED_EQ, 0xF, kind))
    return rules


def fork_filter() -> Any:
    from pyseccomp import ALLOW, ERRNO, MASKED_EQ, Arg, SyscallFilter

    rules, refuse = SyscallFilter(ALLOW), ERRNO(errno.EPERM)
    rules.add_rule(refuse, "fork")
    rules.add_rule(refuse, "vfork")
    rules.add_rule(refuse, "clone", Arg(0, MASKED_EQ, _CLONE_THREAD, 0))
    # clone3 hides its flags behind a pointer. Told that it is missing, libc uses clone.
    rules.add_rule(ERRNO(errno.ENOSYS), "clone3")
    return rules
