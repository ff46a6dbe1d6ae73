"""A baseline: how the released agent did on each case."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from pytest_acadeval.contract.base import Model


class Waiver(Model):
    case: str
    code: str
    reason: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class BaselineCase(Model):
    passes: list[Literal[0, 1]] = Field(min_length=1, description="1 or 0 for each attempt.")
    findings: list[str] = []
    pair_fails: bool = False
    case: str = Field(description="The start of the case's hash.")
    rubric: str = "1"
    scorer: str = "1"


class BaselineMetric(Model):
    hits: float
    total: float = Field(gt=0)
    by_base: list[float | None] = Field([], description="With repeats: each cluster's value.")


class Baseline(Model):
    format: Literal[1] = 1
    profile: str
    families: list[str] = []
    repeat: int = 1
    solver: str = ""
    commit: str | None = None
    scorers: list[str] = []
    judge: str | None = None
    waivers: list[Waiver] = []
    tolerances: dict[str, float] = Field({}, description="How far a metric may worsen unnoticed.")
    metrics: dict[str, BaselineMetric] = {}
    cases: dict[str, BaselineCase] = Field(min_length=1)
