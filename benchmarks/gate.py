"""How often the gate trips, by seeded simulation through the real baseline and gate code.

Run: python -m benchmarks.gate [RUNS]
"""

import random
import sys
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.results import Result
from pytest_acadeval.contract.runs import CaseResult, Environment, PlannedCase, Scope, Setting
from pytest_acadeval.gate.baselines import make_baseline
from pytest_acadeval.gate.verdict import case_result, judge_run

REPEATS, DROP = 3, 0.10
SETTING = Setting(
    scope=Scope(profile="simulated"),
    repeat=REPEATS,
    environments=[Environment(started="", command="", platform="", python="", versions={})],
)


class Scenario(NamedTuple):
    bases: int
    chance: Callable[[random.Random], float]
    """Draws a base's chance of passing, which its twin shares. Never under `DROP`."""
    mean: float
    together: bool
    """Whether on each attempt the twin's outcome copies the base's: the worst case."""


def _varied(rng):
    return 0.1 + 0.9 * rng.betavariate(2, 1)


SCENARIOS = {
    "118 bases, each with a twin": Scenario(118, _varied, 0.7, False),
    "twins fail together": Scenario(118, _varied, 0.7, True),
    "118 cases in all": Scenario(59, _varied, 0.7, False),
    "118 cases, all coin flips": Scenario(59, lambda _: 0.55, 0.55, False),
}


class Rates(NamedTuple):
    false_alarms: float
    power: float
    coverage: float


@cache
def _case(base: int, is_twin: bool, passes: tuple[bool, ...]) -> CaseResult:
    identity = {
        "id": f"case-{base}" + "--twin" * is_twin,
        "family": "simulated",
        "case_version": "1",
        "case_sha256": "0" * 64,
        "scorer_version": "1",
        "rubric_version": "1",
    }
    link = {"twin_of": f"case-{base}", "relation": "must_change"} if is_twin else {}
    attempts = [
        Result(
            **identity,
            attempt=number,
            status="pass" if passed else "fail",
            metrics={"claim_support": Ratio(hits=2 + passed, total=3)},
        )
        for number, passed in enumerate(passes, 1)
    ]
    return case_result(PlannedCase(**identity, **link), attempts)


def _run(chances, scenario, rng, baseline=None):
    cases = []
    for base, chance in enumerate(chances):
        first, second = (tuple(rng.random() < chance for _ in range(REPEATS)) for _ in range(2))
        cases += [
            _case(base, False, first),
            _case(base, True, first if scenario.together else second),
        ]
    return judge_run(SETTING, cases, [], baseline)


def simulate(scenario: Scenario, runs: int, rng: random.Random) -> Rates:
    alarms = catches = covered = 0
    for _ in range(runs):
        chances = [scenario.chance(rng) for _ in range(scenario.bases)]
        released = _run(chances, scenario, rng)
        baseline = make_baseline(released, [], None)
        alarms += _run(chances, scenario, rng, baseline).verdict != "pass"
        catches += _run([c - DROP for c in chances], scenario, rng, baseline).verdict == "fail"
        rate = next(metric for metric in released.metrics if metric.name == "case_pass_rate")
        covered += rate.low <= scenario.mean <= rate.high
    return Rates(alarms / runs, catches / runs, covered / runs)


if __name__ == "__main__":
    runs = int(sys.argv[1]) if sys.argv[1:] else 1000
    print("| Scenario | Unchanged agent trips | 10-point drop trips | Interval covers |")
    print("|---|--:|--:|--:|")
    for name, scenario in SCENARIOS.items():
        rates = simulate(scenario, runs, random.Random(118))
        print(f"| {name} | " + " | ".join(f"{rate:.1%}" for rate in rates) + " |", flush=True)
