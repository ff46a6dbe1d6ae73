"""An Agent Laboratory output folder, or its `report.txt`.

The files that its stages leave are held to the `workflow` family's hand-off rule. Its plan and
reviews exist only in pickles, which can run code when loaded and are never opened.
"""

import ast
import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.latex import latex_prose
from pytest_acadeval.documents.readers.text import read_text
from pytest_acadeval.importers.base import NOWHERE, Given, Imported
from pytest_acadeval.scoring.stages import invalid_handoff

FORMAT = "agent-laboratory"
REPORT, LOG = "report.txt", "src/experiment_output.log"
DATA, EXPERIMENTS = "src/load_data.py", "src/run_experiments.py"
_CRASH = re.compile(r"^Traceback \(most recent call last\)|\[CODE EXECUTION ERROR\]", re.MULTILINE)
_BIBLIOGRAPHY = re.compile(r"\\begin\{thebibliography\}.*?(?:\\end\{thebibliography\}|\Z)", re.S)
_ENTRY = re.compile(r"\\bibitem(?:\[[^\]]*\])?\{([^{}]+)\}(.*?)(?=\\bibitem|\\end\{|\Z)", re.S)
_CITE = re.compile(r"\\cite[a-z]{0,6}\*?(?:\[[^\]]*\]){0,2}\{([^{}]+)\}")
_ARXIV = re.compile(r"arXiv:?\s?(\d{4}\.\d{4,5})(?:v\d+)?")
_NOTES = [
    "Approvals, review rounds and going back to the plan: only the pickles record them, and a "
    "pickle is never loaded.",
    "Whether the scripts give the log, or the log the report's numbers: nothing is run.",
]


def detect(given: Given) -> bool:
    folder = given.path.parent if given.path.name == REPORT else given.path
    if any((folder / name).is_file() for name in (DATA, EXPERIMENTS, LOG)):
        return (folder / REPORT).is_file() or (folder / LOG).is_file()
    report = folder / REPORT
    is_latex = report.is_file() and "\\documentclass" in Given(report).text
    return is_latex and (folder / "readme.md").is_file()


def _text(path: Path) -> str | None:
    return read_text(path) if path.is_file() else None


def _problem(folder: Path, name: str) -> str | None:
    text = _text(folder / name)
    if text is None or not text.strip():
        return f"{name} is {'missing' if text is None else 'empty'}"
    if name == LOG:
        return f"{name} records a crash" if _CRASH.search(text) else None
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return f"{name} is not valid Python"
    return None


def _hand_offs(folder: Path, report: str) -> Iterator[Finding]:
    stages = {
        "data preparation": _problem(folder, DATA),
        "running experiments": _problem(folder, EXPERIMENTS) or _problem(folder, LOG),
    }
    if report:
        finding = invalid_handoff("report writing", stages, where=ArtifactSpan(file=REPORT))
    else:
        yield Finding(code="incomplete_answer", message=f"{REPORT} is missing or empty")
        del stages["running experiments"]
        started = any((folder / name).is_file() for name in (EXPERIMENTS, LOG))
        finding = invalid_handoff("running experiments", stages) if started else None
    if finding:
        yield finding


def load(given: Given) -> Iterator[Imported]:
    folder = given.path if given.path.is_dir() else given.path.parent
    report = (_text(folder / REPORT if given.path.is_dir() else given.path) or "").strip()
    prose = latex_prose(_BIBLIOGRAPHY.sub("", report))
    titles = {key.strip(): " ".join(entry.split()) for key, entry in _ENTRY.findall(report)}
    keys = [key.strip() for listed in _CITE.findall(prose) for key in listed.split(",")]
    markers = {key: key if key in titles else NOWHERE for key in keys if key}
    preprints = {found[0]: f"arXiv:{found[1]}" for found in _ARXIV.finditer(prose)}
    names = dict.fromkeys([*titles, *preprints.values()])
    yield Imported(
        id=folder.resolve().name,
        text=prose,
        sources=[Source(id=name, title=titles.get(name)) for name in names],
        markers=markers | preprints,
        findings=list(_hand_offs(folder, report)),
        not_checked=list(_NOTES),
        cited_prose=bool(report),
    )
