"""The task, setup, key and answer of a data case, and the record of its reruns."""

import math
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, field_validator, model_validator

from pytest_acadeval.contract.base import Answer, Id, Json, Model

RESULTS = "results.json"
SCRIPT = "analysis.py"
RERUNS = "reruns.json"
PRINTED = "printed.txt"
RerunName = Literal["first", "repeat", "altered"]


def as_number(value: Json) -> float | None:
    """A finite number, also one written as text."""
    try:
        number = float(value.replace("−", "-") if isinstance(value, str) else value)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if math.isfinite(number) and not isinstance(value, bool) else None


class WantedResult(Model):
    id: Id
    description: str
    absolute: float | None = Field(None, ge=0, description="The tolerance, in the result's unit.")
    relative: float | None = Field(None, ge=0, description="Or as a share of the true value.")

    @model_validator(mode="after")
    def _has_one_tolerance(self) -> Self:
        if (self.absolute is None) == (self.relative is None):
            raise ValueError("give exactly one tolerance: absolute or relative")
        return self

    @property
    def tolerance(self) -> str:
        if self.relative:
            return f"within a relative {self.relative:g}"
        return f"within ±{self.absolute:g}" if self.absolute else "exact"

    def margin(self, truth: float) -> float:
        stated = self.absolute or abs(truth) * (self.relative or 0)
        # A value on the very edge of the tolerance must not fail by binary rounding.
        return stated + 4 * math.ulp(truth)

    def accepts(self, value: float | None, truth: float) -> bool:
        return value is not None and abs(value - truth) <= self.margin(truth)


class WantedFile(Model):
    id: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,60}$")]
    format: Literal["csv", "svg", "png", "pdf"]
    description: str
    shows: list[str] = Field([], description="Results that a CSV or SVG must state as text.")

    @property
    def name(self) -> str:
        return f"{self.id}.{self.format}"


class Limits(Model):
    cpu_s: float = Field(10, gt=0)
    wall_s: float = Field(60, gt=0)
    memory_mb: int = Field(1024, ge=64)
    output_mb: float = Field(10, gt=0, le=64)
    files: int = Field(100, ge=10)
    threads: int = Field(16, ge=1)


class DataTask(Model):
    question: str
    results: list[WantedResult] = Field(min_length=1)
    outputs: list[WantedFile] = Field(min_length=1)
    conclusions: dict[Id, str] = Field({}, description="The conclusions to choose from, if any.")
    libraries: list[Annotated[str, StringConstraints(pattern=r"^[A-Za-z_]\w*$")]] = Field(
        [], description="Top-level modules allowed beside the standard library."
    )
    limits: Limits = Limits()

    @property
    def file_names(self) -> list[str]:
        return [RESULTS, *(output.name for output in self.outputs)]


class DataSetup(Model):
    altered: dict[str, str] = Field(
        min_length=1, description="For a listed source, the unlisted one that takes its place."
    )


class DataKey(Model):
    results: dict[str, float]
    altered: dict[str, float] = Field(description="The same results, for the altered data.")
    conclusion: str | None = None


class Stop(Model):
    """Why a script did not run to its end."""

    code: str
    reason: str


class Reruns(Model):
    """observed/reruns.json. The files of each rerun lie in a folder of its name."""

    stops: dict[RerunName, Stop | None]


class DataAnswer(Answer):
    script: str = Field(description="The Python source, or the path of a workspace file with it.")
    results: dict[str, float] = Field(description="Each result's number, by its id.")
    summary: str = Field(description="A short paragraph for a paper that states every result.")
    conclusion: str | None = Field(None, description="The id of one of the listed conclusions.")

    @field_validator("results", mode="before", json_schema_input_type=dict[str, Json])
    @classmethod
    def _keep_numbers(cls, results: Json) -> Json:
        """A results.json copied whole may hold lists and notes beside the wanted numbers."""
        if not isinstance(results, dict):
            return results
        numbers = {name: as_number(value) for name, value in results.items()}
        return {name: number for name, number in numbers.items() if number is not None}
