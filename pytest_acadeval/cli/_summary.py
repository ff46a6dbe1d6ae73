"""What the commands that end in a run's verdict share."""

from pathlib import Path

from pytest_acadeval.contract.runs import Run
from pytest_acadeval.reports.terminal import summary_lines


def print_summary(run: Run, folder: Path) -> None:
    for _, line in summary_lines(run, folder):
        print(line)
