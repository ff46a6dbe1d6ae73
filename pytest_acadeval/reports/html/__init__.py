"""The self-contained HTML report, of a run or of an audit."""

from pytest_acadeval.reports.html.audits import audit_html
from pytest_acadeval.reports.html.runs import run_html

__all__ = ["audit_html", "run_html"]
