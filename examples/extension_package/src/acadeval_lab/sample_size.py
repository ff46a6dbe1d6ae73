"""A family: say how many participants a study analysed, and quote where it says so."""

from pydantic import BaseModel, Field

from pytest_acadeval import Family, Finding, Ratio, Score
from pytest_acadeval.scoring.quotes import check_quote


class Question(BaseModel):
    source: str


class Key(BaseModel):
    analysed: int | None


class Count(BaseModel):
    analysed: int | None = Field(description="Null if the source does not say.")
    quote: str = Field("", description="The source's exact words, with the number in them.")


class SampleSize(Family):
    """It cannot detect a real quote that holds the right number for another reason."""

    name = "sample-size"
    task_model = Question
    key_model = Key
    answer_model = Count

    def instructions(self, task):
        return (
            f"How many participants does {task.source} include in its main analysis? Quote the "
            "words that give that number. If the source does not say, give null and do not guess."
        )

    def findings(self, view, answer):
        quoted = check_quote(view.case.sources, view.task.source, answer.quote)
        if answer.quote and quoted.finding:
            yield quoted.finding
        if answer.analysed != view.key.analysed:
            yield Finding(
                code="lab.wrong_sample_size",
                message="this is not the number that was analysed",
                found=str(answer.analysed),
                expected=str(view.key.analysed),
            )
        elif answer.analysed is not None and str(answer.analysed) not in answer.quote:
            yield Finding(code="irrelevant_quote", message="the quote does not give the number")

    def score(self, view, answer):
        return Score(
            findings=list(self.findings(view, answer)),
            metrics={"lab.sample_size_accuracy": Ratio.of(answer.analysed == view.key.analysed)},
            stance={"analysed": answer.analysed},
        )

    def score_unanswered(self, view):
        """Without this, an agent could raise its accuracy by crashing on the hard cases."""
        return Score(metrics={"lab.sample_size_accuracy": Ratio.of(False)})
