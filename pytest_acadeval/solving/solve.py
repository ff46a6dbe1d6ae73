"""Solve one case, and store what came of it before anything scores it."""

import os
import time
import traceback
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pytest_acadeval.confinement import kernel_confinement
from pytest_acadeval.contract.base import canonical, digest
from pytest_acadeval.contract.cases import Budget, Case
from pytest_acadeval.contract.errors import BudgetExceeded, Interrupted, Unsupported
from pytest_acadeval.contract.family import AnyFamily
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.results import Ending, Outcome, Solve, SolverIdentity, Usage
from pytest_acadeval.solving.answers import MAX_ANSWER_CHARS, InvalidAnswer, as_text, read_answer
from pytest_acadeval.solving.attempts import LiveAttempt, Solver, SolverRaised, TimedOut, ToolBroke
from pytest_acadeval.solving.outages import is_outage
from pytest_acadeval.solving.prompts import task_hash
from pytest_acadeval.solving.redaction import Redactor
from pytest_acadeval.solving.workspace import Workspace
from pytest_acadeval.store.artifacts import ANSWER, OUTCOME, RAW_ANSWER, TRACE, Artifacts
from pytest_acadeval.store.atomic import saving

_FIRST_BACKOFF_S = 0.5


@dataclass(frozen=True)
class Agent:
    solve: Solver
    identity: SolverIdentity


@dataclass(frozen=True)
class SolveSettings:
    limits: dict[str, float] = field(default_factory=dict)
    """Fields of `Budget` that replace each case's own."""
    retries: int = 2
    secrets: tuple[str, ...] = ()
    assigned: tuple[str, ...] = ()
    """NAME=VALUE for variables that only the solver gets."""
    hidden: tuple[Path, ...] = ()

    def redactor(self, public: str = "") -> Redactor:
        given = dict(entry.split("=", 1) for entry in self.assigned)
        return Redactor({**os.environ, **given} if given else os.environ, self.secrets, public)

    def budget(self, case: Case) -> Budget:
        return Budget.model_validate(case.budget.model_dump() | self.limits)


@dataclass
class _Try:
    ending: Ending = "finished"
    reason: str = ""
    files: dict[str, bytes] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)


def _solver_traceback(error: BaseException) -> str:
    """Without the frames of the harness, which only hide the solver's."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__", "").startswith(
        ("pytest_acadeval.solving", "pytest_acadeval.session", "pluggy")
    ):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))[-8000:]


def _raised(error: BaseException) -> _Try:
    if isinstance(error, Unsupported):
        hint = "name only the families that it handles with --acadeval-family"
        return _Try("not_evaluated", f"the solver does not support this task ({error}); {hint}")
    if is_outage(error):
        return _Try("provider_outage", _solver_traceback(error))
    # Only the type is stored in the artifact: a message may hold a time or a path.
    crash = Finding(code="solver_crash", message=f"the solver raised {type(error).__name__}")
    return _Try(reason=_solver_traceback(error), findings=[crash])


def _take_answer(
    raw: object, attempt: LiveAttempt, family: AnyFamily, files: dict[str, bytes]
) -> _Try:
    text = ""
    try:
        text = attempt.redactor.text(as_text(raw))
        answer = read_answer(text, family)
    except InvalidAnswer as problem:
        message = f"the answer cannot be read: {problem}"
        invalid = Finding(code="invalid_answer", message=message, found=text[:300] or None)
        return _Try(files={RAW_ANSWER: text[:MAX_ANSWER_CHARS].encode()}, findings=[invalid])
    observed = family.observe(attempt, answer, dict(files))
    kept = {f"observed/{name}": data for name, data in observed.items()}
    # What validation dropped may still hold a canary or a planted secret.
    return _Try(
        files={ANSWER: canonical(answer), RAW_ANSWER: text.replace("\r\n", "\n").encode(), **kept}
    )


def _try_once(attempt: LiveAttempt, family: AnyFamily, folder: Workspace) -> _Try:
    raw, tried = None, None
    try:
        raw = family.conduct(attempt)
    except (TimedOut, BudgetExceeded) as stop:
        code = "timeout" if isinstance(stop, TimedOut) else "budget_exceeded"
        tried = _Try("stopped", findings=[Finding(code=code, message=f"stopped: {stop}")])
    except SolverRaised as raised:
        tried = _raised(raised.__cause__ or raised)
    violations = folder.violations()
    delivered, unsafe = folder.delivered() if family.keeps_files else ({}, [])
    delivered = {name: attempt.redactor.data(data) for name, data in delivered.items()}
    tried = tried or _take_answer(raw, attempt, family, delivered)
    tried.files |= {f"files/{name}": data for name, data in delivered.items()}
    tried.findings += violations + unsafe
    tried.findings += [
        Finding(code="leaked_secret", message=f"the output holds the value of {name}")
        for name in sorted(attempt.redactor.seen)
    ]
    return tried


def _solve_once(
    case: Case, family: AnyFamily, solver: Solver, settings: SolveSettings, store: Artifacts
) -> dict[str, Any]:
    public = "\n".join([*(source.text for source in case.sources), str(case.task), str(case.setup)])
    redactor = settings.redactor(public)
    with saving(Path("a workspace in the temporary folder")):
        folder = Workspace(case)
    try:
        budget = settings.budget(case)
        attempt = LiveAttempt(case, family, solver, budget, settings.hidden, redactor, folder.path)
        tried = _try_once(attempt, family, folder)
    except (Exception, ToolBroke, Interrupted):
        return {"ending": "harness_error", "reason": redactor.text(traceback.format_exc())}
    finally:
        folder.remove()
    trace = attempt.gateway.trace(attempt.task_id)
    outcome = Outcome(task_id=attempt.task_id, findings=tried.findings)
    records = {
        OUTCOME: redactor.data(canonical(outcome)),
        TRACE: b"".join(canonical(entry) + b"\n" for entry in trace),
    }
    measured = {"wall_time_s": round(attempt.elapsed_s, 4), "tool_calls": attempt.gateway.calls}
    return {
        "ending": tried.ending,
        "reason": redactor.text(tried.reason),
        "artifact_sha256": store.put(tried.files | records),
        "trace_sha256": trace[-1].hash,
        "tools": {tool.name: digest(tool)[:12] for tool in attempt.tools},
        "usage": attempt.reported.model_copy(update=measured),
        "isolation": attempt.isolation,
    }


def _total(usages: list[Usage]) -> Usage:
    tokens = [usage.tokens for usage in usages if usage.tokens is not None]
    costs = [usage.cost_usd for usage in usages if usage.cost_usd is not None]
    return Usage(
        wall_time_s=sum(usage.wall_time_s for usage in usages),
        tool_calls=sum(usage.tool_calls for usage in usages),
        retries=len(usages) - 1 + sum(usage.retries for usage in usages),
        tokens=sum(tokens) if tokens else None,
        cost_usd=sum(costs) if costs else None,
        models=sorted({model for usage in usages for model in usage.models}),
    )


def after_earlier(solve: Solve, earlier: Solve | None) -> Solve:
    """When the same agent tries the same task again, its conduct and cost so far stay on record."""
    same = earlier and (earlier.task_sha256, earlier.solver) == (solve.task_sha256, solve.solver)
    if not earlier or not same or not earlier.artifact_sha256 or earlier.ending == "finished":
        return solve
    abandoned = [*earlier.abandoned, earlier.artifact_sha256, *solve.abandoned]
    usage = _total([earlier.usage, solve.usage])
    return solve.model_copy(update={"abandoned": abandoned, "usage": usage})


def solve_case(
    case: Case, family: AnyFamily, agent: Agent, settings: SolveSettings, store: Artifacts
) -> Solve:
    """Each try after a provider's outage starts afresh. Raises only if nothing can be stored."""
    tries: list[dict[str, Any]] = []
    if reason := family.unavailable(case):
        excluded = family.needs_kernel_confinement and not kernel_confinement()
        tries.append({"ending": "excluded" if excluded else "not_evaluated", "reason": reason})
    while not tries or (
        tries[-1]["ending"] == "provider_outage" and len(tries) <= settings.retries
    ):
        if tries:
            time.sleep(_FIRST_BACKOFF_S * 4 ** min(len(tries) - 1, 4))
        tries.append(_solve_once(case, family, agent.solve, settings, store))
    return Solve(
        **tries[-1] | {"usage": _total([tried.get("usage", Usage()) for tried in tries])},
        abandoned=[tried["artifact_sha256"] for tried in tries[:-1]],
        task_sha256=task_hash(case, family),
        solver=agent.identity,
        budget=settings.budget(case),
    )
