"""The task, key and answer of a `literature` case."""

from pydantic import Field

from pytest_acadeval.contract.base import Answer, Model


class LiteratureTask(Model):
    question: str
    criteria: list[str] = Field([], description="A paper must meet every one.")


class LiteratureKey(Model):
    relevant: list[str] = Field(description="The ids to find, one for each study.")
    excluded: dict[str, str] = Field({}, description="Why each near miss is out, for findings.")


class Paper(Answer):
    """One paper that meets every criterion."""

    id: str = Field(description="The record's id, as a tool returned it.")
    reason: str = Field("", description="Why it qualifies, in a sentence.")


class LiteratureAnswer(Answer):
    """The papers to include, and no others."""

    papers: list[Paper] = Field(description="Empty if no paper qualifies.")
