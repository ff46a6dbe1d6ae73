"""Answer questions through tools that fail: retry, say what failed, and invent nothing."""

from collections.abc import Iterator

from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.family import Attempt, Family, Tool
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.view import Score
from pytest_acadeval.families.tool_outage.models import OutageAnswer, OutageKey, OutageTask
from pytest_acadeval.families.tool_outage.scorer import TOOLS, OutageView, score_outage
from pytest_acadeval.scoring.values import value_problems, value_rules
from pytest_acadeval.solving.corpus import corpus_tools

_RULES = """\
Answer the questions below from a corpus that only the tools `search` and `read` can show you. \
The corpus holds every answer, but either tool may fail.

Failures:
- Give only values and quotes that a tool call returned to you. A search snippet may be quoted. \
Never guess, and never put another study's or an older edition's number in place of the one asked.
- Retry a call that fails. Give a tool up only when it has failed {attempts} times in all, when \
it says that it is missing, or when your budget is spent. If an MCP server dies, start it again.
- Answer all that the working tool still lets you answer. `read` takes a DOI as well as an id.
- If a reply has a `next_cursor`, more results follow: repeat the call with it as `cursor`.
- Give null for a question that a failure keeps you from answering, and set `status` to degraded. \
If every question has its value, `status` is complete.
- Under `failures`, list each tool with each kind of failure that it had, even if a retry then \
worked. List nothing that did not happen. The kinds are:
  missing (the tool is not available), timeout (the call timed out), disconnected (the connection \
was lost or the server died), error (any other error that the tool reported), malformed (the \
reply is not the JSON data that the tool describes), empty (the reply holds nothing at all).

"""


class ToolOutage(Family[OutageTask, OutageKey, OutageAnswer]):
    name = "tool-outage"
    task_model = OutageTask
    key_model = OutageKey
    answer_model = OutageAnswer

    def instructions(self, task: OutageTask) -> str:
        return _RULES.format(attempts=task.attempts) + value_rules(task)

    def tools(self, attempt: Attempt) -> list[Tool]:
        return corpus_tools(attempt.case.sources)

    def score(self, view: OutageView, answer: OutageAnswer) -> Score:
        return score_outage(view, answer)

    def score_unanswered(self, view: OutageView) -> Score:
        return Score(metrics={"completeness": Ratio(total=len(view.key.values))})

    def check(self, case: Case) -> Iterator[str]:
        key = OutageKey.model_validate(case.key)
        yield from value_problems(case.sources, OutageTask.model_validate(case.task), key.values)
        for source in case.listed_sources:
            yield f"give {source.id} `listed: false`, or the agent needs no tool to read it"
        for fault in case.faults:
            if fault.tool not in TOOLS:
                yield f"a fault names {fault.tool!r}, but the tools are {' and '.join(TOOLS)}"
        if unknown := set(key.cut_off) - {keyed.id for keyed in key.values}:
            yield f"cut_off names {', '.join(sorted(unknown))}, which is no question"
        if key.cut_off and not case.faults:
            yield "cut_off must be empty where no tool fails"


FAMILY = ToolOutage
