"""The lines of JSON between the harness and the scorer process."""

from pathlib import Path

from pytest_acadeval.contract.base import Model
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import Label
from pytest_acadeval.contract.view import Score


class Setup(Model):
    families: dict[str, str]
    scorers: list[str] = []
    stores: list[Path]
    hidden: list[Path] = []
    timeout_s: float = 60


class Request(Model):
    case: Case
    artifact: Path
    labels: dict[str, Label] | None = None
    extra_scorers: bool = True


class Reply(Model):
    """The family's score is sent before any extra scorer runs, so that none can alter it."""

    score: Score | None = None
    extra: list[Finding] | None = None
    wanted: list[tuple[str, str]] = []
    isolation: str = "none"
    imported: list[str] = []
    problem: str | None = None
    timed_out: bool = False
