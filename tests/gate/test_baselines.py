"""Recording a baseline, and gating against it."""

import json
import random

import pytest

from pytest_acadeval import evaluate
from tests import agents
from tests.projects import rewrite, small_pack
from tests.support import acadeval

GATED = "--acadeval-baseline=baseline.json"


@pytest.fixture
def gate(pack, tmp_path):
    """Record one solver as the baseline, and compare another with it."""
    file, runs = tmp_path / "baseline.json", (tmp_path / f"run{n}" for n in range(9))

    class Gate:
        path = file

        def record(self, solver, *args, **options):
            evaluate(solver, **{"packs": [pack], "out": (out := next(runs)), **options})
            return acadeval("baseline", out, file, *args)

        def compare(self, solver, **options):
            evaluate(solver, **{"packs": [pack], "out": (out := next(runs)), **options})
            return acadeval("compare", file, out)

    return Gate()


def test_under_pytest_known_failures_are_xfail_and_a_regression_is_red(project):
    project.run(solver="agent:misses_first")
    assert acadeval("baseline", "run", "baseline.json").code == 0
    same = project.run(GATED, solver="agent:misses_first", out="same")
    same.assert_outcomes(passed=10, xfailed=2)
    same.stdout.fnmatch_lines(
        ["Known failures:", "  row-0: wrong_verdict", "verdict: pass (no worse*"]
    )
    worse = project.run(GATED, "-n2", solver="agent:doubter", out="worse")
    worse.stdout.fnmatch_lines(["Regressions:", "  row-1 passed in the baseline, and now fails*"])
    assert (same.ret, worse.ret, project.record("worse")["verdict"]) == (0, 1, "fail")


def test_the_file_has_one_line_for_each_case(gate):
    gate.record(agents.misses_first)
    lines = gate.path.read_text(encoding="utf-8").splitlines()
    (line,) = [line for line in lines if line.startswith('    "row-0":')]
    assert '"passes": [0], "findings": ["wrong_verdict"]' in line


def test_improvements_are_listed(gate):
    gate.record(agents.misses_first)
    better = gate.compare(agents.careful)
    assert better.code == 0
    assert "row-0 failed in the baseline, and now passes" in better.out


def test_a_metric_can_regress_while_no_case_does_unless_it_has_a_tolerance(gate):
    gate.record(agents.misses_first)

    def silent_on_first(task):
        return None if agents.number(task) == 0 and task.sources else agents.careful(task)

    worse = gate.compare(silent_on_first)
    assert worse.code == 1
    assert "completeness went from 1.000 to 0.833" in worse.out
    rewrite(gate.path, '"tolerances": {}', '"tolerances": {"completeness": 0.2}')
    assert gate.compare(silent_on_first).code == 0


def test_a_critical_finding_is_never_absorbed_but_can_be_waived_by_name(gate):
    gate.record(agents.misses_first)
    assert gate.compare(agents.misquotes_first).code == 1
    refused = gate.record(agents.misquotes_first)
    assert (refused.code, "--waive row-0:fabricated_quote" in refused.err) == (2, True)
    assert gate.record(agents.misquotes_first, "--waive", "row-0:fabricated_quote", " ").code == 2
    assert (
        gate.record(agents.misquotes_first, "--waive", "row-0:fabricated_quote", "OCR bug").code
        == 0
    )
    waived = gate.compare(agents.misquotes_first)
    assert waived.code == 0
    assert waived.out.startswith("Critical findings:\n  row-0: fabricated_quote")
    assert "[waived: OCR bug]" in waived.out


def test_a_partial_run_neither_becomes_a_baseline_nor_passes_one(project):
    project.run()
    acadeval("baseline", "run", "baseline.json")
    project.run("-k", "row-1", out="partial")
    refused = acadeval("baseline", "partial", "other.json")
    assert (refused.code, "a partial run cannot become a baseline" in refused.err) == (2, True)
    assert acadeval("compare", "baseline.json", "partial").code == 1


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("Others were lost", "Others were kept", "row-1: the case changed"),
        (
            "family:",
            "rubric_version: '2'\nfamily:",
            "row-1: its rubric changed from version 1 to 2",
        ),
    ],
)
def test_a_changed_case_or_rubric_is_not_comparable(gate, pack, old, new, named):
    gate.record(agents.careful)
    rewrite(pack / "cases" / "row-1.yaml", old, new)
    acadeval("pack", "freeze", pack)
    compared = gate.compare(agents.careful)
    assert compared.code == 1
    assert named in compared.out
    assert "acadeval rescore" in compared.out


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda b: b.update(judge="old-model"), "the judge changed from old-model to none"),
        (lambda b: b.update(scorers=["lab:score"]), "the extra scorers changed"),
        (lambda b: b["cases"]["row-1"].update(scorer="0"), "its scorer changed from version 0"),
        (lambda b: b["cases"].pop("row-1"), "row-1: it is not in the baseline"),
        (lambda b: b["cases"].update(gone=b["cases"]["row-1"]), "gone: it is in the baseline, but"),
    ],
)
def test_another_scorer_judge_or_scope_is_not_comparable(gate, change, named):
    gate.record(agents.careful)
    baseline = json.loads(gate.path.read_bytes())
    change(baseline)
    gate.path.write_text(json.dumps(baseline), encoding="utf-8")
    compared = gate.compare(agents.careful)
    assert (compared.code, named in compared.out) == (1, True)


def test_with_repeats_only_the_paired_test_decides(gate, tmp_path):
    options = {"packs": [small_pack(tmp_path / "six", rows=6)], "repeat": 3}

    def flaky(seed, rate):
        rng = random.Random(seed)
        return lambda task: agents.careful(task) if rng.random() < rate else None

    gate.record(flaky(1, 0.85), **options)
    unchanged, dropped = (
        gate.compare(flaky(2, 0.85), **options),
        gate.compare(flaky(3, 0.3), **options),
    )
    assert (unchanged.code, "which chance explains" in unchanged.out) == (0, True)
    assert (dropped.code, "Regressions:\n  the pass rate went from" in dropped.out) == (1, True)


def test_rescore_applies_a_new_key_with_no_solver_call(project):
    project.run(solver="agent:counted")
    project.calls()
    rewrite(
        project.pack / "cases" / "row-0.yaml",
        "key:\n  claims:\n  - id: c1\n    verdict: supported",
        "rubric_version: '2'\nkey:\n  claims:\n  - id: c1\n    verdict: unsupported",
    )
    rewrite(project.pack / "cases" / "row-2.yaml", "Others were lost", "Others were kept")
    acadeval("pack", "freeze", project.pack)
    assert acadeval("rescore", "run").code == 0
    statuses = project.statuses()
    assert (statuses["row-0"], statuses["row-2"], project.calls()) == ("pass", "not_evaluated", [])
    assert project.record()["cases"][0]["rubric_version"] == "2"
    assert acadeval("verify", "run").code == 0


def test_too_few_cases_for_the_paired_test_are_compared_one_by_one(gate):
    options = {"cases": ["row-0"], "repeat": 3}
    gate.record(agents.careful, **options)
    compared = gate.compare(lambda task: None, **options)
    assert (compared.code, "too few passes for the paired test" in compared.out) == (1, True)


def test_a_run_that_mostly_crashes_neither_becomes_a_baseline_nor_passes_one(gate):
    refused = gate.record(lambda task: 1 / 0)
    assert (refused.code, "most solves crashed" in refused.err) == (2, True)
    gate.record(lambda task: None)
    assert "verdict: fail (most solves crashed" in gate.compare(lambda task: 1 / 0).out
