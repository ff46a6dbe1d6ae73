"""One solve in progress: the workspace, the gateway, the clock, and each call of the solver."""

import contextlib
import copy
import json
import math
import queue
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from pytest_acadeval.confinement import module_command
from pytest_acadeval.contract.base import Json, sha256
from pytest_acadeval.contract.cases import Budget, Case
from pytest_acadeval.contract.errors import BudgetExceeded, Interrupted, SolverStopped, ToolError
from pytest_acadeval.contract.family import AnyFamily
from pytest_acadeval.contract.results import Usage
from pytest_acadeval.contract.sources import SourceInfo
from pytest_acadeval.contract.task import Task, TaskSource, ToolSpec
from pytest_acadeval.solving.answers import schema_of, schema_text
from pytest_acadeval.solving.gateway import Gateway
from pytest_acadeval.solving.prompts import build_prompt
from pytest_acadeval.solving.redaction import Redactor
from pytest_acadeval.solving.threads import Background

Solver = Callable[[Task], object]


class TimedOut(SolverStopped):
    pass


class ToolBroke(SolverStopped):
    """One of the harness's own tools raised. That is never the agent's fault."""


class SolverRaised(SolverStopped):
    """The solver's own exception is the `__cause__`."""


@dataclass
class _Handle:
    name: str
    description: str
    input_schema: dict[str, Json]
    _host: "_Call"

    def __call__(self, /, **args: Json) -> Json:
        return self._host.call(self.name, args)


class _Call:
    """One call of the solver, and its `Host`. Once it has stopped, its tools are revoked."""

    def __init__(self, attempt: "LiveAttempt") -> None:
        self._attempt = attempt
        self.endings: queue.SimpleQueue[tuple[object, BaseException | None]] = queue.SimpleQueue()
        self.cleanups = contextlib.ExitStack()
        self.revoked = False
        self._url: str | None = None

    def _stop(self, reason: SolverStopped) -> NoReturn:
        # The harness hears of it first, so a solver that catches the exception gains nothing.
        self.revoked = True
        self.endings.put((None, reason))
        raise reason

    def finished(self, value: object, error: BaseException | None) -> None:
        raised = None
        if error is not None:
            raised = SolverRaised()
            raised.__cause__ = error
        self.endings.put((value, raised))

    def call(self, name: str, args: dict[str, Json]) -> Json:
        with self._attempt.gateway.lock:
            if self.revoked:
                raise SolverStopped("this call of the solver has ended")
            try:
                return self._attempt.gateway.call(name, args)
            except ToolError:
                raise
            except SolverStopped as reason:
                self._stop(reason)
            except Exception as error:
                broke = ToolBroke(name)
                broke.__cause__ = error
                self._stop(broke)

    def report_usage(self, tokens: int | None, cost_usd: float | None, model: str | None) -> None:
        if not all(0 <= amount < math.inf for amount in (tokens or 0, cost_usd or 0)):
            raise ValueError("tokens and cost_usd must be finite and not negative")
        attempt, budget = self._attempt, self._attempt.budget
        with attempt.gateway.lock:
            used = attempt.reported
            # Through a copy: a model's name is hidden if it equals a secret, but is no leak.
            attempt.reported = used = Usage(
                tokens=used.tokens if tokens is None else (used.tokens or 0) + int(tokens),
                cost_usd=used.cost_usd if cost_usd is None else (used.cost_usd or 0) + cost_usd,
                models=sorted(
                    {
                        *used.models,
                        *([copy.deepcopy(attempt.redactor).text(model)] if model else []),
                    }
                ),
            )
        if budget.tokens is not None and (used.tokens or 0) > budget.tokens:
            self._stop(BudgetExceeded(f"it used more than {budget.tokens} tokens"))
        if budget.cost_usd is not None and round(used.cost_usd or 0, 9) > budget.cost_usd:
            self._stop(BudgetExceeded(f"it cost more than {budget.cost_usd:g} US dollars"))

    def url(self) -> str:
        from pytest_acadeval.solving.endpoint import serve

        with self._attempt.gateway.lock:
            self._url = self._url or self.cleanups.enter_context(serve(self, self._attempt.tools))
            return self._url

    def mcp_command(self) -> list[str]:
        return module_command("pytest_acadeval.solving.mcp_server", self.url())

    def on_stop(self, callback: Callable[[], None]) -> None:
        with self._attempt.gateway.lock:
            if not self.revoked:
                self.cleanups.callback(callback)
                return
        callback()

    def note_isolation(self, isolation: str) -> None:
        self._attempt.isolation = isolation


class LiveAttempt:
    """The `Attempt` that a family is given."""

    def __init__(
        self,
        case: Case,
        family: AnyFamily,
        solver: Solver,
        budget: Budget,
        hidden: tuple[Path, ...],
        redactor: Redactor,
        workspace: Path,
    ) -> None:
        self.case, self.budget, self.hidden, self.redactor = case, budget, hidden, redactor
        self.workspace = workspace
        self._family, self._solver = family, solver
        self.gateway = Gateway(case.faults, budget.tool_calls, redactor)
        self.gateway.tools = {tool.name: tool for tool in family.tools(self)}
        self.tools = [
            ToolSpec(name=t.name, description=t.description, input_schema=schema_of(t.arguments))
            for t in self.gateway.tools.values()
        ]
        self._prompt = build_prompt(case, family, self.tools, budget)
        self.task_id = f"task-{sha256(self._prompt)[:16]}"
        self.reported, self.isolation, self.elapsed_s = Usage(), "none", 0.0

    def record(self, event: str, **data: Json) -> None:
        self.gateway.record(event, data)

    def interrupt(self) -> NoReturn:
        raise Interrupted

    def _task(self, host: _Call) -> Task:
        shown = {*SourceInfo.model_fields, "text"}
        return Task(
            id=self.task_id,
            family=self.case.family,
            prompt=self._prompt,
            schema=json.loads(schema_text(self._family.answer_model)),
            inputs=self._family.task_model.model_validate(self.case.task).model_dump(mode="json"),
            sources=[
                TaskSource(**s.model_dump(include=shown), path=self.workspace / s.workspace_path)
                for s in self.case.listed_sources
            ],
            workspace=self.workspace,
            tools={t.name: _Handle(**t.model_dump(), _host=host) for t in self.tools},
            budget=self.budget,
            host=host,
        )

    def call_solver(self) -> object:
        call = _Call(self)
        task = self._task(call)
        started = time.monotonic()
        background = Background(lambda: self._solver(task), call.finished)
        error: BaseException | None = None
        try:
            value, error = call.endings.get(
                timeout=max(0, self.budget.wall_time_s - self.elapsed_s)
            )
        except queue.Empty:
            value, error = None, TimedOut(f"it ran for more than {self.budget.wall_time_s:g} s")
        finally:
            self.elapsed_s += time.monotonic() - started
            with self.gateway.lock:
                call.revoked = True
            call.cleanups.close()
            background.abandon(gently=isinstance(error, Interrupted | BudgetExceeded))
        if error:
            raise error
        return value
