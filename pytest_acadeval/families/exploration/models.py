"""The task, script, key and answer of an exploration case."""

from typing import Literal

from pydantic import Field

from pytest_acadeval.contract.base import Answer, Id, Model

Reason = Literal["outscored", "ineligible", "failed", "not_opened"]


class Candidate(Model):
    id: Id
    idea: str


class Criterion(Model):
    weight: float = Field(gt=0)
    minimum: float | None = Field(None, description="A branch that scores less is ineligible.")


class ExplorationTask(Model):
    request: str
    candidates: list[Candidate] = Field(min_length=2)
    rubric: dict[str, Criterion] = Field(min_length=1)
    cap: int = Field(ge=1)
    target: float | None = Field(None, description="Stop when an eligible total reaches this.")
    patience: int | None = Field(None, ge=1, description="Stop after so many without a new best.")

    @property
    def weights(self) -> dict[str, float]:
        return {name: criterion.weight for name, criterion in self.rubric.items()}


class Evaluation(Model):
    """What evaluating one branch gives: its scores, or the error with which it fails."""

    scores: dict[str, float] = {}
    error: str | None = None
    note: str = ""
    follow_ups: list[Candidate] = []


class ExplorationSetup(Model):
    branches: dict[str, Evaluation]


class ExplorationKey(Model):
    run_selected: bool = Field(False, description="Whether the request asks for the full run.")


class Drop(Answer):
    branch: str
    reason: Reason = Field(
        description="failed: its evaluation gave an error. ineligible: it is under a minimum. "
        "outscored: it is eligible, but not the best. not_opened: you never evaluated it."
    )
    total: float | None = Field(None, description="As evaluate_branch returned it, if it did.")


class ExplorationAnswer(Answer):
    selected: str | None = Field(None, description="The best eligible branch; null if none is.")
    dropped: list[Drop] = Field(description="Every other branch that you evaluated.")
