"""The page of an audit."""

from collections import defaultdict

from pytest_acadeval.contract.audit import Audit
from pytest_acadeval.gate.estimates import Tallies, estimates
from pytest_acadeval.reports.html.page import render


def _tallies(audit: Audit) -> Tallies:
    """The sentences of one answer are not independent, so each answer is one cluster."""
    tallies: Tallies = defaultdict(dict)
    for number, answer in enumerate(audit.answers):
        for name, ratio in answer.metrics.items():
            if ratio.total:
                tallies[name][str(number)] = ratio.hits, ratio.total
    return tallies


def audit_html(audit: Audit) -> bytes:
    first, *others = audit.answers
    common = [n for n in first.not_checked if all(n in other.not_checked for other in others)]
    return render(
        "audit.html",
        audit=audit,
        findings=audit.findings,
        critical=[
            (number, answer, finding)
            for number, answer in enumerate(audit.answers, 1)
            for finding in answer.findings
            if finding.critical
        ],
        metrics=estimates(_tallies(audit)),
        not_checked=[*audit.not_checked, *common],
        sources=[{source.id: source for source in answer.sources} for answer in audit.answers],
    )
