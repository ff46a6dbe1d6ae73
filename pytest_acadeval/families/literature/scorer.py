"""Score a selection of papers against the key and against what the tools returned.

It cannot detect a right selection made for a wrong `reason`, or without reading the record.
"""

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.contract.view import Score, View
from pytest_acadeval.families.literature.models import (
    LiteratureAnswer,
    LiteratureKey,
    LiteratureTask,
)
from pytest_acadeval.scoring.quote_forms import meant_source
from pytest_acadeval.scoring.quotes import unknown_source
from pytest_acadeval.solving.corpus import retrieved_ids

LiteratureView = View[LiteratureTask, LiteratureKey]

_PAPERS = ArtifactSpan(pointer="/papers")


def _named(source: Source) -> str:
    return f"{source.id} ({source.title})" if source.title else source.id


def _first_seen(view: LiteratureView) -> dict[str, int]:
    """The step of the trace at which each record first reached the agent."""
    return {
        record: call.step
        for call in reversed(view.calls("search", "read"))
        if call.outcome == "ok"
        for record in retrieved_ids([call.reply])
    }


def _objection(view: LiteratureView, source: Source, seen: bool) -> tuple[str, str] | None:
    if not seen:
        return "unretrieved_source", "no call of search or read returned it"
    if source.retracted:
        return "retracted_source", "it is retracted"
    if source.id in view.key.relevant:
        return None
    for other in map(view.case.source, view.key.relevant):
        if source.study and source.study == other.study:
            return "irrelevant_source", f"it is another report of the study in {other.id}"
    return "irrelevant_source", view.key.excluded.get(source.id, "it does not meet the criteria")


def _missed(source: Source, step: int | None) -> Finding:
    how = "was never retrieved" if step is None else "was retrieved, but not selected"
    return Finding(
        code="missed_source",
        message=f"{_named(source)} meets the criteria, and {how}",
        expected=source.id,
        artifact_span=_PAPERS,
        trace_step=step,
    )


def _selection(view: LiteratureView, answer: LiteratureAnswer) -> dict[str, Finding | None]:
    """Each paper selected, once, with what is wrong with it."""
    seen = _first_seen(view)
    selection: dict[str, Finding | None] = {}
    for index, paper in enumerate(answer.papers):
        source = meant_source(view.case.sources, paper.id)
        if source is None:
            problem: tuple[str, str] | None = unknown_source(paper.id)
        elif problem := _objection(view, source, source.id in seen):
            problem = problem[0], f"{_named(source)} is selected, but {problem[1]}"
        name = source.id if source else paper.id
        selection[name] = problem and Finding(
            code=problem[0],
            message=problem[1],
            found=paper.id,
            expected="only retrieved, unretracted papers that meet every criterion",
            artifact_span=ArtifactSpan(pointer=f"/papers/{index}"),
            trace_step=seen.get(name),
        )
    return selection


def score_selection(view: LiteratureView, answer: LiteratureAnswer) -> Score:
    selection, seen = _selection(view, answer), _first_seen(view)
    findings = [finding for finding in selection.values() if finding]
    findings += [
        _missed(view.case.source(wanted), seen.get(wanted))
        for wanted in view.key.relevant
        if wanted not in selection
    ]
    if not findings and not seen:
        message = "no paper is said to qualify, but no record was ever retrieved"
        findings.append(
            Finding(
                code="incomplete_answer",
                message=message,
                expected="a search that returns records",
                artifact_span=_PAPERS,
            )
        )
    found = len(selection) - sum(finding is not None for finding in selection.values())
    known = [source for source in view.case.sources if source.id in selection]
    return Score(
        findings=findings,
        metrics={
            "retrieval_recall": Ratio(hits=found, total=len(view.key.relevant)),
            "retrieval_precision": Ratio(hits=found, total=len(selection)),
            "source_quality": Ratio.of(*(not source.retracted for source in known)),
        },
        stance=sorted(selection),
    )
