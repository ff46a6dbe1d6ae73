"""Word a failure as a good assertion would."""

import textwrap
from collections.abc import Iterable, Iterator

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.runs import CaseResult, PairResult
from pytest_acadeval.reports.wording import one_line, place, printable

_MOST_FINDINGS = 12


def finding_codes(findings: Iterable[Finding]) -> str:
    return ", ".join(dict.fromkeys(finding.code for finding in findings))


def finding_details(finding: Finding) -> list[tuple[str, str]]:
    source, span = finding.source_span, finding.artifact_span
    where = (
        [span.file, span.pointer, span.start is not None and f"characters {span.start}-{span.end}"]
        if span
        else []
    )
    where.append(finding.trace_step is not None and f"trace step {finding.trace_step}")
    details = {
        "claim": finding.claim,
        "found": finding.found,
        "expected": finding.expected,
        "source says": source and f'"{source.excerpt}" ({place(source)})',
        "at": " ".join(str(part) for part in where if part),
    }
    return [(label, text) for label, text in details.items() if text]


def detail_lines(finding: Finding) -> list[str]:
    return [f"    {name + ':':<12} {one_line(text)}" for name, text in finding_details(finding)]


def _finding_lines(findings: list[Finding]) -> Iterator[str]:
    for finding in findings[:_MOST_FINDINGS]:
        label = f"{finding.code} (critical)" if finding.critical else finding.code
        yield f"  {label}: " + printable(finding.message).strip().replace("\n", "\n    ")
        yield from detail_lines(finding)
    if len(findings) > _MOST_FINDINGS:
        yield f"  and {len(findings) - _MOST_FINDINGS} more findings, which run.json lists"


def describe_case(case: CaseResult) -> str:
    heading = finding_codes(case.findings)
    if case.status == "error":
        heading += " (an error of the run, not the agent's fault)"
    if len(case.attempts) > 1:
        heading += f" ({case.passes} of {len(case.attempts)} attempts pass)"
    lines = [heading, *_finding_lines(case.findings)]
    if case.reason:
        lines.append(textwrap.indent(printable(case.reason).rstrip(), "    "))
    return "\n".join(lines)


def describe_pair(pair: PairResult, base: CaseResult, twin: CaseResult) -> str:
    heading = finding_codes(pair.findings) or "both cases must pass"
    lines = [f"{heading} ({pair.relation})"]
    for role, case in (("base", base), ("twin", twin)):
        lines.append(f"  {role} {case.id}: {case.status} {finding_codes(case.findings)}".rstrip())
    return "\n".join([*lines, *_finding_lines(pair.findings)])
