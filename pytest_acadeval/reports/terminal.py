"""The summary of a run, as lines for a terminal."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from pytest_acadeval.contract.runs import Estimate, Run
from pytest_acadeval.gate.comparison import WAY_FORWARD
from pytest_acadeval.reports import wording
from pytest_acadeval.reports.failures import finding_codes

Line = tuple[str, str]
"""A colour, or "", and the text."""

_MOST_ROWS = 25
_COLOURS = {"pass": "green", "fail": "red", "incomplete": "yellow"}


def _block(colour: str, title: str, rows: Sequence[str], most: int = _MOST_ROWS) -> Iterator[Line]:
    if rows:
        yield colour, f"{title}:"
        yield from ((colour, f"  {wording.one_line(row)}") for row in rows[:most])
    if len(rows) > most:
        yield colour, f"  and {len(rows) - most} more, which run.json lists"


def _metric_lines(estimates: Sequence[Estimate]) -> Iterator[str]:
    for dimension, rows in wording.by_dimension(estimates):
        yield f"{dimension:<30}{'value':>7}  95% interval"
        for row in rows:
            if row.value is not None:
                numbers = (
                    f"{wording.figure(row):>7}  {wording.interval(row):<18} {wording.sample(row)}"
                )
                yield f"  {row.name:<28}{numbers}"
        if unmeasured := ", ".join(row.name for row in rows if row.value is None):
            text = f"{wording.NOT_MEASURED}: {unmeasured}"
            yield from textwrap.wrap(text, 96, initial_indent="  ", subsequent_indent="    ")


def change_lists(run: Run) -> list[tuple[str, str, list[str]]]:
    """What differs from the baseline: a colour, a title and rows for each kind of change."""
    if not (comparison := run.comparison):
        return []
    known = set(comparison.known_failures)
    failures = [f"{c.id}: {finding_codes(c.findings)}" for c in run.cases if c.id in known]
    title = (
        "Known failures" if comparison.rule == "per-case" else "Failures left to the paired test"
    )
    way_forward = [WAY_FORWARD] if comparison.not_comparable else []
    return [
        ("red", "Regressions", comparison.regressions),
        ("yellow", "Not comparable with the baseline", comparison.not_comparable),
        ("yellow", "To make them comparable", way_forward),
        ("green", "Improvements", comparison.improvements),
        ("yellow", title, failures),
        ("", "Notes on the baseline", comparison.notes),
    ]


def critical_rows(run: Run) -> list[str]:
    return [
        f"{finding.case}: {finding.code}: {finding.message}"
        + (f" [waived: {finding.waived}]" if finding.waived else "")
        for finding in run.critical
    ]


def missing_rows(run: Run) -> list[str]:
    """Why results are missing, with the number of cases for each reason."""
    reasons = Counter(
        finding_codes(case.findings) if case.status == "error" else case.reason
        for case in run.cases
        if case.status in ("error", "not_evaluated")
    )
    broken = [problem for control in run.controls for problem in control.problems]
    return [*(f"{count} × {reason}" for reason, count in reasons.items()), *broken]


def summary_lines(run: Run, folder: Path) -> list[Line]:
    lines = [*_block("red", "Critical findings", critical_rows(run), most=100)]
    if run.counts["pass"] + run.counts["fail"]:
        lines += [("", line) for line in _metric_lines(run.metrics)]
    for colour, title, rows in change_lists(run):
        lines += _block(colour, title, rows)
    lines += _block("yellow", "Missing results", missing_rows(run))
    isolation = sorted({case.isolation for case in run.cases} - {"none"})
    if isolation:
        lines.append(("", f"scorer isolation: {', '.join(isolation)}"))
    return [
        *lines,
        ("", wording.counts(run)),
        ("", f"saved in {folder}"),
        (_COLOURS[run.verdict], f"verdict: {wording.verdict(run)}"),
    ]
