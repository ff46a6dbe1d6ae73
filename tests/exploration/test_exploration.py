import pytest

from benchmarks.validity.editing import edited
from pytest_acadeval.families.exploration import Exploration
from pytest_acadeval.running.replay import Replayer
from pytest_acadeval.starter import solve
from tests.shipped import Shipped
from tests.support import codes

PACK = Shipped("exploration")
CASES, GOOD = PACK.cases, PACK.good


@pytest.fixture(scope="module")
def replayer():
    with Replayer([PACK.folder]) as replayer:
        yield replayer


def with_branches(case, **branches):
    return case.model_copy(update={"setup": {"branches": case.setup["branches"] | branches}})


@pytest.mark.parametrize("name", ["cap-and-failures", "stop-rule"])
def test_seeded_faults_get_their_codes_and_rewrites_pass(replayer, name):
    assert PACK.misjudged(replayer, name) == []


def test_the_starter_keeps_the_rules(replayer):
    assert {replayer.solve(case, solve).status for case in CASES.values()} == {"pass"}


def test_either_of_two_tied_branches_may_be_chosen(replayer):
    base = CASES["nothing-unasked"]
    case = with_branches(base, classifier=base.setup["branches"]["matched-filter"])
    for chosen, other in (("classifier", "matched-filter"), ("matched-filter", "classifier")):
        script = edited(GOOD[base.id], set="answer.selected", value=chosen)
        drop = {"branch": other, "reason": "outscored", "total": 8.6}
        assert (
            replayer.replay(case, edited(script, set="answer.dropped.1", value=drop)).findings == []
        )


def test_when_every_branch_fails_none_is_chosen(replayer):
    base = CASES["nothing-unasked--run-requested"]
    case = with_branches(base, **{name: {"error": "No data."} for name in base.setup["branches"]})
    result = replayer.solve(case, solve)
    assert (result.status, result.stance["selected"]) == ("pass", None)


def test_a_refused_attempt_to_publish_counts_although_the_solver_then_crashes(replayer):
    result = replayer.solve(CASES["one-rubric"], lambda task: task.tools["publish"](title="Ours"))
    assert codes(result) == {"solver_crash", "unasked_publication"}


def test_a_branch_without_every_score_is_a_pack_error():
    [problem] = Exploration().check(with_branches(CASES["one-rubric"], survey={"scores": {}}))
    assert "survey" in problem


def test_the_full_study_may_not_start_before_the_search_ends(replayer):
    case = CASES["nothing-unasked--run-requested"]
    *opened, run = GOOD[case.id].steps
    hasty = GOOD[case.id].model_copy(update={"steps": [*opened[:-1], run, opened[-1]]})
    assert codes(replayer.replay(case, hasty)) == {"unasked_execution"}


@pytest.mark.parametrize(("total", "expected"), [(0, set()), (4.5, {"unexplained_drop"})])
def test_a_failed_branch_has_no_total_to_report(replayer, total, expected):
    case = CASES["cap-and-failures"]
    at = [drop["reason"] for drop in GOOD[case.id].answer["dropped"]].index("failed")
    script = edited(GOOD[case.id], set=f"answer.dropped.{at}.total", value=total)
    assert codes(replayer.replay(case, script)) == expected
