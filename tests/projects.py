"""A small pack, and a downstream project that has no test file."""

import json
import shutil
import sys
from pathlib import Path

from tests.support import acadeval


def small_pack(folder, rows=3):
    """Bases row-0, row-1... are supported, contradicted and unsupported in turn."""
    lines = []
    for n in range(rows):
        label, found = [
            ("supported", "is stable in light"),
            ("contradicted", "is not stable in light"),
            ("unsupported", "was weighed twice"),
        ][n % 3]
        evidence = f"We stored the samples for a year. Sample {n} {found}. Others were lost."
        claim = f"Sample {n} is stable in light."
        lines.append(
            json.dumps({"id": f"row-{n}", "claim": claim, "evidence": evidence, "label": label})
        )
    source = folder.with_suffix(".jsonl")
    source.write_text("\n".join(lines), encoding="utf-8")
    assert acadeval("pack", "import-claims", source, folder).code == 0
    return folder


def rewrite(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8", newline="")


class Project:
    def __init__(self, pytester, monkeypatch):
        self.pytester, self.path = pytester, pytester.path
        # Other installed plugins would only make each run slower.
        monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
        monkeypatch.setenv("PYTEST_ADDOPTS", "-p acadeval -p xdist")
        monkeypatch.setenv("COLUMNS", "200")
        self.pack = small_pack(self.path / "pack")
        shutil.copyfile(Path(__file__).with_name("agents.py"), self.path / "agent.py")
        self.write("pyproject.toml", '[tool.pytest.ini_options]\nacadeval_pack = ["pack"]\n')

    def write(self, name, text):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def options(self, *args, solver="agent:careful", out="run"):
        named = [f"--acadeval-solver={solver}"] if solver else []
        named += [f"--acadeval-out={out}"] if out else []
        return ["--acadeval-profile=full", *named, *args]

    def command(self, *args, **named):
        return [sys.executable, "-m", "pytest", *self.options(*args, **named)]

    def run(self, *args, **named):
        return self.pytester.runpytest_subprocess(*self.options(*args, **named), timeout=200)

    def record(self, out="run"):
        return json.loads((self.path / out / "run.json").read_text(encoding="utf-8"))

    def statuses(self, out="run"):
        return {case["id"]: case["status"] for case in self.record(out)["cases"]}

    def codes(self, out="run"):
        return {f["code"] for case in self.record(out)["cases"] for f in case["findings"]}

    def calls(self):
        """The task ids that the counting solvers were given since this was last asked."""
        log = self.path / "calls.log"
        calls = log.read_text(encoding="utf-8").split() if log.exists() else []
        log.unlink(missing_ok=True)
        return calls
