"""Markdown for a pull request, and for release evidence."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.releases import Evidence, ReleasedRun
from pytest_acadeval.contract.runs import Critical, Estimate, Run
from pytest_acadeval.reports import wording
from pytest_acadeval.reports.terminal import change_lists, missing_rows

# A comment on GitHub holds 65,536 characters.
_MOST_ROWS, _MOST_CHARS = 30, 200


def _text(text: str, most: int = _MOST_CHARS) -> str:
    """As a code span, where no markup, link, image or @mention takes effect."""
    flat = wording.one_line(text, most)
    # The shortest fence that will do: some renderers take a very long one for plain text.
    taken = set(map(len, re.findall("`+", flat)))
    fence = "`" * next(length for length in itertools.count(1) if length not in taken)
    return f"{fence} {flat} {fence}" if taken else f"`{flat or ' '}`"


def _list(title: str, rows: Sequence[str], most: int | None = _MOST_ROWS) -> Iterator[str]:
    if rows:
        yield from ("", f"### {title}", "", *(f"- {row}" for row in rows[:most]))
    if most and len(rows) > most:
        yield f"- and {len(rows) - most} more, which `run.json` lists"


def _metric_table(estimates: Sequence[Estimate]) -> Iterator[str]:
    yield from (
        "",
        "| Dimension | Metric | Value | 95% interval | Count |",
        "|---|---|--:|---|--:|",
    )
    for dimension, rows in wording.by_dimension(estimates):
        names = [(row, _text(row.name).replace("|", "\\|")) for row in rows]
        for row, name in names:
            if row.value is not None:
                numbers = f"{wording.figure(row)} | {wording.interval(row)} | {wording.sample(row)}"
                yield f"| {dimension} | {name} | {numbers} |"
        if unmeasured := ", ".join(name for row, name in names if row.value is None):
            yield f"| {dimension} | {unmeasured} | {wording.NOT_MEASURED} | | |"


def _failure(case_id: str, findings: Iterable[Finding], most: int) -> str:
    return f"{_text(case_id)}: " + _text(
        "; ".join(f"{f.code}: {f.message}" for f in findings), most
    )


def _critical(finding: Critical) -> str:
    """The waiver has a span of its own, so that no message can push it out or pose as it."""
    row = f"{_text(finding.case)}: {_text(f'{finding.code}: {finding.message}', 300)}"
    return f"{row} **waived:** {_text(finding.waived)}" if finding.waived else row


def run_markdown(run: Run) -> str:
    lines = [f"## acadeval: {wording.verdict(run)}"]
    unwaived_first = sorted(run.critical, key=lambda finding: bool(finding.waived))
    lines += _list("Critical findings", [*map(_critical, unwaived_first)])
    lines += ["", f"Profile {_text(run.scope.profile)}. {wording.counts(run)}."]
    for _, title, rows in change_lists(run):
        lines += _list(title, [_text(row) for row in rows])
    known = run.comparison.known_failures if run.comparison else []
    failed = [case for case in run.cases if case.status == "fail" and case.id not in known]
    lines += _list("Failures", [_failure(case.id, case.findings, _MOST_CHARS) for case in failed])
    broken = [_failure(p.twin, p.findings, _MOST_CHARS) for p in run.pairs if p.findings]
    # Against a baseline, a pair that broke is among the regressions.
    lines += _list("Pairs whose relation broke", [] if run.comparison else broken)
    lines += _list("Missing results", [_text(row) for row in missing_rows(run)])
    lines += ["", "### Dimensions", *_metric_table(run.metrics), "", f"Digest {_text(run.digest)}"]
    return "\n".join(lines) + "\n"


def _pairs(mapping: dict[str, object]) -> str:
    return _text(", ".join(f"{name} {value}" for name, value in mapping.items()) or "none", 2000)


def _released_run(run: ReleasedRun) -> Iterator[str]:
    yield from ("", f"## {_text(run.scope.profile)} on {_text(run.platform)}", "")
    first = run.environments[0]
    facts = {
        "Record": _text(run.folder),
        "Digest": _text(run.digest),
        "Cases and twins": _pairs({str(status): count for status, count in run.counts.items()}),
        "Gate": "no worse than its baseline" if run.gated_on_baseline else "every case passes",
        "Solver": _pairs({solver.name: solver.version or "(no version)" for solver in run.solvers}),
        "Judge": _text(run.judge or "none"),
        "Versions": _pairs({"Python": first.python, **first.versions}),
        "Pack locks": _pairs({pack.id: pack.lock_sha256[:12] for pack in run.scope.packs}),
        "Dependency locks": _pairs({name: sha[:12] for name, sha in first.lock_sha256.items()}),
        "Uncommitted changes": "yes" if any(e.dirty for e in run.environments) else "none",
        "Scorer isolation": _pairs({**run.scorer_isolation}),
        "Solver isolation": _pairs({**run.solver_isolation}),
        "Tokens, self-reported": "unknown" if run.tokens is None else str(run.tokens),
        "US dollars, self-reported": "unknown" if run.cost_usd is None else f"{run.cost_usd:g}",
    }
    yield from (f"- {name}: {value}" for name, value in facts.items())
    yield from _list("Commands", [_text(e.command, 2000) for e in run.environments], None)
    yield from ("", "### Dimensions", *_metric_table(run.metrics))
    asked = [f"{case}: {item}" for case, items in run.interventions.items() for item in items]
    for title, rows in (
        ("Failed cases", [_failure(f.case, f.findings, 2000) for f in run.failures]),
        ("Failed pairs", [_text(twin) for twin in run.failed_pairs]),
        (
            "Excluded on this platform",
            [_text(f"{c}: {why}", 400) for c, why in run.exclusions.items()],
        ),
        ("Human interventions", [_text(row, 400) for row in asked]),
    ):
        yield from _list(title, rows or ["none"], None)


def evidence_markdown(evidence: Evidence) -> str:
    variance = evidence.platform_variance
    spread = wording.figure(variance)
    if variance.value is not None:
        spread += f" ({wording.sample(variance)} cases; 95% interval {wording.interval(variance)})"
    lines = [
        "# Release evidence",
        "",
        f"- Commit: {_text(evidence.commit or 'none; the runs were made outside a repository')}",
        f"- Variance between platforms: {spread}",
        "- To check it: `acadeval verify` on this folder. Artifact hashes: `evidence.json`.",
        *_list(
            "Cases that differ between platforms", [*map(_text, evidence.differing_cases)], None
        ),
    ]
    return (
        "\n".join([*lines, *(line for run in evidence.runs for line in _released_run(run))]) + "\n"
    )
