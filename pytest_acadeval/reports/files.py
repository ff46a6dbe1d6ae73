"""Write a run's report to a file."""

from pathlib import Path

from pytest_acadeval.contract.baselines import Baseline
from pytest_acadeval.contract.runs import Run
from pytest_acadeval.reports.markdown import run_markdown
from pytest_acadeval.store.atomic import write_atomic
from pytest_acadeval.store.runs import RunFolder


def write_report(
    run: Run, folder: RunFolder, path: Path, form: str, baseline: Baseline | None = None
) -> None:
    """`form` is html or markdown. Give `baseline` if the run was gated on another than its own."""
    if form == "markdown":
        write_atomic(path, run_markdown(run).encode("utf-8"))
        return
    from pytest_acadeval.reports.html import run_html

    gated_on = (baseline or folder.baseline()) if run.comparison else None
    write_atomic(path, run_html(run, folder, gated_on))
