"""Intervals and tests, against scipy and statsmodels, and by seeded simulation."""

import random

import numpy as np
import pytest
from scipy import stats
from statsmodels.regression.linear_model import OLS
from statsmodels.stats.proportion import proportion_confint

from benchmarks.gate import SCENARIOS, simulate
from pytest_acadeval.gate import statistics

OUTCOMES = [[1, 1, 1, 0], [0, 0, 1], [1, 1], [0, 0, 0, 1, 1], [1, 1, 1], [0, 0], [1, 0, 1, 1]]
CLUSTERS = [(sum(cluster), len(cluster)) for cluster in OUTCOMES]


@pytest.fixture(scope="module")
def robust_fit():
    values = [value for cluster in OUTCOMES for value in cluster]
    groups = [index for index, cluster in enumerate(OUTCOMES) for _ in cluster]
    model = OLS(np.array(values, float), np.ones(len(values)))
    return model.fit(cov_type="cluster", cov_kwds={"groups": np.array(groups)}, use_t=True)


@pytest.mark.parametrize("freedom", [1, 2, 3, 4, 11, 117, 5000])
def test_students_distribution_agrees_with_scipy(freedom):
    assert statistics.t_critical(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), abs=1e-7)
    assert statistics.t_cdf(-2.7, freedom) == pytest.approx(stats.t.cdf(-2.7, freedom))


def test_the_interval_of_a_mean_is_the_cluster_robust_one(robust_fit):
    assert statistics.mean_interval(CLUSTERS) == pytest.approx(robust_fit.conf_int()[0])


def test_the_interval_of_a_share_is_wilsons_at_the_effective_size(robust_fit):
    share = robust_fit.params[0]
    size = share * (1 - share) / robust_fit.bse[0] ** 2
    alpha = 2 * stats.norm.sf(stats.t.ppf(0.975, len(CLUSTERS) - 1))
    expected = proportion_confint(share * size, size, alpha, method="wilson")
    assert statistics.share_interval(CLUSTERS) == pytest.approx(expected)


def test_twins_that_copy_their_base_do_not_narrow_an_interval():
    alone = [(1, 1)] * 20 + [(0, 1)] * 10
    with_twins = [(3 * hits, 3 * total) for hits, total in alone]
    assert statistics.share_interval(with_twins) == pytest.approx(statistics.share_interval(alone))


def test_the_paired_t_test_agrees_with_scipy():
    differences = [-0.2, 0.1, -0.3, 0, -0.25, -0.05]
    expected = stats.ttest_1samp(differences, 0, alternative="less").pvalue
    assert statistics.paired_t_drop(differences) == pytest.approx(expected)


def test_the_permutation_test_is_fishers_for_one_case():
    expected = stats.fisher_exact([[1, 5], [4, 1]], alternative="less").pvalue
    observed = statistics.permutation_drop([([1, 1, 1, 1, 0], [1, 0, 0, 0, 0, 0])])
    assert observed == pytest.approx(expected)


def test_the_permutation_test_agrees_with_scipy_across_clusters():
    before, now = [2, 1, 2, 0, 2, 1, 1], [1, 1, 0, 1, 0, 0, 1]
    expected = stats.permutation_test(
        (now, before), lambda a, b: sum(a) - sum(b), permutation_type="samples", alternative="less"
    )
    clusters = [([old], [new]) for old, new in zip(before, now, strict=True)]
    assert statistics.permutation_drop(clusters) == pytest.approx(expected.pvalue)


def test_for_very_many_cases_the_normal_approximation_agrees_with_the_binomial():
    clusters = [([1], [0])] * 1050 + [([0], [1])] * 950
    expected = stats.binomtest(950, 2000, alternative="less").pvalue
    assert statistics.permutation_drop(clusters) == pytest.approx(expected, rel=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["twins fail together", "118 cases in all"])
def test_the_gate_meets_its_targets_in_simulation(scenario):
    rates = simulate(SCENARIOS[scenario], runs=400, rng=random.Random(118))
    assert rates.false_alarms <= 0.05
    assert rates.power >= 0.80
    assert rates.coverage >= 0.93
