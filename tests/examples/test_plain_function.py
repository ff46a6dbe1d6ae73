from tests.examples.downstream import outcomes
from tests.projects import rewrite


def test_it_fails_as_its_readme_says_and_then_gates_on_its_baseline(example):
    project = example("plain_function")
    first = project.run("pytest")
    assert (first.code, project.latest().verdict) == (1, "fail")
    assert "missed_contradiction" in first.out
    assert outcomes(project.latest()) == {("pass",), ("fail", "missed_contradiction")}

    gated = "pytest --acadeval-profile=compact --acadeval-baseline"
    assert project.run("acadeval baseline").code == 0
    assert (project.run(gated).code, project.latest().verdict) == (0, "pass")

    rewrite(project.path / "agent.py", "in task.sources", "in task.sources[:1]")
    assert (project.run(gated).code, project.latest().verdict) == (1, "fail")
