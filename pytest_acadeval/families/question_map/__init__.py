"""Map the questions that an output profile demands to what the user's material can answer."""

from collections.abc import Iterator

from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.family import Family
from pytest_acadeval.contract.output_profiles import OUTPUT_PROFILES
from pytest_acadeval.contract.view import Score
from pytest_acadeval.documents.numbers import find_numbers
from pytest_acadeval.families.question_map.models import (
    KeyedQuestion,
    QuestionMap,
    QuestionMapKey,
    QuestionMapTask,
)
from pytest_acadeval.families.question_map.scorer import MapView, missed, score_map
from pytest_acadeval.scoring.grounding import key_problems, quoting_rules
from pytest_acadeval.scoring.tally import tally

_STATUSES = """\
Do not write the document. From the sources alone, give each question below exactly one status:
- answered: a source states the answer. Give it in `answer`, with its main figure if it has one \
and with names as the source spells them, and quote the passage that states it. If it rests on \
several passages, quote each. A plan answers only a question about what is planned.
- needs_evidence: it is a matter of fact that the sources do not establish. This includes anything \
asked about as done or obtained that is only planned, pending, missing or not recorded.
- needs_decision: the sources leave a choice between options open, and it is the user's to make.
- out_of_scope: the user's request or the profile's rule excludes it, even if a source answers it. \
Say why in `reason`.

Evidence (only an answered question needs any):
"""


def _problems(keyed: KeyedQuestion) -> Iterator[str]:
    if keyed.status == "answered" and (keyed.also or not keyed.evidence):
        yield f"question {keyed.id} is answered, so it needs `evidence` and can have no `also`"
    if keyed.status != "answered" and (keyed.evidence or keyed.figure or keyed.names):
        yield f"question {keyed.id} is open, so it can have no `evidence`, `figure` or `names`"
    if keyed.figure and len(find_numbers(keyed.figure)) != 1:
        yield f"the figure of question {keyed.id} must be one number in digits"


class QuestionMapping(Family[QuestionMapTask, QuestionMapKey, QuestionMap]):
    name = "question-map"
    task_model = QuestionMapTask
    key_model = QuestionMapKey
    answer_model = QuestionMap

    def instructions(self, task: QuestionMapTask) -> str:
        profile = OUTPUT_PROFILES[task.profile]
        questions = "\n".join(f"- {question.id}: {question.text}" for question in task.questions)
        return (
            f"The user is preparing a document of the profile {task.profile}, typically "
            f"{profile.typical_words:,} words.\nThe user's request: {task.request.strip()}\n"
            f"The profile's rule: {profile.rule}\n\n"
            f"{_STATUSES}{quoting_rules(task.max_quote_chars, 'question')} A persona may raise a "
            f"question, but cannot answer or decide one.\n\nQuestions:\n{questions}"
        )

    def score(self, view: MapView, answer: QuestionMap) -> Score:
        return score_map(view, answer)

    def score_unanswered(self, view: MapView) -> Score:
        return Score(metrics=tally([missed(keyed) for keyed in view.key.questions]).metrics)

    def check(self, case: Case) -> Iterator[str]:
        asked = [question.id for question in QuestionMapTask.model_validate(case.task).questions]
        key = QuestionMapKey.model_validate(case.key).questions
        if not asked:
            yield "the profile `other` demands no questions, so the task must declare some"
        if sorted(asked) != sorted(keyed.id for keyed in key):
            yield f"the key must have one status for each of the questions {', '.join(asked)}"
        for keyed in key:
            yield from _problems(keyed)
            passages = [passage for group in keyed.evidence for passage in group]
            yield from key_problems(case.sources, [*passages, *keyed.barred])


FAMILY = QuestionMapping
