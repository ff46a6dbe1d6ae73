"""Release evidence: what a sceptic needs in order to check a release."""

from typing import Literal

from pydantic import Field

from pytest_acadeval.contract.base import Model
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.results import SolverIdentity, Status
from pytest_acadeval.contract.runs import Environment, Estimate, Scope


class Failure(Model):
    """A failure that the run's baseline knows."""

    case: str
    findings: list[Finding]


class ReleasedRun(Model):
    folder: str
    platform: str
    scope: Scope
    environments: list[Environment] = Field(description="One for each shard.")
    solvers: list[SolverIdentity]
    scorers: list[str]
    judge: str | None
    repeat: int
    digest: str
    gated_on_baseline: bool
    counts: dict[Status, int]
    metrics: list[Estimate]
    tokens: int | None = Field(description="Self-reported; null when unknown.")
    cost_usd: float | None = Field(description="Self-reported; null when unknown.")
    scorer_isolation: dict[str, int] = Field(description="The number of solves for each level.")
    solver_isolation: dict[str, int]
    exclusions: dict[str, str] = Field(description="Cases this platform cannot evaluate, and why.")
    failures: list[Failure]
    failed_pairs: list[str]
    interventions: dict[str, list[str]] = Field(description="What a person was asked, by case.")
    artifacts: dict[str, list[str]] = Field(description="Each attempt's artifact hash, by case.")


class Evidence(Model):
    """evidence.json"""

    format: Literal[1] = 1
    commit: str | None = Field(description="Null if the runs were made outside a repository.")
    platform_variance: Estimate
    differing_cases: list[str] = Field(description="Cases whose digest differs between platforms.")
    runs: list[ReleasedRun]
