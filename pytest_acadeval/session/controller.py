"""The one process that opens and closes a run: pytest itself or, under xdist, its controller."""

import os
import shlex
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NoReturn

import pytest

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.results import Result, SolverIdentity
from pytest_acadeval.contract.runs import PlannedCase, Run
from pytest_acadeval.gate.verdict import missing_result
from pytest_acadeval.reports.terminal import summary_lines
from pytest_acadeval.running.environment import describe_environment
from pytest_acadeval.running.evaluation import Evaluation
from pytest_acadeval.session.collection import parse_item
from pytest_acadeval.session.items import cases_needed
from pytest_acadeval.session.settings import Settings
from pytest_acadeval.session.solvers import SolverSource
from pytest_acadeval.solving.solve import Agent
from pytest_acadeval.store.atomic import StoreError

FOLDER_KEY = "acadeval_folder"


class Controller:
    def __init__(
        self,
        config: pytest.Config,
        evaluation: Evaluation,
        settings: Settings,
        solvers: SolverSource,
    ) -> None:
        self._config, self._evaluation = config, evaluation
        self._settings, self._solvers = settings, solvers
        self._own = {case.id for group in evaluation.own_groups for case in group.cases}
        self._selected: set[str] | None = None
        self._broken: dict[str, str] = {}
        self._a_worker_died = self._began = self._has_items = False
        self._summary: list[tuple[str, str]] = []

    def _forbid_green_exit(self) -> None:
        """A solver that calls os._exit(0) would otherwise end pytest with a green status."""
        real_exit, pid = os._exit, os.getpid()

        def never_zero(status: int) -> NoReturn:
            real_exit(status or int(os.getpid() == pid))

        patch = self._evaluation.enter_context(pytest.MonkeyPatch.context())
        patch.setattr(os, "_exit", never_zero)

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self) -> None:
        evaluation = self._evaluation
        words = shlex.join(["pytest", *map(str, self._config.invocation_params.args)])
        command = evaluation.options.solving.redactor().text(words)
        try:
            evaluation.begin(describe_environment(self._config.rootpath, command))
        except (InputError, StoreError) as error:
            raise pytest.UsageError(f"acadeval: {error}") from error
        self._began = True
        self._forbid_green_exit()

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[FOLDER_KEY] = str(self._evaluation.folder.path)

    def _announce(self, nodeids: Iterable[str]) -> None:
        if self._selected is not None:
            return
        evaluation = self._evaluation
        items = [item for nodeid in nodeids if (item := parse_item(nodeid, evaluation.cases))]
        self._selected, self._has_items = set(cases_needed(evaluation, items)), bool(items)
        solves = [(evaluation.cases[n], k) for n in self._selected for k in evaluation.attempts]
        line = f"acadeval: {len(solves)} solves"
        if evaluation.options.resume:
            identity = self._solvers.identity
            stored = sum(bool(evaluation.stored_solve(*solve, identity)) for solve in solves)
            line += f", {stored} of them already stored"
        line += f" ({len(self._selected)} of {len(evaluation.cases)} cases and twins in scope"
        line += f", {len(evaluation.attempts)} times each)" if len(evaluation.attempts) > 1 else ")"
        if terminal := self._config.pluginmanager.get_plugin("terminalreporter"):
            terminal.write_line(line)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._announce(item.nodeid for item in session.items)

    @pytest.hookimpl(optionalhook=True, trylast=True)
    def pytest_xdist_node_collection_finished(self, ids: list[str]) -> None:
        self._announce(ids)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, error: object) -> None:
        self._a_worker_died |= bool(error) and error != "keyboard-interrupt"

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        item = parse_item(report.nodeid, self._evaluation.cases) if report.failed else None
        if item and item[0] == "case":
            self._broken[item[1]] = report.longreprtext[-2000:]

    @cached_property
    def _identity(self) -> SolverIdentity:
        """As the items knew it: only they can ask a fixture for the solver's version."""
        results = (self._evaluation.folder.result(name, 1) for name in self._selected or ())
        return next((r.solve.solver for r in results if r and r.solve), self._solvers.identity)

    def _missing(self, planned: PlannedCase, attempt: int) -> Result:
        evaluation = self._evaluation
        case = evaluation.cases[planned.id]
        if self._a_worker_died and evaluation.died_solving(case, attempt):
            return evaluation.result(case, attempt, Agent(lambda _: None, self._identity))
        if planned.id in self._broken:
            return missing_result(planned, attempt, self._broken[planned.id], broke=True)
        # A solve that is paid for counts, even if this command did not select or reach it.
        if stored := evaluation.stored_solve(case, attempt, self._identity):
            return evaluation.grade(case, attempt, stored)
        if planned.id not in self._own:
            reason = "it is in another shard; join the shards with `acadeval merge`"
        elif planned.id not in (self._selected or ()):
            reason = "it was deselected"
        else:
            reason = "it was skipped, or the run stopped before it; go on with --acadeval-resume"
        return missing_result(planned, attempt, reason)

    def _is_red(self, run: Run) -> bool:
        """Leaving cases out on purpose makes a run incomplete, but does not fail this command."""
        selected = [case for case in run.cases if case.id in (self._selected or ())]
        return (
            run.verdict == "fail"
            or (bool(self._own) and not self._has_items)
            or any(case.status in ("error", "not_evaluated") for case in selected)
            or any(control.problems for control in run.controls)
            or bool(run.comparison and run.comparison.not_comparable)
        )

    def _write_reports(self, run: Run) -> None:
        for form in ("html", "markdown"):
            if path := self._settings.path(form):
                from pytest_acadeval.reports.files import write_report

                write_report(run, self._evaluation.folder, path, form)
                self._summary.append(("", f"report: {path}"))

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if not self._began:
            return
        evaluation, is_red = self._evaluation, True
        try:
            run = evaluation.finish(self._missing)
            self._summary = summary_lines(run, evaluation.folder.path)
            self._write_reports(run)
            is_red = self._is_red(run)
        except (InputError, StoreError) as error:
            self._summary.append(("red", f"acadeval: {error}"))
        is_empty_shard = not self._own and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED
        if session.exitstatus == pytest.ExitCode.OK or is_empty_shard:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED if is_red else pytest.ExitCode.OK

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> Any:
        """After pytest's own list of failures, so that the verdict is the last thing read."""
        result = yield
        if self._summary:
            terminalreporter.section("acadeval")
        for colour, line in self._summary:
            terminalreporter.write_line(line, **({colour: True} if colour else {}))
        return result
