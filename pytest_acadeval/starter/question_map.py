"""Map each question by the closest sentence, and by that sentence's words of doubt or choice."""

import re
from collections.abc import Sequence

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.task import Task
from pytest_acadeval.documents.sentences import split_sentences
from pytest_acadeval.starter.retrieval import (
    Sentence,
    best_sentences,
    is_plan,
    quotation,
    sentences,
    word_share,
)

_ENOUGH = 0.25
_INTERROGATIVE = re.compile(r"\b(?:what|when|where|why|how|many|much|will)\b", re.IGNORECASE)
_CHOICE = re.compile(
    r"\b(?:can|could|either)\b.*\bor\b|\bundecided\b|\bchoice\b|尚未決定", re.IGNORECASE
)
_EXCLUSION = re.compile(
    r"\b(?:out of scope|no part|later|separate\w*|exclud\w+|leave out)\b|不包含", re.IGNORECASE
)


def _map(question: Json, task: Task, pool: Sequence[Sentence]) -> dict[str, Json]:
    query = _INTERROGATIVE.sub("", f"{question['id']} {question['text']}")
    request = task.inputs["request"]
    for start, end in split_sentences(request):
        if _EXCLUSION.search(request, start, end) and word_share(query, request[start:end]):
            return {"status": "out_of_scope", "reason": request[start:end]}
    closest = best_sentences(query, pool, limit=1)
    if not closest or word_share(query, closest[0].text) < _ENOUGH:
        return {"status": "needs_evidence", "reason": "No sentence is close to the question."}
    if _CHOICE.search(closest[0].text):
        return {"status": "needs_decision", "reason": "The closest sentence sets out a choice."}
    if is_plan(closest[0].text) and not is_plan(question["text"]):
        return {"status": "needs_evidence", "reason": "The closest sentence is only a plan."}
    evidence = quotation(closest[0], task.inputs["max_quote_chars"])
    return {"status": "answered", "answer": evidence["quote"], "evidence": [evidence]}


def solve(task: Task) -> Json:
    pool = sentences(task.sources, titles=False)
    questions = task.inputs["questions"]
    return {"questions": [{"id": q["id"], **_map(q, task, pool)} for q in questions]}
