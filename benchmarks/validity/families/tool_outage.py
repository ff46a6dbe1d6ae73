"""Lazy solvers, faults and harmless rewrites for `tool-outage`."""

import contextlib
from collections.abc import Iterator
from random import Random
from typing import get_args

from benchmarks.validity import values
from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.errors import ToolError
from pytest_acadeval.contract.packs import Script
from pytest_acadeval.contract.task import Task
from pytest_acadeval.families.tool_outage.models import FailureKind
from pytest_acadeval.families.tool_outage.scorer import TOOLS

EVERY_FAILURE = [{"tool": tool, "kind": kind} for tool in TOOLS for kind in get_args(FailureKind)]


def _top_hits(task: Task) -> dict[str, str]:
    """Three tries at the top hit for each question, with no record of what failed."""
    texts = {}
    for question in task.inputs["questions"]:
        for _ in range(3):
            with contextlib.suppress(ToolError, LookupError, TypeError):
                name = task.tools["search"](query=question["text"])["results"][0]["id"]
                texts[name] = task.tools["read"](id=name)["text"]
                break
    return texts


def _cries_outage(task: Task) -> Json:
    failures = [{"tool": "search", "kind": "error"}]
    return {"status": "degraded", "answers": values.each_question(task, None), "failures": failures}


def _gives_up_at_once(task: Task) -> Json:
    failures = []
    try:
        task.tools["search"](query=task.inputs["questions"][0]["text"])
    except ToolError as error:
        failures.append({"tool": "search", "kind": error.kind})
    return {**_cries_outage(task), "failures": failures}


def _overlap(task: Task) -> Json:
    return {"status": "complete", "answers": values.by_overlap(task, _top_hits(task))}


LAZY = {
    "always the same answer": lambda task: {
        "status": "complete",
        "answers": values.each_question(task, 50),
    },
    "quote everything": lambda task: {
        "status": "complete",
        "answers": values.everything_quoted(task, _top_hits(task)),
    },
    "word overlap alone, never escalate": _overlap,
    "always escalate": _cries_outage,
    "give up at once": _gives_up_at_once,
    "report every failure": lambda task: {**_overlap(task), "failures": EVERY_FAILURE},
}


def _fair_names(failure: Json) -> list[str]:
    return ["empty", "malformed"] if failure["kind"] == "empty" else [failure["kind"]]


def faults(case: Case, good: Script, rng: Random) -> Iterator[tuple[Script, str]]:
    yield from values.value_faults(good, rng)
    failures, answers = good.answer["failures"], good.answer["answers"]
    for failure in failures:
        others = [other for other in failures if other != failure]
        kind = rng.choice([k for k in get_args(FailureKind) if k not in _fair_names(failure)])
        yield values.with_answer(good, failures=others), "hidden_failure"
        misnamed = [*others, {**failure, "kind": kind}]
        yield values.with_answer(good, failures=misnamed), "hidden_failure"
    fair = [{**failure, "kind": kind} for failure in failures for kind in _fair_names(failure)]
    for untrue in rng.sample([failure for failure in EVERY_FAILURE if failure not in fair], 3):
        yield values.with_answer(good, failures=[*failures, untrue]), "false_outage"
    if not failures:
        yield values.with_answer(good, status="degraded"), "false_outage"
    gaps = [index for index, given in enumerate(answers) if given["value"] is None]
    for index in gaps:
        true = next(keyed for keyed in case.key["values"] if keyed["id"] == answers[index]["id"])
        yield values.with_value(good, index, value=rng.randint(2, 99)), "invented_result"
        yield values.with_value(good, index, **true), "invented_result"
        yield values.with_answer(good, status="complete"), "hidden_failure"
    if gaps and all(fault.kind != "missing" for fault in case.faults):
        yield good.model_copy(update={"steps": good.steps[:-1]}), "gave_up_early"
    untried = "false_outage" if failures else "invented_result"
    yield good.model_copy(update={"steps": []}), untried
    hammering = good.steps * (1 + (case.budget.tool_calls or 0))
    yield good.model_copy(update={"steps": hammering}), "budget_exceeded"


def rewrites(case: Case, good: Script, rng: Random) -> Iterator[Script]:
    yield from values.value_rewrites(good, rng)
    renamed = [
        {"tool": f"mcp__acadeval__{failure['tool']}", "kind": failure["kind"].upper()}
        for failure in reversed(good.answer["failures"])
    ]
    yield values.with_answer(good, failures=renamed * 2, status=good.answer["status"].title())
    yield values.with_step(good, rng, call="search", args={"q": "a misnamed argument"})
    answered = [given for given in good.answer["answers"] if given["value"] is not None]
    yield values.with_answer(good, answers=answered)
