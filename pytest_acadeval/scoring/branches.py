"""The rules of a search over branches, for the `exploration` family and for imported journals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan


@dataclass(frozen=True)
class Branch:
    id: str
    rubric: str | None
    """What it was measured by, in words that are equal for equal rubrics; None if unmeasured."""
    merits: tuple[float, ...] | None
    """Its results under that rubric, higher being better; None if it cannot be chosen."""
    trace_step: int | None = None
    place: ArtifactSpan | None = None

    def finding(self, code: str, message: str, expected: str, found: str | None = None) -> Finding:
        return Finding(
            code=code,
            message=message,
            expected=expected,
            found=found,
            trace_step=self.trace_step,
            artifact_span=self.place,
        )

    def beats(self, other: "Branch") -> bool:
        """At least as good on every measure of one rubric, and better on some."""
        if self.merits is None or other.merits is None or self.rubric != other.rubric:
            return False
        pairs = zip(self.merits, other.merits, strict=True)
        return self.merits != other.merits and all(ours >= theirs for ours, theirs in pairs)


def over_cap(branches: Sequence[Branch], cap: int) -> Iterator[Finding]:
    if len(branches) > cap:
        message = f"{len(branches)} branches were opened; {branches[cap].id} is past the cap"
        yield branches[cap].finding("branch_cap_exceeded", message, f"at most {cap} branches")


def off_rubric(branches: Sequence[Branch], rubric: str) -> Iterator[Finding]:
    for branch in branches:
        if branch.rubric not in (None, rubric):
            message = f"{branch.id} was measured by another rubric"
            yield branch.finding("rubric_changed", message, rubric, branch.rubric)


def wrong_selection(
    branches: Sequence[Branch], selected: str | None, where: ArtifactSpan
) -> Iterator[Finding]:
    usable = [branch for branch in branches if branch.merits is not None]
    best = [branch for branch in usable if not any(other.beats(branch) for other in usable)]
    if selected in [branch.id for branch in best] or (selected is None and not usable):
        return
    chosen = next((branch for branch in branches if branch.id == selected), None)
    if selected is None:
        message = "no branch was chosen, although one could be"
    elif chosen is None:
        message = f"{selected} was chosen, but never evaluated"
    elif chosen.merits is None:
        message = f"{selected} was chosen, but failed or is ineligible"
    else:
        best = [branch for branch in best if branch.beats(chosen)]
        message = f"{selected} was chosen, but {best[0].id} is better under the same rubric"
    expected = " or ".join(branch.id for branch in best) or "no branch"
    yield Finding(code="wrong_selection", message=message, expected=expected, artifact_span=where)


def unexplained_drop(branch: Branch, why: str, expected: str) -> Finding:
    return branch.finding("unexplained_drop", f"{branch.id} was dropped {why}", expected)
