"""A broken run never looks green."""

import pytest

from tests.projects import rewrite
from tests.support import acadeval

HALF = """
import agent, os, pytest, sys, time
def solve(task):
    if len(task.sources) == 1:
        {}
    return agent.careful(task)
"""


@pytest.mark.parametrize(
    ("act", "args", "code"),
    [
        ("raise KeyError('boom')", [], "solver_crash"),
        ("pytest.skip('later')", [], "solver_crash"),
        ("pytest.exit('bye', returncode=0)", [], "solver_crash"),
        ("time.sleep(600)", ["--acadeval-timeout=1"], "timeout"),
        ("os._exit(0)", ["-n2"], "solver_crash"),
    ],
)
def test_when_half_the_solves_break_the_run_fails_with_a_whole_denominator(
    project, act, args, code
):
    project.write("half.py", HALF.format(act))
    result = project.run(*args, solver="half:solve")
    run = project.record()
    assert (result.ret, run["verdict"], project.codes()) == (1, "fail", {code})
    assert run["counts"] == {"pass": 3, "fail": 3, "error": 0, "not_evaluated": 0}
    rate = next(metric for metric in run["metrics"] if metric["name"] == "case_pass_rate")
    assert (rate["hits"], rate["total"]) == (3, 6)


def test_a_solver_that_ends_pytest_itself_leaves_a_red_exit_and_an_incomplete_run(project):
    project.write("half.py", HALF.format("os._exit(0)"))
    assert project.run(solver="half:solve").ret != 0
    run = project.record()
    assert (run["verdict"], run["finished"], run["planned"]) == ("incomplete", False, 6)


def test_workers_that_are_not_restarted_lose_no_case_from_the_count(project):
    project.write("half.py", HALF.format("os._exit(1)"))
    assert project.run("-n1", "--max-worker-restart=0", solver="half:solve").ret != 0
    run = project.record()
    assert (run["verdict"], sum(run["counts"].values()), run["counts"]["fail"]) == ("fail", 6, 1)


def test_unsupported_is_not_evaluated_and_hints_at_a_narrower_scope(project):
    project.write("half.py", HALF.format("raise __import__('pytest_acadeval').Unsupported('no')"))
    result = project.run(solver="half:solve")
    result.stdout.fnmatch_lines(["  3 × *--acadeval-family", "verdict: incomplete*"])
    assert result.ret == 1


@pytest.mark.parametrize(
    ("body", "status"), [("pytest.skip('no key')", "not_evaluated"), ("1 / 0", "error")]
)
def test_a_fixture_that_skips_or_breaks_is_never_green(project, body, status):
    project.write("conftest.py", f"import pytest\n@pytest.fixture\ndef acadeval_solver(): {body}")
    assert project.run(solver=None).ret == 1
    assert set(project.statuses().values()) == {status}


def test_an_artifact_changed_after_it_was_stored_is_an_error(project):
    project.write(
        "conftest.py",
        "def pytest_acadeval_persisted(case, artifact):\n"
        "    (artifact / 'trace.jsonl').write_bytes(b'')\n",
    )
    assert project.run().ret == 1
    assert set(project.statuses().values()) == {"error"}
    assert "tampered_trace" in project.codes()


def test_a_control_that_goes_wrong_blames_the_pack_and_spoils_the_run(project):
    rewrite(project.pack / "cases" / "row-0.yaml", "- wrong_verdict", "- stale_locator")
    acadeval("pack", "freeze", project.pack)
    result = project.run()
    result.stdout.fnmatch_lines(["the pack or its scorer is broken, not the agent"])
    assert (result.ret, project.record()["verdict"]) == (1, "incomplete")
    assert set(project.statuses().values()) == {"pass"}


def test_known_secrets_reach_no_report_log_or_stored_file(project, monkeypatch):
    secret = "sk-live-8f3a9c2e71d04b65"
    monkeypatch.setenv("LAB_API_KEY", secret)
    project.write(
        "leaky.py",
        """
import agent, os
def solve(task):
    key = os.environ["LAB_API_KEY"]
    print("using", key)
    if agent.number(task) == 0:
        raise RuntimeError(f"rejected key {key}")
    answer = agent.careful(task)
    answer["claims"][0]["reason"] = f"asked with {key}"
    return answer
""",
    )
    reports = ["--junitxml=run/j.xml", "-o", "junit_logging=all", "--acadeval-markdown=run/r.md"]
    result = project.run(*reports, "--acadeval-html=run/r.html", solver="leaky:solve")
    stored = b"".join(p.read_bytes() for p in (project.path / "run").rglob("*") if p.is_file())
    assert "rejected key [redacted LAB_API_KEY]" in result.stdout.str()
    assert secret not in result.stdout.str()
    assert secret.encode() not in stored
    assert project.codes() == {"solver_crash", "leaked_secret"}


def test_a_profile_that_runs_no_case_is_red(project):
    project.write("tests/test_own.py", "def test_own(): assert 1 + 1 == 2")
    result = project.run("tests", "-k", "test_own")
    result.assert_outcomes(passed=1, deselected=12)
    assert result.ret == 1
    assert project.run("tests", "--acadeval-profile=").ret == pytest.ExitCode.USAGE_ERROR


def test_a_fixture_param_in_the_ids_does_not_hide_missing_results(project):
    project.write(
        "conftest.py",
        "import pytest\n@pytest.fixture(params=['one-loop'], autouse=True)\ndef backend(): pass\n"
        "@pytest.fixture\ndef acadeval_solver(): pytest.skip('no key')",
    )
    result = project.run(solver=None)
    result.stdout.fnmatch_lines(["acadeval: 6 solves*"])
    assert result.ret == 1


@pytest.mark.parametrize(
    ("name", "text", "solver", "message"),
    [
        (
            "conftest.py",
            "@pytest.fixture(params='ab', autouse=True)\ndef m(): pass",
            "starter",
            "*one agent*",
        ),
        (
            "conftest.py",
            "@pytest.fixture(params='ab')\ndef acadeval_solver(): pass",
            None,
            "*one agent*",
        ),
        (
            "tests/a/conftest.py",
            "def pytest_acadeval_scorers(): return []",
            "starter",
            "*after the run was planned*",
        ),
        ("exits.py", "raise SystemExit(0)", "exits:solve", "*cannot import the solver*SystemExit*"),
    ],
)
def test_a_set_up_that_would_evaluate_less_than_it_seems_to_is_refused(
    project, name, text, solver, message
):
    project.write("tests/a/test_own.py", "def test_own(): assert 1 + 1 == 2")
    project.write(name, f"import pytest\n{text}")
    result = project.run("tests", solver=solver)
    result.stderr.fnmatch_lines([message])
    assert result.ret == pytest.ExitCode.USAGE_ERROR
