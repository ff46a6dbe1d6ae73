"""Linux file confinement. The `landlock` package (1.0.0.dev5) cannot scope signals or sockets."""

import ctypes
import os
import stat
import struct
import sys
from functools import cache

from pytest_acadeval.confinement.policy import Policy, carve

assert sys.platform == "linux"

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR = 1, 2, 4, 8
_MAKE_DEVICE, _TRUNCATE, _DEVICE_IOCTL = 1 << 6 | 1 << 11, 1 << 14, 1 << 15
_FILE_RIGHTS = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE | _DEVICE_IOCTL
_RIGHTS_BY_ABI = {1: 13, 2: 14, 3: 15, 4: 15}
_SCOPE_SOCKETS_AND_SIGNALS = 3
_NO_NEW_PRIVILEGES, _CAPABILITY_VERSION, _DAC_OVERRIDE = 38, 0x20080522, 1 << 1

READ = _EXECUTE | _READ_FILE | _READ_DIR
WRITE = 0xFFFF & ~_MAKE_DEVICE
Rule = tuple[str, int]

libc = ctypes.CDLL(None, use_errno=True)


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), f"cannot confine: {os.strerror(ctypes.get_errno())}")
    return result


@cache
def abi() -> int:
    """The kernel's Landlock version, or 0."""
    return max(0, int(libc.syscall(_CREATE_RULESET, None, ctypes.c_size_t(0), 1)))


def rules(policy: Policy) -> list[Rule]:
    # Python lists a folder in order to import from it, so one that holds a hidden folder stays
    # listable. That shows the hidden files' names, but never their content.
    readable = set(carve(policy.read, policy.hidden))
    return [
        (os.devnull, WRITE),
        *((str(root), _READ_DIR) for root in policy.read if root.resolve() not in readable),
        *((str(path), READ) for path in readable),
        *((str(path), WRITE) for path in carve(policy.write, policy.hidden)),
    ]


def _drop_capabilities() -> None:
    """Root keeps only its disregard for file modes, which Landlock overrules."""
    header = ctypes.create_string_buffer(struct.pack("=Ii", _CAPABILITY_VERSION, 0))
    held = (ctypes.c_uint32 * 6)()
    _checked(libc.capget(header, held))
    kept = held[1] & _DAC_OVERRIDE
    _checked(libc.capset(header, (ctypes.c_uint32 * 6)(kept, kept)))


def restrict(allowed: list[Rule]) -> None:
    handled = (1 << _RIGHTS_BY_ABI.get(abi(), 16)) - 1
    scoped = _SCOPE_SOCKETS_AND_SIGNALS if abi() >= 6 else 0
    attributes = struct.pack("=QQQ", handled, 0, scoped)
    size = ctypes.c_size_t(len(attributes))
    ruleset = _checked(libc.syscall(_CREATE_RULESET, attributes, size, 0))
    for path, rights in allowed:
        try:
            handle = os.open(path, os.O_PATH)
        except OSError:
            continue
        if not stat.S_ISDIR(os.fstat(handle).st_mode):
            rights &= _FILE_RIGHTS
        rule = struct.pack("=Qi", rights & handled, handle)
        _checked(libc.syscall(_ADD_RULE, ruleset, 1, rule, 0))
        os.close(handle)
    _checked(libc.prctl(_NO_NEW_PRIVILEGES, *map(ctypes.c_ulong, (1, 0, 0, 0))))
    _drop_capabilities()
    _checked(libc.syscall(_RESTRICT_SELF, ruleset, 0))
    os.close(ruleset)
