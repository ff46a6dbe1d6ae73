"""A judge in a run: named, persisted, and never the one who decides."""

from tests.support import acadeval

JUDGE = """
import agent
class Doubter:
    identity = "doubter 1"
    def judge(self, pairs):
        with open(agent.Path(__file__).with_name("calls.log"), "a") as log: log.write("judged\\n")
        {}
    def close(self): pass
def pytest_acadeval_judge(name):
    return Doubter() if name == "doubter" else None
"""


def entailment(project, out):
    return next(m for m in project.record(out)["metrics"] if m["name"] == "claim_entailment")[
        "value"
    ]


def test_a_judge_runs_only_when_named_and_its_labels_are_kept_for_offline_checks(project):
    project.write("conftest.py", JUDGE.format("return ['unsupported'] * len(pairs)"))
    project.run(out="plain")
    assert (entailment(project, "plain"), project.calls()) == (None, [])
    assert project.run("--acadeval-judge=doubter").ret == 0
    assert (entailment(project, "run"), project.calls()) == (0, ["judged"])
    assert project.record()["judge"] == "doubter 1"
    assert acadeval("verify", "run").code == acadeval("rescore", "run").code == 0
    assert (entailment(project, "run"), project.calls()) == (0, [])


def test_a_judge_that_breaks_is_an_error_and_not_the_agents_fault(project):
    project.write("conftest.py", JUDGE.format("raise OSError('model gone')"))
    result = project.run("--acadeval-judge=doubter")
    result.stdout.fnmatch_lines(["*the judge failed: model gone"])
    assert (result.ret, project.statuses()["row-0"]) == (1, "error")
