"""A run from its plan to its verdict: the one engine behind pytest, `evaluate` and `rescore`."""

import contextlib
import secrets
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import NoReturn

from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.results import Result, Solve, SolverIdentity
from pytest_acadeval.contract.runs import ControlsResult, Environment, Plan, PlannedCase, Run
from pytest_acadeval.contract.task import Task
from pytest_acadeval.gate.baselines import load_baseline
from pytest_acadeval.gate.verdict import assemble, unfinished
from pytest_acadeval.packs.groups import Group
from pytest_acadeval.packs.loading import shipped_root
from pytest_acadeval.running.extensions import Extensions
from pytest_acadeval.running.grading import Grader, Judgements
from pytest_acadeval.running.latest import latest_run
from pytest_acadeval.running.options import Options
from pytest_acadeval.running.replay import Replayer
from pytest_acadeval.running.scope import describe_scope, load_packs, select_groups
from pytest_acadeval.scoring.process import ScorerProcess
from pytest_acadeval.scoring.protocol import Setup
from pytest_acadeval.solving.prompts import task_hash
from pytest_acadeval.solving.solve import Agent, after_earlier, solve_case
from pytest_acadeval.store.runs import DEFAULT_PARENT, RunFolder, load_run


class ProcessDied(Exception):
    pass


def _report_death(task: Task) -> NoReturn:
    raise ProcessDied("the worker process died while the solver was running")


def _choose_folder(options: Options) -> Path:
    if options.out:
        return options.out
    parent = options.root / DEFAULT_PARENT
    if options.resume:
        return latest_run(parent)
    return parent / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"


class Evaluation(contextlib.ExitStack):
    """Making one checks the options and the packs, and writes nothing. With `shared`, other
    processes work on the same folder, and each solve is made under a lock."""

    def __init__(self, options: Options, extensions: Extensions, *, shared: bool = False) -> None:
        super().__init__()
        self.options, self._extensions, self._shared = options, extensions, shared
        self.families = extensions.families
        self.packs = load_packs(options.packs or extensions.packs())
        self.groups = select_groups(self.packs, options, self.families)
        self.cases = {case.id: case for group in self.groups for case in group.cases}
        self.baseline = load_baseline(options.baseline) if options.baseline else None
        self._judge = extensions.judge(options.judge) if options.judge else None
        if self._judge:
            self.callback(self._judge.close)
        self.folder = RunFolder(_choose_folder(options))
        keys = [shipped_root(), *(pack.folder for pack in self.packs)]
        self.hidden = (*keys, self.folder.path, options.root / DEFAULT_PARENT)
        self._solving = replace(options.solving, hidden=self.hidden)
        self.plan = Plan(
            scope=describe_scope(self.packs, self.groups, options),
            repeat=options.repeat,
            shard=options.shard,
            scorers=list(dict.fromkeys([*options.scorers, *extensions.scorers()])),
            judge=self._judge.identity if self._judge else None,
            environments=[],
            cases=[self._planned(case) for case in self.cases.values()],
        )

    def _planned(self, case: Case) -> PlannedCase:
        return PlannedCase(
            **case.model_dump(include=set(PlannedCase.model_fields)),
            case_version=case.version,
            case_sha256=case.hash_of(),
            scorer_version=self.families[case.family].scorer_version,
        )

    @property
    def own_groups(self) -> list[Group]:
        """This shard's share. Whole groups are dealt out, so pairs stay together."""
        index, count = self.options.shard or (1, 1)
        return self.groups[index - 1 :: count]

    @property
    def attempts(self) -> range:
        return range(1, self.options.repeat + 1)

    @cached_property
    def _scoring(self) -> tuple[Grader, Replayer]:
        scratch = Path(tempfile.mkdtemp(prefix="acadeval-controls-"))
        process = ScorerProcess(
            Setup(
                families={
                    case.family: self.families.specs[case.family] for case in self.plan.cases
                },
                scorers=self.plan.scorers,
                stores=[self.folder.artifacts.root, scratch],
                hidden=list(self.hidden),
                timeout_s=self.options.scorer_timeout_s,
            )
        )
        identity = self.plan.judge
        judgements = Judgements(self.folder.judgements, identity, self._judge) if identity else None
        replayer = self.enter_context(Replayer(self.packs, self.families, process, scratch))
        return Grader(self.families, process, self.folder.artifacts, judgements), replayer

    def begin(self, environment: Environment | None) -> None:
        """Claim the folder and record the plan. Only one process of a run does this."""
        self.enter_context(self.folder.claimed())
        if self.folder.is_used and not self.options.resume:
            raise InputError(
                f"{self.folder.path} already holds a run, or files named as a run's are; add "
                "--acadeval-resume to go on with it, or choose another --acadeval-out"
            )
        # Stored solves keep their origin, so that a release sees every commit that had a part.
        earlier = load_run(self.folder.path).environments if self.folder.is_used else []
        environments = [*earlier, environment] if environment else earlier
        if self.plan.scorers:
            # A misspelt scorer must stop the run before any solve is paid for.
            with self.folder.trial():
                self._scoring[0].process.start()
        self.plan = self.plan.model_copy(update={"environments": environments})
        self.folder.start(self.plan, list(self.cases.values()), unfinished(self.plan))

    @contextlib.contextmanager
    def _turn(self, case: Case, attempt: int, *, wait: bool = True) -> Iterator[None]:
        """Raises `TimeoutError` if another worker has the case and `wait` is false."""
        if not self._shared:
            yield
            return
        from filelock import FileLock

        with FileLock(self.folder.pending / f"{case.id}.{attempt}.lock", -1 if wait else 0):
            yield

    def stored_solve(self, case: Case, attempt: int, solver: SolverIdentity | None) -> Solve | None:
        """A stored solve of this very task, by this solver if one is given."""
        solve = self.folder.solve(case.id, attempt)
        if solve is None or solve.task_sha256 != task_hash(case, self.families[case.family]):
            return None
        if solver is None or self._marker(case, attempt, "solved").exists():
            return solve
        same_limit = solve.ending == "stopped" and solve.budget == self._solving.budget(case)
        is_final = (solve.ending == "finished" or same_limit) and solve.solver == solver
        return (
            solve
            if is_final and self.folder.artifacts.intact(solve.artifact_sha256 or "")
            else None
        )

    def _marker(self, case: Case, attempt: int, state: str) -> Path:
        return self.folder.pending / f"{case.id}.{attempt}.{state}"

    def died_solving(self, case: Case, attempt: int) -> bool:
        return self._marker(case, attempt, "solving").exists()

    def _solve(self, case: Case, attempt: int, agent: Agent) -> Solve:
        if stored := self.stored_solve(case, attempt, agent.identity):
            return stored
        solving = self._marker(case, attempt, "solving")
        if solving.exists():
            # The lock is free but the marker is there: solving it again would kill this worker too.
            agent = replace(agent, solve=_report_death)
        self.folder.mark(solving)
        try:
            family = self.families[case.family]
            solve = solve_case(case, family, agent, self._solving, self.folder.artifacts)
            solve = after_earlier(solve, self.folder.solve(case.id, attempt))
            self.folder.put_solve(case.id, attempt, solve)
            solving.replace(self._marker(case, attempt, "solved"))
        finally:
            solving.unlink(missing_ok=True)
        return solve

    def solve_ahead(self, case: Case, attempt: int, agent: Agent) -> None:
        """From any thread. A case that another worker has is left to it."""
        with contextlib.suppress(TimeoutError), self._turn(case, attempt, wait=False):
            self._solve(case, attempt, agent)

    def grade(self, case: Case, attempt: int, solve: Solve) -> Result:
        grader, hook = self._scoring[0], self._extensions.hook
        if solve.artifact_sha256:
            hook.pytest_acadeval_persisted(
                case=case, artifact=grader.artifacts.path(solve.artifact_sha256)
            )
        result = grader.grade(case, attempt, solve)
        hook.pytest_acadeval_result(result=result)
        self.folder.put_result(result)
        return result

    def result(self, case: Case, attempt: int, agent: Agent) -> Result:
        """Solve and score, unless this or another worker already has."""
        with self._turn(case, attempt):
            known = self.folder.result(case.id, attempt)
            return known or self.grade(case, attempt, self._solve(case, attempt, agent))

    def check_controls(self, group: Group) -> ControlsResult:
        controls = self._scoring[1].check_controls(group)
        self.folder.put_controls(controls)
        return controls

    def finish(self, missing: Callable[[PlannedCase, int], Result]) -> Run:
        def result_of(case: PlannedCase, attempt: int) -> Result:
            return self.folder.result(case.id, attempt) or missing(case, attempt)

        run = assemble(self.plan, result_of, self.folder.controls(), self.baseline)
        self.folder.finish(run, self.baseline)
        return run
