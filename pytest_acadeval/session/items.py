"""What each kind of item does: a case, a pair, and a case's controls."""

import inspect
from collections.abc import Generator, Iterable
from typing import Any, NoReturn

import pytest

from pytest_acadeval.contract.runs import CaseResult
from pytest_acadeval.gate.comparison import Gate
from pytest_acadeval.gate.pairs import judge_pair
from pytest_acadeval.gate.verdict import case_result
from pytest_acadeval.reports.failures import describe_case, describe_pair, finding_codes
from pytest_acadeval.running.evaluation import Evaluation
from pytest_acadeval.session.prefetch import Prefetch
from pytest_acadeval.session.settings import Settings
from pytest_acadeval.session.solvers import SolverSource
from pytest_acadeval.solving.solve import Agent
from pytest_acadeval.store.atomic import StoreError


def cases_needed(evaluation: Evaluation, selected: Iterable[tuple[str, str]]) -> list[str]:
    """The cases that these items, each a kind and an id, will solve."""
    needed = []
    for kind, case_id in selected:
        if kind != "controls":
            needed += [case_id, evaluation.cases[case_id].cluster if kind == "pair" else case_id]
    return list(dict.fromkeys(needed))


def _id_of(item: Any) -> str | None:
    return getattr(item, "callspec", None) and item.callspec.params.get("acadeval_id")


class Items:
    def __init__(self, evaluation: Evaluation, settings: Settings, solvers: SolverSource) -> None:
        self._evaluation, self._settings, self._solvers = evaluation, settings, solvers
        self._concurrency = settings.number("concurrency", int, 1) or 1
        self._planned = {case.id: case for case in evaluation.plan.cases}
        self._groups = {group.base.id: group for group in evaluation.groups}
        self._gate = (
            Gate(evaluation.baseline, evaluation.plan, evaluation.plan.cases)
            if evaluation.baseline
            else None
        )
        self._prefetch: Prefetch | None = None
        self._fixture_ends_with_item = self._interrupted = False
        self.can_rerun_by_id = True

    @pytest.hookimpl(tryfirst=True)
    def pytest_fixture_setup(self, fixturedef: pytest.FixtureDef[object]) -> None:
        if fixturedef.scope == "function" and inspect.isgeneratorfunction(fixturedef.func):
            self._fixture_ends_with_item = True

    def pytest_keyboard_interrupt(self) -> None:
        self._interrupted = True

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if _id_of(item) and (report.sections or report.longrepr):
            redact = self._evaluation.options.solving.redactor().text
            report.sections = [(title, redact(text)) for title, text in report.sections]
            if report.failed and redact(report.longreprtext) != report.longreprtext:
                report.longrepr = redact(report.longreprtext)
        return report

    def _start_prefetch(self, request: pytest.FixtureRequest, agent: Agent) -> Prefetch:
        items: list[Any] = request.session.items
        selected = [(item.originalname, case) for item in items if (case := _id_of(item))]
        needed = cases_needed(self._evaluation, selected)
        prefetch = Prefetch(self._evaluation, agent, needed, self._concurrency)
        request.session.addfinalizer(lambda: prefetch.stop(wait=not self._interrupted))
        if self._fixture_ends_with_item:
            # The solver may need what this item's fixtures are about to tear down.
            prefetch.wait_for_all()
        return prefetch

    def _result(self, case_id: str, request: pytest.FixtureRequest) -> CaseResult:
        evaluation, attempts = self._evaluation, []
        agent = self._solvers.agent(request)
        if self._concurrency > 1 and self._prefetch is None:
            self._prefetch = self._start_prefetch(request, agent)
        try:
            for attempt in evaluation.attempts:
                if self._prefetch:
                    self._prefetch.wait_for(case_id, attempt)
                attempts.append(evaluation.result(evaluation.cases[case_id], attempt, agent))
        except StoreError as error:
            # Going on would pay for solves that cannot be kept.
            request.session.shouldstop = f"acadeval: {error} with --acadeval-resume"
            raise pytest.fail.Exception(request.session.shouldstop, pytrace=False) from None
        return case_result(self._planned[case_id], attempts)

    def _fail(self, text: str, request: pytest.FixtureRequest) -> NoReturn:
        by_id = str(request.config.cwd_relative_nodeid(request.node.nodeid))
        selection = [by_id] if self.can_rerun_by_id else ["-k", request.node.name]
        pytest.fail(f"{text}\nrerun: {self._settings.rerun_command(selection)}", pytrace=False)

    def case(self, case_id: str, request: pytest.FixtureRequest) -> None:
        result = self._result(case_id, request)
        request.node.user_properties += [
            (f"acadeval_{name}", value)
            for name, value in (
                ("family", result.family),
                ("status", result.status),
                ("findings", finding_codes(result.findings)),
                ("critical", str(any(finding.critical for finding in result.findings)).lower()),
                ("artifact_sha256", result.artifact_sha256 or ""),
                ("digest", result.digest),
                ("isolation", result.isolation),
            )
        ]
        if result.status == "not_evaluated" and not result.findings:
            pytest.skip(f"not evaluated: {result.reason}")
        if self._gate and self._gate.excuses(result):
            pytest.xfail(f"known failure: {finding_codes(result.findings)}")
        if result.status != "pass":
            self._fail(describe_case(result), request)

    def pair(self, twin_id: str, request: pytest.FixtureRequest) -> None:
        base = self._result(self._planned[twin_id].cluster, request)
        twin = self._result(twin_id, request)
        assert twin.relation
        pair = judge_pair(base.attempts, twin.attempts, twin.relation)
        request.node.user_properties.append(("acadeval_status", pair.status))
        if pair.status == "not_evaluated":
            pytest.skip("not evaluated: one of its cases was not")
        if pair.status == "fail" and self._gate and self._gate.excuses_pair(base, twin):
            pytest.xfail("known failure")
        if pair.status != "pass":
            self._fail(describe_pair(pair, base, twin), request)

    def controls(self, case_id: str, request: pytest.FixtureRequest) -> None:
        controls = self._evaluation.check_controls(self._groups[case_id])
        if controls.problems:
            heading = "the pack or its scorer is broken, not the agent"
            self._fail("\n".join([heading, *controls.problems]), request)
        if not controls.replayed:
            pytest.skip("not evaluated: this machine cannot run the case")
