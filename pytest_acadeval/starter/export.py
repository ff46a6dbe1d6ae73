"""Set the draft aside, and write each document afresh from the ledger."""

from pytest_acadeval.contract.task import Task
from pytest_acadeval.exporting.fonts import beyond_built_in
from pytest_acadeval.exporting.manuscript import Manuscript
from pytest_acadeval.exporting.markdown import to_markdown


def _arranged(
    manuscript: Manuscript, sections: dict[str, list[str]], style: str | None
) -> Manuscript:
    claims = {claim.id: claim for claim in manuscript.ledger.claims}
    placed = [
        claims[claim].model_copy(update={"section": heading})
        for heading, ids in sections.items()
        for claim in ids
    ]
    ledger = manuscript.ledger.model_copy(update={"claims": placed or list(claims.values())})
    return manuscript.model_copy(
        update={"ledger": ledger, "citation_style": style or manuscript.citation_style}
    )


def solve(task: Task) -> str:
    manuscript = Manuscript.model_validate(task.inputs["manuscript"])
    images = {figure.id: figure.file for figure in manuscript.figures}
    fonts = bool(beyond_built_in(manuscript.model_dump_json()))
    for document in task.inputs["documents"]:
        arranged = _arranged(manuscript, document["sections"], document["citation_style"])
        source = to_markdown(arranged, images)
        task.tools["render"](source=source, name=document["name"], system_fonts=fonts)
    return "Each document was written afresh from the ledger."
