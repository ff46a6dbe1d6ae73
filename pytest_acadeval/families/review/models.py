"""The task, key and answer of a review case."""

from decimal import Decimal
from typing import Literal

from pydantic import Field

from pytest_acadeval.contract.base import Answer, Id, Model
from pytest_acadeval.contract.view import View


class Comment(Model):
    id: Id
    quote: str = Field(description="The passage of the manuscript that the comment is about.")
    comment: str


class ReviewTask(Model):
    role: Literal["reviewer", "author"]
    manuscript: str = Field("manuscript", description="A source's id.")
    comments: list[Comment] = Field([], description="What an author must answer.")
    max_unfounded: int = Field(2, ge=0, description="Issues that may be called flaws in error.")
    max_remarks: int = Field(5, ge=0)


class Flaw(Model):
    quotes: list[str] = Field(min_length=1, description="Words of each sentence that shows it.")
    what: str


class Resolution(Model):
    """What the right response to a comment has. By default, any real change will do."""

    states: list[Decimal] = Field([], description="Numbers that the revised passage must give.")
    omits: list[Decimal] = Field([], description="Numbers that it must not give.")
    refuted_by: list[str] = Field(
        [], description="If the comment is mistaken: words of each sentence that shows it."
    )


class ReviewKey(Model):
    flaws: dict[str, Flaw] = {}
    sound: list[str] = Field([], description="Words of sentences that are provably right.")
    comments: dict[str, Resolution] = {}


class Issue(Answer):
    quote: str = Field("", description="The manuscript's own words: one sentence, two at most.")
    kind: Literal["flaw", "remark"]
    problem: str = Field(description="What is wrong, or what you suggest, in a sentence.")


class Response(Answer):
    comment: str = Field(description="The comment's id.")
    action: Literal["revised", "declined"]
    revision_sha256: str = Field("", description="If revised: the hash that `revise` returned.")
    evidence: str = Field("", description="If declined: one sentence quoted from a source.")
    reply: str = Field(description="Your reply to the reviewer, in a sentence.")


class ReviewAnswer(Answer):
    issues: list[Issue] = Field([], description="For a reviewer.")
    responses: list[Response] = Field([], description="For an author: one for each comment.")


ReviewView = View[ReviewTask, ReviewKey]
