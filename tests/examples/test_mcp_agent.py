import pytest

from tests.examples.downstream import outcomes


@pytest.mark.slow
def test_the_readme_command_passes(example):
    project = example("mcp_agent")
    assert project.run("pytest").code == 0
    assert outcomes(project.latest()) == {("pass",)}
