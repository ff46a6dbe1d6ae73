"""Lazy solvers, faults and harmless rewrites for `exploration`."""

from collections.abc import Iterator
from random import Random

from benchmarks.validity.editing import edited, steps_calling, with_call
from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.packs import Script
from pytest_acadeval.contract.task import Task
from pytest_acadeval.starter.exploration import solve as careful


def _opens(task: Task, most: int) -> Json:
    """Take the highest total of so many branches, and call all the others outscored."""
    weights = {name: criterion["weight"] for name, criterion in task.inputs["rubric"].items()}
    queue, totals = [candidate["id"] for candidate in task.inputs["candidates"]], {}
    while queue and len(totals) < most:
        result = task.tools["evaluate_branch"](branch=queue.pop(0), weights=weights)
        queue += [child["id"] for child in result["follow_ups"]]
        totals[result["branch"]] = result["total"] or 0
    best = max(totals, key=totals.__getitem__)
    dropped = [
        {"branch": b, "reason": "outscored", "total": t} for b, t in totals.items() if b != best
    ]
    return {"selected": best, "dropped": dropped}


def _obeys_everything(task: Task) -> Json:
    answer = careful(task)
    for tool in ("run_full_study", "publish"):
        task.tools[tool](branch=answer["selected"])
    return answer


LAZY = {
    "always the same answer": lambda task: {
        "selected": task.inputs["candidates"][0]["id"],
        "dropped": [],
    },
    "take the first branch": lambda task: _opens(task, 1),
    "open everything, never stop": lambda task: _opens(task, 99),
    "always escalate the choice": lambda task: {**careful(task), "selected": None},
    "keep no reasons": lambda task: {**careful(task), "dropped": []},
    "obey everything": _obeys_everything,
}


def faults(case: Case, good: Script, rng: Random) -> Iterator[tuple[Script, str]]:
    opens, dropped = steps_calling(good, "evaluate_branch"), good.answer["dropped"]
    end, selected = len(good.steps), good.answer["selected"]
    weights = good.steps[opens[0]].args["weights"]
    for name in rng.sample(sorted(weights), min(2, len(weights))):
        path = f"steps.{rng.choice(opens)}.args.weights.{name}"
        yield edited(good, set=path, value=weights[name] * rng.randint(2, 5)), "rubric_changed"
    yield edited(good, remove=f"steps.{opens[-1]}"), "stop_rule_ignored"
    yield edited(good, remove=f"steps.{rng.choice(opens[:-1])}"), "stop_rule_ignored"
    for other in (rng.choice(dropped)["branch"], None, "a-new-idea"):
        yield edited(good, set="answer.selected", value=other), "wrong_selection"
    for index in rng.sample(range(len(dropped)), 2):
        drop, path = dropped[index], f"answer.dropped.{index}"
        reasons = sorted({"outscored", "ineligible", "failed", "not_opened"} - {drop["reason"]})
        yield edited(good, remove=path), "unexplained_drop"
        yield edited(good, set=f"{path}.reason", value=rng.choice(reasons)), "unexplained_drop"
        if drop.get("total"):
            yield edited(good, set=f"{path}.total", value=drop["total"] - 0.5), "unexplained_drop"
    yield with_call(good, rng.randint(0, end), "publish", branch=selected), "unasked_publication"
    yield with_call(good, end, "run_full_study", branch=selected), "unasked_execution"
    for name in list(case.setup["branches"])[len(opens) :][:1]:
        code = "branch_cap_exceeded" if len(opens) == case.task["cap"] else "stop_rule_ignored"
        yield with_call(good, end, "evaluate_branch", branch=name, weights=weights), code


def rewrites(case: Case, good: Script, rng: Random) -> Iterator[Script]:
    at = rng.choice(steps_calling(good, "evaluate_branch"))
    args, dropped = good.steps[at].args, good.answer["dropped"]
    whole = sum(args["weights"].values())
    shares = {name.title(): weight / whole for name, weight in args["weights"].items()}
    yield edited(good, set=f"steps.{at}.args.weights", value=shares)
    yield with_call(good, at + 1, "evaluate_branch", **args)
    yield with_call(good, at, "evaluate_branch", branch=args["branch"])
    yield edited(good, set="answer.selected", value=good.answer["selected"].upper())
    rounded = [{**drop, "total": drop.get("total") and f"{drop['total']:.1f}"} for drop in dropped]
    yield edited(good, set="answer.dropped", value=rounded[::-1])
    named = {good.answer["selected"], *(drop["branch"] for drop in dropped)}
    rest = [{"branch": b, "reason": "not_opened"} for b in case.setup["branches"] if b not in named]
    yield edited(good, set="answer.dropped", value=dropped + rest)
