"""macOS confinement through Seatbelt."""

import ctypes
import os
from pathlib import Path

from pytest_acadeval.confinement.policy import Policy

# dyld reads "/" itself. The last line closes the ways to have another process act unconfined.
_ALWAYS = """\
(version 1)
(allow default)
(deny file-read-data file-write*)
(allow file-read-data (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read-data file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(deny signal process-info*)
(allow signal process-info* (target same-sandbox))
(deny lsopen appleevent-send job-creation)"""
_ONLINE = '(allow file-read-data (literal "/private/var/run/resolv.conf"))'
# Some Mach services fetch addresses for their clients. This one only looks up users.
_OFFLINE = """\
(deny network* mach-lookup)
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))"""


def _rule(verdict: str, operations: str, path: Path) -> str:
    escaped = str(path).replace("\\", "\\\\").replace('"', '\\"')
    return f'({verdict} {operations} (subpath "{escaped}"))'


def profile(policy: Policy) -> str:
    """The policy in Seatbelt's language, where the last matching rule wins.

    Rules meet real paths, so links are resolved: /tmp, /var and /etc lead into /private.
    """
    places = [
        *(("deny", "file-read-data file-write*", path.resolve()) for path in policy.hidden),
        *(("allow", "file-read-data", path.resolve()) for path in policy.read),
        *(("allow", "file-read-data file-write*", path.resolve()) for path in policy.write),
    ]
    lines = [_ALWAYS, _ONLINE if policy.network else _OFFLINE]
    lines += [_rule(*place) for place in sorted(places, key=lambda place: len(place[2].parts))]
    if not policy.subprocesses:
        lines.append("(deny process-fork)")
    return "\n".join(lines)


def restrict(policy: Policy) -> None:
    problem = ctypes.c_char_p()
    system = ctypes.CDLL("/usr/lib/libSystem.dylib")
    if system.sandbox_init(os.fsencode(profile(policy)), ctypes.c_uint64(0), ctypes.byref(problem)):
        raise OSError(f"cannot confine: {problem.value!r}")
