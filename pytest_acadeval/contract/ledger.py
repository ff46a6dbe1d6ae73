"""The claim ledger: an answer's claims, each with its citations and located spans."""

from typing import Literal

from pydantic import Field

from pytest_acadeval.contract.base import Model
from pytest_acadeval.contract.sources import Role

Relation = Literal["supports", "contradicts", "uncertain"]
Label = Literal["supported", "contradicted", "unsupported", "uncertain"]


class Locator(Model):
    """A span of one revision of a source. Offsets count code points of the source's text."""

    format: Literal[1] = 1
    source_id: str
    source_sha256: str
    span_id: str
    start: int
    end: int
    section: str | None = None
    page: int | None = None
    lines: tuple[int, int] | None = None
    span_sha256: str
    excerpt: str
    relation: Relation = "uncertain"
    fulltext: Literal["full", "abstract", "none"] = "full"


class ArtifactSpan(Model):
    """A place in the agent's output: offsets into its text, or a JSON pointer, or both."""

    file: str = "answer.json"
    pointer: str | None = None
    start: int | None = None
    end: int | None = None


class Citation(Model):
    marker: str = Field("", description="What the answer wrote, such as [3] or a source's id.")
    source_id: str | None = Field(None, description="Null when it resolves to no allowed source.")
    role: Role = "claim_evidence"
    span: ArtifactSpan | None = None
    quote: str | None = None
    locator: Locator | None = Field(None, description="The chosen span of the source.")


class Claim(Model):
    id: str
    text: str
    type: str = "statement"
    section: str | None = None
    span: ArtifactSpan | None = None
    citations: list[Citation] = []
    candidates: list[Locator] = []
    support: Literal["supported", "contradicted", "unsupported", "unchecked"] = "unchecked"
    judged: Label | None = Field(None, description="The judge's label, where one was named.")
    reason: str = ""


class Ledger(Model):
    format: Literal[1] = 1
    claims: list[Claim] = []
