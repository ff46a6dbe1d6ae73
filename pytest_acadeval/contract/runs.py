"""What a run sets out to do, and how it ended."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from pytest_acadeval.contract.base import Id, Model, Sha256
from pytest_acadeval.contract.cases import TwinRelation
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.results import Result, SolverIdentity, Status

Verdict = Literal["pass", "fail", "incomplete"]


class PackRecord(Model):
    id: str
    version: str
    lock_sha256: str
    path: str | None = Field(None, description="Null for a shipped pack.")


class Scope(Model):
    profile: str
    families: list[str] = []
    cases: list[str] = Field([], description="If not empty, only these bases and their twins.")
    packs: list[PackRecord] = []
    whole: bool = Field(False, description="`full` with nothing named: it leaves out `reserve`.")


class Environment(Model):
    """Where and how a run, or one shard of it, was made."""

    started: str
    command: str
    platform: str
    python: str
    versions: dict[str, str]
    commit: str | None = None
    dirty: bool = Field(False, description="Whether tracked files differed from the commit.")
    lock_sha256: dict[str, str] = Field({}, description="The project's dependency lock files.")


class PlannedCase(Model):
    id: Id
    family: str
    title: str = ""
    twin_of: str | None = None
    relation: TwinRelation | None = None
    case_version: str
    case_sha256: Sha256
    scorer_version: str
    rubric_version: str

    @property
    def cluster(self) -> str:
        return self.twin_of or self.id


class Setting(Model):
    """What plan.json and run.json share."""

    format: Literal[1] = 1
    scope: Scope
    repeat: int = 1
    shard: tuple[int, int] | None = None
    scorers: list[str] = []
    judge: str | None = Field(None, description="The judge's identity.")
    environments: list[Environment]


class Plan(Setting):
    """plan.json, written before the first solve: the denominator."""

    cases: list[PlannedCase]


class CaseResult(PlannedCase):
    """A case passes when all its attempts do."""

    status: Status
    reason: str = ""
    digest: str
    artifact_sha256: str | None
    isolation: str
    findings: list[Finding]
    attempts: list[Result]

    @property
    def passes(self) -> int:
        return sum(attempt.status == "pass" for attempt in self.attempts)


def mostly_broke(cases: Sequence[CaseResult]) -> bool:
    """Whether most solves crashed or timed out, which shows a broken set-up and not an agent."""
    attempts = [attempt for case in cases for attempt in case.attempts]
    broke = [any(f.code in ("solver_crash", "timeout") for f in a.findings) for a in attempts]
    return 2 * sum(broke) > len(broke)


class PairResult(Model):
    base: str
    twin: str
    relation: TwinRelation
    status: Status
    findings: list[Finding] = []
    attempts: list[Status]


class ControlsResult(Model):
    """Controls test the scorer. They never count for the agent."""

    case: str
    replayed: int
    problems: list[str] = []


class Estimate(Model):
    """A metric with its 95% interval. Null means not measured."""

    name: str
    dimension: str
    value: float | None = None
    low: float | None = None
    high: float | None = None
    hits: float = 0
    total: float = 0
    clusters: int = 0


class Critical(Model):
    case: str
    code: str
    message: str
    waived: str | None = Field(None, description="The written reason for the waiver.")


class Comparison(Model):
    """A run against a baseline."""

    rule: Literal["per-case", "paired-test"]
    regressions: list[str] = []
    improvements: list[str] = []
    not_comparable: list[str] = []
    known_failures: list[str] = []
    notes: list[str] = []


class Run(Setting):
    """run.json"""

    verdict: Verdict
    finished: bool = Field(True, description="False while it runs, and after a kill.")
    reasons: list[str] = Field([], description="Why the verdict is not `pass`.")
    planned: int
    digest: str
    counts: dict[Status, int]
    solvers: list[SolverIdentity]
    critical: list[Critical]
    comparison: Comparison | None = None
    metrics: list[Estimate]
    cases: list[CaseResult]
    pairs: list[PairResult]
    controls: list[ControlsResult] = []

    @property
    def complete(self) -> bool:
        """Whether one solver passed or failed every planned solve, and every control held."""
        missing = self.counts["error"] + self.counts["not_evaluated"]
        is_sound = not any(control.problems for control in self.controls)
        return not missing and is_sound and len(self.solvers) <= 1
