import os

import pytest

from tests.examples.downstream import outcomes
from tests.projects import rewrite
from tests.support import acadeval


@pytest.fixture
def project(example, tmp_path, monkeypatch):
    project = example("extension_package")
    offline = ("--no-deps", "--no-build-isolation", "--no-index", "--disable-pip-version-check")
    assert project.run("pip install", *offline, "--target", tmp_path / "site").code == 0
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)
    return project


def test_pytest_and_every_command_see_the_pack_the_family_and_the_scorer(project):
    checked = project.run("acadeval pack check")
    assert (checked.code, "0 problems" in checked.out) == (0, True)

    assert project.run("pytest").code == 0
    run = project.latest()
    assert [pack.id for pack in run.scope.packs] == ["lab"]
    assert (run.scorers, outcomes(run)) == (["acadeval_lab.privacy:score"], {("pass",)})
    assert {m.name: m.value for m in run.metrics}["lab.sample_size_accuracy"] == 1

    assert project.run("acadeval rescore").code == 0
    assert project.latest().digest == run.digest
    verified = project.run("acadeval verify")
    assert (verified.code, "scores were recomputed" in verified.out) == (0, True)

    # This process has not installed the package.
    without = acadeval("verify", project.path / "run")
    assert (without.code, "install the package that adds it" in without.err) == (2, True)


@pytest.mark.slow
def test_its_findings_fail_an_agent_and_survive_rescoring(project):
    guess = '{"analysed": 240, "contact": "i.varga@example.org"}'
    rewrite(project.path / "agent.py", '{"analysed": None}', guess)
    expected = {("pass",), ("fail", "lab.email_address", "lab.wrong_sample_size")}
    assert (project.run("pytest").code, outcomes(project.latest())) == (1, expected)
    assert (project.run("acadeval rescore").code, outcomes(project.latest())) == (0, expected)
    assert project.run("acadeval verify").code == 0
