"""What a scorer is given, and what it gives back."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import Field

from pytest_acadeval.contract.base import Json, Model, digest
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import Label, Ledger
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.trace import TraceEntry

TaskT = TypeVar("TaskT")
KeyT = TypeVar("KeyT")


class Score(Model):
    findings: list[Finding] = []
    metrics: dict[str, Ratio] = {}
    ledger: Ledger | None = None
    stance: Json = Field(
        None,
        description="The agent's decision, coarse enough that all right answers share it. A pair "
        "compares it between base and twin. With null, a pair only needs both to pass.",
    )
    notes: list[str] = Field([], description="What could not be checked, and why.")
    interventions: list[str] = Field([], description="Each thing that the person was asked to do.")


def pair_hash(claim: str, evidence: str) -> str:
    return digest([claim, evidence])


@dataclass
class Entailment:
    """A named judge's stored labels. Scorers are offline, so a pair with no label yet is noted;
    the harness then has it judged, and scores again."""

    labels: dict[str, Label] = field(default_factory=dict)
    wanted: list[tuple[str, str]] = field(default_factory=list)

    def label(self, claim: str, evidence: str) -> Label:
        known = self.labels.get(pair_hash(claim, evidence))
        if known is None:
            self.wanted.append((claim, evidence))
        return known or "uncertain"


@dataclass(frozen=True)
class View(Generic[TaskT, KeyT]):
    """One case and its artifact, read-only.

    The artifact folder holds `answer.json` (or `answer.txt`, if the answer could not be read),
    `outcome.json`, `trace.jsonl`, the agent's files under `files/`, and what the harness
    observed under `observed/`.
    """

    case: Case
    task: TaskT
    key: KeyT
    artifact: Path
    answer: Json
    """The validated answer as plain data, or None if there is none."""
    trace: list[TraceEntry]
    entailment: Entailment | None = None
    """None unless a judge was named."""

    def events(self, name: str) -> list[TraceEntry]:
        """What the harness recorded under this name, in order."""
        return [entry for entry in self.trace if (entry.kind, entry.name) == ("event", name)]

    def calls(self, *names: str) -> list[TraceEntry]:
        """The agent's calls of these tools, or of all tools, in order."""
        return [e for e in self.trace if e.kind == "call" and (not names or e.name in names)]
