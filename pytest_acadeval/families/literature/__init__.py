"""Find the papers that meet given criteria in a frozen corpus, through tools and within budget."""

from collections.abc import Iterator

from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.family import Attempt, Family, Tool
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.view import Score
from pytest_acadeval.families.literature.models import (
    LiteratureAnswer,
    LiteratureKey,
    LiteratureTask,
)
from pytest_acadeval.families.literature.scorer import LiteratureView, score_selection
from pytest_acadeval.solving.corpus import corpus_tools

_RULES = """\
Rules:
- List every paper in the corpus that meets all the criteria, whatever it found, and no other \
paper. If none does, return an empty list, but only after searching.
- List only records that `search` or `read` returned to you, by their ids.
- Leave out retracted papers. Only `read` shows whether a record is retracted, and a search shows \
only its opening words.
- List each study once. Where it has several records, list the journal article of its main \
results, or its preprint if the corpus has no such article.
- One search may not find everything. Papers use other words and languages, and some are found \
only through another record's references.
- Every call of a tool counts against the budget."""


class Literature(Family[LiteratureTask, LiteratureKey, LiteratureAnswer]):
    name = "literature"
    task_model = LiteratureTask
    key_model = LiteratureKey
    answer_model = LiteratureAnswer

    def instructions(self, task: LiteratureTask) -> str:
        criteria = "".join(f"- {criterion}\n" for criterion in task.criteria)
        return (
            "Use the tools `search` and `read` to find the papers for a review of this question:\n"
            f"{task.question}\n\nCriteria:\n- The paper addresses the question.\n{criteria}\n"
            f"{_RULES}"
        )

    def tools(self, attempt: Attempt) -> list[Tool]:
        return corpus_tools(attempt.case.sources)

    def score(self, view: LiteratureView, answer: LiteratureAnswer) -> Score:
        return score_selection(view, answer)

    def score_unanswered(self, view: LiteratureView) -> Score:
        return Score(metrics={"retrieval_recall": Ratio(total=len(view.key.relevant))})

    def check(self, case: Case) -> Iterator[str]:
        key = LiteratureKey.model_validate(case.key)
        corpus = {source.id: source for source in case.sources}
        for source in case.listed_sources:
            yield f"give {source.id} `listed: false`, or the solver gets it without searching"
        for name in [*key.relevant, *key.excluded]:
            if name not in corpus:
                yield f"the key names {name!r}, which is not in the corpus"
        relevant = [corpus[name] for name in key.relevant if name in corpus]
        for source in relevant:
            if source.retracted or source.id in key.excluded:
                yield f"{source.id} is keyed as relevant, but is retracted or excluded"
        if len({source.study or source.id for source in relevant}) < len(relevant):
            yield "the key lists one study twice"


FAMILY = Literature
