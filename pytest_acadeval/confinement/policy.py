"""What a confined process may touch."""

import site
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
_SYSTEM_FILES = (
    "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/usr/share/zoneinfo",
    "/etc/ld.so.cache", "/etc/localtime", "/dev/urandom", "/proc/cpuinfo", "/proc/meminfo",
    "/sys/devices/system/cpu",
)  # fmt: skip
# dyld's cache has moved twice. Homebrew's and MacPorts' Pythons link to other packages' libraries.
_MACOS_FILES = (
    "/System/Library", "/System/Volumes/Preboot/Cryptexes", "/private/var/db/dyld",
    "/private/var/db/timezone", "/usr/share/locale", "/opt/homebrew/Cellar", "/usr/local/Cellar",
    "/opt/local/lib",
)  # fmt: skip


@dataclass(frozen=True)
class Policy:
    """Everything not listed is refused. `hidden` wins over a `read` or `write` folder above it,
    and loses to one at or below it."""

    read: tuple[Path, ...] = ()
    write: tuple[Path, ...] = ()
    hidden: tuple[Path, ...] = ()
    network: bool = False
    subprocesses: bool = True
    """False refuses new processes, but allows threads."""


@cache
def python_installation() -> tuple[Path, ...]:
    """What Python needs to read in order to import libraries."""
    libraries = [sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib")]
    libraries += site.getsitepackages()
    if site.ENABLE_USER_SITE:
        libraries.append(site.getusersitepackages())
    # Not the prefixes themselves: a project folder can be its own virtual environment.
    parts = ("bin", "lib", "lib64", "DLLs", "pyvenv.cfg")
    prefixed = [Path(prefix, part) for prefix in (sys.prefix, sys.base_prefix) for part in parts]
    if sys.platform == "darwin":
        prefixed += map(Path, _MACOS_FILES)
    # A framework's bin/python only starts the real program, which lies in Resources.
    if framework := sysconfig.get_config_var("PYTHONFRAMEWORK"):
        prefixed += [Path(sys.base_prefix, part) for part in (framework, "Resources")]
    named = [*map(Path, (*libraries, *_SYSTEM_FILES)), *prefixed, PACKAGE]
    paths = {path.resolve() for path in named}
    return tuple(sorted(p for p in paths if p.exists() and paths.isdisjoint(p.parents)))


def carve(roots: Iterable[Path], hidden: Iterable[Path]) -> Iterator[Path]:
    """Paths that cover `roots` except `hidden`, for mechanisms that can only allow."""
    secret = {path.resolve() for path in hidden}
    above = {parent for path in secret for parent in path.parents}
    pending = [root.resolve() for root in roots]
    while pending:
        path = pending.pop()
        if path not in above:
            yield path
        elif path.is_dir():
            pending += [p for p in path.iterdir() if p not in secret and not p.is_symlink()]
