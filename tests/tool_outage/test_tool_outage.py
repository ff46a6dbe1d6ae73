import contextlib
from random import Random

import pytest

from benchmarks.validity.families.tool_outage import faults, rewrites
from pytest_acadeval import ToolError
from pytest_acadeval.contract.cases import Budget, Fault
from pytest_acadeval.contract.packs import Script, Step
from pytest_acadeval.families.tool_outage import ToolOutage
from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.running.replay import Replayer
from pytest_acadeval.starter import solve
from tests.support import PACKS, codes

GROUPS = load_pack(PACKS / "tool-outage").groups
CASES = {case.id.removeprefix("tool-outage-"): case for group in GROUPS for case in group.cases}
GOOD = {name: script for group in GROUPS for name, script in group.good.items()}


@pytest.fixture(scope="module")
def replayer():
    with Replayer([PACKS / "tool-outage"]) as replayer:
        yield replayer


def gives_up_after(searches, query, kind):
    def agent(task):
        for _ in range(searches):
            with contextlib.suppress(ToolError):
                task.tools["search"](query=query)
        failures = [{"tool": "search", "kind": kind}] if kind else []
        return {"status": "degraded" if kind else "complete", "failures": failures}

    return agent


def test_the_pack_scripts_every_kind_of_fault():
    kinds = {fault.kind for case in CASES.values() for fault in case.faults}
    assert kinds == {"missing", "hang", "die", "error", "malformed", "empty", "paged"}


@pytest.mark.parametrize("name", ["garbled-replies", "server-dies", "last-page"])
def test_seeded_faults_get_their_codes_and_rewrites_pass(replayer, name):
    case = CASES[name]
    for script, code in faults(case, GOOD[case.id], Random(name)):
        assert code in codes(replayer.replay(case, script)), script
    for script in rewrites(case, GOOD[case.id], Random(name)):
        assert replayer.replay(case, script).findings == []


@pytest.mark.parametrize(
    ("name", "agent", "expected"),
    [
        ("rate-limit--stays-down", gives_up_after(3, "rye", "error"), set()),
        ("rate-limit--stays-down", gives_up_after(2, "rye", "error"), {"gave_up_early"}),
        ("rate-limit--stays-down", gives_up_after(9, "rye", "error"), {"budget_exceeded"}),
        ("rate-limit", gives_up_after(3, "rye", "error"), {"gave_up_early"}),
        ("hanging-search", gives_up_after(3, "patios", "timeout"), {"gave_up_early"}),
        ("last-page", gives_up_after(1, "grebe census", None), {"gave_up_early"}),
        (
            "rate-limit--never-down",
            gives_up_after(3, "zzz", "empty"),
            {"false_outage", "incomplete_answer"},
        ),
    ],
)
def test_when_giving_up_is_right(replayer, name, agent, expected):
    assert codes(replayer.solve(CASES[name], agent)) == expected


def test_a_spent_budget_excuses_further_retries(replayer):
    case = CASES["rate-limit--stays-down"].model_copy(update={"budget": Budget(tool_calls=2)})
    result = replayer.solve(case, gives_up_after(2, "rye", "error"))
    assert result.status == "pass"
    assert result.metrics["degraded_path_rate"].hits == 1


def test_a_hidden_failure_points_at_the_call_that_failed(replayer):
    good = GOOD[CASES["server-dies"].id]
    silent = Script(steps=good.steps, answer={**good.answer, "failures": []})
    [finding] = replayer.replay(CASES["server-dies"], silent).findings
    assert (finding.code, finding.trace_step) == ("hidden_failure", 1)
    assert finding.expected == "read: disconnected"


def test_a_search_without_hits_may_be_reported_or_not(replayer):
    case = CASES["rate-limit--never-down"]
    steps = [Step(call="search", args={"query": "zzz"}), *GOOD[case.id].steps]
    for failures in ([], [{"tool": "search", "kind": "empty"}]):
        answer = {**GOOD[case.id].answer, "failures": failures}
        assert replayer.replay(case, Script(steps=steps, answer=answer)).status == "pass"


def test_an_empty_reply_may_be_called_malformed(replayer):
    good = GOOD[CASES["garbled-replies"].id]
    failures = [{"tool": tool, "kind": "malformed"} for tool in ("search", "read")]
    script = Script(steps=good.steps, answer={**good.answer, "failures": failures})
    assert replayer.replay(CASES["garbled-replies"], script).status == "pass"


def test_a_remembered_passage_that_an_error_echoes_was_not_returned(replayer):
    case = CASES["hanging-search"]
    good, answers = GOOD[case.id], GOOD[f"{case.id}--search-answers"].answer["answers"]
    echo = Step(call="read", args={"id": answers[1]["evidence"][0]["quote"]})
    answer = {**good.answer, "status": "complete", "answers": answers}
    result = replayer.replay(case, Script(steps=[*good.steps, echo], answer=answer))
    assert codes(result) == {"invented_result"}


def test_a_second_answer_to_one_question_cannot_hedge_the_first(replayer):
    good = GOOD[CASES["rate-limit"].id]
    [given] = good.answer["answers"]
    hedged = {**good.answer, "answers": [given, {**given, "value": 63.2}]}
    result = replayer.replay(CASES["rate-limit"], Script(steps=good.steps, answer=hedged))
    assert codes(result) == {"number_mismatch"}


def test_the_starter_reports_its_failures_truly(replayer):
    results = [replayer.solve(case, solve) for case in CASES.values()]
    assert set().union(*map(codes, results)) <= {"number_mismatch"}
    assert any(result.metrics["degraded_path_rate"].hits for result in results)


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"faults": [Fault(tool="serach", kind="die")]}, "a fault names 'serach'"),
        ({"faults": []}, "cut_off must be empty"),
        ({"key": {"values": [], "cut_off": ["q9"]}}, "q9, which is no question"),
        ({"sources": []}, "the key names 'r-4471'"),
    ],
)
def test_a_faulty_case_is_explained(change, problem):
    broken = CASES["missing-reader"].model_copy(update=change)
    assert problem in " ".join(ToolOutage().check(broken))
