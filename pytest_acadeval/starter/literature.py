"""Search for the question and each criterion, read the closest records, and screen by words."""

import re
from collections.abc import Iterable

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import ToolError
from pytest_acadeval.contract.task import Task
from pytest_acadeval.documents.ranking import rank
from pytest_acadeval.starter.retrieval import word_share

_CALLS_WITHOUT_BUDGET = 20
_ENOUGH = 0.5
_NO_STUDY = re.compile(
    r"\b(?:protocol|review|editorial|commentary|opinion|essay|letter|tutorial|guide)\b",
    re.IGNORECASE,
)


def _replies(task: Task, tool: str, argument: str, values: Iterable[str]) -> list[Json]:
    replies = []
    for value in values:
        try:
            reply = task.tools[tool](**{argument: value})
        except (KeyError, ToolError):
            continue
        if isinstance(reply, dict):
            replies.append(reply)
    return replies


def _qualifies(record: Json, question: str, criteria: list[str]) -> bool:
    text = f"{record['title'] or ''} {record['text']}"
    if record["retracted"] or _NO_STUDY.search(text) or word_share(question, text) < _ENOUGH:
        return False
    return not criteria or word_share(criteria[0], text) > 0


def solve(task: Task) -> Json:
    question, criteria = task.inputs["question"], task.inputs["criteria"]
    calls = _CALLS_WITHOUT_BUDGET if task.budget.tool_calls is None else task.budget.tool_calls
    queries = [question, *criteria][: (calls + 2) // 3]
    pages = _replies(task, "search", "query", queries)
    hits = list({hit["id"]: hit for page in pages for hit in page.get("results", [])}.values())
    ranked = rank(" ".join(queries), [f"{hit['title'] or ''} {hit['snippet']}" for hit in hits])
    closest = [hits[index]["id"] for index, _ in ranked[: calls - len(queries)]]
    return {
        "papers": [
            {"id": record["id"], "reason": "It is a study with most of the question's words."}
            for record in _replies(task, "read", "id", closest)
            if "text" in record and _qualifies(record, question, criteria)
        ]
    }
