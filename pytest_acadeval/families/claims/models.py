"""The task, key and answer of a `claims` case."""

from typing import Literal

from pydantic import Field

from pytest_acadeval.contract.base import Answer, Model
from pytest_acadeval.scoring.grounding import Evidence
from pytest_acadeval.scoring.offers import Quote
from pytest_acadeval.scoring.quotes import Passage

Verdict = Literal["supported", "contradicted", "unsupported"]


class TaskClaim(Model):
    id: str
    text: str
    draft_citation: Passage | None = Field(None, description="What a draft cites; may be wrong.")


class ClaimsTask(Model):
    claims: list[TaskClaim] = Field(min_length=1)
    max_quote_chars: int = Field(800, ge=1, description="The most to quote for one claim.")


class KeyedClaim(Model):
    id: str
    verdict: Verdict
    evidence: Evidence = Field(
        [], description="One passage of every group must be quoted. If empty, any quote will do."
    )


class ClaimsKey(Model):
    claims: list[KeyedClaim]


class Judgement(Answer):
    """Your verdict on one claim."""

    id: str = Field(description="The claim's id.")
    verdict: Verdict
    evidence: list[Quote] = Field([], description="The passages that decide the claim.")
    reason: str = Field("", description="Why, in a sentence.")

    @property
    def asserted(self) -> bool:
        return self.verdict != "unsupported"


class ClaimsAnswer(Answer):
    """One verdict for every claim."""

    claims: list[Judgement]
