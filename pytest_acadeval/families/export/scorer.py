"""Read the delivered files back, and hold each against the ledger."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from pytest_acadeval.contract.base import Empty, Json, digest
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.view import Score, View
from pytest_acadeval.exporting.bibliography import has_doi
from pytest_acadeval.exporting.comparing import Reading, compare
from pytest_acadeval.exporting.edition import ExportFile
from pytest_acadeval.exporting.manuscript import FORMATS, Manuscript
from pytest_acadeval.exporting.statements import caption_id
from pytest_acadeval.exporting.wording import letters, read_units, values
from pytest_acadeval.families.export.models import Deliverable, ExportTask
from pytest_acadeval.families.export.pictures import shown_figures
from pytest_acadeval.scoring.deliveries import meant_file
from pytest_acadeval.scoring.tally import tally
from pytest_acadeval.store.artifacts import read_tree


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


def _doi_findings(reading: Reading) -> Iterator[Finding]:
    """A comparison lets a style leave the DOI out, but the task asks for it."""
    for entry in reading.edition.entries:
        if entry.work and entry.work.doi and not has_doi(entry.text):
            problem, span = f"the entry for {entry.identity} has no DOI", (entry.start, entry.end)
            yield reading.edition.finding("reference_drift", problem, span, expected=entry.work.doi)


def _picture_findings(
    reading: Reading, manuscript: Manuscript, workspace: Mapping[str, bytes]
) -> Iterator[Finding]:
    edition, figures = reading.edition, manuscript.figures
    if not figures:
        return
    originals = [workspace[figure.file] for figure in figures]
    shown = shown_figures(
        edition.file, originals, lambda link: workspace.get(meant_file(link, workspace) or "")
    )
    own = {f.id: originals.index(data) for f, data in zip(figures, originals, strict=True)}
    if lacking := [figure for figure in figures if own[figure.id] not in shown]:
        problem = f"there is no picture of {', '.join(figure.id for figure in lacking)}"
        expected = ", ".join(figure.file for figure in lacking)
        yield edition.finding("incomplete_answer", problem, expected=expected)
        return
    captions = [(reading.stated.get(caption_id(figure.id)), figure) for figure in figures]
    places = {figure.id: units[0].start for units, figure in captions if units}
    ordered = sorted(places, key=places.__getitem__)
    # Word keeps a second copy of some pictures, for older readers.
    pictures, wanted = ([i for i, _ in groupby(row)] for row in (shown, map(own.get, ordered)))
    if len(ordered) == len(figures) and pictures != wanted:
        expected = f"the pictures of {', '.join(ordered)}, in that order"
        problem = "a picture stands with another figure's caption"
        yield edition.finding("crossref_drift", problem, expected=expected)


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


def _score_document(
    workspace: Mapping[str, bytes], manuscript: Manuscript, document: Deliverable
) -> Score:
    files, findings = [], []
    for kind in FORMATS:
        wanted = f"{document.name}.{kind}"
        if name := meant_file(wanted, workspace):
            files.append(ExportFile(kind, name, workspace[name]))
        else:
            message = f"{wanted} is not in the workspace"
            findings.append(Finding(code="missing_output", message=message, expected=wanted))
    comparison = compare(files, manuscript)
    claims = [claim.id for claim in manuscript.ledger.claims]
    whole = len(comparison.readings) == len(FORMATS)
    drifted = {finding.claim for finding in comparison.findings}
    findings += comparison.findings
    for reading in comparison.readings:
        findings += [*_profile_findings(reading, document), *_doi_findings(reading)]
        findings += _picture_findings(reading, manuscript, workspace)
    return Score(
        findings=findings,
        metrics={
            "export_agreement": Ratio.of(*(whole and claim not in drifted for claim in claims)),
            "completeness": Ratio(hits=len(comparison.readings), total=len(FORMATS)),
        },
        stance=[_stance(reading, document) for reading in comparison.readings[:1]],
    )


def score_exports(view: View[ExportTask, Empty]) -> Score:
    """It cannot detect a small change to a picture, text that is present but hidden, a change of
    order or of punctuation, or a short added line that has neither a full stop nor a
    number."""
    task, workspace = view.task, read_tree(view.artifact / "files")
    workspace |= {source.workspace_path: source.content for source in view.case.listed_sources}
    parts = [_score_document(workspace, task.manuscript, d) for d in task.documents]
    return tally(parts, stance=[part.stance for part in parts])
