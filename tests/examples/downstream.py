"""A copy of an example, in which its README's own commands are run."""

import re
import shlex
import shutil
import subprocess

from pytest_acadeval.store.runs import load_run
from tests.support import ROOT, Outcome


class Example:
    def __init__(self, name, path):
        left_by_users = shutil.ignore_patterns(".*", "__pycache__", "*run", "baseline.json")
        self.path = shutil.copytree(ROOT / "examples" / name, path, ignore=left_by_users)
        readme = (path / "README.md").read_text(encoding="utf-8")
        self.commands = "".join(re.findall(r"```sh\n(.*?)```", readme, re.DOTALL)).splitlines()
        assert f"cd examples/{name}" in self.commands

    def run(self, start, *more):
        """Run the README's first command that starts with these words."""
        name, *words = shlex.split(next(line for line in self.commands if line.startswith(start)))
        done = subprocess.run(
            [shutil.which(name), *words, *map(str, more)],
            cwd=self.path,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=600,
        )
        print(done.stdout, done.stderr)
        return Outcome(done.returncode, done.stdout, done.stderr)

    def exported(self):
        """The names of the variables that the README tells users to set."""
        lines = [line for line in self.commands if line.startswith("export ")]
        return set(re.findall(r"(\w+)=", " ".join(lines)))

    def latest(self):
        return load_run(max(self.path.rglob("run.json"), key=lambda p: p.stat().st_mtime_ns).parent)


def outcomes(run):
    """Each distinct status in a run, followed by the codes of its findings."""
    return {(case.status, *sorted({f.code for f in case.findings})) for case in run.cases}
