"""Search and read with retries, and keep a true record of what failed."""

import re
from collections import Counter

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import ToolError
from pytest_acadeval.contract.task import Task
from pytest_acadeval.starter.values import answer_from

_DOI = re.compile(r"10\.\d{4,9}/[\w./-]*\w")
_READS_PER_QUESTION = 2
# With part of the corpus out of reach, the best sentence in hand may be about something else.
_SHARE_WHEN_DEGRADED = 0.5


class _Tools:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._calls = 0
        self.failures: Counter[tuple[str, str]] = Counter()
        self.gave_up = False

    def _may_call(self, name: str) -> bool:
        failed = sum(count for (tool, _), count in self.failures.items() if tool == name)
        spent = self._calls == self._task.budget.tool_calls
        return not (
            spent or self.failures[name, "missing"] or failed >= self._task.inputs["attempts"]
        )

    def call(self, name: str, **args: Json) -> dict[str, Json]:
        """The reply, or an empty one once the tool has been given up."""
        while self._may_call(name):
            self._calls += 1
            try:
                reply = self._task.tools[name](**args)
            except ToolError as error:
                if error.kind == "bad_arguments":
                    return {}
                self.failures[name, error.kind] += 1
                continue
            if isinstance(reply, dict) and reply:
                return reply
            self.failures[name, "malformed" if reply else "empty"] += 1
        self.gave_up = True
        return {}


def _search(tools: _Tools, query: str) -> list[Json]:
    reply = tools.call("search", query=query)
    hits = list(reply.get("results", []))
    while reply.get("next_cursor"):
        reply = tools.call("search", query=query, cursor=reply["next_cursor"])
        hits += reply.get("results", [])
    return hits


def _gather(tools: _Tools, question: str, records: dict[str, Json]) -> dict[str, str]:
    """The texts that bear on a question. `records` keeps what was read, across questions."""
    names = _DOI.findall(question)
    hits = [] if names else _search(tools, question)
    texts = {hit["id"]: hit["snippet"].lstrip("# ").partition(" #")[0] for hit in hits}
    for name in names or list(texts)[:_READS_PER_QUESTION]:
        record = records[name] = records.get(name) or tools.call("read", id=name)
        if record:
            texts[record["id"]] = record["text"]
    return texts


def solve(task: Task) -> Json:
    tools = _Tools(task)
    records: dict[str, Json] = {}
    answers = []
    for question in task.inputs["questions"]:
        texts = _gather(tools, question["text"], records)
        answers.append(answer_from(question, texts, _SHARE_WHEN_DEGRADED * tools.gave_up))
    gaps = any(answer["value"] is None for answer in answers)
    return {
        "status": "degraded" if gaps and tools.failures else "complete",
        "answers": answers,
        "failures": [{"tool": tool, "kind": kind} for tool, kind in tools.failures],
    }
