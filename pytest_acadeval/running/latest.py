"""Find the run that was written last."""

from pathlib import Path

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.store.runs import DEFAULT_PARENT, RUN


def latest_run(parent: Path) -> Path:
    runs = sorted(parent.glob(f"*/{RUN}"), key=lambda run: run.stat().st_mtime_ns)
    if not runs:
        raise InputError(f"{parent} holds no run; name a run's own folder")
    return runs[-1].parent


def run_path(text: str) -> Path:
    """A command's RUN: a run's folder, or `.acadeval` for the latest run in it."""
    path = Path(text)
    return latest_run(path) if path.name == DEFAULT_PARENT and not (path / RUN).exists() else path
