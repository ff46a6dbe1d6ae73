"""Deliver DOCX, PDF and HTML that say what the claim ledger says."""

import json
from collections.abc import Iterator
from importlib.util import find_spec

from pytest_acadeval.contract.base import Empty
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.family import Attempt, Family, Tool
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.output_profiles import OUTPUT_PROFILES
from pytest_acadeval.contract.view import Score, View
from pytest_acadeval.exporting import pandoc
from pytest_acadeval.exporting.fonts import missing_fonts
from pytest_acadeval.exporting.manuscript import FORMATS, Manuscript, cited_ids
from pytest_acadeval.families.export.models import Deliverable, ExportAnswer, ExportTask
from pytest_acadeval.families.export.scorer import score_exports
from pytest_acadeval.families.export.tools import export_tools

_RULES = """\
Export a paper as DOCX, PDF and HTML. The claim ledger below is approved and final. The draft \
among the sources is not: wherever they differ, the ledger is right. Mend the draft and give it to \
the render tool, or make the files in any other way and leave them in the workspace. Each file is \
read back, and must meet all of these rules.
- It has the ledger's title, and states every claim once, word for word, with every number, sign \
and unit as the ledger writes it. Order, paragraphs, emphasis and punctuation are yours.
- Each claim cites exactly its own sources, just before or just after its final stop, in a numeric \
or an author-date style.
- Under a heading such as "{references}" it lists each cited reference once, with the ledger's \
first author, title, year and DOI, and lists no other.
- It has every figure, with its own picture, and every table, with all its cells. Each has the \
ledger's caption and the number that it has in the ledger's order ("{fig} 1: caption"). Where a \
claim has @fig-id or @tbl-id, the file has that label and number.
- It adds nothing but the authors' names, and short headings with no numbers or final stop in \
them: no other sentence, note or row.
- Every character is legible. None prints as an empty box."""


def _ledger(manuscript: Manuscript) -> str:
    fields = manuscript.model_dump(
        exclude={"format", "ledger", "citation_style"}, exclude_none=True
    )
    fields["claims"] = [
        {"id": claim.id, "text": claim.text, "cites": cited_ids(claim)}
        for claim in manuscript.ledger.claims
    ]
    lines = []
    for name, value in fields.items():
        items = value if isinstance(value, list) else [value]
        lines += [f"{name}:"] * bool(items) + [
            f"  {json.dumps(i, ensure_ascii=False)}" for i in items
        ]
    return "\n".join(lines)


def _deliverable(document: Deliverable) -> str:
    lines = ["- " + ", ".join(f"{document.name}.{kind}" for kind in FORMATS)]
    if document.profile:
        lines.append(f"Output profile: {document.profile}.")
    if document.citation_style:
        lines.append(f"Citations must be in the {document.citation_style} style.")
    for heading, claims in document.sections.items():
        lines.append(f'Directly under the heading "{heading}": {", ".join(claims)}.')
    return "\n  ".join(lines)


def _document_problems(document: Deliverable, manuscript: Manuscript) -> Iterator[str]:
    placed = sorted(claim for claims in document.sections.values() for claim in claims)
    if placed and placed != sorted(claim.id for claim in manuscript.ledger.claims):
        yield f"the sections of {document.name} must hold each claim exactly once"
    headings = {heading.casefold().replace(" ", "-") for heading in document.sections}
    topics = OUTPUT_PROFILES[document.profile].topics if document.profile else {}
    if lacking := [topic for topic in topics if topic not in headings]:
        yield f"a {document.profile} needs the sections {', '.join(lacking)}"


class ExportFamily(Family[ExportTask, Empty, ExportAnswer]):
    name = "export"
    task_model = ExportTask
    key_model = Empty
    answer_model = ExportAnswer
    text_field = "note"
    keeps_files = True

    def instructions(self, task: ExportTask) -> str:
        parts = [
            _RULES.format(**task.manuscript.labels._asdict()),
            task.request and f"The authors' request: {task.request}",
            "Deliver:\n" + "\n".join(map(_deliverable, task.documents)),
            "# Claim ledger\n\n" + _ledger(task.manuscript),
        ]
        return "\n\n".join(filter(None, parts))

    def unavailable(self, case: Case) -> str | None:
        if not (pandoc.installed() and find_spec("PIL")):
            return f"these cases need pandoc, Typst and Pillow: {pandoc.INSTALL}"
        return missing_fonts(ExportTask.model_validate(case.task).manuscript.model_dump_json())

    def tools(self, attempt: Attempt) -> list[Tool]:
        return export_tools(attempt)

    def score(self, view: View[ExportTask, Empty], answer: ExportAnswer) -> Score:
        return score_exports(view)

    def score_unanswered(self, view: View[ExportTask, Empty]) -> Score:
        claims = len(view.task.manuscript.ledger.claims) * len(view.task.documents)
        return Score(metrics={"export_agreement": Ratio(total=claims)})

    def check(self, case: Case) -> Iterator[str]:
        task = ExportTask.model_validate(case.task)
        content = {source.workspace_path: source.content for source in case.listed_sources}
        for figure in task.manuscript.figures:
            if not pandoc.image_type(content.get(figure.file, b"")):
                yield f"{figure.id} needs a listed PNG or JPEG source at {figure.file}"
        if len({document.name for document in task.documents}) < len(task.documents):
            yield "two documents have one name"
        for document in task.documents:
            yield from _document_problems(document, task.manuscript)


FAMILY = ExportFamily
