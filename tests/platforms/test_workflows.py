"""The GitHub workflows are linted, and their shell steps are run here."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.support import ROOT, acadeval, program

OWN = ROOT / ".github" / "workflows" / "ci.yml"
DOWNSTREAM = ROOT / "examples" / "github_actions" / "acadeval.yml"


def jobs(workflow):
    return yaml.safe_load(workflow.read_text(encoding="utf-8"))["jobs"]


def run_step(project, workflow, job, name, replacing=None):
    (script,) = (step["run"] for step in jobs(workflow)[job]["steps"] if step.get("name") == name)
    for old, new in (replacing or {}).items():
        script = script.replace(old, new)
    variables = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "GITHUB_STEP_SUMMARY": str(project.write("summary.md", "")),
    }
    bash = [program("bash"), "-eo", "pipefail", "-c", script]
    return subprocess.call(bash, cwd=project.path, env=os.environ | variables)


@pytest.mark.parametrize("workflow", [OWN, DOWNSTREAM], ids=lambda path: path.name)
def test_a_workflow_passes_actionlint_and_uploads_hidden_files(workflow):
    linted = subprocess.run([program("actionlint"), workflow], capture_output=True, text=True)
    assert (linted.returncode, linted.stdout) == (0, "")
    steps = [step for job in jobs(workflow).values() for step in job["steps"]]
    uploads = [step["with"] for step in steps if "upload-artifact" in step.get("uses", "")]
    assert {upload.get("include-hidden-files") for upload in uploads} == {True}


def test_the_downstream_step_passes_the_released_agent_and_fails_a_worse_one(project):
    project.run()
    acadeval("baseline", project.path / "run", project.path / "baseline.json")
    step = (project, DOWNSTREAM, "gate", "Gate the agent on its baseline")
    for solver, code in (("careful", 0), ("misses_first", 1)):
        own = {"my_agent:solve": f"agent:{solver}", "=compact": "=full", "=run": f"={solver}"}
        assert run_step(*step, own) == code
        summary = (project.path / "summary.md").read_text(encoding="utf-8")
        assert ("wrong_verdict" in summary.replace("\\", "")) == bool(code)


@pytest.mark.slow
@pytest.mark.parametrize(("solver", "code"), [("careful", 0), ("misses_first", 1)])
def test_the_own_steps_leave_the_verdict_to_release(project, solver, code):
    project.run()
    (project.path / "baselines").mkdir()
    acadeval("baseline", project.path / "run", project.path / "baselines" / "starter-full.json")
    own = {"compact full": "full", "=starter": f"=agent:{solver}", "${{ matrix.os }}": "ubuntu"}
    for shard in jobs(OWN)["shard"]["strategy"]["matrix"]["shard"]:
        own["${{ matrix.shard }}"] = str(shard)
        assert run_step(project, OWN, "shard", "Evaluate the starter", own) == 0
    assert run_step(project, OWN, "merge", "Merge each profile on each platform") == 0
    assert run_step(project, OWN, "release", "Write release evidence") == code
    assert (project.path / "evidence").exists() == (not code)
