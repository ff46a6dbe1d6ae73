"""Replay canned submissions through the real gateway and scorer."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.packs import Script
from pytest_acadeval.contract.results import Result, SolverIdentity
from pytest_acadeval.contract.runs import ControlsResult
from pytest_acadeval.packs.groups import Control, Group
from pytest_acadeval.packs.loading import Pack, load_pack
from pytest_acadeval.running.extensions import Extensions
from pytest_acadeval.running.grading import Grader
from pytest_acadeval.scoring.process import ScorerProcess
from pytest_acadeval.scoring.protocol import Setup
from pytest_acadeval.scoring.registry import Families
from pytest_acadeval.solving.attempts import Solver
from pytest_acadeval.solving.scripts import ScriptedSolver
from pytest_acadeval.solving.solve import Agent, SolveSettings, solve_case
from pytest_acadeval.store.artifacts import Artifacts


def _unexpected(control: Control, result: Result) -> Iterator[str]:
    codes = {finding.code for finding in result.findings}
    if result.status != "not_evaluated" and codes != control.findings:
        wanted = ", ".join(sorted(control.findings)) or "no finding"
        got = "; ".join(f"{f.code} ({f.message})" for f in result.findings) or "no finding"
        detail = f"\n{result.reason}" if result.reason else ""
        name = f"{control.case.id}: the control {control.id}"
        yield f"{name} must get {wanted}, but got {got}{detail}"


def _relation_problem(twin: Case, base: Result, own: Result, crossed: Result | None) -> str | None:
    """`crossed` is the base's good control, replayed on a twin that must change."""
    if crossed and crossed.status == "pass":
        return "the base's good control still passes, so the edit changes nothing that is scored"
    if base.stance is None or (base.stance != own.stance) == (twin.relation == "must_change"):
        return None
    return f"the good controls' stances are {base.stance!r} and {own.stance!r}"


class Replayer:
    """Nothing replayed is kept, or counts for an agent. Use it as a context manager.

    Given a running `process`, its `scratch` folder must be among that process's stores.
    """

    def __init__(
        self,
        packs: Iterable[Pack | Path | str],
        families: Families | None = None,
        process: ScorerProcess | None = None,
        scratch: Path | None = None,
    ) -> None:
        loaded = [pack if isinstance(pack, Pack) else load_pack(pack) for pack in packs]
        self._packs = {pack.manifest.id: pack for pack in loaded}
        self._scratch = scratch or Path(tempfile.mkdtemp(prefix="acadeval-controls-"))
        self._settings = SolveSettings(hidden=tuple(pack.folder for pack in loaded), retries=0)
        families = families or Extensions.installed().families
        if process is None:
            used = {pack.case_file(case).family for pack in loaded for case in pack.case_ids}
            specs = {name: spec for name, spec in families.specs.items() if name in used}
            hidden = list(self._settings.hidden)
            process = ScorerProcess(Setup(families=specs, stores=[self._scratch], hidden=hidden))
        self._grader = Grader(families, process, Artifacts(self._scratch), extra_scorers=False)

    def __enter__(self) -> "Replayer":
        return self

    def __exit__(self, *_: object) -> None:
        self._grader.process.close()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def solve(self, case: Case, solver: Solver) -> Result:
        agent, grader = Agent(solver, SolverIdentity(name="control")), self._grader
        solve = solve_case(
            case, grader.families[case.family], agent, self._settings, grader.artifacts
        )
        return grader.grade(case, 1, solve)

    def replay(self, case: Case, script: Script) -> Result:
        return self.solve(case, ScriptedSolver(script, self._packs[case.pack].read))

    def check_controls(self, group: Group, *, relations: bool = False) -> ControlsResult:
        """With `relations`, also prove that each twin is what it declares."""
        results = [self.replay(control.case, control.script) for control in group.controls]
        problems = [
            problem
            for control, result in zip(group.controls, results, strict=True)
            for problem in _unexpected(control, result)
        ]
        if relations and not problems and results[0].status == "pass":
            for twin, own in zip(group.twins, results[1:], strict=False):
                changes = twin.relation == "must_change"
                crossed = self.replay(twin, group.good[group.base.id]) if changes else None
                if problem := _relation_problem(twin, results[0], own, crossed):
                    problems.append(f"{twin.id}: it is declared {twin.relation}, but {problem}")
        replayed = sum(result.status != "not_evaluated" for result in results)
        return ControlsResult(case=group.base.id, replayed=replayed, problems=problems)
