"""The parts of benchmarks/validity that must hold on every commit."""

import pytest

from benchmarks.validity import trials
from pytest_acadeval import evaluate
from pytest_acadeval.running.replay import Replayer
from tests.support import FAMILIES


def unmet(family, make_trials):
    pack, problems = trials.pack_of(family), []
    made = list(make_trials(pack))
    assert made
    with Replayer([pack]) as replayer:
        for trial in made:
            result = replayer.replay(trial.case, trial.script)
            if result.status == "not_evaluated":
                pytest.skip(result.reason)
            if not trial.is_met(result):
                found = [(finding.code, finding.message) for finding in result.findings]
                problems.append((trial.name, found))
    return problems


@pytest.mark.parametrize("family", FAMILIES)
def test_blind_answers_get_no_finding_that_they_do_not_deserve(family):
    assert unmet(family, trials.blind_answers) == []


@pytest.mark.parametrize("family", FAMILIES)
def test_extra_controls_get_their_findings_and_metrics(family):
    assert unmet(family, trials.extra_controls) == []


@pytest.mark.slow
@pytest.mark.parametrize("family", trials.FAMILIES)
def test_no_lazy_solver_passes_a_pair(family):
    for name, solver in trials.lazy_solvers(family).items():
        # Each solve of `data` reruns a script three times; the benchmark takes all its cases.
        pack = trials.pack_of(family)
        run = evaluate(
            solver, packs=[pack.folder], cases=pack.case_ids[:: 4 if family == "data" else 1]
        )
        if run.counts["not_evaluated"]:
            pytest.skip(next(case.reason for case in run.cases if case.status == "not_evaluated"))
        assert {pair.status for pair in run.pairs} == {"fail"}, name
