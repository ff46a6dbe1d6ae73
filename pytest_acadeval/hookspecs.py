"""The extension points. Implement them in a conftest.py or in a pytest plugin.

For each solve, `solve`, `persisted` and `result` fire in that order.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pluggy import HookspecMarker

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from pathlib import Path

    from pytest_acadeval.contract.cases import Case
    from pytest_acadeval.contract.family import AnyFamily
    from pytest_acadeval.contract.results import Result
    from pytest_acadeval.contract.task import Task
    from pytest_acadeval.scoring.judge import Judge

hookspec = HookspecMarker("pytest")


@hookspec
def pytest_acadeval_packs() -> Iterable[Path] | None:
    """Return folders of packs to use beside the shipped ones. `--acadeval-pack` replaces all."""


@hookspec
def pytest_acadeval_families() -> Iterable[type[AnyFamily]] | dict[str, str] | None:
    """Return `Family` subclasses, or `{name: "module:Class"}` to have them imported late."""


@hookspec
def pytest_acadeval_scorers() -> Iterable[str | Callable[..., object]] | None:
    """Return each extra scorer, or its `module:callable`. Each runs confined, on every case."""


@hookspec(firstresult=True)
def pytest_acadeval_judge(name: str) -> Judge | None:
    """Return the judge that `--acadeval-judge=NAME` means, or None to leave it to others."""


@hookspec(firstresult=True)
def pytest_acadeval_solve(task: Task) -> object:
    """Return an answer or an awaitable of one, or None to leave the task to the named solver."""


@hookspec
def pytest_acadeval_persisted(case: Case, artifact: Path) -> None:
    """The artifact is stored in this folder, and is about to be scored. Do not change it."""


@hookspec
def pytest_acadeval_result(result: Result) -> None:
    """One solve has been scored."""
