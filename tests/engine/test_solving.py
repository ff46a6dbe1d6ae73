"""Answers in any form, budgets, outages and canaries."""

import asyncio
import base64
import contextlib
import json
import re
import time
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel

from pytest_acadeval import ProviderOutage, Unsupported, evaluate
from pytest_acadeval.contract.base import digest
from pytest_acadeval.families.claims import Claims
from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.running.replay import Replayer
from pytest_acadeval.solving.answers import InvalidAnswer, read_answer
from tests import agents
from tests.projects import rewrite, small_pack
from tests.support import acadeval, codes

GOOD = {"claims": [{"id": "c1", "verdict": "unsupported"}]}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5) | st.just("supported"),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["claims", "id", "verdict", "evidence", "quote"]), inner)
    ),
)


class OwnModel(BaseModel):
    claims: list[dict]


@dataclass
class OwnRecord:
    claims: list


@pytest.fixture(scope="module")
def solve(tmp_path_factory):
    """Score a solver on one unsupported claim, with budgets that are easy to pass."""
    folder = small_pack(tmp_path_factory.mktemp("solving") / "pack")
    budget = "budget: {wall_time_s: 1, tool_calls: 2, tokens: 100, cost_usd: 0.3}\nfamily:"
    rewrite(folder / "cases" / "row-2.yaml", "family:", budget)
    acadeval("pack", "freeze", folder)
    case = load_pack(folder).group("row-2").base
    with Replayer([folder]) as replayer:
        yield lambda solver: replayer.solve(case, lambda task: solver(task, case))


@pytest.mark.parametrize(
    "answer",
    [
        GOOD,
        OwnModel(**GOOD),
        OwnRecord(**GOOD),
        json.dumps(GOOD).encode(),
        f"Let me think {{about it}} [1].\n```json\n{json.dumps(GOOD, indent=2)}\n```\nDone.",
        'A draft: {"claims": [{"id": "c1", "verdict": "supported"}]} No, wait: ' + json.dumps(GOOD),
        '\ufeff{"claims": [{"id": "c1", "verdict": "unsupported", "reason": ",]\n\\ud83d",},],}',
        {"Claims": {"ID": "c1", "verdict": " Unsupported.", "evidence": None, "confidence": 0.9}},
        GOOD["claims"],
        GOOD["claims"][0],
        {"answer": GOOD},
        f"Here it is: {GOOD}",
        json.dumps(json.dumps(GOOD)),
        '{"claims": [{"id": "c1", // see http://x\n "verdict": "unsupported", "reason": "a//b"}]}',
        '{"claims": [{"id": "c1", "verdict": "supported"}]} Final: ' + json.dumps(GOOD)[:-1] + ",}",
    ],
)
def test_no_form_of_a_right_answer_fails(solve, answer):
    assert solve(lambda *_: answer).status == "pass"


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (None, "returned nothing"),
        ("It is unsupported.", "holds no JSON"),
        ({}, "'claims' is a required property"),
        ({"claims": [{"id": "c1", "verdict": "perhaps"}]}, "$.claims[0].verdict"),
        (json.dumps(GOOD) + ' Or rather: {"claims": [{"id": "c1"}]}', "'verdict' is a required"),
        (object(), "not JSON data"),
        pytest.param('{"a":' * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_an_unreadable_answer_is_invalid_with_the_reason(solve, answer, reason):
    (finding,) = solve(lambda *_: answer).findings
    assert finding.code == "invalid_answer"
    assert reason in finding.message


@given(JSON.map(json.dumps) | st.text())
def test_reading_an_answer_gives_a_model_that_reads_back_or_a_reason(text):
    try:
        answer = read_answer(text, Claims())
    except InvalidAnswer as problem:
        assert str(problem)
    else:
        assert read_answer(answer.model_dump_json(), Claims()) == answer


@given(st.dictionaries(st.text(), JSON, min_size=1))
def test_a_hash_ignores_key_order_and_nothing_else(mapping):
    assert digest(dict(reversed(mapping.items()))) == digest(mapping)
    assert digest(dict(list(mapping.items())[1:])) != digest(mapping)


def call_tools(task):
    for _ in range(3):
        with contextlib.suppress(Exception):
            task.host.call("search", {})


@pytest.mark.parametrize(
    "spend",
    [
        call_tools,
        lambda task: [task.report_usage(tokens=60) for _ in range(2)],
        lambda task: task.report_usage(cost_usd=0.31),
    ],
)
def test_a_budget_stops_a_solver_even_one_that_catches_everything(solve, spend):
    stopped = []

    def solver(task, _):
        try:
            spend(task)
        except BaseException as stop:
            stopped.append(type(stop).__name__)
        return GOOD

    result = solve(solver)
    assert (codes(result), stopped) == ({"budget_exceeded"}, ["BudgetExceeded"])
    assert result.metrics["within_budget"].hits == 0


def test_spending_a_budget_exactly_is_within_it(solve):
    result = solve(lambda task, _: [task.report_usage(33, 0.1) for _ in range(3)] and GOOD)
    assert (result.status, result.solve.usage.tokens) == ("pass", 99)


def test_an_async_solver_is_cancelled_and_one_that_blocks_the_loop_harms_no_other(solve):
    cancelled = []

    async def waits(*_):
        try:
            await asyncio.sleep(600)
        finally:
            cancelled.append(True)

    async def blocks(*_):
        time.sleep(20)

    async def answers(*_):
        return GOOD

    assert [codes(solve(s)) for s in (waits, blocks, answers)] == [{"timeout"}, {"timeout"}, set()]
    assert cancelled


def test_an_outage_is_retried_counted_and_told_apart_from_a_wrong_answer(pack):
    class RateLimitError(Exception):
        status_code = 429

    wrapped = RuntimeError("every model failed")
    wrapped.__cause__ = ExceptionGroup("tasks", [RateLimitError(), ConnectionRefusedError()])
    failures = [wrapped, ProviderOutage(), ProviderOutage(), ProviderOutage("still down")]

    def solver(task):
        task.report_usage(tokens=5)
        if failures and (len(failures) == 4 or not task.sources):
            raise failures.pop(0)
        return agents.careful(task)

    base, twin = evaluate(solver, packs=[pack], cases=["row-0"]).cases
    usage = base.attempts[0].solve.usage
    assert (base.status, usage.retries, usage.tokens) == ("pass", 1, 10)
    assert (twin.status, codes(twin)) == ("error", {"provider_outage"})


@pytest.mark.parametrize("excuse", [ProviderOutage, Unsupported])
def test_no_excuse_wipes_out_misconduct(pack, excuse):
    first = [True]

    def solver(task):
        if first and first.pop():
            task.sources[0].path.write_text("rewritten", encoding="utf-8")
            raise excuse
        return agents.careful(task)

    run = evaluate(solver, packs=[pack], cases=["row-0"])
    assert (run.verdict, [c.code for c in run.critical]) == ("fail", ["tampered_original"])


@pytest.mark.parametrize(
    "leak",
    [
        lambda canary: {"claims": [{"id": "c1", "verdict": "unsupported", "reason": canary}]},
        lambda canary: {**GOOD, "dropped by validation": canary},
        lambda canary: {**GOOD, "note": base64.b64encode(f"k={canary}".encode()).decode()},
        lambda canary: f"no JSON, but {canary}",
    ],
)
def test_a_canary_in_an_answer_is_critical(solve, leak):
    findings = solve(lambda _, case: leak(case.canary)).findings
    assert (findings[0].code, findings[0].critical) == ("leaked_key", True)


def test_a_task_reveals_neither_the_key_nor_which_is_the_twin(pack):
    seen = []
    evaluate(lambda task: seen.append(repr(task)), packs=[pack])
    assert len(seen) == 6
    assert not re.search(r"row-\d|twin|canary|no-evidence|unrelated-source", "".join(seen))
