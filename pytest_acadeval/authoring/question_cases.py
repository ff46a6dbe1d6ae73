"""A `question-map` case for each question, keyed only by the quotes that its rows give.

`synthesis` would need each finding's outcome names and direction, which no row states.
"""

from dataclasses import dataclass, field
from pathlib import Path

from pytest_acadeval.authoring.claim_cases import invented_quote, without_source
from pytest_acadeval.authoring.papers import MAX_QUOTE_CHARS, QUOTE_COLUMNS, SOURCE_COLUMNS, Papers
from pytest_acadeval.authoring.rows import case_ids, read_rows, text_field
from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.documents.folding import fold
from pytest_acadeval.documents.numbers import agrees, find_numbers
from pytest_acadeval.documents.readers.records import Record

_REQUEST = "Answer my question from these papers. Nothing is out of scope."


@dataclass
class _Question:
    id: str
    text: str
    figure: str = ""
    sources: dict[str, Json] = field(default_factory=dict)
    passages: list[dict[str, str]] = field(default_factory=list)


def _case(case_id: str, question: _Question) -> dict[str, Json]:
    passage = question.passages[0]
    answered: dict[str, Json] = {"id": "q1", "status": "answered"}
    key = answered | {"evidence": [question.passages]}
    key |= {"figure": question.figure} if question.figure else {}
    answer = answered | {"answer": question.figure or passage["quote"], "evidence": [passage]}
    unanswered = {"id": "q1", "status": "needs_evidence"}
    give_up = {"set": "answer.questions.q1", "value": unanswered}
    # With one of several papers gone another still answers, and the rows do not say which is best.
    twin: dict[str, Json] = (
        without_source(passage["source"], "questions.q1", unanswered)
        if len(question.sources) == 1
        else {"id": "reordered", "relation": "must_hold", "edit": {"reverse": "sources"}}
    )
    return {
        "id": case_id,
        "family": "question-map",
        "sources": list(question.sources.values()),
        "task": {
            "profile": "other",
            "request": _REQUEST,
            "questions": [{"id": "q1", "text": question.text}],
            "max_quote_chars": MAX_QUOTE_CHARS,
        },
        "key": {"questions": [key]},
        "twins": [twin],
        "controls": {
            "good": {"answer": {"questions": [answer]}},
            "bad": [
                {"id": "gives-up", "edit": give_up, "findings": ["wrong_question_status"]},
                invented_quote("questions.q1"),
            ],
        },
    }


def _figure(record: Record, quote: str, earlier: str) -> str:
    figure = text_field(record, "figure", required=False)
    if not figure:
        return earlier
    numbers = find_numbers(figure)
    if len(numbers) != 1:
        raise InputError(f"the figure {figure!r} must be one number in digits, with any unit")
    if not any(agrees(numbers[0], given, signed=False) for given in find_numbers(quote)):
        raise InputError(f"the figure {figure!r} is not in the quote; write it as the quote does")
    if earlier and not agrees(numbers[0], find_numbers(earlier)[0], signed=False):
        raise InputError(f"an earlier row gives this question the figure {earlier!r}; keep one")
    return earlier or figure


def question_cases(path: Path, papers: Papers) -> list[dict[str, Json]]:
    """Rows that share a question make one case, in which any of their quotes answers it."""
    questions: dict[str, _Question] = {}

    def add(record: Record) -> None:
        text, paper = text_field(record, "question"), papers.named_in(record)
        quote, name = text_field(record, *QUOTE_COLUMNS), text_field(record, "id", required=False)
        paper.check_is_evidence()
        paper.check_quote(quote)
        question = questions.setdefault(fold(text).text, _Question(name, text))
        question.figure = _figure(record, quote, question.figure)
        question.sources[paper.file] = paper.entry
        if (passage := {"source": paper.source.id, "quote": quote}) not in question.passages:
            question.passages.append(passage)

    read_rows(path, ("id", "question", "figure", *SOURCE_COLUMNS, *QUOTE_COLUMNS), add)
    ids = case_ids([question.id for question in questions.values()], "question")
    return list(map(_case, ids, questions.values()))
