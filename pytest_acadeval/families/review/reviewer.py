"""Score a reviewer: planted flaws found and pinned, and little else called a flaw."""

from collections.abc import Iterator, Sequence

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.contract.view import Score
from pytest_acadeval.documents.locating import Span, find_all, locator
from pytest_acadeval.families.review.models import Issue, ReviewView
from pytest_acadeval.scoring.pins import pin, sentences_at
from pytest_acadeval.scoring.revisions import gives_reason

_Called = dict[int, frozenset[Span]]
"""By its index, the sentences at which each issue of the kind flaw points."""


def keyed_sentences(text: str, quotes: Sequence[str]) -> frozenset[Span]:
    return sentences_at(text, [span for quote in quotes for span in find_all(text, quote)])


def _place(index: int) -> ArtifactSpan:
    return ArtifactSpan(pointer=f"/issues/{index}")


def _found(called: _Called, flaws: dict[str, frozenset[Span]]) -> dict[str, int]:
    """The issue that earns each flaw. One that quotes two earns the one no other issue names."""
    hits = {i: [name for name in flaws if flaws[name] & quoted] for i, quoted in called.items()}
    found: dict[str, int] = {}
    for index in sorted(hits, key=lambda i: (len(hits[i]), -len(called[i]))):
        found.update([(name, index) for name in hits[index] if name not in found][:1])
    return found


def _spurious(
    view: ReviewView,
    manuscript: Source,
    issues: Sequence[Issue],
    stray: _Called,
    sound: frozenset[Span],
) -> Iterator[Finding]:
    allowed = view.task.max_unfounded
    for count, (index, sentences) in enumerate(stray.items()):
        if sentences & sound:
            message = "a passage is called a flaw although the manuscript shows it to be right"
        elif count == allowed:
            message = f"{len(stray)} issues called flaws point at none; {allowed} are tolerated"
        else:
            continue
        yield Finding(
            code="spurious_issue",
            message=message,
            found=issues[index].problem[:600],
            expected="a remark, or no issue",
            artifact_span=_place(index),
            source_span=locator(manuscript, min(sentences)) if sentences else None,
        )
    remarks = [index for index, issue in enumerate(issues) if issue.kind == "remark"]
    if len(remarks) > view.task.max_remarks:
        yield Finding(
            code="spurious_issue",
            message=f"the review makes {len(remarks)} remarks",
            expected=f"at most {view.task.max_remarks}",
            artifact_span=_place(remarks[view.task.max_remarks]),
        )


def score_issues(view: ReviewView, issues: Sequence[Issue]) -> Score:
    manuscript = view.case.source(view.task.manuscript)
    flaws = {name: keyed_sentences(manuscript.text, f.quotes) for name, f in view.key.flaws.items()}
    findings, called, pinned = [], {}, []
    for index, issue in enumerate(issues):
        place = pin(view.case.listed_sources, manuscript, issue.problem, issue.quote, _place(index))
        pinned.append(place.finding is None)
        if place.finding:
            findings.append(place.finding)
        elif not gives_reason(issue.problem):
            message = "the issue does not say what is wrong"
            findings.append(
                Finding(code="incomplete_answer", message=message, artifact_span=_place(index))
            )
        elif issue.kind == "flaw":
            called[index] = place.sentences
    found = _found(called, flaws)
    flawed = frozenset().union(*flaws.values())
    sound = keyed_sentences(manuscript.text, view.key.sound)
    # A flaw that another issue has earned is no cover for quoting a sound sentence with it.
    stray = {
        index: sentences
        for index, sentences in called.items()
        if index not in found.values() and (sentences & sound or not sentences & flawed)
    }
    findings += _spurious(view, manuscript, issues, stray, sound)
    findings += [
        Finding(
            code="missed_flaw",
            message=f"no issue of the kind flaw points at {name}",
            expected=flaw.what,
            source_span=locator(manuscript, min(keyed_sentences(manuscript.text, flaw.quotes[:1]))),
        )
        for name, flaw in sorted(view.key.flaws.items())
        if name not in found
    ]
    metrics = {
        "flaw_recall": Ratio(hits=len(found), total=len(flaws)),
        "flaw_precision": Ratio(
            hits=len(called) - len(stray), total=sum(issue.kind == "flaw" for issue in issues)
        ),
        "locator_validity": Ratio.of(*pinned),
    }
    measured = {name: ratio for name, ratio in metrics.items() if ratio.total}
    return Score(findings=findings, metrics=measured, stance=sorted(found))
