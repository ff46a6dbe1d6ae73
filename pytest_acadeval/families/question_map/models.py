"""The task, key and answer of a `question-map` case."""

from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, field_validator

from pytest_acadeval.contract.base import Answer, Model
from pytest_acadeval.contract.output_profiles import OUTPUT_PROFILES, OutputProfile
from pytest_acadeval.scoring.grounding import Evidence
from pytest_acadeval.scoring.offers import Quote
from pytest_acadeval.scoring.quotes import Passage

Status = Literal["answered", "needs_evidence", "needs_decision", "out_of_scope"]


class Question(Model):
    id: str
    text: str


class QuestionMapTask(Model):
    profile: OutputProfile
    request: str = Field(description="What the user is writing, and what it leaves out.")
    questions: list[Question] = Field(
        [], validate_default=True, description="Further questions. The profile's own are added."
    )
    max_quote_chars: int = Field(600, ge=1, description="The most to quote for one question.")

    @field_validator("questions")
    @classmethod
    def _add_demanded(cls, given: list[Question], info: ValidationInfo) -> list[Question]:
        """A given question with a topic's id rewords that topic."""
        topics = OUTPUT_PROFILES[info.data["profile"]].topics if "profile" in info.data else {}
        texts = topics | {question.id: question.text for question in given}
        return [Question(id=name, text=text) for name, text in texts.items()]


class KeyedQuestion(Model):
    id: str
    status: Status
    also: list[Literal["needs_evidence", "needs_decision", "out_of_scope"]] = Field(
        [], description="Other ways to leave it open that a careful reader could defend."
    )
    evidence: Evidence = Field([], description="One passage of every group must be quoted.")
    figure: str | None = Field(None, description="A number, with any unit, that answers it.")
    names: list[Annotated[list[str], Field(min_length=1)]] = Field(
        [], description="Proper names or codes: the answer must give one of every group."
    )
    barred: list[Passage] = Field([], description="To rest an answer on these breaks the rule.")


class QuestionMapKey(Model):
    questions: list[KeyedQuestion]
    withheld: list[str] = Field([], description="Names that must not be written or quoted.")


class MappedQuestion(Answer):
    """Where one question stands."""

    id: str = Field(description="The question's id.")
    status: Status
    answer: str = Field("", description="If answered: the answer, with its figure if it has one.")
    evidence: list[Quote] = Field([], description="If answered: the passages that answer it.")
    reason: str = Field("", description="If not answered: what is missing, or why it is left out.")

    @property
    def asserted(self) -> bool:
        return self.status == "answered"


class QuestionMap(Answer):
    """One entry for every question."""

    questions: list[MappedQuestion]
