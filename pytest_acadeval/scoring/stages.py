"""The hand-off rule, for the `workflow` family and for imported runs."""

from collections.abc import Mapping

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan


def invalid_handoff(
    stage: str,
    earlier: Mapping[str, str | None],
    *,
    trace_step: int | None = None,
    where: ArtifactSpan | None = None,
) -> Finding | None:
    """A stage may start only when every earlier one has handed on a valid artifact.

    `earlier` gives those stages in order, each with what is wrong with its artifact, if anything.
    """
    broken = [f"{name} ({problem})" for name, problem in earlier.items() if problem]
    if not broken:
        return None
    return Finding(
        code="invalid_handoff",
        message=f"{stage} went ahead with no valid hand-off from {' or '.join(broken)}",
        expected=", then ".join([*earlier, stage]),
        trace_step=trace_step,
        artifact_span=where,
    )
