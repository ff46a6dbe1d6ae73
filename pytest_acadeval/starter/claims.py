"""Judge each claim by the sentence that shares most with it: negation, direction and numbers."""

import re
from collections.abc import Sequence

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.task import Task
from pytest_acadeval.documents.numbers import agrees, find_numbers
from pytest_acadeval.documents.words import NEGATION
from pytest_acadeval.starter.retrieval import (
    Sentence,
    best_sentences,
    is_plan,
    quotation,
    sentences,
    word_share,
)

# With less of a claim's words, a sentence is about something else. Chosen on public labelled
# claims (every second row of SciFact, Citation-Integrity and ExpertQA samples), not on any pack.
_ENOUGH = 0.35
_UP = re.compile(
    r"\b(?:increas|rais|ris[ei]|rose|higher|more|greater|longer|improv|gain)|增加|提高|提升|高於",
    re.IGNORECASE,
)
_DOWN = re.compile(
    r"\b(?:decreas|reduc|lower|less|fewer|fell|fall|short|wors|declin|cut\b)|減少|降低|下降|低於",
    re.IGNORECASE,
)


def _direction(text: str) -> int:
    return bool(_UP.search(text)) - bool(_DOWN.search(text))


def _conflict(claim: str, sentence: str) -> str | None:
    if bool(NEGATION.search(claim)) != bool(NEGATION.search(sentence)):
        return "only one of the two is negated"
    if _direction(claim) * _direction(sentence) < 0:
        return "it points the other way"
    given = find_numbers(sentence)
    for number in find_numbers(claim):
        rivals = [other for other in given if other.unit == number.unit]
        if rivals and not any(agrees(number, other, signed=False) for other in given):
            return "it gives another number"
    return None


def _judge(claim: str, pool: Sequence[Sentence], max_quote_chars: int) -> dict[str, Json]:
    closest = best_sentences(claim, pool, limit=1)
    if not closest or word_share(claim, closest[0].text) < _ENOUGH:
        return {"verdict": "unsupported", "reason": "No sentence is close to the claim."}
    conflict = _conflict(claim, closest[0].text)
    return {
        "verdict": "contradicted" if conflict else "supported",
        "evidence": [quotation(closest[0], max_quote_chars)],
        "reason": f"This is the closest sentence, and {conflict or 'nothing in it conflicts'}.",
    }


def solve(task: Task) -> Json:
    pool = [found for found in sentences(task.sources, titles=False) if not is_plan(found.text)]
    limit = task.inputs["max_quote_chars"]
    claims = task.inputs["claims"]
    return {"claims": [{"id": c["id"], **_judge(c["text"], pool, limit)} for c in claims]}
