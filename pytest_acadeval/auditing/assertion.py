"""The audit as one assertion, for a user's own test."""

from collections.abc import Collection, Iterator
from typing import Any

from pytest_acadeval.auditing.run import PathLike, audit
from pytest_acadeval.auditing.summary import describe_finding, for_terminal, heading
from pytest_acadeval.contract.audit import Audit, AuditedAnswer
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.taxonomy import TAXONOMY


def _problems(
    answer: AuditedAnswer, allow: Collection[str], require_sources: bool
) -> Iterator[str]:
    for finding in answer.findings:
        if finding.code not in allow:
            yield from describe_finding(answer, finding)
    cited = {name for sentence in answer.sentences for name in sentence.source_ids}
    has_text = any(source.text.strip() for source in answer.sources if source.id in cited)
    if require_sources and answer.sentences and not has_text:
        yield (
            "  support could not be checked: the answer cites no source whose text is at hand; "
            "give sources=, or accept that with require_sources=False"
        )


def assert_audit(
    path: PathLike | None = None,
    *,
    allow: Collection[str] = (),
    require_sources: bool = True,
    **options: Any,
) -> Audit:
    """Fail on any finding, and on an answer that could be checked against no source at all.

    `allow` names finding codes to tolerate; a critical code cannot be among them. The other
    options are those of `audit`, whose result is returned.
    """
    __tracebackhide__ = True
    allow = [allow] if isinstance(allow, str) else allow
    for code in allow:
        if code not in TAXONOMY or TAXONOMY[code].critical:
            raise InputError(f"allow: {code!r} is critical or is no finding code; remove it")
    result = audit(path, **options)
    lines = []
    for answer in result.answers:
        problems = list(_problems(answer, allow, require_sources))
        lines += [heading(answer), *problems] if problems else []
    if lines:
        notes = [f"not checked: {note}" for note in result.not_checked]
        raise AssertionError(for_terminal(["the audit failed", *lines, *notes]))
    return result
