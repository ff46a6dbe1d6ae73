"""Each page's commands and programs run as printed, in order, in a reader's own project."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from pytest_acadeval.store.runs import load_run
from tests.docs.pages import PAGES, blocks, commands, exit_codes, label, read
from tests.support import PACKS, codes, program

pytestmark = pytest.mark.slow

NOT_RUN = {
    r"pip install ": "it would change this environment; test_pages.py checks what it names",
    r"git clone |cd pytest-acadeval$": "this checkout is the clone",
    r"python3? scripts/dev\.py ": ".ci/run runs it, and it runs these tests",
    r"python -m benchmarks\.": "it takes minutes; the module is imported below",
    r"curl .*\$ACADEVAL_URL": "the address lives only during a solve; see test_command_solver.py",
    r"gh pr comment ": "it needs GitHub and a pull request",
}
FIGURES = PACKS / "provenance" / "sources"
BORROWED = {
    "figure.png": FIGURES / "blot-signed.png",
    "roots.pem": FIGURES / "facility-root.pem",
    "trend.png": FIGURES / "curves-plain.png",
}
# The first `text` block of these pages is what their commands print.
SHOWS_OUTPUT = {"docs/auditing.md"}


def steps(page):
    """Its commands, and its Python programs: the blocks that begin with an import."""
    for block in blocks(page):
        if block.language == "python" and block.text.startswith(("from ", "import ")):
            yield f"python -c {shlex.quote(block.text)}", (0,)
        for command in commands(block):
            if not any(re.match(pattern, command) for pattern in NOT_RUN):
                yield command, exit_codes(command)


def script(page):
    lines = ["set -o pipefail"]
    for command, allowed in steps(page):
        complaint = shlex.quote(f"{command} should exit with one of {allowed}, not")
        lines += [
            f"status=0; {{ {command}\n}} || status=$?",
            f"case $status in {'|'.join(map(str, allowed))}) ;;",
            f"*) echo {complaint} $status >&2; exit 1;; esac",
        ]
    return "\n".join(lines)


@pytest.fixture
def follow(tmp_path, monkeypatch):
    """Does what a page says, and returns what that printed."""
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("COLUMNS", "200")
    # Other installed plugins would only make each run slower.
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_ADDOPTS", "-p acadeval -p xdist")
    project = shutil.copytree(Path(__file__).with_name("samples"), tmp_path / "project")
    for name, source in BORROWED.items():
        shutil.copyfile(source, project / name)

    def follow(page):
        for block in blocks(page):
            if block.file:
                (project / block.file).write_text(block.text, encoding="utf-8")
        done = subprocess.run(
            [program("bash"), "-e", "-c", script(page)],
            cwd=project,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=900,
        )
        print(done.stdout)
        # A crash exits with 1 too, and must not pass for a finding.
        assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
        cases = [case for run in project.rglob("run.json") for case in load_run(run.parent).cases]
        assert not [c.id for c in cases if c.status == "error" or "solver_crash" in codes(c)]
        return done.stdout

    return follow


@pytest.mark.parametrize("path", [path for path in PAGES if any(steps(read(path)))], ids=label)
def test_a_reader_can_paste_the_page(follow, path):
    printed = follow(read(path))
    if label(path) in SHOWS_OUTPUT:
        assert next(b.text for b in blocks(read(path)) if b.language == "text") in printed


@pytest.mark.parametrize(
    "block",
    [
        "sh\nfalse\ntrue",
        "sh\nfalse && true\ntrue",
        "sh\ntrue  # exits 1: it does not",
        "sh\n(exit 2)  # exits 1 if a case fails",
        "sh\npython -S -c 1/0  # exits 1: a finding",
        "python\nimport no_such_module",
    ],
)
def test_a_wrong_page_is_noticed(follow, block):
    with pytest.raises(AssertionError):
        follow(f"```{block}\n```\n")


def test_the_benchmarks_that_the_pages_name_can_be_imported():
    named = {n for path in PAGES for n in re.findall(r"-m (benchmarks(?:\.\w+)+)", read(path))}
    assert named
    for name in sorted(named):
        if hasattr(import_module(name), "__path__"):
            import_module(f"{name}.__main__")
