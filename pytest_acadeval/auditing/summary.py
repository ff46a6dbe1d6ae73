"""An audit as text for a terminal or a failed assertion."""

from collections import Counter
from collections.abc import Iterator

from pytest_acadeval.contract.audit import Audit, AuditedAnswer
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.reports.wording import NOT_MEASURED, counted, one_line, place, printable

_MEASURES = (
    "locator_validity",
    "claim_support",
    "citation_precision",
    "citation_recall",
    "citation_placement",
    "source_quality",
    "source_dominance",
    "claim_entailment",
    "unchecked_claims",
)
_SHOWN_CHARS = 240
_DOUBTS_SHOWN = 5


def _clip(text: str) -> str:
    return one_line(text, _SHOWN_CHARS)


def describe_finding(answer: AuditedAnswer, finding: Finding) -> Iterator[str]:
    yield f"  {finding.code}{' (critical)' * finding.critical}: {finding.message}"
    span = finding.artifact_span
    line = answer.text.count("\n", 0, span.start) + 1 if span and span.start is not None else None
    if written := finding.claim or finding.found:
        yield f"      {f'line {line}' if line else 'found'}: {_clip(written)}"
    if finding.source_span:
        yield f"      {place(finding.source_span)}: {_clip(finding.source_span.excerpt)}"
    if finding.expected:
        yield f"      expected: {_clip(finding.expected)}"


def heading(answer: AuditedAnswer) -> str:
    return f"{answer.file}, answer {answer.id} ({answer.format})"


def _answer(answer: AuditedAnswer, common: list[str]) -> Iterator[str]:
    cites = sum(len(sentence.cites) for sentence in answer.sentences)
    counts = [counted(len(answer.ledger.claims), "sentence"), counted(cites, "citation")]
    shown = [*(counts if answer.sentences else ()), counted(len(answer.findings), "finding")]
    yield f"{heading(answer)}: {', '.join(shown)}"
    for finding in answer.findings:
        yield from describe_finding(answer, finding)
    doubted = [c for c in answer.ledger.claims if c.judged in ("contradicted", "unsupported")]
    for claim in doubted[:_DOUBTS_SHOWN]:
        yield f"  the judge says {claim.judged} (no finding): {_clip(claim.text)}"
    if len(doubted) > _DOUBTS_SHOWN:
        yield f"  the judge doubts {len(doubted) - _DOUBTS_SHOWN} more; --json lists them"
    yield from (f"  not checked: {note}" for note in answer.not_checked if note not in common)
    yield ""


def _totals(audit: Audit) -> Iterator[str]:
    cited_prose = any(answer.sentences for answer in audit.answers)
    for name in dict.fromkeys([*(_MEASURES if cited_prose else ()), *audit.metrics]):
        ratio = audit.metrics.get(name)
        yield f"{name:<24}{f'{ratio.hits:g} of {ratio.total:g}' if ratio else NOT_MEASURED}"
    if audit.judge:
        yield f"{'judge':<24}{audit.judge}"


def for_terminal(lines: list[str]) -> str:
    """Control characters in an audited file must not drive the user's terminal."""
    return "\n".join(printable(line.replace("\n", " ").replace("\t", " ")) for line in lines)


def summarise(audit: Audit) -> str:
    first, *others = audit.answers
    common = [n for n in first.not_checked if others and all(n in a.not_checked for a in others)]
    lines = [line for answer in audit.answers for line in _answer(answer, common)]
    notes = [f"not checked: {note}" for note in (*common, *audit.not_checked)]
    codes = Counter(finding.code for finding in audit.findings)
    total = f"{counted(codes.total(), 'finding')} in {counted(len(audit.answers), 'answer')}"
    kinds = ", ".join(f"{count} {code}" for code, count in codes.most_common())
    gap = [""] if notes else []
    return for_terminal(
        [*lines, *notes, *gap, *_totals(audit), "", f"{total}: {kinds}" if kinds else total]
    )
