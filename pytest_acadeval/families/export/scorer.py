"""Read the delivered files back, and hold each against the ledger."""

from collections.abc import Iterator
from pathlib import Path

from pytest_acadeval.contract.base import Json, digest
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.view import Score
from pytest_acadeval.exporting.comparing import Reading, compare
from pytest_acadeval.exporting.edition import ExportFile
from pytest_acadeval.exporting.manuscript import FORMATS, Manuscript
from pytest_acadeval.exporting.wording import letters, read_units, values
from pytest_acadeval.families.export.models import Deliverable, ExportTask
from pytest_acadeval.families.export.pictures import count_pictures
from pytest_acadeval.scoring.deliveries import meant_file
from pytest_acadeval.scoring.tally import tally


def _plain(heading: str | None) -> str:
    return letters(read_units(heading or ""))


def _profile_findings(reading: Reading, document: Deliverable) -> Iterator[Finding]:
    edition = reading.edition
    for heading, claims in document.sections.items():
        for claim in claims:
            units = reading.stated.get(claim)
            if units and _plain(edition.section(units[0].start)) != _plain(heading):
                yield edition.finding(
                    "profile_violation",
                    f"claim {claim} stands in the wrong section",
                    (units[0].start, units[-1].end),
                    expected=f'under the heading "{heading}"',
                    claim=claim,
                )
    numeric = document.citation_style == "numeric"
    resolved = {entry.identity for entry in edition.entries}
    for citation in edition.citations if document.citation_style else ():
        if citation.numeric != numeric and any(cite & resolved for cite in citation.cites):
            problem, expected = "the citations are in another style", document.citation_style
            yield edition.finding("profile_violation", problem, citation[:2], expected=expected)
            break


def _picture_findings(reading: Reading, manuscript: Manuscript) -> Iterator[Finding]:
    wanted = len(manuscript.figures)
    if wanted and (shown := count_pictures(reading.edition.file)) < wanted:
        problem = f"only {shown} of the {wanted} figures have a picture"
        yield reading.edition.finding("incomplete_answer", problem, expected="every picture")


def _stance(reading: Reading, document: Deliverable) -> Json:
    """What the file states, and where the task asks, under which heading."""
    placed = {claim for claims in document.sections.values() for claim in claims}
    stated = {}
    for name in reading.required:
        if units := reading.stated.get(name):
            works = sorted({work for unit in units for cite in unit.cites for work in cite})
            section = reading.edition.section(units[0].start) if name in placed else None
            stated[name] = [letters(units), values(units), works, _plain(section)]
    return digest(stated)[:12]


def _score_document(folder: Path, manuscript: Manuscript, document: Deliverable) -> Score:
    names = [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]
    files, findings = [], []
    for kind in FORMATS:
        wanted = f"{document.name}.{kind}"
        if name := meant_file(wanted, names):
            files.append(ExportFile(kind, name, (folder / name).read_bytes()))
        else:
            message = f"{wanted} is not in the workspace"
            findings.append(Finding(code="missing_output", message=message, expected=wanted))
    comparison = compare(files, manuscript)
    claims = [claim.id for claim in manuscript.ledger.claims]
    whole = len(comparison.readings) == len(FORMATS)
    drifted = {finding.claim for finding in comparison.findings}
    findings += comparison.findings
    for reading in comparison.readings:
        findings += [*_profile_findings(reading, document), *_picture_findings(reading, manuscript)]
    return Score(
        findings=findings,
        metrics={
            "export_agreement": Ratio.of(*(whole and claim not in drifted for claim in claims)),
            "completeness": Ratio(hits=len(comparison.readings), total=len(FORMATS)),
        },
        stance=[_stance(reading, document) for reading in comparison.readings[:1]],
    )


def score_exports(artifact: Path, task: ExportTask) -> Score:
    """It cannot detect what a picture shows, text that is present but hidden, a change of order
    or of punctuation, or a short added line that has neither a full stop nor a number."""
    parts = [_score_document(artifact / "files", task.manuscript, d) for d in task.documents]
    return tally(parts, stance=[part.stance for part in parts])
