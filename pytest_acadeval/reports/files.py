"""Write a run's report to a file."""

from pathlib import Path

from pytest_acadeval.contract.runs import Run
from pytest_acadeval.reports.markdown import run_markdown
from pytest_acadeval.store.atomic import write_atomic
from pytest_acadeval.store.runs import RunFolder


def write_report(run: Run, folder: RunFolder, path: Path, form: str) -> None:
    """`form` is html or markdown."""
    write_atomic(path, run_markdown(run).encode("utf-8"))
