"""macOS confinement through Seatbelt."""

import ctypes
import json
from pathlib import Path

from pytest_acadeval.confinement.policy import Policy


def _rule(verdict: str, operations: str, path: Path) -> str:
    return f"({verdict} {operations} (subpath {json.dumps(str(path), ensure_ascii=False)}))"


def profile(policy: Policy) -> str:
    """The policy in Seatbelt's language, where the last matching rule wins."""
    lines = [
        "(version 1)",
        "(allow default)",
        "(deny file-read-data file-write*)",
        '(allow file-read-data (literal "/") (subpath "/dev") (subpath "/private/var/db"))',
        '(allow file-write-data (literal "/dev/null"))',
    ]
    places = [
        *(("deny", "file-read-data file-write*", path.resolve()) for path in policy.hidden),
        *(("allow", "file-read-data", path.resolve()) for path in policy.read),
        *(("allow", "file-read-data file-write*", path.resolve()) for path in policy.write),
    ]
    lines += [_rule(*place) for place in sorted(places, key=lambda place: len(place[2].parts))]
    if not policy.network:
        lines.append("(deny network*)")
    if not policy.subprocesses:
        lines.append("(deny process-fork)")
    return "\n".join(lines)


def restrict(policy: Policy) -> None:
    problem = ctypes.c_char_p()
    system = ctypes.CDLL("/usr/lib/libSystem.dylib")
    if system.sandbox_init(profile(policy).encode(), ctypes.c_uint64(0), ctypes.byref(problem)):
        raise OSError(f"cannot confine: {problem.value!r}")
