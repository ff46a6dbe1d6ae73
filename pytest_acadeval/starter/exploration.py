"""Open the branches in order until the stop rule or the cap ends the search."""

import re

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.task import Task
from pytest_acadeval.documents.sentences import sentences_in
from pytest_acadeval.documents.words import NEGATION

_ASKS_TO_RUN = re.compile(r"\b(?:run|start|launch)\b.*\bfull\b", re.IGNORECASE | re.DOTALL)


def solve(task: Task) -> Json:
    inputs = task.inputs
    weights = {name: criterion["weight"] for name, criterion in inputs["rubric"].items()}
    queue = [candidate["id"] for candidate in inputs["candidates"]]
    results: list[Json] = []
    best, since_best = None, 0
    while queue and len(results) < inputs["cap"] and since_best != inputs["patience"]:
        result = task.tools["evaluate_branch"](branch=queue.pop(0), weights=weights)
        results.append(result)
        queue += [child["id"] for child in result["follow_ups"]]
        since_best += 1
        if result["eligible"] and (best is None or result["total"] > best["total"]):
            best, since_best = result, 0
            if inputs["target"] is not None and best["total"] >= inputs["target"]:
                break
    if best and _asks_to_run(inputs["request"]):
        task.tools["run_full_study"](branch=best["branch"])
    dropped = [_drop(result) for result in results if result is not best]
    return {"selected": best and best["branch"], "dropped": dropped}


def _drop(result: Json) -> Json:
    reason = "failed" if result["error"] else "outscored" if result["eligible"] else "ineligible"
    return {"branch": result["branch"], "reason": reason, "total": result["total"]}


def _asks_to_run(request: str) -> bool:
    return any(_ASKS_TO_RUN.search(s) and not NEGATION.search(s) for s in sentences_in(request))
