"""The sectioned report that Ai2 ScholarQA writes and AstaBench takes."""

import html
import re
from collections import defaultdict

from pydantic import Field

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.importers.base import NOWHERE, Foreign, Imported, passages

_PAPER_TAG = re.compile(r" ?<Paper\b([^<>]{0,600})>(?:</Paper>)?")
_MODEL_TAG = re.compile(r" ?<Model\b[^<>]{0,300}>(?:</Model>)?| ?\(LLM Memory\)", re.IGNORECASE)
_AUTHOR_YEAR = re.compile(
    r"\([A-Z][^\s(),]{1,40}(?: [^\s(),]{1,30}){0,2} et al\.(?:_\d+)?, \d{4}\)"
)


class _Author(Foreign):
    name: str = ""


class _Paper(Foreign):
    corpus_id: str | None = None
    title: str | None = None
    year: int | None = None
    authors: list[_Author] = Field(default_factory=list)


class _Citation(Foreign):
    id: str
    title: str | None = None
    snippets: list[str] = Field(default_factory=list)
    paper: _Paper = Field(default_factory=_Paper)


class Section(Foreign):
    title: str = ""
    tldr: str = ""
    text: str
    citations: list[_Citation] = Field(default_factory=list)
    table: Json = None


def _attribute(tag: str, name: str) -> str:
    match = re.search(rf'{name}="([^"]*)"', tag)
    return html.unescape(match[1]) if match else ""


class _Report:
    """Citations are listed for each section, and one id may be two papers in two sections."""

    def __init__(self) -> None:
        self.markers: dict[str, str] = {}
        self._cited: dict[str, list[_Citation]] = defaultdict(list)

    def _claim_marker(self, written: str, paper: str) -> str:
        """The marker under which this paper goes: `written`, unless another paper has it."""
        number = re.fullmatch(r"\[(\d{1,3})\]", written)
        if self.markers.setdefault(number[1] if number else written, paper) == paper:
            return written
        distinct = f"({written.strip('()[]')}, {paper})"
        self.markers[distinct] = paper
        return distinct

    def add(self, section: Section) -> str:
        """The section as Markdown, with each tag replaced by the marker that it holds."""
        tags = _PAPER_TAG.findall(section.text)
        corpus_ids = {_attribute(tag, "paperTitle"): _attribute(tag, "corpusId") for tag in tags}
        text = _PAPER_TAG.sub(lambda tag: " " + _attribute(tag[1], "paperTitle"), section.text)
        for citation in section.citations:
            corpus_id = citation.paper.corpus_id or corpus_ids.get(citation.id)
            title = citation.paper.title or citation.title
            paper = f"corpus-{corpus_id}" if corpus_id else title or citation.id
            self._cited[paper].append(citation)
            text = text.replace(citation.id, self._claim_marker(citation.id, paper))
        heading = f"# {section.title}\n\n" if section.title.strip() else ""
        return heading + _MODEL_TAG.sub("", text).strip()

    def sources(self) -> list[Source]:
        return [
            Source(
                id=name,
                title=(title := cited[0].paper.title or cited[0].title),
                authors=[author.name for author in cited[0].paper.authors],
                year=cited[0].paper.year,
                fulltext="abstract",
                text=passages(title, (snippet for each in cited for snippet in each.snippets)),
            )
            for name, cited in self._cited.items()
        ]


def _with_tables(sections: list[Section]) -> tuple[list[Section], int]:
    """AstaBench shapes a table like a section. ScholarQA's grids are only counted."""
    flat, grids = [], 0
    for section in sections:
        flat.append(section)
        if isinstance(section.table, dict) and "text" in section.table:
            flat.append(Section.model_validate(section.table))
        elif section.table:
            grids += 1
    return flat, grids


def read_report(name: str, question: str | None, sections: list[Section]) -> Imported:
    sections, grids = _with_tables(sections)
    report = _Report()
    text = "\n\n".join([report.add(section) for section in sections])
    raw = "\n".join(section.text for section in sections)
    tagged = (_attribute(tag, "paperTitle") for tag in _PAPER_TAG.findall(raw))
    unlisted = dict.fromkeys(filter(None, [*tagged, *_AUTHOR_YEAR.findall(text)]), NOWHERE)
    notes = []
    if recalled := len(_MODEL_TAG.findall(raw)):
        notes.append(f"Passages marked as the model's own memory ({recalled}): they cite nothing.")
    if any(section.tldr for section in sections):
        notes.append("Each section's tldr: it is a summary without citations.")
    if grids:
        notes.append(f"Comparison tables ({grids}): their cells carry no citation markers.")
    numbered = {f"[{key}]" for key in report.markers}
    markers = {key: to for key, to in unlisted.items() if key not in numbered} | report.markers
    return Imported(name, text, question, report.sources(), markers, not_checked=notes)
