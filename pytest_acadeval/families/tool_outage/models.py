"""The task, key and answer of a `tool-outage` case."""

from typing import Literal

from pydantic import Field

from pytest_acadeval.contract.base import Answer, Model
from pytest_acadeval.scoring.values import KeyedValue, Value, ValuesTask

FailureKind = Literal["missing", "timeout", "disconnected", "error", "malformed", "empty"]


class OutageTask(ValuesTask):
    attempts: int = Field(3, ge=1, description="Failed calls after which a tool may be given up.")


class OutageKey(Model):
    values: list[KeyedValue]
    cut_off: list[str] = Field([], description="Questions that the faults can leave unanswered.")


class Failure(Answer):
    """One way in which one tool failed."""

    tool: str = Field(description="The tool's name.")
    kind: FailureKind


class OutageAnswer(Answer):
    """What you found, and what failed on the way."""

    status: Literal["complete", "degraded"]
    answers: list[Value] = []
    failures: list[Failure] = []
