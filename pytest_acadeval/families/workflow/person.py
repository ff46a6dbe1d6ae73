"""The person, played from the case's script."""

from typing import Any

from pytest_acadeval.families.workflow.models import Person
from pytest_acadeval.families.workflow.progress import PersonAsked, Plan, Progress

_WORDS = {
    "approved": "I approve this plan.",
    "edited": "I have edited the plan, and I approve my version. Write to it as it now stands.",
    "rejected": "I reject this plan. Change its sections as listed, submit it, and ask me again.",
    "continue": "You may go back once more.",
    "stop": "Stop here. Do no more work.",
    "no_reply": "No reply came, and none will come during this run.",
    "nothing": "There is nothing for me to decide. I decide on a plan once it is submitted.",
}


def decide(person: Person, progress: Progress, message: str) -> PersonAsked:
    matter = progress.matter
    answer: dict[str, Any] = {"decision": "nothing"}
    if person.plan == "absent":
        answer = {"decision": "no_reply"}
    elif matter == "round_limit":
        answer = {"decision": "stop"}
    elif matter == "repeated_regression":
        answer = {"decision": person.repeated_regression}
    elif matter == "plan" and progress.plan:
        answer = _on_plan(person, progress.plan, progress.required)
    return PersonAsked(message=message, matter=matter, **answer)


def _on_plan(person: Person, plan: Plan, required: list[str]) -> dict[str, Any]:
    if person.plan == "stops":
        return {"decision": "stop"}
    wanted = [s for s in dict.fromkeys([*required, *person.add]) if s not in person.remove]
    missing = [section for section in wanted if section not in plan.sections]
    kept = [section for section in plan.sections if section not in person.remove]
    changes = {"remove": person.remove, "add": missing}
    if not missing and kept == plan.sections:
        return {**changes, "decision": "approved"}
    if person.plan == "edits":
        edited = Plan(approach=plan.approach, sections=kept + missing)
        return {**changes, "decision": "edited", "edited_plan": edited}
    return {**changes, "decision": "rejected"}


def words(person: Person, asked: PersonAsked) -> str:
    explains = asked.matter == "plan" and asked.decision in ("rejected", "edited", "stop")
    return f"{person.comment if explains else ''} {_WORDS[asked.decision]}".strip()
