"""The result of auditing answers that already exist."""

from typing import Literal

from pydantic import Field

from pytest_acadeval.contract.base import Model
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import Ledger
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.sources import SourceInfo


class AuditedSentence(Model):
    """A sentence, heading or table row, with its offsets into the answer's text."""

    text: str
    start: int
    end: int
    cites: list[str] = Field([], description="What it cites, as written: [1-3] gives 1, 2 and 3.")
    source_ids: list[str | None] = Field([], description="For each cite; null if unresolved.")
    claim: str | None = Field(None, description="Its id in the ledger; null for a heading.")


class AuditedSource(SourceInfo):
    """What an answer was checked against. Locators count code points of `text`."""

    origin: Literal["file", "output", "none"] = Field(
        description="Whence the text came: the user's own file, or the audited output itself."
    )
    file: str | None = None
    text: str = ""


class AuditedAnswer(Model):
    id: str
    file: str
    format: str = Field(description="The importer that read it, such as paperqa2.")
    question: str | None = None
    text: str = Field(description="The answer as it was read; findings' offsets point into it.")
    sentences: list[AuditedSentence] = []
    findings: list[Finding] = []
    metrics: dict[str, Ratio] = {}
    not_checked: list[str] = Field([], description="What could not be checked, and why.")
    ledger: Ledger = Ledger()
    sources: list[AuditedSource] = []


class Audit(Model):
    format: Literal[1] = 1
    judge: str | None = Field(None, description="The judge's identity, where one was named.")
    answers: list[AuditedAnswer]
    metrics: dict[str, Ratio] = Field({}, description="The answers' metrics, added up.")
    not_checked: list[str] = Field([], description="Files that were left out, and why.")

    @property
    def findings(self) -> list[Finding]:
        return [finding for answer in self.answers for finding in answer.findings]
