"""The shipped profiles are whole and sound, and the starter's baselines are current."""

from collections import Counter

import pytest

from pytest_acadeval import evaluate, starter
from pytest_acadeval.packs.loading import load_pack, shipped_packs
from tests.support import FAMILIES, PACKS, ROOT, acadeval, needs_kernel_confinement

SIZES = {
    "literature": 8, "claims": 16, "synthesis": 12, "degraded": 6, "dominance": 6,
    "question-map": 13, "hostile-input": 10, "tool-outage": 6, "workflow": 10, "exploration": 4,
    "review": 6, "data": 10, "provenance": 10, "export": 5,
}  # fmt: skip


def test_each_family_has_its_size_and_each_case_a_twin_that_must_change():
    packs = [load_pack(folder) for folder in shipped_packs()]
    every, compact = (
        [pack.case_file(case) for pack in packs for case in pack.profile(profile)]
        for profile in ("full", "compact")
    )
    assert Counter(case.family for case in every) == SIZES
    assert sorted(case.family for case in compact) == sorted(set(SIZES) - {"provenance", "export"})
    assert all(any(twin.relation == "must_change" for twin in case.twins) for case in every)


@pytest.mark.parametrize(
    ("words", "bases"),
    [
        (["compact"], 12),
        (["full"], 118),
        (["reserve"], 4),
        (["full", "--acadeval-family=synthesis"], 12),
    ],
)
def test_the_profiles_have_their_sizes(project, words, bases):
    project.write("pyproject.toml", "")
    selection = ["--collect-only", "-q", "-m", "acadeval_control"]
    listed = project.run(f"--acadeval-profile={words[0]}", *words[1:], *selection)
    assert sum("::controls[" in line for line in listed.outlines) == bases


@pytest.mark.parametrize("family", FAMILIES)
def test_every_pack_passes_its_check(family):
    checked = acadeval("pack", "check", PACKS / family)
    if "Controls not replayed" in checked.out and " 0 problems" in checked.out:
        pytest.skip(checked.out)
    assert checked.code == 0, checked.out


@needs_kernel_confinement
def test_the_starter_does_exactly_as_its_baseline_says():
    baseline = ROOT / "baselines" / "starter-compact.json"
    run = evaluate(starter.solve, profile="compact", baseline=baseline)
    assert (run.verdict, run.comparison.improvements) == ("pass", []), run.comparison
    assert run.comparison.known_failures
