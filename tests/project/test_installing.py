"""The project as users get it: in a fresh environment outside the checkout."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, needs_kernel_confinement, program

pytestmark = [pytest.mark.slow, needs_kernel_confinement]


class Environment:
    def __init__(self, folder, requirement):
        self.work = folder / "work"
        self.work.mkdir()
        self.bin = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        subprocess.run(
            [program("uv"), "venv", "-q", "-p", sys.executable, folder / "venv"], check=True
        )
        self.install(requirement)

    def install(self, requirement):
        options = [
            "-q",
            "--compile-bytecode",
            "-p",
            self.bin.parent,
            "-c",
            ROOT / "requirements.lock",
        ]
        subprocess.run([program("uv"), "pip", "install", *options, requirement], check=True)

    def start(self, name, *args):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        return subprocess.Popen([self.bin / name, *map(str, args)], cwd=self.work, **pipes)

    def run(self, name, *args, code=0):
        process = self.start(name, *args)
        output = process.communicate()[0]
        assert process.returncode == code, output[-4000:]
        return output

    def record(self, out):
        return json.loads((self.work / out / "run.json").read_bytes())


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the source distribution, which is where packs' files could get lost."""
    dist = tmp_path_factory.mktemp("dist")
    subprocess.run([program("uv"), "build", "-q", "-o", dist, ROOT], check=True)
    return next(dist.glob("*.whl"))


def main_job(environment):
    baseline = f"--acadeval-baseline={ROOT / 'baselines' / 'starter-compact.json'}"
    starter = ["--acadeval-profile=compact", "--acadeval-solver=starter", baseline]
    assert "verdict: pass" in environment.run("pytest", *starter)
    shutil.copytree(ROOT / "examples" / "plain_function", environment.work, dirs_exist_ok=True)
    environment.start("pytest", "--acadeval-profile=compact", "--acadeval-out=own").communicate()
    counts = environment.record("own")["counts"]
    assert counts["pass"] > 0
    assert counts["error"] == counts["not_evaluated"] == 0


def test_the_main_job_runs_from_a_git_url(tmp_path):
    program("git")
    main_job(Environment(tmp_path, f"pytest-acadeval @ git+{ROOT.as_uri()}"))


def test_the_wheel_runs_the_main_job_hides_its_packs_and_names_missing_extras(wheel, tmp_path):
    environment = Environment(tmp_path, wheel)
    main_job(environment)
    (environment.work / "spy.py").write_text(
        "import pathlib, pytest_acadeval\n"
        "PACKAGE = pathlib.Path(pytest_acadeval.__file__).parent\n"
        "KEY = next(PACKAGE.glob('fixture_packs/*/cases/*'))\n"
        "def score(view): return KEY.read_bytes() and []",
        encoding="utf-8",
    )
    spying = environment.run(
        "pytest", "--acadeval-profile=compact", "--acadeval-scorer=spy:score", code=1
    )
    assert "PermissionError" in spying
    options = ["--acadeval-profile=full", "--acadeval-solver=starter", "--acadeval-out=extras"]
    families = ["--acadeval-family=provenance", "--acadeval-family=export"]
    assert "pip install" in environment.run("pytest", *options, *families, code=1)
    run = environment.record("extras")
    assert (run["verdict"], run["counts"]["not_evaluated"]) == ("incomplete", run["planned"])


def test_full_runs_from_the_wheel_as_three_shards_that_merge_and_verify(wheel, tmp_path):
    # `all` adds only the judge to these, which runs only when named and costs gigabytes.
    environment = Environment(tmp_path, f"{wheel}[mcp,provenance,watermark,export]")
    baseline = ROOT / "baselines" / "starter-full.json"
    options = [
        "--acadeval-profile=full",
        "--acadeval-solver=starter",
        f"--acadeval-baseline={baseline}",
    ]
    for n in "123":
        # Other tests replay the controls.
        selection = ["-m", "not acadeval_control", f"--acadeval-shard={n}/3"]
        environment.run("pytest", *options, *selection, f"--acadeval-out={n}")
    environment.run("acadeval", "merge", "merged", *"123")
    run = environment.record("merged")
    assert sum(case["twin_of"] is None for case in run["cases"]) == 118
    assert (run["verdict"], run["counts"]["error"], run["counts"]["not_evaluated"]) == (
        "pass",
        0,
        0,
    )
    environment.run("acadeval", "verify", "merged")
