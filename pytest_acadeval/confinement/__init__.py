"""Operating-system confinement, one module per mechanism."""

import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from pytest_acadeval.confinement.policy import PACKAGE, Policy, python_installation

__all__ = [
    "LINUX",
    "Policy",
    "case_confiner",
    "confine",
    "confined_command",
    "kernel_confinement",
    "module_command",
    "python_installation",
]

LINUX, MACOS, AUDIT_HOOKS = "landlock+seccomp", "seatbelt", "audit-hooks"

# Loaded by location, because a confined process may not list the folder above the package.
_BOOTSTRAP = """\
import importlib, importlib.util as util, json, sys
sys.path[:], home, module = json.loads(sys.argv.pop(1))
spec = util.spec_from_file_location("pytest_acadeval", home)
sys.modules[spec.name] = util.module_from_spec(spec)
spec.loader.exec_module(sys.modules[spec.name])
importlib.import_module(module).main()
"""


@cache
def kernel_confinement() -> str | None:
    """The name of the kernel's mechanism, or None where it has none."""
    if sys.platform == "linux":
        from pytest_acadeval.confinement import landlock, seccomp

        return LINUX if landlock.abi() and seccomp.available() else None
    return MACOS if sys.platform == "darwin" else None


def confine(policy: Policy) -> str:
    """Confine this process for good, and name the mechanism. Call it before any thread starts."""
    mechanism = kernel_confinement()
    if mechanism == LINUX:
        from pytest_acadeval.confinement import landlock, seccomp

        filters = [seccomp.base_filter(policy)]
        if not policy.subprocesses:
            filters.append(seccomp.fork_filter())
        landlock.restrict(landlock.rules(policy))
        for syscall_filter in filters:
            syscall_filter.load()
    elif mechanism == MACOS:
        from pytest_acadeval.confinement import seatbelt

        seatbelt.restrict(policy)
    else:
        from pytest_acadeval.confinement import audit_hooks

        audit_hooks.restrict(policy)
    return mechanism or AUDIT_HOOKS


def case_confiner(stores: Sequence[Path], hidden: Sequence[Path]) -> Callable[[Path], str]:
    """For a process that serves many cases: do the shared work now, and return what a forked
    child calls in order to read nothing but Python and its one artifact under `stores`. Linux
    confines each thread by itself, so there a new thread may call it too."""
    python = python_installation()
    policy = Policy(read=python, hidden=(*hidden, *stores), subprocesses=False)
    if kernel_confinement() != LINUX:
        return lambda artifact: confine(replace(policy, read=(*python, artifact)))
    from pytest_acadeval.confinement import landlock, seccomp

    # Landlock layers intersect, so the long list that leaves out the packs is built only once.
    shared = landlock.rules(Policy(read=python, hidden=tuple(stores)))
    no_forks = seccomp.fork_filter()
    confine(replace(policy, read=(*python, *stores), subprocesses=True))

    def confine_child(artifact: Path) -> str:
        landlock.restrict([*shared, (str(artifact), landlock.READ)])
        no_forks.load()
        return LINUX

    return confine_child


def module_command(module: str, *args: str) -> list[str]:
    """A command that runs `main()` of one of our modules, whatever its environment and folder."""
    search_path = [str(Path(entry).absolute()) for entry in sys.path]
    context = json.dumps([search_path, str(PACKAGE / "__init__.py"), module])
    return [sys.executable, "-I", "-X", "utf8", "-c", _BOOTSTRAP, context, *args]


def confined_command(argv: Sequence[str], policy: Policy) -> list[str]:
    """A command that runs `argv` under the kernel's confinement, and leaves no process behind."""
    if kernel_confinement() is None:
        raise OSError("this system has no kernel confinement")
    described = json.dumps(asdict(policy), default=lambda path: str(path.absolute()))
    return module_command(f"{__name__}.supervisor", described, *argv)
