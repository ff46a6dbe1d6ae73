"""Check an MCP server's tools against an authority file."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from pytest_acadeval.surface.authority import read_authority
from pytest_acadeval.surface.checks import Call, SurfaceCheck
from pytest_acadeval.surface.report import SurfaceReport
from pytest_acadeval.surface.wire import Server

__all__ = ["Call", "SurfaceReport", "assert_surface", "check_surface"]
TIMEOUT_S = 30.0
_Path = str | PathLike[str]


def check_surface(
    authority: _Path,
    name: str | None,
    command: Sequence[_Path],
    *,
    calls: Sequence[Call] = (),
    bad_calls: Sequence[Call] = (),
    env: Mapping[str, str] | None = None,
    cwd: _Path | None = None,
    timeout_s: float = TIMEOUT_S,
) -> SurfaceReport:
    """Start `command` with this process's environment plus `env`, and check it over stdio.

    No tool is run but those in `calls`, which must succeed, and `bad_calls`, which must be refused.
    `name` may be None if the file lists one surface. Raises `InputError` on bad input.
    """
    surface, expected = read_authority(Path(authority), name)
    with Server(command, env or {}, cwd, timeout_s) as server:
        return SurfaceCheck(server, surface).run(expected, calls, bad_calls)


def assert_surface(
    authority: _Path, name: str | None, command: Sequence[_Path], **options: Any
) -> SurfaceReport:
    """As `check_surface`, with the same options, but any finding fails the test."""
    __tracebackhide__ = True
    report = check_surface(authority, name, command, **options)
    if report.findings:
        raise AssertionError(report.text())
    return report
