"""The record of one solve, and the result of scoring it."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from pytest_acadeval.contract.base import Model, Sha256, digest
from pytest_acadeval.contract.cases import Budget
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.view import Score

Status = Literal["pass", "fail", "error", "not_evaluated"]
# "stopped": at a limit. "excluded": this platform cannot evaluate the case, whatever is installed.
Ending = Literal[
    "finished", "stopped", "provider_outage", "harness_error", "not_evaluated", "excluded"
]
STATUSES: tuple[Status, ...] = ("pass", "fail", "error", "not_evaluated")


def worst(statuses: Iterable[Status]) -> Status:
    """One status for several. A missing result outranks a failure, so that no baseline, which
    may know the failure, can absorb it."""
    present = set(statuses)
    order: tuple[Status, ...] = ("error", "not_evaluated", "fail", "pass")
    return next(status for status in order if status in present)


class SolverIdentity(Model):
    name: str
    version: str | None = None

    @property
    def label(self) -> str:
        return f"{self.name} {self.version or ''}".strip()


class Usage(Model):
    wall_time_s: float = 0
    tool_calls: int = 0
    retries: int = 0
    tokens: int | None = Field(None, description="Self-reported; null when unknown.")
    cost_usd: float | None = Field(None, description="Self-reported; null when unknown.")
    models: list[str] = Field([], description="Self-reported.")


class Outcome(Model):
    """outcome.json in an artifact: what the harness itself saw go wrong."""

    format: Literal[1] = 1
    task_id: str
    findings: list[Finding] = []


class Solve(Model):
    """One call on the agent. Only this is costly, so it is stored before anything is scored."""

    format: Literal[1] = 1
    task_sha256: str
    solver: SolverIdentity
    budget: Budget
    ending: Ending
    reason: str = Field("", description="A traceback, or why there is no answer.")
    artifact_sha256: Sha256 | None = None
    abandoned: list[Sha256] = Field([], description="Artifacts of tries that an outage cut short.")
    trace_sha256: str | None = Field(None, description="The last hash of the trace's chain.")
    tools: dict[str, str] = Field({}, description="A hash of each tool's interface, by name.")
    usage: Usage = Usage()
    isolation: str = Field("none", description="The confinement that the solver really had.")


class Result(Score):
    """The result of one solve of one case."""

    format: Literal[1] = 1
    id: str
    family: str
    attempt: int = 1
    status: Status
    reason: str = ""
    failure_type: str | None = Field(None, description="The code of the gravest finding.")
    case_version: str
    case_sha256: str
    sources: dict[str, str] = Field({}, description="The allowed sources and their hashes.")
    scorer_version: str
    rubric_version: str
    judge: str | None = None
    isolation: str = Field("none", description="The confinement that the scorer really had.")
    solve: Solve | None = None

    @property
    def artifact_sha256(self) -> str | None:
        return self.solve.artifact_sha256 if self.solve else None

    @property
    def digest(self) -> str:
        """A hash of all that must not vary with time, workers, shards or platform."""
        codes = [(finding.code, finding.critical) for finding in self.findings]
        ratios = {name: (ratio.hits, ratio.total) for name, ratio in self.metrics.items()}
        return digest([self.case_sha256, self.artifact_sha256, self.status, codes, ratios])
