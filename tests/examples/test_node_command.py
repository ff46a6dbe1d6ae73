import pytest

from tests.examples.downstream import outcomes
from tests.support import program


def test_it_passes_an_outage_case_by_calling_tools_over_http(example):
    program("node")
    project = example("node_command")
    assert project.run("pytest").code == 0
    run = project.latest()
    assert (run.verdict, outcomes(run)) == ("pass", {("pass",)})
    assert all(case.attempts[0].solve.usage.tool_calls >= 2 for case in run.cases)


@pytest.mark.slow
def test_it_declines_another_family(example):
    program("node")
    project = example("node_command")
    declined = project.run("pytest", "--acadeval-family=claims")
    assert (declined.code, outcomes(project.latest())) == (1, {("not_evaluated",)})
    assert "this agent does no claims tasks" in project.latest().cases[0].reason
