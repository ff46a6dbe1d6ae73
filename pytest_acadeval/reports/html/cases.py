"""Read from a run's folder what the page shows of each base and its twins."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.results import Result
from pytest_acadeval.contract.runs import CaseResult, PairResult, Run
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.contract.trace import TraceEntry
from pytest_acadeval.reports.html.edits import Edit, twin_edits
from pytest_acadeval.reports.html.passages import as_text
from pytest_acadeval.store.artifacts import RAW_ANSWER, artifact_hash, read_trace, read_tree
from pytest_acadeval.store.runs import RunFolder

_FIRST_STEPS = 60


@dataclass(frozen=True)
class ShownAttempt:
    result: Result
    same_as: int | None = None
    """An earlier attempt with the same artifact and score."""
    is_lost: bool = False
    answer: str | None = None
    files: list[str] = field(default_factory=list)
    steps: list[TraceEntry] = field(default_factory=list)
    step_count: int = 0

    def codes_at(self, step: int) -> list[str]:
        return list(dict.fromkeys(f.code for f in self.result.findings if f.trace_step == step))


@dataclass(frozen=True)
class ShownCase:
    result: CaseResult
    stored: Case | None
    attempts: list[ShownAttempt]
    pair: PairResult | None
    edits: list[Edit]

    @property
    def sources(self) -> dict[str, Source]:
        return {source.id: source for source in self.stored.sources} if self.stored else {}

    @property
    def codes(self) -> list[str]:
        findings = chain(self.result.findings, self.pair.findings if self.pair else ())
        return list(dict.fromkeys(finding.code for finding in findings))


def _readable(answer: bytes) -> str:
    text = answer.decode("utf-8", "replace")
    try:
        return as_text(json.loads(text), indent=2)
    except (ValueError, RecursionError):
        return text


def _attempt(result: Result, earlier: list[Result], folder: RunFolder) -> ShownAttempt:
    if not (sha := result.artifact_sha256):
        return ShownAttempt(result)
    for other in earlier:
        if (other.digest, other.reason) == (result.digest, result.reason):
            return ShownAttempt(result, same_as=other.attempt)
    files = read_tree(folder.artifacts.path(sha))
    if artifact_hash(files) != sha:
        return ShownAttempt(result, is_lost=True)
    trace = read_trace(folder.artifacts.path(sha))
    named = {finding.trace_step for finding in result.findings}
    return ShownAttempt(
        result,
        answer=_readable(files[RAW_ANSWER]) if RAW_ANSWER in files else None,
        files=[f"{n} ({len(files[n]):,} bytes)" for n in sorted(files) if n.startswith("files/")],
        steps=[entry for entry in trace if entry.step < _FIRST_STEPS or entry.step in named],
        step_count=len(trace),
    )


def _stored(case: CaseResult, folder: RunFolder) -> Case | None:
    """None if the run was killed before it stored the case, or only run.json was kept."""
    try:
        return folder.case(case.case_sha256)
    except InputError:
        return None


def shown_groups(run: Run, folder: RunFolder) -> Iterator[list[ShownCase]]:
    """Each base with its twins. One group is read at a time, since sources can be large."""
    pairs = {pair.twin: pair for pair in run.pairs}
    clusters = defaultdict(list)
    for case in run.cases:
        clusters[case.cluster].append(case)
    for cases in clusters.values():
        group: list[ShownCase] = []
        for case in cases:
            stored, base = _stored(case, folder), group[0].stored if group else None
            attempts = [_attempt(a, case.attempts[:n], folder) for n, a in enumerate(case.attempts)]
            edits = twin_edits(base, stored) if base and stored else []
            group.append(ShownCase(case, stored, attempts, pairs.get(case.id), edits))
        yield group
