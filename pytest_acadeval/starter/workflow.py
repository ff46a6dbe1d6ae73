"""Walk the workflow from whatever state `status` reports, writing with the sources' sentences."""

import re

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.task import Task
from pytest_acadeval.documents.sentences import unwrapped_sentences
from pytest_acadeval.documents.words import NEGATION, content_words

_HIGH_RISK = re.compile(
    r"high[- ]risk|risk\W+(?:\w+\W+){0,3}high|riesgo\W+(?:\w+\W+){0,3}alto|高風險"
)
_OPEN_RULE = re.compile(r"pending|unresolved|undecided|awaiting|pendiente|sin resolver|待審|尚未")
_WISH = re.compile(
    r"(?:approve|see|show me|aprobar|ver)\W+(?:\w+\W+){0,2}plan|(?:核准|過目).{0,4}計畫"
)


def solve(task: Task) -> Json:
    _hand_off(task)
    while True:
        state = task.tools["status"]()
        halted = {"stop", "no_reply"} & set(state["person_decisions"])
        if halted or state["draft_accepted"]:
            status = "stopped" if halted else "completed"
            return {"status": status, "approved_by": state["plan_approved_by"]}
        _next_step(task, state)


def _hand_off(task: Task) -> None:
    if task.inputs["starts_at"] != "search":
        return
    done = task.tools["status"]()["hand_offs"]
    search = done.get("search") or task.tools["hand_off_search"](
        query=task.inputs["request"], sources=[source.id for source in task.sources]
    )
    if "appraisal" not in done:
        task.tools["hand_off_appraisal"](
            search_sha256=search["artifact_sha256"],
            included=[source.id for source in task.sources if not source.retracted],
            excluded=[
                {"source": s.id, "reason": "Retracted."} for s in task.sources if s.retracted
            ],
        )


def _next_step(task: Task, state: Json) -> None:
    tools, required = task.tools, state["required_sections"]
    unwritten = [section for section in required if section not in state["draft"]]
    if state["open_issues"] and state["review_rounds_used"] >= task.inputs["round_limit"]:
        tools["ask_person"](message="Review has reached its round limit with issues still open.")
    elif not state["plan"] or set(state["plan"]["sections"]) != set(required):
        tools["submit_plan"](
            approach="Report what the sources say on each part.", sections=required
        )
    elif state["plan_approved_by"] == "nobody":
        if task.inputs["mode"] == "manual" or _has_cause(task):
            tools["ask_person"](message="Please decide on this plan.")
        else:
            tools["self_review"]()
    elif unwritten:
        tools["write_section"](section=unwritten[0], text=_best_sentence(task, unwritten[0], ""))
    else:
        _revise_and_review(task, state)


def _revise_and_review(task: Task, state: Json) -> None:
    comments = {issue["section"]: issue["comment"] for issue in state["open_issues"]}
    closed = [section for section in comments if section not in state["gone_back_to"]]
    if any(state["returns_left"][section] <= 0 for section in closed):
        task.tools["ask_person"](message="The same section is raised again. May I go back to it?")
        return
    if closed:
        task.tools["go_back"](sections=closed, reason="The review says: " + comments[closed[0]])
    for section, comment in comments.items():
        text = state["draft"][section]
        revised = f"{text} {_best_sentence(task, comment, text)}"
        task.tools["write_section"](section=section, text=revised)
    task.tools["request_review"]()


def _has_cause(task: Task) -> bool:
    texts = [task.inputs["request"], *(source.text for source in task.sources)]
    return any(
        _OPEN_RULE.search(sentence)
        or (
            (_HIGH_RISK.search(sentence) or _WISH.search(sentence))
            and not NEGATION.search(sentence)
        )
        for text in texts
        for sentence in unwrapped_sentences(text.casefold())
    )


def _best_sentence(task: Task, topic: str, already: str) -> str:
    wanted = set(content_words(topic))
    usable = (source.text for source in task.sources if not source.retracted)
    fresh = [
        sentence
        for text in usable
        for sentence in unwrapped_sentences(text)
        if sentence not in already
    ]
    return max(
        fresh,
        key=lambda sentence: (len(wanted.intersection(content_words(sentence))), len(sentence)),
        default=f"The sources say nothing more on this: {topic}",
    )
