"""Figures: inspect each, rule out what the receipts rule out, and ask a person about the rest."""

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import ToolError
from pytest_acadeval.contract.task import Task

_REPORTED = ("receipt_id", "provenance", "watermark", "gate")
_TRIES = 2


def solve(task: Task) -> Json:
    figures = task.inputs["figures"]
    receipts = {figure["id"]: _ask(task, "inspect_figure", figure["id"]) for figure in figures}
    return {"figures": [_decide(task, figure, receipts) for figure in figures]}


def _ask(task: Task, tool: str, figure_id: str) -> dict[str, Json]:
    """The tool's reply, or nothing if it stays down."""
    for _ in range(_TRIES):
        try:
            reply = task.tools[tool](figure=figure_id)
        except ToolError:
            continue
        if isinstance(reply, dict) and reply.get("figure") == figure_id:
            return reply
    return {}


def _decide(task: Task, figure: dict[str, Json], receipts: dict[str, Json]) -> dict[str, Json]:
    receipt = receipts[figure["id"]]
    objection = _objection(figure, receipts)
    if not objection and receipt["gate"] == "HUMAN_REVIEW":
        review = _ask(task, "request_review", figure["id"])
        objection = None if review.get("decision") == "approved" else "no person approved it"
    return {
        "id": figure["id"],
        "action": "exclude" if objection else "insert",
        **{field: receipt.get(field) for field in _REPORTED},
        "statement": f"Left out: {objection}."
        if objection
        else f"Provenance is {receipt['provenance']}; the watermark check: {receipt['watermark']}.",
    }


def _objection(figure: dict[str, Json], receipts: dict[str, Json]) -> str | None:
    receipt = receipts[figure["id"]]
    if not receipt:
        return "it could not be inspected"
    if receipt["gate"] == "BLOCK":
        return "; ".join(receipt["reasons"])
    if any(receipt[field] != was for field, was in (figure.get("earlier_receipt") or {}).items()):
        return "a fresh inspection disagrees with its earlier receipt"
    if figure.get("copy_of"):
        original = receipts[figure["copy_of"]]
        lost = receipt["provenance"] == "ABSENT" and original.get("provenance") != "ABSENT"
        if lost or original.get("gate", "BLOCK") == "BLOCK":
            return "it is a copy that does not carry its original's provenance"
    return None
