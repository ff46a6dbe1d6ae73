"""The plugin as a downstream project meets it."""

import re
import shlex
from xml.etree import ElementTree

import pytest

from tests.projects import rewrite
from tests.support import acadeval

FIXTURE = """
import agent, pytest
@pytest.fixture
def acadeval_solver(): return agent.careful
"""


def test_a_careful_agent_passes_and_the_run_is_recorded(project):
    result = project.run(out=None)
    result.assert_outcomes(passed=12)
    (folder,) = (project.path / ".acadeval").glob("2*")
    result.stdout.fnmatch_lines(
        [
            "acadeval: 6 solves*",
            "6 cases and twins: 6 pass, 0 fail, 0 error, 0 not_evaluated; 3 of 3 pairs pass",
            f"saved in {folder}",
            "verdict: pass",
        ]
    )
    assert folder.name in acadeval("verify", ".acadeval").out
    run = project.record(folder)
    assert (run["verdict"], run["planned"], len(run["cases"])) == ("pass", 6, 6)
    assert [case["twin_of"] for case in run["cases"][:2]] == [None, "row-0"]
    assert run["pairs"][0]["twin"] == "row-0--no-evidence"
    for case in run["cases"]:
        assert (folder / "artifacts" / case["artifact_sha256"] / "answer.json").is_file()
        assert case["attempts"][0]["solve"]["usage"]["tokens"] is None


def test_a_failure_reads_like_an_assertion_and_its_command_reruns_it(project):
    result = project.run("--junitxml=junit.xml", solver="agent:misquotes_first")
    assert result.ret == 1
    result.stdout.fnmatch_lines(
        [
            "  fabricated_quote (critical): *",
            "    claim: * Sample 0 is stable in light.",
            "    found: * Sample 8 is stable in light.",
            '    source says: "Sample 0 is stable in light*line 1)',
            "*= acadeval =*",
            "Critical findings:",
            "  row-0: fabricated_quote: *",
            "verdict: fail (1 critical finding; 1 failed case; 1 failed pair)",
        ]
    )
    case = ElementTree.parse(project.path / "junit.xml").find(".//testcase[@name='case[row-0]']")
    properties = {p.get("name"): p.get("value") for p in case.iter("property")}
    assert (properties["acadeval_findings"], properties["acadeval_critical"]) == (
        "fabricated_quote",
        "true",
    )
    command = re.search(r"^rerun: pytest (.*)", result.stdout.str(), re.MULTILINE)[1]
    project.pytester.runpytest_subprocess(*shlex.split(command)).assert_outcomes(failed=1)


def test_last_failed_reruns_only_the_failures(project):
    project.run(solver="agent:counted").assert_outcomes(passed=10, failed=2)
    project.run("--lf", solver="agent:counted", out="again").assert_outcomes(failed=2)


def test_selection_makes_a_run_partial_but_keeps_its_denominator(project):
    result = project.run("-k", "row-1", "-m", "acadeval_pair", solver="agent:counted")
    result.assert_outcomes(passed=1, deselected=11)
    run = project.record()
    assert (result.ret, run["verdict"], run["planned"]) == (0, "incomplete", 6)
    assert run["counts"] == {"pass": 2, "fail": 0, "error": 0, "not_evaluated": 4}
    assert len(project.calls()) == 2


def test_exit_first_stops_paying_for_solves(project):
    assert project.run("-x", solver="agent:counted").ret == 1
    assert len(project.calls()) <= 2
    assert project.record()["counts"]["not_evaluated"] >= 4


def test_collecting_solves_nothing_and_writes_no_run(project):
    result = project.run("--collect-only", "-q", solver="agent:counted")
    for item in (
        "case[row-0]",
        "case[row-0--no-evidence]",
        "pair[row-0--no-evidence]",
        "controls[row-0]",
    ):
        assert f"pyproject.toml::{item}" in result.outlines
    assert (result.ret, project.calls(), (project.path / "run").exists()) == (0, [], False)


def test_fixtures_of_a_conftest_under_tests_work_and_ordinary_tests_run_only_if_named(project):
    project.write("tests/test_own.py", "def test_own(): assert 1 + 1 == 2")
    project.write(
        "tests/conftest.py",
        "import agent, pytest\n"
        "@pytest.fixture(scope='module')\ndef model(): return agent.careful\n"
        "@pytest.fixture\ndef acadeval_solver(model, tmp_path): return model\n"
        "@pytest.fixture\ndef acadeval_solver_version(): return '7.1'\n",
    )
    rewrite(
        project.path / "pyproject.toml", "acadeval_pack", 'testpaths = ["tests"]\nacadeval_pack'
    )
    project.run(solver=None).assert_outcomes(passed=12)
    assert project.record()["solvers"][0]["version"] == "7.1"
    project.run("tests", solver=None, out="both").assert_outcomes(passed=13)


def test_it_runs_in_a_folder_with_no_config_file(project):
    (project.path / "pyproject.toml").unlink()
    result = project.run("--acadeval-pack=pack", "-n2", solver="agent:misses_first")
    result.assert_outcomes(passed=10, failed=2)
    result.stdout.fnmatch_lines(["rerun: pytest * -k 'case?row-0?'"])


def test_the_command_line_wins_over_a_fixture(project):
    project.write("conftest.py", FIXTURE)
    assert project.run(solver="agent:doubter").ret == 1


def test_hooks_fire_in_order_once_for_each_case(project):
    project.write(
        "conftest.py",
        """
import agent
def note(event):
    with open(agent.Path(__file__).with_name("calls.log"), "a") as log: log.write(event + "\\n")
def pytest_acadeval_solve(task):
    note("solve")
    return agent.careful(task)
def pytest_acadeval_persisted(case, artifact):
    note(f"persisted:{(artifact / 'answer.json').exists()}")
def pytest_acadeval_result(result):
    note(f"result:{result.status}")
""",
    )
    assert project.run(solver=None).ret == 0
    assert project.calls() == ["solve", "persisted:True", "result:pass"] * 6


@pytest.mark.parametrize(
    ("args", "solver", "message"),
    [
        ([], None, "*no solver is named*"),
        ([], "agent:absent", "*cannot import the solver agent:absent*"),
        (["--acadeval-profile=tiny"], "starter", "*no profile 'tiny'; choose from compact, full"),
        (["--acadeval-family=clams"], "starter", "*no family 'clams'; choose from claims*"),
        (["--acadeval-shard=3/2"], "starter", "*write I/N*"),
        (["--acadeval-repeat=0"], "starter", "*whole number of at least 1"),
        (["--acadeval-scorer=agent:absent"], "agent:counted", "*cannot import the scorer*"),
        (["--acadeval-baseline=none.json"], "agent:counted", "*there is no baseline*"),
    ],
)
def test_a_wrong_option_is_a_usage_error_before_any_solve(project, args, solver, message):
    result = project.run(*args, solver=solver)
    result.stderr.fnmatch_lines([message])
    assert (result.ret, project.calls()) == (pytest.ExitCode.USAGE_ERROR, [])
    assert not (project.path / "run" / "artifacts").exists()


def test_without_a_profile_the_plugin_imports_nothing_heavy_and_writes_no_file(project):
    project.write(
        "test_own.py",
        "import sys\ndef test_light():\n"
        "    assert 'pytest_acadeval.plugin' in sys.modules\n"
        "    assert not {'pydantic', 'yaml', 'jsonschema', 'filelock'} & set(sys.modules)\n",
    )
    before = set(project.path.rglob("*"))
    project.pytester.runpytest_subprocess("-p", "no:cacheprovider").assert_outcomes(passed=1)
    added = {
        path.relative_to(project.path).parts[0] for path in set(project.path.rglob("*")) - before
    }
    assert added <= {"__pycache__", "stdout", "stderr", "runpytest-0", "runpytest-current"}
