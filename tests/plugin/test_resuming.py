"""Resuming loses no fact, and makes none up."""

from tests.support import acadeval

RESUME = "--acadeval-resume"


def test_misconduct_cost_and_origin_outlive_a_resume(project):
    project.write(
        "shaky.py",
        """
import agent, os
from pytest_acadeval import ProviderOutage
def solve(task):
    task.report_usage(tokens=5)
    if os.path.exists("down") and agent.number(task) == 1 and task.sources:
        task.sources[0].path.write_text("changed")
        raise ProviderOutage
    return agent.careful(task)
""",
    )
    down = project.write("down", "")
    project.run("--acadeval-retries=0", solver="shaky:solve")
    down.unlink()
    assert project.run(RESUME, "--lf", solver="shaky:solve").ret == 1
    run = project.record()
    assert run["counts"] == {"pass": 5, "fail": 1, "error": 0, "not_evaluated": 0}
    assert [finding["code"] for finding in run["critical"]] == ["tampered_original"]
    assert run["cases"][2]["attempts"][0]["solve"]["usage"]["tokens"] == 10
    assert [RESUME in origin["command"] for origin in run["environments"]] == [False, True]


def test_solves_by_two_agents_never_make_a_complete_run(project):
    project.run()
    project.run(RESUME, "-k", "row-2", solver="agent:doubter")
    acadeval("rescore", "run")
    assert project.record()["reasons"] == ["solves by several solvers"]
    assert acadeval("baseline", "run", "baseline.json").code == 2
    assert acadeval("release", "evidence", "run").code == 1


def test_a_folder_of_the_users_own_is_left_alone(project):
    project.write("run/run.json", "{}")
    own = project.write("run/results/mine.csv", "data")
    project.run(RESUME).stderr.fnmatch_lines(["*is not a readable run*"])
    assert own.exists()
