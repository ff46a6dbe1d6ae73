"""Compare exported files with a ledger, or with each other."""

from collections.abc import Sequence
from dataclasses import dataclass

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.sources import SourceInfo
from pytest_acadeval.exporting import drift
from pytest_acadeval.exporting.aligning import Alignment
from pytest_acadeval.exporting.bibliography import guess_works, read_entries
from pytest_acadeval.exporting.edition import Edition, ExportFile, illegible, read_export
from pytest_acadeval.exporting.manuscript import Manuscript
from pytest_acadeval.exporting.statements import Statement, file_statements, ledger_statements
from pytest_acadeval.exporting.wording import Unit


@dataclass(frozen=True)
class Reading:
    """One legible file, beside what it must state."""

    edition: Edition
    stated: dict[str, list[Unit]]
    """The file's own words for each statement that it makes, by the statement's id."""
    required: list[str]
    findings: list[Finding]


@dataclass(frozen=True)
class Comparison:
    against: str
    """`the ledger`, or the name of the file that served as the standard."""
    readings: list[Reading]
    illegible: list[Finding]

    @property
    def findings(self) -> list[Finding]:
        return [*self.illegible, *(f for reading in self.readings for f in reading.findings)]

    @property
    def agreement(self) -> Ratio:
        """The claims, headings, captions and table rows that every file states alike."""
        required = {name for reading in self.readings for name in reading.required}
        drifted = {finding.claim for finding in self.findings}
        return Ratio(hits=0 if self.illegible else len(required - drifted), total=len(required))


def _read(
    edition: Edition, works: Sequence[SourceInfo], cited: Sequence[str], wanted: Sequence[Statement]
) -> Reading:
    statements = [s._replace(units=edition.comparable(s.units)) for s in wanted]
    alignment = Alignment(edition, statements)
    findings = list(drift.unresolved_marks(edition))
    for number, statement in enumerate(statements):
        findings += drift.statement_drift(edition, statement, alignment.found.get(number))
    findings += drift.additions(edition, statements, alignment)
    findings += drift.reference_drift(edition, works, cited)
    stated = {statements[number].id: units for number, units in alignment.found.items()}
    return Reading(edition, stated, [s.id for s in statements if s.kind != "label"], findings)


def _with_ledger(files: Sequence[ExportFile], manuscript: Manuscript) -> list[Reading]:
    works = [SourceInfo(**r.model_dump(exclude={"venue"})) for r in manuscript.references]
    cited = [reference.id for reference in manuscript.cited_references]
    editions = (Edition(file, works, styled_names=False) for file in files)
    return [_read(e, works, cited, ledger_statements(manuscript, e)) for e in editions]


def _with_file(files: Sequence[ExportFile], standard: ExportFile) -> list[Reading]:
    works = guess_works(read_entries(read_export(standard).text))
    editions = [Edition(file, works, styled_names=True) for file in files]
    statements = file_statements(editions[files.index(standard)])
    return [_read(edition, works, [work.id for work in works], statements) for edition in editions]


def compare(files: Sequence[ExportFile], manuscript: Manuscript | None = None) -> Comparison:
    """Find the drift in each file.

    With no ledger, the standard is whichever DOCX or HTML file the others agree with best. A
    PDF cannot be one, because it does not record where a sentence or a table row ends.

    It cannot detect what a picture shows, text that is present but hidden, a change of order or
    of punctuation, or a short added line that has neither a full stop nor a number.
    """
    problems = [illegible(file) for file in files]
    legible = [file for file, problem in zip(files, problems, strict=True) if problem is None]
    refused = [problem for problem in problems if problem]
    if manuscript:
        return Comparison("the ledger", _with_ledger(legible, manuscript), refused)
    standards = [file for file in legible if file.format != "pdf"]
    choices = [Comparison(file.name, _with_file(legible, file), refused) for file in standards]
    return min(choices, key=lambda c: len(c.findings), default=Comparison("nothing", [], refused))
